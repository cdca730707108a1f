<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="hi">
<context>
    <name>AboutView</name>
    <message>
        <source>About Sowstone</source>
        <translation>Sowstone के बारे में</translation>
    </message>
    <message>
        <source>The translations were made by a language model and have not been reviewed. Corrections are welcome.</source>
        <translation>अनुवाद एक भाषा मॉडल ने किए हैं और इनकी जाँच नहीं हुई है। सुधारों का स्वागत है।</translation>
    </message>
    <message>
        <source>Your games are kept in %1</source>
        <translation>आपकी बाज़ियाँ %1 में रखी जाती हैं</translation>
    </message>
    <message>
        <source>Sowstone is free software under the MIT licence. It is built with Qt %1, SQLite, ICU, uchardet, libsodium, MiniUPnPc, spdlog, fmt, CLI11, toml++ and tl::expected.</source>
        <translation>Sowstone, MIT लाइसेंस वाला मुक्त सॉफ़्टवेयर है। यह Qt %1, SQLite, ICU, uchardet, libsodium, MiniUPnPc, spdlog, fmt, CLI11, toml++ और tl::expected से बना है।</translation>
    </message>
    <message>
        <source>A hundred mancala games from around the world, with an opponent for every age and a coach. It uses the network only when you host or join a game.</source>
        <translation>दुनिया भर के सौ मंकाला खेल, हर उम्र के लिए एक विरोधी और साथ में कोच। नेटवर्क का उपयोग तभी होता है जब आप बाज़ी की मेज़बानी करते हैं या उसमें शामिल होते हैं।</translation>
    </message>
</context>
<context>
    <name>AbsenceDialog</name>
    <message>
        <source>Absence</source>
        <translation>अनुपस्थिति</translation>
    </message>
    <message>
        <source>An absent player is not paired in that round. An opponent who is paired already gets another, or the bye.</source>
        <translation>अनुपस्थित खिलाड़ी की उस दौर में जोड़ी नहीं बनती। उसके तय प्रतिद्वंद्वी को दूसरा खिलाड़ी या बाई मिलती है।</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>दौर %1</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>खिलाड़ी</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>खिलाड़ी चुनें</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>दौर</translation>
    </message>
    <message>
        <source>Present</source>
        <extracomment>A player is there for a round</extracomment>
        <translation>उपस्थित</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>अनुपस्थित</translation>
    </message>
    <message>
        <source>Absent, ½ point</source>
        <translation>अनुपस्थित, ½ अंक</translation>
    </message>
</context>
<context>
    <name>AdviceWords</name>
    <message>
        <source>It is the only move.</source>
        <translation>बस यही एक चाल है।</translation>
    </message>
    <message numerus="yes">
        <source>It captures %n stone(s).</source>
        <extracomment>&quot;It&quot; is a move, here and in the sentences like this one</extracomment>
        <translation>
            <numerusform>इससे %n गोटी पर कब्ज़ा होता है।</numerusform>
            <numerusform>इससे %n गोटियों पर कब्ज़ा होता है।</numerusform>
        </translation>
    </message>
    <message>
        <source>It earns an extra turn.</source>
        <translation>इससे बोनस बारी मिलती है।</translation>
    </message>
    <message numerus="yes">
        <source>It starts a run of extra turns that wins %n stone(s).</source>
        <translation>
            <numerusform>इससे बोनस बारियों का सिलसिला शुरू होता है, जिसमें %n गोटी मिलती है।</numerusform>
            <numerusform>इससे बोनस बारियों का सिलसिला शुरू होता है, जिसमें %n गोटियाँ मिलती हैं।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It saves %n stone(s) from capture.</source>
        <translation>
            <numerusform>इससे %n गोटी कब्ज़े से बचती है।</numerusform>
            <numerusform>इससे %n गोटियाँ कब्ज़े से बचती हैं।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It prepares a capture of %n stone(s).</source>
        <translation>
            <numerusform>इससे %n गोटी पर कब्ज़े की तैयारी होती है।</numerusform>
            <numerusform>इससे %n गोटियों पर कब्ज़े की तैयारी होती है।</numerusform>
        </translation>
    </message>
    <message>
        <source>It leaves the stones better placed for later.</source>
        <translation>इससे गोटियाँ आगे के लिए बेहतर जगह पर रहती हैं।</translation>
    </message>
    <message>
        <source>The other side of the board stands better.</source>
        <translation>बोर्ड का दूसरा पाला बेहतर स्थिति में है।</translation>
    </message>
    <message>
        <source>Swapping was better.</source>
        <extracomment>A light bulb marks the better pit on the board</extracomment>
        <translation>पाला बदलना बेहतर था।</translation>
    </message>
    <message>
        <source>The pit with the bulb was better.</source>
        <translation>बल्ब वाला गड्ढा बेहतर था।</translation>
    </message>
    <message>
        <source>%1 found a best move.</source>
        <translation>%1 ने सबसे अच्छी चालों में से एक ढूँढ ली।</translation>
    </message>
    <message>
        <source>%1 missed a win.</source>
        <translation>%1 ने जीत का मौका गँवा दिया।</translation>
    </message>
    <message>
        <source>This move cost %1 the game.</source>
        <translation>इस चाल से %1 के हाथ से बाज़ी निकल गई।</translation>
    </message>
    <message>
        <source>With best play from here, it is a draw.</source>
        <translation>यहाँ से सबसे अच्छे खेल पर बाज़ी ड्रॉ है।</translation>
    </message>
    <message>
        <source>The game is about even here.</source>
        <translation>यहाँ बाज़ी लगभग बराबरी पर है।</translation>
    </message>
    <message>
        <source>With best play from here, %1 wins.</source>
        <translation>यहाँ से सबसे अच्छे खेल पर %1 की जीत है।</translation>
    </message>
    <message numerus="yes">
        <source>With best play from here, %1 wins by %n stone(s).</source>
        <translation>
            <numerusform>यहाँ से सबसे अच्छे खेल पर %1 की %n गोटी से जीत है।</numerusform>
            <numerusform>यहाँ से सबसे अच्छे खेल पर %1 की %n गोटियों से जीत है।</numerusform>
        </translation>
    </message>
    <message>
        <source>You can capture now. Can you find the pit?</source>
        <translation>आप अभी कब्ज़ा कर सकते हैं। बताइए, किस गड्ढे से?</translation>
    </message>
    <message>
        <source>You can earn an extra turn. Can you find the pit?</source>
        <translation>आपको बोनस बारी मिल सकती है। बताइए, किस गड्ढे से?</translation>
    </message>
    <message>
        <source>The other direction was better.</source>
        <translation>दूसरी दिशा बेहतर थी।</translation>
    </message>
    <message>
        <source>Nobody knows the other&apos;s choice, and it is a sound guess.</source>
        <translation>किसी को दूसरे का चुनाव नहीं पता, और यह अच्छा अंदाज़ा है।</translation>
    </message>
    <message>
        <source>The pit with the bulb was the sounder guess.</source>
        <translation>बल्ब वाला गड्ढा बेहतर अंदाज़ा था।</translation>
    </message>
    <message>
        <source>%1 liked your side of the board better.</source>
        <extracomment>Why the computer&apos;s character %1 made its move, here and in the sentences like this one</extracomment>
        <translation>%1 को बोर्ड पर आपकी तरफ़ ज़्यादा पसंद आई।</translation>
    </message>
    <message>
        <source>%1 had no other move.</source>
        <translation>%1 के पास और कोई चाल नहीं थी।</translation>
    </message>
    <message>
        <source>%1 could not know your choice, and guessed.</source>
        <translation>%1 को आपकी चाल पता नहीं थी, इसलिए अंदाज़ा लगाया।</translation>
    </message>
    <message numerus="yes">
        <source>%1 saw %n stone(s) to capture.</source>
        <translation>
            <numerusform>%1 को %n गोटी पर कब्ज़े का मौका दिखा।</numerusform>
            <numerusform>%1 को %n गोटियों पर कब्ज़े का मौका दिखा।</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wanted an extra turn.</source>
        <translation>%1 को बोनस बारी चाहिए थी।</translation>
    </message>
    <message numerus="yes">
        <source>%1 saved %n stone(s) that you could have captured.</source>
        <translation>
            <numerusform>%1 ने आपके कब्ज़े से %n गोटी बचा ली।</numerusform>
            <numerusform>%1 ने आपके कब्ज़े से %n गोटियाँ बचा लीं।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is getting ready to capture %n stone(s).</source>
        <translation>
            <numerusform>%1 की तैयारी %n गोटी पर कब्ज़े की है।</numerusform>
            <numerusform>%1 की तैयारी %n गोटियों पर कब्ज़े की है।</numerusform>
        </translation>
    </message>
    <message>
        <source>That looks like a slip: %1 had a better move.</source>
        <translation>लगता है चूक हो गई: %1 के पास इससे अच्छी चाल थी।</translation>
    </message>
    <message>
        <source>%1 made a quiet move, to be better placed later.</source>
        <translation>%1 ने शांत चाल चली, ताकि आगे फ़ायदा हो।</translation>
    </message>
    <message numerus="yes">
        <source>Careful! Your opponent could capture %n stone(s). Can you stop that?</source>
        <translation>
            <numerusform>सावधान! आपकी %n गोटी पर विरोधी का कब्ज़ा हो सकता है। इसे रोक पाएँगे?</numerusform>
            <numerusform>सावधान! आपकी %n गोटियों पर विरोधी का कब्ज़ा हो सकता है। इसे रोक पाएँगे?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look: the pit with the bulb captures %n stone(s).</source>
        <translation>
            <numerusform>देखिए: बल्ब वाले गड्ढे से %n गोटी पर कब्ज़ा होगा।</numerusform>
            <numerusform>देखिए: बल्ब वाले गड्ढे से %n गोटियों पर कब्ज़ा होगा।</numerusform>
        </translation>
    </message>
    <message>
        <source>Look: play the pit with the bulb, and you go again.</source>
        <translation>देखिए: बल्ब वाला गड्ढा चलें, तो फिर आपकी बारी आएगी।</translation>
    </message>
    <message>
        <source>Look: the pit with the bulb spoils your opponent&apos;s capture.</source>
        <translation>देखिए: बल्ब वाला गड्ढा विरोधी का कब्ज़ा रोक देगा।</translation>
    </message>
    <message>
        <source>Yes, that was the capture!</source>
        <translation>हाँ, यही था वह कब्ज़ा!</translation>
    </message>
    <message>
        <source>Yes, you found it! That is how you go again.</source>
        <translation>हाँ, आपने ढूँढ लिया! ऐसे ही फिर से बारी मिलती है।</translation>
    </message>
    <message>
        <source>Yes, that spoiled the capture!</source>
        <translation>हाँ, इससे कब्ज़ा रुक गया!</translation>
    </message>
    <message>
        <source>You saw that capture all by yourself. Well done!</source>
        <translation>यह कब्ज़ा आपने खुद देख लिया। शाबाश!</translation>
    </message>
    <message>
        <source>You found that extra turn all by yourself. Well done!</source>
        <translation>यह बोनस बारी आपने खुद ढूँढी। शाबाश!</translation>
    </message>
    <message>
        <source>You saw the danger all by yourself. Well done!</source>
        <translation>खतरा आपने खुद भाँप लिया। शाबाश!</translation>
    </message>
    <message numerus="yes">
        <source>%1 could have ended %n stone(s) better off.</source>
        <translation>
            <numerusform>%1 का नतीजा %n गोटी से बेहतर हो सकता था।</numerusform>
            <numerusform>%1 का नतीजा %n गोटियों से बेहतर हो सकता था।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 could have ended about %n stone(s) better off.</source>
        <translation>
            <numerusform>%1 का नतीजा लगभग %n गोटी से बेहतर हो सकता था।</numerusform>
            <numerusform>%1 का नतीजा लगभग %n गोटियों से बेहतर हो सकता था।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You are on course to win by about %n stone(s).</source>
        <translation>
            <numerusform>आप लगभग %n गोटी से जीत की राह पर हैं।</numerusform>
            <numerusform>आप लगभग %n गोटियों से जीत की राह पर हैं।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is on course to win by about %n stone(s).</source>
        <translation>
            <numerusform>%1 के लगभग %n गोटी से जीतने के आसार हैं।</numerusform>
            <numerusform>%1 के लगभग %n गोटियों से जीतने के आसार हैं।</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AppDialog</name>
    <message>
        <source>OK</source>
        <translation>ठीक है</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>रद्द करें</translation>
    </message>
</context>
<context>
    <name>AppMenu</name>
    <message>
        <source>Menu</source>
        <translation>मेन्यू</translation>
    </message>
</context>
<context>
    <name>AppScrollBar</name>
    <message>
        <source>Scroll bar</source>
        <translation>स्क्रॉल बार</translation>
    </message>
</context>
<context>
    <name>ArrangementView</name>
    <message>
        <source>Arrange the stones</source>
        <translation>गोटियाँ जमाएँ</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>हो गया</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>विरोधी</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>खिलाड़ी</translation>
    </message>
</context>
<context>
    <name>AtlasMap</name>
    <message>
        <source>Atlas</source>
        <translation>एटलस</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n खेल</numerusform>
            <numerusform>%n खेल</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AtlasWords</name>
    <message>
        <source>Anuak, Ethiopia and South Sudan</source>
        <translation>अनुआक, इथियोपिया और दक्षिण सूडान</translation>
    </message>
    <message>
        <source>Assam, India</source>
        <translation>असम, भारत</translation>
    </message>
    <message>
        <source>Beja, Sudan</source>
        <translation>बेजा, सूडान</translation>
    </message>
    <message>
        <source>Cambodia</source>
        <translation>कंबोडिया</translation>
    </message>
    <message>
        <source>Cameroon</source>
        <translation>कैमरून</translation>
    </message>
    <message>
        <source>DR Congo</source>
        <translation>डीआर कांगो</translation>
    </message>
    <message>
        <source>Dominican Republic</source>
        <translation>डोमिनिकन गणराज्य</translation>
    </message>
    <message>
        <source>Duala, Cameroon</source>
        <translation>दुआला, कैमरून</translation>
    </message>
    <message>
        <source>Efik, Nigeria</source>
        <translation>एफ़िक, नाइजीरिया</translation>
    </message>
    <message>
        <source>Eritrea</source>
        <translation>इरिट्रिया</translation>
    </message>
    <message>
        <source>Ethiopia</source>
        <translation>इथियोपिया</translation>
    </message>
    <message>
        <source>Ethiopia and Sudan</source>
        <translation>इथियोपिया और सूडान</translation>
    </message>
    <message>
        <source>Ewe, Ghana</source>
        <translation>एवे, घाना</translation>
    </message>
    <message>
        <source>Gabon</source>
        <translation>गैबॉन</translation>
    </message>
    <message>
        <source>Germany and the Baltic</source>
        <translation>जर्मनी और बाल्टिक क्षेत्र</translation>
    </message>
    <message>
        <source>Ghana</source>
        <translation>घाना</translation>
    </message>
    <message>
        <source>Hydra, Greece</source>
        <translation>हाइड्रा, यूनान</translation>
    </message>
    <message>
        <source>Ijaw, Nigeria</source>
        <translation>इजॉ, नाइजीरिया</translation>
    </message>
    <message>
        <source>Java</source>
        <translation>जावा</translation>
    </message>
    <message>
        <source>Karnataka, India</source>
        <translation>कर्नाटक, भारत</translation>
    </message>
    <message>
        <source>Kazakhs of western Mongolia</source>
        <translation>पश्चिमी मंगोलिया के कज़ाख</translation>
    </message>
    <message>
        <source>Kikuyu, Kenya</source>
        <translation>किकुयू, केन्या</translation>
    </message>
    <message>
        <source>Konso, Ethiopia</source>
        <translation>कोंसो, इथियोपिया</translation>
    </message>
    <message>
        <source>Maasai, Kenya and Tanzania</source>
        <translation>मसाई, केन्या और तंज़ानिया</translation>
    </message>
    <message>
        <source>Malaysia</source>
        <translation>मलेशिया</translation>
    </message>
    <message>
        <source>Maldives</source>
        <translation>मालदीव</translation>
    </message>
    <message>
        <source>Mesopotamia</source>
        <translation>मेसोपोटामिया</translation>
    </message>
    <message>
        <source>Mizo, India</source>
        <translation>मिज़ो, भारत</translation>
    </message>
    <message>
        <source>Mozambique</source>
        <translation>मोज़ाम्बिक</translation>
    </message>
    <message>
        <source>Namibia</source>
        <translation>नामीबिया</translation>
    </message>
    <message>
        <source>Palestine</source>
        <translation>फ़िलिस्तीन</translation>
    </message>
    <message>
        <source>Penihing, Borneo</source>
        <translation>पेनिहिंग, बोर्नियो</translation>
    </message>
    <message>
        <source>Saramaka, Suriname</source>
        <translation>सारामाका, सूरीनाम</translation>
    </message>
    <message>
        <source>Somali</source>
        <translation>सोमाली</translation>
    </message>
    <message>
        <source>Sri Lanka</source>
        <translation>श्रीलंका</translation>
    </message>
    <message>
        <source>Tamil</source>
        <translation>तमिल</translation>
    </message>
    <message>
        <source>Urhobo, Nigeria</source>
        <translation>उरहोबो, नाइजीरिया</translation>
    </message>
    <message>
        <source>Western Sahara and Mauritania</source>
        <translation>पश्चिमी सहारा और मॉरिटानिया</translation>
    </message>
    <message>
        <source>Yoruba, Nigeria</source>
        <translation>योरूबा, नाइजीरिया</translation>
    </message>
    <message>
        <source>choosing the pits between rounds</source>
        <translation>दो दौरों के बीच गड्ढे चुनना</translation>
    </message>
    <message>
        <source>drawing lots for a half-won pit</source>
        <translation>आधे जीते गड्ढे के लिए पर्ची निकालना</translation>
    </message>
    <message>
        <source>drawing lots for the last four stones</source>
        <translation>आखिरी चार गोटियों के लिए पर्ची निकालना</translation>
    </message>
    <message>
        <source>later rounds</source>
        <translation>बाद के दौर</translation>
    </message>
    <message>
        <source>One sowing a move.</source>
        <translation>हर चाल में एक बुआई।</translation>
    </message>
    <message>
        <source>Sow on from the next pit.</source>
        <translation>अगले गड्ढे से बोते रहें।</translation>
    </message>
    <message>
        <source>Sow on in relays.</source>
        <translation>लड़ियों में बोते रहें।</translation>
    </message>
    <message>
        <source>Capture the pit opposite.</source>
        <translation>सामने के गड्ढे पर कब्ज़ा करें।</translation>
    </message>
    <message>
        <source>Capture the next pit.</source>
        <translation>अगले गड्ढे पर कब्ज़ा करें।</translation>
    </message>
    <message>
        <source>Capture across a gap.</source>
        <translation>खाली गड्ढे के पार कब्ज़ा करें।</translation>
    </message>
    <message>
        <source>Capture by making %1.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>गिनती %1 करके कब्ज़ा करें।</translation>
    </message>
    <message>
        <source>Capture where you land.</source>
        <translation>जहाँ रुकें, वहीं कब्ज़ा करें।</translation>
    </message>
    <message>
        <source>The Americas</source>
        <translation>अमेरिकी महाद्वीप</translation>
    </message>
    <message>
        <source>Europe</source>
        <translation>यूरोप</translation>
    </message>
    <message>
        <source>North Africa</source>
        <translation>उत्तरी अफ़्रीका</translation>
    </message>
    <message>
        <source>West Africa</source>
        <translation>पश्चिमी अफ़्रीका</translation>
    </message>
    <message>
        <source>Central Africa</source>
        <translation>मध्य अफ़्रीका</translation>
    </message>
    <message>
        <source>East Africa</source>
        <translation>पूर्वी अफ़्रीका</translation>
    </message>
    <message>
        <source>Southern Africa</source>
        <translation>दक्षिणी अफ़्रीका</translation>
    </message>
    <message>
        <source>West Asia</source>
        <translation>पश्चिम एशिया</translation>
    </message>
    <message>
        <source>Central Asia</source>
        <translation>मध्य एशिया</translation>
    </message>
    <message>
        <source>South Asia</source>
        <translation>दक्षिण एशिया</translation>
    </message>
    <message>
        <source>East and Southeast Asia</source>
        <translation>पूर्व और दक्षिण-पूर्व एशिया</translation>
    </message>
    <message numerus="yes">
        <source>%1 rows of %n pit(s).</source>
        <translation>
            <numerusform>%n गड्ढे की %1 कतारें।</numerusform>
            <numerusform>%n गड्ढों की %1 कतारें।</numerusform>
        </translation>
    </message>
    <message>
        <source>Claim pits for good.</source>
        <translation>गड्ढे हमेशा के लिए अपनाएँ।</translation>
    </message>
    <message>
        <source>Take every %1 on the way.</source>
        <translation>रास्ते में जहाँ %1 हो जाएँ, ले लें।</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The heading of a rule, and what it says</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Not in this game: %1.</source>
        <extracomment>%1 lists headings of another game&apos;s rules</extracomment>
        <translation>इस खेल में नहीं: %1।</translation>
    </message>
    <message>
        <source>Akan</source>
        <translation>अकान</translation>
    </message>
    <message>
        <source>Baganda</source>
        <translation>बगांडा</translation>
    </message>
    <message>
        <source>Ewondo, Fang</source>
        <translation>एवोंडो, फ़ांग</translation>
    </message>
    <message>
        <source>Kazakh</source>
        <translation>कज़ाख</translation>
    </message>
    <message>
        <source>Kazakh, Kyrgyz</source>
        <translation>कज़ाख, किर्गिज़</translation>
    </message>
    <message>
        <source>Kinh</source>
        <translation>किन्ह</translation>
    </message>
    <message>
        <source>Malay, Filipino</source>
        <translation>मलय, फ़िलिपीनी</translation>
    </message>
    <message>
        <source>Swahili</source>
        <translation>स्वाहिली</translation>
    </message>
</context>
<context>
    <name>BackgroundTask</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>पर्याप्त मेमोरी नहीं है।</translation>
    </message>
    <message>
        <source>Something went wrong in Sowstone.</source>
        <translation>Sowstone में कुछ गड़बड़ हो गई।</translation>
    </message>
</context>
<context>
    <name>BackgroundWork</name>
    <message>
        <source>Building endgame tables: %1%</source>
        <translation>एंडगेम टेबल बन रही हैं: %1%</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>A backup cannot take the place of %1. Choose another name.</source>
        <translation>बैकअप %1 की जगह नहीं ले सकता। कोई और नाम चुनें।</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Sowstone. Nothing has been changed.</source>
        <translation>%1 Sowstone के नए संस्करण की फ़ाइल है। कुछ नहीं बदला गया।</translation>
    </message>
    <message>
        <source>%1 is not a backup of Sowstone, or it is damaged. Nothing has been changed.</source>
        <translation>%1 Sowstone का बैकअप नहीं है, या खराब है। कुछ नहीं बदला गया।</translation>
    </message>
</context>
<context>
    <name>Badges</name>
    <message>
        <source>First win</source>
        <extracomment>The names of badges, each with what it takes and what was done</extracomment>
        <translation>पहली जीत</translation>
    </message>
    <message>
        <source>Win a game.</source>
        <translation>एक बाज़ी जीतें।</translation>
    </message>
    <message>
        <source>Quick learner</source>
        <translation>होनहार</translation>
    </message>
    <message>
        <source>Finish a lesson.</source>
        <translation>एक पाठ पूरा करें।</translation>
    </message>
    <message>
        <source>Good company</source>
        <translation>अच्छा साथ</translation>
    </message>
    <message>
        <source>Finish a game with another person.</source>
        <translation>किसी और व्यक्ति के साथ एक बाज़ी पूरी करें।</translation>
    </message>
    <message>
        <source>Sharp eye</source>
        <translation>पैनी नज़र</translation>
    </message>
    <message>
        <source>Solve ten puzzles at the first try.</source>
        <translation>दस पहेलियाँ पहली ही कोशिश में हल करें।</translation>
    </message>
    <message>
        <source>Traveller</source>
        <translation>मुसाफ़िर</translation>
    </message>
    <message>
        <source>Finish five different games.</source>
        <translation>पाँच अलग-अलग खेल पूरे करें।</translation>
    </message>
    <message>
        <source>Seven suns</source>
        <translation>सात सूरज</translation>
    </message>
    <message>
        <source>Solve the day&apos;s puzzle seven days in a row.</source>
        <translation>लगातार सात दिन “आज की पहेली” हल करें।</translation>
    </message>
    <message>
        <source>Mountaineer</source>
        <translation>पर्वतारोही</translation>
    </message>
    <message>
        <source>Beat %1, or someone stronger, without help.</source>
        <translation>%1 या किसी और ज़्यादा ताकतवर विरोधी को बिना मदद हराएँ।</translation>
    </message>
    <message>
        <source>Still to earn: %1</source>
        <translation>पाने के लिए: %1</translation>
    </message>
    <message>
        <source>You won a game.</source>
        <translation>आपने एक बाज़ी जीती।</translation>
    </message>
    <message>
        <source>You finished a lesson.</source>
        <translation>आपने एक पाठ पूरा किया।</translation>
    </message>
    <message>
        <source>You played a game with another person.</source>
        <translation>आपने किसी और व्यक्ति के साथ एक बाज़ी खेली।</translation>
    </message>
    <message>
        <source>You solved ten puzzles at the first try.</source>
        <translation>आपने दस पहेलियाँ पहली ही कोशिश में हल कीं।</translation>
    </message>
    <message>
        <source>You finished five different games.</source>
        <translation>आपने पाँच अलग-अलग खेल पूरे किए।</translation>
    </message>
    <message>
        <source>You solved the day&apos;s puzzle seven days in a row.</source>
        <translation>आपने लगातार सात दिन “आज की पहेली” हल की।</translation>
    </message>
    <message>
        <source>You beat %1, or someone stronger, without help.</source>
        <translation>आपने %1 या किसी और ज़्यादा ताकतवर विरोधी को बिना मदद हराया।</translation>
    </message>
</context>
<context>
    <name>BoardCommands</name>
    <message>
        <source>The preview of moves is on.</source>
        <translation>चाल की झलक चालू है।</translation>
    </message>
    <message>
        <source>The preview of moves is off.</source>
        <translation>चाल की झलक बंद है।</translation>
    </message>
    <message>
        <source>Start this game again?</source>
        <translation>यह बाज़ी फिर से शुरू करें?</translation>
    </message>
    <message>
        <source>The game so far is kept under Saved games.</source>
        <translation>अब तक की बाज़ी “सहेजी बाज़ियाँ” में रखी रहेगी।</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>फिर शुरू</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>खेलते रहें</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Take a hint?</source>
        <translation>संकेत लें?</translation>
    </message>
    <message>
        <source>Show the hint</source>
        <translation>संकेत दिखाएँ</translation>
    </message>
    <message>
        <source>Ask the coach?</source>
        <translation>कोच से पूछें?</translation>
    </message>
    <message>
        <source>Ask the coach</source>
        <translation>कोच से पूछें</translation>
    </message>
    <message>
        <source>Take back a move?</source>
        <translation>चाल वापस लें?</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>वापस लें</translation>
    </message>
    <message>
        <source>%1 has %2 left.</source>
        <translation>%1 के पास %2 बाकी।</translation>
    </message>
    <message>
        <source>%1 · not saved</source>
        <translation>%1 · सेव नहीं</translation>
    </message>
    <message>
        <source>Back to the tournament</source>
        <translation>टूर्नामेंट पर लौटें</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>फिर से खेलें</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>खेल बदलें</translation>
    </message>
    <message>
        <source>The coach waits until both have chosen.</source>
        <translation>कोच दोनों के चुन लेने तक इंतज़ार करता है।</translation>
    </message>
</context>
<context>
    <name>BoardWords</name>
    <message numerus="yes">
        <source>%1: %2; %n in the store.</source>
        <extracomment>One side of the board, read aloud. %1 is a player, and %2 is such as &quot;A 4, B 0, C 5&quot;</extracomment>
        <translation>
            <numerusform>%1: %2; भंडार में %n।</numerusform>
            <numerusform>%1: %2; भंडार में %n।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2; %n in hand.</source>
        <translation>
            <numerusform>%1: %2; हाथ में %n।</numerusform>
            <numerusform>%1: %2; हाथ में %n।</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2।</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2; a debt of %n.</source>
        <translation>
            <numerusform>%1: %2; %n का उधार।</numerusform>
            <numerusform>%1: %2; %n का उधार।</numerusform>
        </translation>
    </message>
    <message>
        <source>Tuzdyk</source>
        <translation>तुज़्दिक</translation>
    </message>
    <message>
        <source>Closed</source>
        <extracomment>A pit that is out of play for a round</extracomment>
        <translation>बंद</translation>
    </message>
    <message>
        <source>Mandarin</source>
        <translation>मंत्री</translation>
    </message>
    <message>
        <source>House</source>
        <extracomment>The nyumba of Bao</extracomment>
        <translation>घर</translation>
    </message>
    <message>
        <source>Takasia</source>
        <translation>तकासिया</translation>
    </message>
    <message>
        <source>Won pit</source>
        <extracomment>A pit that the other side owns for a round</extracomment>
        <translation>जीता गड्ढा</translation>
    </message>
    <message>
        <source>The square after %3: %1. The square after %4: %2.</source>
        <extracomment>What the two mandarin squares hold. %3 and %4 are the fields before them</extracomment>
        <translation>%3 के बाद का खाना: %1। %4 के बाद का खाना: %2।</translation>
    </message>
    <message>
        <source>Claimed by South</source>
        <translation>दक्षिण ने अपनाया</translation>
    </message>
    <message>
        <source>Claimed by North</source>
        <translation>उत्तर ने अपनाया</translation>
    </message>
    <message>
        <source>Barred</source>
        <extracomment>A pit that cannot be played on this move</extracomment>
        <translation>रोक लगी है</translation>
    </message>
    <message>
        <source>Not yet played</source>
        <translation>अभी चला नहीं गया</translation>
    </message>
    <message>
        <source>pit %1: %2</source>
        <extracomment>A pit&apos;s number and what it holds, which would run together without a word</extracomment>
        <translation>गड्ढा %1: %2</translation>
    </message>
</context>
<context>
    <name>CatalogueView</name>
    <message>
        <source>Learn</source>
        <translation>सीखें</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>पाठ</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>पहेलियाँ</translation>
    </message>
    <message>
        <source>New to mancala? Begin with Kalah. Each lesson takes a few moves, and you make them all.</source>
        <translation>मंकाला पहली बार? कालाह से शुरू करें। हर पाठ कुछ ही चालों का है, और सारी चालें आपको चलनी हैं।</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>अभ्यास</translation>
    </message>
</context>
<context>
    <name>ClockView</name>
    <message numerus="yes">
        <source>%n minute(s) each</source>
        <translation>
            <numerusform>हर एक को %n मिनट</numerusform>
            <numerusform>हर एक को %n मिनट</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, plus %n second(s) a move</source>
        <extracomment>As in &quot;5 minutes each, plus 3 seconds a move&quot;</extracomment>
        <translation>
            <numerusform>%1, साथ में हर चाल पर %n सेकंड</numerusform>
            <numerusform>%1, साथ में हर चाल पर %n सेकंड</numerusform>
        </translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>घड़ी</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>बिना घड़ी</translation>
    </message>
    <message>
        <source>Think for as long as you like.</source>
        <translation>जितनी देर चाहें, सोचें।</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>अपनी पसंद</translation>
    </message>
    <message>
        <source>Minutes for each player</source>
        <translation>हर खिलाड़ी के मिनट</translation>
    </message>
    <message>
        <source>Seconds added for each move</source>
        <translation>हर चाल पर जुड़ने वाले सेकंड</translation>
    </message>
    <message>
        <source>Use %1</source>
        <extracomment>%1 is a clock, such as 20+5</extracomment>
        <translation>%1 चुनें</translation>
    </message>
    <message>
        <source>Whoever runs out of time loses. The clocks stop during sowing and, in a game at one screen, while you are away from the board.</source>
        <translation>जिसका समय खत्म, उसकी हार। बोते समय, और एक ही स्क्रीन की बाज़ी में आपके बोर्ड से दूर रहने पर, घड़ियाँ रुकी रहती हैं।</translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message>
        <source>draws</source>
        <translation>ड्रॉ</translation>
    </message>
    <message>
        <source>about even</source>
        <translation>लगभग बराबर</translation>
    </message>
    <message>
        <source>wins by %1</source>
        <translation>%1 से जीत</translation>
    </message>
    <message>
        <source>loses by %1</source>
        <translation>%1 से हार</translation>
    </message>
    <message>
        <source>about %1 ahead</source>
        <translation>लगभग %1 आगे</translation>
    </message>
    <message>
        <source>about %1 behind</source>
        <translation>लगभग %1 पीछे</translation>
    </message>
    <message>
        <source>Proven: a draw with best play.</source>
        <translation>पक्का: सबसे अच्छे खेल पर ड्रॉ।</translation>
    </message>
    <message>
        <source>Estimate: about even.</source>
        <translation>अनुमान: लगभग बराबर।</translation>
    </message>
    <message numerus="yes">
        <source>Proven: %1 wins by %n stone(s) with best play.</source>
        <translation>
            <numerusform>पक्का: सबसे अच्छे खेल पर %1 की %n गोटी से जीत।</numerusform>
            <numerusform>पक्का: सबसे अच्छे खेल पर %1 की %n गोटियों से जीत।</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1: it is your only move.</source>
        <translation>%1 चलें: आपके पास यही एक चाल है।</translation>
    </message>
    <message numerus="yes">
        <source>Play %1: it captures %n stone(s).</source>
        <translation>
            <numerusform>%1 चलें: इससे %n गोटी पर कब्ज़ा होगा।</numerusform>
            <numerusform>%1 चलें: इससे %n गोटियों पर कब्ज़ा होगा।</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1: it gives you an extra turn.</source>
        <translation>%1 चलें: इससे बोनस बारी मिलेगी।</translation>
    </message>
    <message numerus="yes">
        <source>Play %1 for an extra turn: %2 in a row banks %n stone(s).</source>
        <translation>
            <numerusform>बोनस बारी के लिए %1 चलें: लगातार %2 चलने से %n गोटी जमा होगी।</numerusform>
            <numerusform>बोनस बारी के लिए %1 चलें: लगातार %2 चलने से %n गोटियाँ जमा होंगी।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %1: it stops %2 from capturing %n stone(s).</source>
        <extracomment>%1 is a move, and %2 the opponent&apos;s move or moves</extracomment>
        <translation>
            <numerusform>%1 चलें: तब %2 से %n गोटी पर कब्ज़ा नहीं हो पाएगा।</numerusform>
            <numerusform>%1 चलें: तब %2 से %n गोटियों पर कब्ज़ा नहीं हो पाएगा।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %1 to prepare a capture: after %2, %3 takes %n stone(s).</source>
        <translation>
            <numerusform>कब्ज़े की तैयारी के लिए %1 चलें: %2 के बाद %3 से %n गोटी मिलेगी।</numerusform>
            <numerusform>कब्ज़े की तैयारी के लिए %1 चलें: %2 के बाद %3 से %n गोटियाँ मिलेंगी।</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1. The best line is %2.</source>
        <translation>%1 चलें। चालों का सबसे अच्छा क्रम है: %2।</translation>
    </message>
    <message>
        <source>gives %1</source>
        <extracomment>Stones that a move puts in the opponent&apos;s store</extracomment>
        <translation>विरोधी को %1</translation>
    </message>
    <message>
        <source>again</source>
        <extracomment>The move earns an extra turn</extracomment>
        <translation>फिर से</translation>
    </message>
    <message>
        <source>end</source>
        <extracomment>The move ends the game</extracomment>
        <translation>अंत</translation>
    </message>
    <message>
        <source>%1 played %2, a best move.</source>
        <translation>%1 ने %2 चला, जो सबसे अच्छी चालों में है।</translation>
    </message>
    <message>
        <source>%1 played %2, which looks as good as any.</source>
        <translation>%1 ने %2 चला, जो किसी और चाल से कम नहीं लगता।</translation>
    </message>
    <message numerus="yes">
        <source>%1 played %2 and lost %n stone(s). %3 was best.</source>
        <translation>
            <numerusform>%1 ने %2 चला और %n गोटी गँवाई। %3 सबसे अच्छा था।</numerusform>
            <numerusform>%1 ने %2 चला और %n गोटियाँ गँवाईं। %3 सबसे अच्छा था।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 played %2 and lost about %n stone(s). %3 looks better.</source>
        <translation>
            <numerusform>%1 ने %2 चला और लगभग %n गोटी गँवाई। %3 बेहतर लगता है।</numerusform>
            <numerusform>%1 ने %2 चला और लगभग %n गोटियाँ गँवाईं। %3 बेहतर लगता है।</numerusform>
        </translation>
    </message>
    <message>
        <source>Win</source>
        <extracomment>The value of a move, on a small badge</extracomment>
        <translation>जीत</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>हार</translation>
    </message>
    <message>
        <source>wins</source>
        <extracomment>What a move does</extracomment>
        <translation>जीत</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>हार</translation>
    </message>
    <message>
        <source>Proven: %1 wins with best play.</source>
        <translation>पक्का: सबसे अच्छे खेल पर %1 की जीत।</translation>
    </message>
    <message>
        <source>Swap: your opponent&apos;s opening is better than your side of it.</source>
        <translation>पाला बदलें: विरोधी की शुरुआत के बाद उसका पाला आपके पाले से बेहतर है।</translation>
    </message>
    <message>
        <source>%1 played %2, and missed a win with %3.</source>
        <translation>%1 ने %2 चला, और %3 से जीतने का मौका गँवा दिया।</translation>
    </message>
    <message>
        <source>%1 played %2, which loses the game. %3 was better.</source>
        <translation>%1 ने %2 चला, जो हार की चाल है। %3 बेहतर था।</translation>
    </message>
    <message>
        <source>Play %1: it is a sound guess.</source>
        <translation>%1 चलें: यह अच्छा अंदाज़ा है।</translation>
    </message>
    <message>
        <source>Estimate: %1</source>
        <extracomment>%1 is a sentence on who will win</extracomment>
        <translation>अनुमान: %1</translation>
    </message>
</context>
<context>
    <name>CollectButton</name>
    <message>
        <source>New collection</source>
        <translation>नया संग्रह</translation>
    </message>
    <message>
        <source>Collection</source>
        <extracomment>A named set of saved games</extracomment>
        <translation>संग्रह</translation>
    </message>
    <message>
        <source>Take out of this collection</source>
        <translation>इस संग्रह से निकालें</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <extracomment>%1 is the name of a collection</extracomment>
        <translation>%1 में जोड़ें</translation>
    </message>
</context>
<context>
    <name>CollectionButton</name>
    <message>
        <source>Collections</source>
        <extracomment>Named sets of saved games</extracomment>
        <translation>संग्रह</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>सभी बाज़ियाँ</translation>
    </message>
</context>
<context>
    <name>CollectionEditor</name>
    <message>
        <source>Rename</source>
        <translation>नाम बदलें</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>%1 हटाएँ?</translation>
    </message>
    <message>
        <source>Its games are kept.</source>
        <extracomment>Of a collection that is removed</extracomment>
        <translation>इसकी बाज़ियाँ बनी रहेंगी।</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>हटाएँ</translation>
    </message>
    <message>
        <source>Edit collection</source>
        <translation>संग्रह में बदलाव</translation>
    </message>
</context>
<context>
    <name>Collections</name>
    <message>
        <source>There is already a collection called &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; नाम का संग्रह पहले से है।</translation>
    </message>
    <message>
        <source>There is no collection called &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; नाम का कोई संग्रह नहीं है।</translation>
    </message>
</context>
<context>
    <name>CommandMenuButton</name>
    <message>
        <source>Menu</source>
        <translation>मेन्यू</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Play a pit, counting in the direction of sowing</source>
        <translation>गड्ढा चलें, गिनती बोने की दिशा में</translation>
    </message>
    <message>
        <source>On a long board, type both digits. For pit 1, type 1 and press Enter</source>
        <translation>लंबे बोर्ड पर दोनों अंक लिखें। गड्ढे 1 के लिए 1 लिखकर Enter दबाएँ</translation>
    </message>
    <message>
        <source>Choose a pit, and see what it would do</source>
        <translation>गड्ढा चुनें और देखें कि उससे क्या होगा</translation>
    </message>
    <message>
        <source>Play the chosen pit</source>
        <translation>चुना हुआ गड्ढा चलें</translation>
    </message>
    <message>
        <source>After a pit: choose its direction, a safari or a reversal</source>
        <translation>गड्ढे के बाद: दिशा, सफ़ारी या पलटना चुनें</translation>
    </message>
    <message>
        <source>On four rows: go to your back row, and play a pit there</source>
        <translation>चार कतारों में: अपनी पीछे की कतार में जाकर गड्ढा चलें</translation>
    </message>
    <message>
        <source>Swap sides, under the pie rule</source>
        <translation>पाई नियम में पाला बदलें</translation>
    </message>
    <message>
        <source>Read out the whole board</source>
        <translation>पूरा बोर्ड पढ़कर सुनाएँ</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>संकेत</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>विश्लेषण</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>इस बाज़ी की समीक्षा</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>चालें</translation>
    </message>
    <message>
        <source>Show or hide the moves</source>
        <translation>चालें दिखाएँ या छिपाएँ</translation>
    </message>
    <message>
        <source>Look at the previous or the next move</source>
        <translation>पिछली या अगली चाल देखें</translation>
    </message>
    <message>
        <source>The same in a replay; with Shift in a game that goes on</source>
        <translation>रीप्ले में भी यही; चलती बाज़ी में Shift के साथ</translation>
    </message>
    <message>
        <source>Look at the start, or at the latest move</source>
        <translation>शुरुआत या सबसे नई चाल देखें</translation>
    </message>
    <message>
        <source>Pause a game between two computers, or let it go on</source>
        <translation>दो कंप्यूटरों की बाज़ी रोकें या जारी रखें</translation>
    </message>
    <message>
        <source>Flip the board</source>
        <translation>बोर्ड पलटें</translation>
    </message>
    <message>
        <source>Turn the preview of moves off or on</source>
        <translation>चाल की झलक बंद या चालू करें</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>वापस लें</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>फिर चलें</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>फिर शुरू</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>ड्रॉ का प्रस्ताव दें</translation>
    </message>
    <message>
        <source>Resign…</source>
        <translation>हार मानें…</translation>
    </message>
    <message>
        <source>Play on</source>
        <extracomment>Goes on with a game that ended early, as a new game</extracomment>
        <translation>आगे खेलें</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>लीडरबोर्ड</translation>
    </message>
    <message>
        <source>Turn the sound off or on</source>
        <translation>आवाज़ बंद या चालू करें</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>बंद करें</translation>
    </message>
    <message>
        <source>In the gallery: go to the game whose name you type</source>
        <translation>गैलरी में: नाम टाइप करके उस खेल पर जाएँ</translation>
    </message>
    <message>
        <source>Open a game…</source>
        <translation>बाज़ी खोलें…</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>बाज़ी खोलें</translation>
    </message>
    <message>
        <source>Save this game…</source>
        <translation>यह बाज़ी सेव करें…</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>बाज़ी सेव करें</translation>
    </message>
    <message>
        <source>Save as PGN…</source>
        <translation>PGN में सेव करें…</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>स्थिति कॉपी करें</translation>
    </message>
    <message>
        <source>Copy the game</source>
        <translation>बाज़ी कॉपी करें</translation>
    </message>
    <message>
        <source>Paste a position or game</source>
        <translation>स्थिति या बाज़ी पेस्ट करें</translation>
    </message>
    <message>
        <source>Position editor</source>
        <translation>स्थिति एडिटर</translation>
    </message>
    <message>
        <source>Show another move that was tried here</source>
        <translation>यहाँ आज़माई गई दूसरी चाल दिखाएँ</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>टिप्पणी</translation>
    </message>
    <message>
        <source>Leave the comment</source>
        <translation>टिप्पणी से बाहर आएँ</translation>
    </message>
    <message>
        <source>Promote this variation</source>
        <extracomment>Puts it in the place of the line that it branches from</extracomment>
        <translation>इस विकल्प को ऊपर लाएँ</translation>
    </message>
    <message>
        <source>Delete from this move on</source>
        <translation>इस चाल से आगे हटाएँ</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>खोजें</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>सभी चुनें</translation>
    </message>
    <message>
        <source>Set the stones of the chosen pit</source>
        <translation>चुने हुए गड्ढे की गोटियाँ तय करें</translation>
    </message>
    <message>
        <source>Go on to the next pit</source>
        <translation>अगले गड्ढे पर जाएँ</translation>
    </message>
    <message>
        <source>Mark the pit: a tuzdyk, a house or the like</source>
        <translation>गड्ढे पर निशान लगाएँ: तुज़्दिक, घर वगैरह</translation>
    </message>
    <message>
        <source>Go to the next or the previous control</source>
        <translation>अगले या पिछले कंट्रोल पर जाएँ</translation>
    </message>
    <message>
        <source>Press the control</source>
        <translation>कंट्रोल दबाएँ</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>पीछे</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>The first view of the program</extracomment>
        <translation>होम</translation>
    </message>
    <message>
        <source>Delete the chosen game in a list</source>
        <translation>सूची में चुनी हुई बाज़ी मिटाएँ</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>प्रगति</translation>
    </message>
    <message>
        <source>Saved games</source>
        <extracomment>The list of games that were played or imported</extracomment>
        <translation>सहेजी बाज़ियाँ</translation>
    </message>
    <message>
        <source>Name and picture…</source>
        <translation>नाम और चित्र…</translation>
    </message>
    <message>
        <source>My results</source>
        <extracomment>Opens the page with a person&apos;s games and ratings</extracomment>
        <translation>मेरे नतीजे</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>बाज़ी में शामिल हों</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>टूर्नामेंट</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>सेटिंग</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation>पूरी स्क्रीन छोड़ें</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>पूरी स्क्रीन</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>The keys of the keyboard</extracomment>
        <translation>कुंजियाँ</translation>
    </message>
    <message>
        <source>Show these keys</source>
        <translation>ये कुंजियाँ दिखाएँ</translation>
    </message>
    <message>
        <source>About Sowstone</source>
        <translation>Sowstone के बारे में</translation>
    </message>
    <message>
        <source>Begin or end an arrow or a mark. The right mouse button draws too</source>
        <translation>तीर या निशान शुरू या पूरा करें। माउस के दाएँ बटन से भी बनता है</translation>
    </message>
    <message>
        <source>Remove the arrows and marks</source>
        <translation>तीर और निशान हटाएँ</translation>
    </message>
    <message>
        <source>South wins, North wins, or a draw</source>
        <translation>दक्षिण की जीत, उत्तर की जीत या ड्रॉ</translation>
    </message>
    <message>
        <source>South wins or loses by forfeit</source>
        <translation>दक्षिण की वॉकओवर से जीत या हार</translation>
    </message>
    <message>
        <source>Enter the stones…</source>
        <translation>गोटियाँ भरें…</translation>
    </message>
    <message>
        <source>Clear the result</source>
        <translation>नतीजा मिटाएँ</translation>
    </message>
    <message>
        <source>Move a player up or down</source>
        <extracomment>In the list of a tournament&apos;s players</extracomment>
        <translation>खिलाड़ी को ऊपर या नीचे करें</translation>
    </message>
</context>
<context>
    <name>ComputerSettings</name>
    <message>
        <source>The computer</source>
        <translation>कंप्यूटर</translation>
    </message>
    <message>
        <source>Learn new rules</source>
        <translation>नए नियम सीखें</translation>
    </message>
    <message>
        <source>With house rules or a game of your own, the computer practises in the background for up to a minute, once.</source>
        <translation>अपने नियमों या आपके बनाए खेल में कंप्यूटर एक बार, ज़्यादा से ज़्यादा एक मिनट, बैकग्राउंड में अभ्यास करता है।</translation>
    </message>
    <message>
        <source>Build endgame tables</source>
        <translation>एंडगेम टेबल बनाएँ</translation>
    </message>
    <message>
        <source>They let the top level and the coach prove their moves in most games on two rows. They are built in the background when needed, and take up to a few hundred megabytes for each game.</source>
        <translation>इनसे सबसे ऊँचा स्तर और कोच दो पंक्तियों वाले ज़्यादातर खेलों में अपनी चालें पक्की कर पाते हैं। ये ज़रूरत पड़ने पर बैकग्राउंड में बनती हैं, और हर खेल के लिए कुछ सौ मेगाबाइट तक लेती हैं।</translation>
    </message>
    <message>
        <source>Most disk to use</source>
        <translation>डिस्क पर अधिकतम जगह</translation>
    </message>
    <message>
        <source>For all games together. With less room, the tables cover fewer stones.</source>
        <translation>सभी खेलों के लिए मिलाकर। जगह कम हो, तो तालिकाएँ कम गोटियों तक ही जाती हैं।</translation>
    </message>
    <message>
        <source>None on disk</source>
        <translation>डिस्क पर कोई नहीं</translation>
    </message>
    <message>
        <source>%1 on disk</source>
        <translation>डिस्क पर %1</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>हटाएँ</translation>
    </message>
</context>
<context>
    <name>Concessions</name>
    <message>
        <source>%1 declines the draw.</source>
        <translation>%1 को ड्रॉ मंज़ूर नहीं।</translation>
    </message>
    <message>
        <source>Resign this game?</source>
        <translation>इस बाज़ी में हार मानें?</translation>
    </message>
    <message>
        <source>%1 loses, and %2 wins.</source>
        <translation>%1 की हार होगी और %2 की जीत।</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>हार मानें</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>खेलते रहें</translation>
    </message>
    <message>
        <source>%1 offers a draw</source>
        <translation>%1 की ओर से ड्रॉ का प्रस्ताव</translation>
    </message>
    <message>
        <source>%1, do you accept?</source>
        <translation>%1, क्या आपको मंज़ूर है?</translation>
    </message>
    <message>
        <source>Accept the draw</source>
        <translation>ड्रॉ मान लें</translation>
    </message>
</context>
<context>
    <name>CourseCard</name>
    <message>
        <source>%1 of %2</source>
        <extracomment>Steps of a lesson done, or puzzles solved</extracomment>
        <translation>%2 में से %1</translation>
    </message>
</context>
<context>
    <name>CpuSeat</name>
    <message>
        <source>The computer could not choose a move.</source>
        <translation>कंप्यूटर चाल नहीं चुन सका।</translation>
    </message>
</context>
<context>
    <name>DataSetting</name>
    <message>
        <source>Sowstone backups (*.sowstone)</source>
        <translation>Sowstone बैकअप (*.sowstone)</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>आपका डेटा</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>बैकअप</translation>
    </message>
    <message>
        <source>Your games, ratings, settings and progress, in one file.</source>
        <translation>आपकी बाज़ियाँ, रेटिंग, सेटिंग और प्रगति, एक ही फ़ाइल में।</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>बैकअप लें…</translation>
    </message>
    <message>
        <source>Save a backup</source>
        <translation>बैकअप सेव करें</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>बहाल करें…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>सभी फ़ाइलें (*)</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>बैकअप बहाल करें</translation>
    </message>
    <message>
        <source>Restore %1?</source>
        <translation>%1 बहाल करें?</translation>
    </message>
    <message>
        <source>It replaces your games, ratings, settings and progress. Those that you have now are first set aside as a backup of their own.</source>
        <translation>यह आपकी बाज़ियों, रेटिंग, सेटिंग और प्रगति की जगह ले लेगा। अभी जो कुछ है, पहले उसका अलग बैकअप रख लिया जाएगा।</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>बहाल करें</translation>
    </message>
    <message>
        <source>Damaged games</source>
        <translation>खराब हुई बाज़ियाँ</translation>
    </message>
    <message>
        <source>Checks your library, and brings back the games that can still be read in a damaged one.</source>
        <translation>आपके संग्रह की जाँच करता है, और खराब संग्रह से वे बाज़ियाँ वापस लाता है जो अब भी पढ़ी जा सकती हैं।</translation>
    </message>
    <message>
        <source>Check and rescue</source>
        <translation>जाँचें और बचाएँ</translation>
    </message>
    <message>
        <source>Undo the last restore</source>
        <translation>पिछली बहाली पूर्ववत करें</translation>
    </message>
    <message>
        <source>Brings back what was here before it.</source>
        <translation>उससे पहले जो यहाँ था, उसे वापस लाता है।</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>पूर्ववत करें…</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>The game library is empty because a damaged one was set aside as %1. Restore a backup, or delete that file.</source>
        <translation>बाज़ियों का संग्रह खाली है, क्योंकि खराब संग्रह को %1 नाम से अलग रखा गया था। बैकअप बहाल करें, या वह फ़ाइल मिटा दें।</translation>
    </message>
    <message>
        <source>The game library was damaged, so a new one has been started. The old one is kept as %1.</source>
        <translation>बाज़ियों का संग्रह खराब हो गया था, इसलिए नया शुरू किया गया है। पुराना %1 नाम से रखा है।</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could be rescued from it.</source>
        <translation>
            <numerusform>उसमें से %Ln बाज़ी बचाई जा सकी।</numerusform>
            <numerusform>उसमें से %Ln बाज़ियाँ बचाई जा सकीं।</numerusform>
        </translation>
    </message>
    <message>
        <source>The disk is full, so games cannot be saved in %1.</source>
        <translation>डिस्क भर गई है, इसलिए बाज़ियाँ %1 में सेव नहीं हो सकतीं।</translation>
    </message>
    <message>
        <source>Games cannot be saved, because %1 or its folder is read-only or out of reach.</source>
        <translation>बाज़ियाँ सेव नहीं हो सकतीं, क्योंकि %1 या उसका फ़ोल्डर सिर्फ़ पढ़ने के लिए है या पहुँच से बाहर है।</translation>
    </message>
    <message>
        <source>Another program has locked %1. Games cannot be saved until it lets go.</source>
        <translation>किसी दूसरे प्रोग्राम ने %1 को लॉक कर रखा है। उसके छोड़ने तक बाज़ियाँ सेव नहीं हो सकतीं।</translation>
    </message>
    <message>
        <source>The game library %1 is damaged, so no copy of it was made. Restore a backup, or run &quot;sowstone-cli rescue&quot; to keep what can still be read.</source>
        <translation>बाज़ियों का संग्रह %1 खराब है, इसलिए उसकी कॉपी नहीं बनी। बैकअप बहाल करें, या जो अब भी पढ़ा जा सकता है उसे बचाने के लिए &quot;sowstone-cli rescue&quot; चलाएँ।</translation>
    </message>
    <message>
        <source>The game library %1 is from a newer version of Sowstone. It is left untouched, and games will not be saved until you upgrade.</source>
        <translation>बाज़ियों का संग्रह %1 Sowstone के नए संस्करण का है। उसे छेड़ा नहीं गया है, और अपग्रेड करने तक बाज़ियाँ सेव नहीं होंगी।</translation>
    </message>
    <message>
        <source>Games cannot be saved in %1: %2.</source>
        <translation>बाज़ियाँ %1 में सेव नहीं हो सकतीं: %2।</translation>
    </message>
    <message>
        <source>A temporary file could not be written: %1.</source>
        <translation>अस्थायी फ़ाइल नहीं लिखी जा सकी: %1।</translation>
    </message>
    <message>
        <source>The game library %1 is damaged, and its rescue could not be finished. It is left as it is, and the rescue will be tried again.</source>
        <translation>बाज़ियों का संग्रह %1 खराब है, और उसे बचाने का काम पूरा नहीं हो सका। उसे वैसा ही छोड़ दिया गया है, और बचाने की कोशिश फिर होगी।</translation>
    </message>
    <message>
        <source>The game library was restored or rescued meanwhile, so this has not been done. Try it again.</source>
        <translation>इस बीच बाज़ियों का संग्रह बहाल किया या बचाया गया, इसलिए यह काम नहीं हुआ। फिर कोशिश करें।</translation>
    </message>
</context>
<context>
    <name>DifficultyView</name>
    <message numerus="yes">
        <source>Look ahead %n move(s)</source>
        <translation>
            <numerusform>%n चाल आगे देखे</numerusform>
            <numerusform>%n चालें आगे देखे</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves ahead</source>
        <translation>आगे की चालें</translation>
    </message>
    <message>
        <source>An outside engine from your settings. These games are not rated.</source>
        <translation>आपकी सेटिंग का एक बाहरी इंजन। ये बाज़ियाँ रेटेड नहीं होतीं।</translation>
    </message>
    <message>
        <source>The computer has not learned these rules yet, so games against it are not rated. Learning takes up to a minute, and you can play meanwhile.</source>
        <translation>कंप्यूटर ने ये नियम अभी नहीं सीखे हैं, इसलिए उसके साथ बाज़ियाँ रेटेड नहीं हैं। सीखने में एक मिनट तक लगता है, और आप इस बीच खेल सकते हैं।</translation>
    </message>
    <message>
        <source>Levels that are no stronger in this game are left out.</source>
        <translation>जो स्तर इस खेल में ज़्यादा मज़बूत नहीं हैं, वे छोड़ दिए गए हैं।</translation>
    </message>
    <message>
        <source>Choose your opponent</source>
        <translation>अपना विरोधी चुनें</translation>
    </message>
    <message>
        <source>It thinks for ten seconds at most, and these games are not rated.</source>
        <translation>यह ज़्यादा से ज़्यादा दस सेकंड सोचता है, और इन बाज़ियों की रेटिंग नहीं होती।</translation>
    </message>
    <message>
        <source>Let it learn now</source>
        <translation>अभी सीखने दें</translation>
    </message>
</context>
<context>
    <name>DrillView</name>
    <message>
        <source>Repertoire</source>
        <translation>तैयारी</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>फिर शुरू करें</translation>
    </message>
</context>
<context>
    <name>EditorBoard</name>
    <message>
        <source>South</source>
        <translation>दक्षिण</translation>
    </message>
    <message>
        <source>North</source>
        <translation>उत्तर</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>बोर्ड</translation>
    </message>
</context>
<context>
    <name>EditorView</name>
    <message>
        <source>Position editor</source>
        <translation>स्थिति एडिटर</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>नियम</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>यहाँ से खेलें</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>विश्लेषण</translation>
    </message>
    <message>
        <source>The game would already be over in this position.</source>
        <translation>इस स्थिति में बाज़ी पहले ही खत्म हो चुकी होगी।</translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s) in all.</source>
        <translation>
            <numerusform>कुल %n गोटी।</numerusform>
            <numerusform>कुल %n गोटियाँ।</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to add a stone and right-click to remove one, or type each number and press Space.</source>
        <translation>गोटी जोड़ने के लिए क्लिक और हटाने के लिए राइट-क्लिक करें, या हर संख्या टाइप करके Space दबाएँ।</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>गोटियाँ</translation>
    </message>
    <message>
        <source>Side to move</source>
        <translation>किसकी बारी</translation>
    </message>
    <message>
        <source>Bottom moves</source>
        <translation>नीचे की बारी</translation>
    </message>
    <message>
        <source>Top moves</source>
        <translation>ऊपर की बारी</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>स्थिति</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>खाली करें</translation>
    </message>
    <message>
        <source>Starting position</source>
        <translation>शुरुआती स्थिति</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>खेल चुनें</translation>
    </message>
</context>
<context>
    <name>EmptyState</name>
    <message>
        <source>Play a game</source>
        <translation>बाज़ी खेलें</translation>
    </message>
</context>
<context>
    <name>Encoding</name>
    <message>
        <source>Western European (Windows-1252)</source>
        <translation>पश्चिमी यूरोपीय (Windows-1252)</translation>
    </message>
    <message>
        <source>Cyrillic (Windows-1251)</source>
        <translation>सिरिलिक (Windows-1251)</translation>
    </message>
    <message>
        <source>Cyrillic (KOI8-R)</source>
        <translation>सिरिलिक (KOI8-R)</translation>
    </message>
    <message>
        <source>Turkish (Windows-1254)</source>
        <translation>तुर्की (Windows-1254)</translation>
    </message>
    <message>
        <source>Turkish (ISO-8859-9)</source>
        <translation>तुर्की (ISO-8859-9)</translation>
    </message>
    <message>
        <source>Central European (Windows-1250)</source>
        <translation>मध्य यूरोपीय (Windows-1250)</translation>
    </message>
    <message>
        <source>Central European (ISO-8859-2)</source>
        <translation>मध्य यूरोपीय (ISO-8859-2)</translation>
    </message>
    <message>
        <source>Baltic (Windows-1257)</source>
        <translation>बाल्टिक (Windows-1257)</translation>
    </message>
    <message>
        <source>Greek (Windows-1253)</source>
        <translation>यूनानी (Windows-1253)</translation>
    </message>
    <message>
        <source>Arabic (Windows-1256)</source>
        <translation>अरबी (Windows-1256)</translation>
    </message>
    <message>
        <source>Hebrew (Windows-1255)</source>
        <translation>हिब्रू (Windows-1255)</translation>
    </message>
    <message>
        <source>Vietnamese (Windows-1258)</source>
        <translation>वियतनामी (Windows-1258)</translation>
    </message>
    <message>
        <source>Simplified Chinese (GB18030)</source>
        <translation>सरलीकृत चीनी (GB18030)</translation>
    </message>
    <message>
        <source>Japanese (Shift JIS)</source>
        <translation>जापानी (Shift JIS)</translation>
    </message>
    <message>
        <source>Unicode (UTF-8)</source>
        <translation>यूनिकोड (UTF-8)</translation>
    </message>
</context>
<context>
    <name>EncodingChoice</name>
    <message>
        <source>This file does not say how its letters are encoded. If these look wrong, choose another encoding: %1</source>
        <translation>यह फ़ाइल अपने अक्षरों की एन्कोडिंग नहीं बताती। अगर ये गलत दिखें, तो दूसरी एन्कोडिंग चुनें: %1</translation>
    </message>
    <message>
        <source>Encoding: %1</source>
        <translation>एन्कोडिंग: %1</translation>
    </message>
</context>
<context>
    <name>EndingView</name>
    <message>
        <source>Won endings</source>
        <translation>जीते हुए अंतखेल</translation>
    </message>
    <message>
        <source>Another ending</source>
        <translation>दूसरा अंतखेल</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>फिर शुरू करें</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>पीछे</translation>
    </message>
</context>
<context>
    <name>EngineLines</name>
    <message>
        <source>Best lines</source>
        <translation>सबसे अच्छे क्रम</translation>
    </message>
</context>
<context>
    <name>EnginePane</name>
    <message>
        <source>Engine</source>
        <extracomment>The part of the program that works out moves</extracomment>
        <translation>इंजन</translation>
    </message>
    <message>
        <source>Looking deeper…</source>
        <translation>और गहरी खोज…</translation>
    </message>
    <message>
        <source>Values on the board</source>
        <translation>बोर्ड पर मान</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>शाखाएँ</translation>
    </message>
</context>
<context>
    <name>EngineSeat</name>
    <message>
        <source>The engine %1 is missing or off. To go on, add or allow it in Settings, under Outside engines.</source>
        <translation>इंजन %1 मौजूद नहीं है या बंद है। जारी रखने के लिए सेटिंग में, बाहरी इंजन के नीचे, उसे जोड़ें या अनुमति दें।</translation>
    </message>
</context>
<context>
    <name>Engines</name>
    <message>
        <source>The backup&apos;s settings cannot be checked, since %1 cannot be written.</source>
        <translation>बैकअप की सेटिंग जाँची नहीं जा सकती, क्योंकि %1 लिखी नहीं जा सकती।</translation>
    </message>
    <message numerus="yes">
        <source>%Ln engine(s) are off until you allow them in Settings.</source>
        <translation>
            <numerusform>सेटिंग में आपके अनुमति देने तक %Ln इंजन बंद है।</numerusform>
            <numerusform>सेटिंग में आपके अनुमति देने तक %Ln इंजन बंद हैं।</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EnginesSetting</name>
    <message>
        <source>Outside engines</source>
        <translation>बाहरी इंजन</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 हटाएँ</translation>
    </message>
    <message>
        <source>Play against another program</source>
        <translation>किसी दूसरे प्रोग्राम से खेलें</translation>
    </message>
    <message>
        <source>Any engine that speaks UCI will do. It then stands among the computer&apos;s levels. Add only programs that you trust.</source>
        <translation>UCI समझने वाला कोई भी इंजन चलेगा। फिर वह कंप्यूटर के स्तरों में दिखेगा। सिर्फ़ भरोसेमंद प्रोग्राम ही जोड़ें।</translation>
    </message>
    <message>
        <source>Add an engine…</source>
        <translation>इंजन जोड़ें…</translation>
    </message>
    <message>
        <source>Add an engine</source>
        <translation>इंजन जोड़ें</translation>
    </message>
    <message>
        <source>Put quotes around a path with spaces. {rules} in the command stands for the rules of the game.</source>
        <extracomment>{rules} stays as it is</extracomment>
        <translation>स्पेस वाले पाथ को उद्धरण चिह्नों में रखें। कमांड में {rules} की जगह खेल के नियम आते हैं।</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>जोड़ें</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>कमांड</translation>
    </message>
    <message>
        <source>Choose the program</source>
        <translation>प्रोग्राम चुनें</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>सभी फ़ाइलें (*)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>नाम</translation>
    </message>
    <message>
        <source>%1 is allowed.</source>
        <translation>%1 को अनुमति मिल गई।</translation>
    </message>
    <message>
        <source>%1 is removed.</source>
        <translation>%1 हटा दिया गया।</translation>
    </message>
    <message>
        <source>These engines came with a backup, and are off. An engine can do anything on this computer that you can, so allow only a command that you know.</source>
        <translation>ये इंजन बैकअप के साथ आए हैं और बंद हैं। इंजन इस कंप्यूटर पर वह सब कर सकता है जो आप कर सकते हैं, इसलिए सिर्फ़ उसी कमांड को अनुमति दें जिसे आप जानते हैं।</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>अनुमति दें</translation>
    </message>
    <message>
        <source>Allow %1</source>
        <translation>%1 को अनुमति दें</translation>
    </message>
    <message>
        <source>It came with a backup, and would run this command: %1</source>
        <translation>यह बैकअप के साथ आया है और यह कमांड चलाएगा: %1</translation>
    </message>
</context>
<context>
    <name>Entrant</name>
    <message>
        <source>A name cannot be empty.</source>
        <translation>नाम खाली नहीं हो सकता।</translation>
    </message>
    <message>
        <source>A rating is a whole number up to %1.</source>
        <translation>रेटिंग %1 तक की पूर्ण संख्या होती है।</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>नाम में %1 तक अक्षर हो सकते हैं।</translation>
    </message>
</context>
<context>
    <name>EntrantDialog</name>
    <message>
        <source>Name</source>
        <translation>नाम</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>रेटिंग</translation>
    </message>
    <message>
        <source>School or team</source>
        <translation>विद्यालय या टीम</translation>
    </message>
</context>
<context>
    <name>EntrantList</name>
    <message>
        <source>Name</source>
        <translation>नाम</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>खिलाड़ी</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>रेटिंग</translation>
    </message>
    <message>
        <source>School</source>
        <translation>विद्यालय</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>समूह</translation>
    </message>
</context>
<context>
    <name>EntrantRow</name>
    <message>
        <source>Move up</source>
        <translation>ऊपर करें</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>हटाएँ</translation>
    </message>
</context>
<context>
    <name>EntrantsPanel</name>
    <message>
        <source>All files (*)</source>
        <translation>सभी फ़ाइलें (*)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Players, the strongest first</source>
        <translation>खिलाड़ी, सबसे मज़बूत पहले</translation>
    </message>
    <message>
        <source>Type a name, or paste a list</source>
        <translation>नाम लिखें या सूची चिपकाएँ</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>जोड़ें</translation>
    </message>
    <message>
        <source>More ways to add players</source>
        <translation>खिलाड़ी जोड़ने के और तरीके</translation>
    </message>
    <message>
        <source>Open a list…</source>
        <translation>सूची खोलें…</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>सूची चिपकाएँ</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>कंप्यूटर</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>स्तर %1</translation>
    </message>
    <message>
        <source>Order</source>
        <extracomment>Of the players of a tournament</extracomment>
        <translation>क्रम</translation>
    </message>
    <message>
        <source>Order by rating</source>
        <translation>रेटिंग से क्रम दें</translation>
    </message>
    <message>
        <source>Draw lots</source>
        <extracomment>Puts the players in a random order</extracomment>
        <translation>पर्ची निकालें</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <extracomment>Empties the form of a new tournament</extracomment>
        <translation>नए सिरे से शुरू करें</translation>
    </message>
    <message>
        <source>Last time&apos;s players</source>
        <translation>पिछली बार के खिलाड़ी</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>नया टूर्नामेंट</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>खिलाड़ी</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>छोड़ दें</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>A player&apos;s number in the list, by strength</extracomment>
        <translation>वरीयता</translation>
    </message>
    <message>
        <source>Remove all the players from this list?</source>
        <translation>इस सूची से सभी खिलाड़ी हटाएँ?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>हटाएँ</translation>
    </message>
    <message>
        <source>Leave out all %1</source>
        <translation>सभी %1 छोड़ दें</translation>
    </message>
</context>
<context>
    <name>ErrorWords</name>
    <message>
        <source>Unknown game &quot;%1&quot;. The games are: %2.</source>
        <translation>अनजान खेल &quot;%1&quot;। खेल ये हैं: %2।</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; has no value. Write options as name=value.</source>
        <translation>विकल्प &quot;%1&quot; का कोई मान नहीं है। विकल्प name=value के रूप में लिखें।</translation>
    </message>
    <message>
        <source>Unknown option &quot;%1&quot;. The options of %2 are: %3.</source>
        <translation>अनजान विकल्प &quot;%1&quot;। %2 के विकल्प ये हैं: %3।</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; does not apply to %2, whose options are: %3.</source>
        <translation>विकल्प &quot;%1&quot; %2 पर लागू नहीं होता। उसके विकल्प ये हैं: %3।</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; is given twice.</source>
        <translation>विकल्प &quot;%1&quot; दो बार दिया गया है।</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a value of the option &quot;%2&quot;. Its values are: %3.</source>
        <translation>&quot;%1&quot; विकल्प &quot;%2&quot; का मान नहीं है। उसके मान ये हैं: %3।</translation>
    </message>
    <message>
        <source>A position for these rules has %1 fields joined by &quot;-&quot; (the pits, both stores, and S or N), but this one has %2.</source>
        <translation>इन नियमों की स्थिति में &quot;-&quot; से जुड़े %1 हिस्से होते हैं (गड्ढे, दोनों भंडार, और S या N), पर इसमें %2 हैं।</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the position is not a number of stones.</source>
        <translation>स्थिति में &quot;%1&quot; गोटियों की संख्या नहीं है।</translation>
    </message>
    <message>
        <source>A position ends with the side to move, S or N, not &quot;%1&quot;.</source>
        <translation>स्थिति के अंत में बारी वाला पक्ष आता है, S या N, न कि &quot;%1&quot;।</translation>
    </message>
    <message>
        <source>A position can hold at most %1 stones in all.</source>
        <translation>एक स्थिति में कुल %1 तक गोटियाँ हो सकती हैं।</translation>
    </message>
    <message>
        <source>The position has a tuzdyk (X), but this game has none.</source>
        <translation>स्थिति में तुज़्दिक (X) है, पर इस खेल में वह नहीं होता।</translation>
    </message>
    <message>
        <source>A row of the position has more than one tuzdyk (X).</source>
        <translation>स्थिति की एक कतार में एक से ज़्यादा तुज़्दिक (X) हैं।</translation>
    </message>
    <message>
        <source>The last pit of a row cannot be a tuzdyk (X).</source>
        <translation>कतार का आखिरी गड्ढा तुज़्दिक (X) नहीं हो सकता।</translation>
    </message>
    <message>
        <source>The two tuzdyks (X) cannot have the same number within their rows.</source>
        <translation>दोनों तुज़्दिक (X) का अपनी-अपनी कतार में एक ही नंबर नहीं हो सकता।</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is out of range: the pits are 1-%2, or A-%3 and a-%4.</source>
        <translation>&quot;%1&quot; सीमा से बाहर है: गड्ढे 1-%2, या A-%3 और a-%4 हैं।</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move: the pits are 1-%2, or A-%3 and a-%4.</source>
        <translation>&quot;%1&quot; कोई चाल नहीं है: गड्ढे 1-%2, या A-%3 और a-%4 हैं।</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>बाज़ी खत्म हो चुकी है।</translation>
    </message>
    <message>
        <source>Pit %1 is out of range: this board has no such pit.</source>
        <translation>गड्ढा %1 सीमा से बाहर है: इस बोर्ड पर ऐसा कोई गड्ढा नहीं।</translation>
    </message>
    <message>
        <source>Pit %1 is your opponent&apos;s tuzdyk, and never holds stones.</source>
        <translation>गड्ढा %1 विरोधी का तुज़्दिक है, उसमें गोटियाँ कभी नहीं रहतीं।</translation>
    </message>
    <message>
        <source>You must feed your opponent&apos;s empty row, and pit %1 does not reach it.</source>
        <translation>आपको विरोधी की खाली कतार में गोटी देनी होगी, और गड्ढा %1 वहाँ तक नहीं पहुँचता।</translation>
    </message>
    <message>
        <source>Pit %1 would capture all your opponent&apos;s stones, and a grand slam is forbidden.</source>
        <translation>गड्ढा %1 चलने से विरोधी की सारी गोटियों पर कब्ज़ा हो जाएगा, और सफ़ाया मना है।</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a clock. Give the minutes for each player, up to %2, and the seconds added for each move, up to %3, as in 5+3.</source>
        <translation>&quot;%1&quot; घड़ी का सही समय नहीं है। हर खिलाड़ी के मिनट (%2 तक) और हर चाल पर जुड़ने वाले सेकंड (%3 तक) लिखें, जैसे 5+3।</translation>
    </message>
    <message>
        <source>%1 has no options, so &quot;%2&quot; does not apply.</source>
        <translation>%1 में कोई विकल्प नहीं है, इसलिए &quot;%2&quot; लागू नहीं होता।</translation>
    </message>
    <message>
        <source>The position has &quot;%1&quot;, which these rules do not know.</source>
        <translation>स्थिति में &quot;%1&quot; है, जो इन नियमों में नहीं होता।</translation>
    </message>
    <message>
        <source>Under these rules a position also needs a field such as &quot;%1&quot;, after the side to move.</source>
        <translation>इन नियमों में स्थिति में बारी वाले पक्ष के बाद &quot;%1&quot; जैसा एक फ़ील्ड भी चाहिए।</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a round of this game. Write r, the round&apos;s number, and S or N for who opened it.</source>
        <translation>&quot;%1&quot; इस खेल का कोई दौर नहीं है। r, दौर का नंबर, और उसे शुरू करने वाले के लिए S या N लिखें।</translation>
    </message>
    <message>
        <source>Write the sets won as in m1:0. Together they cannot be more than the sets that are over.</source>
        <translation>जीते हुए सेट m1:0 की तरह लिखें। उनका जोड़ पूरे हो चुके सेटों से ज़्यादा नहीं हो सकता।</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not say how many pits South owns. Each player must own at least one.</source>
        <translation>&quot;%1&quot; से पता नहीं चलता कि दक्षिण के कितने गड्ढे हैं। हर खिलाड़ी का कम से कम एक होना चाहिए।</translation>
    </message>
    <message>
        <source>A house (H) is the fifth pit of a front row, and must hold stones.</source>
        <translation>घर (H) आगे की कतार का पाँचवाँ गड्ढा होता है, और उसमें गोटियाँ होनी चाहिए।</translation>
    </message>
    <message>
        <source>Only one pit can be under takasia (T): an occupied front pit of the side to move, once both hands are empty.</source>
        <translation>तकासिया (T) में एक ही गड्ढा हो सकता है: बारी वाले पक्ष का आगे का कोई भरा गड्ढा, वह भी दोनों के हाथ खाली होने पर।</translation>
    </message>
    <message>
        <source>A mandarin (Q) can only be in a mandarin square.</source>
        <translation>मंत्री (Q) सिर्फ़ मंत्री के खाने में हो सकता है।</translation>
    </message>
    <message>
        <source>Each row needs a pit that is not closed (C).</source>
        <translation>हर कतार में एक ऐसा गड्ढा चाहिए जो बंद (C) न हो।</translation>
    </message>
    <message>
        <source>This game has no stones in hand, so both hands must be 0.</source>
        <translation>इस खेल में हाथ में गोटियाँ नहीं होतीं, इसलिए दोनों हाथ 0 होने चाहिए।</translation>
    </message>
    <message>
        <source>A debt can be at most 25.</source>
        <translation>उधार ज़्यादा से ज़्यादा 25 हो सकता है।</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move. The pits are %2 to %3, in small letters for North, and moves are written like %4 or %5.</source>
        <extracomment>%2 and %3 are the names of South&apos;s first and last pit, and %4 and %5 are moves</extracomment>
        <translation>&quot;%1&quot; कोई चाल नहीं है। गड्ढे %2 से %3 तक हैं, उत्तर के लिए छोटे अक्षरों में, और चालें %4 या %5 की तरह लिखी जाती हैं।</translation>
    </message>
    <message>
        <source>Pit %1 is closed for this round.</source>
        <translation>गड्ढा %1 इस दौर के लिए बंद है।</translation>
    </message>
    <message>
        <source>The relays from %1 would never stop, and an endless move is not allowed.</source>
        <translation>%1 से चली लड़ियाँ कभी नहीं रुकेंगी, और अंतहीन चाल मना है।</translation>
    </message>
    <message>
        <source>Pit %1 can be played either way. Add L or R for the direction.</source>
        <translation>गड्ढा %1 दोनों तरफ़ चला जा सकता है। दिशा के लिए L या R जोड़ें।</translation>
    </message>
    <message>
        <source>Pit %1 holds a single stone, and must wait while you have a fuller pit to play.</source>
        <translation>गड्ढे %1 में एक ही गोटी है; जब तक चलने को ज़्यादा भरा गड्ढा है, इसे रुकना होगा।</translation>
    </message>
    <message>
        <source>Only North can swap, and only in place of its first move.</source>
        <translation>सिर्फ़ उत्तर पाला बदल सकता है, वह भी अपनी पहली चाल की जगह।</translation>
    </message>
    <message>
        <source>Pit %1 holds a single stone. A move needs two or more.</source>
        <translation>गड्ढे %1 में एक ही गोटी है। चाल के लिए दो या ज़्यादा चाहिए।</translation>
    </message>
    <message>
        <source>You must capture when you can, and that move from %1 does not.</source>
        <translation>कब्ज़ा हो सके तो करना ज़रूरी है, और %1 की उस चाल से कब्ज़ा नहीं होता।</translation>
    </message>
    <message>
        <source>Pit %1 is in your back row, and this move must start in the front row.</source>
        <translation>गड्ढा %1 आपकी पीछे की कतार में है, और यह चाल आगे की कतार से शुरू होनी चाहिए।</translation>
    </message>
    <message>
        <source>Stones captured from %1 must enter at the kichwa on that side.</source>
        <translation>%1 से कब्ज़े में आई गोटियाँ उसी तरफ़ के किचवा से आनी चाहिए।</translation>
    </message>
    <message>
        <source>Pit %1 is under takasia, so a takasa cannot start from it.</source>
        <translation>गड्ढा %1 तकासिया में है, इसलिए उससे तकासा शुरू नहीं हो सकता।</translation>
    </message>
    <message>
        <source>The kichwa %1 is your only front pit with stones, so it must be sown along the front row.</source>
        <translation>आगे की कतार में सिर्फ़ आपके किचवा %1 में गोटियाँ हैं, इसलिए उन्हें आगे की कतार में ही बोना होगा।</translation>
    </message>
    <message>
        <source>The move from %1 offers no safari: that takes a namua capture which ends in your working house.</source>
        <translation>%1 की चाल में सफ़ारी नहीं है: उसके लिए नमुआ का ऐसा कब्ज़ा चाहिए जो आपके चालू घर में खत्म हो।</translation>
    </message>
    <message numerus="yes">
        <source>In this game a head start can be at most %n stone(s).</source>
        <translation>
            <numerusform>इस खेल में शुरुआती बढ़त ज़्यादा से ज़्यादा %n गोटी की हो सकती है।</numerusform>
            <numerusform>इस खेल में शुरुआती बढ़त ज़्यादा से ज़्यादा %n गोटियों की हो सकती है।</numerusform>
        </translation>
    </message>
    <message>
        <source>Pit %1 has been claimed, and is never lifted.</source>
        <translation>गड्ढा %1 अपनाया जा चुका है, और उसकी गोटियाँ कभी नहीं उठाई जातीं।</translation>
    </message>
    <message>
        <source>Pit %1 holds too few stones. A move needs %2 or more.</source>
        <translation>गड्ढे %1 में गोटियाँ कम हैं। चाल के लिए %2 या ज़्यादा चाहिए।</translation>
    </message>
    <message>
        <source>The stone in pit %1 has just been played there, and must stay for this move.</source>
        <translation>गड्ढे %1 की गोटी अभी-अभी वहाँ आई है, और इस चाल में उसे वहीं रहना होगा।</translation>
    </message>
    <message>
        <source>Pit %1 has been played already. First play those that have not.</source>
        <translation>गड्ढा %1 चला जा चुका है। पहले वे चलें जो अभी नहीं चले गए।</translation>
    </message>
    <message>
        <source>Pit %1 must wait while you have a pit with another number of stones.</source>
        <translation>जब तक आपके पास किसी और संख्या की गोटियों वाला गड्ढा है, गड्ढे %1 को रुकना होगा।</translation>
    </message>
    <message>
        <source>The move from %1 would have to end in an empty pit.</source>
        <translation>%1 की चाल तभी चल सकते हैं जब वह खाली गड्ढे में खत्म हो।</translation>
    </message>
    <message>
        <source>You must feed the empty row a stone for each pit, or as many as you can, and pit %1 gives too few.</source>
        <translation>खाली कतार में जितने गड्ढे हैं उतनी गोटियाँ देनी होंगी, वरना जितनी हो सकें उतनी; गड्ढे %1 से कम पहुँचती हैं।</translation>
    </message>
    <message>
        <source>Your last pit, %1, cannot be played with so few stones while you have another move.</source>
        <translation>जब तक कोई और चाल है, आपका आखिरी गड्ढा, %1, इतनी कम गोटियों के साथ नहीं चला जा सकता।</translation>
    </message>
    <message>
        <source>The move from %1 cannot reverse there: a sowing may turn round only from your first pits, and only to capture.</source>
        <translation>%1 की चाल वहाँ नहीं पलट सकती: बुआई सिर्फ़ आपके शुरू के गड्ढों से पलट सकती है, और सिर्फ़ कब्ज़े के लिए।</translation>
    </message>
    <message>
        <source>A rules file can have at most %L1 bytes.</source>
        <translation>नियम फ़ाइल ज़्यादा से ज़्यादा %L1 बाइट की हो सकती है।</translation>
    </message>
    <message>
        <source>This is not valid TOML (%1). Text goes in straight quotes, as in name = &quot;Mine&quot;.</source>
        <extracomment>%1 is the reason, in English</extracomment>
        <translation>यह मान्य TOML नहीं है (%1)। टेक्स्ट सीधे उद्धरण चिह्नों में लिखें, जैसे name = &quot;Mine&quot;।</translation>
    </message>
    <message>
        <source>A rules file holds one game, and begins with its id in brackets, as in [mine].</source>
        <translation>नियम फ़ाइल में एक ही खेल होता है, और वह चौकोर कोष्ठक में उसकी आईडी से शुरू होती है, जैसे [mine]।</translation>
    </message>
    <message>
        <source>The id in brackets must have 1 to %1 bytes, and no colon or equals sign.</source>
        <translation>कोष्ठक वाली आईडी 1 से %1 बाइट की होनी चाहिए, और उसमें कोलन या बराबर का चिह्न नहीं होना चाहिए।</translation>
    </message>
    <message>
        <source>Unknown key &quot;%1&quot;. The keys here are: %2.</source>
        <translation>कुंजी &quot;%1&quot; अज्ञात है। यहाँ ये कुंजियाँ चलती हैं: %2।</translation>
    </message>
    <message>
        <source>%1 cannot be %2. It can be: %3.</source>
        <extracomment>%1 is a key of a rules file, %2 its value, and %3 a list</extracomment>
        <translation>%1 का मान %2 नहीं हो सकता। मान ये हो सकते हैं: %3।</translation>
    </message>
    <message>
        <source>%1 does not go together with %2.</source>
        <extracomment>Each of these is a key with its value, such as board.rows = 4</extracomment>
        <translation>%1 और %2 साथ नहीं चल सकते।</translation>
    </message>
    <message>
        <source>%1 does not go together with %2. It needs %3.</source>
        <translation>%1 और %2 साथ नहीं चल सकते। पहले वाले के लिए %3 चाहिए।</translation>
    </message>
    <message>
        <source>The stones of this game would number %1. It must have from 1 to %2.</source>
        <translation>इस खेल में गोटियों की संख्या %1 हो जाएगी। यह 1 से %2 तक होनी चाहिए।</translation>
    </message>
    <message>
        <source>This game has no random start.</source>
        <translation>इस खेल में रैंडम शुरुआत नहीं होती।</translation>
    </message>
    <message>
        <source>The id in brackets is one word, as in [our-game]. The title goes in name.</source>
        <translation>चौकोर कोष्ठक में आईडी एक ही शब्द की होती है, जैसे [our-game]। शीर्षक name में लिखा जाता है।</translation>
    </message>
    <message>
        <source>Write %1 in place of %2.</source>
        <translation>%2 की जगह %1 लिखें।</translation>
    </message>
    <message>
        <source>You must feed the empty row from your fullest pit, and that is not pit %1.</source>
        <translation>खाली कतार में अपने सबसे भरे गड्ढे से गोटी देनी होगी, और वह गड्ढा %1 नहीं है।</translation>
    </message>
    <message numerus="yes">
        <source>&quot;sowstone-cli rules&quot; lists %n more.</source>
        <translation>
            <numerusform>&quot;sowstone-cli rules&quot; की सूची में %n और है।</numerusform>
            <numerusform>&quot;sowstone-cli rules&quot; की सूची में %n और हैं।</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose one in your own row.</source>
        <extracomment>&quot;One&quot; is a pit, here and in the sentences like this one</extracomment>
        <translation>अपनी कतार से चुनें।</translation>
    </message>
    <message>
        <source>Choose one with stones.</source>
        <translation>गोटियों वाला गड्ढा चुनें।</translation>
    </message>
    <message>
        <source>Choose one of your pits.</source>
        <translation>अपना कोई गड्ढा चुनें।</translation>
    </message>
    <message>
        <source>Choose one nearer the end of your row.</source>
        <translation>अपनी कतार के अंत के और पास वाला गड्ढा चुनें।</translation>
    </message>
    <message>
        <source>Choose another front pit.</source>
        <translation>आगे का कोई और गड्ढा चुनें।</translation>
    </message>
    <message>
        <source>Pit %1 is your opponent&apos;s.</source>
        <translation>गड्ढा %1 विरोधी का है।</translation>
    </message>
    <message>
        <source>Pit %1 is empty.</source>
        <translation>गड्ढा %1 खाली है।</translation>
    </message>
    <message>
        <source>A mandarin square belongs to nobody.</source>
        <translation>मंत्री का खाना किसी का नहीं होता।</translation>
    </message>
    <message>
        <source>The first move cannot be from pit %1.</source>
        <translation>पहली चाल गड्ढे %1 से नहीं हो सकती।</translation>
    </message>
    <message>
        <source>You may start from your house, %1, only to capture.</source>
        <translation>अपने घर %1 से आप सिर्फ़ कब्ज़ा करने के लिए शुरू कर सकते हैं।</translation>
    </message>
</context>
<context>
    <name>ExerciseView</name>
    <message>
        <source>Opponent</source>
        <translation>विरोधी</translation>
    </message>
</context>
<context>
    <name>ExploredMove</name>
    <message>
        <source>Games: %1. South won %2, drawn %3, North won %4.</source>
        <translation>बाज़ियाँ: %1। दक्षिण जीता %2, ड्रॉ %3, उत्तर जीता %4।</translation>
    </message>
</context>
<context>
    <name>ExplorerPane</name>
    <message>
        <source>Move, games, and the mover&apos;s score</source>
        <translation>चाल, बाज़ियाँ और चलने वाले का स्कोर</translation>
    </message>
    <message>
        <source>None of your games has a move from here.</source>
        <translation>आपकी किसी बाज़ी में यहाँ से कोई चाल नहीं है।</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>चालें</translation>
    </message>
    <message>
        <source>Which player do you mean?</source>
        <translation>आपका मतलब किस खिलाड़ी से है?</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>बाज़ियाँ</translation>
    </message>
    <message>
        <source>Games found: %L1</source>
        <translation>मिली बाज़ियाँ: %L1</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>खिलाड़ी</translation>
    </message>
    <message>
        <source>Their mistakes</source>
        <extracomment>Lists the positions in which the chosen player has played badly</extracomment>
        <translation>इनकी ग़लतियाँ</translation>
    </message>
    <message>
        <source>Search these games</source>
        <translation>इन बाज़ियों में खोजें</translation>
    </message>
</context>
<context>
    <name>FamilyGame</name>
    <message>
        <source>Family game</source>
        <translation>पारिवारिक बाज़ी</translation>
    </message>
    <message>
        <source>Hints and undos are free, and nobody is rated.</source>
        <translation>संकेत और चाल वापसी की पूरी छूट है, और किसी की रेटिंग नहीं बनती।</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>शुरुआती बढ़त</translation>
    </message>
    <message>
        <source>A child or a beginner starts with this many of the other player&apos;s stones.</source>
        <translation>बच्चे या नए खिलाड़ी को शुरू में दूसरे खिलाड़ी की इतनी गोटियाँ मिलती हैं।</translation>
    </message>
    <message>
        <source>For</source>
        <extracomment>Who gets a head start</extracomment>
        <translation>किसे</translation>
    </message>
    <message>
        <source>The coach helps you. Hints and undos are free, and nobody is rated.</source>
        <translation>कोच आपकी मदद करता है। संकेत और चाल वापसी की पूरी छूट है, और किसी की रेटिंग नहीं बनती।</translation>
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
        <translation>सेव करें</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>%1 को बदल दें?</translation>
    </message>
    <message>
        <source>There is already a file of this name, and what it holds would be lost.</source>
        <translation>इस नाम की फ़ाइल पहले से है, और उसमें जो है वह मिट जाएगा।</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>बदल दें</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>खोलें</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>रद्द करें</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Could not write %1: %2.</source>
        <translation>%1 में लिखा नहीं जा सका: %2।</translation>
    </message>
</context>
<context>
    <name>GalleryView</name>
    <message>
        <source>Choose a game</source>
        <translation>खेल चुनें</translation>
    </message>
    <message>
        <source>Make my own rules</source>
        <translation>अपने नियम बनाएँ</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message numerus="yes">
        <source>%n more</source>
        <extracomment>Games that are like this one</extracomment>
        <translation>
            <numerusform>%n और</numerusform>
            <numerusform>%n और</numerusform>
        </translation>
    </message>
    <message>
        <source>Games like %1</source>
        <translation>%1 जैसे खेल</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>%1 के बारे में</translation>
    </message>
</context>
<context>
    <name>GameChooserView</name>
    <message numerus="yes">
        <source>%Ln game(s). Choose one to open.</source>
        <translation>
            <numerusform>%Ln बाज़ी। खोलने के लिए चुनें।</numerusform>
            <numerusform>%Ln बाज़ियाँ। खोलने के लिए एक चुनें।</numerusform>
        </translation>
    </message>
    <message>
        <source>Add to my games</source>
        <translation>मेरी बाज़ियों में जोड़ें</translation>
    </message>
    <message>
        <source>Only the doubtful ones</source>
        <translation>सिर्फ़ संदिग्ध</translation>
    </message>
    <message>
        <source>Add those too</source>
        <translation>उन्हें भी जोड़ें</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>वापस लें</translation>
    </message>
    <message>
        <source>Take their notes</source>
        <extracomment>Merges the comments and variations of a file&apos;s games into the same games in the library</extracomment>
        <translation>उनकी टिप्पणियाँ लें</translation>
    </message>
    <message>
        <source>Add as separate games</source>
        <translation>अलग बाज़ियों के रूप में जोड़ें</translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message>
        <source>Could not read %1: %2.</source>
        <translation>%1 को पढ़ा नहीं जा सका: %2।</translation>
    </message>
    <message>
        <source>%1 is a folder, not a game record.</source>
        <translation>%1 एक फ़ोल्डर है, बाज़ी का रिकॉर्ड नहीं।</translation>
    </message>
    <message>
        <source>%1 holds no game record.</source>
        <translation>%1 में बाज़ी का कोई रिकॉर्ड नहीं है।</translation>
    </message>
    <message>
        <source>%1 is too large for this computer&apos;s memory. Split it into smaller files.</source>
        <translation>फ़ाइल %1 इस कंप्यूटर की मेमोरी के लिए बहुत बड़ी है। इसे छोटी फ़ाइलों में बाँटें।</translation>
    </message>
    <message>
        <source>The text holds no game record.</source>
        <translation>इस टेक्स्ट में बाज़ी का कोई रिकॉर्ड नहीं है।</translation>
    </message>
    <message>
        <source>Game %1, line %2: %3</source>
        <translation>बाज़ी %1, लाइन %2: %3</translation>
    </message>
    <message>
        <source>Game %1, from line %2: %3</source>
        <translation>बाज़ी %1, लाइन %2 से: %3</translation>
    </message>
    <message>
        <source>Move %1 (%2) is illegal in %4, which was assumed for want of a Variant tag. %3</source>
        <translation>चाल %1 (%2) %4 में मान्य नहीं है; Variant टैग न होने से यही खेल माना गया। %3</translation>
    </message>
    <message>
        <source>Move %1 (%2) is illegal in %4. %3</source>
        <translation>चाल %1 (%2) %4 में मान्य नहीं है। %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move. A record has a letter for each, capital for South and small for North.</source>
        <translation>&quot;%1&quot; कोई चाल नहीं है। रिकॉर्ड में हर चाल का एक अक्षर होता है: दक्षिण के लिए बड़ा और उत्तर के लिए छोटा।</translation>
    </message>
    <message>
        <source>A comment begins with &quot;{&quot; and is never closed.</source>
        <translation>एक टिप्पणी &quot;{&quot; से शुरू होती है पर बंद नहीं होती।</translation>
    </message>
    <message>
        <source>A variation begins with &quot;(&quot; and is never closed.</source>
        <translation>एक शाखा &quot;(&quot; से शुरू होती है पर बंद नहीं होती।</translation>
    </message>
    <message>
        <source>A game can have at most %L1 moves.</source>
        <translation>एक बाज़ी में %L1 तक चालें हो सकती हैं।</translation>
    </message>
    <message>
        <source>Move %1 (%2) does not fit the board: in %4 its last stone lands in pit %3 of its row. This move or an earlier one is written wrongly.</source>
        <extracomment>%3 is a pit&apos;s number, %4 the rules</extracomment>
        <translation>चाल %1 (%2) बोर्ड से मेल नहीं खाती: %4 में इसकी आखिरी गोटी अपनी कतार के गड्ढे %3 में गिरती है। यह या इससे पहले की कोई चाल गलत लिखी है।</translation>
    </message>
    <message>
        <source>The record does not say which game it is, and &quot;%1&quot; is a first move of neither Toguz Kumalak nor Oware. Add a Variant tag, or correct the move.</source>
        <translation>रिकॉर्ड में नहीं लिखा कि यह कौन-सा खेल है, और &quot;%1&quot; न तोगुज़ कुमालाक की पहली चाल है, न ओवारे की। Variant टैग जोड़ें, या चाल सुधारें।</translation>
    </message>
    <message>
        <source>The moves begin at &quot;%1&quot;, so the start of the game is missing or could not be read.</source>
        <translation>चालें &quot;%1&quot; से शुरू होती हैं, यानी बाज़ी की शुरुआत गायब है या पढ़ी नहीं जा सकी।</translation>
    </message>
    <message>
        <source>Variations can be nested at most %1 deep.</source>
        <translation>शाखाओं के भीतर शाखाएँ %1 स्तर तक ही हो सकती हैं।</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known encoding.</source>
        <translation>&quot;%1&quot; कोई ज्ञात एन्कोडिंग नहीं है।</translation>
    </message>
    <message>
        <source>%1 is not a text file, or is UTF-16 without a byte-order mark. If it holds a game record, save it as UTF-8.</source>
        <translation>%1 टेक्स्ट फ़ाइल नहीं है, या बिना बाइट-ऑर्डर मार्क की UTF-16 है। अगर उसमें बाज़ी का रिकॉर्ड है, तो उसे UTF-8 में सेव करें।</translation>
    </message>
    <message>
        <source>What follows &quot;;&quot; looks like moves, but was taken as a comment, as PGN has it. If they are moves, remove the &quot;;&quot;.</source>
        <translation>&quot;;&quot; के बाद का हिस्सा चालों जैसा है, पर PGN के अनुसार उसे टिप्पणी माना गया। अगर वे चालें हैं, तो &quot;;&quot; हटाएँ।</translation>
    </message>
    <message>
        <source>It has no names, no tags and only a few moves, so it may be a line quoted in a text and not a game.</source>
        <translation>इसमें न नाम हैं, न टैग, और चालें भी कुछ ही हैं, इसलिए यह बाज़ी के बजाय किसी लेख में दिया चालों का क्रम हो सकता है।</translation>
    </message>
</context>
<context>
    <name>GameFilters</name>
    <message>
        <source>Player</source>
        <translation>खिलाड़ी</translation>
    </message>
    <message>
        <source>Event</source>
        <extracomment>The tournament or occasion at which a game was played</extracomment>
        <translation>आयोजन</translation>
    </message>
    <message>
        <source>From</source>
        <extracomment>The earliest date</extracomment>
        <translation>कब से</translation>
    </message>
    <message>
        <source>Until</source>
        <extracomment>The latest date</extracomment>
        <translation>कब तक</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>स्थिति</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>सभी नियम</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>नतीजा</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>कोई भी नतीजा</translation>
    </message>
    <message>
        <source>South won</source>
        <translation>दक्षिण जीता</translation>
    </message>
    <message>
        <source>North won</source>
        <translation>उत्तर जीता</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>ड्रॉ</translation>
    </message>
    <message>
        <source>The player won</source>
        <translation>खिलाड़ी जीता</translation>
    </message>
    <message>
        <source>The player lost</source>
        <translation>खिलाड़ी हारा</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>अधूरी</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>क्रम</translation>
    </message>
    <message>
        <source>By last save</source>
        <translation>आख़िरी सहेजने के अनुसार</translation>
    </message>
    <message>
        <source>By date of play</source>
        <translation>खेल की तारीख़ के अनुसार</translation>
    </message>
    <message>
        <source>By South&apos;s name</source>
        <translation>दक्षिण के नाम से</translation>
    </message>
    <message>
        <source>By North&apos;s name</source>
        <translation>उत्तर के नाम से</translation>
    </message>
    <message>
        <source>By length</source>
        <translation>लंबाई के अनुसार</translation>
    </message>
    <message>
        <source>Reverse order</source>
        <extracomment>Of a list</extracomment>
        <translation>उलटा क्रम</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>खोज मिटाएँ</translation>
    </message>
</context>
<context>
    <name>GameProfileView</name>
    <message>
        <source>Choose this game</source>
        <translation>यह खेल चुनें</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>पाठ</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>पहेलियाँ</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>कैसे खेलें</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>नियम बदलें</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>हटाएँ</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>%1 हटाएँ?</translation>
    </message>
    <message>
        <source>Games that were played by these rules are kept, and so is any file of them.</source>
        <translation>इन नियमों से खेली गई बाज़ियाँ बनी रहेंगी, और नियमों की कोई फ़ाइल हो तो वह भी।</translation>
    </message>
</context>
<context>
    <name>GameRow</name>
    <message>
        <source>vs</source>
        <extracomment>Between the names of two players</extracomment>
        <translation>बनाम</translation>
    </message>
    <message>
        <source>Delete this game</source>
        <translation>यह बाज़ी मिटाएँ</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>रेटिंग %1</translation>
    </message>
    <message>
        <source>Annotated</source>
        <extracomment>A game that has comments, marks or variations</extracomment>
        <translation>टिप्पणियों सहित</translation>
    </message>
</context>
<context>
    <name>GameSearch</name>
    <message>
        <source>&quot;%1&quot; is not a date. Write it as 2024, 2024-03 or 2024-03-09.</source>
        <translation>&quot;%1&quot; तारीख़ नहीं है। इसे 2024, 2024-03 या 2024-03-09 की तरह लिखें।</translation>
    </message>
</context>
<context>
    <name>GameToolbar</name>
    <message>
        <source>Try again</source>
        <translation>फिर कोशिश</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>Lets two computer players go on, or stops them</extracomment>
        <translation>जारी रखें</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>रोकें</translation>
    </message>
    <message>
        <source>One move</source>
        <translation>एक चाल</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>नियम</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>Asks why the computer made its last move</extracomment>
        <translation>क्यों?</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>पीछे</translation>
    </message>
</context>
<context>
    <name>GameVoice</name>
    <message>
        <source>Type the second digit, or press Enter for pit %1.</source>
        <translation>दूसरा अंक लिखें, या गड्ढे %1 के लिए Enter दबाएँ।</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>पाठ शुरू करें</translation>
    </message>
    <message>
        <source>Show me more</source>
        <translation>और दिखाएँ</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>ठीक है</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>Opens the tree of moves that the computer looked at</extracomment>
        <translation>और देखें</translation>
    </message>
</context>
<context>
    <name>GameWords</name>
    <message>
        <source>Kalah</source>
        <translation>कालाह</translation>
    </message>
    <message>
        <source>United States</source>
        <translation>अमेरिका</translation>
    </message>
    <message>
        <source>End in your store to go again, or in an empty pit to capture.</source>
        <translation>भंडार में रुकें तो फिर चलें, खाली गड्ढे में रुकें तो कब्ज़ा करें।</translation>
    </message>
    <message>
        <source>Ayo</source>
        <translation>आयो</translation>
    </message>
    <message>
        <source>Nigeria</source>
        <translation>नाइजीरिया</translation>
    </message>
    <message>
        <source>Sow on in relays until you reach an empty pit. No extra turns.</source>
        <translation>खाली गड्ढा आने तक लड़ी में बोते जाएँ। कोई बोनस बारी नहीं।</translation>
    </message>
    <message>
        <source>Oware</source>
        <translation>ओवारे</translation>
    </message>
    <message>
        <source>Ghana</source>
        <translation>घाना</translation>
    </message>
    <message>
        <source>Capture twos and threes, and never starve your opponent.</source>
        <translation>दो और तीन पर कब्ज़ा करें, पर विरोधी को भूखा न रखें।</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>एवलांच</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>आधुनिक</translation>
    </message>
    <message>
        <source>Long relays and extra turns, with no captures at all.</source>
        <translation>लंबी लड़ियाँ और बोनस बारियाँ, कब्ज़ा बिल्कुल नहीं।</translation>
    </message>
    <message>
        <source>Congkak</source>
        <translation>चोंगकाक</translation>
    </message>
    <message>
        <source>Southeast Asia</source>
        <translation>दक्षिण-पूर्व एशिया</translation>
    </message>
    <message>
        <source>Mangala</source>
        <translation>मंगाला</translation>
    </message>
    <message>
        <source>Türkiye</source>
        <translation>तुर्किये</translation>
    </message>
    <message>
        <source>Capture even pits, and empty your row first to take the rest.</source>
        <translation>सम गड्ढों पर कब्ज़ा करें, और पहले अपनी कतार खाली करके बाकी ले लें।</translation>
    </message>
    <message>
        <source>Toguz Kumalak</source>
        <translation>तोगुज़ कुमालाक</translation>
    </message>
    <message>
        <source>Central Asia</source>
        <translation>मध्य एशिया</translation>
    </message>
    <message>
        <source>Nine pits. Capture even pits and claim one for good.</source>
        <translation>नौ गड्ढे। सम गड्ढों पर कब्ज़ा करें और एक को सदा के लिए अपना बनाएँ।</translation>
    </message>
    <message>
        <source>Kalah, empty capture</source>
        <translation>कालाह, खाली कब्ज़ा</translation>
    </message>
    <message>
        <source>Your last stone is captured even with nothing opposite.</source>
        <translation>सामने कुछ न हो, तब भी आखिरी गोटी आपको मिलती है।</translation>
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
        <translation>बाओ</translation>
    </message>
    <message>
        <source>East Africa</source>
        <translation>पूर्वी अफ़्रीका</translation>
    </message>
    <message>
        <source>The masters&apos; game: four rows, a house, and captures that are sown again.</source>
        <translation>उस्तादों का खेल: चार कतारें, एक घर, और कब्ज़े की गोटियाँ फिर बोई जाती हैं।</translation>
    </message>
    <message>
        <source>Bao for beginners</source>
        <translation>आसान बाओ</translation>
    </message>
    <message>
        <source>Bao with two stones in every pit, and no house or stones in hand.</source>
        <translation>हर गड्ढे में दो गोटियों वाला बाओ; न घर, न हाथ में गोटियाँ।</translation>
    </message>
    <message>
        <source>Omweso</source>
        <translation>ओमवेसो</translation>
    </message>
    <message>
        <source>Uganda</source>
        <translation>युगांडा</translation>
    </message>
    <message>
        <source>Four rows. Capture whole columns, and turn back to strike.</source>
        <translation>चार कतारें। पूरे कॉलम पर कब्ज़ा करें, और पलटकर वार करें।</translation>
    </message>
    <message>
        <source>Ayoayo</source>
        <translation>आयोआयो</translation>
    </message>
    <message>
        <source>Relays that capture from an empty pit. The stores are never sown.</source>
        <translation>खाली गड्ढे से कब्ज़ा करती लड़ियाँ। भंडार में कभी नहीं बोते।</translation>
    </message>
    <message>
        <source>Nam-nam</source>
        <translation>नाम-नाम</translation>
    </message>
    <message>
        <source>Make fours, and win your opponent&apos;s pits for the next round.</source>
        <translation>चौके बनाएँ, और अगले दौर के लिए विरोधी के गड्ढे जीतें।</translation>
    </message>
    <message>
        <source>Ouril</source>
        <translation>ओउरिल</translation>
    </message>
    <message>
        <source>Cape Verde</source>
        <translation>केप वर्डे</translation>
    </message>
    <message>
        <source>Oware where single stones wait, and a grand slam does capture.</source>
        <translation>ऐसा ओवारे जिसमें अकेली गोटी रुकती है, और सफ़ाए से कब्ज़ा होता है।</translation>
    </message>
    <message>
        <source>Songo</source>
        <translation>सोंगो</translation>
    </message>
    <message>
        <source>Cameroon</source>
        <translation>कैमरून</translation>
    </message>
    <message>
        <source>Capture twos, threes and fours. It takes 40 stones to win.</source>
        <translation>दो, तीन और चार पर कब्ज़ा करें। जीत के लिए 40 गोटियाँ चाहिए।</translation>
    </message>
    <message>
        <source>Ô ăn quan</source>
        <translation>ओ आन क्वान</translation>
    </message>
    <message>
        <source>Vietnam</source>
        <translation>वियतनाम</translation>
    </message>
    <message>
        <source>Sow either way, and jump a gap to capture the mandarins.</source>
        <translation>किसी भी तरफ़ बोएँ, और खाली खाना लाँघकर मंत्रियों को पकड़ें।</translation>
    </message>
    <message>
        <source>Pallanguzhi</source>
        <translation>पल्लांगुझी</translation>
    </message>
    <message>
        <source>South India</source>
        <translation>दक्षिण भारत</translation>
    </message>
    <message>
        <source>Sow on from the next pit, and capture beyond an empty one.</source>
        <translation>अगले गड्ढे से बोते जाएँ, और खाली गड्ढे के पार कब्ज़ा करें।</translation>
    </message>
    <message>
        <source>Bestemshe</source>
        <translation>बेस्तेमशे</translation>
    </message>
    <message>
        <source>Kazakhstan</source>
        <translation>कज़ाकिस्तान</translation>
    </message>
    <message>
        <source>Toguz Kumalak on five pits, with no tuzdyk.</source>
        <translation>पाँच गड्ढों का तोगुज़ कुमालाक, बिना तुज़्दिक के।</translation>
    </message>
    <message>
        <source>Congkak in rounds</source>
        <translation>कई दौर का चोंगकाक</translation>
    </message>
    <message>
        <source>Pits that you cannot refill are burnt for the next round.</source>
        <translation>जो गड्ढे फिर न भर पाएँ, वे अगले दौर के लिए जल जाते हैं।</translation>
    </message>
    <message>
        <source>Mangala match</source>
        <translation>मंगाला मैच</translation>
    </message>
    <message>
        <source>Five sets, as in tournaments.</source>
        <translation>पाँच सेट, जैसे टूर्नामेंट में।</translation>
    </message>
    <message>
        <source>Kalah, pie rule</source>
        <translation>कालाह, पाई नियम</translation>
    </message>
    <message>
        <source>The second player may take over the first one&apos;s opening.</source>
        <translation>दूसरा खिलाड़ी पहले की शुरुआत अपने लिए ले सकता है।</translation>
    </message>
    <message>
        <source>Set %1 of %2 (%3 – %4)</source>
        <extracomment>%3 and %4 are the sets that South and North have won</extracomment>
        <translation>सेट %1/%2 (%3 – %4)</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>दौर %1/%2</translation>
    </message>
    <message>
        <source>Easy to learn</source>
        <translation>सीखने में आसान</translation>
    </message>
    <message>
        <source>Takes a game or two to learn</source>
        <translation>एक-दो बाज़ियों में आ जाता है</translation>
    </message>
    <message>
        <source>Takes time to learn</source>
        <translation>सीखने में समय लगता है</translation>
    </message>
    <message>
        <source>Your own game</source>
        <translation>आपका बनाया खेल</translation>
    </message>
    <message>
        <source>Malaysian Congkak</source>
        <translation>मलेशियाई चोंगकाक</translation>
    </message>
    <message>
        <source>Malaysia</source>
        <translation>मलेशिया</translation>
    </message>
    <message>
        <source>Both begin at the same time. Capture only after a lap.</source>
        <translation>दोनों एक साथ शुरू करते हैं। कब्ज़ा एक चक्कर के बाद ही।</translation>
    </message>
    <message>
        <source>Malaysian Congkak in rounds</source>
        <translation>कई दौर का मलेशियाई चोंगकाक</translation>
    </message>
    <message>
        <source>Pits are burnt between rounds, and the winner opens the next.</source>
        <translation>दौरों के बीच गड्ढे जलते हैं, और अगला दौर विजेता शुरू करता है।</translation>
    </message>
    <message>
        <source>Sungka</source>
        <translation>सुंगका</translation>
    </message>
    <message>
        <source>Philippines</source>
        <translation>फ़िलिपींस</translation>
    </message>
    <message>
        <source>Both begin at the same time, and any move can capture.</source>
        <translation>दोनों एक साथ शुरू करते हैं, और किसी भी चाल से कब्ज़ा हो सकता है।</translation>
    </message>
    <message>
        <source>Songo, illustrated rules</source>
        <translation>सोंगो, सचित्र नियम</translation>
    </message>
    <message>
        <source>Feed from your fullest pit. Two stones in your last pit may capture.</source>
        <translation>सबसे भरे गड्ढे से गोटी दें। आपके आखिरी गड्ढे की दो गोटियाँ कब्ज़ा कर सकती हैं।</translation>
    </message>
    <message>
        <source>Songo of Gabon</source>
        <translation>गैबॉन का सोंगो</translation>
    </message>
    <message>
        <source>Gabon</source>
        <translation>गैबॉन</translation>
    </message>
    <message>
        <source>36 stones win, and a lone stone in your last pit is yours.</source>
        <translation>36 गोटियों से जीत, और आपके आखिरी गड्ढे की अकेली गोटी आपकी।</translation>
    </message>
    <message>
        <source>Pallanguzhi with five stones</source>
        <translation>पाँच गोटियों की पल्लांगुझी</translation>
    </message>
    <message>
        <source>Five stones to a pit, in place of six.</source>
        <translation>हर गड्ढे में छह की जगह पाँच गोटियाँ।</translation>
    </message>
    <message>
        <source>Pallanguzhi, sowing on</source>
        <translation>पल्लांगुझी, बोते रहना</translation>
    </message>
    <message>
        <source>A capture does not end your move.</source>
        <translation>कब्ज़े से आपकी चाल खत्म नहीं होती।</translation>
    </message>
    <message>
        <source>Ô ăn quan, stopping at squares</source>
        <translation>ओ आन क्वान, खानों पर रुकना</translation>
    </message>
    <message>
        <source>No capture across an empty mandarin square.</source>
        <translation>मंत्री के खाली खाने के पार कब्ज़ा नहीं।</translation>
    </message>
    <message>
        <source>Clockwise on seven pits, with relays, captures and extra turns.</source>
        <translation>सात गड्ढों पर घड़ी की दिशा में: लड़ी, कब्ज़ा और बोनस बारी।</translation>
    </message>
    <message>
        <source>Set %1 of %2</source>
        <translation>%2 में से सेट %1</translation>
    </message>
</context>
<context>
    <name>GamesView</name>
    <message>
        <source>Which games</source>
        <translation>कौन-सी बाज़ियाँ</translation>
    </message>
    <message>
        <source>All</source>
        <translation>सभी</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>अधूरी</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>फ़ाइल खोलें…</translation>
    </message>
    <message>
        <source>Nothing left unfinished</source>
        <translation>कोई बाज़ी अधूरी नहीं</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>अभी कोई बाज़ी नहीं</translation>
    </message>
    <message>
        <source>Every move is saved as you play, so you can leave a game and come back to it, or replay it later.</source>
        <translation>खेलते समय हर चाल सेव होती है, इसलिए आप बाज़ी छोड़कर फिर लौट सकते हैं, या बाद में उसे दोबारा देख सकते हैं।</translation>
    </message>
    <message>
        <source>Give this game up?</source>
        <translation>इस बाज़ी में हार मानें?</translation>
    </message>
    <message>
        <source>This rated game is under way, so it cannot be deleted. Giving it up counts as a loss for %1.</source>
        <translation>यह रेटेड बाज़ी अभी चल रही है, इसलिए मिटाई नहीं जा सकती। इसे छोड़ना %1 की हार गिना जाएगा।</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>मिटाएँ</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>हार मानें</translation>
    </message>
    <message>
        <source>Explorer</source>
        <extracomment>The opening explorer: which moves the library&apos;s games made in a position</extracomment>
        <translation>अन्वेषक</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>खोजें</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>फ़िल्टर</translation>
    </message>
    <message>
        <source>Select</source>
        <extracomment>Lets games of a list be ticked</extracomment>
        <translation>चुनें</translation>
    </message>
    <message>
        <source>Games deleted: %L1</source>
        <translation>हटाई गई बाज़ियाँ: %L1</translation>
    </message>
    <message>
        <source>Games found: %L1</source>
        <translation>मिली बाज़ियाँ: %L1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>वापस लें</translation>
    </message>
    <message>
        <source>Delete this game</source>
        <translation>यह बाज़ी मिटाएँ</translation>
    </message>
    <message>
        <source>No game fits. Try fewer words, or fewer filters.</source>
        <translation>कोई खेल नहीं मिला। कम शब्द या कम फ़िल्टर आज़माएँ।</translation>
    </message>
</context>
<context>
    <name>GuessingView</name>
    <message>
        <source>Guess the moves</source>
        <translation>चालें बूझें</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>फिर शुरू करें</translation>
    </message>
</context>
<context>
    <name>HandPairingDialog</name>
    <message>
        <source>Change the pairing</source>
        <translation>जोड़ी बदलें</translation>
    </message>
    <message>
        <source>South starts</source>
        <translation>दक्षिण पहले</translation>
    </message>
    <message>
        <source>North</source>
        <translation>उत्तर</translation>
    </message>
    <message>
        <source>Bye</source>
        <translation>बाई</translation>
    </message>
    <message>
        <source>Give a bye instead</source>
        <translation>इसके बजाय बाई दें</translation>
    </message>
</context>
<context>
    <name>HelpGate</name>
    <message>
        <source>Keep playing</source>
        <translation>खेलते रहें</translation>
    </message>
    <message>
        <source>That&apos;s fine! This game just won&apos;t count on the leaderboard.</source>
        <translation>कोई बात नहीं! बस यह बाज़ी लीडरबोर्ड में नहीं गिनी जाएगी।</translation>
    </message>
    <message>
        <source>A win with help earns one star.</source>
        <translation>मदद लेकर जीतने पर एक सितारा मिलता है।</translation>
    </message>
</context>
<context>
    <name>HomeView</name>
    <message>
        <source>Continue</source>
        <translation>जारी रखें</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>कंप्यूटर से खेलें</translation>
    </message>
    <message>
        <source>Play a friend</source>
        <translation>दोस्त से खेलें</translation>
    </message>
    <message>
        <source>New to mancala?</source>
        <translation>मंकाला पहली बार?</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>सीखें</translation>
    </message>
    <message>
        <source>Learn in a few moves.</source>
        <translation>कुछ ही चालों में सीखें।</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>आज की पहेली</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>लगातार %n दिन</numerusform>
            <numerusform>लगातार %n दिन</numerusform>
        </translation>
    </message>
    <message>
        <source>A new one every day.</source>
        <translation>हर दिन एक नई।</translation>
    </message>
    <message>
        <source>Set up a game</source>
        <translation>बाज़ी तैयार करें</translation>
    </message>
    <message>
        <source>Opponent, house rules and clock</source>
        <translation>विरोधी, अपने नियम और घड़ी</translation>
    </message>
    <message>
        <source>At this screen, or on two machines.</source>
        <translation>इसी स्क्रीन पर, या दो कंप्यूटरों पर।</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>कौन खेल रहा है</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>खेल चुनें</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>कैसे खेलें</translation>
    </message>
    <message>
        <source>You have solved one today.</source>
        <translation>आज आप एक हल कर चुके हैं।</translation>
    </message>
    <message>
        <source>Lessons, puzzles and training.</source>
        <translation>पाठ, पहेलियाँ और अभ्यास।</translation>
    </message>
</context>
<context>
    <name>IndexProgress</name>
    <message>
        <source>%1% of your games are indexed. Words and positions are found only in those.</source>
        <translation>आपकी %1% बाज़ियाँ अनुक्रमित हैं। शब्द और स्थितियाँ केवल उन्हीं में मिलेंगी।</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>जारी रखें</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>रोकें</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>That is not an invitation. One looks like %1.</source>
        <translation>यह निमंत्रण नहीं है। निमंत्रण ऐसा होता है: %1।</translation>
    </message>
    <message>
        <source>The invitation needs its code of eight letters and digits, as in %1.</source>
        <translation>निमंत्रण में आठ अक्षरों और अंकों का कोड होना चाहिए, जैसे %1।</translation>
    </message>
    <message>
        <source>Put an IPv6 address in square brackets, as in %1.</source>
        <translation>IPv6 पते को बड़े कोष्ठकों में लिखें, जैसे %1।</translation>
    </message>
</context>
<context>
    <name>InvitationStrip</name>
    <message>
        <source>Copy the invitation</source>
        <translation>निमंत्रण कॉपी करें</translation>
    </message>
    <message>
        <source>The invitation has been copied.</source>
        <translation>निमंत्रण कॉपी हो गया।</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>कॉपी करें</translation>
    </message>
    <message>
        <source>Invite over the internet</source>
        <translation>इंटरनेट से बुलाएँ</translation>
    </message>
</context>
<context>
    <name>JoinView</name>
    <message>
        <source>Join a game</source>
        <translation>बाज़ी में शामिल हों</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>निमंत्रण</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>रद्द करें</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>शामिल हों</translation>
    </message>
    <message>
        <source>Waiting for the host…</source>
        <translation>मेज़बान की प्रतीक्षा…</translation>
    </message>
    <message>
        <source>Games on this network</source>
        <translation>इस नेटवर्क की बाज़ियाँ</translation>
    </message>
    <message>
        <source>None found yet. One appears here when someone nearby hosts it.</source>
        <translation>अभी कोई नहीं मिली। पास में कोई मेज़बानी करेगा तो यहाँ दिखेगी।</translation>
    </message>
    <message>
        <source>Now type the code that the host sees after the slash, and choose Join.</source>
        <translation>अब वह कोड लिखें जो मेज़बान को स्लैश के बाद दिखता है, और “शामिल हों” चुनें।</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>कौन खेल रहा है</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <extracomment>%1 is an invitation</extracomment>
        <translation>जैसे: %1</translation>
    </message>
</context>
<context>
    <name>KeysView</name>
    <message>
        <source>Keys</source>
        <translation>कुंजियाँ</translation>
    </message>
    <message>
        <source>On the board</source>
        <extracomment>Where these keys work. Home is the first view</extracomment>
        <translation>बोर्ड पर</translation>
    </message>
    <message>
        <source>Games and positions</source>
        <translation>बाज़ियाँ और स्थितियाँ</translation>
    </message>
    <message>
        <source>Position editor</source>
        <translation>स्थिति एडिटर</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>हर जगह</translation>
    </message>
    <message>
        <source>Studying games</source>
        <translation>बाज़ियों का अध्ययन</translation>
    </message>
    <message>
        <source>On Home and at a board</source>
        <translation>होम पर और बोर्ड पर</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>टूर्नामेंट</translation>
    </message>
</context>
<context>
    <name>LanguageRow</name>
    <message>
        <source>Language</source>
        <translation>भाषा</translation>
    </message>
</context>
<context>
    <name>LeaderboardView</name>
    <message>
        <source>The leaderboard has been exported.</source>
        <translation>लीडरबोर्ड एक्सपोर्ट हो गया।</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>लीडरबोर्ड</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>नियम: %1</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>खिलाड़ी</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>एक्सपोर्ट</translation>
    </message>
    <message>
        <source>For a spreadsheet (CSV)…</source>
        <translation>स्प्रेडशीट के लिए (CSV)…</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>स्प्रेडशीट (*.csv)</translation>
    </message>
    <message>
        <source>As plain text…</source>
        <translation>सादे टेक्स्ट में…</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>टेक्स्ट फ़ाइलें (*.txt)</translation>
    </message>
    <message>
        <source>Export the leaderboard</source>
        <translation>लीडरबोर्ड एक्सपोर्ट करें</translation>
    </message>
    <message>
        <source>First place is open</source>
        <translation>पहला स्थान खाली है</translation>
    </message>
    <message>
        <source>Finish a game of %1 under your name, without an undo or a hint, and it is yours.</source>
        <translation>अपने नाम से %1 की एक बाज़ी पूरी करें, बिना चाल वापस लिए और बिना संकेत के, और यह स्थान आपका।</translation>
    </message>
    <message>
        <source>Family games, and games with help</source>
        <translation>पारिवारिक और मदद वाली बाज़ियाँ</translation>
    </message>
    <message>
        <source>Head to head, in all games</source>
        <translation>आमने-सामने, सभी खेलों में</translation>
    </message>
    <message>
        <source>A rating with “≈” is still settling. Games with an undo or a hint do not count.</source>
        <translation>“≈” वाली रेटिंग अभी स्थिर हो रही है। चाल वापस लेने या संकेत वाली बाज़ियाँ नहीं गिनी जातीं।</translation>
    </message>
</context>
<context>
    <name>LearningProgress</name>
    <message>
        <source>Stop learning</source>
        <translation>सीखना रोकें</translation>
    </message>
    <message>
        <source>The computer is practising this game: %1%</source>
        <translation>कंप्यूटर इस खेल का अभ्यास कर रहा है: %1%</translation>
    </message>
</context>
<context>
    <name>LeaveGate</name>
    <message>
        <source>Leave this game?</source>
        <translation>यह बाज़ी छोड़ें?</translation>
    </message>
    <message>
        <source>Continue brings you back to it. %1 can claim it if you stay away for a minute.</source>
        <translation>“जारी रखें” से आप इसमें लौट सकते हैं। आप एक मिनट दूर रहे तो %1 को जीत का दावा करने का हक़ होगा।</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>खेलते रहें</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>Goes away from a game with another machine</extracomment>
        <translation>छोड़ें</translation>
    </message>
    <message>
        <source>Your game is saved. You can continue it from Home.</source>
        <translation>आपकी बाज़ी सहेज ली गई है। आप इसे “होम” से जारी रख सकते हैं।</translation>
    </message>
</context>
<context>
    <name>LessonFinale</name>
    <message>
        <source>You can play %1!</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>अब आपको %1 खेलना आता है!</translation>
    </message>
    <message>
        <source>Every step is done, and you are ready for a real game.</source>
        <translation>सारे चरण पूरे हुए। अब आप असली बाज़ी के लिए तैयार हैं।</translation>
    </message>
</context>
<context>
    <name>LessonView</name>
    <message>
        <source>Step %1</source>
        <translation>चरण %1</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>फिर कोशिश करें</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Goes on without doing a step of a lesson</extracomment>
        <translation>आगे</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>पहेलियाँ</translation>
    </message>
    <message>
        <source>Play with the coach</source>
        <translation>कोच के साथ खेलें</translation>
    </message>
    <message>
        <source>The step before</source>
        <translation>पिछला चरण</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 में से %1</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>दिखाएँ</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>छोड़ें</translation>
    </message>
    <message>
        <source>Back to step %1</source>
        <extracomment>A step of a lesson that was skipped</extracomment>
        <translation>चरण %1 पर लौटें</translation>
    </message>
</context>
<context>
    <name>LessonWords</name>
    <message>
        <source>Point at each of your pits, and watch where the move would end.</source>
        <translation>अपने हर गड्ढे पर पॉइंटर रखकर देखें कि चाल कहाँ खत्म होगी।</translation>
    </message>
    <message>
        <source>Look for an occupied front pit of yours that faces stones.</source>
        <translation>अपना आगे का ऐसा भरा गड्ढा ढूँढें जिसके सामने गोटियाँ हों।</translation>
    </message>
    <message>
        <source>Start a relay.</source>
        <translation>लड़ी शुरू करें।</translation>
    </message>
    <message>
        <source>Capture some stones.</source>
        <translation>कुछ गोटियों पर कब्ज़ा करें।</translation>
    </message>
    <message>
        <source>Capture several pits with one move.</source>
        <translation>एक चाल में कई गड्ढों पर कब्ज़ा करें।</translation>
    </message>
    <message>
        <source>Capture twice in one move.</source>
        <translation>एक चाल में दो बार कब्ज़ा करें।</translation>
    </message>
    <message>
        <source>Make a four in a pit of your own.</source>
        <translation>अपने किसी गड्ढे में चौका बनाएँ।</translation>
    </message>
    <message>
        <source>Sow past a pit of yours that holds three.</source>
        <translation>अपने तीन गोटियों वाले गड्ढे से होकर आगे तक बोएँ।</translation>
    </message>
    <message>
        <source>Capture a mandarin.</source>
        <translation>एक मंत्री पर कब्ज़ा करें।</translation>
    </message>
    <message>
        <source>Make a long sowing.</source>
        <translation>लंबी बुआई करें।</translation>
    </message>
    <message>
        <source>Choose the pit with the most stones.</source>
        <translation>सबसे ज़्यादा गोटियों वाला गड्ढा चुनें।</translation>
    </message>
    <message>
        <source>Capture all your opponent&apos;s stones.</source>
        <translation>विरोधी की सारी गोटियों पर कब्ज़ा करें।</translation>
    </message>
    <message>
        <source>Bring in a stone, and sow it either way.</source>
        <translation>एक गोटी उतारें, और किसी भी तरफ़ बोएँ।</translation>
    </message>
    <message>
        <source>Capture, reach your house, and go on safari.</source>
        <translation>कब्ज़ा करें, अपने घर पहुँचें, और सफ़ारी पर निकलें।</translation>
    </message>
    <message>
        <source>Send the captured stones in from the side that ends in your house.</source>
        <translation>कब्ज़े की गोटियाँ उस तरफ़ से लाएँ जिससे चाल आपके घर में खत्म हो।</translation>
    </message>
    <message>
        <source>Capture by reversing.</source>
        <translation>पलटकर कब्ज़ा करें।</translation>
    </message>
    <message>
        <source>Try one of your four leftmost pits.</source>
        <translation>अपने सबसे बाएँ चार गड्ढों में से कोई आज़माएँ।</translation>
    </message>
    <message>
        <source>Win the game with this move.</source>
        <translation>इस चाल से बाज़ी जीतें।</translation>
    </message>
    <message>
        <source>Try a pit with more stones, or one further along the row.</source>
        <translation>ज़्यादा गोटियों वाला, या कतार में और आगे का गड्ढा आज़माएँ।</translation>
    </message>
    <message>
        <source>Look for a move that leaves a row empty.</source>
        <translation>ऐसी चाल ढूँढें जिससे एक कतार खाली हो जाए।</translation>
    </message>
    <message>
        <source>Sow a stone into your store.</source>
        <translation>अपने भंडार में एक गोटी बोएँ।</translation>
    </message>
    <message>
        <source>Sow into your opponent&apos;s row.</source>
        <translation>विरोधी की कतार में बोएँ।</translation>
    </message>
    <message>
        <source>Earn an extra turn.</source>
        <translation>बोनस बारी पाएँ।</translation>
    </message>
    <message>
        <source>Find the pit whose stones reach exactly to your store.</source>
        <translation>वह गड्ढा ढूँढें जिसकी गोटियाँ ठीक आपके भंडार तक पहुँचें।</translation>
    </message>
    <message>
        <source>Aim for a pit that already holds stones.</source>
        <translation>ऐसे गड्ढे को निशाना बनाएँ जिसमें पहले से गोटियाँ हों।</translation>
    </message>
    <message>
        <source>Relaying home</source>
        <translation>लड़ी से भंडार तक</translation>
    </message>
    <message>
        <source>A relay that ends in your store earns an extra turn too.</source>
        <translation>आपके भंडार में खत्म होने वाली लड़ी से भी बोनस बारी मिलती है।</translation>
    </message>
    <message>
        <source>End a relay in your store.</source>
        <translation>लड़ी अपने भंडार में खत्म करें।</translation>
    </message>
    <message>
        <source>Aim for a pit that is one stone short of your store.</source>
        <translation>ऐसे गड्ढे को निशाना बनाएँ जिसमें आपके भंडार तक पहुँचने के लिए एक गोटी कम हो।</translation>
    </message>
    <message>
        <source>Aim for an empty pit of yours that faces stones.</source>
        <translation>अपने ऐसे खाली गड्ढे को निशाना बनाएँ जिसके सामने गोटियाँ हों।</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with one or two stones.</source>
        <translation>विरोधी के एक या दो गोटियों वाले गड्ढे को निशाना बनाएँ।</translation>
    </message>
    <message>
        <source>Capturing a run</source>
        <translation>लगातार गड्ढों पर कब्ज़ा</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with an odd number of stones.</source>
        <translation>विरोधी के ऐसे गड्ढे को निशाना बनाएँ जिसमें गोटियों की संख्या विषम हो।</translation>
    </message>
    <message>
        <source>Take one pit and leave the other.</source>
        <translation>एक गड्ढा लें और दूसरा छोड़ दें।</translation>
    </message>
    <message>
        <source>Claim a tuzdyk.</source>
        <translation>तुज़्दिक बनाएँ।</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with two stones.</source>
        <translation>विरोधी के दो गोटियों वाले गड्ढे को निशाना बनाएँ।</translation>
    </message>
    <message>
        <source>Using your tuzdyk</source>
        <translation>अपने तुज़्दिक का इस्तेमाल</translation>
    </message>
    <message>
        <source>The flag marks your tuzdyk. Whoever sows a stone there, it goes to your store.</source>
        <translation>झंडा आपके तुज़्दिक की निशानी है। वहाँ गोटी कोई भी बोए, वह आपके भंडार में जाती है।</translation>
    </message>
    <message>
        <source>Sow a stone into your tuzdyk.</source>
        <translation>अपने तुज़्दिक में एक गोटी बोएँ।</translation>
    </message>
    <message>
        <source>Defending</source>
        <translation>बचाव</translation>
    </message>
    <message>
        <source>Your opponent captures in the same way. Watch for a full pit of yours that faces an empty one.</source>
        <translation>विरोधी भी इसी तरह कब्ज़ा करता है। अपने उस भरे गड्ढे पर नज़र रखें जिसके सामने खाली गड्ढा हो।</translation>
    </message>
    <message>
        <source>End your turn so that nothing can be captured.</source>
        <translation>अपनी बारी ऐसे खत्म करें कि किसी गोटी पर कब्ज़ा न हो सके।</translation>
    </message>
    <message>
        <source>Move the stones that are in danger.</source>
        <translation>जो गोटियाँ खतरे में हैं, उन्हें चलें।</translation>
    </message>
    <message>
        <source>Make your opponent pass.</source>
        <translation>विरोधी को बारी छोड़ने पर मजबूर करें।</translation>
    </message>
    <message>
        <source>Look for a capture that takes your store past half of the stones.</source>
        <translation>ऐसा कब्ज़ा ढूँढें जिससे आपके भंडार में आधी से ज़्यादा गोटियाँ हो जाएँ।</translation>
    </message>
    <message>
        <source>Choose a pit on your side. Its stones are dropped one by one, the way the arrows point.</source>
        <translation>अपनी तरफ़ का कोई गड्ढा चुनें। उसकी गोटियाँ तीरों की दिशा में एक-एक करके डाली जाती हैं।</translation>
    </message>
    <message>
        <source>Your opponent now has nothing to capture.</source>
        <translation>अब विरोधी के पास कब्ज़ा करने को कुछ नहीं है।</translation>
    </message>
    <message>
        <source>That pit is yours for the rest of the game.</source>
        <translation>अब बाकी बाज़ी के लिए वह गड्ढा आपका है।</translation>
    </message>
    <message numerus="yes">
        <source>Your move ended in just the right pit, and you captured %n stone(s).</source>
        <translation>
            <numerusform>आपकी चाल बिल्कुल सही गड्ढे में रुकी, और आपने %n गोटी पर कब्ज़ा किया।</numerusform>
            <numerusform>आपकी चाल बिल्कुल सही गड्ढे में रुकी, और आपने %n गोटियों पर कब्ज़ा किया।</numerusform>
        </translation>
    </message>
    <message>
        <source>Your last stone landed in your store, so you move again.</source>
        <translation>आखिरी गोटी आपके भंडार में गिरी, इसलिए फिर आपकी चाल है।</translation>
    </message>
    <message numerus="yes">
        <source>The sowing met more stones, and went on with them %n time(s).</source>
        <translation>
            <numerusform>बुआई में और गोटियाँ मिलीं, और उन्हें लेकर वह %n बार आगे बढ़ी।</numerusform>
            <numerusform>बुआई में और गोटियाँ मिलीं, और उन्हें लेकर वह %n बार आगे बढ़ी।</numerusform>
        </translation>
    </message>
    <message>
        <source>Your opponent has no stones to sow, so you move again.</source>
        <translation>विरोधी के पास बोने को गोटियाँ नहीं हैं, इसलिए फिर आपकी चाल है।</translation>
    </message>
    <message>
        <source>A stone in your store is yours for good.</source>
        <translation>आपके भंडार में आई गोटी हमेशा के लिए आपकी है।</translation>
    </message>
    <message>
        <source>One stone fell into each pit along the way.</source>
        <translation>रास्ते के हर गड्ढे में एक गोटी गिरी।</translation>
    </message>
    <message>
        <source>After a capture, look at the pit before it. If that can be captured too, you take it, and so on back along your opponent&apos;s row.</source>
        <translation>कब्ज़े के बाद उससे पिछला गड्ढा देखें। उस पर भी कब्ज़ा हो सके, तो वह भी आपका, और इसी तरह विरोधी की कतार में पीछे बढ़ते जाएँ।</translation>
    </message>
    <message numerus="yes">
        <source>You won %n stone(s) on the way.</source>
        <translation>
            <numerusform>आपने रास्ते में %n गोटी जीती।</numerusform>
            <numerusform>आपने रास्ते में %n गोटियाँ जीतीं।</numerusform>
        </translation>
    </message>
    <message>
        <source>Claim a pit.</source>
        <translation>एक गड्ढा अपनाएँ।</translation>
    </message>
    <message>
        <source>Raid your opponent&apos;s claimed pit.</source>
        <translation>विरोधी के अपनाए गड्ढे पर छापा मारें।</translation>
    </message>
    <message>
        <source>Try to capture all your opponent&apos;s stones.</source>
        <translation>विरोधी की सारी गोटियों पर कब्ज़े की कोशिश करें।</translation>
    </message>
    <message>
        <source>End in an empty pit that faces no stones.</source>
        <translation>ऐसे खाली गड्ढे में खत्म करें जिसके सामने गोटियाँ न हों।</translation>
    </message>
    <message>
        <source>Put a pit under takasia.</source>
        <translation>एक गड्ढे को तकासिया में लाएँ।</translation>
    </message>
    <message>
        <source>Win stones on the way.</source>
        <translation>रास्ते में गोटियाँ जीतें।</translation>
    </message>
    <message>
        <source>Both of you sowed at the same time.</source>
        <translation>आप दोनों ने एक साथ बोया।</translation>
    </message>
    <message>
        <source>Your opponent has chosen. Now choose any pit of yours.</source>
        <translation>विरोधी ने चुन लिया है। अब अपना कोई भी गड्ढा चुनें।</translation>
    </message>
    <message>
        <source>Leave all your opponent&apos;s pits empty.</source>
        <translation>विरोधी के सारे गड्ढे खाली कर दें।</translation>
    </message>
    <message>
        <source>End your sowing so that one empty pit lies before the square.</source>
        <translation>बोना ऐसे खत्म करें कि मंत्री के खाने से पहले एक खाली गड्ढा रहे।</translation>
    </message>
    <message>
        <source>Get more than half of all the stones into your store, and you win.</source>
        <translation>कुल गोटियों में से आधी से ज़्यादा अपने भंडार में जमा कर लें, तो जीत आपकी।</translation>
    </message>
    <message>
        <source>Look for small pits side by side, and end in the last of them.</source>
        <translation>कम गोटियों वाले अगल-बगल के गड्ढे ढूँढें और उनमें से आखिरी में चाल खत्म करें।</translation>
    </message>
</context>
<context>
    <name>ListColumns</name>
    <message>
        <source>Columns of the list</source>
        <translation>सूची के कॉलम</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>नाम</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>रेटिंग</translation>
    </message>
    <message>
        <source>School or team</source>
        <translation>विद्यालय या टीम</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>छोड़ दें</translation>
    </message>
</context>
<context>
    <name>Loading</name>
    <message>
        <source>Reading your games…</source>
        <translation>आपकी बाज़ियाँ पढ़ी जा रही हैं…</translation>
    </message>
</context>
<context>
    <name>MoveChip</name>
    <message>
        <source>Move %1: %2</source>
        <translation>चाल %1: %2</translation>
    </message>
</context>
<context>
    <name>MoveDiagram</name>
    <message>
        <source>Yours</source>
        <extracomment>Marks the pit that the player has claimed as a tuzdyk</extracomment>
        <translation>आपका</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>Start of the game</source>
        <translation>बाज़ी की शुरुआत</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>पिछली चाल</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>अगली चाल</translation>
    </message>
    <message>
        <source>Latest move</source>
        <translation>सबसे नई चाल</translation>
    </message>
    <message>
        <source>Replay this move</source>
        <translation>यह चाल फिर दिखाएँ</translation>
    </message>
</context>
<context>
    <name>MoveQuestion</name>
    <message>
        <source>Hint</source>
        <translation>संकेत</translation>
    </message>
</context>
<context>
    <name>MoveStrip</name>
    <message>
        <source>No moves yet.</source>
        <translation>अभी कोई चाल नहीं।</translation>
    </message>
</context>
<context>
    <name>MoveTree</name>
    <message>
        <source>Move tree</source>
        <translation>चालों की शाखाएँ</translation>
    </message>
</context>
<context>
    <name>MoveWords</name>
    <message numerus="yes">
        <source>%1: %n stone(s).</source>
        <translation>
            <numerusform>%1: %n गोटी।</numerusform>
            <numerusform>%1: %n गोटियाँ।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ends in the store after %n relay(s).</source>
        <translation>
            <numerusform>%n लड़ी के बाद भंडार में खत्म।</numerusform>
            <numerusform>%n लड़ियों के बाद भंडार में खत्म।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ends in %1 after %n relay(s).</source>
        <translation>
            <numerusform>%n लड़ी के बाद %1 में खत्म।</numerusform>
            <numerusform>%n लड़ियों के बाद %1 में खत्म।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n stone(s), the last lands in the store.</source>
        <translation>
            <numerusform>%1: %n गोटी, जो भंडार में गिरेगी।</numerusform>
            <numerusform>%1: %n गोटियाँ, आखिरी भंडार में गिरेगी।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n stone(s), the last lands in %2.</source>
        <translation>
            <numerusform>%1: %n गोटी, जो %2 में गिरेगी।</numerusform>
            <numerusform>%1: %n गोटियाँ, आखिरी %2 में गिरेगी।</numerusform>
        </translation>
    </message>
    <message>
        <source>A grand slam, so it captures nothing.</source>
        <translation>यह सफ़ाया है, इसलिए कोई कब्ज़ा नहीं।</translation>
    </message>
    <message>
        <source>Ends the game.</source>
        <translation>इससे बाज़ी खत्म।</translation>
    </message>
    <message>
        <source>%1 played %2.</source>
        <translation>%1 ने %2 चला।</translation>
    </message>
    <message numerus="yes">
        <source>Relays %n time(s).</source>
        <translation>
            <numerusform>%n लड़ी।</numerusform>
            <numerusform>%n लड़ियाँ।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Captures %n stone(s).</source>
        <translation>
            <numerusform>%n गोटी पर कब्ज़ा।</numerusform>
            <numerusform>%n गोटियों पर कब्ज़ा।</numerusform>
        </translation>
    </message>
    <message>
        <source>Claims %1 as a tuzdyk.</source>
        <translation>%1 तुज़्दिक बनता है।</translation>
    </message>
    <message>
        <source>Extra turn.</source>
        <translation>बोनस बारी।</translation>
    </message>
    <message>
        <source>Grand slam: %1 would have taken every stone, and so captures nothing.</source>
        <extracomment>%1 is a player</extracomment>
        <translation>सफ़ाया: %1 को सारी गोटियाँ मिल जातीं, इसलिए कोई कब्ज़ा नहीं।</translation>
    </message>
    <message>
        <source>%1 must feed %2, whose row is empty.</source>
        <translation>%2 की कतार खाली है, इसलिए %1 को उसमें गोटी देनी होगी।</translation>
    </message>
    <message>
        <source>%1 has no stones left to sow.</source>
        <translation>%1 के पास बोने को कोई गोटी नहीं बची।</translation>
    </message>
    <message>
        <source>Every pit is empty.</source>
        <translation>सारे गड्ढे खाली हैं।</translation>
    </message>
    <message>
        <source>%1 has more than half of the stones.</source>
        <translation>%1 के पास आधी से ज़्यादा गोटियाँ हैं।</translation>
    </message>
    <message>
        <source>%1 cannot feed the empty row.</source>
        <translation>%1 के पास खाली कतार में गोटी देने की कोई चाल नहीं है।</translation>
    </message>
    <message>
        <source>The position has repeated, so each side takes its own row.</source>
        <translation>वही स्थिति दोबारा आई है, इसलिए हर पक्ष अपनी कतार की गोटियाँ लेता है।</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>लड़ी</translation>
    </message>
    <message numerus="yes">
        <source>Captures %n</source>
        <translation>
            <numerusform>%n पर कब्ज़ा</numerusform>
            <numerusform>%n पर कब्ज़ा</numerusform>
        </translation>
    </message>
    <message>
        <source>Tuzdyk</source>
        <translation>तुज़्दिक</translation>
    </message>
    <message>
        <source>Grand slam: no capture</source>
        <translation>सफ़ाया: कब्ज़ा नहीं</translation>
    </message>
    <message>
        <source>Extra turn</source>
        <translation>बोनस बारी</translation>
    </message>
    <message numerus="yes">
        <source>%n leftover stone(s)</source>
        <translation>
            <numerusform>%n बची गोटी</numerusform>
            <numerusform>%n बची गोटियाँ</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap: you take over your opponent&apos;s row and store, and they move next.</source>
        <translation>पाला बदलना: विरोधी की कतार और भंडार आपके हो जाते हैं, और अगली चाल उसकी होती है।</translation>
    </message>
    <message>
        <source>Ends the round.</source>
        <translation>दौर खत्म होता है।</translation>
    </message>
    <message>
        <source>%1 is not sown.</source>
        <translation>%1 बोया नहीं जाता।</translation>
    </message>
    <message>
        <source>a mandarin square</source>
        <extracomment>Where a move ends, as in &quot;the last lands in a mandarin square&quot;</extracomment>
        <translation>मंत्री के खाने</translation>
    </message>
    <message>
        <source>%1: a stone from the hand.</source>
        <translation>%1: हाथ से एक गोटी।</translation>
    </message>
    <message>
        <source>Ends in %1.</source>
        <translation>%1 में खत्म।</translation>
    </message>
    <message>
        <source>%1 swapped: the rows and the stores have changed sides.</source>
        <translation>%1 ने पाला बदला: कतारों और भंडारों की अदला-बदली हो गई।</translation>
    </message>
    <message>
        <source>Sows clockwise.</source>
        <translation>घड़ी की दिशा में बुआई।</translation>
    </message>
    <message>
        <source>Sows counter-clockwise.</source>
        <translation>घड़ी की उलटी दिशा में बुआई।</translation>
    </message>
    <message>
        <source>Only two stones leave the house.</source>
        <translation>घर से सिर्फ़ दो गोटियाँ निकलती हैं।</translation>
    </message>
    <message>
        <source>Goes on safari from the house.</source>
        <translation>घर से सफ़ारी।</translation>
    </message>
    <message>
        <source>Gives up the house.</source>
        <translation>घर छूट जाता है।</translation>
    </message>
    <message numerus="yes">
        <source>Reverses %n time(s).</source>
        <translation>
            <numerusform>%n बार पलटना।</numerusform>
            <numerusform>%n बार पलटना।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Captures %n mandarin(s).</source>
        <translation>
            <numerusform>%n मंत्री पर कब्ज़ा।</numerusform>
            <numerusform>%n मंत्रियों पर कब्ज़ा।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gives the opponent %n stone(s).</source>
        <translation>
            <numerusform>विरोधी को %n गोटी मिलती है।</numerusform>
            <numerusform>विरोधी को %n गोटियाँ मिलती हैं।</numerusform>
        </translation>
    </message>
    <message>
        <source>Puts %1 under takasia.</source>
        <translation>%1 तकासिया में आता है।</translation>
    </message>
    <message>
        <source>The round ends %1, and %2 opens the next.</source>
        <extracomment>The two stores, and the player who opens the next round or set</extracomment>
        <translation>दौर %1 पर खत्म हुआ; अगले में पहली चाल %2 की है।</translation>
    </message>
    <message>
        <source>%1 may swap sides instead of sowing.</source>
        <translation>%1 के पास बोने की जगह पाला बदलने का मौका है।</translation>
    </message>
    <message>
        <source>%1 has no legal move.</source>
        <translation>%1 के पास कोई मान्य चाल नहीं है।</translation>
    </message>
    <message>
        <source>The front row of %1 is empty.</source>
        <translation>%1 की आगे की कतार खाली है।</translation>
    </message>
    <message>
        <source>%1 has captured at both ends in one move.</source>
        <translation>%1 ने एक ही चाल में दोनों सिरों पर कब्ज़ा किया।</translation>
    </message>
    <message>
        <source>Both mandarin squares are empty.</source>
        <translation>मंत्री के दोनों खाने खाली हैं।</translation>
    </message>
    <message>
        <source>The position has repeated.</source>
        <translation>स्थिति दोहराई गई है।</translation>
    </message>
    <message>
        <source>Takasia</source>
        <translation>तकासिया</translation>
    </message>
    <message>
        <source>Four</source>
        <extracomment>A pit has reached four stones, and is taken</extracomment>
        <translation>चौका</translation>
    </message>
    <message>
        <source>Mandarin</source>
        <translation>मंत्री</translation>
    </message>
    <message>
        <source>To the opponent</source>
        <translation>विरोधी को</translation>
    </message>
    <message>
        <source>Seeding</source>
        <translation>गोटी डालना</translation>
    </message>
    <message>
        <source>Two from the house</source>
        <translation>घर से दो</translation>
    </message>
    <message>
        <source>Safari</source>
        <translation>सफ़ारी</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>पलटना</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>अदला-बदली</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>अगला दौर</translation>
    </message>
    <message>
        <source>Claims %1.</source>
        <extracomment>%1 is a pit</extracomment>
        <translation>गड्ढा %1 अपनाया जाता है।</translation>
    </message>
    <message>
        <source>%1 cannot move, and passes.</source>
        <translation>%1 के पास कोई चाल नहीं है, इसलिए बारी छूटी।</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n stone(s) or more.</source>
        <translation>
            <numerusform>%1 के पास %n या ज़्यादा गोटियाँ हैं।</numerusform>
            <numerusform>%1 के पास %n या ज़्यादा गोटियाँ हैं।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No more than %n stone(s) are left in play.</source>
        <translation>
            <numerusform>खेल में %n से ज़्यादा गोटी नहीं बची।</numerusform>
            <numerusform>खेल में %n से ज़्यादा गोटियाँ नहीं बचीं।</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 takes the last stones.</source>
        <translation>आखिरी गोटियाँ %1 को मिलती हैं।</translation>
    </message>
    <message>
        <source>Claimed</source>
        <extracomment>A pit has just been claimed</extracomment>
        <translation>अपनाया</translation>
    </message>
    <message>
        <source>No move: pass</source>
        <translation>चाल नहीं: बारी छूटी</translation>
    </message>
    <message numerus="yes">
        <source>Takes %n stone(s) in a raid.</source>
        <translation>
            <numerusform>छापे में %n गोटी मिलती है।</numerusform>
            <numerusform>छापे में %n गोटियाँ मिलती हैं।</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has chosen a pit, in secret.</source>
        <translation>%1 ने चुपके से एक गड्ढा चुन लिया है।</translation>
    </message>
    <message>
        <source>%1 sowed %2 while %3 sowed %4.</source>
        <extracomment>Two players and their pits</extracomment>
        <translation>%1 ने %2 बोया, और साथ ही %3 ने %4।</translation>
    </message>
    <message numerus="yes">
        <source>%1 captured %n stone(s).</source>
        <translation>
            <numerusform>%1 ने %n गोटी पर कब्ज़ा किया।</numerusform>
            <numerusform>%1 ने %n गोटियों पर कब्ज़ा किया।</numerusform>
        </translation>
    </message>
    <message>
        <source>Now you take turns, and %1 begins.</source>
        <translation>अब बारी-बारी से खेलें। पहली बारी %1 की है।</translation>
    </message>
    <message>
        <source>Both choose a pit in secret, and then sow at the same time.</source>
        <translation>दोनों चुपके से एक गड्ढा चुनते हैं, फिर एक साथ बोते हैं।</translation>
    </message>
    <message>
        <source>%1 chooses first, while %2 looks away.</source>
        <translation>पहले %1 को चुनना है, तब तक %2 को दूसरी ओर देखना है।</translation>
    </message>
    <message>
        <source>To the store</source>
        <translation>भंडार में</translation>
    </message>
    <message>
        <source>Together!</source>
        <extracomment>Both players sow at the same time</extracomment>
        <translation>एक साथ!</translation>
    </message>
    <message>
        <source>Both choose again</source>
        <translation>दोनों फिर चुनें</translation>
    </message>
    <message>
        <source>%1 chooses first.</source>
        <translation>पहले %1 को चुनना है।</translation>
    </message>
    <message>
        <source>%1 has only empty pits, and seeds them from the store.</source>
        <translation>%1 के सारे गड्ढे खाली हैं, इसलिए उनमें भंडार से गोटियाँ डलती हैं।</translation>
    </message>
    <message>
        <source>%1 has no stones to seed the pits with.</source>
        <translation>%1 के पास गड्ढों में डालने को गोटियाँ नहीं हैं।</translation>
    </message>
    <message>
        <source>Neither finished first, so both choose again.</source>
        <translation>किसी की चाल पहले खत्म नहीं हुई, इसलिए दोनों फिर चुनेंगे।</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Known players</source>
        <translation>पुराने खिलाड़ी</translation>
    </message>
</context>
<context>
    <name>Navigator</name>
    <message>
        <source>Leave the game with the other machine first.</source>
        <translation>पहले दूसरे कंप्यूटर के साथ चल रही बाज़ी छोड़ें।</translation>
    </message>
</context>
<context>
    <name>NetworkBar</name>
    <message>
        <source>It is your turn.</source>
        <translation>आपकी बारी है।</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>आपके प्रतिद्वंद्वी की बारी है।</translation>
    </message>
    <message>
        <source>%1 has %2 left.</source>
        <translation>%1 के पास %2 बाकी।</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>खेल बदलें</translation>
    </message>
    <message>
        <source>Enter an invitation</source>
        <translation>निमंत्रण डालें</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>निमंत्रण</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>स्वीकारें</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>मना करें</translation>
    </message>
    <message>
        <source>Claim the game</source>
        <extracomment>Takes the win from a player who stays away</extracomment>
        <translation>जीत का दावा करें</translation>
    </message>
    <message>
        <source>Back to the board</source>
        <translation>बोर्ड पर लौटें</translation>
    </message>
</context>
<context>
    <name>NetworkWords</name>
    <message>
        <source>The two machines have versions of Sowstone that cannot play each other. Update both.</source>
        <translation>दोनों कंप्यूटरों के Sowstone संस्करण आपस में नहीं खेल सकते। दोनों अपडेट करें।</translation>
    </message>
    <message>
        <source>The code is wrong. Check the invitation.</source>
        <translation>कोड ग़लत है। निमंत्रण जाँचें।</translation>
    </message>
    <message>
        <source>The machine at the host&apos;s address does not know this game. Ask the host for the invitation, and join with it.</source>
        <translation>मेज़बान के पते वाला कंप्यूटर इस बाज़ी को नहीं जानता। मेज़बान से निमंत्रण माँगें और उससे शामिल हों।</translation>
    </message>
    <message>
        <source>There were too many wrong tries. Wait a minute, and try again.</source>
        <translation>बहुत अधिक ग़लत कोशिशें हुईं। एक मिनट रुककर फिर कोशिश करें।</translation>
    </message>
    <message>
        <source>Someone else has taken the seat in that game.</source>
        <translation>उस बाज़ी में जगह किसी और ने ले ली है।</translation>
    </message>
    <message>
        <source>The host is busy with someone else. Try again in a moment.</source>
        <translation>मेज़बान किसी और के साथ व्यस्त है। थोड़ी देर में कोशिश करें।</translation>
    </message>
    <message>
        <source>The guest&apos;s Sowstone does not have this game. Update it, or choose another game.</source>
        <translation>मेहमान के Sowstone में यह खेल नहीं है। उसे अपडेट करें या दूसरा खेल चुनें।</translation>
    </message>
    <message>
        <source>The connection was closed, because a message could not be accepted.</source>
        <translation>एक संदेश स्वीकार न हो पाने से कनेक्शन बंद कर दिया गया।</translation>
    </message>
    <message>
        <source>The connection was closed, because a move or a claim broke the rules.</source>
        <translation>किसी चाल या दावे से नियम टूटने पर कनेक्शन बंद कर दिया गया।</translation>
    </message>
    <message>
        <source>One machine has an older copy of this game. To go on, the guest joins with the invitation that the host now sees.</source>
        <translation>एक कंप्यूटर में इस बाज़ी की पुरानी प्रति है। आगे खेलने के लिए मेहमान उस निमंत्रण से शामिल हो जो मेज़बान को अब दिखता है।</translation>
    </message>
    <message>
        <source>Nobody is hosting a game at %1. Check the invitation, and that the host&apos;s firewall lets its port through.</source>
        <translation>%1 पर कोई मेज़बानी नहीं कर रहा। निमंत्रण जाँचें, और यह भी कि मेज़बान का फ़ायरवॉल पोर्ट को आने देता है।</translation>
    </message>
    <message>
        <source>%1 does not answer. Check the address, that both machines are on one network, and that no firewall blocks the port.</source>
        <translation>%1 जवाब नहीं दे रहा। पता जाँचें, और यह भी कि दोनों कंप्यूटर एक नेटवर्क पर हैं और कोई फ़ायरवॉल पोर्ट नहीं रोकता।</translation>
    </message>
    <message>
        <source>Your router has no address of its own on the internet, so no guest can reach it.</source>
        <translation>आपके राउटर का इंटरनेट पर अपना पता नहीं है, इसलिए कोई मेहमान उस तक नहीं पहुँच सकता।</translation>
    </message>
    <message>
        <source>Your router did not answer.</source>
        <translation>आपके राउटर ने जवाब नहीं दिया।</translation>
    </message>
    <message>
        <source>Your router would not open a port.</source>
        <translation>आपके राउटर ने पोर्ट खोलने से मना कर दिया।</translation>
    </message>
    <message>
        <source>In its settings, switch on UPnP or forward TCP port %1 to this machine.</source>
        <translation>उसकी सेटिंग में UPnP चालू करें या TCP पोर्ट %1 को इस कंप्यूटर पर फ़ॉरवर्ड करें।</translation>
    </message>
    <message>
        <source>Your friend can host instead, or you can share a VPN.</source>
        <translation>आपका दोस्त मेज़बान बन सकता है, या आप दोनों एक ही VPN इस्तेमाल कर सकते हैं।</translation>
    </message>
</context>
<context>
    <name>NewGameView</name>
    <message>
        <source>Who starts</source>
        <translation>पहली बारी</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>घड़ी</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>खेलें</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>नई बाज़ी</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>खेल चुनें</translation>
    </message>
    <message>
        <source>Random start</source>
        <translation>रैंडम शुरुआत</translation>
    </message>
    <message>
        <source>Arrange the stones</source>
        <translation>गोटियाँ जमाएँ</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>खिलाड़ी</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>विरोधी</translation>
    </message>
    <message>
        <source>Host this game</source>
        <extracomment>For a guest at another machine</extracomment>
        <translation>इस बाज़ी की मेज़बानी करें</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>बाज़ी में शामिल हों</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>टूर्नामेंट</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>खेल बदलें</translation>
    </message>
    <message>
        <source>You</source>
        <translation>आप</translation>
    </message>
    <message>
        <source>Offer this game</source>
        <extracomment>Proposes the game that has been set up to the player at the other machine</extracomment>
        <translation>इस खेल का प्रस्ताव दें</translation>
    </message>
    <message>
        <source>A new start each time, alike on both sides. Not rated.</source>
        <translation>हर बार नई शुरुआत, दोनों तरफ़ एक जैसी। रेटेड नहीं।</translation>
    </message>
</context>
<context>
    <name>NewTournamentView</name>
    <message>
        <source>New tournament</source>
        <translation>नया टूर्नामेंट</translation>
    </message>
    <message>
        <source>Begin</source>
        <extracomment>Begins a tournament</extracomment>
        <translation>शुरू करें</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>नाम</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>खेल चुनें</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>घड़ी</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Tie-breaks</source>
        <translation>टाई-ब्रेक</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>Moves and comments</source>
        <translation>चालें और टिप्पणियाँ</translation>
    </message>
    <message>
        <source>No moves yet.</source>
        <translation>अभी कोई चाल नहीं।</translation>
    </message>
</context>
<context>
    <name>NotationWords</name>
    <message>
        <source>%1 (own row)</source>
        <extracomment>A pit&apos;s number and its row, as in &quot;the last lands in 6 (own row)&quot;</extracomment>
        <translation>%1 (अपनी कतार)</translation>
    </message>
    <message>
        <source>%1 (opponent&apos;s row)</source>
        <translation>%1 (विरोधी की कतार)</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>हटाएँ</translation>
    </message>
</context>
<context>
    <name>NumberButton</name>
    <message>
        <source>Done</source>
        <extracomment>A step or a puzzle has been completed</extracomment>
        <translation>पूरा हुआ</translation>
    </message>
</context>
<context>
    <name>Opponent</name>
    <message>
        <source>Pip</source>
        <extracomment>The name of a mouse. Keep these names, and spell them in your script</extracomment>
        <translation>पिप</translation>
    </message>
    <message>
        <source>Plop, plop, plop! I just love to sow.</source>
        <translation>टप, टप, टप! बोने में मुझे बड़ा मज़ा आता है।</translation>
    </message>
    <message>
        <source>Kirpi</source>
        <extracomment>The name of a hedgehog</extracomment>
        <translation>किरपी</translation>
    </message>
    <message>
        <source>I grab whatever is under my nose.</source>
        <translation>जो नाक के नीचे दिखा, वह मेरा!</translation>
    </message>
    <message>
        <source>Kiko</source>
        <extracomment>The name of a monkey</extracomment>
        <translation>कीको</translation>
    </message>
    <message>
        <source>I see your tricks. Well, most of them.</source>
        <translation>मुझे आपकी सब चालाकियाँ दिखती हैं। अच्छा, लगभग सब।</translation>
    </message>
    <message>
        <source>Twiga</source>
        <extracomment>The name of a giraffe</extracomment>
        <translation>ट्विगा</translation>
    </message>
    <message>
        <source>From up here I can see a few moves ahead.</source>
        <translation>इतनी ऊँचाई से मुझे आगे की कुछ चालें दिख जाती हैं।</translation>
    </message>
    <message>
        <source>Bota</source>
        <extracomment>The name of a camel</extracomment>
        <translation>बोटा</translation>
    </message>
    <message>
        <source>I am patient, and I seldom slip.</source>
        <translation>मुझमें बड़ा धीरज है, और मुझसे चूक कम ही होती है।</translation>
    </message>
    <message>
        <source>Puli</source>
        <extracomment>The name of a tiger</extracomment>
        <translation>पुली</translation>
    </message>
    <message>
        <source>One careless move, and I pounce.</source>
        <translation>एक लापरवाह चाल, और मेरा झपट्टा!</translation>
    </message>
    <message>
        <source>Anansi</source>
        <extracomment>The name of a spider</extracomment>
        <translation>अनान्सी</translation>
    </message>
    <message>
        <source>Every move of mine is a thread in my web.</source>
        <translation>मेरी हर चाल मेरे जाले का एक धागा है।</translation>
    </message>
    <message>
        <source>Mzee</source>
        <extracomment>The name of an old tortoise</extracomment>
        <translation>मज़ी</translation>
    </message>
    <message>
        <source>Take your time. I have seen how this ends.</source>
        <translation>आराम से सोचिए। इसका अंत मेरा देखा हुआ है।</translation>
    </message>
    <message>
        <source>Echo</source>
        <extracomment>The name of a parrot</extracomment>
        <translation>गूँज</translation>
    </message>
    <message>
        <source>I play as well as you do, and I grow with you.</source>
        <translation>मेरा खेल आपके बराबर है, और आपके साथ निखरता है।</translation>
    </message>
</context>
<context>
    <name>OpponentCard</name>
    <message>
        <source>Rating %1</source>
        <translation>रेटिंग %1</translation>
    </message>
    <message>
        <source>Not rated</source>
        <translation>रेटेड नहीं</translation>
    </message>
</context>
<context>
    <name>OptionWords</name>
    <message>
        <source>Pits</source>
        <translation>गड्ढे</translation>
    </message>
    <message>
        <source>How many pits each player has.</source>
        <translation>हर खिलाड़ी के कितने गड्ढे हों।</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>गोटियाँ</translation>
    </message>
    <message>
        <source>How many stones each pit starts with.</source>
        <translation>शुरू में हर गड्ढे में कितनी गोटियाँ हों।</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>कब्ज़ा</translation>
    </message>
    <message>
        <source>What happens when your last stone lands in an empty pit of yours. Usually it captures only if there are stones opposite.</source>
        <translation>आखिरी गोटी आपके खाली गड्ढे में गिरे तो क्या हो। आम तौर पर कब्ज़ा तभी होता है जब सामने गोटियाँ हों।</translation>
    </message>
    <message>
        <source>Leftovers</source>
        <translation>बची गोटियाँ</translation>
    </message>
    <message>
        <source>Who gets the stones that are still on the board at the end.</source>
        <translation>अंत में बोर्ड पर बची गोटियाँ किसे मिलें।</translation>
    </message>
    <message>
        <source>Grand slam</source>
        <translation>सफ़ाया</translation>
    </message>
    <message>
        <source>A grand slam is a move that would capture all your opponent&apos;s stones.</source>
        <translation>सफ़ाया वह चाल है जिससे विरोधी की सारी गोटियों पर कब्ज़ा हो जाए।</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>दौर</translation>
    </message>
    <message>
        <source>What you win in one round, you play the next with.</source>
        <translation>एक दौर में जो जीतें, उसी से अगला दौर खेलें।</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>सेट</translation>
    </message>
    <message>
        <source>Each set is a whole game, and whoever wins more of them wins the match.</source>
        <translation>हर सेट एक पूरी बाज़ी है, और ज़्यादा सेट जीतने वाला मैच जीतता है।</translation>
    </message>
    <message>
        <source>Pie rule</source>
        <translation>पाई नियम</translation>
    </message>
    <message>
        <source>The second player may take over the first one&apos;s opening.</source>
        <translation>दूसरा खिलाड़ी पहले की शुरुआत अपने लिए ले सकता है।</translation>
    </message>
    <message>
        <source>A mandarin is worth</source>
        <translation>मंत्री के अंक</translation>
    </message>
    <message>
        <source>How many stones a captured mandarin counts as.</source>
        <translation>कब्ज़े में आया मंत्री कितनी गोटियों के बराबर हो।</translation>
    </message>
    <message>
        <source>Young mandarin</source>
        <translation>छोटा मंत्री</translation>
    </message>
    <message>
        <source>A mandarin is young while its square holds fewer than five stones.</source>
        <translation>जब तक मंत्री के खाने में पाँच से कम गोटियाँ हों, वह छोटा है।</translation>
    </message>
    <message>
        <source>An empty square</source>
        <translation>खाली खाना</translation>
    </message>
    <message>
        <source>Whether you can capture across a mandarin square that has been emptied.</source>
        <translation>मंत्री के खाली हो चुके खाने के पार कब्ज़ा हो सकता है या नहीं।</translation>
    </message>
    <message>
        <source>Fours go to</source>
        <translation>चौका किसका</translation>
    </message>
    <message>
        <source>A pit that reaches four stones is taken at once.</source>
        <translation>गड्ढे में चार गोटियाँ होते ही वे ले ली जाती हैं।</translation>
    </message>
    <message>
        <source>After a capture</source>
        <translation>कब्ज़े के बाद</translation>
    </message>
    <message>
        <source>Whether a capture ends your move.</source>
        <translation>कब्ज़े से आपकी चाल खत्म होती है या नहीं।</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>शुरुआत</translation>
    </message>
    <message>
        <source>Together, both choose in secret and sow at the same time, so that nobody is first.</source>
        <translation>“एक साथ” में दोनों चुपके से चुनते हैं और साथ-साथ बोते हैं, ताकि कोई पहला न हो।</translation>
    </message>
    <message>
        <source>A lap first</source>
        <translation>पहले एक चक्कर</translation>
    </message>
    <message>
        <source>A move captures only once it has passed your store.</source>
        <translation>चाल आपके भंडार से गुज़रने के बाद ही कब्ज़ा करती है।</translation>
    </message>
    <message>
        <source>Next round opened by</source>
        <translation>अगला दौर शुरू करे</translation>
    </message>
    <message>
        <source>Who begins each round after the first.</source>
        <translation>पहले दौर के बाद हर दौर कौन शुरू करे।</translation>
    </message>
    <message>
        <source>Stones to win</source>
        <translation>जीत के लिए गोटियाँ</translation>
    </message>
    <message>
        <source>With 40, a close game is a draw. With 36, more than half is enough.</source>
        <translation>40 पर काँटे की बाज़ी ड्रॉ होती है। 36 पर आधी से ज़्यादा गोटियाँ काफ़ी हैं।</translation>
    </message>
    <message>
        <source>Feeding</source>
        <translation>गोटी देना</translation>
    </message>
    <message>
        <source>Which move you must play while your opponent&apos;s row is empty.</source>
        <translation>विरोधी की कतार खाली हो तो आपको कौन-सी चाल चलनी होगी।</translation>
    </message>
    <message>
        <source>Opponent&apos;s first pit</source>
        <translation>विरोधी का पहला गड्ढा</translation>
    </message>
    <message>
        <source>Whether a move that ends there can capture it.</source>
        <translation>वहाँ खत्म होने वाली चाल उस पर कब्ज़ा कर सकती है या नहीं।</translation>
    </message>
    <message>
        <source>Your last pit</source>
        <translation>आपका आखिरी गड्ढा</translation>
    </message>
    <message>
        <source>With very few stones it cannot be sown. If you have no other move, they go to a store.</source>
        <translation>बहुत कम गोटियाँ हों तो इसे बो नहीं सकते। और कोई चाल न हो, तो वे किसी भंडार में जाती हैं।</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>सामान्य</translation>
    </message>
    <message>
        <source>Empty too</source>
        <translation>खाली पर भी</translation>
    </message>
    <message>
        <source>None</source>
        <translation>नहीं</translation>
    </message>
    <message>
        <source>To their owner</source>
        <translation>उनके मालिक को</translation>
    </message>
    <message>
        <source>To the empty row</source>
        <translation>खाली कतार को</translation>
    </message>
    <message>
        <source>Captures nothing</source>
        <translation>कब्ज़ा नहीं</translation>
    </message>
    <message>
        <source>Forbidden</source>
        <translation>मना है</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>बंद</translation>
    </message>
    <message>
        <source>On</source>
        <translation>चालू</translation>
    </message>
    <message>
        <source>Can be captured</source>
        <translation>कब्ज़ा संभव</translation>
    </message>
    <message>
        <source>Protected</source>
        <translation>सुरक्षित</translation>
    </message>
    <message>
        <source>Is a gap</source>
        <translation>खाली जगह है</translation>
    </message>
    <message>
        <source>Stops the move</source>
        <translation>चाल रोकता है</translation>
    </message>
    <message>
        <source>The pit&apos;s owner</source>
        <translation>गड्ढे वाले का</translation>
    </message>
    <message>
        <source>The sower</source>
        <translation>बोने वाले का</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>रुकें</translation>
    </message>
    <message>
        <source>Sow on</source>
        <translation>बोते रहें</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>बारी-बारी से</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>एक साथ</translation>
    </message>
    <message>
        <source>The loser</source>
        <translation>हारने वाला</translation>
    </message>
    <message>
        <source>The winner</source>
        <translation>जीतने वाला</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>दोनों</translation>
    </message>
    <message>
        <source>As much as you can</source>
        <translation>जितनी हो सकें</translation>
    </message>
    <message>
        <source>From the fullest pit</source>
        <translation>सबसे भरे गड्ढे से</translation>
    </message>
    <message>
        <source>Any that reaches</source>
        <translation>जो भी पहुँचे</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>छोड़नी होंगी</translation>
    </message>
    <message>
        <source>May capture</source>
        <translation>कब्ज़ा कर सकता है</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>आपकी रहेंगी</translation>
    </message>
</context>
<context>
    <name>PairingList</name>
    <message>
        <source>Board</source>
        <extracomment>One of the numbered places at which a round&apos;s games are played</extracomment>
        <translation>बोर्ड</translation>
    </message>
    <message>
        <source>South starts</source>
        <translation>दक्षिण पहले</translation>
    </message>
    <message>
        <source>North</source>
        <translation>उत्तर</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>जोड़ियाँ</translation>
    </message>
</context>
<context>
    <name>PairingMenu</name>
    <message>
        <source>Look at the game</source>
        <translation>बाज़ी देखें</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>जारी रखें</translation>
    </message>
    <message>
        <source>Play it here</source>
        <translation>यहीं खेलें</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 की जीत</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>ड्रॉ</translation>
    </message>
    <message>
        <source>%1 did not come</source>
        <extracomment>A game of a tournament is lost by forfeit</extracomment>
        <translation>%1 अनुपस्थित</translation>
    </message>
    <message>
        <source>Neither came</source>
        <translation>दोनों अनुपस्थित</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>पाला बदलें</translation>
    </message>
    <message>
        <source>Change the pairing…</source>
        <translation>जोड़ी बदलें…</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>अनुपस्थिति दर्ज करें…</translation>
    </message>
</context>
<context>
    <name>PairingRow</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 बनाम %2</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>जारी रखें</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>बोर्ड %1</translation>
    </message>
</context>
<context>
    <name>Passage</name>
    <message>
        <source>Not legal: %1</source>
        <translation>अवैध: %1</translation>
    </message>
</context>
<context>
    <name>People</name>
    <message>
        <source>A name cannot be empty.</source>
        <translation>नाम खाली नहीं हो सकता।</translation>
    </message>
    <message>
        <source>There is already a player called &quot;%1&quot;. Merge the two if they are one person.</source>
        <translation>&quot;%1&quot; नाम का खिलाड़ी पहले से है। दोनों एक ही व्यक्ति हों तो उन्हें मिला दें।</translation>
    </message>
    <message>
        <source>Another player in the same tournament is called &quot;%1&quot;.</source>
        <translation>उसी टूर्नामेंट में एक और खिलाड़ी का नाम &quot;%1&quot; है।</translation>
    </message>
    <message>
        <source>Choose two different players to merge.</source>
        <translation>मिलाने के लिए दो अलग खिलाड़ी चुनें।</translation>
    </message>
    <message>
        <source>There is no player called &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; नाम का कोई खिलाड़ी नहीं है।</translation>
    </message>
    <message>
        <source>These two are in the same tournament, so they cannot be one person.</source>
        <translation>ये दोनों एक ही टूर्नामेंट में हैं, इसलिए ये एक व्यक्ति नहीं हो सकते।</translation>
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
        <translation>व्यक्ति जोड़ें…</translation>
    </message>
</context>
<context>
    <name>PersonDialog</name>
    <message>
        <source>What is your name?</source>
        <translation>आपका नाम क्या है?</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>व्यक्ति जोड़ें</translation>
    </message>
    <message>
        <source>Name and picture</source>
        <translation>नाम और चित्र</translation>
    </message>
    <message>
        <source>Your games and progress are kept under it, on this computer only.</source>
        <translation>आपकी बाज़ियाँ और प्रगति इसी नाम से, सिर्फ़ इस कंप्यूटर पर रखी जाती हैं।</translation>
    </message>
    <message>
        <source>Not now</source>
        <extracomment>Leaves a question unanswered</extracomment>
        <translation>अभी नहीं</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>रद्द करें</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>जोड़ें</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>सेव करें</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>नाम</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>लोमड़ी</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>मेंढक</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>पांडा</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>उल्लू</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>बिल्ली</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>हाथी</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>खरगोश</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>पेंगुइन</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>शेर</translation>
    </message>
    <message>
        <source>Koala</source>
        <translation>कोआला</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>भालू</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>चूज़ा</translation>
    </message>
</context>
<context>
    <name>PieceWords</name>
    <message>
        <source>seed seeds</source>
        <translation>गोटी गोटियाँ गोटियों</translation>
    </message>
    <message>
        <source>shell shells</source>
        <translation>गोटी गोटियाँ गोटियों</translation>
    </message>
    <message>
        <source>ball balls</source>
        <translation>गोटी गोटियाँ गोटियों</translation>
    </message>
    <message>
        <source>marble marbles</source>
        <translation>गोटी गोटियाँ गोटियों</translation>
    </message>
    <message>
        <source>stone stones</source>
        <extracomment>Every form that your other messages have of their word for a playing piece, with spaces between. The four other lists give the same forms in the same order, and replace these word for word. Repeat this list there if your word suits any piece, or if no word of the same gender does.</extracomment>
        <translation>गोटी गोटियाँ गोटियों</translation>
    </message>
</context>
<context>
    <name>PitButton</name>
    <message numerus="yes">
        <source>%1, store: %n stone(s)</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1, भंडार: %n गोटी</numerusform>
            <numerusform>%1, भंडार: %n गोटियाँ</numerusform>
        </translation>
    </message>
    <message>
        <source>%2, pit %1: tuzdyk of %3</source>
        <extracomment>For a screen reader: a pit&apos;s name, its row&apos;s owner, and the player who claimed it</extracomment>
        <translation>%2, गड्ढा %1: %3 का तुज़्दिक</translation>
    </message>
    <message numerus="yes">
        <source>%2, pit %1: %n stone(s)</source>
        <extracomment>A pit, for a screen reader: its owner, its name and its stones</extracomment>
        <translation>
            <numerusform>%2, गड्ढा %1: %n गोटी</numerusform>
            <numerusform>%2, गड्ढा %1: %n गोटियाँ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, in hand: %n stone(s)</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1, हाथ में: %n गोटी</numerusform>
            <numerusform>%1, हाथ में: %n गोटियाँ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mandarin square: the mandarin and %n stone(s)</source>
        <extracomment>For a screen reader</extracomment>
        <translation>
            <numerusform>मंत्री का खाना: मंत्री और %n गोटी</numerusform>
            <numerusform>मंत्री का खाना: मंत्री और %n गोटियाँ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mandarin square: %n stone(s)</source>
        <translation>
            <numerusform>मंत्री का खाना: %n गोटी</numerusform>
            <numerusform>मंत्री का खाना: %n गोटियाँ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, store: a debt of %n</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1, भंडार: %n का उधार</numerusform>
            <numerusform>%1, भंडार: %n का उधार</numerusform>
        </translation>
    </message>
    <message>
        <source>%2, pit %1: closed</source>
        <extracomment>For a screen reader: a pit&apos;s name and its owner</extracomment>
        <translation>%2, गड्ढा %1: बंद</translation>
    </message>
    <message>
        <source>%1, the house</source>
        <extracomment>For a screen reader. %1 is a pit with its stones</extracomment>
        <translation>%1, घर</translation>
    </message>
    <message>
        <source>%1, under takasia</source>
        <translation>%1, तकासिया में</translation>
    </message>
    <message>
        <source>%1, claimed by %2</source>
        <extracomment>For a screen reader. %1 is a pit with its stones, and %2 a player</extracomment>
        <translation>%1, %2 ने अपनाया</translation>
    </message>
    <message>
        <source>%1, barred for this move</source>
        <extracomment>For a screen reader. %1 is a pit with its stones</extracomment>
        <translation>%1, इस चाल में रोक है</translation>
    </message>
    <message>
        <source>%1, not yet played</source>
        <translation>%1, अभी चला नहीं गया</translation>
    </message>
</context>
<context>
    <name>PitValue</name>
    <message>
        <source>Best move</source>
        <translation>सबसे अच्छी चाल</translation>
    </message>
</context>
<context>
    <name>PlayWords</name>
    <message>
        <source>This pit is not sown.</source>
        <translation>यह गड्ढा बोया नहीं जाता।</translation>
    </message>
    <message numerus="yes">
        <source>You pick up and sow again %n time(s).</source>
        <extracomment>The sowing goes on from other pits</extracomment>
        <translation>
            <numerusform>आप %n बार फिर से उठाकर बोते हैं।</numerusform>
            <numerusform>आप %n बार फिर से उठाकर बोते हैं।</numerusform>
        </translation>
    </message>
    <message>
        <source>You end in your store.</source>
        <translation>चाल आपके भंडार में खत्म होती है।</translation>
    </message>
    <message numerus="yes">
        <source>You capture %n stone(s).</source>
        <translation>
            <numerusform>%n गोटी पर आपका कब्ज़ा होगा।</numerusform>
            <numerusform>%n गोटियों पर आपका कब्ज़ा होगा।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You capture %n mandarin(s).</source>
        <translation>
            <numerusform>%n मंत्री पर आपका कब्ज़ा होगा।</numerusform>
            <numerusform>%n मंत्रियों पर आपका कब्ज़ा होगा।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your opponent gets %n stone(s).</source>
        <translation>
            <numerusform>विरोधी को %n गोटी मिलेगी।</numerusform>
            <numerusform>विरोधी को %n गोटियाँ मिलेंगी।</numerusform>
        </translation>
    </message>
    <message>
        <source>You claim a pit.</source>
        <translation>एक गड्ढा आपका हो जाएगा।</translation>
    </message>
    <message>
        <source>A pit of your opponent&apos;s comes under takasia.</source>
        <translation>विरोधी का एक गड्ढा तकासिया में आ जाएगा।</translation>
    </message>
    <message>
        <source>You go again.</source>
        <translation>फिर आपकी बारी।</translation>
    </message>
    <message numerus="yes">
        <source>You got %n stone(s).</source>
        <translation>
            <numerusform>आपको %n गोटी मिली।</numerusform>
            <numerusform>आपको %n गोटियाँ मिलीं।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 got %n stone(s).</source>
        <translation>
            <numerusform>%1 को %n गोटी मिली।</numerusform>
            <numerusform>%1 को %n गोटियाँ मिलीं।</numerusform>
        </translation>
    </message>
    <message>
        <source>The pit with the lock is under takasia.</source>
        <translation>ताले वाला गड्ढा तकासिया में है।</translation>
    </message>
    <message numerus="yes">
        <source>You captured %n stone(s)!</source>
        <translation>
            <numerusform>आपने %n गोटी पर कब्ज़ा किया!</numerusform>
            <numerusform>आपने %n गोटियों पर कब्ज़ा किया!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You captured %n mandarin(s)!</source>
        <translation>
            <numerusform>आपने %n मंत्री पर कब्ज़ा किया!</numerusform>
            <numerusform>आपने %n मंत्रियों पर कब्ज़ा किया!</numerusform>
        </translation>
    </message>
    <message>
        <source>You claimed a pit!</source>
        <translation>एक गड्ढा आपका हो गया!</translation>
    </message>
    <message>
        <source>Extra turn!</source>
        <translation>बोनस बारी!</translation>
    </message>
    <message numerus="yes">
        <source>%1 captured %n mandarin(s).</source>
        <translation>
            <numerusform>%1 ने %n मंत्री पर कब्ज़ा किया।</numerusform>
            <numerusform>%1 ने %n मंत्रियों पर कब्ज़ा किया।</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 claimed a pit.</source>
        <translation>%1 ने एक गड्ढा अपना लिया।</translation>
    </message>
    <message>
        <source>%1 goes again.</source>
        <translation>फिर %1 की बारी।</translation>
    </message>
    <message>
        <source>You may not take them all, so you capture nothing.</source>
        <translation>सारी लेना मना है, इसलिए कोई कब्ज़ा नहीं होगा।</translation>
    </message>
    <message>
        <source>That ends the game.</source>
        <translation>इसके साथ बाज़ी खत्म।</translation>
    </message>
    <message>
        <source>That ends the round.</source>
        <translation>इसके साथ दौर खत्म।</translation>
    </message>
    <message>
        <source>A new set begins.</source>
        <translation>नया सेट शुरू होता है।</translation>
    </message>
    <message>
        <source>A new round begins.</source>
        <translation>नया दौर शुरू होता है।</translation>
    </message>
    <message>
        <source>You bring in a stone.</source>
        <translation>इस चाल में आपकी एक गोटी उतरेगी।</translation>
    </message>
    <message numerus="yes">
        <source>From this pit you sow %n stone(s).</source>
        <translation>
            <numerusform>इस गड्ढे से %n गोटी बोई जाएगी।</numerusform>
            <numerusform>इस गड्ढे से %n गोटियाँ बोई जाएँगी।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n mandarin(s)!</source>
        <translation>
            <numerusform>और %n मंत्री पर भी!</numerusform>
            <numerusform>और %n मंत्रियों पर भी!</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 had an extra turn.</source>
        <translation>%1 को बोनस बारी मिली।</translation>
    </message>
    <message numerus="yes">
        <source>%1 had %n turn(s) in a row.</source>
        <translation>
            <numerusform>%1 ने लगातार %n बार चाल चली।</numerusform>
            <numerusform>%1 ने लगातार %n बार चाल चली।</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayableBoard</name>
    <message>
        <source>Board</source>
        <translation>बोर्ड</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>पाला बदलें</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>&quot;%2&quot;: the level must be from 1 to %1.</source>
        <translation>&quot;%2&quot;: स्तर 1 से %1 तक होना चाहिए।</translation>
    </message>
    <message>
        <source>&quot;%2&quot;: the depth must be from 1 to %1.</source>
        <translation>&quot;%2&quot;: गहराई 1 से %1 तक होनी चाहिए।</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>नाम में %1 तक अक्षर हो सकते हैं।</translation>
    </message>
    <message>
        <source>A name cannot begin with &quot;cpu:&quot;, which marks the computer.</source>
        <translation>नाम &quot;cpu:&quot; से शुरू नहीं हो सकता, यह कंप्यूटर की पहचान है।</translation>
    </message>
    <message>
        <source>Give the command that starts the engine.</source>
        <translation>इंजन शुरू करने वाली कमांड लिखें।</translation>
    </message>
    <message>
        <source>&quot;%3&quot;: the rating must be from %1 to %2.</source>
        <translation>&quot;%3&quot;: रेटिंग %1 से %2 तक होनी चाहिए।</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a computer player. Use cpu:1 to cpu:8, cpu:rating=N, cpu:depth=N or cpu:random.</source>
        <translation>&quot;%1&quot; कोई कंप्यूटर खिलाड़ी नहीं है। cpu:1 से cpu:8, cpu:rating=N, cpu:depth=N या cpu:random लिखें।</translation>
    </message>
</context>
<context>
    <name>PlayerEditor</name>
    <message>
        <source>Edit player</source>
        <translation>खिलाड़ी में बदलाव</translation>
    </message>
    <message>
        <source>Merge into another player…</source>
        <translation>दूसरे खिलाड़ी में मिलाएँ…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>मिटाएँ…</translation>
    </message>
    <message>
        <source>Merge %1 into another player</source>
        <translation>%1 को दूसरे खिलाड़ी में मिलाएँ</translation>
    </message>
    <message>
        <source>All the games go to the player you choose, and ratings are worked out again. This cannot be undone.</source>
        <translation>सारी बाज़ियाँ आपके चुने खिलाड़ी के नाम हो जाएँगी, और रेटिंग फिर से निकाली जाएगी। इसे वापस नहीं लिया जा सकता।</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>मिलाएँ</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>खिलाड़ी चुनें</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>%1 को मिटाएँ?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>मिटाएँ</translation>
    </message>
    <message>
        <source>%1 leaves the leaderboard and any running tournament, and loses all progress in lessons and puzzles. Other players keep their games, without this name. This cannot be undone.</source>
        <translation>%1 का नाम लीडरबोर्ड और हर चालू टूर्नामेंट से हट जाएगा, और पाठों व पहेलियों की सारी प्रगति मिट जाएगी। दूसरे खिलाड़ियों की बाज़ियाँ इस नाम के बिना बनी रहेंगी। इसे वापस नहीं लिया जा सकता।</translation>
    </message>
</context>
<context>
    <name>PlayerPicker</name>
    <message>
        <source>Person</source>
        <translation>व्यक्ति</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>कंप्यूटर</translation>
    </message>
</context>
<context>
    <name>PlayerView</name>
    <message>
        <source>Rules: %1</source>
        <translation>नियम: %1</translation>
    </message>
    <message>
        <source>Rating over time</source>
        <translation>समय के साथ रेटिंग</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>आमने-सामने</translation>
    </message>
    <message>
        <source>The line is drawn once the rating has settled, after some games against the computer or another named player.</source>
        <translation>कंप्यूटर या किसी दूसरे नाम वाले खिलाड़ी से कुछ बाज़ियों के बाद, रेटिंग स्थिर होने पर रेखा बनेगी।</translation>
    </message>
    <message>
        <source>On the leaderboard</source>
        <translation>लीडरबोर्ड पर</translation>
    </message>
    <message>
        <source>Results, with or without help</source>
        <translation>नतीजे, मदद से या बिना मदद</translation>
    </message>
    <message>
        <source>Past games, under any rules</source>
        <translation>पिछली बाज़ियाँ, सभी नियमों की</translation>
    </message>
</context>
<context>
    <name>PlayerWords</name>
    <message>
        <source>First steps</source>
        <translation>पहले कदम</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>नौसिखिया</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>शौकिया</translation>
    </message>
    <message>
        <source>Keen</source>
        <translation>होशियार</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>क्लब खिलाड़ी</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>माहिर</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>उस्ताद</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>चैंपियन</translation>
    </message>
    <message>
        <source>Level %1 · %2</source>
        <extracomment>A level&apos;s number and name</extracomment>
        <translation>स्तर %1 · %2</translation>
    </message>
    <message numerus="yes">
        <source>Looks %n move(s) ahead</source>
        <translation>
            <numerusform>%n चाल आगे देखता है</numerusform>
            <numerusform>%n चालें आगे देखता है</numerusform>
        </translation>
    </message>
    <message>
        <source>Random moves</source>
        <translation>तुक्के की चालें</translation>
    </message>
    <message>
        <source>South</source>
        <translation>दक्षिण</translation>
    </message>
    <message>
        <source>North</source>
        <translation>उत्तर</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>खिलाड़ी 1</translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation>खिलाड़ी 2</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <extracomment>%1 is South or North</extracomment>
        <translation>कंप्यूटर (%1)</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>कंप्यूटर</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <extracomment>The two stores, in the order of the players&apos; names</extracomment>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>The two players need different names.</source>
        <translation>दोनों खिलाड़ियों के नाम अलग होने चाहिए।</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 की जीत</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>ड्रॉ</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1 ने हार मान ली।</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>%1 का समय खत्म हो गया।</translation>
    </message>
    <message>
        <source>The players agreed to a draw.</source>
        <translation>खिलाड़ियों ने ड्रॉ मान लिया।</translation>
    </message>
    <message>
        <source>This is the result in the record.</source>
        <translation>रिकॉर्ड में यही नतीजा दर्ज है।</translation>
    </message>
    <message>
        <source>Game over: %1.</source>
        <extracomment>The result, such as &quot;Ada wins&quot;</extracomment>
        <translation>बाज़ी खत्म: %1।</translation>
    </message>
    <message>
        <source>Game over: %3, %1-%2.</source>
        <extracomment>The result, such as &quot;Ada wins&quot;, and the two stores</extracomment>
        <translation>बाज़ी खत्म: %3, %1-%2।</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>रेटिंग %1</translation>
    </message>
    <message>
        <source>%1 was away for too long.</source>
        <translation>%1 की अनुपस्थिति बहुत लंबी रही।</translation>
    </message>
    <message>
        <source>The connection was lost, and both players claimed the game.</source>
        <translation>कनेक्शन टूट गया, और दोनों खिलाड़ियों ने जीत का दावा किया।</translation>
    </message>
    <message>
        <source>%1 (level %2)</source>
        <extracomment>One of the computer&apos;s characters</extracomment>
        <translation>%1 (स्तर %2)</translation>
    </message>
</context>
<context>
    <name>PrintedTournament</name>
    <message>
        <source>Board %1</source>
        <translation>बोर्ड %1</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>अंक</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>गोटियाँ</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>हस्ताक्षर</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>प्रमाणपत्र</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>%2 में स्थान %1</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>अंक: %1</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>तारीख़</translation>
    </message>
    <message>
        <source>For taking part</source>
        <translation>भागीदारी के लिए</translation>
    </message>
</context>
<context>
    <name>ProgressFile</name>
    <message>
        <source>The file of your progress in lessons and puzzles was damaged. It is kept as %1.</source>
        <translation>पाठों और पहेलियों में आपकी प्रगति की फ़ाइल खराब हो गई थी। वह %1 नाम से रखी है।</translation>
    </message>
    <message>
        <source>%1 is from a newer Sowstone and is left as it is, so new progress is not saved.</source>
        <translation>%1 नए Sowstone की फ़ाइल है और वैसी ही छोड़ दी गई है, इसलिए नई प्रगति सेव नहीं हो रही।</translation>
    </message>
    <message>
        <source>%1 cannot be opened for writing, so new progress is not saved.</source>
        <translation>%1 को लिखने के लिए खोला नहीं जा सकता, इसलिए नई प्रगति सेव नहीं हो रही।</translation>
    </message>
</context>
<context>
    <name>ProgressView</name>
    <message>
        <source>Progress</source>
        <translation>प्रगति</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>कौन खेल रहा है</translation>
    </message>
    <message>
        <source>Everything grows from one seed</source>
        <translation>सब कुछ एक बीज से उगता है</translation>
    </message>
    <message>
        <source>Try another game</source>
        <translation>दूसरा खेल आज़माएँ</translation>
    </message>
    <message>
        <source>You have beaten the best in %1.</source>
        <translation>आपने %1 के उस्ताद को हरा दिया है।</translation>
    </message>
    <message>
        <source>Your stars in %1</source>
        <extracomment>%1 is a game</extracomment>
        <translation>%1 में आपके सितारे</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>बैज</translation>
    </message>
    <message>
        <source>Games that you have visited</source>
        <translation>आपके आज़माए खेल</translation>
    </message>
    <message>
        <source>Your stars and badges will gather here, from your first game on.</source>
        <translation>पहली बाज़ी से ही आपके सितारे और बैज यहाँ जमा होंगे।</translation>
    </message>
    <message>
        <source>Go on with %1</source>
        <translation>%1 के साथ जारी रखें</translation>
    </message>
    <message>
        <source>A win earns one star. A win without help earns two. Three wins without help earn all three.</source>
        <translation>जीतने पर एक सितारा मिलता है। बिना मदद जीतने पर दो। तीन बार बिना मदद जीतने पर तीनों।</translation>
    </message>
    <message>
        <source>Finish a game to add it here.</source>
        <translation>कोई बाज़ी पूरी करें, तो वह यहाँ जुड़ जाएगी।</translation>
    </message>
</context>
<context>
    <name>ProjectorBracket</name>
    <message>
        <source>Board %1</source>
        <translation>बोर्ड %1</translation>
    </message>
</context>
<context>
    <name>ProjectorPodium</name>
    <message>
        <source>Points: %1</source>
        <translation>अंक: %1</translation>
    </message>
</context>
<context>
    <name>ProjectorRows</name>
    <message>
        <source>Board</source>
        <extracomment>One of the numbered places at which a round&apos;s games are played</extracomment>
        <translation>बोर्ड</translation>
    </message>
    <message>
        <source>South starts</source>
        <translation>दक्षिण पहले</translation>
    </message>
    <message>
        <source>North</source>
        <translation>उत्तर</translation>
    </message>
</context>
<context>
    <name>ProjectorScreen</name>
    <message>
        <source>Time is up</source>
        <translation>समय पूरा</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>पीछे</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>प्रोजेक्टर</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>आगे</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>रोकें</translation>
    </message>
    <message>
        <source>Start the timer</source>
        <translation>टाइमर चलाएँ</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>मिनट</translation>
    </message>
    <message>
        <source>Reset the timer</source>
        <translation>टाइमर रीसेट करें</translation>
    </message>
</context>
<context>
    <name>PuzzleListView</name>
    <message>
        <source>Puzzles: %1</source>
        <translation>पहेलियाँ: %1</translation>
    </message>
    <message>
        <source>Next unsolved</source>
        <translation>अगली अनसुलझी</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 में से %1</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>पहेली %1</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>PDF में सहेजें…</translation>
    </message>
</context>
<context>
    <name>PuzzleSheet</name>
    <message>
        <source>Answers</source>
        <translation>हल</translation>
    </message>
</context>
<context>
    <name>PuzzleView</name>
    <message>
        <source>Show solution</source>
        <translation>हल दिखाएँ</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>फिर कोशिश करें</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>अगली</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>संकेत</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>हो गया</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>हल हो गई!</translation>
    </message>
</context>
<context>
    <name>PuzzleWords</name>
    <message numerus="yes">
        <source>Capture %n stone(s) this turn.</source>
        <translation>
            <numerusform>इस बारी में %n गोटी पर कब्ज़ा करें।</numerusform>
            <numerusform>इस बारी में %n गोटियों पर कब्ज़ा करें।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set a trap and capture %n stone(s).</source>
        <translation>
            <numerusform>जाल बिछाएँ और %n गोटी पर कब्ज़ा करें।</numerusform>
            <numerusform>जाल बिछाएँ और %n गोटियों पर कब्ज़ा करें।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n stone(s) to your store this turn.</source>
        <translation>
            <numerusform>इस बारी में अपने भंडार में %n गोटी जोड़ें।</numerusform>
            <numerusform>इस बारी में अपने भंडार में %n गोटियाँ जोड़ें।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Earn %n extra turn(s) in a row.</source>
        <translation>
            <numerusform>%n बोनस बारी पाएँ।</numerusform>
            <numerusform>लगातार %n बोनस बारियाँ पाएँ।</numerusform>
        </translation>
    </message>
    <message>
        <source>Set a trap and claim a tuzdyk.</source>
        <translation>जाल बिछाएँ और तुज़्दिक बनाएँ।</translation>
    </message>
    <message numerus="yes">
        <source>Claim %n pit(s) this turn.</source>
        <translation>
            <numerusform>इस बारी में %n गड्ढा अपनाएँ।</numerusform>
            <numerusform>इस बारी में %n गड्ढे अपनाएँ।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set a trap and claim %n pit(s).</source>
        <translation>
            <numerusform>जाल बिछाएँ और %n गड्ढा अपनाएँ।</numerusform>
            <numerusform>जाल बिछाएँ और %n गड्ढे अपनाएँ।</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the only winning move.</source>
        <translation>जिताने वाली इकलौती चाल ढूँढें।</translation>
    </message>
    <message>
        <source>Find the best move.</source>
        <translation>सबसे अच्छी चाल ढूँढें।</translation>
    </message>
    <message>
        <source>You play the pits that glow.</source>
        <translation>चमकते गड्ढे आपके हैं।</translation>
    </message>
    <message numerus="yes">
        <source>In your game you played %1, which cost %n stone(s).</source>
        <translation>
            <numerusform>अपनी बाज़ी में आपने %1 चला था, जिससे %n गोटी का नुकसान हुआ।</numerusform>
            <numerusform>अपनी बाज़ी में आपने %1 चला था, जिससे %n गोटियों का नुकसान हुआ।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In your game you played %1, which cost about %n stone(s). That is an estimate, and so is the solution.</source>
        <translation>
            <numerusform>अपनी बाज़ी में आपने %1 चला था, जिससे लगभग %n गोटी का नुकसान हुआ। यह अनुमान है, और हल भी।</numerusform>
            <numerusform>अपनी बाज़ी में आपने %1 चला था, जिससे लगभग %n गोटियों का नुकसान हुआ। यह अनुमान है, और हल भी।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n turn(s), and your opponent will try to stop you.</source>
        <translation>
            <numerusform>आपके पास %n बारी है, और विरोधी आपको रोकने की कोशिश करेगा।</numerusform>
            <numerusform>आपके पास %n बारियाँ हैं, और विरोधी आपको रोकने की कोशिश करेगा।</numerusform>
        </translation>
    </message>
    <message>
        <source>Extra turns count as part of your turn.</source>
        <translation>बोनस बारियाँ आपकी उसी बारी में गिनी जाती हैं।</translation>
    </message>
    <message>
        <source>Proven</source>
        <translation>पक्का</translation>
    </message>
    <message>
        <source>Estimated</source>
        <translation>अनुमानित</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>आसान</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>मध्यम</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>कठिन</translation>
    </message>
    <message>
        <source>That is the move from your game. Look for another.</source>
        <translation>यह तो आपकी बाज़ी वाली ही चाल है। कोई और ढूँढें।</translation>
    </message>
    <message>
        <source>There is a better move.</source>
        <translation>इससे बेहतर चाल है।</translation>
    </message>
    <message>
        <source>There seems to be a better move.</source>
        <translation>लगता है इससे बेहतर चाल है।</translation>
    </message>
    <message>
        <source>After that move your opponent can stop you from winning.</source>
        <translation>उस चाल के बाद विरोधी आपको जीतने से रोक सकता है।</translation>
    </message>
    <message>
        <source>Not that way. Try another pit.</source>
        <translation>ऐसे नहीं। कोई और गड्ढा आज़माएँ।</translation>
    </message>
    <message>
        <source>That way gets you %1, but you need %2.</source>
        <translation>उस रास्ते से %1 तक पहुँचेंगे, पर आपको %2 चाहिए।</translation>
    </message>
    <message>
        <source>That way you earn only %1 of the %2 extra turns.</source>
        <translation>इस तरह आपको %2 में से सिर्फ़ %1 बोनस बारी मिलेगी।</translation>
    </message>
    <message>
        <source>The game went on with %1, but there is a better move.</source>
        <extracomment>%1 is a move</extracomment>
        <translation>बाज़ी में %1 चला गया, पर इससे बेहतर चाल है।</translation>
    </message>
    <message>
        <source>That is an estimate.</source>
        <translation>यह अनुमान है।</translation>
    </message>
    <message>
        <source>That is the move from the game. Look for another.</source>
        <translation>यही चाल तो बाज़ी में चली गई थी। कोई और ढूँढें।</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>How many pits are in a row?</source>
        <translation>एक कतार में कितने गड्ढे हैं?</translation>
    </message>
    <message>
        <source>How many stones start in each pit?</source>
        <translation>शुरू में हर गड्ढे में कितनी गोटियाँ हैं?</translation>
    </message>
    <message>
        <source>How many rows are there?</source>
        <translation>कितनी कतारें हैं?</translation>
    </message>
    <message>
        <source>Which board do you play on?</source>
        <translation>किस बोर्ड पर खेलना है?</translation>
    </message>
    <message>
        <source>Plank</source>
        <translation>तख्ता</translation>
    </message>
    <message>
        <source>Carved</source>
        <translation>नक्काशीदार</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>नाव</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>खाँचे</translation>
    </message>
    <message>
        <source>Inlaid</source>
        <translation>जड़ाऊ</translation>
    </message>
    <message>
        <source>Folding</source>
        <translation>मुड़ने वाला</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>मिट्टी</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>रेत</translation>
    </message>
    <message>
        <source>What do you play with?</source>
        <translation>किस चीज़ से खेलना है?</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>काँच</translation>
    </message>
    <message>
        <source>Nuts</source>
        <translation>गुठलियाँ</translation>
    </message>
    <message>
        <source>Shells</source>
        <translation>कौड़ियाँ</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>गोलियाँ</translation>
    </message>
    <message>
        <source>Marbles</source>
        <translation>कंचे</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>बीज</translation>
    </message>
    <message>
        <source>Tamarind</source>
        <translation>इमली के बीज</translation>
    </message>
    <message>
        <source>Pebbles</source>
        <translation>कंकड़</translation>
    </message>
    <message>
        <source>Which way do you sow?</source>
        <translation>किस दिशा में बोना है?</translation>
    </message>
    <message>
        <source>Counter-clockwise</source>
        <translation>घड़ी की उलटी दिशा</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>घड़ी की दिशा</translation>
    </message>
    <message>
        <source>Either way</source>
        <translation>कोई भी दिशा</translation>
    </message>
    <message>
        <source>Do you sow into your store?</source>
        <translation>क्या अपने भंडार में बोना है?</translation>
    </message>
    <message>
        <source>No</source>
        <translation>नहीं</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>Agrees to have the endings of a game worked out</extracomment>
        <translation>हाँ</translation>
    </message>
    <message>
        <source>Yes, and ending there earns a move</source>
        <translation>हाँ, और वहाँ रुकने पर एक और चाल</translation>
    </message>
    <message>
        <source>What if your last stone lands among others?</source>
        <translation>आखिरी गोटी भरे गड्ढे में गिरे तो?</translation>
    </message>
    <message>
        <source>The move ends</source>
        <translation>चाल खत्म</translation>
    </message>
    <message>
        <source>Lift them and sow on</source>
        <translation>उठाएँ और बोते रहें</translation>
    </message>
    <message>
        <source>Lift them and turn round</source>
        <translation>उठाएँ और पलटें</translation>
    </message>
    <message>
        <source>Always go on from the next pit</source>
        <translation>हमेशा अगले गड्ढे से आगे बढ़ें</translation>
    </message>
    <message>
        <source>Where does the first stone go?</source>
        <translation>पहली गोटी कहाँ जाती है?</translation>
    </message>
    <message>
        <source>Into the next pit</source>
        <translation>अगले गड्ढे में</translation>
    </message>
    <message>
        <source>Back into its own pit</source>
        <translation>वापस उसी गड्ढे में</translation>
    </message>
    <message>
        <source>On a full lap, do you skip the pit you started from?</source>
        <translation>पूरा चक्कर लगने पर क्या शुरू वाला गड्ढा छोड़ना है?</translation>
    </message>
    <message>
        <source>May you play a single stone?</source>
        <translation>क्या अकेली गोटी चल सकते हैं?</translation>
    </message>
    <message>
        <source>Only if you have nothing else</source>
        <translation>सिर्फ़ जब और कुछ न हो</translation>
    </message>
    <message>
        <source>How does the game begin?</source>
        <translation>बाज़ी कैसे शुरू होती है?</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>बारी-बारी से</translation>
    </message>
    <message>
        <source>The second player may swap sides</source>
        <translation>दूसरा खिलाड़ी पाला बदल सकता है</translation>
    </message>
    <message>
        <source>Both sow at once</source>
        <translation>दोनों एक साथ बोएँ</translation>
    </message>
    <message>
        <source>How do you capture?</source>
        <translation>कब्ज़ा कैसे होता है?</translation>
    </message>
    <message>
        <source>Not at all</source>
        <translation>होता ही नहीं</translation>
    </message>
    <message>
        <source>From an empty pit, the pit opposite</source>
        <translation>खाली गड्ढे से, सामने वाले पर</translation>
    </message>
    <message>
        <source>By making a number</source>
        <translation>तय गिनती बनाकर</translation>
    </message>
    <message>
        <source>The pit after your last stone</source>
        <translation>आखिरी गोटी से अगले गड्ढे पर</translation>
    </message>
    <message>
        <source>Across an empty pit</source>
        <translation>खाली गड्ढे के पार</translation>
    </message>
    <message>
        <source>How many stones must that pit hold?</source>
        <translation>उस गड्ढे में कितनी गोटियाँ होनी चाहिए?</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>कितनी भी</translation>
    </message>
    <message>
        <source>On which side must it be?</source>
        <translation>वह किस तरफ़ होना चाहिए?</translation>
    </message>
    <message>
        <source>Either side</source>
        <translation>किसी भी तरफ़</translation>
    </message>
    <message>
        <source>Your opponent&apos;s</source>
        <translation>विरोधी की तरफ़</translation>
    </message>
    <message>
        <source>Do you take your last stone too?</source>
        <translation>क्या अपनी आखिरी गोटी भी लेनी है?</translation>
    </message>
    <message>
        <source>Even with nothing opposite</source>
        <translation>सामने कुछ न हो तब भी</translation>
    </message>
    <message>
        <source>Must you pass your store first?</source>
        <translation>क्या पहले अपने भंडार से गुज़रना ज़रूरी है?</translation>
    </message>
    <message>
        <source>Can one capture take a run of pits?</source>
        <translation>क्या एक बार में लगातार कई गड्ढों पर कब्ज़ा हो सकता है?</translation>
    </message>
    <message>
        <source>Backwards</source>
        <translation>पीछे की ओर</translation>
    </message>
    <message>
        <source>Onwards</source>
        <translation>आगे की ओर</translation>
    </message>
    <message>
        <source>What follows a capture?</source>
        <translation>कब्ज़े के बाद क्या होता है?</translation>
    </message>
    <message>
        <source>Another move</source>
        <translation>एक और चाल</translation>
    </message>
    <message>
        <source>Sow on from your last stone</source>
        <translation>आखिरी गोटी से बोते रहें</translation>
    </message>
    <message>
        <source>Sow on beyond the capture</source>
        <translation>कब्ज़े के आगे से बोते रहें</translation>
    </message>
    <message>
        <source>Sow the captured stones</source>
        <translation>कब्ज़े की गोटियाँ बोएँ</translation>
    </message>
    <message>
        <source>May you capture all your opponent&apos;s stones?</source>
        <translation>क्या विरोधी की सारी गोटियों पर कब्ज़ा कर सकते हैं?</translation>
    </message>
    <message>
        <source>That move captures nothing</source>
        <translation>उस चाल से कब्ज़ा नहीं होता</translation>
    </message>
    <message>
        <source>That move is forbidden</source>
        <translation>वह चाल मना है</translation>
    </message>
    <message>
        <source>Is a pit taken on the way when it reaches a number?</source>
        <translation>क्या रास्ते में तय गिनती होने पर गड्ढे की गोटियाँ ले ली जाती हैं?</translation>
    </message>
    <message>
        <source>Who takes it?</source>
        <translation>उन्हें कौन लेता है?</translation>
    </message>
    <message>
        <source>The pit&apos;s owner</source>
        <translation>गड्ढे वाले का</translation>
    </message>
    <message>
        <source>The sower</source>
        <translation>बोने वाले का</translation>
    </message>
    <message>
        <source>Can you claim a pit for good by making a number in it?</source>
        <translation>क्या तय गिनती बनाकर गड्ढा हमेशा के लिए अपना सकते हैं?</translation>
    </message>
    <message>
        <source>On which side can you claim?</source>
        <translation>किस तरफ़ का गड्ढा अपना सकते हैं?</translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation>कौन जीतता है?</translation>
    </message>
    <message>
        <source>Whoever has more stones</source>
        <translation>जिसकी गोटियाँ ज़्यादा हों</translation>
    </message>
    <message>
        <source>Whoever can still move</source>
        <translation>जिसके पास चाल बची हो</translation>
    </message>
    <message>
        <source>Can the game end early?</source>
        <translation>क्या बाज़ी जल्दी खत्म हो सकती है?</translation>
    </message>
    <message>
        <source>When someone has more than half</source>
        <translation>जब किसी के पास आधी से ज़्यादा हों</translation>
    </message>
    <message>
        <source>When a row is empty</source>
        <translation>जब कोई कतार खाली हो</translation>
    </message>
    <message>
        <source>What if you cannot move?</source>
        <translation>कोई चाल न हो तो?</translation>
    </message>
    <message>
        <source>The game ends</source>
        <translation>बाज़ी खत्म</translation>
    </message>
    <message>
        <source>You pass</source>
        <translation>बारी छूटती है</translation>
    </message>
    <message>
        <source>Must you give stones to an opponent who has none?</source>
        <translation>विरोधी के पास गोटियाँ न हों, तो क्या देना ज़रूरी है?</translation>
    </message>
    <message>
        <source>If you can</source>
        <translation>अगर दे सकें</translation>
    </message>
    <message>
        <source>Yes, or the game ends</source>
        <translation>हाँ, वरना बाज़ी खत्म</translation>
    </message>
    <message>
        <source>Who gets the stones that are left?</source>
        <translation>बची गोटियाँ किसे मिलती हैं?</translation>
    </message>
    <message>
        <source>Each takes their own</source>
        <translation>हर एक को अपनी</translation>
    </message>
    <message>
        <source>Whoever ran out</source>
        <translation>जिसकी खत्म हुईं</translation>
    </message>
    <message>
        <source>Whoever moved last</source>
        <translation>जिसने आखिरी चाल चली</translation>
    </message>
    <message>
        <source>They are shared</source>
        <translation>बाँट ली जाती हैं</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>किसी को नहीं</translation>
    </message>
    <message>
        <source>How many rounds do you play?</source>
        <translation>कितने दौर खेलने हैं?</translation>
    </message>
    <message>
        <source>How does the next round start?</source>
        <translation>अगला दौर कैसे शुरू होता है?</translation>
    </message>
    <message>
        <source>Each refills from their first pit</source>
        <translation>दोनों अपने पहले गड्ढे से भरें</translation>
    </message>
    <message>
        <source>Each refills from their last pit</source>
        <translation>दोनों अपने आखिरी गड्ढे से भरें</translation>
    </message>
    <message>
        <source>The winner takes over pits</source>
        <translation>विजेता गड्ढे जीत लेता है</translation>
    </message>
    <message>
        <source>Afresh</source>
        <translation>नए सिरे से</translation>
    </message>
    <message>
        <source>Who opens it?</source>
        <translation>उसे कौन शुरू करता है?</translation>
    </message>
    <message>
        <source>The loser</source>
        <translation>हारने वाला</translation>
    </message>
    <message>
        <source>The winner</source>
        <translation>जीतने वाला</translation>
    </message>
    <message>
        <source>That does not go with an answer under %1: %2</source>
        <extracomment>%1 is a group of questions, and %2 one of them</extracomment>
        <translation>यह %1 के एक जवाब से मेल नहीं खाता: %2</translation>
    </message>
    <message>
        <source>That does not go with this game&apos;s special rules. Start from a simpler game.</source>
        <translation>यह इस खेल के खास नियमों से मेल नहीं खाता। किसी आसान खेल से शुरू करें।</translation>
    </message>
    <message>
        <source>The game would be over before its first move.</source>
        <translation>बाज़ी पहली चाल से पहले ही खत्म हो जाएगी।</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>अपने नियम</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>बोर्ड</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>बोना</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>कब्ज़ा</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>अंत</translation>
    </message>
    <message>
        <source>Your own side</source>
        <translation>अपनी तरफ़</translation>
    </message>
</context>
<context>
    <name>QuitGuard</name>
    <message>
        <source>Every move is saved now.</source>
        <translation>अब सारी चालें सेव हैं।</translation>
    </message>
    <message>
        <source>Quit and lose moves?</source>
        <translation>चालें गँवाकर बंद करें?</translation>
    </message>
    <message>
        <source>If you stay, Sowstone goes on trying. You can also save the game as a file, with Ctrl+S.</source>
        <translation>आप रुकें तो Sowstone कोशिश करता रहेगा। Ctrl+S से बाज़ी को फ़ाइल में भी सेव किया जा सकता है।</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>रुकें</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>फिर भी बंद करें</translation>
    </message>
</context>
<context>
    <name>ReasonWords</name>
    <message numerus="yes">
        <source>This move lets %1 capture %n stone(s).</source>
        <extracomment>%1 is the other player</extracomment>
        <translation>
            <numerusform>इससे %1 को %n गोटी पर कब्ज़े का मौका मिलता है।</numerusform>
            <numerusform>इससे %1 को %n गोटियों पर कब्ज़े का मौका मिलता है।</numerusform>
        </translation>
    </message>
    <message>
        <source>That comes later on.</source>
        <translation>यह आगे चलकर होता है।</translation>
    </message>
    <message>
        <source>The capture is made by a pile that goes all round the board.</source>
        <translation>कब्ज़ा उस ढेर से होता है जो पूरे बोर्ड का चक्कर लगाता है।</translation>
    </message>
    <message>
        <source>%1 makes a tuzdyk.</source>
        <extracomment>%1 is a player, here and in the sentences like this one</extracomment>
        <translation>%1 का तुज़्दिक बनता है।</translation>
    </message>
    <message>
        <source>%1 wins a pit for good.</source>
        <translation>एक गड्ढा हमेशा के लिए %1 का हो जाता है।</translation>
    </message>
    <message>
        <source>%1 loses the house.</source>
        <translation>%1 का घर छूट जाता है।</translation>
    </message>
    <message>
        <source>%1 is left with nothing to play.</source>
        <translation>%1 के पास खेलने को कुछ नहीं बचता।</translation>
    </message>
    <message>
        <source>%1 gets more of the stones that are left at the end.</source>
        <translation>अंत में बची गोटियों में से %1 को ज़्यादा मिलती हैं।</translation>
    </message>
    <message>
        <source>%1 gets more extra turns.</source>
        <translation>%1 को ज़्यादा बोनस बारियाँ मिलती हैं।</translation>
    </message>
    <message>
        <source>%1 gets more stones into the store.</source>
        <translation>%1 के भंडार में ज़्यादा गोटियाँ आती हैं।</translation>
    </message>
    <message>
        <source>%1 has more moves in reserve.</source>
        <extracomment>Moves that give nothing away, and so let the player wait</extracomment>
        <translation>%1 के पास ज़्यादा चालें बची रहती हैं।</translation>
    </message>
    <message>
        <source>%1 captures more: %2 in all, instead of %3.</source>
        <extracomment>%2 and %3 are numbers of stones, in this line of play and in the other</extracomment>
        <translation>%1 का कब्ज़ा ज़्यादा होता है: %3 की जगह कुल %2।</translation>
    </message>
    <message>
        <source>This move means that %1</source>
        <extracomment>%1 is a whole sentence on what follows, such as &quot;Ada makes a tuzdyk.&quot;, here and in those like this one</extracomment>
        <translation>इस चाल के बाद: %1</translation>
    </message>
    <message>
        <source>With the better move, %1</source>
        <translation>बेहतर चाल से: %1</translation>
    </message>
    <message>
        <source>With the next best move, %1</source>
        <translation>दूसरी सबसे अच्छी चाल से: %1</translation>
    </message>
    <message>
        <source>With a weaker move, %1</source>
        <translation>किसी कमज़ोर चाल से: %1</translation>
    </message>
    <message>
        <source>Compared with the next best move, %1</source>
        <translation>दूसरी सबसे अच्छी चाल की तुलना में: %1</translation>
    </message>
    <message>
        <source>Compared with a weaker move, %1</source>
        <translation>किसी कमज़ोर चाल की तुलना में: %1</translation>
    </message>
</context>
<context>
    <name>RecordActions</name>
    <message>
        <source>Game records (*.ogn *.pgn *.txt)</source>
        <translation>बाज़ी के रिकॉर्ड (*.ogn *.pgn *.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>सभी फ़ाइलें (*)</translation>
    </message>
    <message>
        <source>Game records (*.ogn)</source>
        <translation>बाज़ी के रिकॉर्ड (*.ogn)</translation>
    </message>
    <message>
        <source>Game records (*.pgn)</source>
        <translation>बाज़ी के रिकॉर्ड (*.pgn)</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>बाज़ी खोलें</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>बाज़ी सेव करें</translation>
    </message>
    <message>
        <source>Drop to open</source>
        <translation>खोलने के लिए छोड़ें</translation>
    </message>
</context>
<context>
    <name>RepertoireDialog</name>
    <message>
        <source>Add to the repertoire of %1</source>
        <translation>%1 की तैयारी में जोड़ें</translation>
    </message>
    <message>
        <source>The moves up to here are added. You will be asked for those of your side, less often as you learn them.</source>
        <translation>यहाँ तक की चालें जुड़ेंगी। आपके पक्ष की चालें पूछी जाएँगी, और याद होने पर कम बार।</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>जोड़ें</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>आपका पक्ष</translation>
    </message>
    <message>
        <source>As South</source>
        <translation>दक्षिण से</translation>
    </message>
    <message>
        <source>As North</source>
        <translation>उत्तर से</translation>
    </message>
    <message>
        <source>Also the moves and variations that follow</source>
        <translation>आगे की चालें और विकल्प भी</translation>
    </message>
    <message>
        <source>Added to your repertoire. Positions in it: %L1</source>
        <translation>आपकी तैयारी में जुड़ गया। उसमें स्थितियाँ: %L1</translation>
    </message>
</context>
<context>
    <name>RepertoireView</name>
    <message>
        <source>Drill</source>
        <extracomment>A verb: be asked the moves of a repertoire</extracomment>
        <translation>दोहराएँ</translation>
    </message>
    <message>
        <source>Drill all anyway</source>
        <translation>फिर भी सब दोहराएँ</translation>
    </message>
    <message>
        <source>Remove this line</source>
        <translation>यह क्रम हटाएँ</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>हटाएँ</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Review</source>
        <translation>समीक्षा</translation>
    </message>
    <message>
        <source>Show the board</source>
        <translation>बोर्ड दिखाएँ</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>आपका नाम क्या है?</translation>
    </message>
    <message>
        <source>Take on %1</source>
        <extracomment>%1 is the character on the next level</extracomment>
        <translation>%1 को चुनौती दें</translation>
    </message>
    <message>
        <source>An easier game with %1</source>
        <extracomment>%1 is the character on the level below</extracomment>
        <translation>%1 के साथ आसान बाज़ी</translation>
    </message>
    <message>
        <source>Try with a head start</source>
        <translation>शुरुआती बढ़त के साथ खेलें</translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message>
        <source>It&apos;s a draw!</source>
        <translation>बाज़ी ड्रॉ रही!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>आप जीत गए!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 की जीत!</translation>
    </message>
    <message numerus="yes">
        <source>So close! You were only %n stone(s) behind.</source>
        <translation>
            <numerusform>ज़रा-सा रह गया! आप बस %n गोटी से पीछे थे।</numerusform>
            <numerusform>ज़रा-सा रह गया! आप बस %n गोटियों से पीछे थे।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best move captured %n stone(s).</source>
        <translation>
            <numerusform>आपकी सबसे अच्छी चाल ने %n गोटी पर कब्ज़ा किया।</numerusform>
            <numerusform>आपकी सबसे अच्छी चाल ने %n गोटियों पर कब्ज़ा किया।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You earned %n extra turn(s).</source>
        <translation>
            <numerusform>आपने %n बोनस बारी पाई।</numerusform>
            <numerusform>आपने %n बोनस बारियाँ पाईं।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have won %n game(s) each.</source>
        <translation>
            <numerusform>आप दोनों में से हर एक ने %n बाज़ी जीती है।</numerusform>
            <numerusform>आप दोनों में से हर एक ने %n बाज़ियाँ जीती हैं।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lead by %n game(s) to %1.</source>
        <extracomment>As in &quot;You lead by 3 games to 1.&quot;</extracomment>
        <translation>
            <numerusform>आप %1 के मुकाबले %n बाज़ी जीतकर आगे हैं।</numerusform>
            <numerusform>आप %1 के मुकाबले %n बाज़ियाँ जीतकर आगे हैं।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads by %n game(s) to %2.</source>
        <extracomment>As in &quot;Ada leads by 3 games to 1.&quot;</extracomment>
        <translation>
            <numerusform>बाज़ियों में %1 को %n–%2 की बढ़त है।</numerusform>
            <numerusform>बाज़ियों में %1 को %n–%2 की बढ़त है।</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins this time.</source>
        <translation>इस बार %1 की जीत।</translation>
    </message>
    <message numerus="yes">
        <source>The %n stone(s) left on the board went to %1.</source>
        <translation>
            <numerusform>बोर्ड पर बची %n गोटी %1 को मिली।</numerusform>
            <numerusform>बोर्ड पर बची %n गोटियाँ %1 को मिलीं।</numerusform>
        </translation>
    </message>
    <message>
        <source>Well done for playing to the very end.</source>
        <translation>शाबाश, आपने आखिर तक खेला!</translation>
    </message>
    <message>
        <source>You have no stones left to sow.</source>
        <translation>आपके पास बोने को कोई गोटी नहीं बची।</translation>
    </message>
    <message>
        <source>You have more than half of the stones.</source>
        <translation>आपके पास आधी से ज़्यादा गोटियाँ हैं।</translation>
    </message>
    <message>
        <source>You cannot feed the empty row.</source>
        <translation>आपके पास खाली कतार में गोटी देने की कोई चाल नहीं है।</translation>
    </message>
    <message>
        <source>You cannot move.</source>
        <translation>आपके पास कोई चाल नहीं है।</translation>
    </message>
    <message>
        <source>Your front row is empty.</source>
        <translation>आपकी आगे की कतार खाली है।</translation>
    </message>
    <message>
        <source>You have captured at both ends in one move.</source>
        <translation>आपने एक ही चाल में दोनों सिरों पर कब्ज़ा किया।</translation>
    </message>
    <message numerus="yes">
        <source>You have %n stone(s) or more.</source>
        <translation>
            <numerusform>आपके पास कम से कम %n गोटी है।</numerusform>
            <numerusform>आपके पास %n या ज़्यादा गोटियाँ हैं।</numerusform>
        </translation>
    </message>
    <message>
        <source>You have no stones to fill your pits with.</source>
        <translation>आपके पास अपने गड्ढे भरने के लिए गोटियाँ नहीं हैं।</translation>
    </message>
    <message>
        <source>You take the last stones.</source>
        <translation>आखिरी गोटियाँ आपको मिलती हैं।</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>आपने हार मान ली।</translation>
    </message>
    <message>
        <source>You ran out of time.</source>
        <translation>आपका समय खत्म हो गया।</translation>
    </message>
    <message numerus="yes">
        <source>The %n stone(s) left on the board went to you.</source>
        <translation>
            <numerusform>बोर्ड पर बची %n गोटी आपको मिली।</numerusform>
            <numerusform>बोर्ड पर बची %n गोटियाँ आपको मिलीं।</numerusform>
        </translation>
    </message>
    <message>
        <source>Of the stones that were left, you got %1, and %2 got %3.</source>
        <extracomment>%1 and %3 are numbers, and %2 is a player</extracomment>
        <translation>बची हुई गोटियों में से आपका हिस्सा %1 रहा और %2 का हिस्सा %3।</translation>
    </message>
    <message>
        <source>Of the stones that were left, %1 got %2, and %3 got %4.</source>
        <extracomment>%1 and %3 are players, and %2 and %4 numbers</extracomment>
        <translation>बची हुई गोटियों में से %1 का हिस्सा %2 रहा और %3 का हिस्सा %4।</translation>
    </message>
    <message numerus="yes">
        <source>You have won %n set(s) each.</source>
        <translation>
            <numerusform>आप दोनों में से हर एक ने %n सेट जीता है।</numerusform>
            <numerusform>आप दोनों में से हर एक ने %n सेट जीते हैं।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lead by %n set(s) to %1.</source>
        <extracomment>As in &quot;You lead by 2 sets to 1.&quot;</extracomment>
        <translation>
            <numerusform>आप %1 के मुकाबले %n सेट जीतकर आगे हैं।</numerusform>
            <numerusform>आप %1 के मुकाबले %n सेट जीतकर आगे हैं।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads by %n set(s) to %2.</source>
        <extracomment>As in &quot;Ada leads by 2 sets to 1.&quot;</extracomment>
        <translation>
            <numerusform>सेटों में %1 को %n–%2 की बढ़त है।</numerusform>
            <numerusform>सेटों में %1 को %n–%2 की बढ़त है।</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewGraph</name>
    <message>
        <source>The value over the game</source>
        <translation>पूरी बाज़ी में बढ़त का हाल</translation>
    </message>
    <message>
        <source>Solid: proven</source>
        <translation>भरा: पक्का</translation>
    </message>
    <message>
        <source>Hollow, ≈: estimate</source>
        <translation>खोखला, ≈: अनुमान</translation>
    </message>
</context>
<context>
    <name>ReviewMoments</name>
    <message>
        <source>Looking through the game… %1%</source>
        <translation>बाज़ी देखी जा रही है… %1%</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Try again</source>
        <translation>फिर कोशिश करें</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>समीक्षा पर लौटें</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>यहाँ से खेलें</translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>Shows the notation of moves, and which values are proven</extracomment>
        <translation>ब्योरा</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>पिछली चाल</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>अगली चाल</translation>
    </message>
    <message>
        <source>Write into the game</source>
        <extracomment>Turns a review into comments, marks and variations</extracomment>
        <translation>बाज़ी में लिखें</translation>
    </message>
    <message>
        <source>Show why</source>
        <extracomment>Plays out on the board what follows a mistake</extracomment>
        <translation>वजह दिखाएँ</translation>
    </message>
    <message>
        <source>The move played</source>
        <translation>चली गई चाल</translation>
    </message>
    <message>
        <source>The better move</source>
        <translation>बेहतर चाल</translation>
    </message>
</context>
<context>
    <name>Rewards</name>
    <message>
        <source>A new badge!</source>
        <translation>नया बैज!</translation>
    </message>
    <message>
        <source>For the second star, win without the coach, hints or undos.</source>
        <translation>दूसरे सितारे के लिए कोच, संकेत और चाल वापसी के बिना जीतें।</translation>
    </message>
    <message>
        <source>Win three times without help for the third star.</source>
        <translation>तीसरे सितारे के लिए तीन बार बिना मदद जीतें।</translation>
    </message>
    <message>
        <source>New for %1</source>
        <extracomment>%1 is who has earned a badge</extracomment>
        <translation>%1 के लिए नया</translation>
    </message>
</context>
<context>
    <name>RoundPanel</name>
    <message>
        <source>Next round</source>
        <translation>अगला दौर</translation>
    </message>
    <message>
        <source>Next set</source>
        <translation>अगला सेट</translation>
    </message>
</context>
<context>
    <name>RuleSelectionView</name>
    <message>
        <source>All files (*)</source>
        <translation>सभी फ़ाइलें (*)</translation>
    </message>
    <message>
        <source>Open a rules file…</source>
        <translation>नियम फ़ाइल खोलें…</translation>
    </message>
    <message>
        <source>These rules cannot be played</source>
        <translation>इन नियमों से खेला नहीं जा सकता</translation>
    </message>
    <message>
        <source>Rules files (*.sowgame *.toml)</source>
        <translation>नियमों की फ़ाइलें (*.sowgame *.toml)</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>खेल चुनें</translation>
    </message>
    <message>
        <source>Great games</source>
        <translation>मशहूर खेल</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>एटलस</translation>
    </message>
    <message>
        <source>Your own games</source>
        <translation>आपके अपने खेल</translation>
    </message>
    <message>
        <source>Find a game by any of its names</source>
        <translation>खेल को उसके किसी भी नाम से खोजें</translation>
    </message>
    <message>
        <source>No game has such a name. You can make it with “Make my own rules”.</source>
        <translation>इस नाम का कोई खेल नहीं है। आप उसे “अपने नियम बनाएँ” से बना सकते हैं।</translation>
    </message>
    <message>
        <source>Games that you make, or open from a file, are kept here.</source>
        <translation>आपके बनाए या फ़ाइल से खोले खेल यहाँ रखे जाते हैं।</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n खेल</numerusform>
            <numerusform>%n खेल</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RulesFile</name>
    <message>
        <source>Could not read %1: %2</source>
        <translation>%1 को पढ़ा नहीं जा सका: %2</translation>
    </message>
    <message>
        <source>%1 is not in UTF-8. Save it again with that encoding.</source>
        <translation>फ़ाइल %1 UTF-8 में नहीं है। उसे इस एन्कोडिंग में फिर सेव करें।</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, and %3 a sentence</extracomment>
        <translation>%1, पंक्ति %2: %3</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>Feeding</source>
        <translation>गोटी देना</translation>
    </message>
    <message>
        <source>Passing</source>
        <translation>बारी छूटना</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>अंत</translation>
    </message>
    <message>
        <source>Extra turn</source>
        <translation>बोनस बारी</translation>
    </message>
    <message>
        <source>If your last stone lands in your own store, you move again.</source>
        <translation>आखिरी गोटी आपके अपने भंडार में गिरे, तो आपको फिर चलना है।</translation>
    </message>
    <message>
        <source>No captures</source>
        <translation>कोई कब्ज़ा नहीं</translation>
    </message>
    <message>
        <source>Nothing is ever captured: you fill your store by sowing.</source>
        <translation>कब्ज़ा कभी नहीं होता: आपका भंडार बोने से ही भरता है।</translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play a move that sows into it.</source>
        <translation>जब तक विरोधी की कतार खाली है, आपको ऐसी चाल चलनी होगी जो उसमें गोटी बोए।</translation>
    </message>
    <message>
        <source>If your row is empty you pass, and you play again once stones reach it.</source>
        <translation>आपकी कतार खाली हो तो आपकी बारी छूट जाती है, और उसमें गोटियाँ आने पर फिर मिलती है।</translation>
    </message>
    <message>
        <source>Another Ayo?</source>
        <translation>कोई और आयो?</translation>
    </message>
    <message>
        <source>Several games are called Ayo. If you know it as the game where you capture twos and threes, choose Oware.</source>
        <translation>कई खेलों को आयो कहते हैं। अगर आपका आयो वह है जिसमें दो और तीन पर कब्ज़ा होता है, तो ओवारे चुनें।</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the store on your left.</source>
        <translation>
            <numerusform>आपकी तरफ़ की %n गड्ढे की कतार और आपके बाईं ओर का भंडार आपके हैं।</numerusform>
            <numerusform>आपकी तरफ़ की %n गड्ढों की कतार और आपके बाईं ओर का भंडार आपके हैं।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the store on your right.</source>
        <translation>
            <numerusform>आपकी तरफ़ की %n गड्ढे की कतार और आपके दाईं ओर का भंडार आपके हैं।</numerusform>
            <numerusform>आपकी तरफ़ की %n गड्ढों की कतार और आपके दाईं ओर का भंडार आपके हैं।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every pit starts with %n stone(s).</source>
        <extracomment>Two lists of numbers</extracomment>
        <translation>
            <numerusform>शुरू में हर गड्ढे में %n गोटी होती है।</numerusform>
            <numerusform>शुरू में हर गड्ढे में %n गोटियाँ होती हैं।</numerusform>
        </translation>
    </message>
    <message>
        <source>Gather more stones in your store than your opponent does.</source>
        <translation>अपने भंडार में विरोधी से ज़्यादा गोटियाँ जमा करें।</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>लक्ष्य</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, clockwise.</source>
        <translation>अपने किसी गड्ढे की सारी गोटियाँ उठाएँ और घड़ी की दिशा में एक-एक करके डालें।</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, counter-clockwise.</source>
        <translation>अपने किसी गड्ढे की सारी गोटियाँ उठाएँ और घड़ी की उलटी दिशा में एक-एक करके डालें।</translation>
    </message>
    <message>
        <source>Sow into your own store as you pass it, but never into your opponent&apos;s.</source>
        <translation>रास्ते में अपना भंडार आए तो उसमें भी बोएँ, पर विरोधी के भंडार में कभी नहीं।</translation>
    </message>
    <message>
        <source>The stores are not sown.</source>
        <translation>भंडारों में नहीं बोया जाता।</translation>
    </message>
    <message>
        <source>On a full lap, the pit you started from is sown too.</source>
        <translation>पूरा चक्कर लगने पर उस गड्ढे में भी बोया जाता है जहाँ से आपने शुरू किया था।</translation>
    </message>
    <message>
        <source>The pit you started from is skipped for the whole move.</source>
        <translation>जिस गड्ढे से आपने शुरू किया, उसे पूरी चाल में छोड़ दिया जाता है।</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>बोना</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones, on either side, lift that pit and sow on, until a last stone lands in an empty pit.</source>
        <translation>आखिरी गोटी किसी भी तरफ़ के ऐसे गड्ढे में गिरे जिसमें पहले से गोटियाँ हैं, तो उसकी गोटियाँ उठाकर आगे बोते जाएँ, जब तक आखिरी गोटी किसी खाली गड्ढे में न गिरे।</translation>
    </message>
    <message>
        <source>A last stone in your store ends your turn.</source>
        <translation>आखिरी गोटी आपके भंडार में गिरे तो आपकी बारी खत्म।</translation>
    </message>
    <message>
        <source>Relays</source>
        <translation>लड़ियाँ</translation>
    </message>
    <message>
        <source>Capturing from an empty pit</source>
        <translation>खाली गड्ढे से कब्ज़ा</translation>
    </message>
    <message>
        <source>If your move ends in an empty pit of yours, you capture the stones opposite. Your own stone stays.</source>
        <translation>चाल आपके किसी खाली गड्ढे में खत्म हो, तो सामने की गोटियों पर आपका कब्ज़ा होता है। आपकी अपनी गोटी वहीं रहती है।</translation>
    </message>
    <message>
        <source>If your last stone lands in an empty pit of yours and there are stones opposite, you capture them and your stone too.</source>
        <translation>आखिरी गोटी आपके किसी खाली गड्ढे में गिरे और सामने गोटियाँ हों, तो उन पर और अपनी उस गोटी पर भी आपका कब्ज़ा होता है।</translation>
    </message>
    <message>
        <source>Empty capture</source>
        <translation>खाली कब्ज़ा</translation>
    </message>
    <message>
        <source>Even with nothing opposite, that last stone goes to your store.</source>
        <translation>सामने कुछ न हो, तब भी वह आखिरी गोटी आपके भंडार में जाती है।</translation>
    </message>
    <message>
        <source>Capturing twos and threes</source>
        <translation>दो और तीन पर कब्ज़ा</translation>
    </message>
    <message>
        <source>Grand slam</source>
        <translation>सफ़ाया</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is forbidden. If you have no other move you play it, and it captures nothing.</source>
        <translation>ऐसी चाल मना है जिससे विरोधी की सारी गोटियों पर कब्ज़ा हो जाए। कोई और चाल न हो तो वही चलनी है, पर उससे कोई कब्ज़ा नहीं होता।</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is allowed, but it captures nothing.</source>
        <translation>जिस चाल से विरोधी की सारी गोटियों पर कब्ज़ा हो जाता, वह चली जा सकती है, पर उससे कोई कब्ज़ा नहीं होता।</translation>
    </message>
    <message>
        <source>Capturing even pits</source>
        <translation>सम गड्ढों पर कब्ज़ा</translation>
    </message>
    <message>
        <source>If your last stone makes a pit of your opponent&apos;s even, you capture that pit.</source>
        <translation>आपकी आखिरी गोटी से विरोधी के गड्ढे में गोटियों की संख्या सम हो जाए, तो उस गड्ढे पर आपका कब्ज़ा होता है।</translation>
    </message>
    <message>
        <source>The tuzdyk</source>
        <translation>तुज़्दिक</translation>
    </message>
    <message>
        <source>If your last stone makes exactly three in a pit of your opponent&apos;s, you capture them and the pit becomes your tuzdyk: every stone sown there goes to your store. You can have only one. It cannot be the last pit of the row, nor have the same number as your opponent&apos;s tuzdyk; in those cases nothing is captured.</source>
        <translation>आपकी आखिरी गोटी से विरोधी के गड्ढे में ठीक तीन गोटियाँ हो जाएँ, तो उन पर आपका कब्ज़ा होता है और वह गड्ढा आपका तुज़्दिक बन जाता है: वहाँ बोई गई हर गोटी आपके भंडार में जाती है। आपका एक ही तुज़्दिक हो सकता है। वह कतार का आखिरी गड्ढा नहीं हो सकता, और न उसका नंबर विरोधी के तुज़्दिक वाला हो सकता है; ऐसे में कोई कब्ज़ा नहीं होता।</translation>
    </message>
    <message>
        <source>The game ends as soon as either row is empty.</source>
        <translation>कोई भी कतार खाली होते ही बाज़ी खत्म हो जाती है।</translation>
    </message>
    <message>
        <source>The game ends when every pit is empty.</source>
        <translation>सारे गड्ढे खाली होने पर बाज़ी खत्म होती है।</translation>
    </message>
    <message>
        <source>The game ends when a store holds more than half of all the stones, when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>बाज़ी तब खत्म होती है जब किसी भंडार में आधी से ज़्यादा गोटियाँ हो जाएँ, जब बारी वाले खिलाड़ी के पास कोई मान्य चाल न हो, या जब कोई स्थिति दूसरी बार आए।</translation>
    </message>
    <message>
        <source>The owner of the empty row takes all the stones that are left.</source>
        <translation>बची हुई सारी गोटियाँ खाली कतार के मालिक को मिलती हैं।</translation>
    </message>
    <message>
        <source>The stones left in each row go to that row&apos;s owner.</source>
        <translation>हर कतार में बची गोटियाँ उसी कतार के मालिक को मिलती हैं।</translation>
    </message>
    <message>
        <source>The larger store wins, and equal stores draw.</source>
        <translation>जिसके भंडार में ज़्यादा गोटियाँ, उसकी जीत; बराबर हों तो ड्रॉ।</translation>
    </message>
    <message>
        <source>The pie rule</source>
        <translation>पाई नियम</translation>
    </message>
    <message>
        <source>When the first player&apos;s first turn is over, the second may swap instead of sowing: the two rows and the two stores change sides, and the first player moves again. So it pays to open with a fair move, and not with the best.</source>
        <translation>पहले खिलाड़ी की पहली बारी पूरी होने पर दूसरा बोने की जगह पाला बदल सकता है: दोनों कतारों और दोनों भंडारों की अदला-बदली हो जाती है, और पहला खिलाड़ी फिर चलता है। इसलिए सबसे अच्छी नहीं, बराबरी वाली चाल से शुरू करने में फ़ायदा है।</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>सेट</translation>
    </message>
    <message numerus="yes">
        <source>A match has up to %n set(s), which the players open in turn. Whoever wins more of them wins the match, and it stops as soon as the other cannot catch up.</source>
        <translation>
            <numerusform>मैच में ज़्यादा से ज़्यादा %n सेट होता है, और खिलाड़ी बारी-बारी से शुरुआत करते हैं। ज़्यादा सेट जीतने वाला मैच जीतता है, और जैसे ही दूसरा बराबरी न कर सके, मैच रुक जाता है।</numerusform>
            <numerusform>मैच में ज़्यादा से ज़्यादा %n सेट होते हैं, जिन्हें खिलाड़ी बारी-बारी से शुरू करते हैं। ज़्यादा सेट जीतने वाला मैच जीतता है, और जैसे ही दूसरा बराबरी न कर सके, मैच रुक जाता है।</numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds and burnt pits</source>
        <translation>दौर और जले गड्ढे</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning next to it. Pits that you cannot fill are burnt: they are passed over for that round, and nothing is captured opposite them. The player with the smaller store opens.</source>
        <translation>दौर के बाद अपने भंडार से अपने गड्ढे फिर भरें, भंडार के पास वाले से शुरू करके। जो गड्ढे न भर पाएँ, वे जल जाते हैं: उस दौर में उन्हें छोड़कर बोया जाता है, और उनके सामने कोई कब्ज़ा नहीं होता। छोटे भंडार वाला खिलाड़ी शुरुआत करता है।</translation>
    </message>
    <message>
        <source>The end pits of a front row are its kichwa, and the pits next to those its kimbi.</source>
        <translation>आगे की कतार के सिरों के गड्ढे किचवा कहलाते हैं, और उनके बगल वाले किम्बी।</translation>
    </message>
    <message>
        <source>The square pit is your nyumba, or house.</source>
        <translation>चौकोर गड्ढा आपका न्युम्बा, यानी घर है।</translation>
    </message>
    <message numerus="yes">
        <source>You begin with %n stone(s) in hand.</source>
        <translation>
            <numerusform>शुरू में आपके हाथ में %n गोटी होती है।</numerusform>
            <numerusform>शुरू में आपके हाथ में %n गोटियाँ होती हैं।</numerusform>
        </translation>
    </message>
    <message>
        <source>Namua: bringing stones in</source>
        <translation>नमुआ: गोटियाँ उतारना</translation>
    </message>
    <message>
        <source>While you have stones in hand, each move begins by adding one to a front pit of yours that holds stones. If you cannot capture, lift that pit and sow it either way. Such a move is a takasa, and never captures.</source>
        <translation>जब तक हाथ में गोटियाँ हैं, हर चाल अपने आगे के किसी भरे गड्ढे में एक गोटी डालकर शुरू होती है। कब्ज़ा न हो सके, तो उस गड्ढे की गोटियाँ उठाकर किसी भी तरफ़ बोएँ। ऐसी चाल तकासा कहलाती है, और उससे कभी कब्ज़ा नहीं होता।</translation>
    </message>
    <message>
        <source>Capturing in namua</source>
        <translation>नमुआ में कब्ज़ा</translation>
    </message>
    <message>
        <source>If a front pit of yours and the pit that it faces both hold stones, you must add your stone to such a pit, and you capture the stones opposite. Sow them along your own front row, beginning in a kichwa. After a capture at a kichwa or a kimbi they enter on that side; otherwise you choose.</source>
        <translation>आपके आगे के किसी गड्ढे और उसके सामने वाले, दोनों में गोटियाँ हों, तो गोटी ऐसे ही गड्ढे में डालनी होगी, और सामने की गोटियों पर आपका कब्ज़ा होगा। उन्हें किसी किचवा से शुरू करके अपनी आगे की कतार में बोएँ। कब्ज़ा किचवा या किम्बी पर हुआ हो, तो वे उसी तरफ़ से आती हैं; वरना तरफ़ आप चुनें।</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones and captures nothing, lift that pit and sow on the same way, until a last stone lands in an empty pit.</source>
        <translation>आखिरी गोटी पहले से भरे गड्ढे में गिरे और कोई कब्ज़ा न हो, तो उसकी गोटियाँ उठाकर उसी दिशा में बोते जाएँ, जब तक आखिरी गोटी किसी खाली गड्ढे में न गिरे।</translation>
    </message>
    <message>
        <source>Mtaji: capturing by sowing</source>
        <translation>म्ताजी: बोकर कब्ज़ा</translation>
    </message>
    <message>
        <source>Capturing again</source>
        <translation>फिर से कब्ज़ा</translation>
    </message>
    <message>
        <source>Once a move has captured, every last stone in an occupied front pit that faces stones captures again. The stones enter at the kichwa that keeps the direction, but after a capture at a kichwa or a kimbi always on that side.</source>
        <translation>चाल में एक बार कब्ज़ा हो जाए, तो जब भी आखिरी गोटी आगे के ऐसे भरे गड्ढे में गिरे जिसके सामने गोटियाँ हैं, फिर कब्ज़ा होता है। गोटियाँ उस किचवा से आती हैं जिससे दिशा वही रहे, पर किचवा या किम्बी पर कब्ज़े के बाद हमेशा उसी तरफ़ से।</translation>
    </message>
    <message>
        <source>The house and the safari</source>
        <translation>घर और सफ़ारी</translation>
    </message>
    <message>
        <source>In namua, a move that ends in your house with six or more stones stops there. If it has captured, you may instead go on safari: lift the house and sow on. You lose the house for good when it is lifted or captured, or when you capture in mtaji.</source>
        <translation>नमुआ में चाल आपके घर में खत्म हो और वहाँ छह या ज़्यादा गोटियाँ हों, तो वह वहीं रुक जाती है। उस चाल में कब्ज़ा हुआ हो, तो आप चाहें तो सफ़ारी पर निकलें: घर की गोटियाँ उठाकर बोते जाएँ। घर उठाए जाने पर, उस पर कब्ज़ा होने पर, या म्ताजी में आपके कब्ज़ा करने पर घर हमेशा के लिए छूट जाता है।</translation>
    </message>
    <message>
        <source>Limits on a takasa</source>
        <translation>तकासा की सीमाएँ</translation>
    </message>
    <message>
        <source>In namua, a house of six or more can start a takasa only as your last occupied front pit, and then just two stones leave it. Once the house is lost, a single stone can start one only if no front pit has more. A kichwa that is your only occupied front pit must be sown along the front row.</source>
        <translation>नमुआ में छह या ज़्यादा गोटियों वाले घर से तकासा तभी शुरू हो सकता है जब वह आगे का आपका अकेला भरा गड्ढा हो, और तब उससे सिर्फ़ दो गोटियाँ निकलती हैं। घर छूटने के बाद अकेली गोटी से तकासा तभी शुरू हो सकता है जब आगे के किसी गड्ढे में उससे ज़्यादा न हों। आगे सिर्फ़ एक किचवा भरा हो, तो उसे आगे की कतार में ही बोना होगा।</translation>
    </message>
    <message>
        <source>Takasia</source>
        <translation>तकासिया</translation>
    </message>
    <message>
        <source>If your takasa in mtaji leaves your opponent no capture, and threatens exactly one pit, that pit is under takasia for one move: they cannot start from it, and a relay stops in it. A house is exempt, and so is their only occupied front pit, or their only one with two or more.</source>
        <translation>म्ताजी में आपके तकासा के बाद विरोधी कोई कब्ज़ा न कर सके, और ठीक एक गड्ढा आपके निशाने पर हो, तो वह गड्ढा एक चाल के लिए तकासिया में रहता है: विरोधी उससे शुरू नहीं कर सकता, और लड़ी उसमें रुक जाती है। घर को इससे छूट है; विरोधी के आगे के अकेले भरे गड्ढे को, या दो या ज़्यादा गोटियों वाले अकेले गड्ढे को भी।</translation>
    </message>
    <message>
        <source>Writing moves</source>
        <translation>चालें लिखना</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left. A7L sows A7 to the left; for a capture in namua, L or R is the kichwa that the stones enter. A star marks a takasa, two stars a takasia, and &gt; a safari.</source>
        <translation>A दक्षिण की आगे की कतार है और B पीछे की; उत्तर के लिए छोटे अक्षर हैं, और गड्ढे उनके मालिक के बाएँ से गिने जाते हैं। A7L यानी A7 को बाईं ओर बोना; नमुआ के कब्ज़े में L या R वह किचवा है जिससे गोटियाँ आती हैं। एक तारा तकासा का निशान है, दो तारे तकासिया का, और &gt; सफ़ारी का।</translation>
    </message>
    <message>
        <source>Which capture?</source>
        <translation>कौन-सा कब्ज़ा?</translation>
    </message>
    <message>
        <source>Of these ways to capture, only the first that applies is used.</source>
        <translation>कब्ज़े के इन तरीकों में से जो सबसे पहले लागू हो, सिर्फ़ वही चलता है।</translation>
    </message>
    <message>
        <source>Your last stone must land on your own side.</source>
        <translation>आखिरी गोटी आपकी अपनी तरफ़ गिरनी चाहिए।</translation>
    </message>
    <message>
        <source>Your last stone must land on your opponent&apos;s side.</source>
        <translation>आपकी आखिरी गोटी विरोधी की तरफ़ गिरनी चाहिए।</translation>
    </message>
    <message>
        <source>Only pits on your own side are taken.</source>
        <translation>सिर्फ़ आपकी अपनी तरफ़ के गड्ढे लिए जाते हैं।</translation>
    </message>
    <message>
        <source>Only pits on your opponent&apos;s side are taken.</source>
        <translation>सिर्फ़ विरोधी की तरफ़ के गड्ढे लिए जाते हैं।</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly four in a pit, the owner of that pit takes those four at once.</source>
        <translation>जब भी किसी गोटी से गड्ढे में ठीक चार हो जाएँ, उस गड्ढे का मालिक उन चारों को तुरंत ले लेता है।</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly four in a pit, the sower takes those four at once.</source>
        <translation>जब भी किसी गोटी से गड्ढे में ठीक चार हो जाएँ, बोने वाला उन चारों को तुरंत ले लेता है।</translation>
    </message>
    <message>
        <source>If any other stone makes four in a pit, the owner of that pit takes them at once, whoever is sowing.</source>
        <translation>किसी और गोटी से किसी गड्ढे में चार हो जाएँ, तो उस गड्ढे का मालिक उन्हें तुरंत ले लेता है, चाहे कोई भी बो रहा हो।</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly %1 in a pit, the owner of that pit takes those stones at once, whoever is sowing.</source>
        <translation>जब भी किसी गोटी से गड्ढे में गिनती ठीक %1 हो जाए, उस गड्ढे का मालिक वे गोटियाँ तुरंत ले लेता है, चाहे कोई भी बो रहा हो।</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly %1 in a pit, the sower takes those stones at once.</source>
        <translation>जब भी किसी गोटी से गड्ढे में गिनती ठीक %1 हो जाए, बोने वाला वे गोटियाँ तुरंत ले लेता है।</translation>
    </message>
    <message>
        <source>The last stone of a sowing does not do this.</source>
        <translation>बुआई की आखिरी गोटी से ऐसा नहीं होता।</translation>
    </message>
    <message>
        <source>Pasu: the cow</source>
        <translation>पसु: गाय</translation>
    </message>
    <message>
        <source>Four on the way</source>
        <translation>रास्ते में चौका</translation>
    </message>
    <message>
        <source>Taking on the way</source>
        <translation>रास्ते में लेना</translation>
    </message>
    <message>
        <source>If your last stone lands in an empty pit, and the pit that faces it holds exactly %1, you claim both.</source>
        <translation>आखिरी गोटी खाली गड्ढे में गिरे, और सामने वाले गड्ढे में गिनती ठीक %1 हो, तो आप दोनों गड्ढे अपना लेते हैं।</translation>
    </message>
    <message>
        <source>If your last stone makes exactly %1 in a pit, you claim that pit.</source>
        <translation>आपकी आखिरी गोटी से किसी गड्ढे में गिनती ठीक %1 हो जाए, तो आप वह गड्ढा अपना लेते हैं।</translation>
    </message>
    <message>
        <source>If that pit and the one before it hold %1 and %2, in either order, you claim both.</source>
        <translation>उस गड्ढे और उससे पिछले गड्ढे में, किसी भी क्रम में, %1 और %2 गोटियाँ हों, तो आप दोनों अपना लेते हैं।</translation>
    </message>
    <message>
        <source>A claimed pit is never lifted or captured, and every stone in it counts for whoever claimed it.</source>
        <translation>अपनाया हुआ गड्ढा न कभी उठाया जाता है, न उस पर कब्ज़ा होता है, और उसकी हर गोटी अपनाने वाले की गिनी जाती है।</translation>
    </message>
    <message>
        <source>Claiming a pit</source>
        <translation>गड्ढा अपनाना</translation>
    </message>
    <message>
        <source>Raiding</source>
        <translation>छापा</translation>
    </message>
    <message numerus="yes">
        <source>If your last stone lands in a pit that your opponent has claimed, you take up to %n stone(s) from it.</source>
        <translation>
            <numerusform>आपकी आखिरी गोटी विरोधी के अपनाए हुए गड्ढे में गिरे, तो आपको उसमें से ज़्यादा से ज़्यादा %n गोटी मिलती है।</numerusform>
            <numerusform>आपकी आखिरी गोटी विरोधी के अपनाए हुए गड्ढे में गिरे, तो आपको उसमें से ज़्यादा से ज़्यादा %n गोटियाँ मिलती हैं।</numerusform>
        </translation>
    </message>
    <message>
        <source>South can claim only %1, and North only %2.</source>
        <extracomment>Two lists of pits, by their names</extracomment>
        <translation>दक्षिण सिर्फ़ %1 अपना सकता है, और उत्तर सिर्फ़ %2।</translation>
    </message>
    <message>
        <source>The last pit of a row cannot be claimed.</source>
        <translation>कतार का आखिरी गड्ढा अपनाया नहीं जा सकता।</translation>
    </message>
    <message numerus="yes">
        <source>Once you have claimed %n pit(s), you claim no more.</source>
        <translation>
            <numerusform>%n गड्ढा अपना लेने के बाद आप और नहीं अपना सकते।</numerusform>
            <numerusform>%n गड्ढे अपना लेने के बाद आप और नहीं अपना सकते।</numerusform>
        </translation>
    </message>
    <message>
        <source>You cannot claim a pit that faces a claimed one.</source>
        <translation>अपनाए हुए गड्ढे के सामने वाला गड्ढा आप नहीं अपना सकते।</translation>
    </message>
    <message>
        <source>You cannot claim a pit if that of the same number in the other row is claimed.</source>
        <translation>दूसरी कतार में उसी नंबर का गड्ढा अपनाया जा चुका हो, तो आप वह गड्ढा नहीं अपना सकते।</translation>
    </message>
    <message>
        <source>Capturing twos, threes and fours</source>
        <translation>दो, तीन और चार पर कब्ज़ा</translation>
    </message>
    <message>
        <source>If your last stone makes two, three or four in a pit of your opponent&apos;s other than their first, you capture that pit, and the unbroken run of such pits behind it.</source>
        <translation>आपकी आखिरी गोटी से विरोधी के पहले गड्ढे के सिवा उसके किसी गड्ढे में दो, तीन या चार हो जाएँ, तो उस पर आपका कब्ज़ा होता है, और उसके पीछे लगातार आने वाले ऐसे गड्ढों पर भी।</translation>
    </message>
    <message>
        <source>Four with the last stone</source>
        <translation>आखिरी गोटी से चौका</translation>
    </message>
    <message>
        <source>If your last stone makes four in any pit, you capture those four, and your move ends.</source>
        <translation>आपकी आखिरी गोटी से किसी भी गड्ढे में चार हो जाएँ, तो उन चारों पर आपका कब्ज़ा होता है, और चाल खत्म हो जाती है।</translation>
    </message>
    <message>
        <source>Capturing across a gap</source>
        <translation>खाली खाने के पार कब्ज़ा</translation>
    </message>
    <message>
        <source>If the next pit is empty, you capture the pit beyond it, in either row, and your move ends.</source>
        <translation>अगला गड्ढा खाली हो, तो उसके पार वाले गड्ढे पर आपका कब्ज़ा होता है, चाहे वह किसी भी कतार में हो, और चाल खत्म हो जाती है।</translation>
    </message>
    <message>
        <source>Capturing in a chain</source>
        <translation>सिलसिलेवार कब्ज़ा</translation>
    </message>
    <message>
        <source>Capturing a column</source>
        <translation>कॉलम पर कब्ज़ा</translation>
    </message>
    <message>
        <source>If your last stone lands in an occupied front pit, and both of your opponent&apos;s pits in that column hold stones, you capture both. Sow them as if you had lifted them from the pit where that sowing began.</source>
        <translation>आखिरी गोटी आगे के किसी भरे गड्ढे में गिरे, और उस कॉलम में विरोधी के दोनों गड्ढों में गोटियाँ हों, तो दोनों पर आपका कब्ज़ा होता है। उन्हें ऐसे बोएँ जैसे उसी गड्ढे से उठाई हों जहाँ से वह बुआई शुरू हुई थी।</translation>
    </message>
    <message>
        <source>If your last stone makes %1 in a pit, you capture that pit.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>आपकी आखिरी गोटी से किसी गड्ढे में गिनती %1 हो जाए, तो उस गड्ढे पर आपका कब्ज़ा होता है।</translation>
    </message>
    <message>
        <source>You capture the pit in which your last stone lands.</source>
        <translation>जिस गड्ढे में आखिरी गोटी गिरे, उस पर आपका कब्ज़ा होता है।</translation>
    </message>
    <message>
        <source>You capture the pit that faces your last stone.</source>
        <translation>आखिरी गोटी के सामने वाले गड्ढे पर आपका कब्ज़ा होता है।</translation>
    </message>
    <message>
        <source>You capture the pit after your last stone.</source>
        <translation>आखिरी गोटी से अगले गड्ढे पर आपका कब्ज़ा होता है।</translation>
    </message>
    <message>
        <source>If the pit after your last stone is empty, you capture the pit beyond it.</source>
        <translation>आखिरी गोटी से अगला गड्ढा खाली हो, तो उसके पार वाले गड्ढे पर आपका कब्ज़ा होता है।</translation>
    </message>
    <message>
        <source>That pit must hold %1.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>उस गड्ढे में गोटियों की गिनती %1 होनी चाहिए।</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>कब्ज़ा</translation>
    </message>
    <message>
        <source>Your last stone must land in an empty pit.</source>
        <translation>आखिरी गोटी खाली गड्ढे में गिरनी चाहिए।</translation>
    </message>
    <message>
        <source>Your last stone must land in a pit that already holds stones.</source>
        <translation>आखिरी गोटी पहले से भरे गड्ढे में गिरनी चाहिए।</translation>
    </message>
    <message>
        <source>The sowing must have had at least two stones.</source>
        <translation>बुआई कम से कम दो गोटियों की होनी चाहिए।</translation>
    </message>
    <message>
        <source>You need a claimed pit before you can capture.</source>
        <translation>कब्ज़ा करने से पहले आपके पास एक अपनाया हुआ गड्ढा होना चाहिए।</translation>
    </message>
    <message>
        <source>A pit that has not been played yet cannot be captured.</source>
        <translation>जो गड्ढा अभी चला नहीं गया, उस पर कब्ज़ा नहीं हो सकता।</translation>
    </message>
    <message>
        <source>If the move has not changed your opponent&apos;s row, you capture nothing, and move again instead.</source>
        <translation>चाल से विरोधी की कतार न बदली हो, तो कोई कब्ज़ा नहीं होता; उसकी जगह आपको फिर चलना है।</translation>
    </message>
    <message>
        <source>Both of your opponent&apos;s pits in that column must hold stones.</source>
        <translation>उस कॉलम में विरोधी के दोनों गड्ढों में गोटियाँ होनी चाहिए।</translation>
    </message>
    <message>
        <source>Your last stone must not land in your opponent&apos;s first pit.</source>
        <translation>आपकी आखिरी गोटी विरोधी के पहले गड्ढे में नहीं गिरनी चाहिए।</translation>
    </message>
    <message>
        <source>Then look further back in the same way, and so on for as long as you capture.</source>
        <translation>फिर इसी तरह और पीछे देखें, और जब तक कब्ज़ा होता रहे, ऐसा करते जाएँ।</translation>
    </message>
    <message>
        <source>Then look further on in the same way, and so on for as long as you capture.</source>
        <translation>फिर इसी तरह और आगे देखें, और जब तक कब्ज़ा होता रहे, ऐसा करते जाएँ।</translation>
    </message>
    <message numerus="yes">
        <source>Such a run takes at most %n pit(s).</source>
        <translation>
            <numerusform>ऐसे सिलसिले में ज़्यादा से ज़्यादा %n गड्ढा लिया जाता है।</numerusform>
            <numerusform>ऐसे सिलसिले में ज़्यादा से ज़्यादा %n गड्ढे लिए जाते हैं।</numerusform>
        </translation>
    </message>
    <message>
        <source>You capture the pit of your last stone too.</source>
        <translation>आखिरी गोटी वाले गड्ढे पर भी आपका कब्ज़ा होता है।</translation>
    </message>
    <message>
        <source>You capture the pit of your last stone too, even if you capture nothing else.</source>
        <translation>आखिरी गोटी वाले गड्ढे पर भी आपका कब्ज़ा होता है, चाहे और किसी पर न हो।</translation>
    </message>
    <message>
        <source>You also capture the pit that faces each one taken.</source>
        <translation>हर लिए गए गड्ढे के सामने वाले पर भी आपका कब्ज़ा होता है।</translation>
    </message>
    <message>
        <source>You also capture every other such pit of your opponent&apos;s.</source>
        <translation>विरोधी के ऐसे बाकी सब गड्ढों पर भी आपका कब्ज़ा होता है।</translation>
    </message>
    <message>
        <source>After a capture</source>
        <translation>कब्ज़े के बाद</translation>
    </message>
    <message>
        <source>A capture earns another move.</source>
        <translation>कब्ज़ा करने पर एक और चाल मिलती है।</translation>
    </message>
    <message>
        <source>A capture earns another move, but never two in a row.</source>
        <translation>कब्ज़ा करने पर एक और चाल मिलती है, पर लगातार दो बार कभी नहीं।</translation>
    </message>
    <message>
        <source>After a capture, lift the pit of your last stone and sow on. If it is empty, lift the next pit; if that is empty too, your move ends.</source>
        <translation>कब्ज़े के बाद आखिरी गोटी वाला गड्ढा उठाकर बोते जाएँ। वह खाली हो, तो अगला गड्ढा उठाएँ; वह भी खाली हो, तो चाल खत्म।</translation>
    </message>
    <message>
        <source>Captured stones are not stored. You sow them on from the pit of your last stone.</source>
        <translation>कब्ज़े की गोटियाँ भंडार में नहीं जातीं। उन्हें आखिरी गोटी वाले गड्ढे से आगे बोएँ।</translation>
    </message>
    <message>
        <source>Captured stones are not stored. You sow them from the pit where that sowing began.</source>
        <translation>कब्ज़े की गोटियाँ भंडार में नहीं जातीं। उन्हें उस गड्ढे से बोएँ जहाँ से वह बुआई शुरू हुई थी।</translation>
    </message>
    <message>
        <source>Reversing</source>
        <translation>पलटना</translation>
    </message>
    <message>
        <source>A sowing from one of the first %1 pits of your two rows may go the other way, if it then captures. That holds for the first sowing, for a relay and for captured stones. You never have to.</source>
        <translation>अपनी दो कतारों के पहले %1 गड्ढों में से किसी से आप उलटी दिशा में बो सकते हैं, बशर्ते उससे कब्ज़ा हो। यह पहली बुआई, लड़ी और कब्ज़े की गोटियों, सब पर लागू है। ऐसा करना कभी ज़रूरी नहीं।</translation>
    </message>
    <message>
        <source>A sowing from one of your four leftmost pits may go clockwise, if it then captures. That holds for the first sowing, for a relay and for captured stones. You never have to.</source>
        <translation>अपने सबसे बाएँ चार गड्ढों में से किसी से आप घड़ी की दिशा में बो सकते हैं, बशर्ते उससे कब्ज़ा हो। यह पहली बुआई, लड़ी और कब्ज़े की गोटियों, सब पर लागू है। ऐसा करना कभी ज़रूरी नहीं।</translation>
    </message>
    <message>
        <source>Emitwe ebiri: both ends</source>
        <translation>एमित्वे एबिरी: दोनों सिरे</translation>
    </message>
    <message>
        <source>If you capture at both ends of the board in one move, you win at once.</source>
        <translation>एक ही चाल में बोर्ड के दोनों सिरों पर कब्ज़ा करें, तो तुरंत आपकी जीत है।</translation>
    </message>
    <message>
        <source>You may capture all your opponent&apos;s stones, and then you move again.</source>
        <translation>आप विरोधी की सारी गोटियों पर कब्ज़ा कर सकते हैं, और फिर दोबारा आपकी चाल है।</translation>
    </message>
    <message>
        <source>You may capture all your opponent&apos;s stones. You then move again, and must sow into their row.</source>
        <translation>आप विरोधी की सारी गोटियों पर कब्ज़ा कर सकते हैं। फिर दोबारा आपकी चाल है, और आपको उसकी कतार में बोना होगा।</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is forbidden.</source>
        <translation>ऐसी चाल मना है जिससे विरोधी की सारी गोटियों पर कब्ज़ा हो जाए।</translation>
    </message>
    <message>
        <source>The mandarins</source>
        <translation>मंत्री</translation>
    </message>
    <message>
        <source>A young mandarin (quan non), whose square holds fewer than %1, cannot be captured.</source>
        <translation>छोटे मंत्री (क्वान नोन) पर, जिसके खाने में %1 से कम गोटियाँ हों, कब्ज़ा नहीं हो सकता।</translation>
    </message>
    <message>
        <source>Seeding</source>
        <translation>गोटी डालना</translation>
    </message>
    <message numerus="yes">
        <source>While your opponent&apos;s row is empty, you must sow at least %n stone(s) into it, or else as many as you can.</source>
        <translation>
            <numerusform>जब तक विरोधी की कतार खाली है, आपको उसमें कम से कम %n गोटी बोनी होगी, वरना जितनी हो सकें उतनी।</numerusform>
            <numerusform>जब तक विरोधी की कतार खाली है, आपको उसमें कम से कम %n गोटियाँ बोनी होंगी, वरना जितनी हो सकें उतनी।</numerusform>
        </translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play a move that leaves a stone in it.</source>
        <translation>जब तक विरोधी की कतार खाली है, आपको ऐसी चाल चलनी होगी जिसके बाद उसमें गोटी रहे।</translation>
    </message>
    <message>
        <source>If you cannot, you may play any move.</source>
        <translation>ऐसा न हो सके, तो कोई भी चाल चल सकते हैं।</translation>
    </message>
    <message>
        <source>If you cannot, your opponent takes all the stones that are left.</source>
        <translation>ऐसा न हो सके, तो बची हुई सारी गोटियाँ विरोधी को मिलती हैं।</translation>
    </message>
    <message>
        <source>If you have no legal move, you pass.</source>
        <translation>कोई मान्य चाल न हो, तो आपकी बारी छूट जाती है।</translation>
    </message>
    <message numerus="yes">
        <source>A match has up to %n set(s), and whoever wins more of them wins the match.</source>
        <translation>
            <numerusform>मैच में ज़्यादा से ज़्यादा %n सेट होता है, और ज़्यादा सेट जीतने वाला मैच जीतता है।</numerusform>
            <numerusform>मैच में ज़्यादा से ज़्यादा %n सेट होते हैं, और ज़्यादा सेट जीतने वाला मैच जीतता है।</numerusform>
        </translation>
    </message>
    <message>
        <source>Winning pits</source>
        <translation>गड्ढे जीतना</translation>
    </message>
    <message>
        <source>In the next round, the winner owns a pit for every four stones won, and for three that are over, reaching on into the other row. Every pit is filled with four again, and the players open in turn.</source>
        <translation>अगले दौर में जीतने वाले को हर चार जीती गोटियों पर एक गड्ढा मिलता है, और तीन बचें तो उन पर भी; ये गड्ढे दूसरी कतार तक जाते हैं। हर गड्ढे में फिर चार गोटियाँ भरी जाती हैं, और खिलाड़ी बारी-बारी से शुरुआत करते हैं।</translation>
    </message>
    <message>
        <source>In the next round every pit is filled again. The winner owns a pit for each pitful of stones won, reaching on into the other row.</source>
        <translation>अगले दौर में हर गड्ढा फिर भरा जाता है। जीतने वाले को उतने गड्ढे मिलते हैं जितने उसकी जीती गोटियों से भर सकें; ये दूसरी कतार तक जाते हैं।</translation>
    </message>
    <message>
        <source>More than half a pitful counts as one.</source>
        <translation>आधे से ज़्यादा गड्ढा भरने लायक गोटियाँ हों, तो पूरा गड्ढा गिना जाता है।</translation>
    </message>
    <message>
        <source>Closed pits</source>
        <translation>बंद गड्ढे</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>दौर</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning with your last pit.</source>
        <translation>दौर के बाद अपने भंडार से अपने गड्ढे फिर भरें, आखिरी गड्ढे से शुरू करके।</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning with your first pit.</source>
        <translation>दौर के बाद अपने भंडार से अपने गड्ढे फिर भरें, पहले गड्ढे से शुरू करके।</translation>
    </message>
    <message>
        <source>Pits that you cannot fill are closed, and are passed over for that round.</source>
        <translation>जो गड्ढे न भर पाएँ, वे बंद हो जाते हैं, और उस दौर में उन्हें छोड़कर बोया जाता है।</translation>
    </message>
    <message>
        <source>The loser opens the next round.</source>
        <translation>अगला दौर हारने वाला शुरू करता है।</translation>
    </message>
    <message>
        <source>The winner opens the next round.</source>
        <translation>अगला दौर जीतने वाला शुरू करता है।</translation>
    </message>
    <message>
        <source>Whoever moved last opens the next round.</source>
        <translation>अगला दौर आखिरी चाल चलने वाला शुरू करता है।</translation>
    </message>
    <message>
        <source>The players open in turn.</source>
        <translation>खिलाड़ी बारी-बारी से शुरुआत करते हैं।</translation>
    </message>
    <message>
        <source>Whoever takes the last four but one takes the last four too.</source>
        <translation>जो आखिरी से पहले वाला चौका लेता है, आखिरी चौका भी उसी का है।</translation>
    </message>
    <message>
        <source>When a capture leaves only %1 or fewer in play, whoever made it takes those too.</source>
        <translation>कब्ज़े के बाद खेल में सिर्फ़ %1 या उससे कम गोटियाँ बचें, तो वे भी कब्ज़ा करने वाले को मिलती हैं।</translation>
    </message>
    <message>
        <source>When only %1 or fewer are left in play, whoever has just moved takes them.</source>
        <translation>खेल में सिर्फ़ %1 या उससे कम गोटियाँ बचें, तो वे उसे मिलती हैं जिसने अभी चाल चली।</translation>
    </message>
    <message>
        <source>When only %1 or fewer are left in play, whoever opened takes them.</source>
        <translation>खेल में सिर्फ़ %1 या उससे कम गोटियाँ बचें, तो वे शुरुआत करने वाले को मिलती हैं।</translation>
    </message>
    <message>
        <source>The game ends when a store holds 40 stones, when fewer than ten are in play, when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>बाज़ी तब खत्म होती है जब किसी भंडार में 40 गोटियाँ हो जाएँ, जब खेल में दस से कम बचें, जब बारी वाले खिलाड़ी के पास कोई मान्य चाल न हो, या जब कोई स्थिति दूसरी बार आए।</translation>
    </message>
    <message>
        <source>A round ends when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>दौर तब खत्म होता है जब बारी वाले खिलाड़ी के पास कोई मान्य चाल न हो, या जब कोई स्थिति दूसरी बार आए।</translation>
    </message>
    <message>
        <source>Play ends when both mandarin squares are empty.</source>
        <translation>मंत्री के दोनों खाने खाली होने पर खेल खत्म होता है।</translation>
    </message>
    <message>
        <source>Play ends when a player has won more than half of all the stones.</source>
        <translation>कोई खिलाड़ी आधी से ज़्यादा गोटियाँ जीत ले, तो खेल खत्म होता है।</translation>
    </message>
    <message>
        <source>Play ends when a player has won %1 or more.</source>
        <translation>कोई खिलाड़ी %1 या ज़्यादा गोटियाँ जीत ले, तो खेल खत्म होता है।</translation>
    </message>
    <message>
        <source>Play ends when the pits hold %1 or fewer in all.</source>
        <translation>गड्ढों में कुल %1 या उससे कम गोटियाँ रह जाएँ, तो खेल खत्म होता है।</translation>
    </message>
    <message>
        <source>Play ends when either row is empty.</source>
        <translation>कोई भी कतार खाली होने पर खेल खत्म होता है।</translation>
    </message>
    <message>
        <source>Play ends when neither player has a legal move.</source>
        <translation>किसी भी खिलाड़ी के पास मान्य चाल न हो, तो खेल खत्म होता है।</translation>
    </message>
    <message>
        <source>Play ends when the player to move has no legal move.</source>
        <translation>बारी वाले खिलाड़ी के पास कोई मान्य चाल न हो, तो खेल खत्म होता है।</translation>
    </message>
    <message>
        <source>It also ends when neither player has a legal move.</source>
        <translation>खेल तब भी खत्म होता है जब किसी भी खिलाड़ी के पास मान्य चाल न हो।</translation>
    </message>
    <message>
        <source>It also ends when the player to move has no legal move.</source>
        <translation>खेल तब भी खत्म होता है जब बारी वाले खिलाड़ी के पास कोई मान्य चाल न हो।</translation>
    </message>
    <message>
        <source>A position that occurs for the second time ends it too.</source>
        <translation>कोई स्थिति दूसरी बार आए, तब भी खेल खत्म होता है।</translation>
    </message>
    <message>
        <source>A position that occurs for the third time ends it too.</source>
        <translation>कोई स्थिति तीसरी बार आए, तब भी खेल खत्म होता है।</translation>
    </message>
    <message>
        <source>The stones that are left count for nobody.</source>
        <translation>बची हुई गोटियाँ किसी की नहीं गिनी जातीं।</translation>
    </message>
    <message>
        <source>Whoever moved last takes the stones that are left.</source>
        <translation>बची हुई गोटियाँ आखिरी चाल चलने वाले को मिलती हैं।</translation>
    </message>
    <message>
        <source>The players share the stones that are left.</source>
        <translation>बची हुई गोटियाँ खिलाड़ी आपस में बाँट लेते हैं।</translation>
    </message>
    <message>
        <source>It takes a lead of %1 to win, and anything closer is a draw.</source>
        <translation>जीत के लिए %1 की बढ़त चाहिए; अंतर इससे कम हो, तो ड्रॉ।</translation>
    </message>
    <message numerus="yes">
        <source>The game ends after %n round(s), or sooner if a player is left without a pit. The larger store at the end of the last round wins.</source>
        <translation>
            <numerusform>बाज़ी %n दौर के बाद खत्म होती है, या उससे पहले अगर किसी खिलाड़ी का कोई गड्ढा न बचे। आखिरी दौर के अंत में बड़ा भंडार जीतता है।</numerusform>
            <numerusform>बाज़ी %n दौर के बाद खत्म होती है, या उससे पहले अगर किसी खिलाड़ी का कोई गड्ढा न बचे। आखिरी दौर के अंत में बड़ा भंडार जीतता है।</numerusform>
        </translation>
    </message>
    <message>
        <source>It takes 40 stones to win, and anything closer is a draw.</source>
        <translation>जीत के लिए 40 गोटियाँ चाहिए; इससे करीबी नतीजा ड्रॉ है।</translation>
    </message>
    <message>
        <source>When a move leaves a row empty, the owner of that row wins.</source>
        <translation>किसी चाल के बाद कोई कतार खाली रह जाए, तो उस कतार के मालिक की जीत है।</translation>
    </message>
    <message>
        <source>When a move leaves a row empty, the owner of that row loses.</source>
        <translation>किसी चाल के बाद कोई कतार खाली रह जाए, तो उस कतार के मालिक की हार है।</translation>
    </message>
    <message>
        <source>You lose when your front row is empty, or when you have no legal move.</source>
        <translation>आपकी आगे की कतार खाली हो जाए, या कोई मान्य चाल न बचे, तो आपकी हार है।</translation>
    </message>
    <message>
        <source>If neither player has a legal move, the one whose turn it is loses.</source>
        <translation>किसी भी खिलाड़ी के पास मान्य चाल न हो, तो जिसकी बारी है उसकी हार है।</translation>
    </message>
    <message>
        <source>You lose when you have no legal move.</source>
        <translation>कोई मान्य चाल न बचे, तो आपकी हार है।</translation>
    </message>
    <message>
        <source>A position that occurs for the second time is a draw.</source>
        <translation>कोई स्थिति दूसरी बार आए, तो ड्रॉ।</translation>
    </message>
    <message>
        <source>A position that occurs for the third time is a draw.</source>
        <translation>कोई स्थिति तीसरी बार आए, तो ड्रॉ।</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <extracomment>Numbers of stones, as in &quot;2, 3 or 4&quot;</extracomment>
        <translation>%1 या %2</translation>
    </message>
    <message>
        <source>A move that would never stop is not allowed.</source>
        <translation>कभी न रुकने वाली चाल मना है।</translation>
    </message>
    <message>
        <source>You own the two rows on your side, with %1 stones, and sow only round those. Capture until your opponent has no move. Players may first arrange their own stones as they like; such a game is not rated.</source>
        <translation>आपकी तरफ़ की दो कतारें और उनकी %1 गोटियाँ आपकी हैं, और आपको उन्हीं कतारों में घूमकर बोना है। तब तक कब्ज़ा करें जब तक विरोधी के पास कोई चाल न बचे। खिलाड़ी पहले अपनी गोटियाँ मनचाहे ढंग से जमा सकते हैं; ऐसी बाज़ी रेटेड नहीं होती।</translation>
    </message>
    <message>
        <source>The two rows on your side are yours, and you sow only round those.</source>
        <translation>आपकी तरफ़ की दोनों कतारें आपकी हैं, और आपको उन्हीं में घूमकर बोना है।</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side.</source>
        <translation>
            <numerusform>आपकी तरफ़ की %n गड्ढे की कतार आपकी है।</numerusform>
            <numerusform>आपकी तरफ़ की %n गड्ढों की कतार आपकी है।</numerusform>
        </translation>
    </message>
    <message>
        <source>At the start, South&apos;s pits hold %1, and North&apos;s %2.</source>
        <translation>शुरू में दक्षिण के गड्ढों में %1 गोटियाँ होती हैं, और उत्तर के गड्ढों में %2।</translation>
    </message>
    <message>
        <source>The two half-moons are the mandarin squares, and belong to nobody. Gather more than your opponent does: a stone (dân) counts one, and a mandarin (quan) %1.</source>
        <translation>दो आधे चाँद मंत्री के खाने हैं, जो किसी के नहीं होते। विरोधी से ज़्यादा अंक जुटाएँ: गोटी (ज़न) का एक अंक है, और मंत्री (क्वान) के %1।</translation>
    </message>
    <message>
        <source>Be the first to empty your own row.</source>
        <translation>विरोधी से पहले अपनी कतार खाली करें।</translation>
    </message>
    <message>
        <source>Leave your opponent without a move.</source>
        <translation>विरोधी के पास कोई चाल न छोड़ें।</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, whichever way you choose.</source>
        <translation>अपने किसी गड्ढे की सारी गोटियाँ उठाएँ और जिस दिशा में चाहें, एक-एक करके डालें।</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, towards the nearer end of your row. A middle pit goes either way.</source>
        <translation>अपने किसी गड्ढे की सारी गोटियाँ उठाएँ और अपनी कतार के पास वाले सिरे की ओर एक-एक करके डालें। बीच का गड्ढा किसी भी तरफ़ बो सकते हैं।</translation>
    </message>
    <message>
        <source>The mandarin squares are sown too.</source>
        <translation>मंत्री के खानों में भी बोया जाता है।</translation>
    </message>
    <message>
        <source>A long sowing</source>
        <translation>लंबी बुआई</translation>
    </message>
    <message>
        <source>The first %1 stones go round the board, and any more go only along your opponent&apos;s row. If the last of those lands in their first pit, you capture just that stone.</source>
        <translation>पहली %1 गोटियाँ बोर्ड का चक्कर लगाती हैं, और बाकी सिर्फ़ विरोधी की कतार में जाती हैं। उनमें से आखिरी उसके पहले गड्ढे में गिरे, तो सिर्फ़ उसी गोटी पर आपका कब्ज़ा होता है।</translation>
    </message>
    <message>
        <source>The first stone goes back into the pit you lifted.</source>
        <translation>पहली गोटी उसी गड्ढे में वापस जाती है जिससे आपने उठाया था।</translation>
    </message>
    <message>
        <source>Each sowing passes over the pit that it came from.</source>
        <translation>हर बुआई में वह गड्ढा छोड़ दिया जाता है जहाँ से वह शुरू हुई।</translation>
    </message>
    <message>
        <source>A pit of your opponent&apos;s that holds two is passed over, except in the first move.</source>
        <translation>पहली चाल के सिवा, विरोधी के जिस गड्ढे में दो गोटियाँ हों, उसे छोड़कर बोया जाता है।</translation>
    </message>
    <message>
        <source>Pits that your opponent has claimed are passed over.</source>
        <translation>विरोधी के अपनाए हुए गड्ढों को छोड़कर बोया जाता है।</translation>
    </message>
    <message>
        <source>Either player may lift any pit.</source>
        <translation>कोई भी खिलाड़ी कोई भी गड्ढा उठा सकता है।</translation>
    </message>
    <message numerus="yes">
        <source>A pit needs at least %n stone(s) to be played.</source>
        <translation>
            <numerusform>गड्ढा चलने के लिए उसमें कम से कम %n गोटी होनी चाहिए।</numerusform>
            <numerusform>गड्ढा चलने के लिए उसमें कम से कम %n गोटियाँ होनी चाहिए।</numerusform>
        </translation>
    </message>
    <message>
        <source>A single stone may be played only when you have no pit of two or more.</source>
        <translation>अकेली गोटी तभी चली जा सकती है जब आपके किसी गड्ढे में दो या ज़्यादा न हों।</translation>
    </message>
    <message>
        <source>A pit that holds exactly %1 may be played only when you have no other.</source>
        <translation>जिस गड्ढे में गोटियों की गिनती ठीक %1 हो, वह तभी चला जा सकता है जब आपके पास कोई और न हो।</translation>
    </message>
    <message>
        <source>A single stone may be played only into an empty pit.</source>
        <translation>अकेली गोटी सिर्फ़ खाली गड्ढे में ही चली जा सकती है।</translation>
    </message>
    <message>
        <source>A sowing that stays on your side must end in an empty pit.</source>
        <translation>जो बुआई आपकी ही तरफ़ रहे, वह खाली गड्ढे में खत्म होनी चाहिए।</translation>
    </message>
    <message>
        <source>Your last pit cannot be played while it holds %1 or fewer, unless you have no other move; those stones then go to your opponent&apos;s store.</source>
        <translation>आपके आखिरी गड्ढे में %1 या उससे कम गोटियाँ हों, तो वह तभी चला जा सकता है जब कोई और चाल न हो; तब वे गोटियाँ विरोधी के भंडार में जाती हैं।</translation>
    </message>
    <message>
        <source>A single stone that has just been played into an empty pit of the other row cannot be lifted on the next move.</source>
        <translation>जो अकेली गोटी अभी दूसरी कतार के खाली गड्ढे में चली गई हो, उसे अगली चाल में नहीं उठा सकते।</translation>
    </message>
    <message>
        <source>You must play each of your pits once before you play any of them again.</source>
        <translation>कोई गड्ढा दोबारा चलने से पहले आपको अपना हर गड्ढा एक बार चलना होगा।</translation>
    </message>
    <message>
        <source>The first move sows nothing. The chosen pit keeps its stones, and going on from it the other pits lose one and gain one by turns. The pit that faces it gains the last.</source>
        <translation>पहली चाल में कुछ नहीं बोया जाता। चुने हुए गड्ढे की गोटियाँ वहीं रहती हैं, और उससे आगे बारी-बारी से एक गड्ढे में एक गोटी घटती है और अगले में एक बढ़ती है। आखिरी गोटी चुने हुए गड्ढे के सामने वाले को मिलती है।</translation>
    </message>
    <message numerus="yes">
        <source>The first move must be from the last %n pit(s) of the row.</source>
        <translation>
            <numerusform>पहली चाल कतार के आखिरी %n गड्ढे से होनी चाहिए।</numerusform>
            <numerusform>पहली चाल कतार के आखिरी %n गड्ढों में से किसी से होनी चाहिए।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing is captured in the first %n move(s), counting those of both players.</source>
        <translation>
            <numerusform>दोनों खिलाड़ियों की चालें मिलाकर, पहली %n चाल में कोई कब्ज़ा नहीं होता।</numerusform>
            <numerusform>दोनों खिलाड़ियों की चालें मिलाकर, पहली %n चालों में कोई कब्ज़ा नहीं होता।</numerusform>
        </translation>
    </message>
    <message>
        <source>The opening</source>
        <translation>शुरुआत</translation>
    </message>
    <message>
        <source>After your last stone, look at the next pit. If it holds stones, lift it and sow on.</source>
        <translation>आखिरी गोटी के बाद अगला गड्ढा देखें। उसमें गोटियाँ हों, तो उन्हें उठाकर बोते जाएँ।</translation>
    </message>
    <message>
        <source>If it is an occupied mandarin square, your move ends.</source>
        <translation>वह मंत्री का भरा खाना हो, तो चाल खत्म।</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones and captures nothing, lift that pit and sow it the other way, until a last stone lands in an empty pit.</source>
        <translation>आखिरी गोटी पहले से भरे गड्ढे में गिरे और कोई कब्ज़ा न हो, तो उसकी गोटियाँ उठाकर उलटी दिशा में बोएँ; ऐसा करते जाएँ, जब तक आखिरी गोटी किसी खाली गड्ढे में न गिरे।</translation>
    </message>
    <message>
        <source>You sow on only if your last stone makes %1.</source>
        <extracomment>%1 is such as &quot;2 or 4&quot;</extracomment>
        <translation>आगे तभी बोएँ जब आपकी आखिरी गोटी से गिनती %1 हो जाए।</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left. A2r1 plays A2, and reverses the first sowing of the move.</source>
        <translation>A दक्षिण की आगे की कतार है और B पीछे की; उत्तर के लिए छोटे अक्षर हैं, और गड्ढे उनके मालिक के बाएँ से गिने जाते हैं। A2r1 यानी A2 चलना और चाल की पहली बुआई को पलटना।</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left.</source>
        <translation>A दक्षिण की आगे की कतार है और B पीछे की; उत्तर के लिए छोटे अक्षर हैं, और गड्ढे उनके मालिक के बाएँ से गिने जाते हैं।</translation>
    </message>
    <message>
        <source>Your last stone must land in your front row.</source>
        <translation>आखिरी गोटी आपकी आगे की कतार में गिरनी चाहिए।</translation>
    </message>
    <message>
        <source>You also capture your opponent&apos;s back pit in that column.</source>
        <translation>उस कॉलम में विरोधी के पीछे वाले गड्ढे पर भी आपका कब्ज़ा होता है।</translation>
    </message>
    <message>
        <source>The stones in a claimed pit go to whoever claimed it.</source>
        <translation>अपनाए हुए गड्ढे की गोटियाँ उसे अपनाने वाले को मिलती हैं।</translation>
    </message>
    <message>
        <source>Writing directions</source>
        <extracomment>%1 and %2 are the letters R and L</extracomment>
        <translation>दिशाएँ लिखना</translation>
    </message>
    <message>
        <source>Where a pit can go either way, its name is followed by %1 for counter-clockwise or %2 for clockwise.</source>
        <translation>जिस गड्ढे से दोनों दिशाओं में बुआई हो सकती है, उसके नाम के बाद घड़ी की उलटी दिशा के लिए %1 या घड़ी की दिशा के लिए %2 लिखा जाता है।</translation>
    </message>
    <message>
        <source>You capture only after a lap: the move must have passed your store.</source>
        <translation>कब्ज़ा एक चक्कर के बाद ही होता है: चाल आपके भंडार से गुज़र चुकी होनी चाहिए।</translation>
    </message>
    <message>
        <source>After a capture, lift the pit after the captured one, and sow on. If that is empty, your move ends.</source>
        <translation>कब्ज़े के बाद, कब्ज़े वाले गड्ढे से अगले गड्ढे की गोटियाँ उठाएँ और बोते रहें। वह खाली हो, तो आपकी चाल खत्म।</translation>
    </message>
    <message>
        <source>A move stops at an empty square, and captures nothing beyond it.</source>
        <translation>चाल मंत्री के खाली खाने पर रुक जाती है, और उसके आगे कोई कब्ज़ा नहीं करती।</translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play your fullest pit that reaches it.</source>
        <translation>जब तक विरोधी की कतार खाली है, आपको वहाँ तक पहुँचने वाला अपना सबसे भरा गड्ढा चलना होगा।</translation>
    </message>
    <message>
        <source>The next round begins with both players sowing at once.</source>
        <translation>अगले दौर की शुरुआत में दोनों खिलाड़ी एक साथ बोते हैं।</translation>
    </message>
    <message>
        <source>Your last pit cannot be played while it holds %1 or fewer, unless you have no other move; those stones then go to your own store.</source>
        <translation>आपके आखिरी गड्ढे में गिनती %1 या कम हो तो उसे नहीं चल सकते, सिवाय तब जब और कोई चाल न हो; तब वे गोटियाँ आपके अपने भंडार में जाती हैं।</translation>
    </message>
    <message>
        <source>It may always be played to capture.</source>
        <translation>कब्ज़े के लिए उसे हमेशा चल सकते हैं।</translation>
    </message>
    <message>
        <source>Opening together</source>
        <translation>एक साथ शुरुआत</translation>
    </message>
    <message>
        <source>To begin, both players choose a pit in secret, and then sow at the same time, stone for stone. If just one ends in their store, they go on alone. If neither does, whoever stopped first moves next. If both do, or both stop at once, they choose again.</source>
        <translation>शुरू में दोनों खिलाड़ी चुपके से एक गड्ढा चुनते हैं, फिर एक साथ एक-एक गोटी बोते हैं। सिर्फ़ एक की चाल अपने भंडार में खत्म हो, तो वह अकेले आगे खेलता है। किसी की न हो, तो अगली बारी पहले रुकने वाले की है। दोनों की हो, या दोनों एक साथ रुकें, तो वे फिर चुनते हैं।</translation>
    </message>
    <message>
        <source>The first part of the game is called namua.</source>
        <translation>बाज़ी के पहले हिस्से को नमुआ कहते हैं।</translation>
    </message>
    <message>
        <source>The rest of the game is called mtaji.</source>
        <translation>बाज़ी के बाकी हिस्से को म्ताजी कहते हैं।</translation>
    </message>
    <message>
        <source>With no stones in hand, lift a pit of two or more and sow it either way. If the last stone lands in an occupied front pit that faces stones, you capture those, and sow them from a kichwa. A pit of more than %1 stones cannot capture. You must capture if you can. Otherwise play a takasa, from the front row if possible, which never captures.</source>
        <translation>हाथ खाली होने पर दो या ज़्यादा गोटियों वाला गड्ढा उठाकर किसी भी तरफ़ बोएँ। आखिरी गोटी आगे के ऐसे भरे गड्ढे में गिरे जिसके सामने गोटियाँ हैं, तो उन पर कब्ज़ा करके उन्हें किचवा से बोएँ। %1 से ज़्यादा गोटियों वाले गड्ढे की चाल से कब्ज़ा नहीं हो सकता। कब्ज़ा हो सके तो करना ज़रूरी है। वरना तकासा चलें, हो सके तो आगे की कतार से; उससे कभी कब्ज़ा नहीं होता।</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the nearer of the two long stores in the middle.</source>
        <translation>
            <numerusform>आपकी तरफ़ की %n गड्ढे की कतार आपकी है, और बीच के दो लंबे भंडारों में से पास वाला भी।</numerusform>
            <numerusform>आपकी तरफ़ की %n गड्ढों की कतार आपकी है, और बीच के दो लंबे भंडारों में से पास वाला भी।</numerusform>
        </translation>
    </message>
    <message>
        <source>Each move adds one stone from your hand to a front pit. If that captures nothing, you pick up the pit and sow it.</source>
        <translation>हर चाल में आपके हाथ की एक गोटी आगे के किसी गड्ढे में डलती है। उससे कब्ज़ा न हो, तो उस गड्ढे की गोटियाँ उठाकर बोएँ।</translation>
    </message>
    <message>
        <source>Add your stone to a pit that faces other stones, and you capture them. They are sown into your front row, from one end.</source>
        <translation>अपनी गोटी ऐसे गड्ढे में डालें जिसके सामने गोटियाँ हों, तो उन पर आपका कब्ज़ा होता है। वे आपकी आगे की कतार में एक सिरे से बोई जाती हैं।</translation>
    </message>
    <message>
        <source>When the last stone joins others, pick them all up and keep sowing. Stop when it lands in an empty pit.</source>
        <translation>आखिरी गोटी भरे गड्ढे में गिरे, तो सारी गोटियाँ उठाकर बोते रहें। वह खाली गड्ढे में गिरे, तो रुक जाएँ।</translation>
    </message>
    <message>
        <source>Sow a pit of two or more. If the last stone joins others in your front row, you capture the stones that face it.</source>
        <translation>दो या ज़्यादा गोटियों वाला गड्ढा बोएँ। आखिरी गोटी आपकी आगे की कतार के भरे गड्ढे में गिरे, तो सामने की गोटियों पर आपका कब्ज़ा होता है।</translation>
    </message>
    <message>
        <source>A move that has captured can capture again, each time its last stone joins a front pit that faces stones.</source>
        <translation>कब्ज़ा कर चुकी चाल फिर कब्ज़ा कर सकती है, जब भी उसकी आखिरी गोटी आगे के ऐसे भरे गड्ढे में गिरे जिसके सामने गोटियाँ हों।</translation>
    </message>
    <message>
        <source>A move that has captured may stop in your square pit, the house. Or it may pick up the house and go on.</source>
        <translation>कब्ज़ा कर चुकी चाल आपके चौकोर गड्ढे, यानी घर में रुक सकती है। या घर की गोटियाँ उठाकर आगे बढ़ सकती है।</translation>
    </message>
    <message>
        <source>One pit is about to be captured, and its owner may not move its stones away this turn.</source>
        <translation>एक गड्ढे पर कब्ज़ा होने वाला है, और उसका मालिक इस बारी में उसकी गोटियाँ नहीं हटा सकता।</translation>
    </message>
    <message>
        <source>If your last stone makes two or three in a pit on your opponent&apos;s side, you capture them. If the pit before it has two or three, you take those too, and so on along that row.</source>
        <translation>आपकी आखिरी गोटी से विरोधी के गड्ढे में दो या तीन गोटियाँ हो जाएँ, तो उन पर आपका कब्ज़ा होता है। उससे पिछले गड्ढे में दो या तीन हों, तो वे भी आपकी, और उस कतार में इसी तरह पीछे तक।</translation>
    </message>
    <message>
        <source>If your last stone makes two or three in a pit of your opponent&apos;s, you capture that pit, and the unbroken run of twos and threes behind it in that row.</source>
        <translation>आपकी आखिरी गोटी से विरोधी के गड्ढे में दो या तीन गोटियाँ हो जाएँ, तो उस गड्ढे पर आपका कब्ज़ा होता है, और उसी कतार में उसके पीछे लगातार आने वाले दो या तीन गोटियों के गड्ढों पर भी।</translation>
    </message>
    <message>
        <source>You own the two rows on your side. You win by emptying your opponent&apos;s front row, or by leaving them without a move.</source>
        <translation>आपकी तरफ़ की दो कतारें आपकी हैं। विरोधी की आगे की कतार खाली कर दें, या उसके पास कोई चाल न छोड़ें, तो जीत आपकी।</translation>
    </message>
    <message>
        <source>Your front row is the one nearer your opponent. To sow is to drop stones one by one round your own two rows, in either direction.</source>
        <translation>आपकी आगे की कतार वह है जो विरोधी के ज़्यादा पास है। बोने का मतलब है अपनी दो कतारों में घूमते हुए एक-एक करके गोटियाँ डालना, किसी भी दिशा में।</translation>
    </message>
    <message>
        <source>When your last stone lands on your opponent&apos;s side, count that pit. If it holds 2, 4, 6 or another even number, you take them all.</source>
        <translation>आपकी आखिरी गोटी विरोधी की तरफ़ गिरे, तो उस गड्ढे की गोटियाँ गिनें। गिनती 2, 4, 6 या कोई और सम संख्या हो, तो वे सब आपकी।</translation>
    </message>
    <message>
        <source>If the pit after your last stone is empty, you capture all that is in the pit beyond it.</source>
        <translation>आपकी आखिरी गोटी से अगला गड्ढा खाली हो, तो उसके पार वाले गड्ढे में जो कुछ है, उस सब पर आपका कब्ज़ा होता है।</translation>
    </message>
    <message>
        <source>If another empty pit follows the one that you captured, you capture the pit beyond that too, and so on.</source>
        <translation>कब्ज़े वाले गड्ढे के बाद फिर खाली गड्ढा हो, तो उसके पार वाले पर भी आपका कब्ज़ा होता है, और इसी तरह आगे भी।</translation>
    </message>
    <message>
        <source>If all your pits are empty on your turn, each gets a stone from your store. What you lack you borrow, up to 25, and your store shows the debt.</source>
        <translation>आपकी बारी पर आपके सारे गड्ढे खाली हों, तो हर एक में आपके भंडार से एक गोटी डलती है। कम पड़ें तो 25 तक उधार मिलती हैं, और उधार आपके भंडार में दिखता है।</translation>
    </message>
    <message numerus="yes">
        <source>You own the %n pit(s) on your side.</source>
        <translation>
            <numerusform>आपकी तरफ़ का %n गड्ढा आपका है।</numerusform>
            <numerusform>आपकी तरफ़ के %n गड्ढे आपके हैं।</numerusform>
        </translation>
    </message>
    <message>
        <source>The big stone at each end is a mandarin, and is worth %1. You capture it just as you would the small ones.</source>
        <translation>हर सिरे की बड़ी गोटी मंत्री है, और उसके %1 अंक हैं। उस पर छोटी गोटियों की तरह ही कब्ज़ा होता है।</translation>
    </message>
    <message>
        <source>The first stone goes back into the pit that it came from. If that pit had only one, it moves to the next pit.</source>
        <translation>पहली गोटी उसी गड्ढे में वापस जाती है जिससे उठाई गई थी। अगर उसमें एक ही गोटी थी, तो वह अगले गड्ढे में जाती है।</translation>
    </message>
    <message>
        <source>Pick up the stones in one of your pits and sow them either way round the board, into the two half-moons too. If the pit after your last stone holds stones, pick those up and sow on. If a half-moon with something in it comes next, your move ends.</source>
        <translation>अपने किसी गड्ढे की गोटियाँ उठाएँ और बोर्ड पर किसी भी दिशा में बोएँ, दोनों आधे चाँदों में भी। आपकी आखिरी गोटी से अगले गड्ढे में गोटियाँ हों, तो उन्हें उठाकर बोते रहें। अगर आगे ऐसा आधा चाँद आए जिसमें कुछ हो, तो आपकी चाल खत्म।</translation>
    </message>
    <message>
        <source>If your opponent&apos;s row is empty, you must play a move that gives them stones.</source>
        <translation>विरोधी की कतार खाली हो, तो आपको ऐसी चाल चलनी होगी जिससे उसे गोटियाँ मिलें।</translation>
    </message>
    <message>
        <source>If you cannot move, you pass.</source>
        <translation>कोई चाल न हो, तो आपकी बारी छूट जाती है।</translation>
    </message>
    <message>
        <source>For the next round, the winner fills as many pits as they can with the stones they won. Those pits are theirs, even in the other row. The other player gets the rest.</source>
        <translation>अगले दौर के लिए, जीतने वाला अपनी जीती गोटियों से जितने गड्ढे भर सके, भरता है। वे गड्ढे उसी के हो जाते हैं, चाहे दूसरी कतार में हों। बाकी गड्ढे दूसरे खिलाड़ी को मिलते हैं।</translation>
    </message>
    <message>
        <source>Get more than half of all the stones into your store, and you win. The game also ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>आधी से ज़्यादा गोटियाँ अपने भंडार में जमा कर लें, तो जीत आपकी है। बाज़ी तब भी खत्म होती है जब कोई खिलाड़ी चाल न चल सके, या खेल घूम-फिरकर वहीं लौट आए जहाँ पहले था।</translation>
    </message>
    <message>
        <source>The game ends when a store holds 40 stones, or when fewer than ten are in play. It also ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>बाज़ी तब खत्म होती है जब किसी भंडार में 40 गोटियाँ हो जाएँ, या खेल में दस से कम बचें। यह तब भी खत्म होती है जब कोई खिलाड़ी चाल न चल सके, या खेल घूम-फिरकर वहीं लौट आए जहाँ पहले था।</translation>
    </message>
    <message>
        <source>A round ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>दौर तब खत्म होता है जब कोई खिलाड़ी चाल न चल सके, या खेल घूम-फिरकर वहीं लौट आए जहाँ पहले था।</translation>
    </message>
    <message>
        <source>Play ends when neither player can move.</source>
        <translation>दोनों में से कोई भी चाल न चल सके, तो खेल खत्म होता है।</translation>
    </message>
    <message>
        <source>Play ends when a player cannot move.</source>
        <translation>कोई एक खिलाड़ी चाल न चल सके, तो खेल खत्म होता है।</translation>
    </message>
    <message>
        <source>It also ends when neither player can move.</source>
        <translation>खेल तब भी खत्म होता है जब दोनों में से कोई भी चाल न चल सके।</translation>
    </message>
    <message>
        <source>It also ends when a player cannot move.</source>
        <translation>खेल तब भी खत्म होता है जब कोई एक खिलाड़ी चाल न चल सके।</translation>
    </message>
    <message>
        <source>It ends too if play goes round in a circle and comes back to where it was before.</source>
        <translation>खेल घूम-फिरकर वहीं लौट आए जहाँ पहले था, तो भी वह खत्म हो जाता है।</translation>
    </message>
    <message>
        <source>Each player then takes the stones that are left in their own row.</source>
        <translation>फिर हर खिलाड़ी अपनी कतार में बची गोटियाँ ले लेता है।</translation>
    </message>
    <message>
        <source>Whoever has more stones wins. If you have the same number, it is a draw.</source>
        <translation>जिसके पास ज़्यादा गोटियाँ हों, जीत उसकी है। दोनों के पास बराबर हों, तो ड्रॉ।</translation>
    </message>
    <message>
        <source>You lose when your front row is empty, or when you cannot move.</source>
        <translation>आपकी आगे की कतार खाली हो जाए, या कोई चाल न बचे, तो आपकी हार है।</translation>
    </message>
    <message>
        <source>If neither player can move, the one whose turn it is loses.</source>
        <translation>दोनों में से कोई भी चाल न चल सके, तो जिसकी बारी है उसकी हार है।</translation>
    </message>
    <message>
        <source>You lose when you cannot move.</source>
        <translation>कोई चाल न बचे, तो आपकी हार है।</translation>
    </message>
    <message>
        <source>If play goes round in a circle and comes back to where it was before, it is a draw.</source>
        <translation>खेल घूम-फिरकर वहीं लौट आए जहाँ पहले था, तो ड्रॉ होता है।</translation>
    </message>
    <message>
        <source>If your last stone joins other stones and captures nothing, pick them all up and keep sowing. Stop when your last stone lands in an empty pit.</source>
        <translation>आपकी आखिरी गोटी भरे गड्ढे में गिरे और कोई कब्ज़ा न हो, तो वहाँ की सारी गोटियाँ उठाकर बोते रहें। आखिरी गोटी खाली गड्ढे में गिरे, तो रुक जाएँ।</translation>
    </message>
    <message>
        <source>Pick up all the stones in one of your pits, and drop them one by one into the next pits, clockwise. That is called sowing.</source>
        <translation>अपने किसी गड्ढे की सारी गोटियाँ उठाएँ और घड़ी की दिशा में अगले गड्ढों में एक-एक करके डालें। इसे बोना कहते हैं।</translation>
    </message>
    <message>
        <source>Pick up all the stones in one of your pits, and drop them one by one into the next pits, counter-clockwise. That is called sowing.</source>
        <translation>अपने किसी गड्ढे की सारी गोटियाँ उठाएँ और घड़ी की उलटी दिशा में अगले गड्ढों में एक-एक करके डालें। इसे बोना कहते हैं।</translation>
    </message>
    <message>
        <source>Skip the stores.</source>
        <translation>भंडारों को छोड़कर आगे बढ़ें।</translation>
    </message>
    <message>
        <source>If you get all the way round, the pit you started from gets a stone too.</source>
        <translation>पूरा चक्कर लग जाए, तो उस गड्ढे में भी एक गोटी डलती है जहाँ से आपने शुरू किया था।</translation>
    </message>
    <message>
        <source>If you get all the way round, skip the pit you started from.</source>
        <translation>पूरा चक्कर लग जाए, तो वह गड्ढा छोड़ दें जहाँ से आपने शुरू किया था।</translation>
    </message>
    <message>
        <source>If your last stone joins other stones, on either side, pick them all up and keep sowing. Stop when your last stone lands in an empty pit.</source>
        <translation>आपकी आखिरी गोटी किसी भी तरफ़ के भरे गड्ढे में गिरे, तो वहाँ की सारी गोटियाँ उठाकर बोते रहें। आखिरी गोटी खाली गड्ढे में गिरे, तो रुक जाएँ।</translation>
    </message>
    <message>
        <source>A pit that is more than half filled counts as a whole one.</source>
        <translation>आधे से ज़्यादा गड्ढा भरने लायक गोटियाँ हों, तो पूरा गड्ढा गिना जाता है।</translation>
    </message>
</context>
<context>
    <name>RulesView</name>
    <message>
        <source>Rules of %1</source>
        <translation>%1 के नियम</translation>
    </message>
</context>
<context>
    <name>SelectionBar</name>
    <message>
        <source>Selected: %L1</source>
        <extracomment>How many games are ticked</extracomment>
        <translation>चुनी गईं: %L1</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>सभी चुनें</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>एक्सपोर्ट</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>बाज़ियाँ</translation>
    </message>
    <message>
        <source>Game records (*.ogn *.pgn *.txt)</source>
        <translation>बाज़ी के रिकॉर्ड (*.ogn *.pgn *.txt)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>मिटाएँ</translation>
    </message>
    <message>
        <source>Select the last import</source>
        <translation>पिछला इंपोर्ट चुनें</translation>
    </message>
</context>
<context>
    <name>SettingsFile</name>
    <message>
        <source>Settings cannot be written to %1, so they last only until you quit.</source>
        <translation>सेटिंग %1 में लिखी नहीं जा सकतीं, इसलिए वे ऐप बंद करने तक ही रहेंगी।</translation>
    </message>
    <message>
        <source>The file of your settings had lines that Sowstone cannot use. It is kept as %1.</source>
        <translation>आपकी सेटिंग की फ़ाइल में ऐसी पंक्तियाँ थीं जिन्हें Sowstone इस्तेमाल नहीं कर सकता। वह %1 नाम से रखी है।</translation>
    </message>
</context>
<context>
    <name>SettingsView</name>
    <message>
        <source>Settings</source>
        <translation>सेटिंग</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>रंग-रूप</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>थीम</translation>
    </message>
    <message>
        <source>Dark wood</source>
        <translation>गहरी लकड़ी</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>a theme</comment>
        <translation>हल्की</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>हाई कंट्रास्ट</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>अक्षरों का आकार</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>पूरी स्क्रीन</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>बोर्ड</translation>
    </message>
    <message>
        <source>Animation speed</source>
        <translation>एनिमेशन की गति</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>धीमी</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>सामान्य</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>तेज़</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>बंद</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>हलचल कम करें</translation>
    </message>
    <message>
        <source>Stones change places without travelling. Captures are still pointed out.</source>
        <translation>गोटियाँ बिना सरके सीधे जगह बदलती हैं। कब्ज़े फिर भी दिखाए जाते हैं।</translation>
    </message>
    <message>
        <source>Show the counts</source>
        <translation>गिनती दिखाएँ</translation>
    </message>
    <message>
        <source>Without them you count by eye, as on a real board.</source>
        <translation>इसके बिना असली बोर्ड की तरह देखकर गिनना होगा।</translation>
    </message>
    <message>
        <source>Preview moves</source>
        <translation>चाल की झलक</translation>
    </message>
    <message>
        <source>Pointing at a pit shows where its stones would go. It needs the counts.</source>
        <translation>गड्ढे पर पॉइंटर रखने से दिखता है कि उसकी गोटियाँ कहाँ जाएँगी। इसके लिए गिनती चालू होनी चाहिए।</translation>
    </message>
    <message>
        <source>Turn the board</source>
        <translation>बोर्ड घुमाएँ</translation>
    </message>
    <message>
        <source>When two people play, whoever is to move has the bottom row.</source>
        <translation>जब दो लोग खेलें, तो जिसकी बारी हो उसकी कतार नीचे रहती है।</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>आवाज़</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>आवाज़ चालू रखें</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>वॉल्यूम</translation>
    </message>
    <message>
        <source>Default rules</source>
        <translation>डिफ़ॉल्ट नियम</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A percentage</extracomment>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Name the pits</source>
        <translation>गड्ढों के नाम दिखाएँ</translation>
    </message>
    <message>
        <source>Otherwise their letters show only when they are needed.</source>
        <translation>वरना उनके अक्षर सिर्फ़ ज़रूरत होने पर दिखते हैं।</translation>
    </message>
</context>
<context>
    <name>ShareButton</name>
    <message>
        <source>Share and print</source>
        <translation>साझा करें और छापें</translation>
    </message>
    <message>
        <source>Copy the position as %1</source>
        <extracomment>%1 is a kind of file, such as PNG</extracomment>
        <translation>स्थिति %1 के रूप में कॉपी करें</translation>
    </message>
    <message>
        <source>The position has been copied.</source>
        <translation>स्थिति कॉपी हो गई।</translation>
    </message>
    <message>
        <source>Save the position as %1…</source>
        <extracomment>%1 is a kind of file, such as PNG</extracomment>
        <translation>स्थिति %1 के रूप में सहेजें…</translation>
    </message>
    <message>
        <source>Save the game as PDF…</source>
        <translation>बाज़ी PDF में सहेजें…</translation>
    </message>
</context>
<context>
    <name>Shell</name>
    <message>
        <source>Sound is off.</source>
        <translation>आवाज़ बंद है।</translation>
    </message>
    <message>
        <source>Sound is on.</source>
        <translation>आवाज़ चालू है।</translation>
    </message>
    <message>
        <source>Your moves are kept in memory, and saved as soon as they can be.</source>
        <translation>आपकी चालें मेमोरी में रखी हैं, और संभव होते ही सेव हो जाएँगी।</translation>
    </message>
    <message>
        <source>Your offer was declined.</source>
        <translation>आपका प्रस्ताव नहीं माना गया।</translation>
    </message>
    <message>
        <source>That game could not be opened.</source>
        <translation>वह बाज़ी खुल नहीं सकी।</translation>
    </message>
    <message>
        <source>You are no longer typing in a field. Press Esc to use letters as shortcuts.</source>
        <extracomment>Typing went on after a text field had lost the keyboard</extracomment>
        <translation>अब आप किसी फ़ील्ड में टाइप नहीं कर रहे हैं। अक्षरों को शॉर्टकट की तरह इस्तेमाल करने के लिए Esc दबाएँ।</translation>
    </message>
    <message>
        <source>Your games are being upgraded or rescued. You can play meanwhile.</source>
        <translation>आपकी बाज़ियाँ अपग्रेड की या बचाई जा रही हैं। इस बीच आप खेल सकते हैं।</translation>
    </message>
</context>
<context>
    <name>SideButton</name>
    <message>
        <source>The player&apos;s side</source>
        <extracomment>South or North</extracomment>
        <translation>खिलाड़ी का पक्ष</translation>
    </message>
    <message>
        <source>Either side</source>
        <translation>कोई भी पक्ष</translation>
    </message>
</context>
<context>
    <name>StandingHeadings</name>
    <message>
        <source>Rank</source>
        <translation>रैंक</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>नाम</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>रेटिंग</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>बाज़ियाँ</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>जीत</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>ड्रॉ</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>हार</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>सर्वोच्च</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>लगातार</translation>
    </message>
    <message>
        <source>Sorted from the largest</source>
        <translation>बड़े से छोटे के क्रम में</translation>
    </message>
    <message>
        <source>Sorted from the smallest</source>
        <translation>छोटे से बड़े के क्रम में</translation>
    </message>
</context>
<context>
    <name>StandingRow</name>
    <message>
        <source>Rank %1. Rating %2. Games: %3. Wins: %4. Draws: %5. Losses: %6. Best score: %7. Streak: %8.</source>
        <translation>रैंक %1। रेटिंग %2। बाज़ियाँ: %3। जीत: %4। ड्रॉ: %5। हार: %6। सर्वोच्च स्कोर: %7। लगातार: %8।</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s) of three</source>
        <translation>
            <numerusform>तीन में से %n सितारा</numerusform>
            <numerusform>तीन में से %n सितारे</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StartPosition</name>
    <message>
        <source>%1 from this position, with the bottom row to move. It will not be rated.</source>
        <translation>इस स्थिति से %1, बारी नीचे की कतार की। यह बाज़ी रेटेड नहीं होगी।</translation>
    </message>
    <message>
        <source>%1 from this position, with the top row to move. It will not be rated.</source>
        <translation>इस स्थिति से %1, बारी ऊपर की कतार की। यह बाज़ी रेटेड नहीं होगी।</translation>
    </message>
    <message>
        <source>South</source>
        <translation>दक्षिण</translation>
    </message>
    <message>
        <source>North</source>
        <translation>उत्तर</translation>
    </message>
    <message>
        <source>Use the usual start</source>
        <translation>सामान्य शुरुआत लें</translation>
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
        <translation>बोर्ड %1</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>गोटियाँ</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>नतीजा</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 की जीत</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>ड्रॉ</translation>
    </message>
</context>
<context>
    <name>StudyBoard</name>
    <message>
        <source>Go to another pit for an arrow, or stay for a mark, and press D again.</source>
        <translation>तीर के लिए दूसरे गड्ढे पर जाएँ, या निशान के लिए यहीं रहें, और फिर D दबाएँ।</translation>
    </message>
</context>
<context>
    <name>StudyDesk</name>
    <message>
        <source>Drag from pit to pit for an arrow, or click a pit to mark it. Once more removes it.</source>
        <translation>तीर के लिए एक गड्ढे से दूसरे तक खींचें, या निशान के लिए गड्ढे पर क्लिक करें। दोहराने से हट जाता है।</translation>
    </message>
    <message>
        <source>Keep these moves</source>
        <extracomment>Adds moves that were only looked at to the game</extracomment>
        <translation>ये चालें रखें</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>टिप्पणी</translation>
    </message>
</context>
<context>
    <name>StudySteps</name>
    <message>
        <source>Start of the game</source>
        <translation>बाज़ी की शुरुआत</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>पिछली चाल</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>अगली चाल</translation>
    </message>
    <message>
        <source>Latest move</source>
        <translation>सबसे नई चाल</translation>
    </message>
</context>
<context>
    <name>StudyTools</name>
    <message>
        <source>Mark this move</source>
        <extracomment>A sign such as ! or ?</extracomment>
        <translation>इस चाल पर चिह्न लगाएँ</translation>
    </message>
    <message>
        <source>Brilliant</source>
        <translation>शानदार</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>अच्छी चाल</translation>
    </message>
    <message>
        <source>Interesting</source>
        <translation>दिलचस्प</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>संदिग्ध</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>ग़लती</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>बड़ी भूल</translation>
    </message>
    <message>
        <source>No mark</source>
        <translation>कोई चिह्न नहीं</translation>
    </message>
    <message>
        <source>Draw arrows and marks</source>
        <translation>तीर और निशान बनाएँ</translation>
    </message>
    <message>
        <source>Edit the game</source>
        <translation>बाज़ी संपादित करें</translation>
    </message>
    <message>
        <source>Delete the variation that is not legal</source>
        <translation>अवैध विकल्प हटाएँ</translation>
    </message>
    <message>
        <source>Print no diagram here</source>
        <translation>यहाँ चित्र न छापें</translation>
    </message>
    <message>
        <source>Print a diagram here</source>
        <translation>यहाँ चित्र छापें</translation>
    </message>
    <message>
        <source>About this game</source>
        <translation>इस बाज़ी के बारे में</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>वापस लें</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>फिर चलें</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>आगे खेलें</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>यहाँ से खेलें</translation>
    </message>
</context>
<context>
    <name>StudyView</name>
    <message>
        <source>Moves</source>
        <translation>चालें</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>समीक्षा</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>विश्लेषण</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>अन्वेषक</translation>
    </message>
    <message>
        <source>Study</source>
        <extracomment>A noun: the page with the board, the moves, the engine and the explorer</extracomment>
        <translation>अध्ययन</translation>
    </message>
</context>
<context>
    <name>TablesOffer</name>
    <message>
        <source>No, thanks</source>
        <translation>नहीं, शुक्रिया</translation>
    </message>
</context>
<context>
    <name>TagsDialog</name>
    <message>
        <source>About this game</source>
        <translation>इस बाज़ी के बारे में</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>सेव करें</translation>
    </message>
    <message>
        <source>Another tag</source>
        <extracomment>The name of a further fact about a game</extracomment>
        <translation>एक और टैग</translation>
    </message>
    <message>
        <source>Its text</source>
        <extracomment>Of a tag</extracomment>
        <translation>उसका पाठ</translation>
    </message>
</context>
<context>
    <name>TallyList</name>
    <message>
        <source>won – drawn – lost</source>
        <translation>जीत – ड्रॉ – हार</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 बनाम %2</translation>
    </message>
    <message>
        <source>Wins: %1. Draws: %2. Losses: %3.</source>
        <translation>जीत: %1। ड्रॉ: %2। हार: %3।</translation>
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
        <translation>%1 को ड्रॉ मंज़ूर नहीं।</translation>
    </message>
    <message>
        <source>The last moves could not be saved. Here is the game, for &quot;sowstone-cli import&quot;:</source>
        <translation>आखिरी चालें सेव नहीं हो सकीं। &quot;sowstone-cli import&quot; के लिए बाज़ी यह रही:</translation>
    </message>
    <message>
        <source>The game so far is kept.</source>
        <translation>अब तक की बाज़ी रख ली गई है।</translation>
    </message>
    <message>
        <source>Clocks: %1, %2</source>
        <extracomment>Each player&apos;s name and time</extracomment>
        <translation>घड़ियाँ: %1, %2</translation>
    </message>
    <message>
        <source>%1, choose a pit (%2-%3):</source>
        <translation>%1, गड्ढा चुनें (%2-%3):</translation>
    </message>
    <message>
        <source>Type one pit, or q to quit.</source>
        <extracomment>The words undo, hint, draw and resign are commands, and stay in English</extracomment>
        <translation>एक गड्ढा टाइप करें, या बंद करने के लिए q।</translation>
    </message>
    <message>
        <source>You can also type undo, hint, draw or resign.</source>
        <translation>आप undo, hint, draw या resign भी टाइप कर सकते हैं।</translation>
    </message>
    <message>
        <source>There is no move to take back.</source>
        <translation>वापस लेने को कोई चाल नहीं है।</translation>
    </message>
    <message>
        <source>Hint: pit %1 (%2).</source>
        <extracomment>%1 is the pit&apos;s number, %2 the move as it is written</extracomment>
        <translation>संकेत: गड्ढा %1 (%2)।</translation>
    </message>
    <message>
        <source>%1, do you accept a draw? (y/n)</source>
        <extracomment>The letters y and n are typed in any language</extracomment>
        <translation>%1, क्या आपको ड्रॉ मंज़ूर है? (y/n)</translation>
    </message>
    <message>
        <source>The game is still kept, but it will not count on the leaderboard.</source>
        <translation>बाज़ी रखी तो जाएगी, पर लीडरबोर्ड में नहीं गिनी जाएगी।</translation>
    </message>
    <message>
        <source>The last moves are not saved yet. Sowstone goes on trying; press Enter to quit without them.</source>
        <translation>आखिरी चालें अभी सेव नहीं हुईं। Sowstone कोशिश कर रहा है; उनके बिना बंद करने के लिए Enter दबाएँ।</translation>
    </message>
    <message>
        <source>Every move is saved now.</source>
        <translation>अब सारी चालें सेव हैं।</translation>
    </message>
    <message>
        <source>%2, store: %1</source>
        <translation>%2, भंडार: %1</translation>
    </message>
    <message>
        <source>%1, choose a move (%2):</source>
        <extracomment>%2 lists the legal moves</extracomment>
        <translation>%1, चाल चुनें (%2):</translation>
    </message>
    <message>
        <source>%2, in hand: %1</source>
        <translation>%2, हाथ में: %1</translation>
    </message>
    <message>
        <source>Your offer was declined.</source>
        <translation>आपका प्रस्ताव नहीं माना गया।</translation>
    </message>
    <message>
        <source>%1 asks to take a move back. Do you agree? (y/n)</source>
        <extracomment>The letters y and n are typed in any language</extracomment>
        <translation>%1 ने चाल वापस लेने को कहा है। क्या आप सहमत हैं? (y/n)</translation>
    </message>
    <message>
        <source>The coach is off during a game with another machine.</source>
        <translation>दूसरे कंप्यूटर के साथ बाज़ी के दौरान कोच बंद रहता है।</translation>
    </message>
    <message>
        <source>You have offered %1 a draw.</source>
        <translation>आपने %1 को ड्रॉ का प्रस्ताव दिया है।</translation>
    </message>
    <message>
        <source>%1 has been away for a minute. Type claim to win the game, or go on waiting.</source>
        <extracomment>The word claim is a command, and stays in English</extracomment>
        <translation>%1 को गए एक मिनट हो गया है। जीतने के लिए claim लिखें, या प्रतीक्षा करते रहें।</translation>
    </message>
    <message>
        <source>Waiting half a minute, in case %1 comes back for the result.</source>
        <translation>आधे मिनट की प्रतीक्षा, शायद नतीजे के लिए %1 की वापसी हो।</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>आपके प्रतिद्वंद्वी की बारी है।</translation>
    </message>
    <message>
        <source>You have asked %1 to let you take a move back.</source>
        <translation>आपने %1 से चाल वापस लेने की अनुमति माँगी है।</translation>
    </message>
    <message>
        <source>If %1 stays away for a minute, you can claim the game.</source>
        <translation>%1 की एक मिनट तक वापसी न हो तो आप जीत का दावा कर सकते हैं।</translation>
    </message>
</context>
<context>
    <name>TerminalSetup</name>
    <message>
        <source>Choose the rules (1-%1):</source>
        <translation>नियम चुनें (1-%1):</translation>
    </message>
    <message>
        <source>Type a number from 1 to %1.</source>
        <translation>1 से %1 तक की कोई संख्या टाइप करें।</translation>
    </message>
    <message>
        <source>Name of the bottom player (or cpu:1 to cpu:8):</source>
        <translation>नीचे वाले खिलाड़ी का नाम (या cpu:1 से cpu:8):</translation>
    </message>
    <message>
        <source>Name of the top player (or cpu:1 to cpu:8):</source>
        <translation>ऊपर वाले खिलाड़ी का नाम (या cpu:1 से cpu:8):</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>Could not read %1: %2.</source>
        <translation>%1 को पढ़ा नहीं जा सका: %2।</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MB.</source>
        <translation>%1 का आकार %2 MB से ज़्यादा है।</translation>
    </message>
    <message>
        <source>%1 is not a text file. Save it as text in UTF-8, or from a spreadsheet as CSV.</source>
        <translation>%1 टेक्स्ट फ़ाइल नहीं है। इसे UTF-8 टेक्स्ट में, या स्प्रेडशीट से CSV में सहेजें।</translation>
    </message>
</context>
<context>
    <name>TieBreakNames</name>
    <message>
        <source>Direct</source>
        <extracomment>The games between players who are tied</extracomment>
        <translation>आपसी</translation>
    </message>
    <message>
        <source>Direct encounter: the games between those tied</source>
        <translation>आपसी मुकाबला: बराबरी वालों की बाज़ियाँ</translation>
    </message>
    <message>
        <source>Buchholz without the weakest opponent</source>
        <translation>सबसे कमज़ोर प्रतिद्वंद्वी को छोड़कर बुखोल्ज़</translation>
    </message>
    <message>
        <source>Buchholz: the opponents&apos; points</source>
        <translation>बुखोल्ज़: प्रतिद्वंद्वियों के अंक</translation>
    </message>
    <message>
        <source>Buchholz without the strongest and the weakest</source>
        <translation>सबसे मज़बूत और सबसे कमज़ोर को छोड़कर बुखोल्ज़</translation>
    </message>
    <message>
        <source>Sonneborn-Berger: the points of those beaten</source>
        <translation>सोनबॉर्न-बर्गर: हराए गए खिलाड़ियों के अंक</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>जीत</translation>
    </message>
    <message>
        <source>Games won at the board</source>
        <translation>खेलकर जीती बाज़ियाँ</translation>
    </message>
    <message>
        <source>Wins, forfeits and byes included</source>
        <translation>जीतें, वॉकओवर और बाई समेत</translation>
    </message>
    <message>
        <source>The scores after each round, added up</source>
        <translation>हर दौर के बाद के अंकों का जोड़</translation>
    </message>
    <message>
        <source>North</source>
        <translation>उत्तर</translation>
    </message>
    <message>
        <source>Games played as North</source>
        <translation>उत्तर की ओर से खेली बाज़ियाँ</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>गोटियाँ</translation>
    </message>
    <message>
        <source>The stones of all games, added up</source>
        <translation>सभी बाज़ियों की गोटियों का जोड़</translation>
    </message>
</context>
<context>
    <name>TieBreakOrder</name>
    <message>
        <source>With equal points, these decide in turn:</source>
        <translation>अंक बराबर होने पर क्रम से ये तय करते हैं:</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>ऊपर करें</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>हटाएँ</translation>
    </message>
    <message>
        <source>Add a tie-break</source>
        <translation>टाई-ब्रेक जोड़ें</translation>
    </message>
</context>
<context>
    <name>Tournament</name>
    <message>
        <source>A tournament takes from %1 to %2 players.</source>
        <translation>टूर्नामेंट में %1 से %2 खिलाड़ी होते हैं।</translation>
    </message>
    <message>
        <source>That would change who played a later game. Clear that game&apos;s result first.</source>
        <translation>इससे बाद की एक बाज़ी के खिलाड़ी बदल जाएँगे। पहले उसका नतीजा मिटाएँ।</translation>
    </message>
    <message>
        <source>The tournament is over.</source>
        <translation>टूर्नामेंट खत्म हो चुका है।</translation>
    </message>
    <message>
        <source>The bracket has no free place left.</source>
        <translation>ब्रैकेट में कोई जगह खाली नहीं है।</translation>
    </message>
    <message>
        <source>A person and the computer cannot take each other&apos;s place.</source>
        <translation>व्यक्ति और कंप्यूटर एक-दूसरे की जगह नहीं ले सकते।</translation>
    </message>
    <message>
        <source>%1 is in the tournament already.</source>
        <translation>%1 पहले से टूर्नामेंट में है।</translation>
    </message>
    <message>
        <source>The game of %1 in that round has begun or has a result. Clear it first.</source>
        <translation>उस दौर में %1 की बाज़ी शुरू हो चुकी है या उसका नतीजा है। पहले उसे मिटाएँ।</translation>
    </message>
    <message>
        <source>Fewer than two players are there for this round.</source>
        <translation>इस दौर में दो से कम खिलाड़ी मौजूद हैं।</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>नाम में %1 तक अक्षर हो सकते हैं।</translation>
    </message>
</context>
<context>
    <name>TournamentDialogs</name>
    <message>
        <source>Add a latecomer</source>
        <translation>देर से आया खिलाड़ी जोड़ें</translation>
    </message>
    <message>
        <source>A latecomer plays whoever is free in this round, or else joins in the next.</source>
        <translation>देर से आया खिलाड़ी इस दौर में खाली खिलाड़ी से खेलता है, वरना अगले दौर से जुड़ता है।</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>जोड़ें</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>अनुपस्थिति दर्ज करें…</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>वापस लाएँ</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>बाहर करें</translation>
    </message>
    <message>
        <source>A player who withdraws loses the games that are paired but not played, and is not paired again.</source>
        <translation>हटने वाला खिलाड़ी तय पर न खेली गई बाज़ियाँ हारता है, और फिर उसकी जोड़ी नहीं बनती।</translation>
    </message>
    <message>
        <source>Rounds and tie-breaks</source>
        <translation>दौर और टाई-ब्रेक</translation>
    </message>
    <message>
        <source>The tournament is over. Other tie-breaks may change its winner.</source>
        <translation>टूर्नामेंट खत्म हो चुका है। दूसरे टाई-ब्रेक से विजेता बदल सकता है।</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>नाम</translation>
    </message>
    <message>
        <source>Delete this tournament</source>
        <translation>यह टूर्नामेंट हटाएँ</translation>
    </message>
    <message>
        <source>Its pairings are lost, and the results that were entered leave the leaderboard. The games that were played here stay under Saved games.</source>
        <translation>इसकी जोड़ियाँ मिट जाएँगी और भरे गए नतीजे लीडरबोर्ड से हट जाएँगे। यहाँ खेली गई बाज़ियाँ “सहेजी बाज़ियाँ” में रहेंगी।</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>मिटाएँ</translation>
    </message>
</context>
<context>
    <name>TournamentHistory</name>
    <message>
        <source>The tournament has changed in another way since, so that cannot be undone.</source>
        <translation>तब से टूर्नामेंट किसी और तरह बदल चुका है, इसलिए इसे वापस नहीं लिया जा सकता।</translation>
    </message>
</context>
<context>
    <name>TournamentOptions</name>
    <message>
        <source>Rounds</source>
        <translation>दौर</translation>
    </message>
    <message>
        <source>Keep team-mates apart</source>
        <translation>साथियों को आपस में न खिलाएँ</translation>
    </message>
    <message>
        <source>Players who count for a group</source>
        <extracomment>So many of the best players of a school or a team</extracomment>
        <translation>समूह के लिए गिने जाने वाले खिलाड़ी</translation>
    </message>
</context>
<context>
    <name>TournamentPapers</name>
    <message>
        <source>Round %1</source>
        <translation>दौर %1</translation>
    </message>
    <message>
        <source>Print or save</source>
        <translation>छापें या सहेजें</translation>
    </message>
    <message>
        <source>This round&apos;s pairings as PDF…</source>
        <translation>इस दौर की जोड़ियाँ PDF में…</translation>
    </message>
    <message>
        <source>This round&apos;s result slips as PDF…</source>
        <translation>इस दौर की नतीजा पर्चियाँ PDF में…</translation>
    </message>
    <message>
        <source>Result slips</source>
        <translation>नतीजा पर्चियाँ</translation>
    </message>
    <message>
        <source>Certificates as PDF…</source>
        <translation>प्रमाणपत्र PDF में…</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>प्रमाणपत्र</translation>
    </message>
    <message>
        <source>All tables as PDF…</source>
        <translation>सभी तालिकाएँ PDF में…</translation>
    </message>
    <message>
        <source>Save this table as CSV…</source>
        <translation>यह तालिका CSV में सहेजें…</translation>
    </message>
    <message>
        <source>Save as TRF…</source>
        <translation>TRF में सहेजें…</translation>
    </message>
    <message>
        <source>Save all its games…</source>
        <translation>इसकी सभी बाज़ियाँ सहेजें…</translation>
    </message>
    <message>
        <source>Game records (*.ogn)</source>
        <translation>बाज़ी के रिकॉर्ड (*.ogn)</translation>
    </message>
</context>
<context>
    <name>TournamentStore</name>
    <message>
        <source>That tournament has been deleted in another window.</source>
        <translation>वह टूर्नामेंट दूसरी विंडो में हटा दिया गया है।</translation>
    </message>
</context>
<context>
    <name>TournamentTables</name>
    <message>
        <source>Points</source>
        <translation>अंक</translation>
    </message>
    <message>
        <source>%1 (withdrawn)</source>
        <extracomment>A player who has left a tournament</extracomment>
        <translation>%1 (बाहर)</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>जोड़ियाँ</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>दौर</translation>
    </message>
    <message>
        <source>Bye</source>
        <extracomment>A round without an opponent</extracomment>
        <translation>बाई</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>क्रम</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>नाम</translation>
    </message>
    <message>
        <source>Cross-table</source>
        <translation>तालिका</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>राउंड रॉबिन</translation>
    </message>
    <message>
        <source>Knock-out</source>
        <translation>नॉकआउट</translation>
    </message>
    <message>
        <source>Swiss</source>
        <extracomment>The Swiss system of pairing</extracomment>
        <translation>स्विस</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>समाप्त</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>दौर %1/%2</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>One of the numbered places at which a round&apos;s games are played</extracomment>
        <translation>बोर्ड</translation>
    </message>
    <message>
        <source>Groups</source>
        <extracomment>Schools, classes or teams</extracomment>
        <translation>समूह</translation>
    </message>
    <message>
        <source>Rank</source>
        <extracomment>A player&apos;s rank among all players</extracomment>
        <translation>रैंक</translation>
    </message>
    <message>
        <source>Not paired</source>
        <translation>जोड़ी नहीं बनी</translation>
    </message>
    <message>
        <source>Absent, ½ point</source>
        <translation>अनुपस्थित, ½ अंक</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>अनुपस्थित</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>दौर %1</translation>
    </message>
    <message>
        <source>South starts</source>
        <extracomment>The side that makes the first move</extracomment>
        <translation>दक्षिण पहले</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>दौर</translation>
    </message>
</context>
<context>
    <name>TournamentView</name>
    <message>
        <source>Pairings</source>
        <translation>जोड़ियाँ</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>क्रम</translation>
    </message>
    <message>
        <source>Cross-table</source>
        <translation>तालिका</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>मेन्यू</translation>
    </message>
    <message>
        <source>Take back the last pairings</source>
        <translation>पिछली जोड़ियाँ रद्द करें</translation>
    </message>
    <message>
        <source>Delete this tournament</source>
        <translation>यह टूर्नामेंट हटाएँ</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>दौर</translation>
    </message>
    <message>
        <source>Pair the next round</source>
        <translation>अगले दौर की जोड़ियाँ बनाएँ</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>समूह</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>प्रोजेक्टर</translation>
    </message>
    <message>
        <source>Add a latecomer…</source>
        <translation>देर से आया खिलाड़ी जोड़ें…</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>अनुपस्थिति दर्ज करें…</translation>
    </message>
    <message>
        <source>Correct or withdraw a player</source>
        <translation>खिलाड़ी सुधारें या बाहर करें</translation>
    </message>
    <message>
        <source>Rounds and tie-breaks</source>
        <translation>दौर और टाई-ब्रेक</translation>
    </message>
    <message>
        <source>Pair this round again</source>
        <translation>इस दौर की जोड़ियाँ फिर बनाएँ</translation>
    </message>
    <message>
        <source>Projector in a second window</source>
        <translation>दूसरी विंडो में प्रोजेक्टर</translation>
    </message>
    <message>
        <source>Choose a game, or type its result: 1 if South wins, 0 if North wins, = for a draw, S for the stones.</source>
        <translation>बाज़ी चुनें या नतीजा लिखें: दक्षिण की जीत पर 1, उत्तर की जीत पर 0, ड्रॉ पर =, गोटियों के लिए S।</translation>
    </message>
    <message>
        <source>Choose a player to correct a name, mark an absence or withdraw them.</source>
        <translation>नाम सुधारने, अनुपस्थिति दर्ज करने या बाहर करने के लिए खिलाड़ी चुनें।</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>दौर %1</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>विजेता</translation>
    </message>
</context>
<context>
    <name>TournamentsView</name>
    <message>
        <source>Tournaments</source>
        <translation>टूर्नामेंट</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>नया टूर्नामेंट</translation>
    </message>
    <message>
        <source>Run a competition for a family, a class or a club. Its games are played here or on wooden boards.</source>
        <translation>परिवार, कक्षा या क्लब की प्रतियोगिता कराएँ। बाज़ियाँ यहाँ या लकड़ी के पट्टों पर खेली जाती हैं।</translation>
    </message>
    <message>
        <source>Who will be champion?</source>
        <translation>कौन बनेगा चैंपियन?</translation>
    </message>
    <message>
        <source>Open a TRF file…</source>
        <translation>TRF फ़ाइल खोलें…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>सभी फ़ाइलें (*)</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>जोड़ें</translation>
    </message>
    <message>
        <source>The library has this tournament already.</source>
        <translation>यह टूर्नामेंट लाइब्रेरी में पहले से है।</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>खेल चुनें</translation>
    </message>
</context>
<context>
    <name>TrainButton</name>
    <message>
        <source>Train</source>
        <extracomment>A verb: practise</extracomment>
        <translation>अभ्यास</translation>
    </message>
    <message>
        <source>Guess the moves of %1</source>
        <extracomment>%1 is a player</extracomment>
        <translation>%1 की चालें बूझें</translation>
    </message>
    <message>
        <source>Play it out against the computer…</source>
        <translation>कंप्यूटर के खिलाफ़ आगे खेलें…</translation>
    </message>
    <message>
        <source>Win it against the best defence</source>
        <translation>सबसे अच्छे बचाव के सामने जीतें</translation>
    </message>
    <message>
        <source>Add to my repertoire…</source>
        <extracomment>The openings that a player has prepared</extracomment>
        <translation>मेरी तैयारी में जोड़ें…</translation>
    </message>
    <message>
        <source>My training</source>
        <translation>मेरा अभ्यास</translation>
    </message>
    <message>
        <source>Puzzles from reviewed games</source>
        <translation>समीक्षा की गई बाज़ियों की पहेलियाँ</translation>
    </message>
</context>
<context>
    <name>TrainingCards</name>
    <message>
        <source>Build a repertoire</source>
        <translation>अपनी तैयारी बनाएँ</translation>
    </message>
    <message>
        <source>Play your opening on the board, and choose Train to add it.</source>
        <translation>अपनी शुरुआती चालें चलें और उन्हें जोड़ने के लिए “अभ्यास” चुनें।</translation>
    </message>
    <message>
        <source>Won endings</source>
        <translation>जीते हुए अंतखेल</translation>
    </message>
    <message>
        <source>%1: turn a won position into a win, against the best defence.</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>%1: सबसे अच्छे बचाव के सामने जीती हुई स्थिति को जीत में बदलें।</translation>
    </message>
    <message>
        <source>Guess the moves</source>
        <translation>चालें बूझें</translation>
    </message>
    <message>
        <source>Open a saved or imported game, and choose Train.</source>
        <translation>कोई सहेजी या आयात की हुई बाज़ी खोलें और “अभ्यास” चुनें।</translation>
    </message>
</context>
<context>
    <name>TrainingView</name>
    <message>
        <source>Show the move</source>
        <translation>चाल दिखाएँ</translation>
    </message>
</context>
<context>
    <name>TreeBranch</name>
    <message>
        <source>Best move</source>
        <translation>सबसे अच्छी चाल</translation>
    </message>
</context>
<context>
    <name>TreePane</name>
    <message>
        <source>Depth</source>
        <translation>गहराई</translation>
    </message>
</context>
<context>
    <name>Trf</name>
    <message>
        <source>The rating, points and rank are not in their columns.</source>
        <translation>रेटिंग, अंक और रैंक अपने कॉलम में नहीं हैं।</translation>
    </message>
    <message>
        <source>Round %1 is not an opponent, a side and a result: &quot;%2&quot;.</source>
        <translation>दौर %1 में प्रतिद्वंद्वी, पक्ष और नतीजा नहीं है: “%2”।</translation>
    </message>
    <message>
        <source>The starting number is missing, or is another player&apos;s.</source>
        <translation>शुरुआती क्रमांक नहीं है, या किसी दूसरे खिलाड़ी का है।</translation>
    </message>
    <message>
        <source>The tie-break %1 is not known, and is left out.</source>
        <translation>टाई-ब्रेक %1 ज्ञात नहीं है, इसलिए छोड़ दिया गया।</translation>
    </message>
    <message>
        <source>These rules are not known.</source>
        <translation>ये नियम ज्ञात नहीं हैं।</translation>
    </message>
    <message>
        <source>It announces %1 players, but the file has %2.</source>
        <translation>इसमें %1 खिलाड़ी बताए गए हैं, पर फ़ाइल में %2 हैं।</translation>
    </message>
    <message>
        <source>It is not a tournament report: no line begins with 001.</source>
        <translation>यह टूर्नामेंट रिपोर्ट नहीं है: कोई पंक्ति 001 से शुरू नहीं होती।</translation>
    </message>
    <message>
        <source>Two players are called %1. The second is now %2.</source>
        <translation>दो खिलाड़ियों का नाम %1 है। दूसरा अब %2 है।</translation>
    </message>
    <message>
        <source>In round %1 the opponent is number %2, who is no other player.</source>
        <translation>दौर %1 में प्रतिद्वंद्वी क्रमांक %2 है, जो किसी दूसरे खिलाड़ी का नहीं है।</translation>
    </message>
    <message>
        <source>Round %1 does not agree with the opponent&apos;s line %2.</source>
        <translation>दौर %1 प्रतिद्वंद्वी की पंक्ति %2 से मेल नहीं खाता।</translation>
    </message>
    <message>
        <source>It gives %1 points, but its results add up to %2, with 1 for a win or a bye.</source>
        <translation>इसमें %1 अंक हैं, पर जीत या बाई के 1 अंक से नतीजों का जोड़ %2 है।</translation>
    </message>
    <message>
        <source>Its games do not fit a seeded bracket, so it is ranked by points.</source>
        <translation>इसकी बाज़ियाँ वरीयता वाले ब्रैकेट में नहीं बैठतीं, इसलिए क्रम अंकों से है।</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, and %3 a sentence</extracomment>
        <translation>%1, पंक्ति %2: %3</translation>
    </message>
</context>
<context>
    <name>View</name>
    <message>
        <source>Back</source>
        <translation>पीछे</translation>
    </message>
</context>
<context>
    <name>VisitedGame</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n सितारा</numerusform>
            <numerusform>%n सितारे</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WhoPlaysDialog</name>
    <message>
        <source>Who plays from here?</source>
        <translation>यहाँ से कौन खेलेगा?</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>खेलें</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>आपका पक्ष</translation>
    </message>
    <message>
        <source>As South</source>
        <translation>दक्षिण से</translation>
    </message>
    <message>
        <source>As North</source>
        <translation>उत्तर से</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>विरोधी</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>कंप्यूटर के खिलाफ़</translation>
    </message>
    <message>
        <source>Against a person</source>
        <translation>व्यक्ति के खिलाफ़</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>स्तर</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>खिलाड़ी</translation>
    </message>
</context>
<context>
    <name>WorkshopBench</name>
    <message>
        <source>Show it again</source>
        <translation>फिर दिखाएँ</translation>
    </message>
    <message>
        <source>After your last answer:</source>
        <translation>आपके पिछले जवाब के बाद:</translation>
    </message>
</context>
<context>
    <name>WorkshopButton</name>
    <message>
        <source>Change the rules</source>
        <translation>नियम बदलें</translation>
    </message>
</context>
<context>
    <name>WorkshopView</name>
    <message>
        <source>Make my own rules</source>
        <translation>अपने नियम बनाएँ</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>साझा करें…</translation>
    </message>
    <message>
        <source>Rules files (*.sowgame *.toml)</source>
        <translation>नियमों की फ़ाइलें (*.sowgame *.toml)</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>खेलें</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>ये नियम लगाएँ</translation>
    </message>
    <message>
        <source>Give your game a name</source>
        <translation>अपने खेल को नाम दें</translation>
    </message>
    <message>
        <source>Teach it to the computer</source>
        <translation>कंप्यूटर को सिखाएँ</translation>
    </message>
    <message>
        <source>The computer knows this game</source>
        <translation>कंप्यूटर यह खेल जानता है</translation>
    </message>
    <message>
        <source>This game has no house rules of its own. The other pages change any rule.</source>
        <translation>इस खेल में “अपने नियम” के विकल्प नहीं हैं। बाकी पन्नों पर कोई भी नियम बदल सकते हैं।</translation>
    </message>
    <message>
        <source>Use these rules?</source>
        <translation>ये नियम लगाएँ?</translation>
    </message>
    <message>
        <source>Drop the changes</source>
        <translation>बदलाव छोड़ दें</translation>
    </message>
</context>
<context>
    <name>sowstone::Analysis</name>
    <message>
        <source>Best turn: %1.</source>
        <translation>सबसे अच्छी बारी: %1।</translation>
    </message>
    <message>
        <source>Best turn: %1. Then: %2.</source>
        <translation>सबसे अच्छी बारी: %1। फिर: %2।</translation>
    </message>
    <message>
        <source>The analysis has stopped.</source>
        <translation>विश्लेषण रुक गया।</translation>
    </message>
</context>
<context>
    <name>sowstone::App</name>
    <message>
        <source>System language</source>
        <translation>सिस्टम की भाषा</translation>
    </message>
    <message>
        <source>Another copy of Sowstone has restored or rescued your games.</source>
        <translation>Sowstone की दूसरी कॉपी ने आपकी बाज़ियाँ बहाल की या बचाई हैं।</translation>
    </message>
    <message>
        <source>The computer has learned this game.</source>
        <translation>कंप्यूटर ने यह खेल सीख लिया है।</translation>
    </message>
</context>
<context>
    <name>sowstone::BoardModel</name>
    <message>
        <source>%1 is to move.</source>
        <translation>%1 की बारी है।</translation>
    </message>
</context>
<context>
    <name>sowstone::CollectionList</name>
    <message>
        <source>Collection: %1.</source>
        <extracomment>Where games have just been put</extracomment>
        <translation>संग्रह: %1।</translation>
    </message>
</context>
<context>
    <name>sowstone::Commentary</name>
    <message>
        <source>Choose a pit in your row.</source>
        <translation>अपनी कतार से एक गड्ढा चुनें।</translation>
    </message>
    <message>
        <source>Proven: with best play this is a draw.</source>
        <translation>पक्का: सबसे अच्छे खेल पर यह ड्रॉ है।</translation>
    </message>
    <message numerus="yes">
        <source>Proven: the computer wins by at least %n.</source>
        <translation>
            <numerusform>पक्का: कंप्यूटर की कम से कम %n से जीत।</numerusform>
            <numerusform>पक्का: कंप्यूटर की कम से कम %n से जीत।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Proven: with best play you win by %n.</source>
        <translation>
            <numerusform>पक्का: सबसे अच्छे खेल पर आपकी %n से जीत।</numerusform>
            <numerusform>पक्का: सबसे अच्छे खेल पर आपकी %n से जीत।</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking at move %1 of %2.</source>
        <translation>%2 में से चाल %1 दिख रही है।</translation>
    </message>
    <message>
        <source>Click a pit, or press Enter, to skip ahead.</source>
        <translation>आगे बढ़ने के लिए गड्ढे पर क्लिक करें या Enter दबाएँ।</translation>
    </message>
    <message>
        <source>Choose a pit of yours, and then a direction.</source>
        <translation>अपना कोई गड्ढा चुनें, फिर दिशा।</translation>
    </message>
    <message>
        <source>Choose a pit in your two rows.</source>
        <translation>अपनी दो कतारों में से गड्ढा चुनें।</translation>
    </message>
    <message>
        <source>Proven: the computer wins.</source>
        <translation>पक्का: कंप्यूटर की जीत।</translation>
    </message>
    <message>
        <source>Proven: with best play you win.</source>
        <translation>पक्का: सबसे अच्छे खेल पर आपकी जीत।</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>आपके प्रतिद्वंद्वी की बारी है।</translation>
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
        <translation>%1, आपकी बारी है।</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>आपकी बारी।</translation>
    </message>
    <message>
        <source>Wait for %1 to move.</source>
        <translation>%1 की चाल का इंतज़ार करें।</translation>
    </message>
    <message>
        <source>Your guest</source>
        <extracomment>On the empty seat of a hosted game</extracomment>
        <translation>आपके मेहमान</translation>
    </message>
    <message>
        <source>Then move the pointer off the board, to keep it secret.</source>
        <translation>फिर पॉइंटर को बोर्ड से हटा लें, ताकि चाल गुप्त रहे।</translation>
    </message>
    <message>
        <source>That pit belongs to %1.</source>
        <translation>वह गड्ढा %1 का है।</translation>
    </message>
</context>
<context>
    <name>sowstone::EndgameTables</name>
    <message>
        <source>The endgame tables in %1 could not be changed: %2. Play goes on without them.</source>
        <translation>%1 में एंडगेम टेबल बदली नहीं जा सकीं: %2। खेल उनके बिना जारी रहेगा।</translation>
    </message>
    <message>
        <source>There is not enough memory to build the endgame tables. Play goes on without them.</source>
        <translation>एंडगेम टेबल बनाने के लिए मेमोरी कम है। खेल उनके बिना जारी रहेगा।</translation>
    </message>
    <message>
        <source>The endgame tables could not be built.</source>
        <translation>एंडगेम टेबल नहीं बन सकीं।</translation>
    </message>
    <message>
        <source>The endgame tables could not be removed.</source>
        <translation>एंडगेम टेबल हटाई नहीं जा सकीं।</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise better? That takes up to a quarter of an hour and 800 MB of memory, once, and %2 of disk. You can play meanwhile.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>क्या कंप्यूटर %1 की अंत की स्थितियाँ सीख ले, ताकि बेहतर खेले और बेहतर सलाह दे? इसमें बस एक बार पंद्रह मिनट तक का समय, 800 MB मेमोरी और डिस्क पर %2 जगह लगती है। इस बीच आप खेल सकते हैं।</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise better? That takes about a minute, once, and %2 of disk. You can play meanwhile.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>क्या कंप्यूटर %1 की अंत की स्थितियाँ सीख ले, ताकि बेहतर खेले और बेहतर सलाह दे? इसमें बस एक बार लगभग एक मिनट और डिस्क पर %2 जगह लगती है। इस बीच आप खेल सकते हैं।</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise perfectly? That takes about a minute, once, and %2 of disk. It then uses up to 600 MB of memory while it thinks.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>क्या कंप्यूटर %1 की अंत की स्थितियाँ सीख ले, ताकि बिना चूके खेले और सलाह दे? इसमें बस एक बार लगभग एक मिनट और डिस्क पर %2 जगह लगती है। फिर सोचते समय यह 600 MB तक मेमोरी लेता है।</translation>
    </message>
</context>
<context>
    <name>sowstone::EndingPractice</name>
    <message>
        <source>Looking for a won ending…</source>
        <translation>जीता हुआ अंतखेल ढूँढ रहे हैं…</translation>
    </message>
    <message>
        <source>No won ending was found for these rules.</source>
        <translation>इन नियमों में कोई जीता हुआ अंतखेल नहीं मिला।</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>ज़रा देखूँ…</translation>
    </message>
    <message>
        <source>This is won for you. Win it against the best defence.</source>
        <translation>यह स्थिति आपकी जीती हुई है। सबसे अच्छे बचाव के सामने जीतें।</translation>
    </message>
    <message>
        <source>%1 keeps the win.</source>
        <translation>%1 से जीत बनी रहती है।</translation>
    </message>
    <message>
        <source>%1 lets the win slip. Try another move.</source>
        <translation>%1 से जीत हाथ से निकल जाती है। दूसरी चाल आज़माएँ।</translation>
    </message>
    <message>
        <source>After %1 no win can be proved. Try another move.</source>
        <translation>%1 के बाद जीत साबित नहीं होती। दूसरी चाल आज़माएँ।</translation>
    </message>
    <message>
        <source>You have won it. Well done!</source>
        <translation>आप जीत गए। शाबाश!</translation>
    </message>
    <message>
        <source>Misses: %L1</source>
        <extracomment>How many answers were wrong or given away</extracomment>
        <translation>चूक: %L1</translation>
    </message>
    <message>
        <source>No win can be proved here. Try a later position.</source>
        <translation>यहाँ जीत साबित नहीं होती। बाद की स्थिति आज़माएँ।</translation>
    </message>
    <message>
        <source>Yes, %1 kept the win.</source>
        <translation>हाँ, %1 से जीत बनी रही।</translation>
    </message>
</context>
<context>
    <name>sowstone::EngineEditor</name>
    <message>
        <source>There is already an engine called %1.</source>
        <translation>%1 नाम का इंजन पहले से है।</translation>
    </message>
</context>
<context>
    <name>sowstone::EntrantRoster</name>
    <message>
        <source>There are no names in that list.</source>
        <translation>उस सूची में कोई नाम नहीं है।</translation>
    </message>
    <message>
        <source>%1 is in the tournament already.</source>
        <translation>%1 पहले से टूर्नामेंट में है।</translation>
    </message>
    <message>
        <source>There are two players called %1. If this is another person, give a name that tells them apart.</source>
        <translation>%1 नाम के दो खिलाड़ी हैं। अगर यह कोई और है, तो अलग पहचान वाला नाम दें।</translation>
    </message>
    <message>
        <source>Several players called %1 have played here: %2. Give the name of this one.</source>
        <translation>यहाँ %1 नाम के कई खिलाड़ी खेल चुके हैं: %2। इनका नाम दें।</translation>
    </message>
</context>
<context>
    <name>sowstone::Explorer</name>
    <message>
        <source>won %1, drawn %2, lost %3</source>
        <extracomment>The games of one player</extracomment>
        <translation>जीत %1, ड्रॉ %2, हार %3</translation>
    </message>
</context>
<context>
    <name>sowstone::FileImport</name>
    <message>
        <source>Games taken out again: %L1.</source>
        <translation>वापस निकाली गई बाज़ियाँ: %L1।</translation>
    </message>
    <message>
        <source>Kept for their notes: %L1.</source>
        <translation>टिप्पणियों के कारण रखी गईं: %L1।</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln game(s) to your games.</source>
        <translation>
            <numerusform>आपकी बाज़ियों में %Ln बाज़ी जोड़ी गई।</numerusform>
            <numerusform>आपकी बाज़ियों में %Ln बाज़ियाँ जोड़ी गईं।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) had been added before.</source>
        <translation>
            <numerusform>%Ln बाज़ी पहले ही जोड़ी जा चुकी थी।</numerusform>
            <numerusform>%Ln बाज़ियाँ पहले ही जोड़ी जा चुकी थीं।</numerusform>
        </translation>
    </message>
    <message>
        <source>Games whose names are now mended: %L1.</source>
        <translation>बाज़ियाँ जिनके नाम अब ठीक हैं: %L1।</translation>
    </message>
    <message>
        <source>Left out as doubtful: %L1.</source>
        <translation>संदिग्ध मानकर छोड़ी गईं: %L1।</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could not be opened.</source>
        <translation>
            <numerusform>%Ln बाज़ी खुल नहीं सकी।</numerusform>
            <numerusform>%Ln बाज़ियाँ खुल नहीं सकीं।</numerusform>
        </translation>
    </message>
    <message>
        <source>Known, but with other notes: %L1.</source>
        <extracomment>Games of a file that the library has already, with other comments or variations</extracomment>
        <translation>पहले से मौजूद, पर अलग टिप्पणियों के साथ: %L1।</translation>
    </message>
    <message>
        <source>Games whose notes were taken: %L1.</source>
        <translation>बाज़ियाँ जिनकी टिप्पणियाँ ली गईं: %L1।</translation>
    </message>
    <message>
        <source>Games whose notes are as before: %L1.</source>
        <translation>पहले जैसी टिप्पणियों वाली बाज़ियाँ: %L1।</translation>
    </message>
</context>
<context>
    <name>sowstone::Gallery</name>
    <message>
        <source>Also called %1</source>
        <translation>दूसरे नाम: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::GameController</name>
    <message>
        <source>with the coach</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · with the coach&quot;</extracomment>
        <translation>कोच के साथ</translation>
    </message>
    <message>
        <source>family game</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · family game&quot;</extracomment>
        <translation>पारिवारिक बाज़ी</translation>
    </message>
    <message>
        <source>tournament game</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · tournament game&quot;</extracomment>
        <translation>टूर्नामेंट की बाज़ी</translation>
    </message>
    <message>
        <source>rated</source>
        <extracomment>Follows the name of a game whose result will move a rating, as in &quot;Kalah · rated&quot;</extracomment>
        <translation>रेटेड</translation>
    </message>
    <message>
        <source>The coach is off during a game with another machine.</source>
        <translation>दूसरे कंप्यूटर के साथ बाज़ी के दौरान कोच बंद रहता है।</translation>
    </message>
    <message>
        <source>The coach is off during a tournament game.</source>
        <translation>टूर्नामेंट की बाज़ी के दौरान कोच बंद रहता है।</translation>
    </message>
</context>
<context>
    <name>sowstone::GameCriteria</name>
    <message>
        <source>Name the player whose wins or losses you want.</source>
        <translation>उस खिलाड़ी का नाम दें जिसकी जीत या हार चाहिए।</translation>
    </message>
</context>
<context>
    <name>sowstone::GameEnding</name>
    <message>
        <source>%1: rating %2 (%3)</source>
        <extracomment>A player, their rating and its change: &quot;Ada: rating 1540 (+12)&quot;</extracomment>
        <translation>%1: रेटिंग %2 (%3)</translation>
    </message>
    <message>
        <source>A game this short does not count on the leaderboard.</source>
        <translation>इतनी छोटी बाज़ी लीडरबोर्ड में नहीं गिनी जाती।</translation>
    </message>
    <message>
        <source>%1 has a rating of about %2.</source>
        <translation>%1 की रेटिंग लगभग %2 है।</translation>
    </message>
    <message>
        <source>Your rating is about %1.</source>
        <translation>आपकी रेटिंग लगभग %1 है।</translation>
    </message>
    <message>
        <source>Your rating is %1 (%2).</source>
        <extracomment>A rating and its change: &quot;Your rating is 1540 (+12).&quot;</extracomment>
        <translation>आपकी रेटिंग %1 (%2) है।</translation>
    </message>
</context>
<context>
    <name>sowstone::GameFileList</name>
    <message>
        <source>Pasted games</source>
        <translation>पेस्ट की गई बाज़ियाँ</translation>
    </message>
    <message>
        <source>%1 is not a file on this computer. Save it first, and open it from there.</source>
        <translation>%1 इस कंप्यूटर की फ़ाइल नहीं है। पहले उसे सेव करें, फिर वहाँ से खोलें।</translation>
    </message>
</context>
<context>
    <name>sowstone::GameLearner</name>
    <message>
        <source>The computer could not learn this game.</source>
        <translation>कंप्यूटर यह खेल नहीं सीख सका।</translation>
    </message>
</context>
<context>
    <name>sowstone::GameList</name>
    <message>
        <source>That game has been finished or deleted in another window.</source>
        <translation>वह बाज़ी किसी दूसरी विंडो में पूरी हो चुकी है या मिटा दी गई है।</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>सभी नियम</translation>
    </message>
</context>
<context>
    <name>sowstone::GameProfile</name>
    <message>
        <source>These rules are the MancalaGames collection&apos;s reading of that source, which we have not consulted.</source>
        <translation>ये नियम MancalaGames संग्रह ने उस स्रोत से जैसे समझे, वैसे हैं। हमने वह स्रोत खुद नहीं देखा है।</translation>
    </message>
    <message>
        <source>No player has confirmed the rules. The people and the other names were supplied by a language model, and are unchecked.</source>
        <translation>किसी खिलाड़ी ने इन नियमों की पुष्टि नहीं की है। समुदाय और दूसरे नाम एक भाषा मॉडल ने दिए हैं, और जाँचे नहीं गए हैं।</translation>
    </message>
    <message>
        <source>How it differs from %1</source>
        <extracomment>%1 is a game that the player knows</extracomment>
        <translation>यह %1 से कैसे अलग है</translation>
    </message>
    <message>
        <source>It is played just the same.</source>
        <translation>यह ठीक वैसे ही खेला जाता है।</translation>
    </message>
    <message>
        <source>Other names</source>
        <translation>दूसरे नाम</translation>
    </message>
    <message>
        <source>People</source>
        <extracomment>Who plays a game</extracomment>
        <translation>समुदाय</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>क्षेत्र</translation>
    </message>
    <message>
        <source>Source</source>
        <extracomment>The book that a game&apos;s rules are from</extracomment>
        <translation>स्रोत</translation>
    </message>
    <message>
        <source>Left out here</source>
        <extracomment>Parts of a game that Sowstone does not play</extracomment>
        <translation>यहाँ शामिल नहीं</translation>
    </message>
    <message>
        <source>These rules rest on several written descriptions.</source>
        <translation>ये नियम कई लिखित विवरणों पर आधारित हैं।</translation>
    </message>
</context>
<context>
    <name>sowstone::GameReview</name>
    <message>
        <source>Accuracy: %1</source>
        <translation>सटीकता: %1</translation>
    </message>
    <message>
        <source>Turning point: move %1</source>
        <translation>निर्णायक मोड़: चाल %1</translation>
    </message>
    <message>
        <source>Well played: move %1</source>
        <translation>बढ़िया खेल: चाल %1</translation>
    </message>
    <message>
        <source>No puzzles could be made from this game.</source>
        <translation>इस बाज़ी से पहेलियाँ नहीं बन सकीं।</translation>
    </message>
    <message>
        <source>The review could not be finished.</source>
        <translation>समीक्षा पूरी नहीं हो सकी।</translation>
    </message>
    <message>
        <source>%2% for %1</source>
        <extracomment>A player and a percentage</extracomment>
        <translation>%1 की %2%</translation>
    </message>
    <message>
        <source>Before this move: %1</source>
        <extracomment>%1 is a sentence on who stands better</extracomment>
        <translation>इस चाल से पहले: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::GameRowsModel</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 बनाम %2</translation>
    </message>
    <message>
        <source>Cannot be opened</source>
        <translation>खुल नहीं सकती</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <extracomment>A person who gave no name, or whose name was deleted</extracomment>
        <translation>अनाम</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date, in the format of https://doc.qt.io/qt-6/qdate.html#toString</extracomment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>अधूरी</translation>
    </message>
    <message>
        <source>By resignation</source>
        <translation>हार मानने से</translation>
    </message>
    <message>
        <source>On time</source>
        <extracomment>The game was won because the other player&apos;s time ran out</extracomment>
        <translation>समय खत्म होने से</translation>
    </message>
    <message>
        <source>By agreement</source>
        <translation>सहमति से</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>इंपोर्ट की गई</translation>
    </message>
    <message>
        <source>Unrated</source>
        <translation>बिना रेटिंग</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln चाल</numerusform>
            <numerusform>%Ln चालें</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (remote)</source>
        <extracomment>A player at another machine</extracomment>
        <translation>%1 (नेटवर्क पर)</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <extracomment>The game ended because a player at another machine stayed away</extracomment>
        <translation>अनुपस्थिति से</translation>
    </message>
    <message>
        <source>Too short to count</source>
        <translation>बहुत छोटी, गिनी नहीं गई</translation>
    </message>
</context>
<context>
    <name>sowstone::GameSelection</name>
    <message>
        <source>Games that were finished here, or are rated and under way, are not deleted.</source>
        <translation>यहाँ पूरी हुई, या रेटेड और जारी बाज़ियाँ नहीं हटाई जातीं।</translation>
    </message>
</context>
<context>
    <name>sowstone::HintController</name>
    <message>
        <source>Play the pit with the bulb.</source>
        <translation>बल्ब वाला गड्ढा चलें।</translation>
    </message>
    <message>
        <source>Play pit %1.</source>
        <translation>गड्ढा %1 चलें।</translation>
    </message>
    <message>
        <source>Swap sides.</source>
        <translation>पाला बदलें।</translation>
    </message>
    <message>
        <source>Looking deeper…</source>
        <translation>और गहरी खोज…</translation>
    </message>
    <message>
        <source>The search for a hint has stopped.</source>
        <translation>संकेत की खोज रुक गई।</translation>
    </message>
    <message>
        <source>Play the pit with the bulb, and then the arrow with the bulb.</source>
        <extracomment>A light bulb marks the pit on the board, and then one of the two buttons that ask which way to sow</extracomment>
        <translation>बल्ब वाला गड्ढा चलें, फिर बल्ब वाला तीर चुनें।</translation>
    </message>
    <message>
        <source>I have found a better move.</source>
        <translation>मुझे एक बेहतर चाल मिली है।</translation>
    </message>
    <message>
        <source>Let me think…</source>
        <translation>ज़रा सोचने दीजिए…</translation>
    </message>
</context>
<context>
    <name>sowstone::LastGame</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 बनाम %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, after %n move(s)</source>
        <translation>
            <numerusform>%1, %n चाल के बाद</numerusform>
            <numerusform>%1, %n चालों के बाद</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowstone::Learning</name>
    <message>
        <source>From your games</source>
        <translation>आपकी बाज़ियों से</translation>
    </message>
    <message>
        <source>Review any saved game, and its costly moves come back here.</source>
        <translation>किसी भी सहेजी बाज़ी की समीक्षा करें, उसकी महँगी चालें यहाँ आएँगी।</translation>
    </message>
</context>
<context>
    <name>sowstone::LessonExercise</name>
    <message>
        <source>Point at a pit to see where its stones would go.</source>
        <translation>गड्ढे पर पॉइंटर रखकर देखें कि उसकी गोटियाँ कहाँ जाएँगी।</translation>
    </message>
    <message>
        <source>You win by %1 to %2, and you are ready for a real game.</source>
        <translation>%2 के मुकाबले %1 से आपकी जीत हुई। अब आप असली बाज़ी के लिए तैयार हैं।</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>शाबाश!</translation>
    </message>
    <message>
        <source>Close! That would take every stone, so it captures nothing.</source>
        <translation>बस ज़रा-सी चूक! इससे सारी गोटियाँ चली जातीं, इसलिए कोई कब्ज़ा नहीं होता।</translation>
    </message>
    <message>
        <source>A good capture, but not the one we are after.</source>
        <translation>अच्छा कब्ज़ा है, पर वह नहीं जो हमें चाहिए।</translation>
    </message>
    <message>
        <source>Not quite: your last stone landed in your store.</source>
        <translation>बात नहीं बनी: आखिरी गोटी आपके भंडार में गिरी।</translation>
    </message>
    <message>
        <source>You win, and you are ready for a real game.</source>
        <translation>आपकी जीत हुई। अब आप असली बाज़ी के लिए तैयार हैं।</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>बात नहीं बनी।</translation>
    </message>
    <message>
        <source>Not quite: your opponent can still capture, from the marked pit.</source>
        <translation>बात नहीं बनी: विरोधी निशान वाले गड्ढे से अब भी कब्ज़ा कर सकता है।</translation>
    </message>
    <message numerus="yes">
        <source>Not quite: your last stone landed in the marked pit, which now holds %n.</source>
        <translation>
            <numerusform>बात नहीं बनी: आखिरी गोटी निशान वाले गड्ढे में गिरी, जिसमें अब %n गोटी है।</numerusform>
            <numerusform>बात नहीं बनी: आखिरी गोटी निशान वाले गड्ढे में गिरी, जिसमें अब %n गोटियाँ हैं।</numerusform>
        </translation>
    </message>
    <message>
        <source>The next steps show you how.</source>
        <translation>अगले चरण आपको तरीका दिखाएँगे।</translation>
    </message>
    <message>
        <source>Read this rule, and go on.</source>
        <translation>यह नियम पढ़ें, और आगे बढ़ें।</translation>
    </message>
    <message>
        <source>Now try it yourself.</source>
        <translation>अब खुद करके देखें।</translation>
    </message>
</context>
<context>
    <name>sowstone::MoveGuessing</name>
    <message>
        <source>What did %1 play here?</source>
        <translation>%1 ने यहाँ क्या चला?</translation>
    </message>
    <message>
        <source>The game ends here.</source>
        <translation>बाज़ी यहीं ख़त्म होती है।</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>ज़रा देखूँ…</translation>
    </message>
    <message>
        <source>Yes, %1 played %2.</source>
        <translation>हाँ, %1 ने %2 चला।</translation>
    </message>
    <message>
        <source>Your %1 is no worse.</source>
        <translation>आपकी चाल %1 कमतर नहीं है।</translation>
    </message>
    <message>
        <source>Your %1 is weaker.</source>
        <extracomment>%1 is the move that was guessed</extracomment>
        <translation>आपकी चाल %1 कमज़ोर है।</translation>
    </message>
    <message>
        <source>Points: %1 of %2.</source>
        <translation>अंक: %2 में से %1।</translation>
    </message>
    <message>
        <source>Score: %1 of %2 · Same move: %3 of %4</source>
        <extracomment>The sum so far, and how many guesses were the very move of the game</extracomment>
        <translation>कुल: %2 में से %1 · वही चाल: %4 में से %3</translation>
    </message>
    <message>
        <source>Your %1 is even better.</source>
        <translation>आपकी चाल %1 और भी अच्छी है।</translation>
    </message>
</context>
<context>
    <name>sowstone::MovePicker</name>
    <message>
        <source>To the left</source>
        <translation>बाईं ओर</translation>
    </message>
    <message>
        <source>To the right</source>
        <translation>दाईं ओर</translation>
    </message>
    <message>
        <source>Sow on</source>
        <translation>बोते रहें</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>पलटें</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>रुकें</translation>
    </message>
    <message>
        <source>Safari</source>
        <translation>सफ़ारी</translation>
    </message>
    <message>
        <source>Left: %1. Right: %2.</source>
        <extracomment>The two answers to a question, each with its arrow key</extracomment>
        <translation>बायाँ: %1। दायाँ: %2।</translation>
    </message>
    <message>
        <source>This move can turn back at %1, and capture.</source>
        <extracomment>%1 is a pit</extracomment>
        <translation>यह चाल %1 पर पलटकर कब्ज़ा कर सकती है।</translation>
    </message>
    <message>
        <source>Which way? Choose an arrow.</source>
        <translation>किस तरफ़? एक तीर चुनें।</translation>
    </message>
    <message>
        <source>You may turn back here, and capture. Which way?</source>
        <translation>आप यहाँ पलटकर कब्ज़ा कर सकते हैं। किस तरफ़?</translation>
    </message>
    <message>
        <source>You end in your house. Stop there, or go on safari?</source>
        <translation>चाल आपके घर में खत्म होती है। वहीं रुकें, या सफ़ारी पर चलें?</translation>
    </message>
</context>
<context>
    <name>sowstone::MoveRetry</name>
    <message>
        <source>Find the best move.</source>
        <translation>सबसे अच्छी चाल ढूँढें।</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>ज़रा देखूँ…</translation>
    </message>
    <message>
        <source>Yes, that is a best move!</source>
        <translation>हाँ, यह सबसे अच्छी चालों में है!</translation>
    </message>
    <message>
        <source>That is the move from the game. Look for another.</source>
        <translation>यही चाल तो बाज़ी में चली गई थी। कोई और ढूँढें।</translation>
    </message>
    <message>
        <source>Better than in the game, but there is a better move still.</source>
        <translation>बाज़ी वाली चाल से बेहतर, पर इससे भी अच्छी चाल है।</translation>
    </message>
    <message>
        <source>That is no better than the move in the game.</source>
        <translation>यह बाज़ी वाली चाल से बेहतर नहीं है।</translation>
    </message>
    <message>
        <source>That move could not be judged.</source>
        <translation>उस चाल को परखा नहीं जा सका।</translation>
    </message>
</context>
<context>
    <name>sowstone::OpponentLadder</name>
    <message>
        <source>Matches your skill</source>
        <extracomment>The computer plays as well as the person does</extracomment>
        <translation>आपकी टक्कर का</translation>
    </message>
</context>
<context>
    <name>sowstone::OwnGames</name>
    <message numerus="yes">
        <source>This game is not kept: there is room for %n of your own. Remove one first.</source>
        <translation>
            <numerusform>यह खेल रखा नहीं गया: आपके बनाए %n खेल की ही जगह है। पहले एक हटाएँ।</numerusform>
            <numerusform>यह खेल रखा नहीं गया: आपके बनाए %n खेलों की ही जगह है। पहले एक हटाएँ।</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowstone::PlateText</name>
    <message numerus="yes">
        <source>%n stone(s) in hand</source>
        <extracomment>Bao&apos;s stones that are still to be brought in</extracomment>
        <translation>
            <numerusform>हाथ में %n गोटी</numerusform>
            <numerusform>हाथ में %n गोटियाँ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s)</source>
        <translation>
            <numerusform>%n गोटी</numerusform>
            <numerusform>%n गोटियाँ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n set(s) won</source>
        <translation>
            <numerusform>%n सेट जीता</numerusform>
            <numerusform>%n सेट जीते</numerusform>
        </translation>
    </message>
    <message>
        <source>About level %1</source>
        <extracomment>How well the computer plays</extracomment>
        <translation>लगभग स्तर %1</translation>
    </message>
    <message>
        <source>sowing</source>
        <translation>बोना जारी</translation>
    </message>
    <message>
        <source>to move</source>
        <translation>बारी है</translation>
    </message>
    <message>
        <source>your turn</source>
        <translation>आपकी बारी</translation>
    </message>
    <message>
        <source>thinking…</source>
        <translation>सोच रहा है…</translation>
    </message>
</context>
<context>
    <name>sowstone::PlayerPage</name>
    <message numerus="yes">
        <source>%1 after %Ln rated game(s). The highest was %2.</source>
        <translation>
            <numerusform>%Ln रेटेड बाज़ी के बाद %1। सबसे ऊँची रेटिंग %2 रही।</numerusform>
            <numerusform>%Ln रेटेड बाज़ियों के बाद %1। सबसे ऊँची रेटिंग %2 रही।</numerusform>
        </translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>रेटिंग</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>रैंक</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>जीत</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>ड्रॉ</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>हार</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>सर्वोच्च स्कोर</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>लगातार</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>बाज़ियाँ</translation>
    </message>
</context>
<context>
    <name>sowstone::PositionEditor</name>
    <message>
        <source>Choose a pit by the middle of the board first.</source>
        <translation>पहले बोर्ड के बीच की कतारों से कोई गड्ढा चुनें।</translation>
    </message>
</context>
<context>
    <name>sowstone::Profiles</name>
    <message>
        <source>%1 is here already. Choose them from the list, or type another name.</source>
        <translation>%1 पहले से यहाँ हैं। उन्हें सूची से चुनें, या दूसरा नाम लिखें।</translation>
    </message>
</context>
<context>
    <name>sowstone::ProgressPage</name>
    <message>
        <source>Days in a row</source>
        <translation>लगातार दिन</translation>
    </message>
    <message>
        <source>Longest run of days</source>
        <translation>सबसे ज़्यादा लगातार दिन</translation>
    </message>
    <message>
        <source>Puzzle rating</source>
        <translation>पहेली रेटिंग</translation>
    </message>
    <message>
        <source>Puzzles solved at the first try</source>
        <translation>पहली कोशिश में हल पहेलियाँ</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>जीती बाज़ियाँ</translation>
    </message>
</context>
<context>
    <name>sowstone::Projector</name>
    <message>
        <source>Bye</source>
        <extracomment>A round without an opponent</extracomment>
        <translation>बाई</translation>
    </message>
    <message>
        <source>Bracket</source>
        <extracomment>The tree of a knock-out&apos;s matches</extracomment>
        <translation>ब्रैकेट</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>जोड़ियाँ</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>क्रम</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>समूह</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>विजेता</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>विजेता</translation>
    </message>
    <message>
        <source>Best group: %1</source>
        <extracomment>A school, a class or a team</extracomment>
        <translation>सर्वश्रेष्ठ समूह: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::PuzzleExercise</name>
    <message>
        <source>%1 · %2 of %3</source>
        <extracomment>A puzzle&apos;s grade and its number in the group: &quot;Easy · 3 of 36&quot;</extracomment>
        <translation>%1 · %3 में से %2</translation>
    </message>
    <message>
        <source>Good: %1 of %2 so far.</source>
        <translation>बढ़िया: अब तक %2 में से %1।</translation>
    </message>
    <message>
        <source>Good, keep going.</source>
        <translation>बढ़िया, चलते रहें।</translation>
    </message>
    <message>
        <source>Solution: %1.</source>
        <translation>हल: %1।</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>आज की पहेली</translation>
    </message>
    <message>
        <source>Try pit %1, which has the bulb.</source>
        <translation>बल्ब वाला गड्ढा %1 आज़माएँ।</translation>
    </message>
    <message>
        <source>Your opponent played pit %1.</source>
        <translation>विरोधी ने गड्ढा %1 चला।</translation>
    </message>
    <message numerus="yes">
        <source>With best play you now win by %n.</source>
        <translation>
            <numerusform>सबसे अच्छे खेल पर अब आपकी %n से जीत है।</numerusform>
            <numerusform>सबसे अच्छे खेल पर अब आपकी %n से जीत है।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes %n day(s) in a row.</source>
        <translation>
            <numerusform>इसके साथ लगातार %n दिन हो गया।</numerusform>
            <numerusform>इसके साथ लगातार %n दिन हो गए।</numerusform>
        </translation>
    </message>
    <message>
        <source>Your puzzle rating is %1.</source>
        <translation>आपकी पहेली रेटिंग %1 है।</translation>
    </message>
    <message>
        <source>Looking for puzzles in this game…</source>
        <translation>इस खेल में पहेलियाँ खोजी जा रही हैं…</translation>
    </message>
    <message>
        <source>No puzzle turned up in this game.</source>
        <translation>इस खेल में कोई पहेली नहीं मिली।</translation>
    </message>
    <message>
        <source>Not this one. See how it goes on.</source>
        <translation>यह नहीं। देखें, आगे क्या होता है।</translation>
    </message>
    <message>
        <source>The numbers in the green circles show the order of the moves.</source>
        <translation>हरे गोलों के अंक चालों का क्रम दिखाते हैं।</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>शाबाश!</translation>
    </message>
    <message>
        <source>You found it all by yourself.</source>
        <translation>आपने इसे खुद ही ढूँढ लिया।</translation>
    </message>
</context>
<context>
    <name>sowstone::RecordTransfer</name>
    <message>
        <source>There is nothing to paste. Copy a position or a game first.</source>
        <translation>पेस्ट करने को कुछ नहीं है। पहले कोई स्थिति या बाज़ी कॉपी करें।</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>%1 नाम से सेव किया गया।</translation>
    </message>
    <message>
        <source>The position has been copied.</source>
        <translation>स्थिति कॉपी हो गई।</translation>
    </message>
    <message>
        <source>The game has been copied.</source>
        <translation>बाज़ी कॉपी हो गई।</translation>
    </message>
    <message>
        <source>The position is played as %1.</source>
        <translation>यह स्थिति %1 के नियमों से खेली जाएगी।</translation>
    </message>
</context>
<context>
    <name>sowstone::RemotePlay</name>
    <message>
        <source>Send this invitation to your friend, who enters it under Join a game.</source>
        <translation>यह निमंत्रण अपने दोस्त को भेजें, जो इसे “बाज़ी में शामिल हों” में डालेगा।</translation>
    </message>
    <message>
        <source>Asking your router…</source>
        <translation>राउटर से पूछा जा रहा है…</translation>
    </message>
    <message>
        <source>Other addresses of this machine: %1</source>
        <translation>इस कंप्यूटर के दूसरे पते: %1</translation>
    </message>
    <message>
        <source>%1 has been away for a minute. You can claim the game, or go on waiting.</source>
        <translation>%1 को गए एक मिनट हो गया है। आप जीत का दावा कर सकते हैं, या प्रतीक्षा करते रहें।</translation>
    </message>
    <message>
        <source>If %1 stays away for a minute, you can claim the game.</source>
        <translation>%1 की एक मिनट तक वापसी न हो तो आप जीत का दावा कर सकते हैं।</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 ने खेल छोड़ दिया है।</translation>
    </message>
    <message>
        <source>The connection to %1 is poor.</source>
        <translation>%1 से कनेक्शन कमज़ोर है।</translation>
    </message>
    <message>
        <source>You have offered %1 a draw.</source>
        <translation>आपने %1 को ड्रॉ का प्रस्ताव दिया है।</translation>
    </message>
    <message>
        <source>%1 offers a draw.</source>
        <translation>%1 की ओर से ड्रॉ का प्रस्ताव।</translation>
    </message>
    <message>
        <source>You have asked %1 to let you take a move back.</source>
        <translation>आपने %1 से चाल वापस लेने की अनुमति माँगी है।</translation>
    </message>
    <message>
        <source>%1 asks to take a move back.</source>
        <translation>%1 ने चाल वापस लेने को कहा है।</translation>
    </message>
    <message>
        <source>You have offered %1 a rematch.</source>
        <translation>आपने %1 को फिर से खेलने का प्रस्ताव दिया है।</translation>
    </message>
    <message>
        <source>%1 offers a rematch.</source>
        <translation>%1 ने फिर से खेलने का प्रस्ताव दिया है।</translation>
    </message>
    <message>
        <source>You have offered %1 another game: %2.</source>
        <extracomment>%2 is a game, such as Oware</extracomment>
        <translation>आपने %1 को दूसरे खेल का प्रस्ताव दिया है: %2।</translation>
    </message>
    <message>
        <source>%1 offers another game: %2.</source>
        <translation>%1 की ओर से दूसरे खेल का प्रस्ताव: %2।</translation>
    </message>
    <message>
        <source>It has no clock.</source>
        <translation>इसमें घड़ी नहीं है।</translation>
    </message>
    <message>
        <source>It does not begin from the usual start.</source>
        <translation>यह सामान्य स्थिति से शुरू नहीं होता।</translation>
    </message>
    <message>
        <source>You start.</source>
        <translation>पहली चाल आपकी।</translation>
    </message>
    <message>
        <source>%1 starts.</source>
        <translation>पहली चाल %1 की।</translation>
    </message>
    <message>
        <source>On this network, your guest chooses Join a game, picks yours and types this code.</source>
        <translation>इस नेटवर्क पर आपका मेहमान “बाज़ी में शामिल हों” चुनता है, फिर आपकी बाज़ी, और यह कोड लिखता है।</translation>
    </message>
    <message>
        <source>If it is not listed, they type %1</source>
        <extracomment>%1 is an address with the code</extracomment>
        <translation>बाज़ी सूची में न दिखे, तो मेहमान यह लिखे: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::RepertoireDrill</name>
    <message>
        <source>What do you play here?</source>
        <translation>यहाँ आपकी चाल क्या है?</translation>
    </message>
    <message>
        <source>That was the last position. Well done!</source>
        <translation>यह आख़िरी स्थिति थी। शाबाश!</translation>
    </message>
    <message>
        <source>Yes, %1 is your move.</source>
        <translation>हाँ, आपकी चाल %1 है।</translation>
    </message>
    <message>
        <source>Your repertoire has %1 here. Play it to go on.</source>
        <translation>आपकी तैयारी में यहाँ %1 है। आगे बढ़ने के लिए इसे चलें।</translation>
    </message>
    <message>
        <source>Positions left: %L1</source>
        <translation>बची स्थितियाँ: %L1</translation>
    </message>
    <message>
        <source>Misses: %L1</source>
        <translation>चूक: %L1</translation>
    </message>
    <message>
        <source>Another position.</source>
        <translation>दूसरी स्थिति।</translation>
    </message>
    <message>
        <source>You will be asked that one again.</source>
        <translation>पिछली स्थिति फिर पूछी जाएगी।</translation>
    </message>
</context>
<context>
    <name>sowstone::RepertoireList</name>
    <message>
        <source>That side has no choice in these moves. Go on to one of its moves first.</source>
        <translation>इन चालों में उस पक्ष के पास कोई विकल्प नहीं है। पहले उसकी किसी चाल तक जाएँ।</translation>
    </message>
    <message>
        <source>A repertoire holds up to %1 lines. Remove some first.</source>
        <translation>एक तैयारी में अधिकतम %1 क्रम आते हैं। पहले कुछ हटाएँ।</translation>
    </message>
    <message>
        <source>As South</source>
        <translation>दक्षिण से</translation>
    </message>
    <message>
        <source>As North</source>
        <translation>उत्तर से</translation>
    </message>
    <message>
        <source>Positions: %L1</source>
        <extracomment>Of a repertoire, whose positions are asked again after some days</extracomment>
        <translation>स्थितियाँ: %L1</translation>
    </message>
    <message>
        <source>Due today: %L1</source>
        <translation>आज के लिए: %L1</translation>
    </message>
    <message>
        <source>Next due: %1</source>
        <translation>अगली बारी: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::ResultSheet</name>
    <message>
        <source>Give both players&apos; stones, as whole numbers up to %1.</source>
        <translation>दोनों की गोटियाँ %1 तक की पूर्ण संख्या में भरें।</translation>
    </message>
    <message>
        <source>The game has only %1. Correct them, or confirm once more.</source>
        <translation>खेल में सिर्फ़ %1 हैं। संख्या सुधारें या फिर से पुष्टि करें।</translation>
    </message>
</context>
<context>
    <name>sowstone::RuleGuide</name>
    <message>
        <source>New to %1?</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>%1 पहली बार खेल रहे हैं?</translation>
    </message>
    <message>
        <source>Pick a glowing pit, and I will explain as we go.</source>
        <translation>कोई चमकता गड्ढा चुनें, खेलते-खेलते सब समझाना मेरा काम।</translation>
    </message>
    <message>
        <source>Play pit %1.</source>
        <translation>गड्ढा %1 चलें।</translation>
    </message>
    <message>
        <source>You can do that too.</source>
        <translation>आप भी ऐसा कर सकते हैं।</translation>
    </message>
    <message>
        <source>Your opponent captures in the same way.</source>
        <translation>आपका विरोधी भी इसी तरह कब्ज़ा करता है।</translation>
    </message>
    <message>
        <source>The stones go round the board.</source>
        <translation>गोटियाँ बोर्ड का चक्कर लगाती हैं।</translation>
    </message>
</context>
<context>
    <name>sowstone::RulesVerdict</name>
    <message>
        <source>Trying these rules out…</source>
        <translation>ये नियम आज़माए जा रहे हैं…</translation>
    </message>
    <message>
        <source>Some games hardly ever end. Give this one a way to win stones, or an earlier end.</source>
        <translation>कुछ बाज़ियाँ खत्म ही नहीं हो पातीं। इस खेल में गोटियाँ जीतने का, या जल्दी खत्म होने का कोई तरीका जोड़ें।</translation>
    </message>
    <message numerus="yes">
        <source>A game ends after about %n move(s).</source>
        <translation>
            <numerusform>एक बाज़ी लगभग %n चाल में खत्म होती है।</numerusform>
            <numerusform>एक बाज़ी लगभग %n चालों में खत्म होती है।</numerusform>
        </translation>
    </message>
    <message>
        <source>It seems fair to both.</source>
        <translation>यह दोनों के लिए बराबरी का लगता है।</translation>
    </message>
    <message>
        <source>It favours whoever starts.</source>
        <translation>इसमें शुरू करने वाले को फ़ायदा है।</translation>
    </message>
    <message>
        <source>It favours the second player.</source>
        <translation>इसमें दूसरे खिलाड़ी को फ़ायदा है।</translation>
    </message>
    <message>
        <source>In trial games the first player won %1, drew %2 and lost %3.</source>
        <extracomment>Games of the computer against itself</extracomment>
        <translation>आज़माइशी बाज़ियों में पहले खिलाड़ी का नतीजा: जीत %1, ड्रॉ %2 और हार %3।</translation>
    </message>
    <message>
        <source>That is too one-sided for a good game.</source>
        <translation>अच्छे खेल के लिहाज़ से यह बहुत एकतरफ़ा है।</translation>
    </message>
</context>
<context>
    <name>sowstone::Scoreline</name>
    <message>
        <source>This set is a draw</source>
        <translation>यह सेट ड्रॉ रहा</translation>
    </message>
    <message>
        <source>This round is a draw</source>
        <translation>यह दौर ड्रॉ रहा</translation>
    </message>
    <message>
        <source>%1 wins this set</source>
        <translation>यह सेट %1 ने जीता</translation>
    </message>
    <message>
        <source>%1 wins this round</source>
        <translation>यह दौर %1 ने जीता</translation>
    </message>
    <message>
        <source>You win this set!</source>
        <translation>यह सेट आपने जीता!</translation>
    </message>
    <message>
        <source>You win this round!</source>
        <translation>यह दौर आपने जीता!</translation>
    </message>
</context>
<context>
    <name>sowstone::StoneArranger</name>
    <message>
        <source>These stones stay on their own side.</source>
        <translation>ये गोटियाँ अपनी ही तरफ़ रहती हैं।</translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s) in hand. Choose a pit to drop one there.</source>
        <translation>
            <numerusform>हाथ में %n गोटी। उसे डालने के लिए गड्ढा चुनें।</numerusform>
            <numerusform>हाथ में %n गोटियाँ। एक डालने के लिए गड्ढा चुनें।</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a pit to pick up its stones, and then drop them where you like.</source>
        <translation>गोटियाँ उठाने के लिए गड्ढा चुनें, फिर उन्हें जहाँ चाहें डालें।</translation>
    </message>
    <message>
        <source>Each side needs a pit that it can play.</source>
        <translation>दोनों तरफ़ चलने लायक एक गड्ढा होना चाहिए।</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>हमेशा जैसा</translation>
    </message>
    <message>
        <source>Front row</source>
        <extracomment>These three are ways to lay out one&apos;s stones</extracomment>
        <translation>आगे की कतार</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>टेढ़ा-मेढ़ा</translation>
    </message>
    <message>
        <source>Big pit</source>
        <translation>बड़ा गड्ढा</translation>
    </message>
</context>
<context>
    <name>sowstone::Study</name>
    <message>
        <source>A game cannot hold more moves or deeper variations than this.</source>
        <translation>एक बाज़ी में इससे अधिक चालें या गहरे विकल्प नहीं आ सकते।</translation>
    </message>
    <message>
        <source>Other moves here: %1.</source>
        <translation>यहाँ दूसरी चालें: %1।</translation>
    </message>
    <message>
        <source>the store of %1</source>
        <translation>%1 का भंडार</translation>
    </message>
    <message>
        <source>Marked: %1.</source>
        <translation>निशान: %1।</translation>
    </message>
    <message>
        <source>An arrow from %1 to %2.</source>
        <translation>%1 से %2 तक तीर।</translation>
    </message>
</context>
<context>
    <name>sowstone::StudyEditor</name>
    <message>
        <source>Result</source>
        <translation>नतीजा</translation>
    </message>
    <message>
        <source>Event</source>
        <extracomment>The tournament or occasion at which a game was played</extracomment>
        <translation>आयोजन</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>स्थान</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>तारीख़</translation>
    </message>
    <message>
        <source>Round</source>
        <extracomment>Of a tournament</extracomment>
        <translation>दौर</translation>
    </message>
    <message>
        <source>Write a result as 1-0, 0-1, 1/2-1/2 or the two scores, such as 26-22.</source>
        <translation>नतीजा 1-0, 0-1, 1/2-1/2 या दोनों स्कोर, जैसे 26-22, लिखें।</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of a tag. Choose another word, in Latin letters.</source>
        <translation>&quot;%1&quot; टैग का नाम नहीं हो सकता। रोमन अक्षरों में दूसरा शब्द चुनें।</translation>
    </message>
</context>
<context>
    <name>sowstone::StudyStore</name>
    <message>
        <source>The game in the library stays as it is. Your version is saved as a copy, under Saved games.</source>
        <translation>मूल बाज़ी वैसी ही रहती है। आपका संस्करण “सहेजी बाज़ियाँ” में प्रति के रूप में रखा गया है।</translation>
    </message>
    <message>
        <source>This is saved under Saved games as you go.</source>
        <translation>यह साथ-साथ “सहेजी बाज़ियाँ” में रखा जाता है।</translation>
    </message>
</context>
<context>
    <name>sowstone::TournamentController</name>
    <message>
        <source>%1 then has the bye.</source>
        <translation>तब %1 को बाई मिलेगी।</translation>
    </message>
    <message>
        <source>%1 then plays %2.</source>
        <translation>तब %1 की बाज़ी %2 से होगी।</translation>
    </message>
    <message>
        <source>%1 and %2 have met before.</source>
        <translation>%1 और %2 पहले खेल चुके हैं।</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 अब शामिल हैं।</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>बोर्ड %1</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 बनाम %2</translation>
    </message>
</context>
<context>
    <name>sowstone::TournamentImport</name>
    <message>
        <source>Players: %1</source>
        <translation>खिलाड़ी: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::Training</name>
    <message>
        <source>Opponent</source>
        <translation>विरोधी</translation>
    </message>
    <message>
        <source>The analysis has stopped.</source>
        <translation>विश्लेषण रुक गया।</translation>
    </message>
</context>
<context>
    <name>sowstone::UciClient</name>
    <message>
        <source>The engine %1 could not be started: %2</source>
        <translation>इंजन %1 शुरू नहीं हो सका: %2</translation>
    </message>
    <message>
        <source>The engine %1 has crashed.</source>
        <translation>इंजन %1 क्रैश हो गया।</translation>
    </message>
    <message>
        <source>The engine %1 has quit, with the exit status %2.</source>
        <translation>इंजन %1 बंद हो गया, एग्ज़िट स्टेटस %2 के साथ।</translation>
    </message>
    <message>
        <source>The engine %1 played &quot;%2&quot;, which is illegal here. Does it play %3?</source>
        <translation>इंजन %1 ने &quot;%2&quot; चला, जो यहाँ मान्य नहीं है। क्या वह %3 खेलता है?</translation>
    </message>
    <message>
        <source>The engine %1 does not answer. Is it a UCI engine?</source>
        <translation>इंजन %1 जवाब नहीं दे रहा। क्या वह UCI इंजन है?</translation>
    </message>
    <message>
        <source>The engine %1 has stopped answering.</source>
        <translation>इंजन %1 ने जवाब देना बंद कर दिया।</translation>
    </message>
    <message>
        <source>The engine %1 wrote a line of more than a megabyte. Is it a UCI engine?</source>
        <translation>इंजन %1 ने एक मेगाबाइट से लंबी पंक्ति लिखी। क्या यह UCI इंजन है?</translation>
    </message>
</context>
<context>
    <name>sowstone::UserData</name>
    <message>
        <source>Backed up to %1.</source>
        <translation>बैकअप %1 में सेव हो गया।</translation>
    </message>
    <message>
        <source>The backup has been restored. What was here before is kept as %1.</source>
        <translation>बैकअप बहाल हो गया। पहले यहाँ जो था, वह %1 नाम से रखा है।</translation>
    </message>
    <message>
        <source>The library is sound, and there is nothing more to rescue.</source>
        <translation>संग्रह ठीक है, और बचाने को कुछ बाकी नहीं।</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) rescued.</source>
        <translation>
            <numerusform>%Ln बाज़ी बचाई गई।</numerusform>
            <numerusform>%Ln बाज़ियाँ बचाई गईं।</numerusform>
        </translation>
    </message>
    <message>
        <source>Tournaments rescued: %L1.</source>
        <translation>बचाए गए टूर्नामेंट: %L1।</translation>
    </message>
</context>
<context>
    <name>sowstone::WeakSpotList</name>
    <message>
        <source>Looking for mistakes… %1%</source>
        <translation>ग़लतियाँ ढूँढ रहे हैं… %1%</translation>
    </message>
    <message>
        <source>No mistake was found. Games looked at: %L1</source>
        <extracomment>%L1 is a number</extracomment>
        <translation>कोई ग़लती नहीं मिली। देखी गई बाज़ियाँ: %L1</translation>
    </message>
    <message>
        <source>The costliest mistakes. Games looked at: %L1</source>
        <translation>सबसे महँगी ग़लतियाँ। देखी गई बाज़ियाँ: %L1</translation>
    </message>
    <message>
        <source>%1 (%2), better: %3</source>
        <extracomment>%1 and %3 are moves, and %2 is what the first cost, such as −5</extracomment>
        <translation>%1 (%2), बेहतर: %3</translation>
    </message>
    <message>
        <source>Games: %L1</source>
        <translation>बाज़ियाँ: %L1</translation>
    </message>
</context>
<context>
    <name>sowstone::Workshop</name>
    <message>
        <source>These rules already have a name: %1.</source>
        <translation>इन नियमों का पहले से एक नाम है: %1।</translation>
    </message>
    <message>
        <source>My %1</source>
        <extracomment>The name of a player&apos;s own game, until they give it one. %1 is the game that it was made from.</extracomment>
        <translation>मेरा %1</translation>
    </message>
</context>
<context>
    <name>sowstone::network::HostListener</name>
    <message>
        <source>Could not open port %1 for a guest: %2.</source>
        <translation>मेहमान के लिए पोर्ट %1 नहीं खुल सका: %2।</translation>
    </message>
</context>
<context>
    <name>sowstone::network::NetworkGame</name>
    <message>
        <source>To go on with this game, ask %1 for the invitation, and join with it.</source>
        <translation>यह बाज़ी जारी रखने के लिए %1 से निमंत्रण माँगें और उससे शामिल हों।</translation>
    </message>
    <message>
        <source>Waiting for a guest.</source>
        <translation>मेहमान की प्रतीक्षा है।</translation>
    </message>
    <message>
        <source>The game is over. Its result is kept once %1 has it too, or after a minute.</source>
        <translation>बाज़ी खत्म हो गई। नतीजा %1 को भी मिलने पर, या एक मिनट बाद, सहेजा जाएगा।</translation>
    </message>
    <message>
        <source>To go on with this game, %1 joins with the new invitation.</source>
        <translation>यह बाज़ी जारी रखने के लिए %1 को नए निमंत्रण से शामिल होना है।</translation>
    </message>
    <message>
        <source>%1 has left the game, and may come back to it.</source>
        <translation>%1 ने बाज़ी छोड़ दी है, पर वापसी हो सकती है।</translation>
    </message>
    <message>
        <source>Waiting for the connection to %1.</source>
        <translation>%1 से कनेक्शन की प्रतीक्षा है।</translation>
    </message>
</context>
</TS>
