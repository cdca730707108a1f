<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ta">
<context>
    <name>AboutView</name>
    <message>
        <source>About Sowstone</source>
        <translation>Sowstone பற்றி</translation>
    </message>
    <message>
        <source>The translations were made by a language model and have not been reviewed. Corrections are welcome.</source>
        <translation>மொழிபெயர்ப்புகளை ஒரு மொழி மாதிரி (AI) செய்தது; அவை சரிபார்க்கப்படவில்லை. திருத்தங்களை வரவேற்கிறோம்.</translation>
    </message>
    <message>
        <source>Your games are kept in %1</source>
        <translation>உங்கள் ஆட்டங்கள் சேமிக்கப்படும் இடம்: %1</translation>
    </message>
    <message>
        <source>Sowstone is free software under the MIT licence. It is built with Qt %1, SQLite, ICU, uchardet, libsodium, MiniUPnPc, spdlog, fmt, CLI11, toml++ and tl::expected.</source>
        <translation>Sowstone, MIT உரிமத்தில் வரும் கட்டற்ற மென்பொருள். இது Qt %1, SQLite, ICU, uchardet, libsodium, MiniUPnPc, spdlog, fmt, CLI11, toml++, tl::expected ஆகியவற்றால் உருவானது.</translation>
    </message>
    <message>
        <source>A hundred mancala games from around the world, with an opponent for every age and a coach. It uses the network only when you host or join a game.</source>
        <translation>உலகெங்கிலுமிருந்து நூறு பல்லாங்குழி வகை விளையாட்டுகள்; எல்லா வயதுக்கும் ஏற்ற எதிராளியும் ஒரு பயிற்சியாளரும் உண்டு. நீங்கள் ஆட்டத்தை நடத்தும்போதோ சேரும்போதோ மட்டுமே வலையமைப்பைப் பயன்படுத்தும்.</translation>
    </message>
</context>
<context>
    <name>AbsenceDialog</name>
    <message>
        <source>Absence</source>
        <translation>வராமை</translation>
    </message>
    <message>
        <source>An absent player is not paired in that round. An opponent who is paired already gets another, or the bye.</source>
        <translation>வராதவர் அச்சுற்றில் இணைக்கப்படமாட்டார். அவரது எதிராளிக்கு வேறொருவர் அல்லது ஓய்வு கிடைக்கும்.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>சுற்று %1</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>ஆட்டக்காரர்</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>ஒருவரைத் தேர்ந்தெடு</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>சுற்று</translation>
    </message>
    <message>
        <source>Present</source>
        <extracomment>A player is there for a round</extracomment>
        <translation>வந்துள்ளார்</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>வரவில்லை</translation>
    </message>
    <message>
        <source>Absent, ½ point</source>
        <translation>வரவில்லை, ½ புள்ளி</translation>
    </message>
</context>
<context>
    <name>AdviceWords</name>
    <message>
        <source>It is the only move.</source>
        <translation>இந்த ஒரு நகர்வுதான் உண்டு.</translation>
    </message>
    <message numerus="yes">
        <source>It captures %n stone(s).</source>
        <extracomment>&quot;It&quot; is a move, here and in the sentences like this one</extracomment>
        <translation>
            <numerusform>இது %n காயைக் கைப்பற்றும்.</numerusform>
            <numerusform>இது %n காய்களைக் கைப்பற்றும்.</numerusform>
        </translation>
    </message>
    <message>
        <source>It earns an extra turn.</source>
        <translation>இதனால் கூடுதல் முறை கிடைக்கும்.</translation>
    </message>
    <message numerus="yes">
        <source>It starts a run of extra turns that wins %n stone(s).</source>
        <translation>
            <numerusform>இதனால் அடுத்தடுத்துக் கூடுதல் முறைகள் வந்து, %n காய் கிடைக்கும்.</numerusform>
            <numerusform>இதனால் அடுத்தடுத்துக் கூடுதல் முறைகள் வந்து, %n காய்கள் கிடைக்கும்.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It saves %n stone(s) from capture.</source>
        <translation>
            <numerusform>இது %n காயைப் பறிபோகாமல் காக்கும்.</numerusform>
            <numerusform>இது %n காய்களைப் பறிபோகாமல் காக்கும்.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It prepares a capture of %n stone(s).</source>
        <translation>
            <numerusform>இது %n காயைக் கைப்பற்ற வழி அமைக்கும்.</numerusform>
            <numerusform>இது %n காய்களைக் கைப்பற்ற வழி அமைக்கும்.</numerusform>
        </translation>
    </message>
    <message>
        <source>It leaves the stones better placed for later.</source>
        <translation>இது பின்னர் உதவும் வகையில் காய்களை அமைக்கும்.</translation>
    </message>
    <message>
        <source>The other side of the board stands better.</source>
        <translation>பலகையின் மறுபக்கம் இதைவிட நல்ல நிலையில் உள்ளது.</translation>
    </message>
    <message>
        <source>Swapping was better.</source>
        <extracomment>A light bulb marks the better pit on the board</extracomment>
        <translation>பக்கம் மாறியிருந்தால் நல்லது.</translation>
    </message>
    <message>
        <source>The pit with the bulb was better.</source>
        <translation>விளக்கு உள்ள குழியை ஆடியிருந்தால் நல்லது.</translation>
    </message>
    <message>
        <source>%1 found a best move.</source>
        <translation>%1 ஆடியது சிறந்த நகர்வு.</translation>
    </message>
    <message>
        <source>%1 missed a win.</source>
        <translation>%1 ஆடியதில் வெற்றி வாய்ப்பு நழுவியது.</translation>
    </message>
    <message>
        <source>This move cost %1 the game.</source>
        <translation>இந்த நகர்வால் %1 ஆட்டத்தையே இழக்க நேர்ந்தது.</translation>
    </message>
    <message>
        <source>With best play from here, it is a draw.</source>
        <translation>இங்கிருந்து சிறப்பாக ஆடினால் சமன்.</translation>
    </message>
    <message>
        <source>The game is about even here.</source>
        <translation>இங்கே ஆட்டம் கிட்டத்தட்ட சமநிலையில் உள்ளது.</translation>
    </message>
    <message>
        <source>With best play from here, %1 wins.</source>
        <translation>இங்கிருந்து சிறப்பாக ஆடினால் %1 வெற்றி.</translation>
    </message>
    <message numerus="yes">
        <source>With best play from here, %1 wins by %n stone(s).</source>
        <translation>
            <numerusform>இங்கிருந்து சிறப்பாக ஆடினால் %n காய் வித்தியாசத்தில் %1 வெற்றி.</numerusform>
            <numerusform>இங்கிருந்து சிறப்பாக ஆடினால் %n காய் வித்தியாசத்தில் %1 வெற்றி.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can capture now. Can you find the pit?</source>
        <translation>இப்போது நீங்கள் கைப்பற்றலாம். எந்தக் குழி என்று தெரிகிறதா?</translation>
    </message>
    <message>
        <source>You can earn an extra turn. Can you find the pit?</source>
        <translation>நீங்கள் கூடுதல் முறை பெறலாம். எந்தக் குழி என்று தெரிகிறதா?</translation>
    </message>
    <message>
        <source>The other direction was better.</source>
        <translation>மற்றொரு திசை சிறப்பாக இருந்திருக்கும்.</translation>
    </message>
    <message>
        <source>Nobody knows the other&apos;s choice, and it is a sound guess.</source>
        <translation>மற்றவரின் தேர்வு யாருக்கும் தெரியாது; இது நல்ல ஊகம்.</translation>
    </message>
    <message>
        <source>The pit with the bulb was the sounder guess.</source>
        <translation>விளக்கு உள்ள குழி இதைவிட நல்ல ஊகம்.</translation>
    </message>
    <message>
        <source>%1 liked your side of the board better.</source>
        <extracomment>Why the computer&apos;s character %1 made its move, here and in the sentences like this one</extracomment>
        <translation>%1 பார்வையில், பலகையில் உங்கள் பக்கமே சிறந்தது.</translation>
    </message>
    <message>
        <source>%1 had no other move.</source>
        <translation>%1 ஆட வேறு நகர்வு இல்லை.</translation>
    </message>
    <message>
        <source>%1 could not know your choice, and guessed.</source>
        <translation>உங்கள் தேர்வு தெரியாததால், இது %1 செய்த ஊகம்.</translation>
    </message>
    <message numerus="yes">
        <source>%1 saw %n stone(s) to capture.</source>
        <translation>
            <numerusform>%1 கண்ணில் %n காயைக் கைப்பற்றும் வாய்ப்பு பட்டது.</numerusform>
            <numerusform>%1 கண்ணில் %n காய்களைக் கைப்பற்றும் வாய்ப்பு பட்டது.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wanted an extra turn.</source>
        <translation>%1 விரும்பியது ஒரு கூடுதல் முறை.</translation>
    </message>
    <message numerus="yes">
        <source>%1 saved %n stone(s) that you could have captured.</source>
        <translation>
            <numerusform>%1 ஆடிய நகர்வு உங்களிடமிருந்து %n காயைக் காப்பாற்றியது.</numerusform>
            <numerusform>%1 ஆடிய நகர்வு உங்களிடமிருந்து %n காய்களைக் காப்பாற்றியது.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is getting ready to capture %n stone(s).</source>
        <translation>
            <numerusform>%1 போடும் திட்டம்: %n காயைக் கைப்பற்றுவது.</numerusform>
            <numerusform>%1 போடும் திட்டம்: %n காய்களைக் கைப்பற்றுவது.</numerusform>
        </translation>
    </message>
    <message>
        <source>That looks like a slip: %1 had a better move.</source>
        <translation>சின்னச் சறுக்கல் போல: %1 இதைவிட நன்றாக ஆடியிருக்கலாம்.</translation>
    </message>
    <message>
        <source>%1 made a quiet move, to be better placed later.</source>
        <translation>பின்னால் உதவும் என்று %1 ஆடிய அமைதியான நகர்வு இது.</translation>
    </message>
    <message numerus="yes">
        <source>Careful! Your opponent could capture %n stone(s). Can you stop that?</source>
        <translation>
            <numerusform>கவனம்! எதிராளி %n காயைக் கைப்பற்றக்கூடும். தடுக்க முடியுமா?</numerusform>
            <numerusform>கவனம்! எதிராளி %n காய்களைக் கைப்பற்றக்கூடும். தடுக்க முடியுமா?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look: the pit with the bulb captures %n stone(s).</source>
        <translation>
            <numerusform>பாருங்கள்: விளக்கு உள்ள குழி %n காயைக் கைப்பற்றும்.</numerusform>
            <numerusform>பாருங்கள்: விளக்கு உள்ள குழி %n காய்களைக் கைப்பற்றும்.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look: play the pit with the bulb, and you go again.</source>
        <translation>பாருங்கள்: விளக்கு உள்ள குழியை ஆடினால் மீண்டும் ஆடலாம்.</translation>
    </message>
    <message>
        <source>Look: the pit with the bulb spoils your opponent&apos;s capture.</source>
        <translation>பாருங்கள்: விளக்கு உள்ள குழி எதிராளி கைப்பற்றுவதைத் தடுக்கும்.</translation>
    </message>
    <message>
        <source>Yes, that was the capture!</source>
        <translation>ஆம், இப்படித்தான் கைப்பற்ற வேண்டும்!</translation>
    </message>
    <message>
        <source>Yes, you found it! That is how you go again.</source>
        <translation>ஆம், கண்டுபிடித்துவிட்டீர்கள்! இப்படித்தான் மீண்டும் ஆடலாம்.</translation>
    </message>
    <message>
        <source>Yes, that spoiled the capture!</source>
        <translation>ஆம், கைப்பற்றலைத் தடுத்துவிட்டீர்கள்!</translation>
    </message>
    <message>
        <source>You saw that capture all by yourself. Well done!</source>
        <translation>அந்தக் கைப்பற்றலை நீங்களே கண்டுபிடித்தீர்கள். சபாஷ்!</translation>
    </message>
    <message>
        <source>You found that extra turn all by yourself. Well done!</source>
        <translation>அந்தக் கூடுதல் முறையை நீங்களே கண்டுபிடித்தீர்கள். சபாஷ்!</translation>
    </message>
    <message>
        <source>You saw the danger all by yourself. Well done!</source>
        <translation>ஆபத்தை நீங்களே கவனித்தீர்கள். சபாஷ்!</translation>
    </message>
    <message numerus="yes">
        <source>%1 could have ended %n stone(s) better off.</source>
        <translation>
            <numerusform>%1 இன்னும் %n காய் கூடுதலாகப் பெற்று முடித்திருக்கலாம்.</numerusform>
            <numerusform>%1 இன்னும் %n காய்கள் கூடுதலாகப் பெற்று முடித்திருக்கலாம்.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 could have ended about %n stone(s) better off.</source>
        <translation>
            <numerusform>%1 இன்னும் சுமார் %n காய் கூடுதலாகப் பெற்று முடித்திருக்கலாம்.</numerusform>
            <numerusform>%1 இன்னும் சுமார் %n காய்கள் கூடுதலாகப் பெற்று முடித்திருக்கலாம்.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You are on course to win by about %n stone(s).</source>
        <translation>
            <numerusform>நீங்கள் சுமார் %n காய் வித்தியாசத்தில் வெல்லும் நிலையில் இருக்கிறீர்கள்.</numerusform>
            <numerusform>நீங்கள் சுமார் %n காய்கள் வித்தியாசத்தில் வெல்லும் நிலையில் இருக்கிறீர்கள்.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is on course to win by about %n stone(s).</source>
        <translation>
            <numerusform>%1 சுமார் %n காய் வித்தியாசத்தில் வெல்லும் வாய்ப்பு உள்ளது.</numerusform>
            <numerusform>%1 சுமார் %n காய்கள் வித்தியாசத்தில் வெல்லும் வாய்ப்பு உள்ளது.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AppDialog</name>
    <message>
        <source>OK</source>
        <translation>சரி</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ரத்து</translation>
    </message>
</context>
<context>
    <name>AppMenu</name>
    <message>
        <source>Menu</source>
        <translation>மெனு</translation>
    </message>
</context>
<context>
    <name>AppScrollBar</name>
    <message>
        <source>Scroll bar</source>
        <translation>உருள் பட்டை</translation>
    </message>
</context>
<context>
    <name>ArrangementView</name>
    <message>
        <source>Arrange the stones</source>
        <translation>காய்களை அடுக்கு</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>முடிந்தது</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>எதிராளி</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>ஆட்டக்காரர்</translation>
    </message>
</context>
<context>
    <name>AtlasMap</name>
    <message>
        <source>Atlas</source>
        <translation>உலகம்</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n விளையாட்டு</numerusform>
            <numerusform>%n விளையாட்டுகள்</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AtlasWords</name>
    <message>
        <source>Anuak, Ethiopia and South Sudan</source>
        <translation>அனுவாக், எத்தியோப்பியா, தெற்கு சூடான்</translation>
    </message>
    <message>
        <source>Assam, India</source>
        <translation>அசாம், இந்தியா</translation>
    </message>
    <message>
        <source>Beja, Sudan</source>
        <translation>பேஜா, சூடான்</translation>
    </message>
    <message>
        <source>Cambodia</source>
        <translation>கம்போடியா</translation>
    </message>
    <message>
        <source>Cameroon</source>
        <translation>கேமரூன்</translation>
    </message>
    <message>
        <source>DR Congo</source>
        <translation>காங்கோ ஜனநாயகக் குடியரசு</translation>
    </message>
    <message>
        <source>Dominican Republic</source>
        <translation>டொமினிக்கன் குடியரசு</translation>
    </message>
    <message>
        <source>Duala, Cameroon</source>
        <translation>டுவாலா, கேமரூன்</translation>
    </message>
    <message>
        <source>Efik, Nigeria</source>
        <translation>எஃபிக், நைஜீரியா</translation>
    </message>
    <message>
        <source>Eritrea</source>
        <translation>எரித்திரியா</translation>
    </message>
    <message>
        <source>Ethiopia</source>
        <translation>எத்தியோப்பியா</translation>
    </message>
    <message>
        <source>Ethiopia and Sudan</source>
        <translation>எத்தியோப்பியா, சூடான்</translation>
    </message>
    <message>
        <source>Ewe, Ghana</source>
        <translation>எவே, கானா</translation>
    </message>
    <message>
        <source>Gabon</source>
        <translation>காபோன்</translation>
    </message>
    <message>
        <source>Germany and the Baltic</source>
        <translation>ஜெர்மனி, பால்டிக் பகுதி</translation>
    </message>
    <message>
        <source>Ghana</source>
        <translation>கானா</translation>
    </message>
    <message>
        <source>Hydra, Greece</source>
        <translation>ஹைட்ரா, கிரீஸ்</translation>
    </message>
    <message>
        <source>Ijaw, Nigeria</source>
        <translation>இஜா, நைஜீரியா</translation>
    </message>
    <message>
        <source>Java</source>
        <translation>ஜாவா</translation>
    </message>
    <message>
        <source>Karnataka, India</source>
        <translation>கர்நாடகம், இந்தியா</translation>
    </message>
    <message>
        <source>Kazakhs of western Mongolia</source>
        <translation>மேற்கு மங்கோலியாவின் கசக் மக்கள்</translation>
    </message>
    <message>
        <source>Kikuyu, Kenya</source>
        <translation>கிகுயு, கென்யா</translation>
    </message>
    <message>
        <source>Konso, Ethiopia</source>
        <translation>கொன்சோ, எத்தியோப்பியா</translation>
    </message>
    <message>
        <source>Maasai, Kenya and Tanzania</source>
        <translation>மசாய், கென்யா, தான்சானியா</translation>
    </message>
    <message>
        <source>Malaysia</source>
        <translation>மலேசியா</translation>
    </message>
    <message>
        <source>Maldives</source>
        <translation>மாலத்தீவு</translation>
    </message>
    <message>
        <source>Mesopotamia</source>
        <translation>மெசொப்பொத்தேமியா</translation>
    </message>
    <message>
        <source>Mizo, India</source>
        <translation>மிசோ, இந்தியா</translation>
    </message>
    <message>
        <source>Mozambique</source>
        <translation>மொசாம்பிக்</translation>
    </message>
    <message>
        <source>Namibia</source>
        <translation>நமீபியா</translation>
    </message>
    <message>
        <source>Palestine</source>
        <translation>பாலஸ்தீனம்</translation>
    </message>
    <message>
        <source>Penihing, Borneo</source>
        <translation>பெனிஹிங், போர்னியோ</translation>
    </message>
    <message>
        <source>Saramaka, Suriname</source>
        <translation>சரமாக்கா, சுரினாம்</translation>
    </message>
    <message>
        <source>Somali</source>
        <translation>சோமாலியர்</translation>
    </message>
    <message>
        <source>Sri Lanka</source>
        <translation>இலங்கை</translation>
    </message>
    <message>
        <source>Tamil</source>
        <translation>தமிழர்</translation>
    </message>
    <message>
        <source>Urhobo, Nigeria</source>
        <translation>உர்ஹோபோ, நைஜீரியா</translation>
    </message>
    <message>
        <source>Western Sahara and Mauritania</source>
        <translation>மேற்கு சகாரா, மௌரித்தானியா</translation>
    </message>
    <message>
        <source>Yoruba, Nigeria</source>
        <translation>யொரூபா, நைஜீரியா</translation>
    </message>
    <message>
        <source>choosing the pits between rounds</source>
        <translation>சுற்றுகளுக்கு இடையே குழிகளைத் தேர்ந்தெடுத்தல்</translation>
    </message>
    <message>
        <source>drawing lots for a half-won pit</source>
        <translation>பாதி வென்ற குழிக்குக் குலுக்கல்</translation>
    </message>
    <message>
        <source>drawing lots for the last four stones</source>
        <translation>கடைசி நான்கு காய்களுக்குக் குலுக்கல்</translation>
    </message>
    <message>
        <source>later rounds</source>
        <translation>அடுத்தடுத்த சுற்றுகள்</translation>
    </message>
    <message>
        <source>One sowing a move.</source>
        <translation>நகர்வுக்கு ஒரு விதைப்பு.</translation>
    </message>
    <message>
        <source>Sow on from the next pit.</source>
        <translation>அடுத்த குழியை எடுத்துத் தொடருங்கள்.</translation>
    </message>
    <message>
        <source>Sow on in relays.</source>
        <translation>தொடர்ந்து விதையுங்கள்.</translation>
    </message>
    <message>
        <source>Capture the pit opposite.</source>
        <translation>எதிர்க் குழியைக் கைப்பற்றுங்கள்.</translation>
    </message>
    <message>
        <source>Capture the next pit.</source>
        <translation>அடுத்த குழியைக் கைப்பற்றுங்கள்.</translation>
    </message>
    <message>
        <source>Capture across a gap.</source>
        <translation>காலிக் குழியைத் தாண்டிக் கைப்பற்றுங்கள்.</translation>
    </message>
    <message>
        <source>Capture by making %1.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>குழியில் %1 ஆக்கிக் கைப்பற்றுங்கள்.</translation>
    </message>
    <message>
        <source>Capture where you land.</source>
        <translation>முடிக்கும் குழியைக் கைப்பற்றுங்கள்.</translation>
    </message>
    <message>
        <source>The Americas</source>
        <translation>அமெரிக்கக் கண்டங்கள்</translation>
    </message>
    <message>
        <source>Europe</source>
        <translation>ஐரோப்பா</translation>
    </message>
    <message>
        <source>North Africa</source>
        <translation>வட ஆப்பிரிக்கா</translation>
    </message>
    <message>
        <source>West Africa</source>
        <translation>மேற்கு ஆப்பிரிக்கா</translation>
    </message>
    <message>
        <source>Central Africa</source>
        <translation>மத்திய ஆப்பிரிக்கா</translation>
    </message>
    <message>
        <source>East Africa</source>
        <translation>கிழக்கு ஆப்பிரிக்கா</translation>
    </message>
    <message>
        <source>Southern Africa</source>
        <translation>தெற்கு ஆப்பிரிக்கா</translation>
    </message>
    <message>
        <source>West Asia</source>
        <translation>மேற்கு ஆசியா</translation>
    </message>
    <message>
        <source>Central Asia</source>
        <translation>மத்திய ஆசியா</translation>
    </message>
    <message>
        <source>South Asia</source>
        <translation>தெற்கு ஆசியா</translation>
    </message>
    <message>
        <source>East and Southeast Asia</source>
        <translation>கிழக்கு, தென்கிழக்கு ஆசியா</translation>
    </message>
    <message numerus="yes">
        <source>%1 rows of %n pit(s).</source>
        <translation>
            <numerusform>தலா %n குழி கொண்ட %1 வரிசைகள்.</numerusform>
            <numerusform>தலா %n குழிகள் கொண்ட %1 வரிசைகள்.</numerusform>
        </translation>
    </message>
    <message>
        <source>Claim pits for good.</source>
        <translation>குழிகளைச் சொந்தமாக்குங்கள்.</translation>
    </message>
    <message>
        <source>Take every %1 on the way.</source>
        <translation>வழியில் %1 ஆகும்போதெல்லாம் எடுங்கள்.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The heading of a rule, and what it says</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Not in this game: %1.</source>
        <extracomment>%1 lists headings of another game&apos;s rules</extracomment>
        <translation>இந்த விளையாட்டில் இல்லாதவை: %1.</translation>
    </message>
    <message>
        <source>Akan</source>
        <translation>அகான்</translation>
    </message>
    <message>
        <source>Baganda</source>
        <translation>பகாண்டா</translation>
    </message>
    <message>
        <source>Ewondo, Fang</source>
        <translation>எவோண்டோ, ஃபாங்</translation>
    </message>
    <message>
        <source>Kazakh</source>
        <translation>கசாக்</translation>
    </message>
    <message>
        <source>Kazakh, Kyrgyz</source>
        <translation>கசாக், கிர்கிஸ்</translation>
    </message>
    <message>
        <source>Kinh</source>
        <translation>கின்</translation>
    </message>
    <message>
        <source>Malay, Filipino</source>
        <translation>மலாய், பிலிப்பினோ</translation>
    </message>
    <message>
        <source>Swahili</source>
        <translation>சுவாஹிலி</translation>
    </message>
</context>
<context>
    <name>BackgroundTask</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>போதிய நினைவகம் இல்லை.</translation>
    </message>
    <message>
        <source>Something went wrong in Sowstone.</source>
        <translation>Sowstone-இல் ஏதோ தவறு நேர்ந்தது.</translation>
    </message>
</context>
<context>
    <name>BackgroundWork</name>
    <message>
        <source>Building endgame tables: %1%</source>
        <translation>இறுதியாட்ட அட்டவணை தயாராகிறது: %1%</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>A backup cannot take the place of %1. Choose another name.</source>
        <translation>%1 கோப்புக்குப் பதிலாகக் காப்புநகலை வைக்க முடியாது. வேறு பெயரைத் தேர்ந்தெடுங்கள்.</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Sowstone. Nothing has been changed.</source>
        <translation>%1 புதிய Sowstone பதிப்பைச் சேர்ந்தது. எதுவும் மாற்றப்படவில்லை.</translation>
    </message>
    <message>
        <source>%1 is not a backup of Sowstone, or it is damaged. Nothing has been changed.</source>
        <translation>%1 ஒரு Sowstone காப்புநகல் அல்ல, அல்லது சேதமடைந்துள்ளது. எதுவும் மாற்றப்படவில்லை.</translation>
    </message>
</context>
<context>
    <name>Badges</name>
    <message>
        <source>First win</source>
        <extracomment>The names of badges, each with what it takes and what was done</extracomment>
        <translation>முதல் வெற்றி</translation>
    </message>
    <message>
        <source>Win a game.</source>
        <translation>ஓர் ஆட்டத்தில் வெல்லுங்கள்.</translation>
    </message>
    <message>
        <source>Quick learner</source>
        <translation>கற்பூரப் புத்தி</translation>
    </message>
    <message>
        <source>Finish a lesson.</source>
        <translation>ஒரு பாடத்தை முடியுங்கள்.</translation>
    </message>
    <message>
        <source>Good company</source>
        <translation>நல்ல கூட்டாளி</translation>
    </message>
    <message>
        <source>Finish a game with another person.</source>
        <translation>இன்னொருவருடன் ஓர் ஆட்டத்தை ஆடி முடியுங்கள்.</translation>
    </message>
    <message>
        <source>Sharp eye</source>
        <translation>கழுகுப் பார்வை</translation>
    </message>
    <message>
        <source>Solve ten puzzles at the first try.</source>
        <translation>பத்துப் புதிர்களை முதல் முயற்சியிலேயே தீருங்கள்.</translation>
    </message>
    <message>
        <source>Traveller</source>
        <translation>பயணி</translation>
    </message>
    <message>
        <source>Finish five different games.</source>
        <translation>ஐந்து வெவ்வேறு விளையாட்டுகளை ஆடி முடியுங்கள்.</translation>
    </message>
    <message>
        <source>Seven suns</source>
        <translation>ஏழு சூரியன்கள்</translation>
    </message>
    <message>
        <source>Solve the day&apos;s puzzle seven days in a row.</source>
        <translation>தொடர்ந்து ஏழு நாள் அன்றைய புதிரைத் தீருங்கள்.</translation>
    </message>
    <message>
        <source>Mountaineer</source>
        <translation>மலையேறி</translation>
    </message>
    <message>
        <source>Beat %1, or someone stronger, without help.</source>
        <translation>%1 அல்லது இன்னும் வலிய ஒருவருடன் ஆடி, உதவியின்றி வெல்லுங்கள்.</translation>
    </message>
    <message>
        <source>Still to earn: %1</source>
        <translation>இதைப் பெற: %1</translation>
    </message>
    <message>
        <source>You won a game.</source>
        <translation>ஓர் ஆட்டத்தில் வென்றீர்கள்.</translation>
    </message>
    <message>
        <source>You finished a lesson.</source>
        <translation>ஒரு பாடத்தை முடித்தீர்கள்.</translation>
    </message>
    <message>
        <source>You played a game with another person.</source>
        <translation>இன்னொருவருடன் ஓர் ஆட்டம் ஆடினீர்கள்.</translation>
    </message>
    <message>
        <source>You solved ten puzzles at the first try.</source>
        <translation>பத்துப் புதிர்களை முதல் முயற்சியிலேயே தீர்த்தீர்கள்.</translation>
    </message>
    <message>
        <source>You finished five different games.</source>
        <translation>ஐந்து வெவ்வேறு விளையாட்டுகளை ஆடி முடித்தீர்கள்.</translation>
    </message>
    <message>
        <source>You solved the day&apos;s puzzle seven days in a row.</source>
        <translation>தொடர்ந்து ஏழு நாள் அன்றைய புதிரைத் தீர்த்தீர்கள்.</translation>
    </message>
    <message>
        <source>You beat %1, or someone stronger, without help.</source>
        <translation>%1 அல்லது இன்னும் வலிய ஒருவருடன் ஆடி, உதவியின்றி வென்றீர்கள்.</translation>
    </message>
</context>
<context>
    <name>BoardCommands</name>
    <message>
        <source>The preview of moves is on.</source>
        <translation>நகர்வு முன்னோட்டம் இயக்கப்பட்டது.</translation>
    </message>
    <message>
        <source>The preview of moves is off.</source>
        <translation>நகர்வு முன்னோட்டம் நிறுத்தப்பட்டது.</translation>
    </message>
    <message>
        <source>Start this game again?</source>
        <translation>ஆட்டத்தை முதலிலிருந்து தொடங்கவா?</translation>
    </message>
    <message>
        <source>The game so far is kept under Saved games.</source>
        <translation>இதுவரை ஆடியது “சேமித்த ஆட்டங்கள்” பகுதியில் இருக்கும்.</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>முதலிலிருந்து</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>தொடர்ந்து ஆடு</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Take a hint?</source>
        <translation>குறிப்பு வேண்டுமா?</translation>
    </message>
    <message>
        <source>Show the hint</source>
        <translation>குறிப்பைக் காட்டு</translation>
    </message>
    <message>
        <source>Ask the coach?</source>
        <translation>பயிற்சியாளரிடம் கேட்கவா?</translation>
    </message>
    <message>
        <source>Ask the coach</source>
        <translation>கேள்</translation>
    </message>
    <message>
        <source>Take back a move?</source>
        <translation>நகர்வைப் பின்வாங்கவா?</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>பின்வாங்கு</translation>
    </message>
    <message>
        <source>%1 has %2 left.</source>
        <translation>%1: மீதி நேரம் %2.</translation>
    </message>
    <message>
        <source>%1 · not saved</source>
        <translation>%1 · சேமிக்கவில்லை</translation>
    </message>
    <message>
        <source>Back to the tournament</source>
        <translation>போட்டிக்குத் திரும்பு</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>மறு ஆட்டம்</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>விளையாட்டை மாற்று</translation>
    </message>
    <message>
        <source>The coach waits until both have chosen.</source>
        <translation>இருவரும் தேர்ந்தெடுக்கும் வரை பயிற்சியாளர் காத்திருக்கும்.</translation>
    </message>
</context>
<context>
    <name>BoardWords</name>
    <message numerus="yes">
        <source>%1: %2; %n in the store.</source>
        <extracomment>One side of the board, read aloud. %1 is a player, and %2 is such as &quot;A 4, B 0, C 5&quot;</extracomment>
        <translation>
            <numerusform>%1: %2; வீட்டில் %n.</numerusform>
            <numerusform>%1: %2; வீட்டில் %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2; %n in hand.</source>
        <translation>
            <numerusform>%1: %2; கையில் %n.</numerusform>
            <numerusform>%1: %2; கையில் %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2; a debt of %n.</source>
        <translation>
            <numerusform>%1: %2; கடன் %n.</numerusform>
            <numerusform>%1: %2; கடன் %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tuzdyk</source>
        <translation>துஸ்திக்</translation>
    </message>
    <message>
        <source>Closed</source>
        <extracomment>A pit that is out of play for a round</extracomment>
        <translation>மூடியது</translation>
    </message>
    <message>
        <source>Mandarin</source>
        <translation>மந்திரி</translation>
    </message>
    <message>
        <source>House</source>
        <extracomment>The nyumba of Bao</extracomment>
        <translation>நியும்பா</translation>
    </message>
    <message>
        <source>Takasia</source>
        <translation>தகாசியா</translation>
    </message>
    <message>
        <source>Won pit</source>
        <extracomment>A pit that the other side owns for a round</extracomment>
        <translation>வென்ற குழி</translation>
    </message>
    <message>
        <source>The square after %3: %1. The square after %4: %2.</source>
        <extracomment>What the two mandarin squares hold. %3 and %4 are the fields before them</extracomment>
        <translation>%3-க்கு அடுத்த மந்திரிக் குழி: %1. %4-க்கு அடுத்த மந்திரிக் குழி: %2.</translation>
    </message>
    <message>
        <source>Claimed by South</source>
        <translation>தெற்கு சொந்தமாக்கியது</translation>
    </message>
    <message>
        <source>Claimed by North</source>
        <translation>வடக்கு சொந்தமாக்கியது</translation>
    </message>
    <message>
        <source>Barred</source>
        <extracomment>A pit that cannot be played on this move</extracomment>
        <translation>தடையுள்ளது</translation>
    </message>
    <message>
        <source>Not yet played</source>
        <translation>இன்னும் ஆடாதது</translation>
    </message>
    <message>
        <source>pit %1: %2</source>
        <extracomment>A pit&apos;s number and what it holds, which would run together without a word</extracomment>
        <translation>குழி %1: %2</translation>
    </message>
</context>
<context>
    <name>CatalogueView</name>
    <message>
        <source>Learn</source>
        <translation>பழகு</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>பாடங்கள்</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>புதிர்கள்</translation>
    </message>
    <message>
        <source>New to mancala? Begin with Kalah. Each lesson takes a few moves, and you make them all.</source>
        <translation>பல்லாங்குழிக்குப் புதியவரா? கலாவில் தொடங்குங்கள். ஒவ்வொரு பாடமும் சில நகர்வுகள்தான்; அனைத்தையும் நீங்களே ஆடுவீர்கள்.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>பயிற்சி</translation>
    </message>
</context>
<context>
    <name>ClockView</name>
    <message numerus="yes">
        <source>%n minute(s) each</source>
        <translation>
            <numerusform>ஆளுக்கு %n நிமிடம்</numerusform>
            <numerusform>ஆளுக்கு %n நிமிடங்கள்</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, plus %n second(s) a move</source>
        <extracomment>As in &quot;5 minutes each, plus 3 seconds a move&quot;</extracomment>
        <translation>
            <numerusform>%1, நகர்வுக்கு மேலும் %n நொடி</numerusform>
            <numerusform>%1, நகர்வுக்கு மேலும் %n நொடிகள்</numerusform>
        </translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>கடிகாரம்</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>நேர வரம்பில்லை</translation>
    </message>
    <message>
        <source>Think for as long as you like.</source>
        <translation>எவ்வளவு நேரம் வேண்டுமானாலும் யோசிக்கலாம்.</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>உங்கள் விருப்பம்</translation>
    </message>
    <message>
        <source>Minutes for each player</source>
        <translation>ஆளுக்கு நிமிடங்கள்</translation>
    </message>
    <message>
        <source>Seconds added for each move</source>
        <translation>நகர்வுக்குக் கூடும் நொடிகள்</translation>
    </message>
    <message>
        <source>Use %1</source>
        <extracomment>%1 is a clock, such as 20+5</extracomment>
        <translation>%1 அமை</translation>
    </message>
    <message>
        <source>Whoever runs out of time loses. The clocks stop during sowing and, in a game at one screen, while you are away from the board.</source>
        <translation>நேரம் தீர்ந்தவர் தோற்பார். விதைக்கும்போதும், ஒரே திரை ஆட்டத்தில் நீங்கள் பலகையை விட்டு விலகியிருக்கும்போதும் கடிகாரம் ஓடாது.</translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message>
        <source>draws</source>
        <translation>சமன்</translation>
    </message>
    <message>
        <source>about even</source>
        <translation>ஏறத்தாழ சமம்</translation>
    </message>
    <message>
        <source>wins by %1</source>
        <translation>வெற்றி, %1 அதிகம்</translation>
    </message>
    <message>
        <source>loses by %1</source>
        <translation>தோல்வி, %1 குறைவு</translation>
    </message>
    <message>
        <source>about %1 ahead</source>
        <translation>சுமார் %1 அதிகம்</translation>
    </message>
    <message>
        <source>about %1 behind</source>
        <translation>சுமார் %1 குறைவு</translation>
    </message>
    <message>
        <source>Proven: a draw with best play.</source>
        <translation>உறுதி: சிறப்பாக ஆடினால் சமன்.</translation>
    </message>
    <message>
        <source>Estimate: about even.</source>
        <translation>கணிப்பு: ஏறத்தாழ சமம்.</translation>
    </message>
    <message numerus="yes">
        <source>Proven: %1 wins by %n stone(s) with best play.</source>
        <translation>
            <numerusform>உறுதி: சிறப்பாக ஆடினால் %n காய் வித்தியாசத்தில் %1 வெற்றி.</numerusform>
            <numerusform>உறுதி: சிறப்பாக ஆடினால் %n காய் வித்தியாசத்தில் %1 வெற்றி.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1: it is your only move.</source>
        <translation>%1 ஆடுங்கள்: உங்களுக்கு இந்த ஒரு நகர்வுதான் உண்டு.</translation>
    </message>
    <message numerus="yes">
        <source>Play %1: it captures %n stone(s).</source>
        <translation>
            <numerusform>%1 ஆடுங்கள்: இது %n காயைக் கைப்பற்றும்.</numerusform>
            <numerusform>%1 ஆடுங்கள்: இது %n காய்களைக் கைப்பற்றும்.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1: it gives you an extra turn.</source>
        <translation>%1 ஆடுங்கள்: கூடுதல் முறை கிடைக்கும்.</translation>
    </message>
    <message numerus="yes">
        <source>Play %1 for an extra turn: %2 in a row banks %n stone(s).</source>
        <translation>
            <numerusform>கூடுதல் முறைக்கு %1 ஆடுங்கள்: அடுத்தடுத்து %2 ஆடினால் %n காய் வீட்டில் சேரும்.</numerusform>
            <numerusform>கூடுதல் முறைக்கு %1 ஆடுங்கள்: அடுத்தடுத்து %2 ஆடினால் %n காய்கள் வீட்டில் சேரும்.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %1: it stops %2 from capturing %n stone(s).</source>
        <extracomment>%1 is a move, and %2 the opponent&apos;s move or moves</extracomment>
        <translation>
            <numerusform>%1 ஆடுங்கள்: எதிராளி %2 ஆடி %n காயைக் கைப்பற்றுவதை இது தடுக்கும்.</numerusform>
            <numerusform>%1 ஆடுங்கள்: எதிராளி %2 ஆடி %n காய்களைக் கைப்பற்றுவதை இது தடுக்கும்.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %1 to prepare a capture: after %2, %3 takes %n stone(s).</source>
        <translation>
            <numerusform>கைப்பற்ற வழி அமைக்க %1 ஆடுங்கள்: %2 ஆடப்பட்ட பின், %3 ஆடினால் %n காய் கிடைக்கும்.</numerusform>
            <numerusform>கைப்பற்ற வழி அமைக்க %1 ஆடுங்கள்: %2 ஆடப்பட்ட பின், %3 ஆடினால் %n காய்கள் கிடைக்கும்.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1. The best line is %2.</source>
        <translation>%1 ஆடுங்கள். சிறந்த வழி: %2.</translation>
    </message>
    <message>
        <source>gives %1</source>
        <extracomment>Stones that a move puts in the opponent&apos;s store</extracomment>
        <translation>%1 கொடுக்கும்</translation>
    </message>
    <message>
        <source>again</source>
        <extracomment>The move earns an extra turn</extracomment>
        <translation>மீண்டும்</translation>
    </message>
    <message>
        <source>end</source>
        <extracomment>The move ends the game</extracomment>
        <translation>முடிவு</translation>
    </message>
    <message>
        <source>%1 played %2, a best move.</source>
        <translation>%1 ஆடியது %2; இது சிறந்த நகர்வு.</translation>
    </message>
    <message>
        <source>%1 played %2, which looks as good as any.</source>
        <translation>%1 ஆடியது %2; இது மற்ற எந்த நகர்வுக்கும் குறைந்ததாகத் தெரியவில்லை.</translation>
    </message>
    <message numerus="yes">
        <source>%1 played %2 and lost %n stone(s). %3 was best.</source>
        <translation>
            <numerusform>%1 ஆடியது %2; இதனால் %n காய் இழப்பு. சிறந்த நகர்வு %3.</numerusform>
            <numerusform>%1 ஆடியது %2; இதனால் %n காய்கள் இழப்பு. சிறந்த நகர்வு %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 played %2 and lost about %n stone(s). %3 looks better.</source>
        <translation>
            <numerusform>%1 ஆடியது %2; இதனால் சுமார் %n காய் இழப்பு. %3 இதைவிட நல்லதாகத் தெரிகிறது.</numerusform>
            <numerusform>%1 ஆடியது %2; இதனால் சுமார் %n காய்கள் இழப்பு. %3 இதைவிட நல்லதாகத் தெரிகிறது.</numerusform>
        </translation>
    </message>
    <message>
        <source>Win</source>
        <extracomment>The value of a move, on a small badge</extracomment>
        <translation>வெற்றி</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>தோல்வி</translation>
    </message>
    <message>
        <source>wins</source>
        <extracomment>What a move does</extracomment>
        <translation>வெற்றி</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>தோல்வி</translation>
    </message>
    <message>
        <source>Proven: %1 wins with best play.</source>
        <translation>உறுதி: சிறப்பாக ஆடினால் %1 வெற்றி.</translation>
    </message>
    <message>
        <source>Swap: your opponent&apos;s opening is better than your side of it.</source>
        <translation>பக்கம் மாறுங்கள்: இந்தத் தொடக்கத்தில் உங்கள் பக்கத்தைவிட எதிராளியின் பக்கமே சாதகமானது.</translation>
    </message>
    <message>
        <source>%1 played %2, and missed a win with %3.</source>
        <translation>%1 ஆடியது %2; %3 ஆடி வெல்லும் வாய்ப்பு தவறியது.</translation>
    </message>
    <message>
        <source>%1 played %2, which loses the game. %3 was better.</source>
        <translation>%1 ஆடியது %2; இது தோல்வியைத் தரும். %3 இதைவிட நல்லது.</translation>
    </message>
    <message>
        <source>Play %1: it is a sound guess.</source>
        <translation>%1 ஆடுங்கள்: இது நல்ல ஊகம்.</translation>
    </message>
    <message>
        <source>Estimate: %1</source>
        <extracomment>%1 is a sentence on who will win</extracomment>
        <translation>கணிப்பு: %1</translation>
    </message>
</context>
<context>
    <name>CollectButton</name>
    <message>
        <source>New collection</source>
        <translation>புதிய தொகுப்பு</translation>
    </message>
    <message>
        <source>Collection</source>
        <extracomment>A named set of saved games</extracomment>
        <translation>தொகுப்பு</translation>
    </message>
    <message>
        <source>Take out of this collection</source>
        <translation>இந்தத் தொகுப்பிலிருந்து எடு</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <extracomment>%1 is the name of a collection</extracomment>
        <translation>%1 தொகுப்பில் சேர்</translation>
    </message>
</context>
<context>
    <name>CollectionButton</name>
    <message>
        <source>Collections</source>
        <extracomment>Named sets of saved games</extracomment>
        <translation>தொகுப்புகள்</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>எல்லா ஆட்டங்களும்</translation>
    </message>
</context>
<context>
    <name>CollectionEditor</name>
    <message>
        <source>Rename</source>
        <translation>பெயரை மாற்று</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>%1: அகற்றவா?</translation>
    </message>
    <message>
        <source>Its games are kept.</source>
        <extracomment>Of a collection that is removed</extracomment>
        <translation>இதன் ஆட்டங்கள் அப்படியே இருக்கும்.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>அகற்று</translation>
    </message>
    <message>
        <source>Edit collection</source>
        <translation>தொகுப்பைத் திருத்து</translation>
    </message>
</context>
<context>
    <name>Collections</name>
    <message>
        <source>There is already a collection called &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; என்ற பெயரில் ஏற்கெனவே ஒரு தொகுப்பு உள்ளது.</translation>
    </message>
    <message>
        <source>There is no collection called &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; என்ற பெயரில் தொகுப்பு இல்லை.</translation>
    </message>
</context>
<context>
    <name>CommandMenuButton</name>
    <message>
        <source>Menu</source>
        <translation>மெனு</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Play a pit, counting in the direction of sowing</source>
        <translation>விதைக்கும் திசையில் எண்ணி, ஒரு குழியை ஆடு</translation>
    </message>
    <message>
        <source>On a long board, type both digits. For pit 1, type 1 and press Enter</source>
        <translation>நீண்ட பலகையில் இரு இலக்கங்களையும் தட்டச்சு செய்யுங்கள். குழி 1 என்றால், 1 எனத் தட்டி Enter அழுத்துங்கள்</translation>
    </message>
    <message>
        <source>Choose a pit, and see what it would do</source>
        <translation>குழியைத் தேர்ந்து, என்ன நடக்கும் எனப் பார்</translation>
    </message>
    <message>
        <source>Play the chosen pit</source>
        <translation>தேர்ந்த குழியை ஆடு</translation>
    </message>
    <message>
        <source>After a pit: choose its direction, a safari or a reversal</source>
        <translation>குழிக்குப் பின்: திசை, சஃபாரி அல்லது திரும்பலைத் தேர்ந்தெடு</translation>
    </message>
    <message>
        <source>On four rows: go to your back row, and play a pit there</source>
        <translation>நான்கு வரிசையில்: பின் வரிசைக்குச் சென்று ஒரு குழியை ஆடு</translation>
    </message>
    <message>
        <source>Swap sides, under the pie rule</source>
        <translation>மாற்று விதிப்படி பக்கம் மாறு</translation>
    </message>
    <message>
        <source>Read out the whole board</source>
        <translation>முழுப் பலகையையும் வாசி</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>குறிப்பு</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>ஆய்வு</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>ஆட்டத்தை அலசு</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>நகர்வுகள்</translation>
    </message>
    <message>
        <source>Show or hide the moves</source>
        <translation>நகர்வுகளைக் காட்டு அல்லது மறை</translation>
    </message>
    <message>
        <source>Look at the previous or the next move</source>
        <translation>முந்தைய அல்லது அடுத்த நகர்வைப் பார்</translation>
    </message>
    <message>
        <source>The same in a replay; with Shift in a game that goes on</source>
        <translation>மறு ஓட்டத்திலும் இதே; நடக்கும் ஆட்டத்தில் Shift சேர்த்து</translation>
    </message>
    <message>
        <source>Look at the start, or at the latest move</source>
        <translation>தொடக்கத்தை அல்லது கடைசி நகர்வைப் பார்</translation>
    </message>
    <message>
        <source>Pause a game between two computers, or let it go on</source>
        <translation>இரு கணினிகளின் ஆட்டத்தை நிறுத்து அல்லது தொடர்</translation>
    </message>
    <message>
        <source>Flip the board</source>
        <translation>பலகையைத் திருப்பு</translation>
    </message>
    <message>
        <source>Turn the preview of moves off or on</source>
        <translation>நகர்வு முன்னோட்டத்தை நிறுத்து அல்லது இயக்கு</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>பின்வாங்கு</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>மீளச் செய்</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>முதலிலிருந்து</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>சமன் கேள்</translation>
    </message>
    <message>
        <source>Resign…</source>
        <translation>விட்டுக்கொடு…</translation>
    </message>
    <message>
        <source>Play on</source>
        <extracomment>Goes on with a game that ended early, as a new game</extracomment>
        <translation>மேலும் ஆடு</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>தரவரிசை</translation>
    </message>
    <message>
        <source>Turn the sound off or on</source>
        <translation>ஒலியை நிறுத்து அல்லது இயக்கு</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>வெளியேறு</translation>
    </message>
    <message>
        <source>In the gallery: go to the game whose name you type</source>
        <translation>காட்சியகத்தில்: பெயரைத் தட்டச்சிட்டு அந்த விளையாட்டுக்குச் செல்</translation>
    </message>
    <message>
        <source>Open a game…</source>
        <translation>ஆட்டத்தைத் திற…</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>ஆட்டத்தைத் திற</translation>
    </message>
    <message>
        <source>Save this game…</source>
        <translation>ஆட்டத்தைச் சேமி…</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>ஆட்டத்தைச் சேமி</translation>
    </message>
    <message>
        <source>Save as PGN…</source>
        <translation>PGN ஆகச் சேமி…</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>நிலையை நகலெடு</translation>
    </message>
    <message>
        <source>Copy the game</source>
        <translation>ஆட்டத்தை நகலெடு</translation>
    </message>
    <message>
        <source>Paste a position or game</source>
        <translation>நிலை / ஆட்டத்தை ஒட்டு</translation>
    </message>
    <message>
        <source>Position editor</source>
        <translation>நிலை திருத்தி</translation>
    </message>
    <message>
        <source>Show another move that was tried here</source>
        <translation>இங்கு முயன்ற வேறு நகர்வைக் காட்டு</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>குறிப்பு</translation>
    </message>
    <message>
        <source>Leave the comment</source>
        <translation>குறிப்பிலிருந்து வெளியேறு</translation>
    </message>
    <message>
        <source>Promote this variation</source>
        <extracomment>Puts it in the place of the line that it branches from</extracomment>
        <translation>இந்த மாற்று வழியை உயர்த்து</translation>
    </message>
    <message>
        <source>Delete from this move on</source>
        <translation>இந்த நகர்விலிருந்து நீக்கு</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>தேடு</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>எல்லாம் தேர்ந்தெடு</translation>
    </message>
    <message>
        <source>Set the stones of the chosen pit</source>
        <translation>தேர்ந்த குழியின் காய்களை அமை</translation>
    </message>
    <message>
        <source>Go on to the next pit</source>
        <translation>அடுத்த குழிக்குச் செல்</translation>
    </message>
    <message>
        <source>Mark the pit: a tuzdyk, a house or the like</source>
        <translation>குழியைக் குறி: துஸ்திக், நியும்பா போன்றவை</translation>
    </message>
    <message>
        <source>Go to the next or the previous control</source>
        <translation>அடுத்த அல்லது முந்தைய பொத்தானுக்குச் செல்</translation>
    </message>
    <message>
        <source>Press the control</source>
        <translation>பொத்தானை அழுத்து</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>பின்செல்</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>The first view of the program</extracomment>
        <translation>முகப்பு</translation>
    </message>
    <message>
        <source>Delete the chosen game in a list</source>
        <translation>பட்டியலில் தேர்ந்த ஆட்டத்தை நீக்கு</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>முன்னேற்றம்</translation>
    </message>
    <message>
        <source>Saved games</source>
        <extracomment>The list of games that were played or imported</extracomment>
        <translation>சேமித்த ஆட்டங்கள்</translation>
    </message>
    <message>
        <source>Name and picture…</source>
        <translation>பெயரும் படமும்…</translation>
    </message>
    <message>
        <source>My results</source>
        <extracomment>Opens the page with a person&apos;s games and ratings</extracomment>
        <translation>என் முடிவுகள்</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>ஆட்டத்தில் சேர்</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>போட்டிகள்</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>அமைப்புகள்</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation>முழுத்திரையை விடு</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>முழுத்திரை</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>The keys of the keyboard</extracomment>
        <translation>விசைகள்</translation>
    </message>
    <message>
        <source>Show these keys</source>
        <translation>இந்த விசைகளைக் காட்டு</translation>
    </message>
    <message>
        <source>About Sowstone</source>
        <translation>Sowstone பற்றி</translation>
    </message>
    <message>
        <source>Begin or end an arrow or a mark. The right mouse button draws too</source>
        <translation>அம்பு அல்லது குறியைத் தொடங்கு, முடி. சுட்டியின் வலப் பொத்தானும் வரையும்</translation>
    </message>
    <message>
        <source>Remove the arrows and marks</source>
        <translation>அம்புகளையும் குறிகளையும் அகற்று</translation>
    </message>
    <message>
        <source>South wins, North wins, or a draw</source>
        <translation>தெற்கு வெற்றி, வடக்கு வெற்றி அல்லது சமன்</translation>
    </message>
    <message>
        <source>South wins or loses by forfeit</source>
        <translation>ஆடாமலே தெற்கு வெற்றி அல்லது தோல்வி</translation>
    </message>
    <message>
        <source>Enter the stones…</source>
        <translation>காய்களை உள்ளிடு…</translation>
    </message>
    <message>
        <source>Clear the result</source>
        <translation>முடிவை அழி</translation>
    </message>
    <message>
        <source>Move a player up or down</source>
        <extracomment>In the list of a tournament&apos;s players</extracomment>
        <translation>ஆட்டக்காரரை மேலே அல்லது கீழே நகர்த்து</translation>
    </message>
</context>
<context>
    <name>ComputerSettings</name>
    <message>
        <source>The computer</source>
        <translation>கணினி</translation>
    </message>
    <message>
        <source>Learn new rules</source>
        <translation>புதிய விதிகளைக் கற்றுக்கொள்</translation>
    </message>
    <message>
        <source>With house rules or a game of your own, the computer practises in the background for up to a minute, once.</source>
        <translation>சொந்த விதிகளிலோ உங்கள் சொந்த விளையாட்டிலோ, கணினி ஒரு முறை மட்டும், ஒரு நிமிடம் வரை பின்னணியில் பயிற்சி செய்யும்.</translation>
    </message>
    <message>
        <source>Build endgame tables</source>
        <translation>இறுதியாட்ட அட்டவணைகளை உருவாக்கு</translation>
    </message>
    <message>
        <source>They let the top level and the coach prove their moves in most games on two rows. They are built in the background when needed, and take up to a few hundred megabytes for each game.</source>
        <translation>இரு வரிசை விளையாட்டுகள் பலவற்றில் உச்ச மட்டமும் பயிற்சியாளரும் தம் நகர்வுகளை உறுதிசெய்ய இவை உதவும். தேவைப்படும்போது பின்னணியில் உருவாகும்; ஒவ்வொரு விளையாட்டுக்கும் சில நூறு மெகாபைட் வரை இடம் எடுக்கும்.</translation>
    </message>
    <message>
        <source>Most disk to use</source>
        <translation>வட்டில் அதிகபட்ச இடம்</translation>
    </message>
    <message>
        <source>For all games together. With less room, the tables cover fewer stones.</source>
        <translation>எல்லா விளையாட்டுகளுக்கும் சேர்த்து. இடம் குறைந்தால், அட்டவணைகள் குறைவான காய்களையே உள்ளடக்கும்.</translation>
    </message>
    <message>
        <source>None on disk</source>
        <translation>வட்டில் எதுவும் இல்லை</translation>
    </message>
    <message>
        <source>%1 on disk</source>
        <translation>வட்டில் %1</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>அகற்று</translation>
    </message>
</context>
<context>
    <name>Concessions</name>
    <message>
        <source>%1 declines the draw.</source>
        <translation>%1 சமனை ஏற்கவில்லை.</translation>
    </message>
    <message>
        <source>Resign this game?</source>
        <translation>ஆட்டத்தை விட்டுக்கொடுக்கவா?</translation>
    </message>
    <message>
        <source>%1 loses, and %2 wins.</source>
        <translation>%1 தோல்வி; %2 வெற்றி.</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>விட்டுக்கொடு</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>தொடர்ந்து ஆடு</translation>
    </message>
    <message>
        <source>%1 offers a draw</source>
        <translation>%1 தரப்பில் சமன் கோரிக்கை</translation>
    </message>
    <message>
        <source>%1, do you accept?</source>
        <translation>%1, ஏற்கிறீர்களா?</translation>
    </message>
    <message>
        <source>Accept the draw</source>
        <translation>சமனை ஏற்றுக்கொள்</translation>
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
        <translation>கணினியால் நகர்வைத் தேர்ந்தெடுக்க முடியவில்லை.</translation>
    </message>
</context>
<context>
    <name>DataSetting</name>
    <message>
        <source>Sowstone backups (*.sowstone)</source>
        <translation>Sowstone காப்புநகல்கள் (*.sowstone)</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>உங்கள் தரவு</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>காப்புநகல்</translation>
    </message>
    <message>
        <source>Your games, ratings, settings and progress, in one file.</source>
        <translation>உங்கள் ஆட்டங்கள், தரப்புள்ளிகள், அமைப்புகள், முன்னேற்றம் எல்லாம் ஒரே கோப்பில்.</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>நகலெடு…</translation>
    </message>
    <message>
        <source>Save a backup</source>
        <translation>காப்புநகலைச் சேமி</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>மீட்டமை…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>எல்லாக் கோப்புகளும் (*)</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>காப்புநகலை மீட்டமை</translation>
    </message>
    <message>
        <source>Restore %1?</source>
        <translation>%1 கோப்பை மீட்டமைக்கவா?</translation>
    </message>
    <message>
        <source>It replaces your games, ratings, settings and progress. Those that you have now are first set aside as a backup of their own.</source>
        <translation>இது உங்கள் ஆட்டங்கள், தரப்புள்ளிகள், அமைப்புகள், முன்னேற்றம் ஆகியவற்றை மாற்றிவிடும். இப்போது உள்ளவை முதலில் தனிக் காப்புநகலாக எடுத்து வைக்கப்படும்.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>மீட்டமை</translation>
    </message>
    <message>
        <source>Damaged games</source>
        <translation>சேதமான ஆட்டங்கள்</translation>
    </message>
    <message>
        <source>Checks your library, and brings back the games that can still be read in a damaged one.</source>
        <translation>உங்கள் ஆட்டத் தொகுப்பைச் சோதிக்கும்; சேதமடைந்திருந்தால், படிக்க முடிந்த ஆட்டங்களை மீட்கும்.</translation>
    </message>
    <message>
        <source>Check and rescue</source>
        <translation>சோதித்து மீட்டெடு</translation>
    </message>
    <message>
        <source>Undo the last restore</source>
        <translation>கடைசி மீட்டமைப்பை ரத்துசெய்</translation>
    </message>
    <message>
        <source>Brings back what was here before it.</source>
        <translation>அதற்கு முன் இங்கு இருந்ததைத் திரும்பக் கொண்டுவரும்.</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>ரத்துசெய்…</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>The game library is empty because a damaged one was set aside as %1. Restore a backup, or delete that file.</source>
        <translation>சேதமான ஆட்டத் தொகுப்பு %1 என ஒதுக்கி வைக்கப்பட்டதால் தொகுப்பு காலியாக உள்ளது. காப்புநகலை மீட்டமையுங்கள், அல்லது அந்தக் கோப்பை நீக்குங்கள்.</translation>
    </message>
    <message>
        <source>The game library was damaged, so a new one has been started. The old one is kept as %1.</source>
        <translation>ஆட்டத் தொகுப்பு சேதமடைந்ததால் புதியது தொடங்கப்பட்டது. பழையது %1 என வைக்கப்பட்டுள்ளது.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could be rescued from it.</source>
        <translation>
            <numerusform>அதிலிருந்து %Ln ஆட்டத்தை மீட்க முடிந்தது.</numerusform>
            <numerusform>அதிலிருந்து %Ln ஆட்டங்களை மீட்க முடிந்தது.</numerusform>
        </translation>
    </message>
    <message>
        <source>The disk is full, so games cannot be saved in %1.</source>
        <translation>வட்டு நிரம்பிவிட்டதால் %1 கோப்பில் ஆட்டங்களைச் சேமிக்க முடியாது.</translation>
    </message>
    <message>
        <source>Games cannot be saved, because %1 or its folder is read-only or out of reach.</source>
        <translation>ஆட்டங்களைச் சேமிக்க முடியாது: %1 அல்லது அதன் கோப்புறையில் எழுத அனுமதியில்லை, அல்லது அதை அணுக முடியவில்லை.</translation>
    </message>
    <message>
        <source>Another program has locked %1. Games cannot be saved until it lets go.</source>
        <translation>வேறொரு நிரல் %1 கோப்பைப் பூட்டியுள்ளது. அது விடுவிக்கும் வரை ஆட்டங்களைச் சேமிக்க முடியாது.</translation>
    </message>
    <message>
        <source>The game library %1 is damaged, so no copy of it was made. Restore a backup, or run &quot;sowstone-cli rescue&quot; to keep what can still be read.</source>
        <translation>ஆட்டத் தொகுப்பு %1 சேதமடைந்துள்ளதால் நகல் எடுக்கப்படவில்லை. காப்புநகலை மீட்டமையுங்கள், அல்லது படிக்க முடிந்ததை மீட்க &quot;sowstone-cli rescue&quot; கட்டளையை இயக்குங்கள்.</translation>
    </message>
    <message>
        <source>The game library %1 is from a newer version of Sowstone. It is left untouched, and games will not be saved until you upgrade.</source>
        <translation>ஆட்டத் தொகுப்பு %1 புதிய Sowstone பதிப்பைச் சேர்ந்தது. அது அப்படியே இருக்கும்; புதிய பதிப்புக்கு மாறும் வரை ஆட்டங்கள் சேமிக்கப்படாது.</translation>
    </message>
    <message>
        <source>Games cannot be saved in %1: %2.</source>
        <translation>%1 கோப்பில் ஆட்டங்களைச் சேமிக்க முடியாது: %2.</translation>
    </message>
    <message>
        <source>A temporary file could not be written: %1.</source>
        <translation>தற்காலிகக் கோப்பை எழுத முடியவில்லை: %1.</translation>
    </message>
    <message>
        <source>The game library %1 is damaged, and its rescue could not be finished. It is left as it is, and the rescue will be tried again.</source>
        <translation>ஆட்டத் தொகுப்பு %1 சேதமடைந்துள்ளது; அதன் மீட்பை முடிக்க முடியவில்லை. அது அப்படியே இருக்கும்; மீட்பு மீண்டும் முயலப்படும்.</translation>
    </message>
    <message>
        <source>The game library was restored or rescued meanwhile, so this has not been done. Try it again.</source>
        <translation>இதற்கிடையில் ஆட்டத் தொகுப்பு மீட்டமைக்கப்பட்டது அல்லது மீட்கப்பட்டது; எனவே இது செய்யப்படவில்லை. மீண்டும் முயலுங்கள்.</translation>
    </message>
</context>
<context>
    <name>DifficultyView</name>
    <message numerus="yes">
        <source>Look ahead %n move(s)</source>
        <translation>
            <numerusform>%n நகர்வு முன்யோசனை</numerusform>
            <numerusform>%n நகர்வுகள் முன்யோசனை</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves ahead</source>
        <translation>நகர்வு ஆழம்</translation>
    </message>
    <message>
        <source>An outside engine from your settings. These games are not rated.</source>
        <translation>உங்கள் அமைப்புகளில் உள்ள வெளி எஞ்சின். இந்த ஆட்டங்களுக்குத் தரப்புள்ளி இல்லை.</translation>
    </message>
    <message>
        <source>The computer has not learned these rules yet, so games against it are not rated. Learning takes up to a minute, and you can play meanwhile.</source>
        <translation>கணினி இந்த விதிகளை இன்னும் கற்கவில்லை; எனவே அதனுடன் ஆடுபவை தர ஆட்டங்கள் அல்ல. கற்க ஒரு நிமிடம் வரை ஆகும்; அதற்கிடையில் நீங்கள் ஆடலாம்.</translation>
    </message>
    <message>
        <source>Levels that are no stronger in this game are left out.</source>
        <translation>இந்த விளையாட்டில் கூடுதல் வலிமை இல்லாத மட்டங்கள் காட்டப்படவில்லை.</translation>
    </message>
    <message>
        <source>Choose your opponent</source>
        <translation>எதிராளியைத் தேர்ந்தெடுங்கள்</translation>
    </message>
    <message>
        <source>It thinks for ten seconds at most, and these games are not rated.</source>
        <translation>இது அதிகபட்சம் பத்து வினாடி யோசிக்கும்; இந்த ஆட்டங்களுக்குத் தரப்புள்ளி இல்லை.</translation>
    </message>
    <message>
        <source>Let it learn now</source>
        <translation>இப்போதே கற்கட்டும்</translation>
    </message>
</context>
<context>
    <name>DrillView</name>
    <message>
        <source>Repertoire</source>
        <translation>தயாரிப்பு</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>மீண்டும் தொடங்கு</translation>
    </message>
</context>
<context>
    <name>EditorBoard</name>
    <message>
        <source>South</source>
        <translation>தெற்கு</translation>
    </message>
    <message>
        <source>North</source>
        <translation>வடக்கு</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>பலகை</translation>
    </message>
</context>
<context>
    <name>EditorView</name>
    <message>
        <source>Position editor</source>
        <translation>நிலை திருத்தி</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>விதிகள்</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>இங்கிருந்து ஆடு</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>ஆராய்</translation>
    </message>
    <message>
        <source>The game would already be over in this position.</source>
        <translation>இந்த நிலையில் ஆட்டம் ஏற்கெனவே முடிந்திருக்கும்.</translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s) in all.</source>
        <translation>
            <numerusform>மொத்தம் %n காய்.</numerusform>
            <numerusform>மொத்தம் %n காய்கள்.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to add a stone and right-click to remove one, or type each number and press Space.</source>
        <translation>காயைச் சேர்க்கச் சொடுக்குங்கள், எடுக்க வலது பொத்தானைச் சொடுக்குங்கள்; அல்லது ஒவ்வோர் எண்ணையும் உள்ளிட்டு Space அழுத்துங்கள்.</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>காய்கள்</translation>
    </message>
    <message>
        <source>Side to move</source>
        <translation>யார் முறை</translation>
    </message>
    <message>
        <source>Bottom moves</source>
        <translation>கீழ் வரிசை</translation>
    </message>
    <message>
        <source>Top moves</source>
        <translation>மேல் வரிசை</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>நிலை</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>அழி</translation>
    </message>
    <message>
        <source>Starting position</source>
        <translation>தொடக்க நிலை</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>விளையாட்டுத் தேர்வு</translation>
    </message>
</context>
<context>
    <name>EmptyState</name>
    <message>
        <source>Play a game</source>
        <translation>விளையாடு</translation>
    </message>
</context>
<context>
    <name>Encoding</name>
    <message>
        <source>Western European (Windows-1252)</source>
        <translation>மேற்கு ஐரோப்பியம் (Windows-1252)</translation>
    </message>
    <message>
        <source>Cyrillic (Windows-1251)</source>
        <translation>சிரிலிக் (Windows-1251)</translation>
    </message>
    <message>
        <source>Cyrillic (KOI8-R)</source>
        <translation>சிரிலிக் (KOI8-R)</translation>
    </message>
    <message>
        <source>Turkish (Windows-1254)</source>
        <translation>துருக்கியம் (Windows-1254)</translation>
    </message>
    <message>
        <source>Turkish (ISO-8859-9)</source>
        <translation>துருக்கியம் (ISO-8859-9)</translation>
    </message>
    <message>
        <source>Central European (Windows-1250)</source>
        <translation>மத்திய ஐரோப்பியம் (Windows-1250)</translation>
    </message>
    <message>
        <source>Central European (ISO-8859-2)</source>
        <translation>மத்திய ஐரோப்பியம் (ISO-8859-2)</translation>
    </message>
    <message>
        <source>Baltic (Windows-1257)</source>
        <translation>பால்டிக் (Windows-1257)</translation>
    </message>
    <message>
        <source>Greek (Windows-1253)</source>
        <translation>கிரேக்கம் (Windows-1253)</translation>
    </message>
    <message>
        <source>Arabic (Windows-1256)</source>
        <translation>அரபு (Windows-1256)</translation>
    </message>
    <message>
        <source>Hebrew (Windows-1255)</source>
        <translation>எபிரேயம் (Windows-1255)</translation>
    </message>
    <message>
        <source>Vietnamese (Windows-1258)</source>
        <translation>வியட்நாமியம் (Windows-1258)</translation>
    </message>
    <message>
        <source>Simplified Chinese (GB18030)</source>
        <translation>எளிய சீனம் (GB18030)</translation>
    </message>
    <message>
        <source>Japanese (Shift JIS)</source>
        <translation>ஜப்பானியம் (Shift JIS)</translation>
    </message>
    <message>
        <source>Unicode (UTF-8)</source>
        <translation>யூனிகோடு (UTF-8)</translation>
    </message>
</context>
<context>
    <name>EncodingChoice</name>
    <message>
        <source>This file does not say how its letters are encoded. If these look wrong, choose another encoding: %1</source>
        <translation>இந்தக் கோப்பு தன் எழுத்துக் குறியாக்கத்தைக் கூறவில்லை. இவை தவறாகத் தெரிந்தால் வேறு குறியாக்கத்தைத் தேர்ந்தெடுங்கள்: %1</translation>
    </message>
    <message>
        <source>Encoding: %1</source>
        <translation>குறியாக்கம்: %1</translation>
    </message>
</context>
<context>
    <name>EndingView</name>
    <message>
        <source>Won endings</source>
        <translation>வெல்லும் இறுதியாட்டங்கள்</translation>
    </message>
    <message>
        <source>Another ending</source>
        <translation>வேறு இறுதியாட்டம்</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>மீண்டும் தொடங்கு</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>பின்செல்</translation>
    </message>
</context>
<context>
    <name>EngineLines</name>
    <message>
        <source>Best lines</source>
        <translation>சிறந்த வழிகள்</translation>
    </message>
</context>
<context>
    <name>EnginePane</name>
    <message>
        <source>Engine</source>
        <extracomment>The part of the program that works out moves</extracomment>
        <translation>எஞ்சின்</translation>
    </message>
    <message>
        <source>Looking deeper…</source>
        <translation>ஆழமாகத் தேடுகிறது…</translation>
    </message>
    <message>
        <source>Values on the board</source>
        <translation>பலகையில் மதிப்புகள்</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>கிளைகள்</translation>
    </message>
</context>
<context>
    <name>EngineSeat</name>
    <message>
        <source>The engine %1 is missing or off. To go on, add or allow it in Settings, under Outside engines.</source>
        <translation>%1 எஞ்சின் இல்லை அல்லது முடக்கத்தில் உள்ளது. தொடர, அமைப்புகளில் வெளி எஞ்சின்கள் பகுதியில் அதைச் சேருங்கள் அல்லது அனுமதியுங்கள்.</translation>
    </message>
</context>
<context>
    <name>Engines</name>
    <message>
        <source>The backup&apos;s settings cannot be checked, since %1 cannot be written.</source>
        <translation>%1 கோப்பை எழுத முடியாததால் காப்புநகலின் அமைப்புகளைச் சரிபார்க்க முடியாது.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln engine(s) are off until you allow them in Settings.</source>
        <translation>
            <numerusform>அமைப்புகளில் நீங்கள் அனுமதிக்கும் வரை %Ln எஞ்சின் முடக்கத்தில் இருக்கும்.</numerusform>
            <numerusform>அமைப்புகளில் நீங்கள் அனுமதிக்கும் வரை %Ln எஞ்சின்கள் முடக்கத்தில் இருக்கும்.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EnginesSetting</name>
    <message>
        <source>Outside engines</source>
        <translation>வெளி எஞ்சின்கள்</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>அகற்று: %1</translation>
    </message>
    <message>
        <source>Play against another program</source>
        <translation>வேறு நிரலுடன் ஆடு</translation>
    </message>
    <message>
        <source>Any engine that speaks UCI will do. It then stands among the computer&apos;s levels. Add only programs that you trust.</source>
        <translation>UCI தெரிந்த எந்த எஞ்சினும் போதும். அது கணினியின் மட்டங்களுடன் சேர்ந்து தோன்றும். நீங்கள் நம்பும் நிரல்களை மட்டும் சேருங்கள்.</translation>
    </message>
    <message>
        <source>Add an engine…</source>
        <translation>எஞ்சினைச் சேர்…</translation>
    </message>
    <message>
        <source>Add an engine</source>
        <translation>எஞ்சினைச் சேர்</translation>
    </message>
    <message>
        <source>Put quotes around a path with spaces. {rules} in the command stands for the rules of the game.</source>
        <extracomment>{rules} stays as it is</extracomment>
        <translation>இடைவெளி உள்ள பாதையை மேற்கோள் குறிகளுக்குள் இடுங்கள். கட்டளையில் {rules} என்பது விளையாட்டின் விதிகளைக் குறிக்கும்.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>சேர்</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>கட்டளை</translation>
    </message>
    <message>
        <source>Choose the program</source>
        <translation>நிரலைத் தேர்ந்தெடு</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>எல்லாக் கோப்புகளும் (*)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>பெயர்</translation>
    </message>
    <message>
        <source>%1 is allowed.</source>
        <translation>%1 அனுமதிக்கப்பட்டது.</translation>
    </message>
    <message>
        <source>%1 is removed.</source>
        <translation>%1 அகற்றப்பட்டது.</translation>
    </message>
    <message>
        <source>These engines came with a backup, and are off. An engine can do anything on this computer that you can, so allow only a command that you know.</source>
        <translation>இந்த எஞ்சின்கள் காப்புநகலுடன் வந்தவை; முடக்கத்தில் உள்ளன. இந்தக் கணினியில் நீங்கள் செய்யக்கூடிய எதையும் எஞ்சினும் செய்யலாம்; எனவே தெரிந்த கட்டளையை மட்டும் அனுமதியுங்கள்.</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>அனுமதி</translation>
    </message>
    <message>
        <source>Allow %1</source>
        <translation>அனுமதி: %1</translation>
    </message>
    <message>
        <source>It came with a backup, and would run this command: %1</source>
        <translation>இது காப்புநகலுடன் வந்தது; இந்தக் கட்டளையை இயக்கும்: %1</translation>
    </message>
</context>
<context>
    <name>Entrant</name>
    <message>
        <source>A name cannot be empty.</source>
        <translation>பெயர் காலியாக இருக்கக் கூடாது.</translation>
    </message>
    <message>
        <source>A rating is a whole number up to %1.</source>
        <translation>தரப்புள்ளி %1 வரையிலான முழு எண்.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>பெயரில் %1 எழுத்துகள் வரைதான் இருக்கலாம்.</translation>
    </message>
</context>
<context>
    <name>EntrantDialog</name>
    <message>
        <source>Name</source>
        <translation>பெயர்</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>தரப்புள்ளி</translation>
    </message>
    <message>
        <source>School or team</source>
        <translation>பள்ளி அல்லது அணி</translation>
    </message>
</context>
<context>
    <name>EntrantList</name>
    <message>
        <source>Name</source>
        <translation>பெயர்</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>ஆட்டக்காரர்</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>தரப்புள்ளி</translation>
    </message>
    <message>
        <source>School</source>
        <translation>பள்ளி</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>குழு</translation>
    </message>
</context>
<context>
    <name>EntrantRow</name>
    <message>
        <source>Move up</source>
        <translation>மேலே நகர்த்து</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>அகற்று</translation>
    </message>
</context>
<context>
    <name>EntrantsPanel</name>
    <message>
        <source>All files (*)</source>
        <translation>எல்லாக் கோப்புகளும் (*)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Players, the strongest first</source>
        <translation>வீரர்கள், வலியவர் முதலில்</translation>
    </message>
    <message>
        <source>Type a name, or paste a list</source>
        <translation>பெயர் அல்லது பட்டியல்</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>சேர்</translation>
    </message>
    <message>
        <source>More ways to add players</source>
        <translation>சேர்க்க மற்ற வழிகள்</translation>
    </message>
    <message>
        <source>Open a list…</source>
        <translation>பட்டியலைத் திற…</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>பட்டியலை ஒட்டு</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>கணினி</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>நிலை %1</translation>
    </message>
    <message>
        <source>Order</source>
        <extracomment>Of the players of a tournament</extracomment>
        <translation>வரிசை</translation>
    </message>
    <message>
        <source>Order by rating</source>
        <translation>தரப்புள்ளிப்படி வரிசைப்படுத்து</translation>
    </message>
    <message>
        <source>Draw lots</source>
        <extracomment>Puts the players in a random order</extracomment>
        <translation>குலுக்கல்</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <extracomment>Empties the form of a new tournament</extracomment>
        <translation>புதிதாகத் தொடங்கு</translation>
    </message>
    <message>
        <source>Last time&apos;s players</source>
        <translation>கடந்த முறை ஆடியவர்கள்</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>புதிய போட்டி</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>ஆட்டக்காரர்</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>விட்டுவிடு</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>A player&apos;s number in the list, by strength</extracomment>
        <translation>தொடக்க எண்</translation>
    </message>
    <message>
        <source>Remove all the players from this list?</source>
        <translation>இந்தப் பட்டியலிலிருந்து அனைவரையும் நீக்கவா?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>அகற்று</translation>
    </message>
    <message>
        <source>Leave out all %1</source>
        <translation>%1 பேரையும் விட்டுவிடு</translation>
    </message>
</context>
<context>
    <name>ErrorWords</name>
    <message>
        <source>Unknown game &quot;%1&quot;. The games are: %2.</source>
        <translation>&quot;%1&quot; என்ற விளையாட்டு இல்லை. உள்ள விளையாட்டுகள்: %2.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; has no value. Write options as name=value.</source>
        <translation>&quot;%1&quot; தெரிவுக்கு மதிப்பு இல்லை. தெரிவுகளை பெயர்=மதிப்பு என எழுதுங்கள்.</translation>
    </message>
    <message>
        <source>Unknown option &quot;%1&quot;. The options of %2 are: %3.</source>
        <translation>&quot;%1&quot; என்ற தெரிவு இல்லை. %2 விளையாட்டின் தெரிவுகள்: %3.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; does not apply to %2, whose options are: %3.</source>
        <translation>&quot;%1&quot; தெரிவு %2 விளையாட்டுக்குப் பொருந்தாது. அதன் தெரிவுகள்: %3.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; is given twice.</source>
        <translation>&quot;%1&quot; தெரிவு இருமுறை தரப்பட்டுள்ளது.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a value of the option &quot;%2&quot;. Its values are: %3.</source>
        <translation>&quot;%1&quot; என்பது &quot;%2&quot; தெரிவின் மதிப்பு அல்ல. அதன் மதிப்புகள்: %3.</translation>
    </message>
    <message>
        <source>A position for these rules has %1 fields joined by &quot;-&quot; (the pits, both stores, and S or N), but this one has %2.</source>
        <translation>இந்த விதிகளில் ஒரு நிலைக்கு &quot;-&quot; குறியால் இணைந்த %1 பகுதிகள் வேண்டும் (குழிகள், இரு வீடுகள், S அல்லது N); ஆனால் இதில் இருப்பது %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the position is not a number of stones.</source>
        <translation>நிலையில் உள்ள &quot;%1&quot; காய்களின் எண்ணிக்கை அல்ல.</translation>
    </message>
    <message>
        <source>A position ends with the side to move, S or N, not &quot;%1&quot;.</source>
        <translation>நிலையின் இறுதியில் யார் முறை என்பதைக் குறிக்கும் S அல்லது N வர வேண்டும்; &quot;%1&quot; அல்ல.</translation>
    </message>
    <message>
        <source>A position can hold at most %1 stones in all.</source>
        <translation>ஒரு நிலையில் மொத்தம் %1 காய்கள் வரைதான் இருக்கலாம்.</translation>
    </message>
    <message>
        <source>The position has a tuzdyk (X), but this game has none.</source>
        <translation>நிலையில் துஸ்திக் (X) உள்ளது; ஆனால் இந்த விளையாட்டில் அது கிடையாது.</translation>
    </message>
    <message>
        <source>A row of the position has more than one tuzdyk (X).</source>
        <translation>நிலையின் ஒரு வரிசையில் ஒன்றுக்கு மேல் துஸ்திக் (X) உள்ளது.</translation>
    </message>
    <message>
        <source>The last pit of a row cannot be a tuzdyk (X).</source>
        <translation>வரிசையின் கடைசிக் குழி துஸ்திக் (X) ஆக முடியாது.</translation>
    </message>
    <message>
        <source>The two tuzdyks (X) cannot have the same number within their rows.</source>
        <translation>இரு துஸ்திக்குகளும் (X) தத்தம் வரிசையில் ஒரே எண்ணில் இருக்க முடியாது.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is out of range: the pits are 1-%2, or A-%3 and a-%4.</source>
        <translation>&quot;%1&quot; வரம்புக்கு வெளியே உள்ளது: குழிகள் 1-%2, அல்லது A-%3 மற்றும் a-%4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move: the pits are 1-%2, or A-%3 and a-%4.</source>
        <translation>&quot;%1&quot; ஒரு நகர்வு அல்ல: குழிகள் 1-%2, அல்லது A-%3 மற்றும் a-%4.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>ஆட்டம் முடிந்தது.</translation>
    </message>
    <message>
        <source>Pit %1 is out of range: this board has no such pit.</source>
        <translation>குழி %1 வரம்புக்கு வெளியே உள்ளது: இந்தப் பலகையில் அப்படி ஒரு குழி இல்லை.</translation>
    </message>
    <message>
        <source>Pit %1 is your opponent&apos;s tuzdyk, and never holds stones.</source>
        <translation>குழி %1 எதிராளியின் துஸ்திக்; அதில் காய்கள் தங்காது.</translation>
    </message>
    <message>
        <source>You must feed your opponent&apos;s empty row, and pit %1 does not reach it.</source>
        <translation>எதிராளியின் காலி வரிசைக்குக் காய் கொடுக்க வேண்டும்; குழி %1 அங்கே எட்டாது.</translation>
    </message>
    <message>
        <source>Pit %1 would capture all your opponent&apos;s stones, and a grand slam is forbidden.</source>
        <translation>குழி %1 எதிராளியின் எல்லாக் காய்களையும் கைப்பற்றிவிடும்; முழு அள்ளலுக்கு அனுமதியில்லை.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a clock. Give the minutes for each player, up to %2, and the seconds added for each move, up to %3, as in 5+3.</source>
        <translation>&quot;%1&quot; சரியான கடிகார அமைப்பு அல்ல. ஆளுக்கு நிமிடங்களையும் (%2 வரை), நகர்வுக்குக் கூடும் நொடிகளையும் (%3 வரை) 5+3 என்பது போலத் தாருங்கள்.</translation>
    </message>
    <message>
        <source>%1 has no options, so &quot;%2&quot; does not apply.</source>
        <translation>%1 விளையாட்டில் தெரிவுகள் இல்லை; எனவே &quot;%2&quot; பொருந்தாது.</translation>
    </message>
    <message>
        <source>The position has &quot;%1&quot;, which these rules do not know.</source>
        <translation>நிலையில் &quot;%1&quot; உள்ளது; இந்த விதிகளில் அது கிடையாது.</translation>
    </message>
    <message>
        <source>Under these rules a position also needs a field such as &quot;%1&quot;, after the side to move.</source>
        <translation>இந்த விதிகளின்படி, நிலையில் ஆட வேண்டிய பக்கத்துக்குப் பின் &quot;%1&quot; போன்ற ஒரு புலமும் வேண்டும்.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a round of this game. Write r, the round&apos;s number, and S or N for who opened it.</source>
        <translation>&quot;%1&quot; இந்த விளையாட்டின் சுற்று அல்ல. r, சுற்றின் எண், அதைத் தொடங்கியவருக்கு S அல்லது N என எழுதுங்கள்.</translation>
    </message>
    <message>
        <source>Write the sets won as in m1:0. Together they cannot be more than the sets that are over.</source>
        <translation>வென்ற செட்களை m1:0 என்பது போல எழுதுங்கள். அவற்றின் கூட்டுத்தொகை முடிந்த செட்களைவிட அதிகமாகக் கூடாது.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not say how many pits South owns. Each player must own at least one.</source>
        <translation>தெற்குக்கு எத்தனை குழிகள் என்று &quot;%1&quot; சொல்லவில்லை. ஒவ்வொருவருக்கும் ஒரு குழியாவது வேண்டும்.</translation>
    </message>
    <message>
        <source>A house (H) is the fifth pit of a front row, and must hold stones.</source>
        <translation>நியும்பா (H) முன் வரிசையின் ஐந்தாம் குழி; அதில் காய்கள் இருக்க வேண்டும்.</translation>
    </message>
    <message>
        <source>Only one pit can be under takasia (T): an occupied front pit of the side to move, once both hands are empty.</source>
        <translation>ஒரு குழிதான் தகாசியாவில் (T) இருக்கலாம்: இருவர் கையும் காலியான பின், ஆட வேண்டியவரின் காயுள்ள ஒரு முன் குழி.</translation>
    </message>
    <message>
        <source>A mandarin (Q) can only be in a mandarin square.</source>
        <translation>மந்திரி (Q) மந்திரிக் குழியில் மட்டுமே இருக்கலாம்.</translation>
    </message>
    <message>
        <source>Each row needs a pit that is not closed (C).</source>
        <translation>ஒவ்வொரு வரிசையிலும் மூடப்படாத (C இல்லாத) ஒரு குழி வேண்டும்.</translation>
    </message>
    <message>
        <source>This game has no stones in hand, so both hands must be 0.</source>
        <translation>இந்த விளையாட்டில் கையில் காய்கள் கிடையாது; எனவே இரு கைகளும் 0 ஆக இருக்க வேண்டும்.</translation>
    </message>
    <message>
        <source>A debt can be at most 25.</source>
        <translation>கடன் அதிகபட்சம் 25 தான்.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move. The pits are %2 to %3, in small letters for North, and moves are written like %4 or %5.</source>
        <extracomment>%2 and %3 are the names of South&apos;s first and last pit, and %4 and %5 are moves</extracomment>
        <translation>&quot;%1&quot; ஒரு நகர்வு அல்ல. குழிகள் %2 முதல் %3 வரை; வடக்குக்குச் சிறிய எழுத்துகள். நகர்வுகளை %4 அல்லது %5 போல எழுத வேண்டும்.</translation>
    </message>
    <message>
        <source>Pit %1 is closed for this round.</source>
        <translation>குழி %1 இந்தச் சுற்றில் மூடப்பட்டுள்ளது.</translation>
    </message>
    <message>
        <source>The relays from %1 would never stop, and an endless move is not allowed.</source>
        <translation>%1 குழியிலிருந்து தொடர் விதைப்பு நிற்கவே நிற்காது; முடிவில்லா நகர்வுக்கு அனுமதியில்லை.</translation>
    </message>
    <message>
        <source>Pit %1 can be played either way. Add L or R for the direction.</source>
        <translation>குழி %1 இரு திசையிலும் ஆடக்கூடியது. திசைக்கு L அல்லது R சேருங்கள்.</translation>
    </message>
    <message>
        <source>Pit %1 holds a single stone, and must wait while you have a fuller pit to play.</source>
        <translation>குழி %1 ஒரே காய் கொண்டது; அதிகக் காயுள்ள குழி இருக்கும் வரை அதை ஆட முடியாது.</translation>
    </message>
    <message>
        <source>Only North can swap, and only in place of its first move.</source>
        <translation>வடக்கு மட்டுமே பக்கம் மாறலாம்; அதுவும் தன் முதல் நகர்வுக்குப் பதிலாக மட்டுமே.</translation>
    </message>
    <message>
        <source>Pit %1 holds a single stone. A move needs two or more.</source>
        <translation>குழி %1 ஒரே காய் கொண்டது. ஆட இரண்டு காய்களாவது வேண்டும்.</translation>
    </message>
    <message>
        <source>You must capture when you can, and that move from %1 does not.</source>
        <translation>கைப்பற்ற முடிந்தால் கைப்பற்றியே ஆக வேண்டும்; %1 குழியின் அந்த நகர்வு கைப்பற்றாது.</translation>
    </message>
    <message>
        <source>Pit %1 is in your back row, and this move must start in the front row.</source>
        <translation>குழி %1 உங்கள் பின் வரிசையில் உள்ளது; இந்த நகர்வு முன் வரிசையில் தொடங்க வேண்டும்.</translation>
    </message>
    <message>
        <source>Stones captured from %1 must enter at the kichwa on that side.</source>
        <translation>%1 குழியிலிருந்து கைப்பற்றிய காய்கள் அதே பக்கத்துக் கிச்வாவில் நுழைய வேண்டும்.</translation>
    </message>
    <message>
        <source>Pit %1 is under takasia, so a takasa cannot start from it.</source>
        <translation>குழி %1 தகாசியாவில் உள்ளது; எனவே அதில் தகாசாவைத் தொடங்க முடியாது.</translation>
    </message>
    <message>
        <source>The kichwa %1 is your only front pit with stones, so it must be sown along the front row.</source>
        <translation>கிச்வா %1 மட்டுமே காயுள்ள உங்கள் முன் குழி; எனவே அதை முன் வரிசை வழியாகவே விதைக்க வேண்டும்.</translation>
    </message>
    <message>
        <source>The move from %1 offers no safari: that takes a namua capture which ends in your working house.</source>
        <translation>%1 குழியின் நகர்வில் சஃபாரி இல்லை: அதற்கு, செயலில் உள்ள உங்கள் நியும்பாவில் முடியும் நமுவா கைப்பற்றல் வேண்டும்.</translation>
    </message>
    <message numerus="yes">
        <source>In this game a head start can be at most %n stone(s).</source>
        <translation>
            <numerusform>இந்த விளையாட்டில் சலுகை அதிகபட்சம் %n காய்தான்.</numerusform>
            <numerusform>இந்த விளையாட்டில் சலுகை அதிகபட்சம் %n காய்கள்தான்.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pit %1 has been claimed, and is never lifted.</source>
        <translation>குழி %1 சொந்தமாக்கப்பட்டது; அதன் காய்களை ஒருபோதும் எடுக்க முடியாது.</translation>
    </message>
    <message>
        <source>Pit %1 holds too few stones. A move needs %2 or more.</source>
        <translation>%1 குழியில் போதிய காய்கள் இல்லை. ஆடக் குறைந்தது %2 வேண்டும்.</translation>
    </message>
    <message>
        <source>The stone in pit %1 has just been played there, and must stay for this move.</source>
        <translation>%1 குழியின் காய் இப்போதுதான் அங்கே வந்தது; இந்த நகர்வில் அது அங்கேயே இருக்க வேண்டும்.</translation>
    </message>
    <message>
        <source>Pit %1 has been played already. First play those that have not.</source>
        <translation>குழி %1 ஏற்கெனவே ஆடப்பட்டது. இன்னும் ஆடாதவற்றை முதலில் ஆடுங்கள்.</translation>
    </message>
    <message>
        <source>Pit %1 must wait while you have a pit with another number of stones.</source>
        <translation>வேறு எண்ணிக்கையில் காய்கள் உள்ள குழி உங்களிடம் இருக்கும் வரை %1 குழியை ஆட முடியாது.</translation>
    </message>
    <message>
        <source>The move from %1 would have to end in an empty pit.</source>
        <translation>%1 குழியின் நகர்வு காலிக் குழியில் முடிந்தால்தான் அதை ஆடலாம்.</translation>
    </message>
    <message>
        <source>You must feed the empty row a stone for each pit, or as many as you can, and pit %1 gives too few.</source>
        <translation>காலி வரிசையில் எத்தனை குழிகளோ அத்தனை காய்களைக் கொடுக்க வேண்டும்; இயலாவிட்டால் முடிந்த அளவு. குழி %1 கொடுப்பது போதாது.</translation>
    </message>
    <message>
        <source>Your last pit, %1, cannot be played with so few stones while you have another move.</source>
        <translation>வேறு நகர்வு இருக்கும் வரை, உங்கள் கடைசிக் குழியை (%1) இவ்வளவு குறைவான காய்களுடன் ஆட முடியாது.</translation>
    </message>
    <message>
        <source>The move from %1 cannot reverse there: a sowing may turn round only from your first pits, and only to capture.</source>
        <translation>%1 குழியின் நகர்வு அங்கே திரும்ப முடியாது: உங்கள் முதல் சில குழிகளிலிருந்து, கைப்பற்றுவதற்கு மட்டுமே விதைப்பு திரும்பலாம்.</translation>
    </message>
    <message>
        <source>A rules file can have at most %L1 bytes.</source>
        <translation>விதிக் கோப்பில் அதிகபட்சம் %L1 பைட்டுகளே இருக்கலாம்.</translation>
    </message>
    <message>
        <source>This is not valid TOML (%1). Text goes in straight quotes, as in name = &quot;Mine&quot;.</source>
        <extracomment>%1 is the reason, in English</extracomment>
        <translation>இது சரியான TOML அல்ல (%1). உரையை நேரான மேற்கோள் குறிகளுக்குள் எழுதுங்கள்; எடுத்துக்காட்டு: name = &quot;Mine&quot;.</translation>
    </message>
    <message>
        <source>A rules file holds one game, and begins with its id in brackets, as in [mine].</source>
        <translation>விதிக் கோப்பில் ஒரே விளையாட்டுதான் இருக்கும்; சதுர அடைப்புக்குள் அதன் அடையாளப் பெயருடன் கோப்பு தொடங்கும். எடுத்துக்காட்டு: [mine].</translation>
    </message>
    <message>
        <source>The id in brackets must have 1 to %1 bytes, and no colon or equals sign.</source>
        <translation>அடைப்புக்குள் உள்ள அடையாளப் பெயர் 1 முதல் %1 பைட்டுகள் வரை இருக்க வேண்டும்; அதில் முக்காற்புள்ளியோ சமக்குறியோ கூடாது.</translation>
    </message>
    <message>
        <source>Unknown key &quot;%1&quot;. The keys here are: %2.</source>
        <translation>&quot;%1&quot; தெரியாத சாவி. இங்குள்ள சாவிகள்: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be %2. It can be: %3.</source>
        <extracomment>%1 is a key of a rules file, %2 its value, and %3 a list</extracomment>
        <translation>%1 சாவியின் மதிப்பு %2 ஆக இருக்க முடியாது. ஏற்கப்படுபவை: %3.</translation>
    </message>
    <message>
        <source>%1 does not go together with %2.</source>
        <extracomment>Each of these is a key with its value, such as board.rows = 4</extracomment>
        <translation>%1, %2 இரண்டும் சேர்ந்து வர முடியாது.</translation>
    </message>
    <message>
        <source>%1 does not go together with %2. It needs %3.</source>
        <translation>%1, %2 இரண்டும் சேர்ந்து வர முடியாது. முதலாவதற்கு %3 தேவை.</translation>
    </message>
    <message>
        <source>The stones of this game would number %1. It must have from 1 to %2.</source>
        <translation>இந்த விளையாட்டில் காய்களின் எண்ணிக்கை %1 ஆகிவிடும். அது 1 முதல் %2 வரை இருக்க வேண்டும்.</translation>
    </message>
    <message>
        <source>This game has no random start.</source>
        <translation>இந்த விளையாட்டில் குலுக்கல் தொடக்கம் இல்லை.</translation>
    </message>
    <message>
        <source>The id in brackets is one word, as in [our-game]. The title goes in name.</source>
        <translation>சதுர அடைப்புக்குள் உள்ள அடையாளப் பெயர் ஒரே சொல்லாக இருக்க வேண்டும். எடுத்துக்காட்டு: [our-game]. தலைப்பை name என்பதில் எழுதுங்கள்.</translation>
    </message>
    <message>
        <source>Write %1 in place of %2.</source>
        <translation>%2 என்பதற்குப் பதிலாக %1 என எழுதுங்கள்.</translation>
    </message>
    <message>
        <source>You must feed the empty row from your fullest pit, and that is not pit %1.</source>
        <translation>அதிகக் காய்கள் உள்ள உங்கள் குழியிலிருந்தே காலி வரிசைக்குக் காய் கொடுக்க வேண்டும்; அது குழி %1 அல்ல.</translation>
    </message>
    <message numerus="yes">
        <source>&quot;sowstone-cli rules&quot; lists %n more.</source>
        <translation>
            <numerusform>&quot;sowstone-cli rules&quot; மேலும் %n விளையாட்டைப் பட்டியலிடும்.</numerusform>
            <numerusform>&quot;sowstone-cli rules&quot; மேலும் %n விளையாட்டுகளைப் பட்டியலிடும்.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose one in your own row.</source>
        <extracomment>&quot;One&quot; is a pit, here and in the sentences like this one</extracomment>
        <translation>உங்கள் வரிசையில் ஒன்றைத் தேர்ந்தெடுங்கள்.</translation>
    </message>
    <message>
        <source>Choose one with stones.</source>
        <translation>காய் உள்ள குழியைத் தேர்ந்தெடுங்கள்.</translation>
    </message>
    <message>
        <source>Choose one of your pits.</source>
        <translation>உங்கள் குழி ஒன்றைத் தேர்ந்தெடுங்கள்.</translation>
    </message>
    <message>
        <source>Choose one nearer the end of your row.</source>
        <translation>உங்கள் வரிசையின் இறுதிக்கு இன்னும் அருகில் உள்ள குழியைத் தேர்ந்தெடுங்கள்.</translation>
    </message>
    <message>
        <source>Choose another front pit.</source>
        <translation>வேறு முன் குழியைத் தேர்ந்தெடுங்கள்.</translation>
    </message>
    <message>
        <source>Pit %1 is your opponent&apos;s.</source>
        <translation>குழி %1 எதிராளியுடையது.</translation>
    </message>
    <message>
        <source>Pit %1 is empty.</source>
        <translation>குழி %1 காலியாக உள்ளது.</translation>
    </message>
    <message>
        <source>A mandarin square belongs to nobody.</source>
        <translation>மந்திரிக் குழி யாருக்கும் சொந்தமில்லை.</translation>
    </message>
    <message>
        <source>The first move cannot be from pit %1.</source>
        <translation>முதல் நகர்வை %1 குழியிலிருந்து ஆட முடியாது.</translation>
    </message>
    <message>
        <source>You may start from your house, %1, only to capture.</source>
        <translation>கைப்பற்றுவதற்கு மட்டுமே உங்கள் நியும்பாவில் (%1) தொடங்கலாம்.</translation>
    </message>
</context>
<context>
    <name>ExerciseView</name>
    <message>
        <source>Opponent</source>
        <translation>எதிராளி</translation>
    </message>
</context>
<context>
    <name>ExploredMove</name>
    <message>
        <source>Games: %1. South won %2, drawn %3, North won %4.</source>
        <translation>ஆட்டங்கள்: %1. தெற்கு வென்றவை %2, சமன் %3, வடக்கு வென்றவை %4.</translation>
    </message>
</context>
<context>
    <name>ExplorerPane</name>
    <message>
        <source>Move, games, and the mover&apos;s score</source>
        <translation>நகர்வு, ஆட்டங்கள், நகர்த்துபவரின் புள்ளி</translation>
    </message>
    <message>
        <source>None of your games has a move from here.</source>
        <translation>உங்கள் எந்த ஆட்டத்திலும் இங்கிருந்து நகர்வு இல்லை.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>நகர்வுகள்</translation>
    </message>
    <message>
        <source>Which player do you mean?</source>
        <translation>எந்த ஆட்டக்காரரைச் சொல்கிறீர்கள்?</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>ஆட்டங்கள்</translation>
    </message>
    <message>
        <source>Games found: %L1</source>
        <translation>கிடைத்த ஆட்டங்கள்: %L1</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>ஆட்டக்காரர்</translation>
    </message>
    <message>
        <source>Their mistakes</source>
        <extracomment>Lists the positions in which the chosen player has played badly</extracomment>
        <translation>இவரின் தவறுகள்</translation>
    </message>
    <message>
        <source>Search these games</source>
        <translation>இந்த ஆட்டங்களில் தேடு</translation>
    </message>
</context>
<context>
    <name>FamilyGame</name>
    <message>
        <source>Family game</source>
        <translation>குடும்ப ஆட்டம்</translation>
    </message>
    <message>
        <source>Hints and undos are free, and nobody is rated.</source>
        <translation>குறிப்புக்கும் பின்வாங்கலுக்கும் தடையில்லை; யாருக்கும் தரப்புள்ளி இல்லை.</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>சலுகை</translation>
    </message>
    <message>
        <source>A child or a beginner starts with this many of the other player&apos;s stones.</source>
        <translation>குழந்தையோ புதியவரோ, மற்றவரின் இத்தனை காய்களுடன் தொடங்குவார்.</translation>
    </message>
    <message>
        <source>For</source>
        <extracomment>Who gets a head start</extracomment>
        <translation>யாருக்கு</translation>
    </message>
    <message>
        <source>The coach helps you. Hints and undos are free, and nobody is rated.</source>
        <translation>பயிற்சியாளர் உங்களுக்கு உதவும். குறிப்புக்கும் பின்வாங்கலுக்கும் தடையில்லை; யாருக்கும் தரப்புள்ளி இல்லை.</translation>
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
        <translation>சேமி</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>%1 கோப்பை மாற்றவா?</translation>
    </message>
    <message>
        <source>There is already a file of this name, and what it holds would be lost.</source>
        <translation>இதே பெயரில் ஏற்கெனவே ஒரு கோப்பு உள்ளது; அதில் இருப்பது அழிந்துவிடும்.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>மாற்று</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>திற</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ரத்து</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Could not write %1: %2.</source>
        <translation>%1 கோப்பை எழுத முடியவில்லை: %2.</translation>
    </message>
</context>
<context>
    <name>GalleryView</name>
    <message>
        <source>Choose a game</source>
        <translation>விளையாட்டுத் தேர்வு</translation>
    </message>
    <message>
        <source>Make my own rules</source>
        <translation>என் விதிகளை உருவாக்கு</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message numerus="yes">
        <source>%n more</source>
        <extracomment>Games that are like this one</extracomment>
        <translation>
            <numerusform>மேலும் %n</numerusform>
            <numerusform>மேலும் %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Games like %1</source>
        <translation>%1 போன்றவை</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>%1 பற்றி</translation>
    </message>
</context>
<context>
    <name>GameChooserView</name>
    <message numerus="yes">
        <source>%Ln game(s). Choose one to open.</source>
        <translation>
            <numerusform>%Ln ஆட்டம். திறக்க ஒன்றைத் தேர்ந்தெடுங்கள்.</numerusform>
            <numerusform>%Ln ஆட்டங்கள். திறக்க ஒன்றைத் தேர்ந்தெடுங்கள்.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add to my games</source>
        <translation>ஆட்டங்களில் சேர்</translation>
    </message>
    <message>
        <source>Only the doubtful ones</source>
        <translation>ஐயமானவை மட்டும்</translation>
    </message>
    <message>
        <source>Add those too</source>
        <translation>அவற்றையும் சேர்</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>பின்வாங்கு</translation>
    </message>
    <message>
        <source>Take their notes</source>
        <extracomment>Merges the comments and variations of a file&apos;s games into the same games in the library</extracomment>
        <translation>குறிப்புகளை எடுத்துக்கொள்</translation>
    </message>
    <message>
        <source>Add as separate games</source>
        <translation>தனி ஆட்டங்களாகச் சேர்</translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message>
        <source>Could not read %1: %2.</source>
        <translation>%1 கோப்பைப் படிக்க முடியவில்லை: %2.</translation>
    </message>
    <message>
        <source>%1 is a folder, not a game record.</source>
        <translation>%1 ஒரு கோப்புறை; ஆட்டப் பதிவு அல்ல.</translation>
    </message>
    <message>
        <source>%1 holds no game record.</source>
        <translation>%1 கோப்பில் ஆட்டப் பதிவு இல்லை.</translation>
    </message>
    <message>
        <source>%1 is too large for this computer&apos;s memory. Split it into smaller files.</source>
        <translation>%1 இந்தக் கணினியின் நினைவகத்தில் அடங்காத அளவு பெரியது. அதைச் சிறிய கோப்புகளாகப் பிரியுங்கள்.</translation>
    </message>
    <message>
        <source>The text holds no game record.</source>
        <translation>இந்த உரையில் ஆட்டப் பதிவு இல்லை.</translation>
    </message>
    <message>
        <source>Game %1, line %2: %3</source>
        <translation>ஆட்டம் %1, வரி %2: %3</translation>
    </message>
    <message>
        <source>Game %1, from line %2: %3</source>
        <translation>ஆட்டம் %1, வரி %2 முதல்: %3</translation>
    </message>
    <message>
        <source>Move %1 (%2) is illegal in %4, which was assumed for want of a Variant tag. %3</source>
        <translation>நகர்வு %1 (%2), %4 விதிகளின்படி செல்லாது; Variant குறிச்சொல் இல்லாததால் இந்த விதிகள் எடுத்துக்கொள்ளப்பட்டன. %3</translation>
    </message>
    <message>
        <source>Move %1 (%2) is illegal in %4. %3</source>
        <translation>நகர்வு %1 (%2), %4 விதிகளின்படி செல்லாது. %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move. A record has a letter for each, capital for South and small for North.</source>
        <translation>&quot;%1&quot; ஒரு நகர்வு அல்ல. பதிவில் ஒவ்வொரு நகர்வுக்கும் ஓர் எழுத்து வரும்: தெற்குக்குப் பெரிய எழுத்து, வடக்குக்குச் சிறிய எழுத்து.</translation>
    </message>
    <message>
        <source>A comment begins with &quot;{&quot; and is never closed.</source>
        <translation>&quot;{&quot; குறியுடன் தொடங்கிய கருத்து மூடப்படவில்லை.</translation>
    </message>
    <message>
        <source>A variation begins with &quot;(&quot; and is never closed.</source>
        <translation>&quot;(&quot; குறியுடன் தொடங்கிய மாற்று வழி மூடப்படவில்லை.</translation>
    </message>
    <message>
        <source>A game can have at most %L1 moves.</source>
        <translation>ஓர் ஆட்டத்தில் %L1 நகர்வுகள் வரைதான் இருக்கலாம்.</translation>
    </message>
    <message>
        <source>Move %1 (%2) does not fit the board: in %4 its last stone lands in pit %3 of its row. This move or an earlier one is written wrongly.</source>
        <extracomment>%3 is a pit&apos;s number, %4 the rules</extracomment>
        <translation>நகர்வு %1 (%2) பலகையுடன் பொருந்தவில்லை: %4 விதிகளின்படி அதன் கடைசிக் காய், வரிசையின் %3 எண் குழியில் விழுகிறது. இந்த நகர்வோ முந்தைய ஒன்றோ தவறாக எழுதப்பட்டுள்ளது.</translation>
    </message>
    <message>
        <source>The record does not say which game it is, and &quot;%1&quot; is a first move of neither Toguz Kumalak nor Oware. Add a Variant tag, or correct the move.</source>
        <translation>எந்த விளையாட்டு என்று பதிவில் இல்லை; &quot;%1&quot; தொகுஸ் குமலாக், ஓவாரே இரண்டிலுமே முதல் நகர்வு அல்ல. Variant குறிச்சொல்லைச் சேருங்கள், அல்லது நகர்வைத் திருத்துங்கள்.</translation>
    </message>
    <message>
        <source>The moves begin at &quot;%1&quot;, so the start of the game is missing or could not be read.</source>
        <translation>நகர்வுகள் &quot;%1&quot; என்பதில் தொடங்குகின்றன; எனவே ஆட்டத்தின் தொடக்கம் விடுபட்டுள்ளது, அல்லது அதைப் படிக்க முடியவில்லை.</translation>
    </message>
    <message>
        <source>Variations can be nested at most %1 deep.</source>
        <translation>மாற்று வழிகள் ஒன்றுக்குள் ஒன்றாக %1 அடுக்குகள் வரைதான் இருக்கலாம்.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known encoding.</source>
        <translation>&quot;%1&quot; தெரிந்த குறியாக்கம் அல்ல.</translation>
    </message>
    <message>
        <source>%1 is not a text file, or is UTF-16 without a byte-order mark. If it holds a game record, save it as UTF-8.</source>
        <translation>%1 உரைக் கோப்பு அல்ல, அல்லது பைட் வரிசைக் குறி இல்லாத UTF-16. அதில் ஆட்டப் பதிவு இருந்தால் UTF-8 ஆகச் சேமியுங்கள்.</translation>
    </message>
    <message>
        <source>What follows &quot;;&quot; looks like moves, but was taken as a comment, as PGN has it. If they are moves, remove the &quot;;&quot;.</source>
        <translation>&quot;;&quot; குறிக்குப் பின் உள்ளவை நகர்வுகள் போல் உள்ளன; ஆனால் PGN முறைப்படி குறிப்பாகக் கொள்ளப்பட்டன. அவை நகர்வுகள் என்றால் &quot;;&quot; குறியை அகற்றுங்கள்.</translation>
    </message>
    <message>
        <source>It has no names, no tags and only a few moves, so it may be a line quoted in a text and not a game.</source>
        <translation>இதில் பெயர்களோ குறிச்சொற்களோ இல்லை; சில நகர்வுகளே உள்ளன. எனவே இது ஆட்டமாக இல்லாமல், உரையில் மேற்கோளான நகர்வு வரிசையாக இருக்கலாம்.</translation>
    </message>
</context>
<context>
    <name>GameFilters</name>
    <message>
        <source>Player</source>
        <translation>ஆட்டக்காரர்</translation>
    </message>
    <message>
        <source>Event</source>
        <extracomment>The tournament or occasion at which a game was played</extracomment>
        <translation>நிகழ்வு</translation>
    </message>
    <message>
        <source>From</source>
        <extracomment>The earliest date</extracomment>
        <translation>முதல்</translation>
    </message>
    <message>
        <source>Until</source>
        <extracomment>The latest date</extracomment>
        <translation>வரை</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>நிலை</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>எல்லா விதிகளும்</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>முடிவு</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>எந்த முடிவும்</translation>
    </message>
    <message>
        <source>South won</source>
        <translation>தெற்கு வென்றது</translation>
    </message>
    <message>
        <source>North won</source>
        <translation>வடக்கு வென்றது</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>சமன்</translation>
    </message>
    <message>
        <source>The player won</source>
        <translation>வீரர் வென்றார்</translation>
    </message>
    <message>
        <source>The player lost</source>
        <translation>வீரர் தோற்றார்</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>பாதியில்</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>வரிசை</translation>
    </message>
    <message>
        <source>By last save</source>
        <translation>கடைசிச் சேமிப்பின்படி</translation>
    </message>
    <message>
        <source>By date of play</source>
        <translation>ஆடிய தேதியின்படி</translation>
    </message>
    <message>
        <source>By South&apos;s name</source>
        <translation>தெற்கின் பெயர்ப்படி</translation>
    </message>
    <message>
        <source>By North&apos;s name</source>
        <translation>வடக்கின் பெயர்ப்படி</translation>
    </message>
    <message>
        <source>By length</source>
        <translation>நீளத்தின்படி</translation>
    </message>
    <message>
        <source>Reverse order</source>
        <extracomment>Of a list</extracomment>
        <translation>தலைகீழ் வரிசை</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>தேடலை அழி</translation>
    </message>
</context>
<context>
    <name>GameProfileView</name>
    <message>
        <source>Choose this game</source>
        <translation>இதைத் தேர்ந்தெடு</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>பாடம்</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>புதிர்கள்</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>ஆடுவது எப்படி</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>விதிகளை மாற்று</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>அகற்று</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>%1: அகற்றவா?</translation>
    </message>
    <message>
        <source>Games that were played by these rules are kept, and so is any file of them.</source>
        <translation>இந்த விதிகளில் ஆடிய ஆட்டங்களும், இவற்றின் கோப்பு இருந்தால் அதுவும் அப்படியே இருக்கும்.</translation>
    </message>
</context>
<context>
    <name>GameRow</name>
    <message>
        <source>vs</source>
        <extracomment>Between the names of two players</extracomment>
        <translation>எதிர்</translation>
    </message>
    <message>
        <source>Delete this game</source>
        <translation>இந்த ஆட்டத்தை நீக்கு</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>தரப்புள்ளி %1</translation>
    </message>
    <message>
        <source>Annotated</source>
        <extracomment>A game that has comments, marks or variations</extracomment>
        <translation>குறிப்புகளுடன்</translation>
    </message>
</context>
<context>
    <name>GameSearch</name>
    <message>
        <source>&quot;%1&quot; is not a date. Write it as 2024, 2024-03 or 2024-03-09.</source>
        <translation>&quot;%1&quot; தேதி அல்ல. 2024, 2024-03 அல்லது 2024-03-09 என எழுதுங்கள்.</translation>
    </message>
</context>
<context>
    <name>GameToolbar</name>
    <message>
        <source>Try again</source>
        <translation>மீண்டும் ஆடு</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>Lets two computer players go on, or stops them</extracomment>
        <translation>தொடர்</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>நிறுத்து</translation>
    </message>
    <message>
        <source>One move</source>
        <translation>ஒரு நகர்வு</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>விதிகள்</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>Asks why the computer made its last move</extracomment>
        <translation>ஏன்?</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>பின்செல்</translation>
    </message>
</context>
<context>
    <name>GameVoice</name>
    <message>
        <source>Type the second digit, or press Enter for pit %1.</source>
        <translation>இரண்டாவது இலக்கத்தைத் தட்டச்சு செய்யுங்கள், அல்லது குழி %1 என்றால் Enter அழுத்துங்கள்.</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>பாடம் தொடங்கு</translation>
    </message>
    <message>
        <source>Show me more</source>
        <translation>மேலும் காட்டு</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>புரிந்தது</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>Opens the tree of moves that the computer looked at</extracomment>
        <translation>மேலும்</translation>
    </message>
</context>
<context>
    <name>GameWords</name>
    <message>
        <source>Kalah</source>
        <translation>கலா</translation>
    </message>
    <message>
        <source>United States</source>
        <translation>அமெரிக்கா</translation>
    </message>
    <message>
        <source>End in your store to go again, or in an empty pit to capture.</source>
        <translation>உங்கள் வீட்டில் முடித்தால் மீண்டும் ஆடலாம்; காலிக் குழியில் முடித்தால் கைப்பற்றலாம்.</translation>
    </message>
    <message>
        <source>Ayo</source>
        <translation>ஆயோ</translation>
    </message>
    <message>
        <source>Nigeria</source>
        <translation>நைஜீரியா</translation>
    </message>
    <message>
        <source>Sow on in relays until you reach an empty pit. No extra turns.</source>
        <translation>காலிக் குழி வரும் வரை தொடர் விதைப்பு. கூடுதல் முறை இல்லை.</translation>
    </message>
    <message>
        <source>Oware</source>
        <translation>ஓவாரே</translation>
    </message>
    <message>
        <source>Ghana</source>
        <translation>கானா</translation>
    </message>
    <message>
        <source>Capture twos and threes, and never starve your opponent.</source>
        <translation>இரண்டு, மூன்று காய்களைக் கைப்பற்றுங்கள்; எதிராளியைப் பட்டினி போடாதீர்கள்.</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>பனிச்சரிவு</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>நவீனம்</translation>
    </message>
    <message>
        <source>Long relays and extra turns, with no captures at all.</source>
        <translation>நீண்ட தொடர் விதைப்பும் கூடுதல் முறைகளும்; கைப்பற்றலே இல்லை.</translation>
    </message>
    <message>
        <source>Congkak</source>
        <translation>சொங்காக்</translation>
    </message>
    <message>
        <source>Southeast Asia</source>
        <translation>தென்கிழக்கு ஆசியா</translation>
    </message>
    <message>
        <source>Mangala</source>
        <translation>மங்காலா</translation>
    </message>
    <message>
        <source>Türkiye</source>
        <translation>துருக்கி</translation>
    </message>
    <message>
        <source>Capture even pits, and empty your row first to take the rest.</source>
        <translation>இரட்டைப்படைக் குழிகளைக் கைப்பற்றுங்கள்; உங்கள் வரிசை முதலில் காலியானால் மீதியும் உங்களுக்கே.</translation>
    </message>
    <message>
        <source>Toguz Kumalak</source>
        <translation>தொகுஸ் குமலாக்</translation>
    </message>
    <message>
        <source>Central Asia</source>
        <translation>மத்திய ஆசியா</translation>
    </message>
    <message>
        <source>Nine pits. Capture even pits and claim one for good.</source>
        <translation>ஒன்பது குழிகள். இரட்டைப்படைக் குழிகளைக் கைப்பற்றி, ஒன்றைச் சொந்தமாக்குங்கள்.</translation>
    </message>
    <message>
        <source>Kalah, empty capture</source>
        <translation>கலா, காலிக் கைப்பற்றல்</translation>
    </message>
    <message>
        <source>Your last stone is captured even with nothing opposite.</source>
        <translation>எதிரே எதுவும் இல்லாவிட்டாலும் உங்கள் கடைசிக் காயைக் கைப்பற்றலாம்.</translation>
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
        <translation>பாவோ</translation>
    </message>
    <message>
        <source>East Africa</source>
        <translation>கிழக்கு ஆப்பிரிக்கா</translation>
    </message>
    <message>
        <source>The masters&apos; game: four rows, a house, and captures that are sown again.</source>
        <translation>வல்லவர் ஆட்டம்: நான்கு வரிசை, ஒரு நியும்பா; கைப்பற்றியவை மீண்டும் விதைக்கப்படும்.</translation>
    </message>
    <message>
        <source>Bao for beginners</source>
        <translation>எளிய பாவோ</translation>
    </message>
    <message>
        <source>Bao with two stones in every pit, and no house or stones in hand.</source>
        <translation>குழிக்கு இரு காய் கொண்ட பாவோ; நியும்பாவும் கைக் காய்களும் இல்லை.</translation>
    </message>
    <message>
        <source>Omweso</source>
        <translation>ஒம்வேசோ</translation>
    </message>
    <message>
        <source>Uganda</source>
        <translation>உகாண்டா</translation>
    </message>
    <message>
        <source>Four rows. Capture whole columns, and turn back to strike.</source>
        <translation>நான்கு வரிசை. முழு நெடுவரிசையைக் கைப்பற்றுங்கள்; திரும்பித் தாக்குங்கள்.</translation>
    </message>
    <message>
        <source>Ayoayo</source>
        <translation>ஆயோஆயோ</translation>
    </message>
    <message>
        <source>Relays that capture from an empty pit. The stores are never sown.</source>
        <translation>காலிக் குழி மூலம் கைப்பற்றும் தொடர் விதைப்பு. வீடுகளில் விதைப்பதில்லை.</translation>
    </message>
    <message>
        <source>Nam-nam</source>
        <translation>நாம்-நாம்</translation>
    </message>
    <message>
        <source>Make fours, and win your opponent&apos;s pits for the next round.</source>
        <translation>நான்கு சேர்த்து, அடுத்த சுற்றுக்கு எதிராளியின் குழிகளை வெல்லுங்கள்.</translation>
    </message>
    <message>
        <source>Ouril</source>
        <translation>ஓரில்</translation>
    </message>
    <message>
        <source>Cape Verde</source>
        <translation>கேப் வெர்டே</translation>
    </message>
    <message>
        <source>Oware where single stones wait, and a grand slam does capture.</source>
        <translation>ஒற்றைக் காய் காத்திருக்கும் ஓவாரே; முழு அள்ளலும் கைப்பற்றும்.</translation>
    </message>
    <message>
        <source>Songo</source>
        <translation>சொங்கோ</translation>
    </message>
    <message>
        <source>Cameroon</source>
        <translation>கேமரூன்</translation>
    </message>
    <message>
        <source>Capture twos, threes and fours. It takes 40 stones to win.</source>
        <translation>இரண்டு, மூன்று, நான்கைக் கைப்பற்றுங்கள். வெல்ல 40 காய்கள் வேண்டும்.</translation>
    </message>
    <message>
        <source>Ô ăn quan</source>
        <translation>ஓ ஆன் குவான்</translation>
    </message>
    <message>
        <source>Vietnam</source>
        <translation>வியட்நாம்</translation>
    </message>
    <message>
        <source>Sow either way, and jump a gap to capture the mandarins.</source>
        <translation>எத்திசையிலும் விதைத்து, காலிக் குழியைத் தாண்டி மந்திரிகளைப் பிடியுங்கள்.</translation>
    </message>
    <message>
        <source>Pallanguzhi</source>
        <translation>பல்லாங்குழி</translation>
    </message>
    <message>
        <source>South India</source>
        <translation>தென்னிந்தியா</translation>
    </message>
    <message>
        <source>Sow on from the next pit, and capture beyond an empty one.</source>
        <translation>அடுத்த குழியை எடுத்துத் தொடருங்கள்; காலிக் குழியைத் தாண்டிக் கைப்பற்றுங்கள்.</translation>
    </message>
    <message>
        <source>Bestemshe</source>
        <translation>பெஸ்தெம்ஷே</translation>
    </message>
    <message>
        <source>Kazakhstan</source>
        <translation>கசகஸ்தான்</translation>
    </message>
    <message>
        <source>Toguz Kumalak on five pits, with no tuzdyk.</source>
        <translation>ஐந்து குழிகளில் தொகுஸ் குமலாக்; துஸ்திக் இல்லை.</translation>
    </message>
    <message>
        <source>Congkak in rounds</source>
        <translation>பல சுற்றுச் சொங்காக்</translation>
    </message>
    <message>
        <source>Pits that you cannot refill are burnt for the next round.</source>
        <translation>நிரப்ப முடியாத குழிகள் அடுத்த சுற்றுக்கு எரிந்துபோகும்.</translation>
    </message>
    <message>
        <source>Mangala match</source>
        <translation>மங்காலா போட்டி</translation>
    </message>
    <message>
        <source>Five sets, as in tournaments.</source>
        <translation>போட்டிகளில் உள்ளது போல ஐந்து செட்கள்.</translation>
    </message>
    <message>
        <source>Kalah, pie rule</source>
        <translation>கலா, மாற்று விதி</translation>
    </message>
    <message>
        <source>The second player may take over the first one&apos;s opening.</source>
        <translation>முதலாமவரின் தொடக்கத்தை இரண்டாமவர் எடுத்துக்கொள்ளலாம்.</translation>
    </message>
    <message>
        <source>Set %1 of %2 (%3 – %4)</source>
        <extracomment>%3 and %4 are the sets that South and North have won</extracomment>
        <translation>செட் %1/%2 (%3 – %4)</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>சுற்று %1/%2</translation>
    </message>
    <message>
        <source>Easy to learn</source>
        <translation>கற்பது எளிது</translation>
    </message>
    <message>
        <source>Takes a game or two to learn</source>
        <translation>ஓரிரு ஆட்டங்களில் கற்கலாம்</translation>
    </message>
    <message>
        <source>Takes time to learn</source>
        <translation>கற்க நேரம் ஆகும்</translation>
    </message>
    <message>
        <source>Your own game</source>
        <translation>உங்கள் சொந்த விளையாட்டு</translation>
    </message>
    <message>
        <source>Malaysian Congkak</source>
        <translation>மலேசியச் சொங்காக்</translation>
    </message>
    <message>
        <source>Malaysia</source>
        <translation>மலேசியா</translation>
    </message>
    <message>
        <source>Both begin at the same time. Capture only after a lap.</source>
        <translation>இருவரும் ஒரே நேரத்தில் தொடங்குவர். சுற்றி வந்த பிறகே கைப்பற்றலாம்.</translation>
    </message>
    <message>
        <source>Malaysian Congkak in rounds</source>
        <translation>பல சுற்று மலேசியச் சொங்காக்</translation>
    </message>
    <message>
        <source>Pits are burnt between rounds, and the winner opens the next.</source>
        <translation>சுற்றுகளுக்கு இடையே குழிகள் எரிந்துபோகும்; வென்றவர் அடுத்ததைத் தொடங்குவார்.</translation>
    </message>
    <message>
        <source>Sungka</source>
        <translation>சுங்கா</translation>
    </message>
    <message>
        <source>Philippines</source>
        <translation>பிலிப்பைன்ஸ்</translation>
    </message>
    <message>
        <source>Both begin at the same time, and any move can capture.</source>
        <translation>இருவரும் ஒரே நேரத்தில் தொடங்குவர்; எந்த நகர்விலும் கைப்பற்றலாம்.</translation>
    </message>
    <message>
        <source>Songo, illustrated rules</source>
        <translation>சொங்கோ, பட விளக்க விதிகள்</translation>
    </message>
    <message>
        <source>Feed from your fullest pit. Two stones in your last pit may capture.</source>
        <translation>அதிகக் காயுள்ள குழியிலிருந்து காய் கொடுங்கள். கடைசிக் குழியின் இரு காய்கள் கைப்பற்றலாம்.</translation>
    </message>
    <message>
        <source>Songo of Gabon</source>
        <translation>காபோன் சொங்கோ</translation>
    </message>
    <message>
        <source>Gabon</source>
        <translation>காபோன்</translation>
    </message>
    <message>
        <source>36 stones win, and a lone stone in your last pit is yours.</source>
        <translation>36 காய்களில் வெற்றி; உங்கள் கடைசிக் குழியின் ஒற்றைக் காய் உங்களுக்கே.</translation>
    </message>
    <message>
        <source>Pallanguzhi with five stones</source>
        <translation>ஐந்து காய்ப் பல்லாங்குழி</translation>
    </message>
    <message>
        <source>Five stones to a pit, in place of six.</source>
        <translation>குழிக்கு ஆறுக்குப் பதிலாக ஐந்து காய்கள்.</translation>
    </message>
    <message>
        <source>Pallanguzhi, sowing on</source>
        <translation>பல்லாங்குழி, தொடரும் விதைப்பு</translation>
    </message>
    <message>
        <source>A capture does not end your move.</source>
        <translation>கைப்பற்றினாலும் உங்கள் நகர்வு முடியாமல் தொடரும்.</translation>
    </message>
    <message>
        <source>Ô ăn quan, stopping at squares</source>
        <translation>ஓ ஆன் குவான், மந்திரிக் குழியில் நிற்றல்</translation>
    </message>
    <message>
        <source>No capture across an empty mandarin square.</source>
        <translation>காலி மந்திரிக் குழியைத் தாண்டிக் கைப்பற்ற முடியாது.</translation>
    </message>
    <message>
        <source>Clockwise on seven pits, with relays, captures and extra turns.</source>
        <translation>ஏழு குழிகளில் வலஞ்சுழியாக; தொடர் விதைப்பு, கைப்பற்றல், கூடுதல் முறை உண்டு.</translation>
    </message>
    <message>
        <source>Set %1 of %2</source>
        <translation>செட் %1/%2</translation>
    </message>
</context>
<context>
    <name>GamesView</name>
    <message>
        <source>Which games</source>
        <translation>எந்த ஆட்டங்கள்</translation>
    </message>
    <message>
        <source>All</source>
        <translation>எல்லாம்</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>பாதியில்</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>கோப்பைத் திற…</translation>
    </message>
    <message>
        <source>Nothing left unfinished</source>
        <translation>பாதியில் நிற்கும் ஆட்டம் இல்லை</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>இன்னும் ஆட்டங்கள் இல்லை</translation>
    </message>
    <message>
        <source>Every move is saved as you play, so you can leave a game and come back to it, or replay it later.</source>
        <translation>ஆடும்போதே ஒவ்வொரு நகர்வும் சேமிக்கப்படும். எனவே ஆட்டத்தைப் பாதியில் விட்டுப் பிறகு தொடரலாம், அல்லது மீண்டும் பார்க்கலாம்.</translation>
    </message>
    <message>
        <source>Give this game up?</source>
        <translation>இந்த ஆட்டத்தை விட்டுக்கொடுக்கவா?</translation>
    </message>
    <message>
        <source>This rated game is under way, so it cannot be deleted. Giving it up counts as a loss for %1.</source>
        <translation>இந்தத் தர ஆட்டம் நடந்துகொண்டிருப்பதால் இதை நீக்க முடியாது. விட்டுக்கொடுத்தால் %1 தோற்றதாகக் கணக்காகும்.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>நீக்கு</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>விட்டுக்கொடு</translation>
    </message>
    <message>
        <source>Explorer</source>
        <extracomment>The opening explorer: which moves the library&apos;s games made in a position</extracomment>
        <translation>தொடக்கம்</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>தேடு</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>வடிகட்டி</translation>
    </message>
    <message>
        <source>Select</source>
        <extracomment>Lets games of a list be ticked</extracomment>
        <translation>தேர்ந்தெடு</translation>
    </message>
    <message>
        <source>Games deleted: %L1</source>
        <translation>நீக்கிய ஆட்டங்கள்: %L1</translation>
    </message>
    <message>
        <source>Games found: %L1</source>
        <translation>கிடைத்த ஆட்டங்கள்: %L1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>பின்வாங்கு</translation>
    </message>
    <message>
        <source>Delete this game</source>
        <translation>இந்த ஆட்டத்தை நீக்கு</translation>
    </message>
    <message>
        <source>No game fits. Try fewer words, or fewer filters.</source>
        <translation>எந்த விளையாட்டும் பொருந்தவில்லை. சொற்களையோ வடிகட்டிகளையோ குறைத்துப் பாருங்கள்.</translation>
    </message>
</context>
<context>
    <name>GuessingView</name>
    <message>
        <source>Guess the moves</source>
        <translation>நகர்வுகளை ஊகி</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>மீண்டும் தொடங்கு</translation>
    </message>
</context>
<context>
    <name>HandPairingDialog</name>
    <message>
        <source>Change the pairing</source>
        <translation>இணையை மாற்று</translation>
    </message>
    <message>
        <source>South starts</source>
        <translation>தெற்கு தொடங்கும்</translation>
    </message>
    <message>
        <source>North</source>
        <translation>வடக்கு</translation>
    </message>
    <message>
        <source>Bye</source>
        <translation>ஓய்வு</translation>
    </message>
    <message>
        <source>Give a bye instead</source>
        <translation>பதிலாக ஓய்வு கொடு</translation>
    </message>
</context>
<context>
    <name>HelpGate</name>
    <message>
        <source>Keep playing</source>
        <translation>தொடர்ந்து ஆடு</translation>
    </message>
    <message>
        <source>That&apos;s fine! This game just won&apos;t count on the leaderboard.</source>
        <translation>பரவாயில்லை! இந்த ஆட்டம் தரவரிசையில் சேராது, அவ்வளவுதான்.</translation>
    </message>
    <message>
        <source>A win with help earns one star.</source>
        <translation>உதவியுடன் வென்றால் ஒரு நட்சத்திரம் கிடைக்கும்.</translation>
    </message>
</context>
<context>
    <name>HomeView</name>
    <message>
        <source>Continue</source>
        <translation>தொடர்</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>கணினியுடன் ஆடு</translation>
    </message>
    <message>
        <source>Play a friend</source>
        <translation>நண்பருடன் ஆடு</translation>
    </message>
    <message>
        <source>New to mancala?</source>
        <translation>பல்லாங்குழிக்குப் புதியவரா?</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>பழகு</translation>
    </message>
    <message>
        <source>Learn in a few moves.</source>
        <translation>சில நகர்வுகளில் பழகலாம்.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>இன்றைய புதிர்</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>தொடர்ந்து %n நாள்</numerusform>
            <numerusform>தொடர்ந்து %n நாள்கள்</numerusform>
        </translation>
    </message>
    <message>
        <source>A new one every day.</source>
        <translation>தினமும் புதிதாக ஒன்று.</translation>
    </message>
    <message>
        <source>Set up a game</source>
        <translation>ஆட்டத்தை அமை</translation>
    </message>
    <message>
        <source>Opponent, house rules and clock</source>
        <translation>எதிராளி, சொந்த விதிகள், கடிகாரம்</translation>
    </message>
    <message>
        <source>At this screen, or on two machines.</source>
        <translation>இந்தத் திரையில், அல்லது இரு கணினிகளில்.</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>யார் ஆடுகிறார்</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>விளையாட்டுத் தேர்வு</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>ஆடுவது எப்படி</translation>
    </message>
    <message>
        <source>You have solved one today.</source>
        <translation>இன்று ஒன்றைத் தீர்த்துவிட்டீர்கள்.</translation>
    </message>
    <message>
        <source>Lessons, puzzles and training.</source>
        <translation>பாடம், புதிர், பயிற்சி.</translation>
    </message>
</context>
<context>
    <name>IndexProgress</name>
    <message>
        <source>%1% of your games are indexed. Words and positions are found only in those.</source>
        <translation>உங்கள் ஆட்டங்களில் %1% அட்டவணையிடப்பட்டுள்ளன. சொற்களும் நிலைகளும் அவற்றில் மட்டுமே கிடைக்கும்.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>தொடர்</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>நிறுத்து</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>That is not an invitation. One looks like %1.</source>
        <translation>அது அழைப்பு அல்ல. அழைப்பு இப்படி இருக்கும்: %1.</translation>
    </message>
    <message>
        <source>The invitation needs its code of eight letters and digits, as in %1.</source>
        <translation>அழைப்பில் எட்டு எழுத்துகளும் எண்களும் கொண்ட குறியீடு வேண்டும், எடுத்துக்காட்டாக %1.</translation>
    </message>
    <message>
        <source>Put an IPv6 address in square brackets, as in %1.</source>
        <translation>IPv6 முகவரியைச் சதுர அடைப்புக்குள் இடுங்கள், எடுத்துக்காட்டாக %1.</translation>
    </message>
</context>
<context>
    <name>InvitationStrip</name>
    <message>
        <source>Copy the invitation</source>
        <translation>அழைப்பை நகலெடு</translation>
    </message>
    <message>
        <source>The invitation has been copied.</source>
        <translation>அழைப்பு நகலெடுக்கப்பட்டது.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>நகலெடு</translation>
    </message>
    <message>
        <source>Invite over the internet</source>
        <translation>இணையம் வழி அழை</translation>
    </message>
</context>
<context>
    <name>JoinView</name>
    <message>
        <source>Join a game</source>
        <translation>ஆட்டத்தில் சேர்</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>அழைப்பு</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ரத்து</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>சேர்</translation>
    </message>
    <message>
        <source>Waiting for the host…</source>
        <translation>நடத்துநருக்குக் காத்திருக்கிறது…</translation>
    </message>
    <message>
        <source>Games on this network</source>
        <translation>இந்த வலையமைப்பின் ஆட்டங்கள்</translation>
    </message>
    <message>
        <source>None found yet. One appears here when someone nearby hosts it.</source>
        <translation>இன்னும் எதுவும் இல்லை. அருகில் யாராவது நடத்தினால் இங்கே தோன்றும்.</translation>
    </message>
    <message>
        <source>Now type the code that the host sees after the slash, and choose Join.</source>
        <translation>இப்போது சாய்கோட்டுக்குப் பின் நடத்துநர் காணும் குறியீட்டைத் தட்டச்சு செய்து, “சேர்” என்பதைத் தேர்ந்தெடுங்கள்.</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>யார் ஆடுகிறார்</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <extracomment>%1 is an invitation</extracomment>
        <translation>எ.கா. %1</translation>
    </message>
</context>
<context>
    <name>KeysView</name>
    <message>
        <source>Keys</source>
        <translation>விசைகள்</translation>
    </message>
    <message>
        <source>On the board</source>
        <extracomment>Where these keys work. Home is the first view</extracomment>
        <translation>பலகையில்</translation>
    </message>
    <message>
        <source>Games and positions</source>
        <translation>ஆட்டங்களும் நிலைகளும்</translation>
    </message>
    <message>
        <source>Position editor</source>
        <translation>நிலை திருத்தி</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>எங்கும்</translation>
    </message>
    <message>
        <source>Studying games</source>
        <translation>ஆட்டங்களைப் படித்தல்</translation>
    </message>
    <message>
        <source>On Home and at a board</source>
        <translation>முகப்பிலும் பலகையிலும்</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>போட்டிகள்</translation>
    </message>
</context>
<context>
    <name>LanguageRow</name>
    <message>
        <source>Language</source>
        <translation>மொழி</translation>
    </message>
</context>
<context>
    <name>LeaderboardView</name>
    <message>
        <source>The leaderboard has been exported.</source>
        <translation>தரவரிசை ஏற்றுமதி செய்யப்பட்டது.</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>தரவரிசை</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>விதிகள்: %1</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>ஆடுவோர்</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>ஏற்றுமதி</translation>
    </message>
    <message>
        <source>For a spreadsheet (CSV)…</source>
        <translation>விரிதாளாக (CSV)…</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>விரிதாள்கள் (*.csv)</translation>
    </message>
    <message>
        <source>As plain text…</source>
        <translation>வெறும் உரையாக…</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>உரைக் கோப்புகள் (*.txt)</translation>
    </message>
    <message>
        <source>Export the leaderboard</source>
        <translation>தரவரிசை ஏற்றுமதி</translation>
    </message>
    <message>
        <source>First place is open</source>
        <translation>முதல் இடம் காத்திருக்கிறது</translation>
    </message>
    <message>
        <source>Finish a game of %1 under your name, without an undo or a hint, and it is yours.</source>
        <translation>பின்வாங்காமல், குறிப்பு பெறாமல், உங்கள் பெயரில் ஒரு %1 ஆட்டத்தை முடித்தால் அது உங்களுக்கே.</translation>
    </message>
    <message>
        <source>Family games, and games with help</source>
        <translation>குடும்ப ஆட்டங்களும் உதவியுடன் ஆடியவையும்</translation>
    </message>
    <message>
        <source>Head to head, in all games</source>
        <translation>நேருக்கு நேர், எல்லா ஆட்டங்களிலும்</translation>
    </message>
    <message>
        <source>A rating with “≈” is still settling. Games with an undo or a hint do not count.</source>
        <translation>“≈” உள்ள தரப்புள்ளி இன்னும் நிலைபெறவில்லை. பின்வாங்கிய அல்லது குறிப்பு பெற்ற ஆட்டங்கள் கணக்கில் சேராது.</translation>
    </message>
</context>
<context>
    <name>LearningProgress</name>
    <message>
        <source>Stop learning</source>
        <translation>கற்பதை நிறுத்து</translation>
    </message>
    <message>
        <source>The computer is practising this game: %1%</source>
        <translation>கணினி இந்த விளையாட்டைப் பயில்கிறது: %1%</translation>
    </message>
</context>
<context>
    <name>LeaveGate</name>
    <message>
        <source>Leave this game?</source>
        <translation>இந்த ஆட்டத்திலிருந்து வெளியேறவா?</translation>
    </message>
    <message>
        <source>Continue brings you back to it. %1 can claim it if you stay away for a minute.</source>
        <translation>“தொடர்” உங்களை மீண்டும் இங்கே கொண்டுவரும். ஒரு நிமிடம் விலகியிருந்தால் %1 வெற்றியைக் கோரலாம்.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>தொடர்ந்து ஆடு</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>Goes away from a game with another machine</extracomment>
        <translation>வெளியேறு</translation>
    </message>
    <message>
        <source>Your game is saved. You can continue it from Home.</source>
        <translation>உங்கள் ஆட்டம் சேமிக்கப்பட்டது. முகப்பிலிருந்து அதைத் தொடரலாம்.</translation>
    </message>
</context>
<context>
    <name>LessonFinale</name>
    <message>
        <source>You can play %1!</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>இனி நீங்கள் %1 ஆடலாம்!</translation>
    </message>
    <message>
        <source>Every step is done, and you are ready for a real game.</source>
        <translation>எல்லாப் படிகளும் முடிந்தன; இனி உண்மையான ஆட்டத்துக்கு நீங்கள் தயார்.</translation>
    </message>
</context>
<context>
    <name>LessonView</name>
    <message>
        <source>Step %1</source>
        <translation>படி %1</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>மீண்டும் ஆடு</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Goes on without doing a step of a lesson</extracomment>
        <translation>அடுத்து</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>புதிர்கள்</translation>
    </message>
    <message>
        <source>Play with the coach</source>
        <translation>பயிற்சியாளருடன் ஆடு</translation>
    </message>
    <message>
        <source>The step before</source>
        <translation>முந்தைய படி</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>செய்து காட்டு</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>தவிர்</translation>
    </message>
    <message>
        <source>Back to step %1</source>
        <extracomment>A step of a lesson that was skipped</extracomment>
        <translation>படி %1க்குத் திரும்பு</translation>
    </message>
</context>
<context>
    <name>LessonWords</name>
    <message>
        <source>Point at each of your pits, and watch where the move would end.</source>
        <translation>உங்கள் ஒவ்வொரு குழியையும் சுட்டி, நகர்வு எங்கே முடியும் என்று பாருங்கள்.</translation>
    </message>
    <message>
        <source>Look for an occupied front pit of yours that faces stones.</source>
        <translation>தன்னிலும் எதிரிலும் காய்கள் உள்ள உங்கள் முன் குழியைத் தேடுங்கள்.</translation>
    </message>
    <message>
        <source>Start a relay.</source>
        <translation>ஒரு தொடர் விதைப்பைத் தொடங்குங்கள்.</translation>
    </message>
    <message>
        <source>Capture some stones.</source>
        <translation>சில காய்களைக் கைப்பற்றுங்கள்.</translation>
    </message>
    <message>
        <source>Capture several pits with one move.</source>
        <translation>ஒரே நகர்வில் பல குழிகளைக் கைப்பற்றுங்கள்.</translation>
    </message>
    <message>
        <source>Capture twice in one move.</source>
        <translation>ஒரே நகர்வில் இரு தடவை கைப்பற்றுங்கள்.</translation>
    </message>
    <message>
        <source>Make a four in a pit of your own.</source>
        <translation>உங்கள் குழி ஒன்றில் நான்கு சேருங்கள்.</translation>
    </message>
    <message>
        <source>Sow past a pit of yours that holds three.</source>
        <translation>மூன்று காய்கள் உள்ள உங்கள் குழியைக் கடந்து விதையுங்கள்.</translation>
    </message>
    <message>
        <source>Capture a mandarin.</source>
        <translation>ஒரு மந்திரியைக் கைப்பற்றுங்கள்.</translation>
    </message>
    <message>
        <source>Make a long sowing.</source>
        <translation>ஒரு நீண்ட விதைப்பைச் செய்யுங்கள்.</translation>
    </message>
    <message>
        <source>Choose the pit with the most stones.</source>
        <translation>அதிகக் காய்கள் உள்ள குழியைத் தேர்ந்தெடுங்கள்.</translation>
    </message>
    <message>
        <source>Capture all your opponent&apos;s stones.</source>
        <translation>எதிராளியின் எல்லாக் காய்களையும் கைப்பற்றுங்கள்.</translation>
    </message>
    <message>
        <source>Bring in a stone, and sow it either way.</source>
        <translation>ஒரு காயை இறக்கி, ஏதேனும் ஒரு திசையில் விதையுங்கள்.</translation>
    </message>
    <message>
        <source>Capture, reach your house, and go on safari.</source>
        <translation>கைப்பற்றி, உங்கள் நியும்பாவை அடைந்து, சஃபாரி செல்லுங்கள்.</translation>
    </message>
    <message>
        <source>Send the captured stones in from the side that ends in your house.</source>
        <translation>உங்கள் நியும்பாவில் முடியும் பக்கத்திலிருந்து, கைப்பற்றிய காய்களை உள்ளே அனுப்புங்கள்.</translation>
    </message>
    <message>
        <source>Capture by reversing.</source>
        <translation>திரும்பி விதைத்துக் கைப்பற்றுங்கள்.</translation>
    </message>
    <message>
        <source>Try one of your four leftmost pits.</source>
        <translation>உங்கள் இடது ஓரத்து நான்கு குழிகளில் ஒன்றை ஆடிப் பாருங்கள்.</translation>
    </message>
    <message>
        <source>Win the game with this move.</source>
        <translation>இந்த நகர்வில் ஆட்டத்தை வெல்லுங்கள்.</translation>
    </message>
    <message>
        <source>Try a pit with more stones, or one further along the row.</source>
        <translation>அதிகக் காய்கள் உள்ள குழியையோ, வரிசையில் இன்னும் தள்ளியுள்ள குழியையோ ஆடிப் பாருங்கள்.</translation>
    </message>
    <message>
        <source>Look for a move that leaves a row empty.</source>
        <translation>ஒரு வரிசையைக் காலியாக்கும் நகர்வைத் தேடுங்கள்.</translation>
    </message>
    <message>
        <source>Sow a stone into your store.</source>
        <translation>உங்கள் வீட்டில் ஒரு காயை விதையுங்கள்.</translation>
    </message>
    <message>
        <source>Sow into your opponent&apos;s row.</source>
        <translation>எதிராளியின் வரிசையில் விதையுங்கள்.</translation>
    </message>
    <message>
        <source>Earn an extra turn.</source>
        <translation>கூடுதல் முறை பெறுங்கள்.</translation>
    </message>
    <message>
        <source>Find the pit whose stones reach exactly to your store.</source>
        <translation>எந்தக் குழியின் காய்கள் சரியாக உங்கள் வீட்டில் முடியும் என்று கண்டுபிடியுங்கள்.</translation>
    </message>
    <message>
        <source>Aim for a pit that already holds stones.</source>
        <translation>ஏற்கெனவே காய் உள்ள குழியைக் குறிவையுங்கள்.</translation>
    </message>
    <message>
        <source>Relaying home</source>
        <translation>வீடு வரை தொடர்தல்</translation>
    </message>
    <message>
        <source>A relay that ends in your store earns an extra turn too.</source>
        <translation>தொடர் விதைப்பு உங்கள் வீட்டில் முடிந்தாலும் கூடுதல் முறை கிடைக்கும்.</translation>
    </message>
    <message>
        <source>End a relay in your store.</source>
        <translation>தொடர் விதைப்பை உங்கள் வீட்டில் முடியுங்கள்.</translation>
    </message>
    <message>
        <source>Aim for a pit that is one stone short of your store.</source>
        <translation>உங்கள் வீட்டை எட்ட ஒரு காய் குறைவாக உள்ள குழியைக் குறிவையுங்கள்.</translation>
    </message>
    <message>
        <source>Aim for an empty pit of yours that faces stones.</source>
        <translation>எதிரே காய்கள் உள்ள உங்கள் காலிக் குழியைக் குறிவையுங்கள்.</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with one or two stones.</source>
        <translation>ஒன்று அல்லது இரண்டு காய்கள் உள்ள எதிராளியின் குழியைக் குறிவையுங்கள்.</translation>
    </message>
    <message>
        <source>Capturing a run</source>
        <translation>அடுத்தடுத்துக் கைப்பற்றல்</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with an odd number of stones.</source>
        <translation>ஒற்றைப்படையில் காய்கள் உள்ள எதிராளியின் குழியைக் குறிவையுங்கள்.</translation>
    </message>
    <message>
        <source>Take one pit and leave the other.</source>
        <translation>ஒரு குழியைக் கைப்பற்றி, மற்றதை விட்டுவிடுங்கள்.</translation>
    </message>
    <message>
        <source>Claim a tuzdyk.</source>
        <translation>ஒரு துஸ்திக்கைப் பெறுங்கள்.</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with two stones.</source>
        <translation>இரண்டு காய்கள் உள்ள எதிராளியின் குழியைக் குறிவையுங்கள்.</translation>
    </message>
    <message>
        <source>Using your tuzdyk</source>
        <translation>துஸ்திக்கின் பயன்</translation>
    </message>
    <message>
        <source>The flag marks your tuzdyk. Whoever sows a stone there, it goes to your store.</source>
        <translation>கொடி உள்ள குழி உங்கள் துஸ்திக். அதில் யார் விதைத்தாலும் அந்தக் காய் உங்கள் வீட்டுக்கு வரும்.</translation>
    </message>
    <message>
        <source>Sow a stone into your tuzdyk.</source>
        <translation>உங்கள் துஸ்திக்கில் ஒரு காயை விதையுங்கள்.</translation>
    </message>
    <message>
        <source>Defending</source>
        <translation>தற்காப்பு</translation>
    </message>
    <message>
        <source>Your opponent captures in the same way. Watch for a full pit of yours that faces an empty one.</source>
        <translation>எதிராளியும் இதே போலக் கைப்பற்றுவார். காலிக் குழிக்கு எதிரே காய்களுடன் இருக்கும் உங்கள் குழியைக் கவனியுங்கள்.</translation>
    </message>
    <message>
        <source>End your turn so that nothing can be captured.</source>
        <translation>எதையும் கைப்பற்ற முடியாதபடி உங்கள் முறையை முடியுங்கள்.</translation>
    </message>
    <message>
        <source>Move the stones that are in danger.</source>
        <translation>ஆபத்தில் உள்ள காய்களை நகர்த்துங்கள்.</translation>
    </message>
    <message>
        <source>Make your opponent pass.</source>
        <translation>எதிராளியின் முறை கைமாறும்படி செய்யுங்கள்.</translation>
    </message>
    <message>
        <source>Look for a capture that takes your store past half of the stones.</source>
        <translation>உங்கள் வீட்டில் பாதிக்கு மேல் காய்களைச் சேர்க்கும் கைப்பற்றலைத் தேடுங்கள்.</translation>
    </message>
    <message>
        <source>Choose a pit on your side. Its stones are dropped one by one, the way the arrows point.</source>
        <translation>உங்கள் பக்கம் ஒரு குழியைத் தேர்ந்தெடுங்கள். அதன் காய்கள் அம்புக்குறிகள் காட்டும் திசையில் ஒவ்வொன்றாகப் போடப்படும்.</translation>
    </message>
    <message>
        <source>Your opponent now has nothing to capture.</source>
        <translation>இப்போது எதிராளி கைப்பற்ற எதுவும் இல்லை.</translation>
    </message>
    <message>
        <source>That pit is yours for the rest of the game.</source>
        <translation>ஆட்டம் முடியும் வரை அந்தக் குழி உங்களுடையது.</translation>
    </message>
    <message numerus="yes">
        <source>Your move ended in just the right pit, and you captured %n stone(s).</source>
        <translation>
            <numerusform>உங்கள் நகர்வு சரியான குழியில் முடிந்ததால், %n காயைக் கைப்பற்றினீர்கள்.</numerusform>
            <numerusform>உங்கள் நகர்வு சரியான குழியில் முடிந்ததால், %n காய்களைக் கைப்பற்றினீர்கள்.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your last stone landed in your store, so you move again.</source>
        <translation>கடைசிக் காய் உங்கள் வீட்டில் விழுந்ததால், நீங்களே மீண்டும் ஆடுங்கள்.</translation>
    </message>
    <message numerus="yes">
        <source>The sowing met more stones, and went on with them %n time(s).</source>
        <translation>
            <numerusform>விதைப்பு மேலும் காய்களைச் சந்தித்து, அவற்றோடு %n தடவை தொடர்ந்தது.</numerusform>
            <numerusform>விதைப்பு மேலும் காய்களைச் சந்தித்து, அவற்றோடு %n தடவை தொடர்ந்தது.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your opponent has no stones to sow, so you move again.</source>
        <translation>எதிராளியிடம் விதைக்கக் காய் இல்லாததால், நீங்களே மீண்டும் ஆடுங்கள்.</translation>
    </message>
    <message>
        <source>A stone in your store is yours for good.</source>
        <translation>உங்கள் வீட்டில் சேர்ந்த காய் இனி உங்களுக்கே சொந்தம்.</translation>
    </message>
    <message>
        <source>One stone fell into each pit along the way.</source>
        <translation>வழியில் உள்ள ஒவ்வொரு குழியிலும் ஒரு காய் விழுந்தது.</translation>
    </message>
    <message>
        <source>After a capture, look at the pit before it. If that can be captured too, you take it, and so on back along your opponent&apos;s row.</source>
        <translation>கைப்பற்றியதும், அதற்கு முந்தைய குழியைப் பாருங்கள். அதையும் கைப்பற்ற முடிந்தால் அதுவும் உங்களுக்கே; எதிராளியின் வரிசையில் பின்னோக்கி இப்படியே தொடரும்.</translation>
    </message>
    <message numerus="yes">
        <source>You won %n stone(s) on the way.</source>
        <translation>
            <numerusform>வழியில் %n காயை வென்றீர்கள்.</numerusform>
            <numerusform>வழியில் %n காய்களை வென்றீர்கள்.</numerusform>
        </translation>
    </message>
    <message>
        <source>Claim a pit.</source>
        <translation>ஒரு குழியைச் சொந்தமாக்குங்கள்.</translation>
    </message>
    <message>
        <source>Raid your opponent&apos;s claimed pit.</source>
        <translation>எதிராளி சொந்தமாக்கிய குழியைச் சூறையாடுங்கள்.</translation>
    </message>
    <message>
        <source>Try to capture all your opponent&apos;s stones.</source>
        <translation>எதிராளியின் எல்லாக் காய்களையும் கைப்பற்ற முயலுங்கள்.</translation>
    </message>
    <message>
        <source>End in an empty pit that faces no stones.</source>
        <translation>எதிரே காய்கள் இல்லாத காலிக் குழியில் முடியுங்கள்.</translation>
    </message>
    <message>
        <source>Put a pit under takasia.</source>
        <translation>ஒரு குழியைத் தகாசியாவுக்கு உள்ளாக்குங்கள்.</translation>
    </message>
    <message>
        <source>Win stones on the way.</source>
        <translation>வழியில் காய்களை வெல்லுங்கள்.</translation>
    </message>
    <message>
        <source>Both of you sowed at the same time.</source>
        <translation>நீங்கள் இருவரும் ஒரே நேரத்தில் விதைத்தீர்கள்.</translation>
    </message>
    <message>
        <source>Your opponent has chosen. Now choose any pit of yours.</source>
        <translation>எதிராளி தேர்ந்தெடுத்துவிட்டார். இப்போது உங்கள் குழிகளில் ஏதேனும் ஒன்றைத் தேர்ந்தெடுங்கள்.</translation>
    </message>
    <message>
        <source>Leave all your opponent&apos;s pits empty.</source>
        <translation>எதிராளியின் எல்லாக் குழிகளையும் காலியாக்குங்கள்.</translation>
    </message>
    <message>
        <source>End your sowing so that one empty pit lies before the square.</source>
        <translation>மந்திரிக் குழிக்கு முன் ஒரு காலிக் குழி இருக்கும்படி விதைப்பை முடியுங்கள்.</translation>
    </message>
    <message>
        <source>Get more than half of all the stones into your store, and you win.</source>
        <translation>மொத்தக் காய்களில் பாதிக்கு மேல் உங்கள் வீட்டில் சேர்த்தால் வெற்றி உங்களுக்கே.</translation>
    </message>
    <message>
        <source>Look for small pits side by side, and end in the last of them.</source>
        <translation>குறைந்த காய்கள் உள்ள அடுத்தடுத்த குழிகளைத் தேடி, அவற்றில் கடைசிக் குழியில் முடியுங்கள்.</translation>
    </message>
</context>
<context>
    <name>ListColumns</name>
    <message>
        <source>Columns of the list</source>
        <translation>பட்டியலின் நெடுவரிசைகள்</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>பெயர்</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>தரப்புள்ளி</translation>
    </message>
    <message>
        <source>School or team</source>
        <translation>பள்ளி அல்லது அணி</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>விட்டுவிடு</translation>
    </message>
</context>
<context>
    <name>Loading</name>
    <message>
        <source>Reading your games…</source>
        <translation>ஆட்டங்கள் படிக்கப்படுகின்றன…</translation>
    </message>
</context>
<context>
    <name>MoveChip</name>
    <message>
        <source>Move %1: %2</source>
        <translation>நகர்வு %1: %2</translation>
    </message>
</context>
<context>
    <name>MoveDiagram</name>
    <message>
        <source>Yours</source>
        <extracomment>Marks the pit that the player has claimed as a tuzdyk</extracomment>
        <translation>உங்களது</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>Start of the game</source>
        <translation>ஆட்டத் தொடக்கம்</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>முந்தைய நகர்வு</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>அடுத்த நகர்வு</translation>
    </message>
    <message>
        <source>Latest move</source>
        <translation>கடைசி நகர்வு</translation>
    </message>
    <message>
        <source>Replay this move</source>
        <translation>நகர்வை மீண்டும் காட்டு</translation>
    </message>
</context>
<context>
    <name>MoveQuestion</name>
    <message>
        <source>Hint</source>
        <translation>குறிப்பு</translation>
    </message>
</context>
<context>
    <name>MoveStrip</name>
    <message>
        <source>No moves yet.</source>
        <translation>இன்னும் நகர்வுகள் இல்லை.</translation>
    </message>
</context>
<context>
    <name>MoveTree</name>
    <message>
        <source>Move tree</source>
        <translation>நகர்வுக் கிளைகள்</translation>
    </message>
</context>
<context>
    <name>MoveWords</name>
    <message numerus="yes">
        <source>%1: %n stone(s).</source>
        <translation>
            <numerusform>%1: %n காய்.</numerusform>
            <numerusform>%1: %n காய்கள்.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ends in the store after %n relay(s).</source>
        <translation>
            <numerusform>%n தொடர் விதைப்புக்குப் பின் வீட்டில் முடியும்.</numerusform>
            <numerusform>%n தொடர் விதைப்புகளுக்குப் பின் வீட்டில் முடியும்.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ends in %1 after %n relay(s).</source>
        <translation>
            <numerusform>%n தொடர் விதைப்புக்குப் பின் %1 குழியில் முடியும்.</numerusform>
            <numerusform>%n தொடர் விதைப்புகளுக்குப் பின் %1 குழியில் முடியும்.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n stone(s), the last lands in the store.</source>
        <translation>
            <numerusform>%1: %n காய்; அது வீட்டில் விழும்.</numerusform>
            <numerusform>%1: %n காய்கள்; கடைசிக் காய் வீட்டில் விழும்.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n stone(s), the last lands in %2.</source>
        <translation>
            <numerusform>%1: %n காய்; அது %2 குழியில் விழும்.</numerusform>
            <numerusform>%1: %n காய்கள்; கடைசிக் காய் %2 குழியில் விழும்.</numerusform>
        </translation>
    </message>
    <message>
        <source>A grand slam, so it captures nothing.</source>
        <translation>முழு அள்ளல் என்பதால் எதையும் கைப்பற்றாது.</translation>
    </message>
    <message>
        <source>Ends the game.</source>
        <translation>ஆட்டம் முடிகிறது.</translation>
    </message>
    <message>
        <source>%1 played %2.</source>
        <translation>%1 ஆடியது %2.</translation>
    </message>
    <message numerus="yes">
        <source>Relays %n time(s).</source>
        <translation>
            <numerusform>%n தொடர் விதைப்பு.</numerusform>
            <numerusform>%n தொடர் விதைப்புகள்.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Captures %n stone(s).</source>
        <translation>
            <numerusform>%n காயைக் கைப்பற்றுகிறது.</numerusform>
            <numerusform>%n காய்களைக் கைப்பற்றுகிறது.</numerusform>
        </translation>
    </message>
    <message>
        <source>Claims %1 as a tuzdyk.</source>
        <translation>குழி %1 துஸ்திக் ஆகிறது.</translation>
    </message>
    <message>
        <source>Extra turn.</source>
        <translation>கூடுதல் முறை.</translation>
    </message>
    <message>
        <source>Grand slam: %1 would have taken every stone, and so captures nothing.</source>
        <extracomment>%1 is a player</extracomment>
        <translation>முழு அள்ளல்: %1 எல்லாக் காய்களையும் எடுக்க நேரும் என்பதால் எதுவும் கைப்பற்றப்படாது.</translation>
    </message>
    <message>
        <source>%1 must feed %2, whose row is empty.</source>
        <translation>%2 வரிசை காலியாக உள்ளதால் %1 காய் கொடுக்க வேண்டும்.</translation>
    </message>
    <message>
        <source>%1 has no stones left to sow.</source>
        <translation>%1 பக்கம் விதைக்கக் காய் இல்லை.</translation>
    </message>
    <message>
        <source>Every pit is empty.</source>
        <translation>எல்லாக் குழிகளும் காலி.</translation>
    </message>
    <message>
        <source>%1 has more than half of the stones.</source>
        <translation>பாதிக்கு மேல் காய்கள் %1 வசம் உள்ளன.</translation>
    </message>
    <message>
        <source>%1 cannot feed the empty row.</source>
        <translation>காலி வரிசைக்கு %1 காய் கொடுக்க வழியில்லை.</translation>
    </message>
    <message>
        <source>The position has repeated, so each side takes its own row.</source>
        <translation>அதே நிலை மீண்டும் வந்ததால், அவரவர் வரிசைக் காய்கள் அவரவருக்கே.</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>தொடர் விதைப்பு</translation>
    </message>
    <message numerus="yes">
        <source>Captures %n</source>
        <translation>
            <numerusform>கைப்பற்றல்: %n</numerusform>
            <numerusform>கைப்பற்றல்: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Tuzdyk</source>
        <translation>துஸ்திக்</translation>
    </message>
    <message>
        <source>Grand slam: no capture</source>
        <translation>முழு அள்ளல்: கைப்பற்றாது</translation>
    </message>
    <message>
        <source>Extra turn</source>
        <translation>கூடுதல் முறை</translation>
    </message>
    <message numerus="yes">
        <source>%n leftover stone(s)</source>
        <translation>
            <numerusform>மீதி %n காய்</numerusform>
            <numerusform>மீதி %n காய்கள்</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap: you take over your opponent&apos;s row and store, and they move next.</source>
        <translation>பக்க மாற்றம்: எதிராளியின் வரிசையும் வீடும் உங்களுடையவை ஆகும்; அடுத்து அவர் ஆடுவார்.</translation>
    </message>
    <message>
        <source>Ends the round.</source>
        <translation>சுற்று முடிகிறது.</translation>
    </message>
    <message>
        <source>%1 is not sown.</source>
        <translation>%1 விதைக்கப்படாது.</translation>
    </message>
    <message>
        <source>a mandarin square</source>
        <extracomment>Where a move ends, as in &quot;the last lands in a mandarin square&quot;</extracomment>
        <translation>மந்திரிக்</translation>
    </message>
    <message>
        <source>%1: a stone from the hand.</source>
        <translation>%1: கையிலிருந்து ஒரு காய்.</translation>
    </message>
    <message>
        <source>Ends in %1.</source>
        <translation>%1 குழியில் முடியும்.</translation>
    </message>
    <message>
        <source>%1 swapped: the rows and the stores have changed sides.</source>
        <translation>%1 தேர்வு பக்க மாற்றம்: வரிசைகளும் வீடுகளும் கைமாறின.</translation>
    </message>
    <message>
        <source>Sows clockwise.</source>
        <translation>வலஞ்சுழியாக விதைக்கிறது.</translation>
    </message>
    <message>
        <source>Sows counter-clockwise.</source>
        <translation>இடஞ்சுழியாக விதைக்கிறது.</translation>
    </message>
    <message>
        <source>Only two stones leave the house.</source>
        <translation>நியும்பாவிலிருந்து இரு காய்கள் மட்டுமே வெளியேறும்.</translation>
    </message>
    <message>
        <source>Goes on safari from the house.</source>
        <translation>நியும்பாவிலிருந்து சஃபாரி செல்கிறது.</translation>
    </message>
    <message>
        <source>Gives up the house.</source>
        <translation>நியும்பாவை விட்டுக்கொடுக்கிறது.</translation>
    </message>
    <message numerus="yes">
        <source>Reverses %n time(s).</source>
        <translation>
            <numerusform>%n தடவை திரும்புகிறது.</numerusform>
            <numerusform>%n தடவை திரும்புகிறது.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Captures %n mandarin(s).</source>
        <translation>
            <numerusform>%n மந்திரியைக் கைப்பற்றுகிறது.</numerusform>
            <numerusform>%n மந்திரிகளைக் கைப்பற்றுகிறது.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gives the opponent %n stone(s).</source>
        <translation>
            <numerusform>எதிராளிக்கு %n காயைக் கொடுக்கிறது.</numerusform>
            <numerusform>எதிராளிக்கு %n காய்களைக் கொடுக்கிறது.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puts %1 under takasia.</source>
        <translation>குழி %1 தகாசியாவுக்கு உள்ளாகிறது.</translation>
    </message>
    <message>
        <source>The round ends %1, and %2 opens the next.</source>
        <extracomment>The two stores, and the player who opens the next round or set</extracomment>
        <translation>சுற்று %1 என முடிந்தது; அடுத்ததைத் தொடங்குவது %2.</translation>
    </message>
    <message>
        <source>%1 may swap sides instead of sowing.</source>
        <translation>%1 விதைப்பதற்குப் பதிலாகப் பக்கம் மாறலாம்.</translation>
    </message>
    <message>
        <source>%1 has no legal move.</source>
        <translation>%1 பக்கம் செல்லுபடியான நகர்வு இல்லை.</translation>
    </message>
    <message>
        <source>The front row of %1 is empty.</source>
        <translation>%1 பக்கம் முன் வரிசை காலி.</translation>
    </message>
    <message>
        <source>%1 has captured at both ends in one move.</source>
        <translation>ஒரே நகர்வில் இரு முனைகளிலும் கைப்பற்றியது %1.</translation>
    </message>
    <message>
        <source>Both mandarin squares are empty.</source>
        <translation>இரு மந்திரிக் குழிகளும் காலி.</translation>
    </message>
    <message>
        <source>The position has repeated.</source>
        <translation>அதே நிலை மீண்டும் வந்துவிட்டது.</translation>
    </message>
    <message>
        <source>Takasia</source>
        <translation>தகாசியா</translation>
    </message>
    <message>
        <source>Four</source>
        <extracomment>A pit has reached four stones, and is taken</extracomment>
        <translation>நான்கு</translation>
    </message>
    <message>
        <source>Mandarin</source>
        <translation>மந்திரி</translation>
    </message>
    <message>
        <source>To the opponent</source>
        <translation>எதிராளிக்கு</translation>
    </message>
    <message>
        <source>Seeding</source>
        <translation>காய் இடுதல்</translation>
    </message>
    <message>
        <source>Two from the house</source>
        <translation>நியும்பாவில் இரண்டு</translation>
    </message>
    <message>
        <source>Safari</source>
        <translation>சஃபாரி</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>திரும்பல்</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>பக்க மாற்றம்</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>அடுத்த சுற்று</translation>
    </message>
    <message>
        <source>Claims %1.</source>
        <extracomment>%1 is a pit</extracomment>
        <translation>%1 குழியைச் சொந்தமாக்குகிறது.</translation>
    </message>
    <message>
        <source>%1 cannot move, and passes.</source>
        <translation>%1 பக்கம் நகர்வு இல்லாததால் முறை கைமாறுகிறது.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n stone(s) or more.</source>
        <translation>
            <numerusform>%1 வசம் %n அல்லது அதற்கு மேல் காய்கள் உள்ளன.</numerusform>
            <numerusform>%1 வசம் %n அல்லது அதற்கு மேல் காய்கள் உள்ளன.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No more than %n stone(s) are left in play.</source>
        <translation>
            <numerusform>ஆட்டத்தில் %n காய்க்கு மேல் மீதி இல்லை.</numerusform>
            <numerusform>ஆட்டத்தில் %n காய்களுக்கு மேல் மீதி இல்லை.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 takes the last stones.</source>
        <translation>கடைசிக் காய்களை எடுப்பது %1.</translation>
    </message>
    <message>
        <source>Claimed</source>
        <extracomment>A pit has just been claimed</extracomment>
        <translation>சொந்தமானது</translation>
    </message>
    <message>
        <source>No move: pass</source>
        <translation>நகர்வு இல்லை: முறை மாறும்</translation>
    </message>
    <message numerus="yes">
        <source>Takes %n stone(s) in a raid.</source>
        <translation>
            <numerusform>%n காயைச் சூறையாடுகிறது.</numerusform>
            <numerusform>%n காய்களைச் சூறையாடுகிறது.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has chosen a pit, in secret.</source>
        <translation>%1 ரகசியமாக ஒரு குழியைத் தேர்ந்தெடுத்தாயிற்று.</translation>
    </message>
    <message>
        <source>%1 sowed %2 while %3 sowed %4.</source>
        <extracomment>Two players and their pits</extracomment>
        <translation>%1 விதைத்தது %2; அதே நேரத்தில் %3 விதைத்தது %4.</translation>
    </message>
    <message numerus="yes">
        <source>%1 captured %n stone(s).</source>
        <translation>
            <numerusform>%1 கைப்பற்றியது %n காய்.</numerusform>
            <numerusform>%1 கைப்பற்றியவை %n காய்கள்.</numerusform>
        </translation>
    </message>
    <message>
        <source>Now you take turns, and %1 begins.</source>
        <translation>இனி மாறி மாறி ஆடுங்கள்; தொடங்குவது %1.</translation>
    </message>
    <message>
        <source>Both choose a pit in secret, and then sow at the same time.</source>
        <translation>இருவரும் ரகசியமாக ஒரு குழியைத் தேர்ந்தெடுத்து, ஒரே நேரத்தில் விதைப்பர்.</translation>
    </message>
    <message>
        <source>%1 chooses first, while %2 looks away.</source>
        <translation>முதலில் தேர்ந்தெடுப்பது %1; அப்போது %2 பார்க்கக் கூடாது.</translation>
    </message>
    <message>
        <source>To the store</source>
        <translation>வீட்டுக்கு</translation>
    </message>
    <message>
        <source>Together!</source>
        <extracomment>Both players sow at the same time</extracomment>
        <translation>சேர்ந்து!</translation>
    </message>
    <message>
        <source>Both choose again</source>
        <translation>இருவருக்கும் மறு தேர்வு</translation>
    </message>
    <message>
        <source>%1 chooses first.</source>
        <translation>முதலில் தேர்ந்தெடுப்பது %1.</translation>
    </message>
    <message>
        <source>%1 has only empty pits, and seeds them from the store.</source>
        <translation>%1 பக்கம் எல்லாக் குழிகளும் காலி; வீட்டிலிருந்து அவற்றில் காய்கள் இடப்படுகின்றன.</translation>
    </message>
    <message>
        <source>%1 has no stones to seed the pits with.</source>
        <translation>குழிகளில் இட %1 வசம் காய்கள் இல்லை.</translation>
    </message>
    <message>
        <source>Neither finished first, so both choose again.</source>
        <translation>யாரும் முதலில் முடிக்கவில்லை; அதனால் இருவரும் மீண்டும் தேர்ந்தெடுக்க வேண்டும்.</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Known players</source>
        <translation>தெரிந்த ஆட்டக்காரர்கள்</translation>
    </message>
</context>
<context>
    <name>Navigator</name>
    <message>
        <source>Leave the game with the other machine first.</source>
        <translation>முதலில் மற்ற கணினியுடனான ஆட்டத்திலிருந்து வெளியேறுங்கள்.</translation>
    </message>
</context>
<context>
    <name>NetworkBar</name>
    <message>
        <source>It is your turn.</source>
        <translation>இது உங்கள் முறை.</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>இது எதிராளியின் முறை.</translation>
    </message>
    <message>
        <source>%1 has %2 left.</source>
        <translation>%1: மீதி நேரம் %2.</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>விளையாட்டை மாற்று</translation>
    </message>
    <message>
        <source>Enter an invitation</source>
        <translation>அழைப்பை உள்ளிடு</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>அழைப்பு</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>ஏற்றுக்கொள்</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>மறு</translation>
    </message>
    <message>
        <source>Claim the game</source>
        <extracomment>Takes the win from a player who stays away</extracomment>
        <translation>வெற்றியைக் கோரு</translation>
    </message>
    <message>
        <source>Back to the board</source>
        <translation>பலகைக்குத் திரும்பு</translation>
    </message>
</context>
<context>
    <name>NetworkWords</name>
    <message>
        <source>The two machines have versions of Sowstone that cannot play each other. Update both.</source>
        <translation>இரு கணினிகளின் Sowstone பதிப்புகள் சேர்ந்து ஆட முடியாது. இரண்டையும் புதுப்பியுங்கள்.</translation>
    </message>
    <message>
        <source>The code is wrong. Check the invitation.</source>
        <translation>குறியீடு தவறு. அழைப்பைச் சரிபாருங்கள்.</translation>
    </message>
    <message>
        <source>The machine at the host&apos;s address does not know this game. Ask the host for the invitation, and join with it.</source>
        <translation>நடத்துநரின் முகவரியில் உள்ள கணினிக்கு இந்த ஆட்டம் தெரியாது. நடத்துநரிடம் அழைப்பைக் கேட்டு, அதைக் கொண்டு சேருங்கள்.</translation>
    </message>
    <message>
        <source>There were too many wrong tries. Wait a minute, and try again.</source>
        <translation>தவறான முயற்சிகள் அதிகம். ஒரு நிமிடம் கழித்து முயலுங்கள்.</translation>
    </message>
    <message>
        <source>Someone else has taken the seat in that game.</source>
        <translation>அந்த ஆட்டத்தின் இடத்தை வேறொருவர் எடுத்துவிட்டார்.</translation>
    </message>
    <message>
        <source>The host is busy with someone else. Try again in a moment.</source>
        <translation>நடத்துநர் வேறொருவருடன் இருக்கிறார். சற்று நேரத்தில் முயலுங்கள்.</translation>
    </message>
    <message>
        <source>The guest&apos;s Sowstone does not have this game. Update it, or choose another game.</source>
        <translation>விருந்தினரின் Sowstone இல் இந்த விளையாட்டு இல்லை. புதுப்பியுங்கள், அல்லது வேறொன்றைத் தேர்ந்தெடுங்கள்.</translation>
    </message>
    <message>
        <source>The connection was closed, because a message could not be accepted.</source>
        <translation>ஒரு செய்தியை ஏற்க முடியாததால் இணைப்பு மூடப்பட்டது.</translation>
    </message>
    <message>
        <source>The connection was closed, because a move or a claim broke the rules.</source>
        <translation>ஒரு நகர்வோ கோரிக்கையோ விதியை மீறியதால் இணைப்பு மூடப்பட்டது.</translation>
    </message>
    <message>
        <source>One machine has an older copy of this game. To go on, the guest joins with the invitation that the host now sees.</source>
        <translation>ஒரு கணினியில் இந்த ஆட்டத்தின் பழைய நகல் உள்ளது. தொடர, நடத்துநர் இப்போது காணும் அழைப்பைக் கொண்டு விருந்தினர் சேர வேண்டும்.</translation>
    </message>
    <message>
        <source>Nobody is hosting a game at %1. Check the invitation, and that the host&apos;s firewall lets its port through.</source>
        <translation>%1 இல் யாரும் ஆட்டம் நடத்தவில்லை. அழைப்பையும், நடத்துநரின் தீச்சுவர் துறையை அனுமதிக்கிறதா என்பதையும் சரிபாருங்கள்.</translation>
    </message>
    <message>
        <source>%1 does not answer. Check the address, that both machines are on one network, and that no firewall blocks the port.</source>
        <translation>%1 பதிலளிக்கவில்லை. முகவரியையும், இரு கணினிகளும் ஒரே வலையமைப்பில் உள்ளனவா, தீச்சுவர் துறையைத் தடுக்கிறதா என்பதையும் சரிபாருங்கள்.</translation>
    </message>
    <message>
        <source>Your router has no address of its own on the internet, so no guest can reach it.</source>
        <translation>உங்கள் திசைவிக்கு இணையத்தில் சொந்த முகவரி இல்லை, எனவே விருந்தினர் அதை அடைய முடியாது.</translation>
    </message>
    <message>
        <source>Your router did not answer.</source>
        <translation>உங்கள் திசைவி பதிலளிக்கவில்லை.</translation>
    </message>
    <message>
        <source>Your router would not open a port.</source>
        <translation>உங்கள் திசைவி துறையைத் திறக்க மறுத்தது.</translation>
    </message>
    <message>
        <source>In its settings, switch on UPnP or forward TCP port %1 to this machine.</source>
        <translation>அதன் அமைப்புகளில் UPnP ஐ இயக்குங்கள் அல்லது TCP துறை %1 ஐ இந்தக் கணினிக்குத் திருப்புங்கள்.</translation>
    </message>
    <message>
        <source>Your friend can host instead, or you can share a VPN.</source>
        <translation>உங்கள் நண்பர் நடத்தலாம், அல்லது இருவரும் ஒரே VPN பயன்படுத்தலாம்.</translation>
    </message>
</context>
<context>
    <name>NewGameView</name>
    <message>
        <source>Who starts</source>
        <translation>முதலில் யார்</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>கடிகாரம்</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>விளையாடு</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>புது ஆட்டம்</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>விளையாட்டுத் தேர்வு</translation>
    </message>
    <message>
        <source>Random start</source>
        <translation>குலுக்கல் தொடக்கம்</translation>
    </message>
    <message>
        <source>Arrange the stones</source>
        <translation>காய்களை அடுக்கு</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>ஆட்டக்காரர்</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>எதிராளி</translation>
    </message>
    <message>
        <source>Host this game</source>
        <extracomment>For a guest at another machine</extracomment>
        <translation>இந்த ஆட்டத்தை நடத்து</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>ஆட்டத்தில் சேர்</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>போட்டிகள்</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>விளையாட்டை மாற்று</translation>
    </message>
    <message>
        <source>You</source>
        <translation>நீங்கள்</translation>
    </message>
    <message>
        <source>Offer this game</source>
        <extracomment>Proposes the game that has been set up to the player at the other machine</extracomment>
        <translation>இந்த விளையாட்டை முன்மொழி</translation>
    </message>
    <message>
        <source>A new start each time, alike on both sides. Not rated.</source>
        <translation>ஒவ்வொரு முறையும் புதிய தொடக்கம், இரு பக்கமும் ஒரே மாதிரி. தரப்புள்ளி இல்லை.</translation>
    </message>
</context>
<context>
    <name>NewTournamentView</name>
    <message>
        <source>New tournament</source>
        <translation>புதிய போட்டி</translation>
    </message>
    <message>
        <source>Begin</source>
        <extracomment>Begins a tournament</extracomment>
        <translation>தொடங்கு</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>பெயர்</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>விளையாட்டுத் தேர்வு</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>கடிகாரம்</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Tie-breaks</source>
        <translation>சமன்முறிவு</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>Moves and comments</source>
        <translation>நகர்வுகளும் குறிப்புகளும்</translation>
    </message>
    <message>
        <source>No moves yet.</source>
        <translation>இன்னும் நகர்வுகள் இல்லை.</translation>
    </message>
</context>
<context>
    <name>NotationWords</name>
    <message>
        <source>%1 (own row)</source>
        <extracomment>A pit&apos;s number and its row, as in &quot;the last lands in 6 (own row)&quot;</extracomment>
        <translation>%1 (சொந்த வரிசை)</translation>
    </message>
    <message>
        <source>%1 (opponent&apos;s row)</source>
        <translation>%1 (எதிராளியின் வரிசை)</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>மூடு</translation>
    </message>
</context>
<context>
    <name>NumberButton</name>
    <message>
        <source>Done</source>
        <extracomment>A step or a puzzle has been completed</extracomment>
        <translation>முடிந்தது</translation>
    </message>
</context>
<context>
    <name>Opponent</name>
    <message>
        <source>Pip</source>
        <extracomment>The name of a mouse. Keep these names, and spell them in your script</extracomment>
        <translation>பிப்</translation>
    </message>
    <message>
        <source>Plop, plop, plop! I just love to sow.</source>
        <translation>டொக், டொக், டொக்! விதைப்பது எனக்கு ரொம்பப் பிடிக்கும்.</translation>
    </message>
    <message>
        <source>Kirpi</source>
        <extracomment>The name of a hedgehog</extracomment>
        <translation>கிர்பி</translation>
    </message>
    <message>
        <source>I grab whatever is under my nose.</source>
        <translation>மூக்கின் கீழே எது கிடைத்தாலும் லபக்கென்று பிடிப்பேன்.</translation>
    </message>
    <message>
        <source>Kiko</source>
        <extracomment>The name of a monkey</extracomment>
        <translation>கிக்கோ</translation>
    </message>
    <message>
        <source>I see your tricks. Well, most of them.</source>
        <translation>உங்கள் தந்திரமெல்லாம் எனக்குத் தெரியும். சரி, முக்கால்வாசி!</translation>
    </message>
    <message>
        <source>Twiga</source>
        <extracomment>The name of a giraffe</extracomment>
        <translation>ட்விகா</translation>
    </message>
    <message>
        <source>From up here I can see a few moves ahead.</source>
        <translation>இந்த உயரத்திலிருந்து அடுத்த சில நகர்வுகள் எனக்குத் தெரியும்.</translation>
    </message>
    <message>
        <source>Bota</source>
        <extracomment>The name of a camel</extracomment>
        <translation>போட்டா</translation>
    </message>
    <message>
        <source>I am patient, and I seldom slip.</source>
        <translation>எனக்குப் பொறுமை அதிகம்; சறுக்குவது அரிது.</translation>
    </message>
    <message>
        <source>Puli</source>
        <extracomment>The name of a tiger</extracomment>
        <translation>புலி</translation>
    </message>
    <message>
        <source>One careless move, and I pounce.</source>
        <translation>ஒரு நகர்வில் அசந்தால் போதும், பாய்ந்துவிடுவேன்.</translation>
    </message>
    <message>
        <source>Anansi</source>
        <extracomment>The name of a spider</extracomment>
        <translation>அனான்சி</translation>
    </message>
    <message>
        <source>Every move of mine is a thread in my web.</source>
        <translation>என் ஒவ்வொரு நகர்வும் என் வலையில் ஓர் இழை.</translation>
    </message>
    <message>
        <source>Mzee</source>
        <extracomment>The name of an old tortoise</extracomment>
        <translation>ம்சீ</translation>
    </message>
    <message>
        <source>Take your time. I have seen how this ends.</source>
        <translation>நிதானமாக ஆடுங்கள். இதன் முடிவை நான் பார்த்திருக்கிறேன்.</translation>
    </message>
    <message>
        <source>Echo</source>
        <extracomment>The name of a parrot</extracomment>
        <translation>எக்கோ</translation>
    </message>
    <message>
        <source>I play as well as you do, and I grow with you.</source>
        <translation>உங்களைப் போலவே ஆடுவேன்; உங்களோடு நானும் வளர்வேன்.</translation>
    </message>
</context>
<context>
    <name>OpponentCard</name>
    <message>
        <source>Rating %1</source>
        <translation>தரப்புள்ளி %1</translation>
    </message>
    <message>
        <source>Not rated</source>
        <translation>தரம் இல்லை</translation>
    </message>
</context>
<context>
    <name>OptionWords</name>
    <message>
        <source>Pits</source>
        <translation>குழிகள்</translation>
    </message>
    <message>
        <source>How many pits each player has.</source>
        <translation>ஆளுக்கு எத்தனை குழிகள்.</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>காய்கள்</translation>
    </message>
    <message>
        <source>How many stones each pit starts with.</source>
        <translation>தொடக்கத்தில் குழிக்கு எத்தனை காய்கள்.</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>கைப்பற்றல்</translation>
    </message>
    <message>
        <source>What happens when your last stone lands in an empty pit of yours. Usually it captures only if there are stones opposite.</source>
        <translation>கடைசிக் காய் உங்கள் காலிக் குழியில் விழுந்தால் என்ன ஆகும். வழக்கமாக, எதிரே காய்கள் இருந்தால் மட்டுமே கைப்பற்றும்.</translation>
    </message>
    <message>
        <source>Leftovers</source>
        <translation>மீதிக் காய்கள்</translation>
    </message>
    <message>
        <source>Who gets the stones that are still on the board at the end.</source>
        <translation>முடிவில் பலகையில் மிஞ்சும் காய்கள் யாருக்கு.</translation>
    </message>
    <message>
        <source>Grand slam</source>
        <translation>முழு அள்ளல்</translation>
    </message>
    <message>
        <source>A grand slam is a move that would capture all your opponent&apos;s stones.</source>
        <translation>எதிராளியின் எல்லாக் காய்களையும் கைப்பற்றக்கூடிய நகர்வே முழு அள்ளல்.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>சுற்றுகள்</translation>
    </message>
    <message>
        <source>What you win in one round, you play the next with.</source>
        <translation>ஒரு சுற்றில் வென்றதைக் கொண்டே அடுத்த சுற்றை ஆடுவீர்கள்.</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>செட்கள்</translation>
    </message>
    <message>
        <source>Each set is a whole game, and whoever wins more of them wins the match.</source>
        <translation>ஒவ்வொரு செட்டும் ஒரு முழு ஆட்டம்; அதிக செட்களை வென்றவருக்கே போட்டியில் வெற்றி.</translation>
    </message>
    <message>
        <source>Pie rule</source>
        <translation>மாற்று விதி</translation>
    </message>
    <message>
        <source>The second player may take over the first one&apos;s opening.</source>
        <translation>முதலாமவரின் தொடக்கத்தை இரண்டாமவர் எடுத்துக்கொள்ளலாம்.</translation>
    </message>
    <message>
        <source>A mandarin is worth</source>
        <translation>மந்திரி மதிப்பு</translation>
    </message>
    <message>
        <source>How many stones a captured mandarin counts as.</source>
        <translation>கைப்பற்றிய மந்திரி எத்தனை காய்களுக்குச் சமம்.</translation>
    </message>
    <message>
        <source>Young mandarin</source>
        <translation>இளம் மந்திரி</translation>
    </message>
    <message>
        <source>A mandarin is young while its square holds fewer than five stones.</source>
        <translation>தன் குழியில் ஐந்துக்கும் குறைவான காய்கள் உள்ளவரை அது இளம் மந்திரி.</translation>
    </message>
    <message>
        <source>An empty square</source>
        <translation>காலி மந்திரிக் குழி</translation>
    </message>
    <message>
        <source>Whether you can capture across a mandarin square that has been emptied.</source>
        <translation>காலியான மந்திரிக் குழியைத் தாண்டிக் கைப்பற்றலாமா என்பது.</translation>
    </message>
    <message>
        <source>Fours go to</source>
        <translation>நான்கு யாருக்கு</translation>
    </message>
    <message>
        <source>A pit that reaches four stones is taken at once.</source>
        <translation>ஒரு குழியில் நான்கு காய்கள் ஆனதும் அவை உடனே எடுக்கப்படும்.</translation>
    </message>
    <message>
        <source>After a capture</source>
        <translation>கைப்பற்றிய பின்</translation>
    </message>
    <message>
        <source>Whether a capture ends your move.</source>
        <translation>கைப்பற்றியதும் உங்கள் நகர்வு முடிந்துவிடுமா என்பது.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>தொடக்கம்</translation>
    </message>
    <message>
        <source>Together, both choose in secret and sow at the same time, so that nobody is first.</source>
        <translation>சேர்ந்து தொடங்கினால், இருவரும் ரகசியமாகத் தேர்ந்தெடுத்து ஒரே நேரத்தில் விதைப்பர்; யாரும் முதலாமவர் இல்லை.</translation>
    </message>
    <message>
        <source>A lap first</source>
        <translation>முதலில் சுற்றி வருதல்</translation>
    </message>
    <message>
        <source>A move captures only once it has passed your store.</source>
        <translation>உங்கள் வீட்டைக் கடந்த பிறகே ஒரு நகர்வு கைப்பற்றும்.</translation>
    </message>
    <message>
        <source>Next round opened by</source>
        <translation>அடுத்த சுற்றில் முதலில்</translation>
    </message>
    <message>
        <source>Who begins each round after the first.</source>
        <translation>முதல் சுற்றுக்குப் பின் ஒவ்வொரு சுற்றையும் யார் தொடங்குவது.</translation>
    </message>
    <message>
        <source>Stones to win</source>
        <translation>வெல்லக் காய்கள்</translation>
    </message>
    <message>
        <source>With 40, a close game is a draw. With 36, more than half is enough.</source>
        <translation>40 என்றால், நெருக்கமான ஆட்டம் சமன். 36 என்றால், பாதிக்கு மேல் இருந்தாலே போதும்.</translation>
    </message>
    <message>
        <source>Feeding</source>
        <translation>காய் கொடுத்தல்</translation>
    </message>
    <message>
        <source>Which move you must play while your opponent&apos;s row is empty.</source>
        <translation>எதிராளியின் வரிசை காலியாக இருக்கும்போது எந்த நகர்வை ஆட வேண்டும்.</translation>
    </message>
    <message>
        <source>Opponent&apos;s first pit</source>
        <translation>எதிராளியின் முதல் குழி</translation>
    </message>
    <message>
        <source>Whether a move that ends there can capture it.</source>
        <translation>அங்கே முடியும் நகர்வு அதைக் கைப்பற்றலாமா என்பது.</translation>
    </message>
    <message>
        <source>Your last pit</source>
        <translation>உங்கள் கடைசிக் குழி</translation>
    </message>
    <message>
        <source>With very few stones it cannot be sown. If you have no other move, they go to a store.</source>
        <translation>காய்கள் மிகக் குறைவாக இருந்தால் அதை விதைக்க முடியாது. வேறு நகர்வே இல்லையென்றால், அவை ஒரு வீட்டுக்குப் போகும்.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>வழக்கம்</translation>
    </message>
    <message>
        <source>Empty too</source>
        <translation>காலியிலும்</translation>
    </message>
    <message>
        <source>None</source>
        <translation>இல்லை</translation>
    </message>
    <message>
        <source>To their owner</source>
        <translation>உரியவருக்கு</translation>
    </message>
    <message>
        <source>To the empty row</source>
        <translation>காலி வரிசைக்கு</translation>
    </message>
    <message>
        <source>Captures nothing</source>
        <translation>கைப்பற்றாது</translation>
    </message>
    <message>
        <source>Forbidden</source>
        <translation>தடை</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>இல்லை</translation>
    </message>
    <message>
        <source>On</source>
        <translation>உண்டு</translation>
    </message>
    <message>
        <source>Can be captured</source>
        <translation>பிடிக்கலாம்</translation>
    </message>
    <message>
        <source>Protected</source>
        <translation>பாதுகாப்பு</translation>
    </message>
    <message>
        <source>Is a gap</source>
        <translation>தாண்டலாம்</translation>
    </message>
    <message>
        <source>Stops the move</source>
        <translation>நகர்வை நிறுத்தும்</translation>
    </message>
    <message>
        <source>The pit&apos;s owner</source>
        <translation>குழிக்காரர்</translation>
    </message>
    <message>
        <source>The sower</source>
        <translation>விதைப்பவர்</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>நில்</translation>
    </message>
    <message>
        <source>Sow on</source>
        <translation>தொடர்</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>மாறி மாறி</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>சேர்ந்து</translation>
    </message>
    <message>
        <source>The loser</source>
        <translation>தோற்றவர்</translation>
    </message>
    <message>
        <source>The winner</source>
        <translation>வென்றவர்</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>இருவரும்</translation>
    </message>
    <message>
        <source>As much as you can</source>
        <translation>முடிந்த அளவு</translation>
    </message>
    <message>
        <source>From the fullest pit</source>
        <translation>அதிகக் காயுள்ள குழி</translation>
    </message>
    <message>
        <source>Any that reaches</source>
        <translation>எட்டும் எதுவும்</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>எதிராளிக்கு</translation>
    </message>
    <message>
        <source>May capture</source>
        <translation>கைப்பற்றலாம்</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>உங்களுக்கே</translation>
    </message>
</context>
<context>
    <name>PairingList</name>
    <message>
        <source>Board</source>
        <extracomment>One of the numbered places at which a round&apos;s games are played</extracomment>
        <translation>பலகை</translation>
    </message>
    <message>
        <source>South starts</source>
        <translation>தெற்கு தொடங்கும்</translation>
    </message>
    <message>
        <source>North</source>
        <translation>வடக்கு</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>இணைகள்</translation>
    </message>
</context>
<context>
    <name>PairingMenu</name>
    <message>
        <source>Look at the game</source>
        <translation>ஆட்டத்தைப் பார்</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>தொடர்</translation>
    </message>
    <message>
        <source>Play it here</source>
        <translation>இங்கே ஆடு</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 வெற்றி</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>சமன்</translation>
    </message>
    <message>
        <source>%1 did not come</source>
        <extracomment>A game of a tournament is lost by forfeit</extracomment>
        <translation>%1 வரவில்லை</translation>
    </message>
    <message>
        <source>Neither came</source>
        <translation>இருவரும் வரவில்லை</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>பக்கம் மாறு</translation>
    </message>
    <message>
        <source>Change the pairing…</source>
        <translation>இணையை மாற்று…</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>வராமையைக் குறி…</translation>
    </message>
</context>
<context>
    <name>PairingRow</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 எதிர் %2</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>தொடர்</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>பலகை %1</translation>
    </message>
</context>
<context>
    <name>Passage</name>
    <message>
        <source>Not legal: %1</source>
        <translation>விதி மீறல்: %1</translation>
    </message>
</context>
<context>
    <name>People</name>
    <message>
        <source>A name cannot be empty.</source>
        <translation>பெயர் காலியாக இருக்கக் கூடாது.</translation>
    </message>
    <message>
        <source>There is already a player called &quot;%1&quot;. Merge the two if they are one person.</source>
        <translation>&quot;%1&quot; என்ற ஆட்டக்காரர் ஏற்கெனவே இருக்கிறார். இருவரும் ஒருவரே என்றால் இணைத்துவிடுங்கள்.</translation>
    </message>
    <message>
        <source>Another player in the same tournament is called &quot;%1&quot;.</source>
        <translation>அதே போட்டியில் &quot;%1&quot; என்ற பெயரில் வேறொரு ஆட்டக்காரர் உள்ளார்.</translation>
    </message>
    <message>
        <source>Choose two different players to merge.</source>
        <translation>இணைக்க, வெவ்வேறு ஆட்டக்காரர்கள் இருவரைத் தேர்ந்தெடுங்கள்.</translation>
    </message>
    <message>
        <source>There is no player called &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; என்ற பெயரில் ஆட்டக்காரர் இல்லை.</translation>
    </message>
    <message>
        <source>These two are in the same tournament, so they cannot be one person.</source>
        <translation>இவர்கள் இருவரும் ஒரே போட்டியில் உள்ளனர், எனவே ஒரே நபராக இருக்க முடியாது.</translation>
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
        <translation>ஒருவரைச் சேர்…</translation>
    </message>
</context>
<context>
    <name>PersonDialog</name>
    <message>
        <source>What is your name?</source>
        <translation>உங்கள் பெயர் என்ன?</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>ஒருவரைச் சேர்</translation>
    </message>
    <message>
        <source>Name and picture</source>
        <translation>பெயரும் படமும்</translation>
    </message>
    <message>
        <source>Your games and progress are kept under it, on this computer only.</source>
        <translation>உங்கள் ஆட்டங்களும் முன்னேற்றமும் இந்தப் பெயரில், இந்தக் கணினியில் மட்டும் இருக்கும்.</translation>
    </message>
    <message>
        <source>Not now</source>
        <extracomment>Leaves a question unanswered</extracomment>
        <translation>பிறகு</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ரத்து</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>சேர்</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>சேமி</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>பெயர்</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>நரி</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>தவளை</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>பாண்டா</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>ஆந்தை</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>பூனை</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>யானை</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>முயல்</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>பென்குயின்</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>சிங்கம்</translation>
    </message>
    <message>
        <source>Koala</source>
        <translation>கோலா</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>கரடி</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>கோழிக்குஞ்சு</translation>
    </message>
</context>
<context>
    <name>PieceWords</name>
    <message>
        <source>seed seeds</source>
        <translation>காயே காயை காய் காயாக காயால் காயின் காயில் காயும் காயைக் காயைச் காயைப் காய்ப் காயாவது காயுள்ள காய்களே காய்களை காய்கள் காயையும் காய்க்கு காய்தான் காயாலாவது காய்களால் காய்களின் காய்களில் காய்களும் காய்களைக் காய்களைச் காய்களைப் காய்களையே காய்களாவது காய்களுடன் காய்க்குக் காய்க்கும் காய்களுக்கு காய்களையும் காய்கள்தான் காயிலிருந்து காய்களுக்குக் காய்களுக்குச்</translation>
    </message>
    <message>
        <source>shell shells</source>
        <translation>காயே காயை காய் காயாக காயால் காயின் காயில் காயும் காயைக் காயைச் காயைப் காய்ப் காயாவது காயுள்ள காய்களே காய்களை காய்கள் காயையும் காய்க்கு காய்தான் காயாலாவது காய்களால் காய்களின் காய்களில் காய்களும் காய்களைக் காய்களைச் காய்களைப் காய்களையே காய்களாவது காய்களுடன் காய்க்குக் காய்க்கும் காய்களுக்கு காய்களையும் காய்கள்தான் காயிலிருந்து காய்களுக்குக் காய்களுக்குச்</translation>
    </message>
    <message>
        <source>ball balls</source>
        <translation>காயே காயை காய் காயாக காயால் காயின் காயில் காயும் காயைக் காயைச் காயைப் காய்ப் காயாவது காயுள்ள காய்களே காய்களை காய்கள் காயையும் காய்க்கு காய்தான் காயாலாவது காய்களால் காய்களின் காய்களில் காய்களும் காய்களைக் காய்களைச் காய்களைப் காய்களையே காய்களாவது காய்களுடன் காய்க்குக் காய்க்கும் காய்களுக்கு காய்களையும் காய்கள்தான் காயிலிருந்து காய்களுக்குக் காய்களுக்குச்</translation>
    </message>
    <message>
        <source>marble marbles</source>
        <translation>காயே காயை காய் காயாக காயால் காயின் காயில் காயும் காயைக் காயைச் காயைப் காய்ப் காயாவது காயுள்ள காய்களே காய்களை காய்கள் காயையும் காய்க்கு காய்தான் காயாலாவது காய்களால் காய்களின் காய்களில் காய்களும் காய்களைக் காய்களைச் காய்களைப் காய்களையே காய்களாவது காய்களுடன் காய்க்குக் காய்க்கும் காய்களுக்கு காய்களையும் காய்கள்தான் காயிலிருந்து காய்களுக்குக் காய்களுக்குச்</translation>
    </message>
    <message>
        <source>stone stones</source>
        <extracomment>Every form that your other messages have of their word for a playing piece, with spaces between. The four other lists give the same forms in the same order, and replace these word for word. Repeat this list there if your word suits any piece, or if no word of the same gender does.</extracomment>
        <translation>காயே காயை காய் காயாக காயால் காயின் காயில் காயும் காயைக் காயைச் காயைப் காய்ப் காயாவது காயுள்ள காய்களே காய்களை காய்கள் காயையும் காய்க்கு காய்தான் காயாலாவது காய்களால் காய்களின் காய்களில் காய்களும் காய்களைக் காய்களைச் காய்களைப் காய்களையே காய்களாவது காய்களுடன் காய்க்குக் காய்க்கும் காய்களுக்கு காய்களையும் காய்கள்தான் காயிலிருந்து காய்களுக்குக் காய்களுக்குச்</translation>
    </message>
</context>
<context>
    <name>PitButton</name>
    <message numerus="yes">
        <source>%1, store: %n stone(s)</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1, வீடு: %n காய்</numerusform>
            <numerusform>%1, வீடு: %n காய்கள்</numerusform>
        </translation>
    </message>
    <message>
        <source>%2, pit %1: tuzdyk of %3</source>
        <extracomment>For a screen reader: a pit&apos;s name, its row&apos;s owner, and the player who claimed it</extracomment>
        <translation>%2, குழி %1: %3 வசமுள்ள துஸ்திக்</translation>
    </message>
    <message numerus="yes">
        <source>%2, pit %1: %n stone(s)</source>
        <extracomment>A pit, for a screen reader: its owner, its name and its stones</extracomment>
        <translation>
            <numerusform>%2, குழி %1: %n காய்</numerusform>
            <numerusform>%2, குழி %1: %n காய்கள்</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, in hand: %n stone(s)</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1, கையில்: %n காய்</numerusform>
            <numerusform>%1, கையில்: %n காய்கள்</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mandarin square: the mandarin and %n stone(s)</source>
        <extracomment>For a screen reader</extracomment>
        <translation>
            <numerusform>மந்திரிக் குழி: மந்திரியும் %n காயும்</numerusform>
            <numerusform>மந்திரிக் குழி: மந்திரியும் %n காய்களும்</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mandarin square: %n stone(s)</source>
        <translation>
            <numerusform>மந்திரிக் குழி: %n காய்</numerusform>
            <numerusform>மந்திரிக் குழி: %n காய்கள்</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, store: a debt of %n</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1, வீடு: கடன் %n</numerusform>
            <numerusform>%1, வீடு: கடன் %n</numerusform>
        </translation>
    </message>
    <message>
        <source>%2, pit %1: closed</source>
        <extracomment>For a screen reader: a pit&apos;s name and its owner</extracomment>
        <translation>%2, குழி %1: மூடியது</translation>
    </message>
    <message>
        <source>%1, the house</source>
        <extracomment>For a screen reader. %1 is a pit with its stones</extracomment>
        <translation>%1, நியும்பா</translation>
    </message>
    <message>
        <source>%1, under takasia</source>
        <translation>%1, தகாசியாவில்</translation>
    </message>
    <message>
        <source>%1, claimed by %2</source>
        <extracomment>For a screen reader. %1 is a pit with its stones, and %2 a player</extracomment>
        <translation>%1, சொந்தமாக்கியது %2</translation>
    </message>
    <message>
        <source>%1, barred for this move</source>
        <extracomment>For a screen reader. %1 is a pit with its stones</extracomment>
        <translation>%1, இந்த நகர்வில் ஆடத் தடை</translation>
    </message>
    <message>
        <source>%1, not yet played</source>
        <translation>%1, இன்னும் ஆடாதது</translation>
    </message>
</context>
<context>
    <name>PitValue</name>
    <message>
        <source>Best move</source>
        <translation>சிறந்த நகர்வு</translation>
    </message>
</context>
<context>
    <name>PlayWords</name>
    <message>
        <source>This pit is not sown.</source>
        <translation>இந்தக் குழி விதைக்கப்படாது.</translation>
    </message>
    <message numerus="yes">
        <source>You pick up and sow again %n time(s).</source>
        <extracomment>The sowing goes on from other pits</extracomment>
        <translation>
            <numerusform>மேலும் %n முறை எடுத்து விதைப்பீர்கள்.</numerusform>
            <numerusform>மேலும் %n முறை எடுத்து விதைப்பீர்கள்.</numerusform>
        </translation>
    </message>
    <message>
        <source>You end in your store.</source>
        <translation>உங்கள் வீட்டில் முடிப்பீர்கள்.</translation>
    </message>
    <message numerus="yes">
        <source>You capture %n stone(s).</source>
        <translation>
            <numerusform>%n காயைக் கைப்பற்றுவீர்கள்.</numerusform>
            <numerusform>%n காய்களைக் கைப்பற்றுவீர்கள்.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You capture %n mandarin(s).</source>
        <translation>
            <numerusform>%n மந்திரியைக் கைப்பற்றுவீர்கள்.</numerusform>
            <numerusform>%n மந்திரிகளைக் கைப்பற்றுவீர்கள்.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your opponent gets %n stone(s).</source>
        <translation>
            <numerusform>எதிராளிக்கு %n காய் கிடைக்கும்.</numerusform>
            <numerusform>எதிராளிக்கு %n காய்கள் கிடைக்கும்.</numerusform>
        </translation>
    </message>
    <message>
        <source>You claim a pit.</source>
        <translation>ஒரு குழி உங்களுக்குச் சொந்தமாகும்.</translation>
    </message>
    <message>
        <source>A pit of your opponent&apos;s comes under takasia.</source>
        <translation>எதிராளியின் ஒரு குழி தகாசியாவுக்கு உள்ளாகும்.</translation>
    </message>
    <message>
        <source>You go again.</source>
        <translation>மீண்டும் உங்கள் முறை.</translation>
    </message>
    <message numerus="yes">
        <source>You got %n stone(s).</source>
        <translation>
            <numerusform>உங்களுக்கு %n காய் கிடைத்தது.</numerusform>
            <numerusform>உங்களுக்கு %n காய்கள் கிடைத்தன.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 got %n stone(s).</source>
        <translation>
            <numerusform>%1 பெற்றது %n காய்.</numerusform>
            <numerusform>%1 பெற்றது %n காய்கள்.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pit with the lock is under takasia.</source>
        <translation>பூட்டு உள்ள குழி தகாசியாவில் இருக்கிறது.</translation>
    </message>
    <message numerus="yes">
        <source>You captured %n stone(s)!</source>
        <translation>
            <numerusform>%n காயைக் கைப்பற்றினீர்கள்!</numerusform>
            <numerusform>%n காய்களைக் கைப்பற்றினீர்கள்!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You captured %n mandarin(s)!</source>
        <translation>
            <numerusform>%n மந்திரியைக் கைப்பற்றினீர்கள்!</numerusform>
            <numerusform>%n மந்திரிகளைக் கைப்பற்றினீர்கள்!</numerusform>
        </translation>
    </message>
    <message>
        <source>You claimed a pit!</source>
        <translation>ஒரு குழியைச் சொந்தமாக்கினீர்கள்!</translation>
    </message>
    <message>
        <source>Extra turn!</source>
        <translation>கூடுதல் முறை!</translation>
    </message>
    <message numerus="yes">
        <source>%1 captured %n mandarin(s).</source>
        <translation>
            <numerusform>%1 கைப்பற்றியது %n மந்திரி.</numerusform>
            <numerusform>%1 கைப்பற்றியது %n மந்திரிகள்.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 claimed a pit.</source>
        <translation>ஒரு குழி %1 வசமானது.</translation>
    </message>
    <message>
        <source>%1 goes again.</source>
        <translation>மீண்டும் %1 ஆடும் முறை.</translation>
    </message>
    <message>
        <source>You may not take them all, so you capture nothing.</source>
        <translation>எல்லாவற்றையும் எடுக்கக் கூடாது; அதனால் எதையும் கைப்பற்ற மாட்டீர்கள்.</translation>
    </message>
    <message>
        <source>That ends the game.</source>
        <translation>இத்துடன் ஆட்டம் முடிகிறது.</translation>
    </message>
    <message>
        <source>That ends the round.</source>
        <translation>இத்துடன் சுற்று முடிகிறது.</translation>
    </message>
    <message>
        <source>A new set begins.</source>
        <translation>புதிய செட் தொடங்குகிறது.</translation>
    </message>
    <message>
        <source>A new round begins.</source>
        <translation>புதிய சுற்று தொடங்குகிறது.</translation>
    </message>
    <message>
        <source>You bring in a stone.</source>
        <translation>ஒரு காயை இறக்குவீர்கள்.</translation>
    </message>
    <message numerus="yes">
        <source>From this pit you sow %n stone(s).</source>
        <translation>
            <numerusform>இந்தக் குழியிலிருந்து %n காயை விதைப்பீர்கள்.</numerusform>
            <numerusform>இந்தக் குழியிலிருந்து %n காய்களை விதைப்பீர்கள்.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n mandarin(s)!</source>
        <translation>
            <numerusform>கூடவே %n மந்திரியையும்!</numerusform>
            <numerusform>கூடவே %n மந்திரிகளையும்!</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 had an extra turn.</source>
        <translation>%1 கூடுதலாக ஒரு முறை ஆட முடிந்தது.</translation>
    </message>
    <message numerus="yes">
        <source>%1 had %n turn(s) in a row.</source>
        <translation>
            <numerusform>%1 தொடர்ந்து ஆடியது %n முறை.</numerusform>
            <numerusform>%1 தொடர்ந்து ஆடியது %n முறை.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayableBoard</name>
    <message>
        <source>Board</source>
        <translation>பலகை</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>பக்கம் மாறு</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>&quot;%2&quot;: the level must be from 1 to %1.</source>
        <translation>&quot;%2&quot;: மட்டம் 1 முதல் %1 வரை இருக்க வேண்டும்.</translation>
    </message>
    <message>
        <source>&quot;%2&quot;: the depth must be from 1 to %1.</source>
        <translation>&quot;%2&quot;: ஆழம் 1 முதல் %1 வரை இருக்க வேண்டும்.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>பெயரில் %1 எழுத்துகள் வரைதான் இருக்கலாம்.</translation>
    </message>
    <message>
        <source>A name cannot begin with &quot;cpu:&quot;, which marks the computer.</source>
        <translation>பெயர் &quot;cpu:&quot; எனத் தொடங்கக் கூடாது; அது கணினியைக் குறிக்கும்.</translation>
    </message>
    <message>
        <source>Give the command that starts the engine.</source>
        <translation>எஞ்சினைத் தொடங்கும் கட்டளையைத் தாருங்கள்.</translation>
    </message>
    <message>
        <source>&quot;%3&quot;: the rating must be from %1 to %2.</source>
        <translation>&quot;%3&quot;: தரப்புள்ளி %1 முதல் %2 வரை இருக்க வேண்டும்.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a computer player. Use cpu:1 to cpu:8, cpu:rating=N, cpu:depth=N or cpu:random.</source>
        <translation>&quot;%1&quot; கணினி ஆட்டக்காரர் அல்ல. cpu:1 முதல் cpu:8 வரை, cpu:rating=N, cpu:depth=N அல்லது cpu:random பயன்படுத்துங்கள்.</translation>
    </message>
</context>
<context>
    <name>PlayerEditor</name>
    <message>
        <source>Edit player</source>
        <translation>ஆட்டக்காரரைத் திருத்து</translation>
    </message>
    <message>
        <source>Merge into another player…</source>
        <translation>மற்றொருவருடன் இணை…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>நீக்கு…</translation>
    </message>
    <message>
        <source>Merge %1 into another player</source>
        <translation>%1: மற்றொருவருடன் இணை</translation>
    </message>
    <message>
        <source>All the games go to the player you choose, and ratings are worked out again. This cannot be undone.</source>
        <translation>எல்லா ஆட்டங்களும் நீங்கள் தேர்ந்தெடுக்கும் ஆட்டக்காரரைச் சேரும்; தரப்புள்ளிகள் மீண்டும் கணக்கிடப்படும். இதைத் திரும்பப் பெற முடியாது.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>இணை</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>ஒருவரைத் தேர்ந்தெடு</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>%1 என்பவரை நீக்கவா?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>நீக்கு</translation>
    </message>
    <message>
        <source>%1 leaves the leaderboard and any running tournament, and loses all progress in lessons and puzzles. Other players keep their games, without this name. This cannot be undone.</source>
        <translation>%1 தரவரிசையிலிருந்தும் நடப்புப் போட்டிகளிலிருந்தும் நீக்கப்படுவார்; பாடங்கள், புதிர்களில் பெற்ற முன்னேற்றம் முழுவதையும் இழப்பார். மற்றவர்களின் ஆட்டங்கள் இந்தப் பெயர் இல்லாமல் அப்படியே இருக்கும். இதைத் திரும்பப் பெற முடியாது.</translation>
    </message>
</context>
<context>
    <name>PlayerPicker</name>
    <message>
        <source>Person</source>
        <translation>நபர்</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>கணினி</translation>
    </message>
</context>
<context>
    <name>PlayerView</name>
    <message>
        <source>Rules: %1</source>
        <translation>விதிகள்: %1</translation>
    </message>
    <message>
        <source>Rating over time</source>
        <translation>தரப்புள்ளியின் போக்கு</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>நேருக்கு நேர்</translation>
    </message>
    <message>
        <source>The line is drawn once the rating has settled, after some games against the computer or another named player.</source>
        <translation>கணினியுடனோ பெயருள்ள வேறு ஆட்டக்காரருடனோ சில ஆட்டங்கள் ஆடி, தரப்புள்ளி நிலைபெற்றதும் கோடு வரையப்படும்.</translation>
    </message>
    <message>
        <source>On the leaderboard</source>
        <translation>தரவரிசையில்</translation>
    </message>
    <message>
        <source>Results, with or without help</source>
        <translation>முடிவுகள், உதவியுடனும் இன்றியும்</translation>
    </message>
    <message>
        <source>Past games, under any rules</source>
        <translation>பழைய ஆட்டங்கள், எல்லா விதிகளிலும்</translation>
    </message>
</context>
<context>
    <name>PlayerWords</name>
    <message>
        <source>First steps</source>
        <translation>முதல் அடி</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>புதியவர்</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>பழகியவர்</translation>
    </message>
    <message>
        <source>Keen</source>
        <translation>ஆர்வலர்</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>கிளப் வீரர்</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>நிபுணர்</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>ஆசான்</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>சாம்பியன்</translation>
    </message>
    <message>
        <source>Level %1 · %2</source>
        <extracomment>A level&apos;s number and name</extracomment>
        <translation>மட்டம் %1 · %2</translation>
    </message>
    <message numerus="yes">
        <source>Looks %n move(s) ahead</source>
        <translation>
            <numerusform>%n நகர்வு முன்யோசனை</numerusform>
            <numerusform>%n நகர்வுகள் முன்யோசனை</numerusform>
        </translation>
    </message>
    <message>
        <source>Random moves</source>
        <translation>தற்செயல் நகர்வுகள்</translation>
    </message>
    <message>
        <source>South</source>
        <translation>தெற்கு</translation>
    </message>
    <message>
        <source>North</source>
        <translation>வடக்கு</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>ஆட்டக்காரர் 1</translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation>ஆட்டக்காரர் 2</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <extracomment>%1 is South or North</extracomment>
        <translation>கணினி (%1)</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>கணினி</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <extracomment>The two stores, in the order of the players&apos; names</extracomment>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>The two players need different names.</source>
        <translation>இருவருக்கும் வெவ்வேறு பெயர்கள் வேண்டும்.</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 வெற்றி</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>சமன்</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1 தரப்பு விட்டுக்கொடுத்தது.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>%1: நேரம் தீர்ந்தது.</translation>
    </message>
    <message>
        <source>The players agreed to a draw.</source>
        <translation>இருவரும் சமனுக்கு ஒப்புக்கொண்டனர்.</translation>
    </message>
    <message>
        <source>This is the result in the record.</source>
        <translation>இது பதிவில் உள்ள முடிவு.</translation>
    </message>
    <message>
        <source>Game over: %1.</source>
        <extracomment>The result, such as &quot;Ada wins&quot;</extracomment>
        <translation>ஆட்டம் முடிந்தது: %1.</translation>
    </message>
    <message>
        <source>Game over: %3, %1-%2.</source>
        <extracomment>The result, such as &quot;Ada wins&quot;, and the two stores</extracomment>
        <translation>ஆட்டம் முடிந்தது: %3, %1-%2.</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>தரப்புள்ளி %1</translation>
    </message>
    <message>
        <source>%1 was away for too long.</source>
        <translation>%1 நீண்ட நேரம் விலகியிருந்தார்.</translation>
    </message>
    <message>
        <source>The connection was lost, and both players claimed the game.</source>
        <translation>இணைப்பு துண்டிக்கப்பட்டது, இருவரும் வெற்றியைக் கோரினர்.</translation>
    </message>
    <message>
        <source>%1 (level %2)</source>
        <extracomment>One of the computer&apos;s characters</extracomment>
        <translation>%1 (நிலை %2)</translation>
    </message>
</context>
<context>
    <name>PrintedTournament</name>
    <message>
        <source>Board %1</source>
        <translation>பலகை %1</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>புள்ளி</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>காய்கள்</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>கையொப்பம்</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>சான்றிதழ்</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>%2 பேரில் இடம் %1</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>புள்ளிகள்: %1</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>தேதி</translation>
    </message>
    <message>
        <source>For taking part</source>
        <translation>பங்கேற்றமைக்காக</translation>
    </message>
</context>
<context>
    <name>ProgressFile</name>
    <message>
        <source>The file of your progress in lessons and puzzles was damaged. It is kept as %1.</source>
        <translation>பாடங்கள், புதிர்களில் உங்கள் முன்னேற்றத்தைக் கொண்ட கோப்பு சேதமடைந்தது. அது %1 என வைக்கப்பட்டுள்ளது.</translation>
    </message>
    <message>
        <source>%1 is from a newer Sowstone and is left as it is, so new progress is not saved.</source>
        <translation>%1 புதிய Sowstone பதிப்பைச் சேர்ந்தது; அது அப்படியே இருக்கும். எனவே புதிய முன்னேற்றம் சேமிக்கப்படாது.</translation>
    </message>
    <message>
        <source>%1 cannot be opened for writing, so new progress is not saved.</source>
        <translation>%1 கோப்பில் எழுத முடியவில்லை; எனவே புதிய முன்னேற்றம் சேமிக்கப்படாது.</translation>
    </message>
</context>
<context>
    <name>ProgressView</name>
    <message>
        <source>Progress</source>
        <translation>முன்னேற்றம்</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>யார் ஆடுகிறார்</translation>
    </message>
    <message>
        <source>Everything grows from one seed</source>
        <translation>எல்லாம் ஒரு விதையிலிருந்தே வளர்கிறது</translation>
    </message>
    <message>
        <source>Try another game</source>
        <translation>வேறு விளையாட்டு ஆடு</translation>
    </message>
    <message>
        <source>You have beaten the best in %1.</source>
        <translation>%1 விளையாட்டில் மிகச் சிறந்தவரையே வென்றுவிட்டீர்கள்.</translation>
    </message>
    <message>
        <source>Your stars in %1</source>
        <extracomment>%1 is a game</extracomment>
        <translation>%1: உங்கள் நட்சத்திரங்கள்</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>பதக்கங்கள்</translation>
    </message>
    <message>
        <source>Games that you have visited</source>
        <translation>நீங்கள் ஆடிப் பார்த்தவை</translation>
    </message>
    <message>
        <source>Your stars and badges will gather here, from your first game on.</source>
        <translation>முதல் ஆட்டத்திலிருந்தே உங்கள் நட்சத்திரங்களும் பதக்கங்களும் இங்கே சேரும்.</translation>
    </message>
    <message>
        <source>Go on with %1</source>
        <translation>தொடர்: %1</translation>
    </message>
    <message>
        <source>A win earns one star. A win without help earns two. Three wins without help earn all three.</source>
        <translation>வென்றால் ஒரு நட்சத்திரம். உதவியின்றி வென்றால் இரண்டு. உதவியின்றி மூன்று முறை வென்றால் மூன்றும் கிடைக்கும்.</translation>
    </message>
    <message>
        <source>Finish a game to add it here.</source>
        <translation>ஓர் ஆட்டத்தை முடித்தால் அது இங்கே சேரும்.</translation>
    </message>
</context>
<context>
    <name>ProjectorBracket</name>
    <message>
        <source>Board %1</source>
        <translation>பலகை %1</translation>
    </message>
</context>
<context>
    <name>ProjectorPodium</name>
    <message>
        <source>Points: %1</source>
        <translation>புள்ளிகள்: %1</translation>
    </message>
</context>
<context>
    <name>ProjectorRows</name>
    <message>
        <source>Board</source>
        <extracomment>One of the numbered places at which a round&apos;s games are played</extracomment>
        <translation>பலகை</translation>
    </message>
    <message>
        <source>South starts</source>
        <translation>தெற்கு தொடங்கும்</translation>
    </message>
    <message>
        <source>North</source>
        <translation>வடக்கு</translation>
    </message>
</context>
<context>
    <name>ProjectorScreen</name>
    <message>
        <source>Time is up</source>
        <translation>நேரம் முடிந்தது</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>பின்செல்</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>திரைவீச்சு</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>அடுத்து</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>நிறுத்து</translation>
    </message>
    <message>
        <source>Start the timer</source>
        <translation>நேரத்தைத் தொடங்கு</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>நிமிடங்கள்</translation>
    </message>
    <message>
        <source>Reset the timer</source>
        <translation>நேரங்காட்டியை மீட்டமை</translation>
    </message>
</context>
<context>
    <name>PuzzleListView</name>
    <message>
        <source>Puzzles: %1</source>
        <translation>புதிர்கள்: %1</translation>
    </message>
    <message>
        <source>Next unsolved</source>
        <translation>அடுத்த புதிர்</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>புதிர் %1</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>PDF ஆகச் சேமி…</translation>
    </message>
</context>
<context>
    <name>PuzzleSheet</name>
    <message>
        <source>Answers</source>
        <translation>விடைகள்</translation>
    </message>
</context>
<context>
    <name>PuzzleView</name>
    <message>
        <source>Show solution</source>
        <translation>விடை காட்டு</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>மீண்டும் ஆடு</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>அடுத்து</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>குறிப்பு</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>முடிந்தது</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>தீர்த்துவிட்டீர்கள்!</translation>
    </message>
</context>
<context>
    <name>PuzzleWords</name>
    <message numerus="yes">
        <source>Capture %n stone(s) this turn.</source>
        <translation>
            <numerusform>இந்த முறையில் %n காயைக் கைப்பற்றுங்கள்.</numerusform>
            <numerusform>இந்த முறையில் %n காய்களைக் கைப்பற்றுங்கள்.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set a trap and capture %n stone(s).</source>
        <translation>
            <numerusform>பொறி வைத்து %n காயைக் கைப்பற்றுங்கள்.</numerusform>
            <numerusform>பொறி வைத்து %n காய்களைக் கைப்பற்றுங்கள்.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n stone(s) to your store this turn.</source>
        <translation>
            <numerusform>இந்த முறையில் உங்கள் வீட்டில் %n காயைச் சேருங்கள்.</numerusform>
            <numerusform>இந்த முறையில் உங்கள் வீட்டில் %n காய்களைச் சேருங்கள்.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Earn %n extra turn(s) in a row.</source>
        <translation>
            <numerusform>%n கூடுதல் முறை பெறுங்கள்.</numerusform>
            <numerusform>அடுத்தடுத்து %n கூடுதல் முறைகள் பெறுங்கள்.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set a trap and claim a tuzdyk.</source>
        <translation>பொறி வைத்து ஒரு துஸ்திக்கைப் பெறுங்கள்.</translation>
    </message>
    <message numerus="yes">
        <source>Claim %n pit(s) this turn.</source>
        <translation>
            <numerusform>இந்த முறையில் %n குழியைச் சொந்தமாக்குங்கள்.</numerusform>
            <numerusform>இந்த முறையில் %n குழிகளைச் சொந்தமாக்குங்கள்.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set a trap and claim %n pit(s).</source>
        <translation>
            <numerusform>பொறி வைத்து %n குழியைச் சொந்தமாக்குங்கள்.</numerusform>
            <numerusform>பொறி வைத்து %n குழிகளைச் சொந்தமாக்குங்கள்.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the only winning move.</source>
        <translation>வெற்றி தரும் ஒரே நகர்வைக் கண்டுபிடியுங்கள்.</translation>
    </message>
    <message>
        <source>Find the best move.</source>
        <translation>சிறந்த நகர்வைக் கண்டுபிடியுங்கள்.</translation>
    </message>
    <message>
        <source>You play the pits that glow.</source>
        <translation>ஒளிரும் குழிகளை நீங்கள் ஆடுவீர்கள்.</translation>
    </message>
    <message numerus="yes">
        <source>In your game you played %1, which cost %n stone(s).</source>
        <translation>
            <numerusform>உங்கள் ஆட்டத்தில் %1 ஆடி, %n காயை இழந்தீர்கள்.</numerusform>
            <numerusform>உங்கள் ஆட்டத்தில் %1 ஆடி, %n காய்களை இழந்தீர்கள்.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In your game you played %1, which cost about %n stone(s). That is an estimate, and so is the solution.</source>
        <translation>
            <numerusform>உங்கள் ஆட்டத்தில் %1 ஆடி, சுமார் %n காயை இழந்தீர்கள். இது கணிப்புதான்; விடையும் அப்படித்தான்.</numerusform>
            <numerusform>உங்கள் ஆட்டத்தில் %1 ஆடி, சுமார் %n காய்களை இழந்தீர்கள். இது கணிப்புதான்; விடையும் அப்படித்தான்.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n turn(s), and your opponent will try to stop you.</source>
        <translation>
            <numerusform>உங்களுக்கு %n முறை உண்டு; எதிராளி உங்களைத் தடுக்கப் பார்ப்பார்.</numerusform>
            <numerusform>உங்களுக்கு %n முறைகள் உண்டு; எதிராளி உங்களைத் தடுக்கப் பார்ப்பார்.</numerusform>
        </translation>
    </message>
    <message>
        <source>Extra turns count as part of your turn.</source>
        <translation>கூடுதல் முறைகளும் உங்கள் அதே முறையில் அடங்கும்.</translation>
    </message>
    <message>
        <source>Proven</source>
        <translation>உறுதி</translation>
    </message>
    <message>
        <source>Estimated</source>
        <translation>கணிப்பு</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>எளிது</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>நடுத்தரம்</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>கடினம்</translation>
    </message>
    <message>
        <source>That is the move from your game. Look for another.</source>
        <translation>இது உங்கள் ஆட்டத்தில் ஆடிய அதே நகர்வு. வேறொன்றைத் தேடுங்கள்.</translation>
    </message>
    <message>
        <source>There is a better move.</source>
        <translation>இதைவிட நல்ல நகர்வு உண்டு.</translation>
    </message>
    <message>
        <source>There seems to be a better move.</source>
        <translation>இதைவிட நல்ல நகர்வு இருப்பதாகத் தெரிகிறது.</translation>
    </message>
    <message>
        <source>After that move your opponent can stop you from winning.</source>
        <translation>அந்த நகர்வுக்குப் பின் எதிராளி உங்கள் வெற்றியைத் தடுக்க முடியும்.</translation>
    </message>
    <message>
        <source>Not that way. Try another pit.</source>
        <translation>அப்படி இல்லை. வேறு குழியை முயலுங்கள்.</translation>
    </message>
    <message>
        <source>That way gets you %1, but you need %2.</source>
        <translation>அப்படி ஆடினால் %1 கிடைக்கும், ஆனால் உங்களுக்கு %2 தேவை.</translation>
    </message>
    <message>
        <source>That way you earn only %1 of the %2 extra turns.</source>
        <translation>அப்படி ஆடினால் %2 கூடுதல் முறைகளில் %1 மட்டுமே கிடைக்கும்.</translation>
    </message>
    <message>
        <source>The game went on with %1, but there is a better move.</source>
        <extracomment>%1 is a move</extracomment>
        <translation>ஆட்டத்தில் %1 ஆடப்பட்டது; ஆனால் இன்னும் நல்ல நகர்வு உண்டு.</translation>
    </message>
    <message>
        <source>That is an estimate.</source>
        <translation>இது ஒரு மதிப்பீடு.</translation>
    </message>
    <message>
        <source>That is the move from the game. Look for another.</source>
        <translation>இது ஆட்டத்தில் ஆடிய அதே நகர்வு. வேறொன்றைத் தேடுங்கள்.</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>How many pits are in a row?</source>
        <translation>ஒரு வரிசையில் எத்தனை குழிகள்?</translation>
    </message>
    <message>
        <source>How many stones start in each pit?</source>
        <translation>தொடக்கத்தில் குழிக்கு எத்தனை காய்கள்?</translation>
    </message>
    <message>
        <source>How many rows are there?</source>
        <translation>எத்தனை வரிசைகள்?</translation>
    </message>
    <message>
        <source>Which board do you play on?</source>
        <translation>எந்தப் பலகையில் ஆடுவீர்கள்?</translation>
    </message>
    <message>
        <source>Plank</source>
        <translation>மரப்பலகை</translation>
    </message>
    <message>
        <source>Carved</source>
        <translation>செதுக்கியது</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>படகு</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>நீள் குழிகள்</translation>
    </message>
    <message>
        <source>Inlaid</source>
        <translation>பதித்தது</translation>
    </message>
    <message>
        <source>Folding</source>
        <translation>மடிப்பது</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>மண்</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>மணல்</translation>
    </message>
    <message>
        <source>What do you play with?</source>
        <translation>எதை வைத்து ஆடுவீர்கள்?</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>கண்ணாடி</translation>
    </message>
    <message>
        <source>Nuts</source>
        <translation>கழற்சிக்காய்</translation>
    </message>
    <message>
        <source>Shells</source>
        <translation>சோழிகள்</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>உருண்டைகள்</translation>
    </message>
    <message>
        <source>Marbles</source>
        <translation>கோலிகள்</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>விதைகள்</translation>
    </message>
    <message>
        <source>Tamarind</source>
        <translation>புளியங்கொட்டை</translation>
    </message>
    <message>
        <source>Pebbles</source>
        <translation>கூழாங்கற்கள்</translation>
    </message>
    <message>
        <source>Which way do you sow?</source>
        <translation>எந்தத் திசையில் விதைப்பீர்கள்?</translation>
    </message>
    <message>
        <source>Counter-clockwise</source>
        <translation>இடஞ்சுழியாக</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>வலஞ்சுழியாக</translation>
    </message>
    <message>
        <source>Either way</source>
        <translation>எத்திசையிலும்</translation>
    </message>
    <message>
        <source>Do you sow into your store?</source>
        <translation>உங்கள் வீட்டிலும் விதைப்பீர்களா?</translation>
    </message>
    <message>
        <source>No</source>
        <translation>இல்லை</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>Agrees to have the endings of a game worked out</extracomment>
        <translation>ஆம்</translation>
    </message>
    <message>
        <source>Yes, and ending there earns a move</source>
        <translation>ஆம்; அங்கே முடித்தால் கூடுதல் முறை</translation>
    </message>
    <message>
        <source>What if your last stone lands among others?</source>
        <translation>கடைசிக் காய் காயுள்ள குழியில் விழுந்தால்?</translation>
    </message>
    <message>
        <source>The move ends</source>
        <translation>நகர்வு முடிந்துவிடும்</translation>
    </message>
    <message>
        <source>Lift them and sow on</source>
        <translation>எடுத்துத் தொடர்ந்து விதைப்பது</translation>
    </message>
    <message>
        <source>Lift them and turn round</source>
        <translation>எடுத்துத் திரும்பி விதைப்பது</translation>
    </message>
    <message>
        <source>Always go on from the next pit</source>
        <translation>எப்போதும் அடுத்த குழியிலிருந்து தொடர்வது</translation>
    </message>
    <message>
        <source>Where does the first stone go?</source>
        <translation>முதல் காய் எங்கே விழும்?</translation>
    </message>
    <message>
        <source>Into the next pit</source>
        <translation>அடுத்த குழியில்</translation>
    </message>
    <message>
        <source>Back into its own pit</source>
        <translation>எடுத்த குழியிலேயே</translation>
    </message>
    <message>
        <source>On a full lap, do you skip the pit you started from?</source>
        <translation>முழுதாகச் சுற்றி வந்தால், தொடங்கிய குழியைத் தாண்டிச் செல்வீர்களா?</translation>
    </message>
    <message>
        <source>May you play a single stone?</source>
        <translation>ஒற்றைக் காயை ஆடலாமா?</translation>
    </message>
    <message>
        <source>Only if you have nothing else</source>
        <translation>வேறு வழி இல்லாவிட்டால் மட்டும்</translation>
    </message>
    <message>
        <source>How does the game begin?</source>
        <translation>ஆட்டம் எப்படித் தொடங்கும்?</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>மாறி மாறி</translation>
    </message>
    <message>
        <source>The second player may swap sides</source>
        <translation>இரண்டாமவர் பக்கம் மாறலாம்</translation>
    </message>
    <message>
        <source>Both sow at once</source>
        <translation>இருவரும் சேர்ந்து விதைப்பர்</translation>
    </message>
    <message>
        <source>How do you capture?</source>
        <translation>எப்படிக் கைப்பற்றுவீர்கள்?</translation>
    </message>
    <message>
        <source>Not at all</source>
        <translation>கைப்பற்றல் இல்லை</translation>
    </message>
    <message>
        <source>From an empty pit, the pit opposite</source>
        <translation>காலிக் குழி மூலம் எதிர்க் குழியை</translation>
    </message>
    <message>
        <source>By making a number</source>
        <translation>குறிப்பிட்ட எண்ணிக்கை ஆக்கி</translation>
    </message>
    <message>
        <source>The pit after your last stone</source>
        <translation>கடைசிக் காய்க்கு அடுத்த குழியை</translation>
    </message>
    <message>
        <source>Across an empty pit</source>
        <translation>காலிக் குழியைத் தாண்டி</translation>
    </message>
    <message>
        <source>How many stones must that pit hold?</source>
        <translation>அந்தக் குழியில் எத்தனை காய்கள் இருக்க வேண்டும்?</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>எத்தனையும்</translation>
    </message>
    <message>
        <source>On which side must it be?</source>
        <translation>அது எந்தப் பக்கம் இருக்க வேண்டும்?</translation>
    </message>
    <message>
        <source>Either side</source>
        <translation>எந்தப் பக்கமும்</translation>
    </message>
    <message>
        <source>Your opponent&apos;s</source>
        <translation>எதிராளியின் பக்கம்</translation>
    </message>
    <message>
        <source>Do you take your last stone too?</source>
        <translation>உங்கள் கடைசிக் காயையும் எடுப்பீர்களா?</translation>
    </message>
    <message>
        <source>Even with nothing opposite</source>
        <translation>எதிரே எதுவும் இல்லாவிட்டாலும்</translation>
    </message>
    <message>
        <source>Must you pass your store first?</source>
        <translation>முதலில் உங்கள் வீட்டைக் கடக்க வேண்டுமா?</translation>
    </message>
    <message>
        <source>Can one capture take a run of pits?</source>
        <translation>அடுத்தடுத்த குழிகளை ஒரே தடவையில் கைப்பற்றலாமா?</translation>
    </message>
    <message>
        <source>Backwards</source>
        <translation>பின்னோக்கி</translation>
    </message>
    <message>
        <source>Onwards</source>
        <translation>முன்னோக்கி</translation>
    </message>
    <message>
        <source>What follows a capture?</source>
        <translation>கைப்பற்றிய பின் என்ன?</translation>
    </message>
    <message>
        <source>Another move</source>
        <translation>இன்னொரு நகர்வு</translation>
    </message>
    <message>
        <source>Sow on from your last stone</source>
        <translation>கடைசிக் காயிலிருந்து தொடர்வது</translation>
    </message>
    <message>
        <source>Sow on beyond the capture</source>
        <translation>கைப்பற்றிய குழிக்கு அடுத்துத் தொடர்வது</translation>
    </message>
    <message>
        <source>Sow the captured stones</source>
        <translation>கைப்பற்றிய காய்களை விதைப்பது</translation>
    </message>
    <message>
        <source>May you capture all your opponent&apos;s stones?</source>
        <translation>எதிராளியின் எல்லாக் காய்களையும் கைப்பற்றலாமா?</translation>
    </message>
    <message>
        <source>That move captures nothing</source>
        <translation>அந்த நகர்வு எதையும் கைப்பற்றாது</translation>
    </message>
    <message>
        <source>That move is forbidden</source>
        <translation>அந்த நகர்வை ஆடக் கூடாது</translation>
    </message>
    <message>
        <source>Is a pit taken on the way when it reaches a number?</source>
        <translation>குறிப்பிட்ட எண்ணிக்கை ஆகும் குழி வழியிலேயே எடுக்கப்படுமா?</translation>
    </message>
    <message>
        <source>Who takes it?</source>
        <translation>அதை யார் எடுப்பார்?</translation>
    </message>
    <message>
        <source>The pit&apos;s owner</source>
        <translation>குழிக்காரர்</translation>
    </message>
    <message>
        <source>The sower</source>
        <translation>விதைப்பவர்</translation>
    </message>
    <message>
        <source>Can you claim a pit for good by making a number in it?</source>
        <translation>குறிப்பிட்ட எண்ணிக்கை ஆக்கி, ஒரு குழியை நிரந்தரமாகச் சொந்தமாக்கலாமா?</translation>
    </message>
    <message>
        <source>On which side can you claim?</source>
        <translation>எந்தப் பக்கத்தில் சொந்தமாக்கலாம்?</translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation>யாருக்கு வெற்றி?</translation>
    </message>
    <message>
        <source>Whoever has more stones</source>
        <translation>அதிகக் காய்கள் உள்ளவருக்கு</translation>
    </message>
    <message>
        <source>Whoever can still move</source>
        <translation>இன்னும் ஆட முடிபவருக்கு</translation>
    </message>
    <message>
        <source>Can the game end early?</source>
        <translation>ஆட்டம் முன்பே முடியலாமா?</translation>
    </message>
    <message>
        <source>When someone has more than half</source>
        <translation>ஒருவரிடம் பாதிக்கு மேல் சேர்ந்தால்</translation>
    </message>
    <message>
        <source>When a row is empty</source>
        <translation>ஒரு வரிசை காலியானால்</translation>
    </message>
    <message>
        <source>What if you cannot move?</source>
        <translation>உங்களால் ஆட முடியாவிட்டால்?</translation>
    </message>
    <message>
        <source>The game ends</source>
        <translation>ஆட்டம் முடிந்துவிடும்</translation>
    </message>
    <message>
        <source>You pass</source>
        <translation>முறை கைமாறும்</translation>
    </message>
    <message>
        <source>Must you give stones to an opponent who has none?</source>
        <translation>காயே இல்லாத எதிராளிக்குக் காய் கொடுக்க வேண்டுமா?</translation>
    </message>
    <message>
        <source>If you can</source>
        <translation>முடிந்தால்</translation>
    </message>
    <message>
        <source>Yes, or the game ends</source>
        <translation>ஆம்; இல்லையேல் ஆட்டம் முடியும்</translation>
    </message>
    <message>
        <source>Who gets the stones that are left?</source>
        <translation>மீதிக் காய்கள் யாருக்கு?</translation>
    </message>
    <message>
        <source>Each takes their own</source>
        <translation>அவரவர் காய்கள் அவரவருக்கே</translation>
    </message>
    <message>
        <source>Whoever ran out</source>
        <translation>காய் தீர்ந்தவருக்கு</translation>
    </message>
    <message>
        <source>Whoever moved last</source>
        <translation>கடைசியாக ஆடியவர்</translation>
    </message>
    <message>
        <source>They are shared</source>
        <translation>ஆளுக்குப் பாதி</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>யாருக்கும் இல்லை</translation>
    </message>
    <message>
        <source>How many rounds do you play?</source>
        <translation>எத்தனை சுற்றுகள் ஆடுவீர்கள்?</translation>
    </message>
    <message>
        <source>How does the next round start?</source>
        <translation>அடுத்த சுற்று எப்படித் தொடங்கும்?</translation>
    </message>
    <message>
        <source>Each refills from their first pit</source>
        <translation>அவரவர் முதல் குழியிலிருந்து நிரப்புவர்</translation>
    </message>
    <message>
        <source>Each refills from their last pit</source>
        <translation>அவரவர் கடைசிக் குழியிலிருந்து நிரப்புவர்</translation>
    </message>
    <message>
        <source>The winner takes over pits</source>
        <translation>வென்றவர் குழிகளை எடுத்துக்கொள்வார்</translation>
    </message>
    <message>
        <source>Afresh</source>
        <translation>புதிதாக</translation>
    </message>
    <message>
        <source>Who opens it?</source>
        <translation>அதை யார் தொடங்குவார்?</translation>
    </message>
    <message>
        <source>The loser</source>
        <translation>தோற்றவர்</translation>
    </message>
    <message>
        <source>The winner</source>
        <translation>வென்றவர்</translation>
    </message>
    <message>
        <source>That does not go with an answer under %1: %2</source>
        <extracomment>%1 is a group of questions, and %2 one of them</extracomment>
        <translation>இது “%1” பிரிவில் உள்ள ஒரு பதிலுடன் பொருந்தவில்லை: %2</translation>
    </message>
    <message>
        <source>That does not go with this game&apos;s special rules. Start from a simpler game.</source>
        <translation>இது இந்த விளையாட்டின் சிறப்பு விதிகளுடன் பொருந்தவில்லை. இன்னும் எளிய விளையாட்டிலிருந்து தொடங்குங்கள்.</translation>
    </message>
    <message>
        <source>The game would be over before its first move.</source>
        <translation>முதல் நகர்வுக்கு முன்பே ஆட்டம் முடிந்துவிடும்.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>சொந்த விதிகள்</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>பலகை</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>விதைப்பு</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>கைப்பற்றல்</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>முடிவு</translation>
    </message>
    <message>
        <source>Your own side</source>
        <translation>உங்கள் பக்கம்</translation>
    </message>
</context>
<context>
    <name>QuitGuard</name>
    <message>
        <source>Every move is saved now.</source>
        <translation>இப்போது எல்லா நகர்வுகளும் சேமிக்கப்பட்டன.</translation>
    </message>
    <message>
        <source>Quit and lose moves?</source>
        <translation>நகர்வுகளை இழந்து வெளியேறவா?</translation>
    </message>
    <message>
        <source>If you stay, Sowstone goes on trying. You can also save the game as a file, with Ctrl+S.</source>
        <translation>நீங்கள் வெளியேறாவிட்டால் Sowstone தொடர்ந்து முயலும். Ctrl+S அழுத்தி ஆட்டத்தைக் கோப்பாகவும் சேமிக்கலாம்.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>இரு</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>ஆனாலும் வெளியேறு</translation>
    </message>
</context>
<context>
    <name>ReasonWords</name>
    <message numerus="yes">
        <source>This move lets %1 capture %n stone(s).</source>
        <extracomment>%1 is the other player</extracomment>
        <translation>
            <numerusform>இதனால் %1 %n காயைக் கைப்பற்ற முடியும்.</numerusform>
            <numerusform>இதனால் %1 %n காய்களைக் கைப்பற்ற முடியும்.</numerusform>
        </translation>
    </message>
    <message>
        <source>That comes later on.</source>
        <translation>இது பின்னர் நடக்கும்.</translation>
    </message>
    <message>
        <source>The capture is made by a pile that goes all round the board.</source>
        <translation>பலகை முழுவதும் சுற்றி வரும் குவியலே இதைக் கைப்பற்றுகிறது.</translation>
    </message>
    <message>
        <source>%1 makes a tuzdyk.</source>
        <extracomment>%1 is a player, here and in the sentences like this one</extracomment>
        <translation>%1 பக்கம் ஒரு துஸ்திக் கிடைக்கும்.</translation>
    </message>
    <message>
        <source>%1 wins a pit for good.</source>
        <translation>ஒரு குழி நிரந்தரமாக %1 வசம் ஆகும்.</translation>
    </message>
    <message>
        <source>%1 loses the house.</source>
        <translation>%1 பக்கம் நியும்பாவை இழக்கும்.</translation>
    </message>
    <message>
        <source>%1 is left with nothing to play.</source>
        <translation>%1 பக்கம் ஆட எதுவும் இருக்காது.</translation>
    </message>
    <message>
        <source>%1 gets more of the stones that are left at the end.</source>
        <translation>முடிவில் மீதமுள்ள காய்கள் %1 பக்கம் அதிகம் சேரும்.</translation>
    </message>
    <message>
        <source>%1 gets more extra turns.</source>
        <translation>%1 பக்கம் கூடுதல் முறைகள் அதிகம் கிடைக்கும்.</translation>
    </message>
    <message>
        <source>%1 gets more stones into the store.</source>
        <translation>%1 வீட்டில் அதிகக் காய்கள் சேரும்.</translation>
    </message>
    <message>
        <source>%1 has more moves in reserve.</source>
        <extracomment>Moves that give nothing away, and so let the player wait</extracomment>
        <translation>%1 பக்கம் இருப்பில் அதிக நகர்வுகள் இருக்கும்.</translation>
    </message>
    <message>
        <source>%1 captures more: %2 in all, instead of %3.</source>
        <extracomment>%2 and %3 are numbers of stones, in this line of play and in the other</extracomment>
        <translation>%1 பக்கம் அதிகம் கைப்பற்றும்: %3 அல்ல, மொத்தம் %2.</translation>
    </message>
    <message>
        <source>This move means that %1</source>
        <extracomment>%1 is a whole sentence on what follows, such as &quot;Ada makes a tuzdyk.&quot;, here and in those like this one</extracomment>
        <translation>இந்த நகர்வுக்குப் பின்: %1</translation>
    </message>
    <message>
        <source>With the better move, %1</source>
        <translation>சிறந்த நகர்வில்: %1</translation>
    </message>
    <message>
        <source>With the next best move, %1</source>
        <translation>இரண்டாவது சிறந்த நகர்வில்: %1</translation>
    </message>
    <message>
        <source>With a weaker move, %1</source>
        <translation>பலவீனமான ஒரு நகர்வில்: %1</translation>
    </message>
    <message>
        <source>Compared with the next best move, %1</source>
        <translation>இரண்டாவது சிறந்த நகர்வோடு ஒப்பிட்டால்: %1</translation>
    </message>
    <message>
        <source>Compared with a weaker move, %1</source>
        <translation>பலவீனமான ஒரு நகர்வோடு ஒப்பிட்டால்: %1</translation>
    </message>
</context>
<context>
    <name>RecordActions</name>
    <message>
        <source>Game records (*.ogn *.pgn *.txt)</source>
        <translation>ஆட்டப் பதிவுகள் (*.ogn *.pgn *.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>எல்லாக் கோப்புகளும் (*)</translation>
    </message>
    <message>
        <source>Game records (*.ogn)</source>
        <translation>ஆட்டப் பதிவுகள் (*.ogn)</translation>
    </message>
    <message>
        <source>Game records (*.pgn)</source>
        <translation>ஆட்டப் பதிவுகள் (*.pgn)</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>ஆட்டத்தைத் திற</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>ஆட்டத்தைச் சேமி</translation>
    </message>
    <message>
        <source>Drop to open</source>
        <translation>திறக்க இங்கே விடுங்கள்</translation>
    </message>
</context>
<context>
    <name>RepertoireDialog</name>
    <message>
        <source>Add to the repertoire of %1</source>
        <translation>தயாரிப்பில் சேர்: %1</translation>
    </message>
    <message>
        <source>The moves up to here are added. You will be asked for those of your side, less often as you learn them.</source>
        <translation>இதுவரையிலான நகர்வுகள் சேரும். உங்கள் பக்க நகர்வுகள் கேட்கப்படும்; கற்கக் கற்க அது குறையும்.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>சேர்</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>உங்கள் பக்கம்</translation>
    </message>
    <message>
        <source>As South</source>
        <translation>தெற்கு</translation>
    </message>
    <message>
        <source>As North</source>
        <translation>வடக்கு</translation>
    </message>
    <message>
        <source>Also the moves and variations that follow</source>
        <translation>தொடரும் நகர்வுகளும் மாற்று வழிகளும்</translation>
    </message>
    <message>
        <source>Added to your repertoire. Positions in it: %L1</source>
        <translation>உங்கள் தயாரிப்பில் சேர்ந்தது. அதிலுள்ள நிலைகள்: %L1</translation>
    </message>
</context>
<context>
    <name>RepertoireView</name>
    <message>
        <source>Drill</source>
        <extracomment>A verb: be asked the moves of a repertoire</extracomment>
        <translation>ஒப்பி</translation>
    </message>
    <message>
        <source>Drill all anyway</source>
        <translation>எல்லாவற்றையும் ஒப்பி</translation>
    </message>
    <message>
        <source>Remove this line</source>
        <translation>இந்த வழியை அகற்று</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>அகற்று</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Review</source>
        <translation>அலசல்</translation>
    </message>
    <message>
        <source>Show the board</source>
        <translation>பலகையைக் காட்டு</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>உங்கள் பெயர் என்ன?</translation>
    </message>
    <message>
        <source>Take on %1</source>
        <extracomment>%1 is the character on the next level</extracomment>
        <translation>அடுத்த சவால்: %1</translation>
    </message>
    <message>
        <source>An easier game with %1</source>
        <extracomment>%1 is the character on the level below</extracomment>
        <translation>%1 உடன் எளிய ஆட்டம்</translation>
    </message>
    <message>
        <source>Try with a head start</source>
        <translation>சலுகையுடன் ஆடு</translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message>
        <source>It&apos;s a draw!</source>
        <translation>ஆட்டம் சமன்!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>நீங்கள் வென்றீர்கள்!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 வெற்றி!</translation>
    </message>
    <message numerus="yes">
        <source>So close! You were only %n stone(s) behind.</source>
        <translation>
            <numerusform>நூலிழையில் தவறியது! வெறும் %n காய் வித்தியாசம்தான்.</numerusform>
            <numerusform>நூலிழையில் தவறியது! வெறும் %n காய்கள் வித்தியாசம்தான்.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best move captured %n stone(s).</source>
        <translation>
            <numerusform>உங்கள் சிறந்த நகர்வு %n காயைக் கைப்பற்றியது.</numerusform>
            <numerusform>உங்கள் சிறந்த நகர்வு %n காய்களைக் கைப்பற்றியது.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You earned %n extra turn(s).</source>
        <translation>
            <numerusform>%n கூடுதல் முறை பெற்றீர்கள்.</numerusform>
            <numerusform>%n கூடுதல் முறைகள் பெற்றீர்கள்.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have won %n game(s) each.</source>
        <translation>
            <numerusform>இருவரும் தலா %n ஆட்டம் வென்றுள்ளீர்கள்.</numerusform>
            <numerusform>இருவரும் தலா %n ஆட்டங்கள் வென்றுள்ளீர்கள்.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lead by %n game(s) to %1.</source>
        <extracomment>As in &quot;You lead by 3 games to 1.&quot;</extracomment>
        <translation>
            <numerusform>நீங்கள் %n–%1 என்ற ஆட்டக் கணக்கில் முன்னிலை.</numerusform>
            <numerusform>நீங்கள் %n–%1 என்ற ஆட்டக் கணக்கில் முன்னிலை.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads by %n game(s) to %2.</source>
        <extracomment>As in &quot;Ada leads by 3 games to 1.&quot;</extracomment>
        <translation>
            <numerusform>%n–%2 என்ற ஆட்டக் கணக்கில் %1 முன்னிலை.</numerusform>
            <numerusform>%n–%2 என்ற ஆட்டக் கணக்கில் %1 முன்னிலை.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins this time.</source>
        <translation>இந்த முறை %1 வெற்றி.</translation>
    </message>
    <message numerus="yes">
        <source>The %n stone(s) left on the board went to %1.</source>
        <translation>
            <numerusform>பலகையில் மீதமிருந்த %n காய் %1 வசம் சென்றது.</numerusform>
            <numerusform>பலகையில் மீதமிருந்த %n காய்கள் %1 வசம் சென்றன.</numerusform>
        </translation>
    </message>
    <message>
        <source>Well done for playing to the very end.</source>
        <translation>கடைசி வரை ஆடியதற்குப் பாராட்டுகள்.</translation>
    </message>
    <message>
        <source>You have no stones left to sow.</source>
        <translation>உங்களிடம் விதைக்கக் காய் இல்லை.</translation>
    </message>
    <message>
        <source>You have more than half of the stones.</source>
        <translation>பாதிக்கு மேல் காய்கள் உங்களிடம் உள்ளன.</translation>
    </message>
    <message>
        <source>You cannot feed the empty row.</source>
        <translation>காலி வரிசைக்கு நீங்கள் காய் கொடுக்க வழியில்லை.</translation>
    </message>
    <message>
        <source>You cannot move.</source>
        <translation>உங்களுக்கு ஆட நகர்வு இல்லை.</translation>
    </message>
    <message>
        <source>Your front row is empty.</source>
        <translation>உங்கள் முன் வரிசை காலி.</translation>
    </message>
    <message>
        <source>You have captured at both ends in one move.</source>
        <translation>ஒரே நகர்வில் இரு முனைகளிலும் கைப்பற்றினீர்கள்.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n stone(s) or more.</source>
        <translation>
            <numerusform>உங்களிடம் குறைந்தது %n காய் உள்ளது.</numerusform>
            <numerusform>உங்களிடம் %n அல்லது அதற்கு மேல் காய்கள் உள்ளன.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have no stones to fill your pits with.</source>
        <translation>உங்கள் குழிகளை நிரப்ப உங்களிடம் காய்கள் இல்லை.</translation>
    </message>
    <message>
        <source>You take the last stones.</source>
        <translation>கடைசிக் காய்கள் உங்களுக்கே.</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>நீங்கள் விட்டுக்கொடுத்தீர்கள்.</translation>
    </message>
    <message>
        <source>You ran out of time.</source>
        <translation>உங்கள் நேரம் தீர்ந்தது.</translation>
    </message>
    <message numerus="yes">
        <source>The %n stone(s) left on the board went to you.</source>
        <translation>
            <numerusform>பலகையில் மீதமிருந்த %n காய் உங்களுக்குக் கிடைத்தது.</numerusform>
            <numerusform>பலகையில் மீதமிருந்த %n காய்கள் உங்களுக்குக் கிடைத்தன.</numerusform>
        </translation>
    </message>
    <message>
        <source>Of the stones that were left, you got %1, and %2 got %3.</source>
        <extracomment>%1 and %3 are numbers, and %2 is a player</extracomment>
        <translation>மீதமிருந்த காய்களில் நீங்கள் பெற்றது %1; %2 பெற்றது %3.</translation>
    </message>
    <message>
        <source>Of the stones that were left, %1 got %2, and %3 got %4.</source>
        <extracomment>%1 and %3 are players, and %2 and %4 numbers</extracomment>
        <translation>மீதமிருந்த காய்களில் %1 பெற்றது %2; %3 பெற்றது %4.</translation>
    </message>
    <message numerus="yes">
        <source>You have won %n set(s) each.</source>
        <translation>
            <numerusform>இருவரும் தலா %n செட் வென்றுள்ளீர்கள்.</numerusform>
            <numerusform>இருவரும் தலா %n செட்கள் வென்றுள்ளீர்கள்.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lead by %n set(s) to %1.</source>
        <extracomment>As in &quot;You lead by 2 sets to 1.&quot;</extracomment>
        <translation>
            <numerusform>நீங்கள் %n–%1 என்ற செட் கணக்கில் முன்னிலை.</numerusform>
            <numerusform>நீங்கள் %n–%1 என்ற செட் கணக்கில் முன்னிலை.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads by %n set(s) to %2.</source>
        <extracomment>As in &quot;Ada leads by 2 sets to 1.&quot;</extracomment>
        <translation>
            <numerusform>%n–%2 என்ற செட் கணக்கில் %1 முன்னிலை.</numerusform>
            <numerusform>%n–%2 என்ற செட் கணக்கில் %1 முன்னிலை.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewGraph</name>
    <message>
        <source>The value over the game</source>
        <translation>ஆட்டத்தில் மதிப்பின் போக்கு</translation>
    </message>
    <message>
        <source>Solid: proven</source>
        <translation>நிரம்பியது: உறுதி</translation>
    </message>
    <message>
        <source>Hollow, ≈: estimate</source>
        <translation>வளையம், ≈: கணிப்பு</translation>
    </message>
</context>
<context>
    <name>ReviewMoments</name>
    <message>
        <source>Looking through the game… %1%</source>
        <translation>ஆட்டம் அலசப்படுகிறது… %1%</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Try again</source>
        <translation>மீண்டும் ஆடு</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>அலசலுக்குத் திரும்பு</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>இங்கிருந்து ஆடு</translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>Shows the notation of moves, and which values are proven</extracomment>
        <translation>விவரம்</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>முந்தைய நகர்வு</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>அடுத்த நகர்வு</translation>
    </message>
    <message>
        <source>Write into the game</source>
        <extracomment>Turns a review into comments, marks and variations</extracomment>
        <translation>ஆட்டத்தில் எழுது</translation>
    </message>
    <message>
        <source>Show why</source>
        <extracomment>Plays out on the board what follows a mistake</extracomment>
        <translation>காரணம் காட்டு</translation>
    </message>
    <message>
        <source>The move played</source>
        <translation>ஆடிய நகர்வு</translation>
    </message>
    <message>
        <source>The better move</source>
        <translation>சிறந்த நகர்வு</translation>
    </message>
</context>
<context>
    <name>Rewards</name>
    <message>
        <source>A new badge!</source>
        <translation>புதிய பதக்கம்!</translation>
    </message>
    <message>
        <source>For the second star, win without the coach, hints or undos.</source>
        <translation>இரண்டாம் நட்சத்திரம் பெற, பயிற்சியாளர், குறிப்பு, பின்வாங்கல் இன்றி வெல்லுங்கள்.</translation>
    </message>
    <message>
        <source>Win three times without help for the third star.</source>
        <translation>மூன்றாம் நட்சத்திரம் பெற மூன்று முறை உதவியின்றி வெல்லுங்கள்.</translation>
    </message>
    <message>
        <source>New for %1</source>
        <extracomment>%1 is who has earned a badge</extracomment>
        <translation>%1 புதிதாகப் பெற்றது</translation>
    </message>
</context>
<context>
    <name>RoundPanel</name>
    <message>
        <source>Next round</source>
        <translation>அடுத்த சுற்று</translation>
    </message>
    <message>
        <source>Next set</source>
        <translation>அடுத்த செட்</translation>
    </message>
</context>
<context>
    <name>RuleSelectionView</name>
    <message>
        <source>All files (*)</source>
        <translation>எல்லாக் கோப்புகளும் (*)</translation>
    </message>
    <message>
        <source>Open a rules file…</source>
        <translation>விதிக் கோப்பைத் திற…</translation>
    </message>
    <message>
        <source>These rules cannot be played</source>
        <translation>இந்த விதிகளில் ஆட முடியாது</translation>
    </message>
    <message>
        <source>Rules files (*.sowgame *.toml)</source>
        <translation>விதிக் கோப்புகள் (*.sowgame *.toml)</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>விளையாட்டுத் தேர்வு</translation>
    </message>
    <message>
        <source>Great games</source>
        <translation>புகழ்பெற்றவை</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>உலகம்</translation>
    </message>
    <message>
        <source>Your own games</source>
        <translation>உங்கள் சொந்த விளையாட்டுகள்</translation>
    </message>
    <message>
        <source>Find a game by any of its names</source>
        <translation>விளையாட்டை எந்தப் பெயரிலும் தேடு</translation>
    </message>
    <message>
        <source>No game has such a name. You can make it with “Make my own rules”.</source>
        <translation>அந்தப் பெயரில் விளையாட்டு இல்லை. “என் விதிகளை உருவாக்கு” மூலம் நீங்களே உருவாக்கலாம்.</translation>
    </message>
    <message>
        <source>Games that you make, or open from a file, are kept here.</source>
        <translation>நீங்கள் உருவாக்கும் அல்லது கோப்பிலிருந்து திறக்கும் விளையாட்டுகள் இங்கே இருக்கும்.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n விளையாட்டு</numerusform>
            <numerusform>%n விளையாட்டுகள்</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RulesFile</name>
    <message>
        <source>Could not read %1: %2</source>
        <translation>%1 கோப்பைப் படிக்க முடியவில்லை: %2</translation>
    </message>
    <message>
        <source>%1 is not in UTF-8. Save it again with that encoding.</source>
        <translation>%1 கோப்பு UTF-8 குறியாக்கத்தில் இல்லை. அந்தக் குறியாக்கத்தில் மீண்டும் சேமியுங்கள்.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, and %3 a sentence</extracomment>
        <translation>%1, வரி %2: %3</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>Feeding</source>
        <translation>காய் கொடுத்தல்</translation>
    </message>
    <message>
        <source>Passing</source>
        <translation>முறை கைமாறுதல்</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>முடிவு</translation>
    </message>
    <message>
        <source>Extra turn</source>
        <translation>கூடுதல் முறை</translation>
    </message>
    <message>
        <source>If your last stone lands in your own store, you move again.</source>
        <translation>கடைசிக் காய் உங்கள் வீட்டில் விழுந்தால், நீங்களே மீண்டும் ஆடலாம்.</translation>
    </message>
    <message>
        <source>No captures</source>
        <translation>கைப்பற்றல் இல்லை</translation>
    </message>
    <message>
        <source>Nothing is ever captured: you fill your store by sowing.</source>
        <translation>எதுவும் கைப்பற்றப்படாது: விதைத்தே உங்கள் வீட்டை நிரப்ப வேண்டும்.</translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play a move that sows into it.</source>
        <translation>எதிராளியின் வரிசை காலியாக இருந்தால், அதில் காய் விழும் நகர்வையே ஆட வேண்டும்.</translation>
    </message>
    <message>
        <source>If your row is empty you pass, and you play again once stones reach it.</source>
        <translation>உங்கள் வரிசை காலியானால் முறை கைமாறும்; காய்கள் வந்ததும் மீண்டும் ஆடலாம்.</translation>
    </message>
    <message>
        <source>Another Ayo?</source>
        <translation>வேறு ஆயோவா?</translation>
    </message>
    <message>
        <source>Several games are called Ayo. If you know it as the game where you capture twos and threes, choose Oware.</source>
        <translation>ஆயோ என்ற பெயரில் பல விளையாட்டுகள் உண்டு. இரண்டு, மூன்று காய்களைக் கைப்பற்றும் விளையாட்டுதான் உங்களுக்குத் தெரிந்தது என்றால், ஓவாரேயைத் தேர்ந்தெடுங்கள்.</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the store on your left.</source>
        <translation>
            <numerusform>உங்கள் பக்கம் %n குழி கொண்ட வரிசையும், இடப்புற வீடும் உங்களுடையவை.</numerusform>
            <numerusform>உங்கள் பக்கம் %n குழிகள் கொண்ட வரிசையும், இடப்புற வீடும் உங்களுடையவை.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the store on your right.</source>
        <translation>
            <numerusform>உங்கள் பக்கம் %n குழி கொண்ட வரிசையும், வலப்புற வீடும் உங்களுடையவை.</numerusform>
            <numerusform>உங்கள் பக்கம் %n குழிகள் கொண்ட வரிசையும், வலப்புற வீடும் உங்களுடையவை.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every pit starts with %n stone(s).</source>
        <extracomment>Two lists of numbers</extracomment>
        <translation>
            <numerusform>தொடக்கத்தில் ஒவ்வொரு குழியிலும் %n காய் இருக்கும்.</numerusform>
            <numerusform>தொடக்கத்தில் ஒவ்வொரு குழியிலும் %n காய்கள் இருக்கும்.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gather more stones in your store than your opponent does.</source>
        <translation>எதிராளியைவிட அதிகக் காய்களை உங்கள் வீட்டில் சேருங்கள்.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>இலக்கு</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, clockwise.</source>
        <translation>உங்கள் குழி ஒன்றின் எல்லாக் காய்களையும் எடுத்து, வலஞ்சுழியாக (கடிகாரத் திசையில்) குழிக்கு ஒன்றாக விதையுங்கள்.</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, counter-clockwise.</source>
        <translation>உங்கள் குழி ஒன்றின் எல்லாக் காய்களையும் எடுத்து, இடஞ்சுழியாக (கடிகாரத்துக்கு எதிர்த் திசையில்) குழிக்கு ஒன்றாக விதையுங்கள்.</translation>
    </message>
    <message>
        <source>Sow into your own store as you pass it, but never into your opponent&apos;s.</source>
        <translation>உங்கள் வீட்டைக் கடக்கும்போது அதிலும் விதையுங்கள்; எதிராளியின் வீட்டில் விதைக்கக் கூடாது.</translation>
    </message>
    <message>
        <source>The stores are not sown.</source>
        <translation>வீடுகளில் விதைப்பதில்லை.</translation>
    </message>
    <message>
        <source>On a full lap, the pit you started from is sown too.</source>
        <translation>முழுதாகச் சுற்றி வந்தால், தொடங்கிய குழியிலும் விதைக்க வேண்டும்.</translation>
    </message>
    <message>
        <source>The pit you started from is skipped for the whole move.</source>
        <translation>அந்த நகர்வு முழுவதும், தொடங்கிய குழியைத் தாண்டிச் செல்ல வேண்டும்.</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>விதைப்பு</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones, on either side, lift that pit and sow on, until a last stone lands in an empty pit.</source>
        <translation>கடைசிக் காய், எந்தப் பக்கத்திலும் ஏற்கெனவே காய் உள்ள குழியில் விழுந்தால், அந்தக் குழியின் காய்களை எடுத்துத் தொடர்ந்து விதையுங்கள். கடைசிக் காய் காலிக் குழியில் விழும் வரை இது தொடரும்.</translation>
    </message>
    <message>
        <source>A last stone in your store ends your turn.</source>
        <translation>கடைசிக் காய் உங்கள் வீட்டில் விழுந்தால் உங்கள் முறை முடியும்.</translation>
    </message>
    <message>
        <source>Relays</source>
        <translation>தொடர் விதைப்பு</translation>
    </message>
    <message>
        <source>Capturing from an empty pit</source>
        <translation>காலிக் குழி மூலம் கைப்பற்றல்</translation>
    </message>
    <message>
        <source>If your move ends in an empty pit of yours, you capture the stones opposite. Your own stone stays.</source>
        <translation>நகர்வு உங்கள் காலிக் குழியில் முடிந்தால், எதிரே உள்ள காய்களைக் கைப்பற்றுவீர்கள். உங்கள் காய் அங்கேயே இருக்கும்.</translation>
    </message>
    <message>
        <source>If your last stone lands in an empty pit of yours and there are stones opposite, you capture them and your stone too.</source>
        <translation>கடைசிக் காய் உங்கள் காலிக் குழியில் விழுந்து, எதிரே காய்கள் இருந்தால், அவற்றுடன் உங்கள் காயையும் கைப்பற்றுவீர்கள்.</translation>
    </message>
    <message>
        <source>Empty capture</source>
        <translation>காலிக் கைப்பற்றல்</translation>
    </message>
    <message>
        <source>Even with nothing opposite, that last stone goes to your store.</source>
        <translation>எதிரே எதுவும் இல்லாவிட்டாலும், அந்தக் கடைசிக் காய் உங்கள் வீட்டுக்குப் போகும்.</translation>
    </message>
    <message>
        <source>Capturing twos and threes</source>
        <translation>இரண்டு, மூன்றைக் கைப்பற்றல்</translation>
    </message>
    <message>
        <source>Grand slam</source>
        <translation>முழு அள்ளல்</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is forbidden. If you have no other move you play it, and it captures nothing.</source>
        <translation>எதிராளியின் எல்லாக் காய்களையும் கைப்பற்றும் நகர்வை ஆடக் கூடாது. வேறு நகர்வே இல்லையென்றால் அதை ஆட வேண்டும்; ஆனால் அது எதையும் கைப்பற்றாது.</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is allowed, but it captures nothing.</source>
        <translation>எதிராளியின் எல்லாக் காய்களையும் கைப்பற்றக்கூடிய நகர்வை ஆடலாம்; ஆனால் அது எதையும் கைப்பற்றாது.</translation>
    </message>
    <message>
        <source>Capturing even pits</source>
        <translation>இரட்டைப்படைக் கைப்பற்றல்</translation>
    </message>
    <message>
        <source>If your last stone makes a pit of your opponent&apos;s even, you capture that pit.</source>
        <translation>உங்கள் கடைசிக் காயால் எதிராளியின் குழியில் காய்கள் இரட்டைப்படை ஆனால், அந்தக் குழியைக் கைப்பற்றுவீர்கள்.</translation>
    </message>
    <message>
        <source>The tuzdyk</source>
        <translation>துஸ்திக்</translation>
    </message>
    <message>
        <source>If your last stone makes exactly three in a pit of your opponent&apos;s, you capture them and the pit becomes your tuzdyk: every stone sown there goes to your store. You can have only one. It cannot be the last pit of the row, nor have the same number as your opponent&apos;s tuzdyk; in those cases nothing is captured.</source>
        <translation>உங்கள் கடைசிக் காயால் எதிராளியின் குழியில் சரியாக மூன்று காய்கள் ஆனால், அவற்றைக் கைப்பற்றுவீர்கள்; அந்தக் குழி உங்கள் துஸ்திக் ஆகும். அதில் விதைக்கப்படும் ஒவ்வொரு காயும் உங்கள் வீட்டுக்கு வரும். ஒருவருக்கு ஒரு துஸ்திக்தான். அது வரிசையின் கடைசிக் குழியாகவோ, எதிராளியின் துஸ்திக் உள்ள அதே எண் குழியாகவோ இருக்கக் கூடாது; அப்படி அமைந்தால் எதுவும் கைப்பற்றப்படாது.</translation>
    </message>
    <message>
        <source>The game ends as soon as either row is empty.</source>
        <translation>ஏதாவது ஒரு வரிசை காலியானதும் ஆட்டம் முடியும்.</translation>
    </message>
    <message>
        <source>The game ends when every pit is empty.</source>
        <translation>எல்லாக் குழிகளும் காலியானதும் ஆட்டம் முடியும்.</translation>
    </message>
    <message>
        <source>The game ends when a store holds more than half of all the stones, when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>ஒரு வீட்டில் பாதிக்கு மேல் காய்கள் சேர்ந்தாலோ, ஆட வேண்டியவருக்குச் செல்லுபடியான நகர்வு இல்லாவிட்டாலோ, ஒரே நிலை இரண்டாம் தடவை வந்தாலோ ஆட்டம் முடியும்.</translation>
    </message>
    <message>
        <source>The owner of the empty row takes all the stones that are left.</source>
        <translation>காலி வரிசைக்கு உரியவர் மீதிக் காய்கள் அனைத்தையும் எடுத்துக்கொள்வார்.</translation>
    </message>
    <message>
        <source>The stones left in each row go to that row&apos;s owner.</source>
        <translation>ஒவ்வொரு வரிசையிலும் உள்ள மீதிக் காய்கள் அந்த வரிசைக்கு உரியவரைச் சேரும்.</translation>
    </message>
    <message>
        <source>The larger store wins, and equal stores draw.</source>
        <translation>வீட்டில் அதிகக் காய்கள் உள்ளவர் வெல்வார்; சமமாக இருந்தால் ஆட்டம் சமன்.</translation>
    </message>
    <message>
        <source>The pie rule</source>
        <translation>மாற்று விதி</translation>
    </message>
    <message>
        <source>When the first player&apos;s first turn is over, the second may swap instead of sowing: the two rows and the two stores change sides, and the first player moves again. So it pays to open with a fair move, and not with the best.</source>
        <translation>முதலாமவரின் முதல் முறை முடிந்ததும், இரண்டாமவர் விதைப்பதற்குப் பதிலாகப் பக்கம் மாறலாம்: இரு வரிசைகளும் இரு வீடுகளும் கைமாறும்; முதலாமவர் மீண்டும் ஆடுவார். எனவே மிகச் சிறந்த நகர்வைவிட, சமநிலையான நகர்வில் தொடங்குவதே நல்லது.</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>செட்கள்</translation>
    </message>
    <message numerus="yes">
        <source>A match has up to %n set(s), which the players open in turn. Whoever wins more of them wins the match, and it stops as soon as the other cannot catch up.</source>
        <translation>
            <numerusform>ஒரு போட்டியில் அதிகபட்சம் %n செட் உண்டு; இருவரும் மாறி மாறித் தொடங்குவர். அதிக செட்களை வென்றவருக்கே வெற்றி; மற்றவரால் எட்டிப் பிடிக்க முடியாது என்றானதும் போட்டி முடியும்.</numerusform>
            <numerusform>ஒரு போட்டியில் அதிகபட்சம் %n செட்கள் உண்டு; இருவரும் மாறி மாறித் தொடங்குவர். அதிக செட்களை வென்றவருக்கே வெற்றி; மற்றவரால் எட்டிப் பிடிக்க முடியாது என்றானதும் போட்டி முடியும்.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds and burnt pits</source>
        <translation>சுற்றுகளும் எரிந்த குழிகளும்</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning next to it. Pits that you cannot fill are burnt: they are passed over for that round, and nothing is captured opposite them. The player with the smaller store opens.</source>
        <translation>சுற்று முடிந்ததும், உங்கள் வீட்டுக் காய்களால், வீட்டுக்கு அடுத்த குழியில் தொடங்கி உங்கள் குழிகளை நிரப்புங்கள். நிரப்ப முடியாத குழிகள் எரிந்துபோகும்: அந்தச் சுற்றில் அவற்றில் விதைப்பதில்லை; அவற்றுக்கு எதிரே கைப்பற்றலும் இல்லை. வீட்டில் குறைவான காய்கள் உள்ளவர் தொடங்குவார்.</translation>
    </message>
    <message>
        <source>The end pits of a front row are its kichwa, and the pits next to those its kimbi.</source>
        <translation>முன் வரிசையின் இரு முனைக் குழிகள் கிச்வா; அவற்றுக்கு அடுத்த குழிகள் கிம்பி.</translation>
    </message>
    <message>
        <source>The square pit is your nyumba, or house.</source>
        <translation>சதுரக் குழி உங்கள் நியும்பா, அதாவது இல்லம்.</translation>
    </message>
    <message numerus="yes">
        <source>You begin with %n stone(s) in hand.</source>
        <translation>
            <numerusform>தொடக்கத்தில் உங்கள் கையில் %n காய் இருக்கும்.</numerusform>
            <numerusform>தொடக்கத்தில் உங்கள் கையில் %n காய்கள் இருக்கும்.</numerusform>
        </translation>
    </message>
    <message>
        <source>Namua: bringing stones in</source>
        <translation>நமுவா: காய்களை இறக்குதல்</translation>
    </message>
    <message>
        <source>While you have stones in hand, each move begins by adding one to a front pit of yours that holds stones. If you cannot capture, lift that pit and sow it either way. Such a move is a takasa, and never captures.</source>
        <translation>கையில் காய்கள் இருக்கும் வரை, காயுள்ள உங்கள் முன் குழி ஒன்றில் ஒரு காயைச் சேர்த்தே ஒவ்வொரு நகர்வும் தொடங்கும். கைப்பற்ற முடியாவிட்டால், அந்தக் குழியின் காய்களை எடுத்து ஏதேனும் ஒரு திசையில் விதையுங்கள். இந்த நகர்வுக்குத் தகாசா என்று பெயர்; இது ஒருபோதும் கைப்பற்றாது.</translation>
    </message>
    <message>
        <source>Capturing in namua</source>
        <translation>நமுவாவில் கைப்பற்றல்</translation>
    </message>
    <message>
        <source>If a front pit of yours and the pit that it faces both hold stones, you must add your stone to such a pit, and you capture the stones opposite. Sow them along your own front row, beginning in a kichwa. After a capture at a kichwa or a kimbi they enter on that side; otherwise you choose.</source>
        <translation>உங்கள் முன் குழியிலும் அதன் எதிர்க் குழியிலும் காய்கள் இருந்தால், அப்படிப்பட்ட குழியில்தான் காயைச் சேர்க்க வேண்டும்; எதிரே உள்ள காய்களைக் கைப்பற்றுவீர்கள். அவற்றை ஒரு கிச்வாவில் தொடங்கி உங்கள் முன் வரிசையில் விதையுங்கள். கிச்வாவிலோ கிம்பியிலோ கைப்பற்றினால் அவை அதே பக்கத்தில் நுழையும்; மற்றபடி பக்கம் உங்கள் விருப்பம்.</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones and captures nothing, lift that pit and sow on the same way, until a last stone lands in an empty pit.</source>
        <translation>கடைசிக் காய் ஏற்கெனவே காயுள்ள குழியில் விழுந்து எதையும் கைப்பற்றாவிட்டால், அந்தக் குழியின் காய்களை எடுத்து அதே திசையில் தொடர்ந்து விதையுங்கள். கடைசிக் காய் காலிக் குழியில் விழும் வரை இது தொடரும்.</translation>
    </message>
    <message>
        <source>Mtaji: capturing by sowing</source>
        <translation>ம்தாஜி: விதைத்துக் கைப்பற்றல்</translation>
    </message>
    <message>
        <source>Capturing again</source>
        <translation>மீண்டும் கைப்பற்றல்</translation>
    </message>
    <message>
        <source>Once a move has captured, every last stone in an occupied front pit that faces stones captures again. The stones enter at the kichwa that keeps the direction, but after a capture at a kichwa or a kimbi always on that side.</source>
        <translation>ஒரு நகர்வு கைப்பற்றிய பின், தன்னிலும் எதிரிலும் காய்கள் உள்ள முன் குழியில் கடைசிக் காய் விழும் ஒவ்வொரு தடவையும் மீண்டும் கைப்பற்றும். திசை மாறாமல் இருக்கும் கிச்வாவில் காய்கள் நுழையும்; ஆனால் கிச்வாவிலோ கிம்பியிலோ கைப்பற்றினால் எப்போதும் அதே பக்கத்தில்தான்.</translation>
    </message>
    <message>
        <source>The house and the safari</source>
        <translation>நியும்பாவும் சஃபாரியும்</translation>
    </message>
    <message>
        <source>In namua, a move that ends in your house with six or more stones stops there. If it has captured, you may instead go on safari: lift the house and sow on. You lose the house for good when it is lifted or captured, or when you capture in mtaji.</source>
        <translation>நமுவாவில், ஆறு காய்களாவது உள்ள உங்கள் நியும்பாவில் முடியும் நகர்வு அங்கேயே நிற்கும். அது கைப்பற்றியிருந்தால், நிற்காமல் சஃபாரி செல்லலாம்: நியும்பாவின் காய்களை எடுத்துத் தொடர்ந்து விதையுங்கள். நியும்பா எடுக்கப்பட்டாலோ, கைப்பற்றப்பட்டாலோ, ம்தாஜியில் நீங்கள் கைப்பற்றினாலோ அதை நிரந்தரமாக இழப்பீர்கள்.</translation>
    </message>
    <message>
        <source>Limits on a takasa</source>
        <translation>தகாசாவின் வரம்புகள்</translation>
    </message>
    <message>
        <source>In namua, a house of six or more can start a takasa only as your last occupied front pit, and then just two stones leave it. Once the house is lost, a single stone can start one only if no front pit has more. A kichwa that is your only occupied front pit must be sown along the front row.</source>
        <translation>நமுவாவில், ஆறு காய்களாவது உள்ள நியும்பா, காயுள்ள உங்கள் ஒரே முன் குழியாக இருந்தால்தான் அதில் தகாசாவைத் தொடங்கலாம்; அப்போதும் இரு காய்களே வெளியேறும். நியும்பாவை இழந்த பின், எந்த முன் குழியிலும் ஒன்றுக்கு மேல் இல்லாவிட்டால்தான் ஒற்றைக் காயில் தொடங்கலாம். காயுள்ள ஒரே முன் குழி கிச்வா என்றால், அதை முன் வரிசை வழியாகவே விதைக்க வேண்டும்.</translation>
    </message>
    <message>
        <source>Takasia</source>
        <translation>தகாசியா</translation>
    </message>
    <message>
        <source>If your takasa in mtaji leaves your opponent no capture, and threatens exactly one pit, that pit is under takasia for one move: they cannot start from it, and a relay stops in it. A house is exempt, and so is their only occupied front pit, or their only one with two or more.</source>
        <translation>ம்தாஜியில் உங்கள் தகாசாவுக்குப் பின் எதிராளிக்குக் கைப்பற்ற வழியில்லாமல், சரியாக ஒரு குழி மட்டும் உங்கள் குறியில் இருந்தால், அந்தக் குழி ஒரு நகர்வுக்குத் தகாசியாவில் இருக்கும்: அவர் அதில் தொடங்க முடியாது; தொடர் விதைப்பும் அதில் நின்றுவிடும். நியும்பாவுக்கு விலக்கு உண்டு; காயுள்ள அவரது ஒரே முன் குழிக்கும், இரண்டு காய்களாவது உள்ள ஒரே முன் குழிக்கும் அப்படியே.</translation>
    </message>
    <message>
        <source>Writing moves</source>
        <translation>நகர்வுகளை எழுதுதல்</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left. A7L sows A7 to the left; for a capture in namua, L or R is the kichwa that the stones enter. A star marks a takasa, two stars a takasia, and &gt; a safari.</source>
        <translation>A தெற்கின் முன் வரிசை, B அதன் பின் வரிசை; வடக்குக்குச் சிறிய எழுத்துகள். குழிகளை அவரவர் இடப்பக்கத்திலிருந்து எண்ண வேண்டும். A7L என்றால் A7 குழியை இடப்புறம் விதைப்பது; நமுவா கைப்பற்றலில் L அல்லது R, காய்கள் நுழையும் கிச்வாவைக் குறிக்கும். ஒரு நட்சத்திரம் தகாசா, இரண்டு நட்சத்திரங்கள் தகாசியா, &gt; சஃபாரி.</translation>
    </message>
    <message>
        <source>Which capture?</source>
        <translation>எந்தக் கைப்பற்றல்?</translation>
    </message>
    <message>
        <source>Of these ways to capture, only the first that applies is used.</source>
        <translation>இந்தக் கைப்பற்றும் வழிகளில், முதலில் பொருந்துவது மட்டுமே பயன்படும்.</translation>
    </message>
    <message>
        <source>Your last stone must land on your own side.</source>
        <translation>கடைசிக் காய் உங்கள் பக்கத்தில் விழ வேண்டும்.</translation>
    </message>
    <message>
        <source>Your last stone must land on your opponent&apos;s side.</source>
        <translation>உங்கள் கடைசிக் காய் எதிராளியின் பக்கத்தில் விழ வேண்டும்.</translation>
    </message>
    <message>
        <source>Only pits on your own side are taken.</source>
        <translation>உங்கள் பக்கத்துக் குழிகள் மட்டுமே எடுக்கப்படும்.</translation>
    </message>
    <message>
        <source>Only pits on your opponent&apos;s side are taken.</source>
        <translation>எதிராளியின் பக்கத்துக் குழிகள் மட்டுமே எடுக்கப்படும்.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly four in a pit, the owner of that pit takes those four at once.</source>
        <translation>ஒரு காயால் ஒரு குழியில் சரியாக நான்கு ஆகும்போதெல்லாம், அந்தக் குழிக்கு உரியவர் அந்த நான்கையும் உடனே எடுத்துக்கொள்வார்.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly four in a pit, the sower takes those four at once.</source>
        <translation>ஒரு காயால் ஒரு குழியில் சரியாக நான்கு ஆகும்போதெல்லாம், விதைப்பவர் அந்த நான்கையும் உடனே எடுத்துக்கொள்வார்.</translation>
    </message>
    <message>
        <source>If any other stone makes four in a pit, the owner of that pit takes them at once, whoever is sowing.</source>
        <translation>வேறு எந்தக் காயாலாவது ஒரு குழியில் நான்கு ஆனால், யார் விதைத்தாலும் அந்தக் குழிக்கு உரியவர் அவற்றை உடனே எடுத்துக்கொள்வார்.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly %1 in a pit, the owner of that pit takes those stones at once, whoever is sowing.</source>
        <translation>ஒரு காயால் ஒரு குழியில் சரியாக %1 ஆகும்போதெல்லாம், யார் விதைத்தாலும் அந்தக் குழிக்கு உரியவர் அந்தக் காய்களை உடனே எடுத்துக்கொள்வார்.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly %1 in a pit, the sower takes those stones at once.</source>
        <translation>ஒரு காயால் ஒரு குழியில் சரியாக %1 ஆகும்போதெல்லாம், விதைப்பவர் அந்தக் காய்களை உடனே எடுத்துக்கொள்வார்.</translation>
    </message>
    <message>
        <source>The last stone of a sowing does not do this.</source>
        <translation>விதைப்பின் கடைசிக் காய்க்கு இது பொருந்தாது.</translation>
    </message>
    <message>
        <source>Pasu: the cow</source>
        <translation>பசு</translation>
    </message>
    <message>
        <source>Four on the way</source>
        <translation>வழியில் நான்கு</translation>
    </message>
    <message>
        <source>Taking on the way</source>
        <translation>வழியில் எடுத்தல்</translation>
    </message>
    <message>
        <source>If your last stone lands in an empty pit, and the pit that faces it holds exactly %1, you claim both.</source>
        <translation>கடைசிக் காய் காலிக் குழியில் விழுந்து, எதிர்க் குழியில் சரியாக %1 இருந்தால், இரு குழிகளையும் சொந்தமாக்குவீர்கள்.</translation>
    </message>
    <message>
        <source>If your last stone makes exactly %1 in a pit, you claim that pit.</source>
        <translation>உங்கள் கடைசிக் காயால் ஒரு குழியில் சரியாக %1 ஆனால், அந்தக் குழியைச் சொந்தமாக்குவீர்கள்.</translation>
    </message>
    <message>
        <source>If that pit and the one before it hold %1 and %2, in either order, you claim both.</source>
        <translation>அந்தக் குழி, அதற்கு முந்தைய குழி இரண்டில் ஏதாவது ஒன்றில் %1, மற்றதில் %2 இருந்தால், இரண்டையும் சொந்தமாக்குவீர்கள்.</translation>
    </message>
    <message>
        <source>A claimed pit is never lifted or captured, and every stone in it counts for whoever claimed it.</source>
        <translation>சொந்தமாக்கிய குழியை எடுத்து விதைக்கவோ கைப்பற்றவோ முடியாது; அதிலுள்ள ஒவ்வொரு காயும் சொந்தமாக்கியவரின் கணக்கில் சேரும்.</translation>
    </message>
    <message>
        <source>Claiming a pit</source>
        <translation>குழியைச் சொந்தமாக்கல்</translation>
    </message>
    <message>
        <source>Raiding</source>
        <translation>சூறையாடல்</translation>
    </message>
    <message numerus="yes">
        <source>If your last stone lands in a pit that your opponent has claimed, you take up to %n stone(s) from it.</source>
        <translation>
            <numerusform>எதிராளி சொந்தமாக்கிய குழியில் உங்கள் கடைசிக் காய் விழுந்தால், அதிலிருந்து அதிகபட்சம் %n காயை எடுப்பீர்கள்.</numerusform>
            <numerusform>எதிராளி சொந்தமாக்கிய குழியில் உங்கள் கடைசிக் காய் விழுந்தால், அதிலிருந்து அதிகபட்சம் %n காய்களை எடுப்பீர்கள்.</numerusform>
        </translation>
    </message>
    <message>
        <source>South can claim only %1, and North only %2.</source>
        <extracomment>Two lists of pits, by their names</extracomment>
        <translation>தெற்கு %1 மட்டுமே சொந்தமாக்கலாம்; வடக்கு %2 மட்டுமே.</translation>
    </message>
    <message>
        <source>The last pit of a row cannot be claimed.</source>
        <translation>வரிசையின் கடைசிக் குழியைச் சொந்தமாக்க முடியாது.</translation>
    </message>
    <message numerus="yes">
        <source>Once you have claimed %n pit(s), you claim no more.</source>
        <translation>
            <numerusform>%n குழியைச் சொந்தமாக்கிய பின், மேலும் சொந்தமாக்க முடியாது.</numerusform>
            <numerusform>%n குழிகளைச் சொந்தமாக்கிய பின், மேலும் சொந்தமாக்க முடியாது.</numerusform>
        </translation>
    </message>
    <message>
        <source>You cannot claim a pit that faces a claimed one.</source>
        <translation>சொந்தமாக்கப்பட்ட குழிக்கு எதிரே உள்ள குழியைச் சொந்தமாக்க முடியாது.</translation>
    </message>
    <message>
        <source>You cannot claim a pit if that of the same number in the other row is claimed.</source>
        <translation>மறு வரிசையில் அதே எண் குழி சொந்தமாக்கப்பட்டிருந்தால், இந்த வரிசையில் அந்த எண் குழியைச் சொந்தமாக்க முடியாது.</translation>
    </message>
    <message>
        <source>Capturing twos, threes and fours</source>
        <translation>இரண்டு, மூன்று, நான்கைக் கைப்பற்றல்</translation>
    </message>
    <message>
        <source>If your last stone makes two, three or four in a pit of your opponent&apos;s other than their first, you capture that pit, and the unbroken run of such pits behind it.</source>
        <translation>உங்கள் கடைசிக் காயால் எதிராளியின் முதல் குழி அல்லாத அவரது குழி ஒன்றில் இரண்டு, மூன்று அல்லது நான்கு காய்கள் ஆனால், அந்தக் குழியையும் அதற்கு முன் இடைவிடாமல் உள்ள அத்தகைய குழிகளையும் கைப்பற்றுவீர்கள்.</translation>
    </message>
    <message>
        <source>Four with the last stone</source>
        <translation>கடைசிக் காயால் நான்கு</translation>
    </message>
    <message>
        <source>If your last stone makes four in any pit, you capture those four, and your move ends.</source>
        <translation>உங்கள் கடைசிக் காயால் எந்தக் குழியில் நான்கு ஆனாலும், அந்த நான்கையும் கைப்பற்றுவீர்கள்; உங்கள் நகர்வு முடியும்.</translation>
    </message>
    <message>
        <source>Capturing across a gap</source>
        <translation>தாண்டிக் கைப்பற்றல்</translation>
    </message>
    <message>
        <source>If the next pit is empty, you capture the pit beyond it, in either row, and your move ends.</source>
        <translation>அடுத்த குழி காலியாக இருந்தால், அதற்கு அடுத்த குழி எந்த வரிசையில் இருந்தாலும் அதைக் கைப்பற்றுவீர்கள்; உங்கள் நகர்வு முடியும்.</translation>
    </message>
    <message>
        <source>Capturing in a chain</source>
        <translation>சங்கிலிக் கைப்பற்றல்</translation>
    </message>
    <message>
        <source>Capturing a column</source>
        <translation>நெடுவரிசையைக் கைப்பற்றல்</translation>
    </message>
    <message>
        <source>If your last stone lands in an occupied front pit, and both of your opponent&apos;s pits in that column hold stones, you capture both. Sow them as if you had lifted them from the pit where that sowing began.</source>
        <translation>கடைசிக் காய் காயுள்ள முன் குழியில் விழுந்து, அதே நெடுவரிசையில் எதிராளியின் இரு குழிகளிலும் காய்கள் இருந்தால், இரண்டையும் கைப்பற்றுவீர்கள். அந்த விதைப்பு தொடங்கிய குழியிலிருந்து எடுத்தது போல அவற்றை விதையுங்கள்.</translation>
    </message>
    <message>
        <source>If your last stone makes %1 in a pit, you capture that pit.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>உங்கள் கடைசிக் காயால் ஒரு குழியில் %1 ஆனால், அந்தக் குழியைக் கைப்பற்றுவீர்கள்.</translation>
    </message>
    <message>
        <source>You capture the pit in which your last stone lands.</source>
        <translation>கடைசிக் காய் விழும் குழியைக் கைப்பற்றுவீர்கள்.</translation>
    </message>
    <message>
        <source>You capture the pit that faces your last stone.</source>
        <translation>கடைசிக் காய்க்கு எதிரே உள்ள குழியைக் கைப்பற்றுவீர்கள்.</translation>
    </message>
    <message>
        <source>You capture the pit after your last stone.</source>
        <translation>கடைசிக் காய்க்கு அடுத்த குழியைக் கைப்பற்றுவீர்கள்.</translation>
    </message>
    <message>
        <source>If the pit after your last stone is empty, you capture the pit beyond it.</source>
        <translation>கடைசிக் காய்க்கு அடுத்த குழி காலியாக இருந்தால், அதற்கு அடுத்த குழியைக் கைப்பற்றுவீர்கள்.</translation>
    </message>
    <message>
        <source>That pit must hold %1.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>அந்தக் குழியில் காய்களின் எண்ணிக்கை %1 ஆக இருக்க வேண்டும்.</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>கைப்பற்றல்</translation>
    </message>
    <message>
        <source>Your last stone must land in an empty pit.</source>
        <translation>கடைசிக் காய் காலிக் குழியில் விழ வேண்டும்.</translation>
    </message>
    <message>
        <source>Your last stone must land in a pit that already holds stones.</source>
        <translation>கடைசிக் காய் ஏற்கெனவே காயுள்ள குழியில் விழ வேண்டும்.</translation>
    </message>
    <message>
        <source>The sowing must have had at least two stones.</source>
        <translation>அந்த விதைப்பில் குறைந்தது இரண்டு காய்கள் இருந்திருக்க வேண்டும்.</translation>
    </message>
    <message>
        <source>You need a claimed pit before you can capture.</source>
        <translation>ஒரு குழியைச் சொந்தமாக்கிய பிறகே கைப்பற்ற முடியும்.</translation>
    </message>
    <message>
        <source>A pit that has not been played yet cannot be captured.</source>
        <translation>இன்னும் ஆடப்படாத குழியைக் கைப்பற்ற முடியாது.</translation>
    </message>
    <message>
        <source>If the move has not changed your opponent&apos;s row, you capture nothing, and move again instead.</source>
        <translation>நகர்வால் எதிராளியின் வரிசை மாறவில்லை என்றால், எதையும் கைப்பற்ற மாட்டீர்கள்; பதிலாக மீண்டும் ஆடுவீர்கள்.</translation>
    </message>
    <message>
        <source>Both of your opponent&apos;s pits in that column must hold stones.</source>
        <translation>அந்த நெடுவரிசையில் எதிராளியின் இரு குழிகளிலும் காய்கள் இருக்க வேண்டும்.</translation>
    </message>
    <message>
        <source>Your last stone must not land in your opponent&apos;s first pit.</source>
        <translation>உங்கள் கடைசிக் காய் எதிராளியின் முதல் குழியில் விழக் கூடாது.</translation>
    </message>
    <message>
        <source>Then look further back in the same way, and so on for as long as you capture.</source>
        <translation>பிறகு இதே போல இன்னும் பின்னோக்கிப் பாருங்கள்; கைப்பற்ற முடியும் வரை இப்படியே தொடரும்.</translation>
    </message>
    <message>
        <source>Then look further on in the same way, and so on for as long as you capture.</source>
        <translation>பிறகு இதே போல இன்னும் முன்னோக்கிப் பாருங்கள்; கைப்பற்ற முடியும் வரை இப்படியே தொடரும்.</translation>
    </message>
    <message numerus="yes">
        <source>Such a run takes at most %n pit(s).</source>
        <translation>
            <numerusform>இப்படித் தொடர்ச்சியாக அதிகபட்சம் %n குழியையே எடுக்கலாம்.</numerusform>
            <numerusform>இப்படித் தொடர்ச்சியாக அதிகபட்சம் %n குழிகளையே எடுக்கலாம்.</numerusform>
        </translation>
    </message>
    <message>
        <source>You capture the pit of your last stone too.</source>
        <translation>கடைசிக் காய் விழுந்த குழியையும் கைப்பற்றுவீர்கள்.</translation>
    </message>
    <message>
        <source>You capture the pit of your last stone too, even if you capture nothing else.</source>
        <translation>வேறு எதையும் கைப்பற்றாவிட்டாலும், கடைசிக் காய் விழுந்த குழியைக் கைப்பற்றுவீர்கள்.</translation>
    </message>
    <message>
        <source>You also capture the pit that faces each one taken.</source>
        <translation>எடுத்த ஒவ்வொரு குழிக்கும் எதிரே உள்ள குழியையும் கைப்பற்றுவீர்கள்.</translation>
    </message>
    <message>
        <source>You also capture every other such pit of your opponent&apos;s.</source>
        <translation>எதிராளியின் அத்தகைய மற்ற எல்லாக் குழிகளையும் கைப்பற்றுவீர்கள்.</translation>
    </message>
    <message>
        <source>After a capture</source>
        <translation>கைப்பற்றிய பின்</translation>
    </message>
    <message>
        <source>A capture earns another move.</source>
        <translation>கைப்பற்றினால் இன்னொரு நகர்வு கிடைக்கும்.</translation>
    </message>
    <message>
        <source>A capture earns another move, but never two in a row.</source>
        <translation>கைப்பற்றினால் இன்னொரு நகர்வு கிடைக்கும்; ஆனால் அடுத்தடுத்து இரு தடவை கிடைக்காது.</translation>
    </message>
    <message>
        <source>After a capture, lift the pit of your last stone and sow on. If it is empty, lift the next pit; if that is empty too, your move ends.</source>
        <translation>கைப்பற்றிய பின், கடைசிக் காய் விழுந்த குழியின் காய்களை எடுத்துத் தொடர்ந்து விதையுங்கள். அது காலி என்றால் அடுத்த குழியை எடுங்கள்; அதுவும் காலி என்றால் நகர்வு முடியும்.</translation>
    </message>
    <message>
        <source>Captured stones are not stored. You sow them on from the pit of your last stone.</source>
        <translation>கைப்பற்றிய காய்கள் வீட்டுக்குப் போகாது. கடைசிக் காய் விழுந்த குழியிலிருந்து அவற்றைத் தொடர்ந்து விதையுங்கள்.</translation>
    </message>
    <message>
        <source>Captured stones are not stored. You sow them from the pit where that sowing began.</source>
        <translation>கைப்பற்றிய காய்கள் வீட்டுக்குப் போகாது. அந்த விதைப்பு தொடங்கிய குழியிலிருந்து அவற்றை விதையுங்கள்.</translation>
    </message>
    <message>
        <source>Reversing</source>
        <translation>திரும்பல்</translation>
    </message>
    <message>
        <source>A sowing from one of the first %1 pits of your two rows may go the other way, if it then captures. That holds for the first sowing, for a relay and for captured stones. You never have to.</source>
        <translation>உங்கள் இரு வரிசைகளின் முதல் %1 குழிகளில் ஒன்றிலிருந்து, கைப்பற்ற முடியுமானால் எதிர்த் திசையில் விதைக்கலாம். முதல் விதைப்பு, தொடர் விதைப்பு, கைப்பற்றிய காய்கள் அனைத்துக்கும் இது பொருந்தும். இது கட்டாயமில்லை.</translation>
    </message>
    <message>
        <source>A sowing from one of your four leftmost pits may go clockwise, if it then captures. That holds for the first sowing, for a relay and for captured stones. You never have to.</source>
        <translation>உங்கள் இடது ஓரத்து நான்கு குழிகளில் ஒன்றிலிருந்து, கைப்பற்ற முடியுமானால் வலஞ்சுழியாக விதைக்கலாம். முதல் விதைப்பு, தொடர் விதைப்பு, கைப்பற்றிய காய்கள் அனைத்துக்கும் இது பொருந்தும். இது கட்டாயமில்லை.</translation>
    </message>
    <message>
        <source>Emitwe ebiri: both ends</source>
        <translation>எமித்வே எபிரி: இரு முனைகள்</translation>
    </message>
    <message>
        <source>If you capture at both ends of the board in one move, you win at once.</source>
        <translation>ஒரே நகர்வில் பலகையின் இரு முனைகளிலும் கைப்பற்றினால், உடனே வெல்வீர்கள்.</translation>
    </message>
    <message>
        <source>You may capture all your opponent&apos;s stones, and then you move again.</source>
        <translation>எதிராளியின் எல்லாக் காய்களையும் கைப்பற்றலாம்; பிறகு நீங்களே மீண்டும் ஆடுவீர்கள்.</translation>
    </message>
    <message>
        <source>You may capture all your opponent&apos;s stones. You then move again, and must sow into their row.</source>
        <translation>எதிராளியின் எல்லாக் காய்களையும் கைப்பற்றலாம். பிறகு நீங்களே மீண்டும் ஆடி, அவரது வரிசையில் விதைக்க வேண்டும்.</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is forbidden.</source>
        <translation>எதிராளியின் எல்லாக் காய்களையும் கைப்பற்றும் நகர்வை ஆடக் கூடாது.</translation>
    </message>
    <message>
        <source>The mandarins</source>
        <translation>மந்திரிகள்</translation>
    </message>
    <message>
        <source>A young mandarin (quan non), whose square holds fewer than %1, cannot be captured.</source>
        <translation>தன் குழியில் %1-க்கும் குறைவான காய்கள் உள்ள இளம் மந்திரியை (குவான் நொன்) கைப்பற்ற முடியாது.</translation>
    </message>
    <message>
        <source>Seeding</source>
        <translation>காய் இடுதல்</translation>
    </message>
    <message numerus="yes">
        <source>While your opponent&apos;s row is empty, you must sow at least %n stone(s) into it, or else as many as you can.</source>
        <translation>
            <numerusform>எதிராளியின் வரிசை காலியாக இருந்தால், அதில் குறைந்தது %n காயை விதைக்க வேண்டும்; இயலாவிட்டால் முடிந்த அளவு.</numerusform>
            <numerusform>எதிராளியின் வரிசை காலியாக இருந்தால், அதில் குறைந்தது %n காய்களை விதைக்க வேண்டும்; இயலாவிட்டால் முடிந்த அளவு.</numerusform>
        </translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play a move that leaves a stone in it.</source>
        <translation>எதிராளியின் வரிசை காலியாக இருந்தால், அதில் ஒரு காயாவது தங்கும் நகர்வையே ஆட வேண்டும்.</translation>
    </message>
    <message>
        <source>If you cannot, you may play any move.</source>
        <translation>முடியாவிட்டால், எந்த நகர்வையும் ஆடலாம்.</translation>
    </message>
    <message>
        <source>If you cannot, your opponent takes all the stones that are left.</source>
        <translation>முடியாவிட்டால், மீதிக் காய்கள் அனைத்தையும் எதிராளி எடுத்துக்கொள்வார்.</translation>
    </message>
    <message>
        <source>If you have no legal move, you pass.</source>
        <translation>உங்களுக்குச் செல்லுபடியான நகர்வு இல்லாவிட்டால் முறை கைமாறும்.</translation>
    </message>
    <message numerus="yes">
        <source>A match has up to %n set(s), and whoever wins more of them wins the match.</source>
        <translation>
            <numerusform>ஒரு போட்டியில் அதிகபட்சம் %n செட் உண்டு; அதிக செட்களை வென்றவருக்கே வெற்றி.</numerusform>
            <numerusform>ஒரு போட்டியில் அதிகபட்சம் %n செட்கள் உண்டு; அதிக செட்களை வென்றவருக்கே வெற்றி.</numerusform>
        </translation>
    </message>
    <message>
        <source>Winning pits</source>
        <translation>குழிகளை வெல்லுதல்</translation>
    </message>
    <message>
        <source>In the next round, the winner owns a pit for every four stones won, and for three that are over, reaching on into the other row. Every pit is filled with four again, and the players open in turn.</source>
        <translation>அடுத்த சுற்றில், வென்றவருக்கு அவர் வென்ற ஒவ்வொரு நான்கு காய்க்கும் ஒரு குழி கிடைக்கும்; மூன்று மிஞ்சினால் அதற்கும் ஒன்று. இவை மறு வரிசைக்குள்ளும் நீளும். ஒவ்வொரு குழியிலும் மீண்டும் நான்கு காய்கள் இடப்படும்; இருவரும் மாறி மாறித் தொடங்குவர்.</translation>
    </message>
    <message>
        <source>In the next round every pit is filled again. The winner owns a pit for each pitful of stones won, reaching on into the other row.</source>
        <translation>அடுத்த சுற்றில் எல்லாக் குழிகளும் மீண்டும் நிரப்பப்படும். வென்றவர் தாம் வென்ற காய்களால் எத்தனை குழிகளை நிரப்ப முடியுமோ அத்தனையும் அவருக்கு; இவை மறு வரிசைக்குள்ளும் நீளும்.</translation>
    </message>
    <message>
        <source>More than half a pitful counts as one.</source>
        <translation>பாதிக் குழிக்கு மேல் நிரப்பும் காய்கள் ஒரு முழுக் குழியாகக் கணக்காகும்.</translation>
    </message>
    <message>
        <source>Closed pits</source>
        <translation>மூடிய குழிகள்</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>சுற்றுகள்</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning with your last pit.</source>
        <translation>சுற்று முடிந்ததும், உங்கள் வீட்டுக் காய்களால், கடைசிக் குழியில் தொடங்கி உங்கள் குழிகளை நிரப்புங்கள்.</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning with your first pit.</source>
        <translation>சுற்று முடிந்ததும், உங்கள் வீட்டுக் காய்களால், முதல் குழியில் தொடங்கி உங்கள் குழிகளை நிரப்புங்கள்.</translation>
    </message>
    <message>
        <source>Pits that you cannot fill are closed, and are passed over for that round.</source>
        <translation>நிரப்ப முடியாத குழிகள் மூடப்படும்; அந்தச் சுற்றில் அவற்றில் விதைப்பதில்லை.</translation>
    </message>
    <message>
        <source>The loser opens the next round.</source>
        <translation>தோற்றவர் அடுத்த சுற்றைத் தொடங்குவார்.</translation>
    </message>
    <message>
        <source>The winner opens the next round.</source>
        <translation>வென்றவர் அடுத்த சுற்றைத் தொடங்குவார்.</translation>
    </message>
    <message>
        <source>Whoever moved last opens the next round.</source>
        <translation>கடைசியாக ஆடியவர் அடுத்த சுற்றைத் தொடங்குவார்.</translation>
    </message>
    <message>
        <source>The players open in turn.</source>
        <translation>இருவரும் மாறி மாறித் தொடங்குவர்.</translation>
    </message>
    <message>
        <source>Whoever takes the last four but one takes the last four too.</source>
        <translation>கடைசிக்கு முந்தைய நான்கை எடுப்பவருக்கே கடைசி நான்கும்.</translation>
    </message>
    <message>
        <source>When a capture leaves only %1 or fewer in play, whoever made it takes those too.</source>
        <translation>கைப்பற்றிய பின் ஆட்டத்தில் %1 அல்லது அதற்கும் குறைவான காய்களே மிஞ்சினால், அவையும் கைப்பற்றியவருக்கே.</translation>
    </message>
    <message>
        <source>When only %1 or fewer are left in play, whoever has just moved takes them.</source>
        <translation>ஆட்டத்தில் %1 அல்லது அதற்கும் குறைவான காய்களே மிஞ்சினால், அப்போது ஆடி முடித்தவர் அவற்றை எடுத்துக்கொள்வார்.</translation>
    </message>
    <message>
        <source>When only %1 or fewer are left in play, whoever opened takes them.</source>
        <translation>ஆட்டத்தில் %1 அல்லது அதற்கும் குறைவான காய்களே மிஞ்சினால், முதலில் ஆடியவர் அவற்றை எடுத்துக்கொள்வார்.</translation>
    </message>
    <message>
        <source>The game ends when a store holds 40 stones, when fewer than ten are in play, when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>ஒரு வீட்டில் 40 காய்கள் சேர்ந்தாலோ, ஆட்டத்தில் பத்துக்கும் குறைவாக இருந்தாலோ, ஆட வேண்டியவருக்குச் செல்லுபடியான நகர்வு இல்லாவிட்டாலோ, ஒரே நிலை இரண்டாம் தடவை வந்தாலோ ஆட்டம் முடியும்.</translation>
    </message>
    <message>
        <source>A round ends when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>ஆட வேண்டியவருக்குச் செல்லுபடியான நகர்வு இல்லாவிட்டாலோ, ஒரே நிலை இரண்டாம் தடவை வந்தாலோ சுற்று முடியும்.</translation>
    </message>
    <message>
        <source>Play ends when both mandarin squares are empty.</source>
        <translation>இரு மந்திரிக் குழிகளும் காலியானதும் ஆட்டம் முடியும்.</translation>
    </message>
    <message>
        <source>Play ends when a player has won more than half of all the stones.</source>
        <translation>ஒருவர் மொத்தக் காய்களில் பாதிக்கு மேல் வென்றதும் ஆட்டம் முடியும்.</translation>
    </message>
    <message>
        <source>Play ends when a player has won %1 or more.</source>
        <translation>ஒருவர் %1 அல்லது அதற்கு மேல் காய்களை வென்றதும் ஆட்டம் முடியும்.</translation>
    </message>
    <message>
        <source>Play ends when the pits hold %1 or fewer in all.</source>
        <translation>குழிகளில் மொத்தம் %1 அல்லது அதற்கும் குறைவான காய்களே இருந்தால் ஆட்டம் முடியும்.</translation>
    </message>
    <message>
        <source>Play ends when either row is empty.</source>
        <translation>ஏதாவது ஒரு வரிசை காலியானதும் ஆட்டம் முடியும்.</translation>
    </message>
    <message>
        <source>Play ends when neither player has a legal move.</source>
        <translation>இருவருக்குமே செல்லுபடியான நகர்வு இல்லாவிட்டால் ஆட்டம் முடியும்.</translation>
    </message>
    <message>
        <source>Play ends when the player to move has no legal move.</source>
        <translation>ஆட வேண்டியவருக்குச் செல்லுபடியான நகர்வு இல்லாவிட்டால் ஆட்டம் முடியும்.</translation>
    </message>
    <message>
        <source>It also ends when neither player has a legal move.</source>
        <translation>இருவருக்குமே செல்லுபடியான நகர்வு இல்லாவிட்டாலும் ஆட்டம் முடியும்.</translation>
    </message>
    <message>
        <source>It also ends when the player to move has no legal move.</source>
        <translation>ஆட வேண்டியவருக்குச் செல்லுபடியான நகர்வு இல்லாவிட்டாலும் ஆட்டம் முடியும்.</translation>
    </message>
    <message>
        <source>A position that occurs for the second time ends it too.</source>
        <translation>ஒரே நிலை இரண்டாம் தடவை வந்தாலும் ஆட்டம் முடியும்.</translation>
    </message>
    <message>
        <source>A position that occurs for the third time ends it too.</source>
        <translation>ஒரே நிலை மூன்றாம் தடவை வந்தாலும் ஆட்டம் முடியும்.</translation>
    </message>
    <message>
        <source>The stones that are left count for nobody.</source>
        <translation>மீதிக் காய்கள் யார் கணக்கிலும் சேராது.</translation>
    </message>
    <message>
        <source>Whoever moved last takes the stones that are left.</source>
        <translation>கடைசியாக ஆடியவர் மீதிக் காய்களை எடுத்துக்கொள்வார்.</translation>
    </message>
    <message>
        <source>The players share the stones that are left.</source>
        <translation>மீதிக் காய்களை இருவரும் பங்கிட்டுக்கொள்வர்.</translation>
    </message>
    <message>
        <source>It takes a lead of %1 to win, and anything closer is a draw.</source>
        <translation>வெல்ல %1 காய் முன்னிலை வேண்டும்; வித்தியாசம் அதைவிடக் குறைந்தால் சமன்.</translation>
    </message>
    <message numerus="yes">
        <source>The game ends after %n round(s), or sooner if a player is left without a pit. The larger store at the end of the last round wins.</source>
        <translation>
            <numerusform>%n சுற்றுக்குப் பின் ஆட்டம் முடியும்; ஒருவருக்குக் குழியே இல்லாமல் போனால் முன்பே முடியும். கடைசிச் சுற்றின் முடிவில் வீட்டில் அதிகக் காய்கள் உள்ளவருக்கு வெற்றி.</numerusform>
            <numerusform>%n சுற்றுகளுக்குப் பின் ஆட்டம் முடியும்; ஒருவருக்குக் குழியே இல்லாமல் போனால் முன்பே முடியும். கடைசிச் சுற்றின் முடிவில் வீட்டில் அதிகக் காய்கள் உள்ளவருக்கு வெற்றி.</numerusform>
        </translation>
    </message>
    <message>
        <source>It takes 40 stones to win, and anything closer is a draw.</source>
        <translation>வெல்ல 40 காய்கள் வேண்டும்; யாரும் அதை எட்டாவிட்டால் சமன்.</translation>
    </message>
    <message>
        <source>When a move leaves a row empty, the owner of that row wins.</source>
        <translation>ஒரு நகர்வுக்குப் பின் ஒரு வரிசை காலியானால், அந்த வரிசைக்கு உரியவர் வெல்வார்.</translation>
    </message>
    <message>
        <source>When a move leaves a row empty, the owner of that row loses.</source>
        <translation>ஒரு நகர்வுக்குப் பின் ஒரு வரிசை காலியானால், அந்த வரிசைக்கு உரியவர் தோற்பார்.</translation>
    </message>
    <message>
        <source>You lose when your front row is empty, or when you have no legal move.</source>
        <translation>உங்கள் முன் வரிசை காலியானாலோ, செல்லுபடியான நகர்வு இல்லாவிட்டாலோ தோற்பீர்கள்.</translation>
    </message>
    <message>
        <source>If neither player has a legal move, the one whose turn it is loses.</source>
        <translation>இருவருக்குமே செல்லுபடியான நகர்வு இல்லாவிட்டால், ஆட வேண்டியவர் தோற்பார்.</translation>
    </message>
    <message>
        <source>You lose when you have no legal move.</source>
        <translation>செல்லுபடியான நகர்வு இல்லாவிட்டால் தோற்பீர்கள்.</translation>
    </message>
    <message>
        <source>A position that occurs for the second time is a draw.</source>
        <translation>ஒரே நிலை இரண்டாம் தடவை வந்தால் சமன்.</translation>
    </message>
    <message>
        <source>A position that occurs for the third time is a draw.</source>
        <translation>ஒரே நிலை மூன்றாம் தடவை வந்தால் சமன்.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <extracomment>Numbers of stones, as in &quot;2, 3 or 4&quot;</extracomment>
        <translation>%1 அல்லது %2</translation>
    </message>
    <message>
        <source>A move that would never stop is not allowed.</source>
        <translation>நிற்கவே நிற்காத நகர்வுக்கு அனுமதியில்லை.</translation>
    </message>
    <message>
        <source>You own the two rows on your side, with %1 stones, and sow only round those. Capture until your opponent has no move. Players may first arrange their own stones as they like; such a game is not rated.</source>
        <translation>உங்கள் பக்கத்து இரு வரிசைகளும் அவற்றின் %1 காய்களும் உங்களுடையவை; அவற்றைச் சுற்றி மட்டுமே விதைப்பீர்கள். எதிராளிக்கு நகர்வே இல்லாமல் போகும் வரை கைப்பற்றுங்கள். முதலில் அவரவர் காய்களை விருப்பப்படி அடுக்கலாம்; அத்தகைய ஆட்டத்துக்குத் தரப்புள்ளி இல்லை.</translation>
    </message>
    <message>
        <source>The two rows on your side are yours, and you sow only round those.</source>
        <translation>உங்கள் பக்கம் உள்ள இரண்டு வரிசைகளும் உங்களுடையவை; அவற்றில் மட்டுமே சுற்றி விதைப்பீர்கள்.</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side.</source>
        <translation>
            <numerusform>உங்கள் பக்கம் உள்ள %n குழி கொண்ட வரிசை உங்களுடையது.</numerusform>
            <numerusform>உங்கள் பக்கம் உள்ள %n குழிகள் கொண்ட வரிசை உங்களுடையது.</numerusform>
        </translation>
    </message>
    <message>
        <source>At the start, South&apos;s pits hold %1, and North&apos;s %2.</source>
        <translation>தொடக்கத்தில் தெற்கின் குழிகளில் உள்ள காய்கள்: %1; வடக்கின் குழிகளில்: %2.</translation>
    </message>
    <message>
        <source>The two half-moons are the mandarin squares, and belong to nobody. Gather more than your opponent does: a stone (dân) counts one, and a mandarin (quan) %1.</source>
        <translation>இரு அரைவட்டங்களும் மந்திரிக் குழிகள்; அவை யாருக்கும் சொந்தமில்லை. எதிராளியைவிட அதிகம் சேருங்கள்: ஒரு காயின் (ஸன்) மதிப்பு ஒன்று, மந்திரியின் (குவான்) மதிப்பு %1.</translation>
    </message>
    <message>
        <source>Be the first to empty your own row.</source>
        <translation>எதிராளிக்கு முன்பே உங்கள் வரிசையைக் காலியாக்குங்கள்.</translation>
    </message>
    <message>
        <source>Leave your opponent without a move.</source>
        <translation>எதிராளிக்கு நகர்வே இல்லாமல் செய்யுங்கள்.</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, whichever way you choose.</source>
        <translation>உங்கள் குழி ஒன்றின் எல்லாக் காய்களையும் எடுத்து, விரும்பிய திசையில் குழிக்கு ஒன்றாக விதையுங்கள்.</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, towards the nearer end of your row. A middle pit goes either way.</source>
        <translation>உங்கள் குழி ஒன்றின் எல்லாக் காய்களையும் எடுத்து, உங்கள் வரிசையின் அருகிலுள்ள முனையை நோக்கிக் குழிக்கு ஒன்றாக விதையுங்கள். நடுக் குழியை எந்தத் திசையிலும் விதைக்கலாம்.</translation>
    </message>
    <message>
        <source>The mandarin squares are sown too.</source>
        <translation>மந்திரிக் குழிகளிலும் விதைக்க வேண்டும்.</translation>
    </message>
    <message>
        <source>A long sowing</source>
        <translation>நீண்ட விதைப்பு</translation>
    </message>
    <message>
        <source>The first %1 stones go round the board, and any more go only along your opponent&apos;s row. If the last of those lands in their first pit, you capture just that stone.</source>
        <translation>முதல் %1 காய்கள் பலகையைச் சுற்றி வரும்; மீதி எதிராளியின் வரிசையில் மட்டுமே விழும். அவற்றில் கடைசிக் காய் அவரது முதல் குழியில் விழுந்தால், அந்தக் காயை மட்டும் கைப்பற்றுவீர்கள்.</translation>
    </message>
    <message>
        <source>The first stone goes back into the pit you lifted.</source>
        <translation>முதல் காய், எடுத்த குழியிலேயே விழும்.</translation>
    </message>
    <message>
        <source>Each sowing passes over the pit that it came from.</source>
        <translation>ஒவ்வொரு விதைப்பும், அது தொடங்கிய குழியைத் தாண்டிச் செல்லும்.</translation>
    </message>
    <message>
        <source>A pit of your opponent&apos;s that holds two is passed over, except in the first move.</source>
        <translation>முதல் நகர்வைத் தவிர, இரண்டு காய்கள் உள்ள எதிராளியின் குழியைத் தாண்டிச் செல்ல வேண்டும்.</translation>
    </message>
    <message>
        <source>Pits that your opponent has claimed are passed over.</source>
        <translation>எதிராளி சொந்தமாக்கிய குழிகளைத் தாண்டிச் செல்ல வேண்டும்.</translation>
    </message>
    <message>
        <source>Either player may lift any pit.</source>
        <translation>இருவரும் எந்தக் குழியையும் எடுத்து ஆடலாம்.</translation>
    </message>
    <message numerus="yes">
        <source>A pit needs at least %n stone(s) to be played.</source>
        <translation>
            <numerusform>ஒரு குழியை ஆட அதில் குறைந்தது %n காய் வேண்டும்.</numerusform>
            <numerusform>ஒரு குழியை ஆட அதில் குறைந்தது %n காய்கள் வேண்டும்.</numerusform>
        </translation>
    </message>
    <message>
        <source>A single stone may be played only when you have no pit of two or more.</source>
        <translation>இரண்டு காய்களாவது உள்ள குழி உங்களிடம் இல்லாதபோது மட்டுமே ஒற்றைக் காயை ஆடலாம்.</translation>
    </message>
    <message>
        <source>A pit that holds exactly %1 may be played only when you have no other.</source>
        <translation>காய்களின் எண்ணிக்கை சரியாக %1 உள்ள குழியை, வேறு குழி இல்லாதபோது மட்டுமே ஆடலாம்.</translation>
    </message>
    <message>
        <source>A single stone may be played only into an empty pit.</source>
        <translation>ஒற்றைக் காயைக் காலிக் குழிக்கு மட்டுமே நகர்த்தலாம்.</translation>
    </message>
    <message>
        <source>A sowing that stays on your side must end in an empty pit.</source>
        <translation>உங்கள் பக்கத்தைத் தாண்டாத விதைப்பு காலிக் குழியில் முடிய வேண்டும்.</translation>
    </message>
    <message>
        <source>Your last pit cannot be played while it holds %1 or fewer, unless you have no other move; those stones then go to your opponent&apos;s store.</source>
        <translation>உங்கள் கடைசிக் குழியில் %1 அல்லது அதற்கும் குறைவான காய்கள் இருந்தால், வேறு நகர்வே இல்லாதபோது மட்டுமே அதை ஆடலாம்; அப்போது அந்தக் காய்கள் எதிராளியின் வீட்டுக்குப் போகும்.</translation>
    </message>
    <message>
        <source>A single stone that has just been played into an empty pit of the other row cannot be lifted on the next move.</source>
        <translation>மறு வரிசையின் காலிக் குழிக்கு இப்போதுதான் நகர்த்திய ஒற்றைக் காயை அடுத்த நகர்வில் எடுக்க முடியாது.</translation>
    </message>
    <message>
        <source>You must play each of your pits once before you play any of them again.</source>
        <translation>உங்கள் ஒவ்வொரு குழியையும் ஒரு தடவை ஆடிய பிறகே எதையும் மீண்டும் ஆடலாம்.</translation>
    </message>
    <message>
        <source>The first move sows nothing. The chosen pit keeps its stones, and going on from it the other pits lose one and gain one by turns. The pit that faces it gains the last.</source>
        <translation>முதல் நகர்வில் விதைப்பு இல்லை. தேர்ந்தெடுத்த குழியின் காய்கள் அப்படியே இருக்கும்; அதற்கு அடுத்து வரும் குழிகளில் மாறி மாறி ஒன்றில் ஒரு காய் குறையும், அடுத்ததில் ஒன்று கூடும். கடைசிக் காய், தேர்ந்தெடுத்த குழியின் எதிர்க் குழிக்குக் கிடைக்கும்.</translation>
    </message>
    <message numerus="yes">
        <source>The first move must be from the last %n pit(s) of the row.</source>
        <translation>
            <numerusform>முதல் நகர்வை வரிசையின் கடைசி %n குழியிலிருந்தே ஆட வேண்டும்.</numerusform>
            <numerusform>முதல் நகர்வை வரிசையின் கடைசி %n குழிகளில் ஒன்றிலிருந்தே ஆட வேண்டும்.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing is captured in the first %n move(s), counting those of both players.</source>
        <translation>
            <numerusform>இருவரின் நகர்வுகளையும் சேர்த்து, முதல் %n நகர்வில் எதுவும் கைப்பற்றப்படாது.</numerusform>
            <numerusform>இருவரின் நகர்வுகளையும் சேர்த்து, முதல் %n நகர்வுகளில் எதுவும் கைப்பற்றப்படாது.</numerusform>
        </translation>
    </message>
    <message>
        <source>The opening</source>
        <translation>தொடக்கம்</translation>
    </message>
    <message>
        <source>After your last stone, look at the next pit. If it holds stones, lift it and sow on.</source>
        <translation>கடைசிக் காய் விழுந்ததும், அடுத்த குழியைப் பாருங்கள். அதில் காய்கள் இருந்தால், எடுத்துத் தொடர்ந்து விதையுங்கள்.</translation>
    </message>
    <message>
        <source>If it is an occupied mandarin square, your move ends.</source>
        <translation>அது காலியாக இல்லாத மந்திரிக் குழி என்றால், நகர்வு முடியும்.</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones and captures nothing, lift that pit and sow it the other way, until a last stone lands in an empty pit.</source>
        <translation>கடைசிக் காய் ஏற்கெனவே காயுள்ள குழியில் விழுந்து எதையும் கைப்பற்றாவிட்டால், அந்தக் குழியின் காய்களை எடுத்து எதிர்த் திசையில் விதையுங்கள். கடைசிக் காய் காலிக் குழியில் விழும் வரை இது தொடரும்.</translation>
    </message>
    <message>
        <source>You sow on only if your last stone makes %1.</source>
        <extracomment>%1 is such as &quot;2 or 4&quot;</extracomment>
        <translation>உங்கள் கடைசிக் காயால் குழியில் %1 ஆனால் மட்டுமே தொடர்ந்து விதைப்பீர்கள்.</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left. A2r1 plays A2, and reverses the first sowing of the move.</source>
        <translation>A தெற்கின் முன் வரிசை, B அதன் பின் வரிசை; வடக்குக்குச் சிறிய எழுத்துகள். குழிகளை அவரவர் இடப்பக்கத்திலிருந்து எண்ண வேண்டும். A2r1 என்றால் A2 குழியை ஆடி, நகர்வின் முதல் விதைப்பைத் திருப்புவது.</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left.</source>
        <translation>A தெற்கின் முன் வரிசை, B அதன் பின் வரிசை; வடக்குக்குச் சிறிய எழுத்துகள். குழிகளை அவரவர் இடப்பக்கத்திலிருந்து எண்ண வேண்டும்.</translation>
    </message>
    <message>
        <source>Your last stone must land in your front row.</source>
        <translation>கடைசிக் காய் உங்கள் முன் வரிசையில் விழ வேண்டும்.</translation>
    </message>
    <message>
        <source>You also capture your opponent&apos;s back pit in that column.</source>
        <translation>அந்த நெடுவரிசையில் எதிராளியின் பின் குழியையும் கைப்பற்றுவீர்கள்.</translation>
    </message>
    <message>
        <source>The stones in a claimed pit go to whoever claimed it.</source>
        <translation>சொந்தமாக்கிய குழியிலுள்ள காய்கள் அதைச் சொந்தமாக்கியவருக்கே சேரும்.</translation>
    </message>
    <message>
        <source>Writing directions</source>
        <extracomment>%1 and %2 are the letters R and L</extracomment>
        <translation>திசைகளை எழுதுதல்</translation>
    </message>
    <message>
        <source>Where a pit can go either way, its name is followed by %1 for counter-clockwise or %2 for clockwise.</source>
        <translation>ஒரு குழியிலிருந்து இரு திசையிலும் விதைக்க முடிந்தால், அதன் பெயருக்குப் பின் இடஞ்சுழிக்கு %1 அல்லது வலஞ்சுழிக்கு %2 எழுதப்படும்.</translation>
    </message>
    <message>
        <source>You capture only after a lap: the move must have passed your store.</source>
        <translation>சுற்றி வந்த பிறகே கைப்பற்றலாம்: நகர்வு உங்கள் வீட்டைக் கடந்திருக்க வேண்டும்.</translation>
    </message>
    <message>
        <source>After a capture, lift the pit after the captured one, and sow on. If that is empty, your move ends.</source>
        <translation>கைப்பற்றிய பின், கைப்பற்றிய குழிக்கு அடுத்த குழியின் காய்களை எடுத்துத் தொடர்ந்து விதையுங்கள். அது காலி என்றால் நகர்வு முடியும்.</translation>
    </message>
    <message>
        <source>A move stops at an empty square, and captures nothing beyond it.</source>
        <translation>காலி மந்திரிக் குழியில் நகர்வு நின்றுவிடும்; அதைத் தாண்டி எதையும் கைப்பற்றாது.</translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play your fullest pit that reaches it.</source>
        <translation>எதிராளியின் வரிசை காலியாக இருந்தால், அதை எட்டும் உங்கள் குழிகளில் அதிகக் காய்கள் உள்ளதையே ஆட வேண்டும்.</translation>
    </message>
    <message>
        <source>The next round begins with both players sowing at once.</source>
        <translation>அடுத்த சுற்றை இருவரும் ஒரே நேரத்தில் விதைத்துத் தொடங்குவர்.</translation>
    </message>
    <message>
        <source>Your last pit cannot be played while it holds %1 or fewer, unless you have no other move; those stones then go to your own store.</source>
        <translation>உங்கள் கடைசிக் குழியில் %1 அல்லது அதற்கும் குறைவான காய்கள் இருந்தால், வேறு நகர்வே இல்லாதபோது மட்டுமே அதை ஆடலாம்; அப்போது அந்தக் காய்கள் உங்கள் வீட்டுக்கே வரும்.</translation>
    </message>
    <message>
        <source>It may always be played to capture.</source>
        <translation>கைப்பற்றுவதற்காக அதை எப்போதும் ஆடலாம்.</translation>
    </message>
    <message>
        <source>Opening together</source>
        <translation>சேர்ந்து தொடங்குதல்</translation>
    </message>
    <message>
        <source>To begin, both players choose a pit in secret, and then sow at the same time, stone for stone. If just one ends in their store, they go on alone. If neither does, whoever stopped first moves next. If both do, or both stop at once, they choose again.</source>
        <translation>தொடக்கத்தில் இருவரும் ரகசியமாக ஒரு குழியைத் தேர்ந்தெடுத்து, ஒரே நேரத்தில் காய்க்குக் காயாக விதைப்பர். ஒருவர் மட்டும் தம் வீட்டில் முடித்தால், அவர் தனியாகத் தொடர்வார். இருவருமே அங்கே முடிக்காவிட்டால், முதலில் நின்றவர் அடுத்து ஆடுவார். இருவரும் வீட்டில் முடித்தாலோ, ஒரே நேரத்தில் நின்றாலோ மீண்டும் தேர்ந்தெடுப்பர்.</translation>
    </message>
    <message>
        <source>The first part of the game is called namua.</source>
        <translation>ஆட்டத்தின் முதல் பகுதிக்கு நமுவா என்று பெயர்.</translation>
    </message>
    <message>
        <source>The rest of the game is called mtaji.</source>
        <translation>ஆட்டத்தின் மீதிப் பகுதிக்கு ம்தாஜி என்று பெயர்.</translation>
    </message>
    <message>
        <source>With no stones in hand, lift a pit of two or more and sow it either way. If the last stone lands in an occupied front pit that faces stones, you capture those, and sow them from a kichwa. A pit of more than %1 stones cannot capture. You must capture if you can. Otherwise play a takasa, from the front row if possible, which never captures.</source>
        <translation>கையில் காய்கள் தீர்ந்ததும், இரண்டு காய்களாவது உள்ள குழியை எடுத்து ஏதேனும் ஒரு திசையில் விதையுங்கள். கடைசிக் காய், தன்னிலும் எதிரிலும் காய்கள் உள்ள முன் குழியில் விழுந்தால், எதிரே உள்ளவற்றைக் கைப்பற்றி ஒரு கிச்வாவிலிருந்து விதையுங்கள். %1-க்கு மேல் காய்கள் உள்ள குழியிலிருந்து ஆடினால் கைப்பற்ற முடியாது. கைப்பற்ற முடிந்தால் கைப்பற்றியே ஆக வேண்டும். இல்லையெனில் தகாசா ஆடுங்கள், முடிந்தால் முன் வரிசையிலிருந்து; அது ஒருபோதும் கைப்பற்றாது.</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the nearer of the two long stores in the middle.</source>
        <translation>
            <numerusform>உங்கள் பக்கம் உள்ள %n குழி கொண்ட வரிசையும், நடுவிலுள்ள இரு நீண்ட வீடுகளில் அருகில் உள்ளதும் உங்களுடையவை.</numerusform>
            <numerusform>உங்கள் பக்கம் உள்ள %n குழிகள் கொண்ட வரிசையும், நடுவிலுள்ள இரு நீண்ட வீடுகளில் அருகில் உள்ளதும் உங்களுடையவை.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each move adds one stone from your hand to a front pit. If that captures nothing, you pick up the pit and sow it.</source>
        <translation>ஒவ்வொரு நகர்விலும் கையிலிருந்து ஒரு காயை முன் குழி ஒன்றில் சேர்ப்பீர்கள். எதையும் கைப்பற்றாவிட்டால், அந்தக் குழியின் காய்களை எடுத்து விதைப்பீர்கள்.</translation>
    </message>
    <message>
        <source>Add your stone to a pit that faces other stones, and you capture them. They are sown into your front row, from one end.</source>
        <translation>எதிரே காய்கள் உள்ள குழியில் உங்கள் காயைச் சேர்த்தால், அவற்றைக் கைப்பற்றுவீர்கள். அவை ஒரு முனையிலிருந்து உங்கள் முன் வரிசையில் விதைக்கப்படும்.</translation>
    </message>
    <message>
        <source>When the last stone joins others, pick them all up and keep sowing. Stop when it lands in an empty pit.</source>
        <translation>கடைசிக் காய் மற்ற காய்களுடன் சேர்ந்தால், எல்லாவற்றையும் எடுத்துத் தொடர்ந்து விதையுங்கள். அது காலிக் குழியில் விழுந்ததும் நிறுத்துங்கள்.</translation>
    </message>
    <message>
        <source>Sow a pit of two or more. If the last stone joins others in your front row, you capture the stones that face it.</source>
        <translation>இரண்டு காய்களாவது உள்ள குழியை எடுத்து விதையுங்கள். கடைசிக் காய் உங்கள் முன் வரிசையில் மற்ற காய்களுடன் சேர்ந்தால், எதிரே உள்ள காய்களைக் கைப்பற்றுவீர்கள்.</translation>
    </message>
    <message>
        <source>A move that has captured can capture again, each time its last stone joins a front pit that faces stones.</source>
        <translation>ஒருமுறை கைப்பற்றிய நகர்வு மீண்டும் கைப்பற்றலாம்: அதன் கடைசிக் காய், தன்னிலும் எதிரிலும் காய்கள் உள்ள முன் குழியில் விழும் ஒவ்வொரு முறையும்.</translation>
    </message>
    <message>
        <source>A move that has captured may stop in your square pit, the house. Or it may pick up the house and go on.</source>
        <translation>கைப்பற்றிய நகர்வு உங்கள் சதுரக் குழியான நியும்பாவில் நிற்கலாம். அல்லது நியும்பாவின் காய்களை எடுத்துத் தொடரலாம்.</translation>
    </message>
    <message>
        <source>One pit is about to be captured, and its owner may not move its stones away this turn.</source>
        <translation>ஒரு குழி கைப்பற்றப்படப் போகிறது; அதன் உரிமையாளர் இந்த முறை அதன் காய்களை நகர்த்தக் கூடாது.</translation>
    </message>
    <message>
        <source>If your last stone makes two or three in a pit on your opponent&apos;s side, you capture them. If the pit before it has two or three, you take those too, and so on along that row.</source>
        <translation>உங்கள் கடைசிக் காயால் எதிராளியின் குழியில் இரண்டு அல்லது மூன்று காய்கள் ஆனால், அவற்றைக் கைப்பற்றுவீர்கள். அதற்கு முந்தைய குழியிலும் இரண்டு அல்லது மூன்று இருந்தால், அவையும் உங்களுக்கே; அந்த வரிசையில் இப்படியே தொடரும்.</translation>
    </message>
    <message>
        <source>If your last stone makes two or three in a pit of your opponent&apos;s, you capture that pit, and the unbroken run of twos and threes behind it in that row.</source>
        <translation>உங்கள் கடைசிக் காயால் எதிராளியின் குழியில் இரண்டு அல்லது மூன்று காய்கள் ஆனால், அந்தக் குழியைக் கைப்பற்றுவீர்கள். அதே வரிசையில் அதற்கு முன் இடைவிடாமல் இரண்டு அல்லது மூன்று காய்கள் உள்ள குழிகளும் உங்களுக்கே.</translation>
    </message>
    <message>
        <source>You own the two rows on your side. You win by emptying your opponent&apos;s front row, or by leaving them without a move.</source>
        <translation>உங்கள் பக்கத்து இரு வரிசைகளும் உங்களுடையவை. எதிராளியின் முன் வரிசையைக் காலியாக்கினாலோ, அவருக்கு நகர்வே இல்லாமல் செய்தாலோ வெல்வீர்கள்.</translation>
    </message>
    <message>
        <source>Your front row is the one nearer your opponent. To sow is to drop stones one by one round your own two rows, in either direction.</source>
        <translation>எதிராளிக்கு அருகில் உள்ளதே உங்கள் முன் வரிசை. விதைப்பது என்றால் உங்கள் இரு வரிசைகளைச் சுற்றி, எந்தத் திசையிலும், காய்களை ஒவ்வொன்றாகப் போடுவது.</translation>
    </message>
    <message>
        <source>When your last stone lands on your opponent&apos;s side, count that pit. If it holds 2, 4, 6 or another even number, you take them all.</source>
        <translation>உங்கள் கடைசிக் காய் எதிராளியின் பக்கம் விழுந்தால், அந்தக் குழியின் காய்களை எண்ணுங்கள். 2, 4, 6 அல்லது வேறு இரட்டைப்படை எண் வந்தால், எல்லாம் உங்களுக்கே.</translation>
    </message>
    <message>
        <source>If the pit after your last stone is empty, you capture all that is in the pit beyond it.</source>
        <translation>கடைசிக் காய்க்கு அடுத்த குழி காலியாக இருந்தால், அதற்கு அடுத்த குழியில் உள்ள அனைத்தையும் கைப்பற்றுவீர்கள்.</translation>
    </message>
    <message>
        <source>If another empty pit follows the one that you captured, you capture the pit beyond that too, and so on.</source>
        <translation>கைப்பற்றிய குழிக்குப் பின் இன்னொரு காலிக் குழி வந்தால், அதற்கு அடுத்த குழியையும் கைப்பற்றுவீர்கள்; இப்படியே தொடரும்.</translation>
    </message>
    <message>
        <source>If all your pits are empty on your turn, each gets a stone from your store. What you lack you borrow, up to 25, and your store shows the debt.</source>
        <translation>உங்கள் முறையில் உங்கள் எல்லாக் குழிகளும் காலியாக இருந்தால், ஒவ்வொன்றிலும் உங்கள் வீட்டிலிருந்து ஒரு காய் இடப்படும். போதாதவற்றை 25 வரை கடன் வாங்குவீர்கள்; கடன் உங்கள் வீட்டில் தெரியும்.</translation>
    </message>
    <message numerus="yes">
        <source>You own the %n pit(s) on your side.</source>
        <translation>
            <numerusform>உங்கள் பக்கம் உள்ள %n குழி உங்களுடையது.</numerusform>
            <numerusform>உங்கள் பக்கம் உள்ள %n குழிகள் உங்களுடையவை.</numerusform>
        </translation>
    </message>
    <message>
        <source>The big stone at each end is a mandarin, and is worth %1. You capture it just as you would the small ones.</source>
        <translation>ஒவ்வொரு முனையிலும் உள்ள பெரிய காய்தான் மந்திரி; அதன் மதிப்பு %1. சிறிய காய்களைப் போலவே அதையும் கைப்பற்றலாம்.</translation>
    </message>
    <message>
        <source>The first stone goes back into the pit that it came from. If that pit had only one, it moves to the next pit.</source>
        <translation>முதல் காய், எடுத்த குழியிலேயே விழும். அந்தக் குழியில் ஒரே காய்தான் இருந்தது என்றால், அது அடுத்த குழிக்குப் போகும்.</translation>
    </message>
    <message>
        <source>Pick up the stones in one of your pits and sow them either way round the board, into the two half-moons too. If the pit after your last stone holds stones, pick those up and sow on. If a half-moon with something in it comes next, your move ends.</source>
        <translation>உங்கள் குழி ஒன்றின் காய்களை எடுத்து, பலகையைச் சுற்றி எந்தத் திசையிலும் விதையுங்கள்; இரு அரைவட்டங்களிலும் போடுங்கள். கடைசிக் காய்க்கு அடுத்த குழியில் காய்கள் இருந்தால், அவற்றை எடுத்துத் தொடர்ந்து விதையுங்கள். அடுத்து வருவது காலியாக இல்லாத அரைவட்டம் என்றால், உங்கள் நகர்வு முடியும்.</translation>
    </message>
    <message>
        <source>If your opponent&apos;s row is empty, you must play a move that gives them stones.</source>
        <translation>எதிராளியின் வரிசை காலியாக இருந்தால், அவருக்குக் காய்களைக் கொடுக்கும் நகர்வையே ஆட வேண்டும்.</translation>
    </message>
    <message>
        <source>If you cannot move, you pass.</source>
        <translation>உங்களால் ஆட முடியாவிட்டால் முறை கைமாறும்.</translation>
    </message>
    <message>
        <source>For the next round, the winner fills as many pits as they can with the stones they won. Those pits are theirs, even in the other row. The other player gets the rest.</source>
        <translation>அடுத்த சுற்றுக்கு, வென்றவர் தாம் வென்ற காய்களால் முடிந்த அளவு குழிகளை நிரப்புவார். மறு வரிசையில் இருந்தாலும் அந்தக் குழிகள் அவருக்கே. மீதிக் குழிகள் மற்றவருக்கு.</translation>
    </message>
    <message>
        <source>Get more than half of all the stones into your store, and you win. The game also ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>பாதிக்கு மேல் காய்களை உங்கள் வீட்டில் சேர்த்தால் வெற்றி உங்களுக்கே. ஒருவரால் ஆட முடியாவிட்டாலும், சுற்றிச் சுற்றிப் பழைய நிலைக்கே வந்தாலும் ஆட்டம் முடியும்.</translation>
    </message>
    <message>
        <source>The game ends when a store holds 40 stones, or when fewer than ten are in play. It also ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>ஒரு வீட்டில் 40 காய்கள் சேர்ந்தாலோ, ஆட்டத்தில் பத்துக்கும் குறைவாக இருந்தாலோ ஆட்டம் முடியும். ஒருவரால் ஆட முடியாவிட்டாலும், சுற்றிச் சுற்றிப் பழைய நிலைக்கே வந்தாலும் ஆட்டம் முடியும்.</translation>
    </message>
    <message>
        <source>A round ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>ஒருவரால் ஆட முடியாவிட்டாலோ, ஆட்டம் சுற்றிச் சுற்றிப் பழைய நிலைக்கே வந்தாலோ சுற்று முடியும்.</translation>
    </message>
    <message>
        <source>Play ends when neither player can move.</source>
        <translation>இருவராலுமே ஆட முடியாவிட்டால் ஆட்டம் முடியும்.</translation>
    </message>
    <message>
        <source>Play ends when a player cannot move.</source>
        <translation>ஒருவரால் ஆட முடியாவிட்டால் ஆட்டம் முடியும்.</translation>
    </message>
    <message>
        <source>It also ends when neither player can move.</source>
        <translation>இருவராலுமே ஆட முடியாவிட்டாலும் ஆட்டம் முடியும்.</translation>
    </message>
    <message>
        <source>It also ends when a player cannot move.</source>
        <translation>ஒருவரால் ஆட முடியாவிட்டாலும் ஆட்டம் முடியும்.</translation>
    </message>
    <message>
        <source>It ends too if play goes round in a circle and comes back to where it was before.</source>
        <translation>சுற்றிச் சுற்றிப் பழைய நிலைக்கே வந்தாலும் ஆட்டம் முடியும்.</translation>
    </message>
    <message>
        <source>Each player then takes the stones that are left in their own row.</source>
        <translation>பிறகு அவரவர் வரிசையில் மீதமுள்ள காய்களை அவரவர் எடுத்துக்கொள்வர்.</translation>
    </message>
    <message>
        <source>Whoever has more stones wins. If you have the same number, it is a draw.</source>
        <translation>அதிகக் காய்கள் உள்ளவர் வெல்வார். இருவரிடமும் ஒரே அளவு இருந்தால் சமன்.</translation>
    </message>
    <message>
        <source>You lose when your front row is empty, or when you cannot move.</source>
        <translation>உங்கள் முன் வரிசை காலியானாலோ, உங்களால் ஆட முடியாவிட்டாலோ தோற்பீர்கள்.</translation>
    </message>
    <message>
        <source>If neither player can move, the one whose turn it is loses.</source>
        <translation>இருவராலுமே ஆட முடியாவிட்டால், ஆட வேண்டியவர் தோற்பார்.</translation>
    </message>
    <message>
        <source>You lose when you cannot move.</source>
        <translation>உங்களால் ஆட முடியாவிட்டால் தோற்பீர்கள்.</translation>
    </message>
    <message>
        <source>If play goes round in a circle and comes back to where it was before, it is a draw.</source>
        <translation>ஆட்டம் சுற்றிச் சுற்றிப் பழைய நிலைக்கே வந்தால் சமன்.</translation>
    </message>
    <message>
        <source>If your last stone joins other stones and captures nothing, pick them all up and keep sowing. Stop when your last stone lands in an empty pit.</source>
        <translation>உங்கள் கடைசிக் காய் மற்ற காய்களுடன் சேர்ந்து எதையும் கைப்பற்றாவிட்டால், எல்லாவற்றையும் எடுத்துத் தொடர்ந்து விதையுங்கள். கடைசிக் காய் காலிக் குழியில் விழுந்ததும் நிறுத்துங்கள்.</translation>
    </message>
    <message>
        <source>Pick up all the stones in one of your pits, and drop them one by one into the next pits, clockwise. That is called sowing.</source>
        <translation>உங்கள் குழி ஒன்றின் எல்லாக் காய்களையும் எடுத்து, வலஞ்சுழியாக (கடிகாரத் திசையில்) அடுத்தடுத்த குழிகளில் ஒவ்வொன்றாகப் போடுங்கள். இதற்கு விதைப்பு என்று பெயர்.</translation>
    </message>
    <message>
        <source>Pick up all the stones in one of your pits, and drop them one by one into the next pits, counter-clockwise. That is called sowing.</source>
        <translation>உங்கள் குழி ஒன்றின் எல்லாக் காய்களையும் எடுத்து, இடஞ்சுழியாக (கடிகாரத்துக்கு எதிர்த் திசையில்) அடுத்தடுத்த குழிகளில் ஒவ்வொன்றாகப் போடுங்கள். இதற்கு விதைப்பு என்று பெயர்.</translation>
    </message>
    <message>
        <source>Skip the stores.</source>
        <translation>வீடுகளில் போடாமல் தாண்டுங்கள்.</translation>
    </message>
    <message>
        <source>If you get all the way round, the pit you started from gets a stone too.</source>
        <translation>முழுதாகச் சுற்றி வந்தால், தொடங்கிய குழிக்கும் ஒரு காய் கிடைக்கும்.</translation>
    </message>
    <message>
        <source>If you get all the way round, skip the pit you started from.</source>
        <translation>முழுதாகச் சுற்றி வந்தால், தொடங்கிய குழியைத் தாண்டிச் செல்லுங்கள்.</translation>
    </message>
    <message>
        <source>If your last stone joins other stones, on either side, pick them all up and keep sowing. Stop when your last stone lands in an empty pit.</source>
        <translation>உங்கள் கடைசிக் காய் எந்தப் பக்கத்திலும் மற்ற காய்களுடன் சேர்ந்தால், எல்லாவற்றையும் எடுத்துத் தொடர்ந்து விதையுங்கள். கடைசிக் காய் காலிக் குழியில் விழுந்ததும் நிறுத்துங்கள்.</translation>
    </message>
    <message>
        <source>A pit that is more than half filled counts as a whole one.</source>
        <translation>பாதிக் குழிக்கு மேல் நிரப்பும் காய்கள் ஒரு முழுக் குழியாகக் கணக்காகும்.</translation>
    </message>
</context>
<context>
    <name>RulesView</name>
    <message>
        <source>Rules of %1</source>
        <translation>%1 விதிகள்</translation>
    </message>
</context>
<context>
    <name>SelectionBar</name>
    <message>
        <source>Selected: %L1</source>
        <extracomment>How many games are ticked</extracomment>
        <translation>தேர்ந்தவை: %L1</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>எல்லாம் தேர்ந்தெடு</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>ஏற்றுமதி</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>ஆட்டங்கள்</translation>
    </message>
    <message>
        <source>Game records (*.ogn *.pgn *.txt)</source>
        <translation>ஆட்டப் பதிவுகள் (*.ogn *.pgn *.txt)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>நீக்கு</translation>
    </message>
    <message>
        <source>Select the last import</source>
        <translation>கடைசி இறக்குமதி</translation>
    </message>
</context>
<context>
    <name>SettingsFile</name>
    <message>
        <source>Settings cannot be written to %1, so they last only until you quit.</source>
        <translation>அமைப்புகளை %1 கோப்பில் எழுத முடியவில்லை; எனவே நீங்கள் வெளியேறும் வரைதான் அவை இருக்கும்.</translation>
    </message>
    <message>
        <source>The file of your settings had lines that Sowstone cannot use. It is kept as %1.</source>
        <translation>உங்கள் அமைப்புக் கோப்பில் Sowstone பயன்படுத்த முடியாத வரிகள் இருந்தன. அது %1 என வைக்கப்பட்டுள்ளது.</translation>
    </message>
</context>
<context>
    <name>SettingsView</name>
    <message>
        <source>Settings</source>
        <translation>அமைப்புகள்</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>தோற்றம்</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>பாணி</translation>
    </message>
    <message>
        <source>Dark wood</source>
        <translation>கருமரம்</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>a theme</comment>
        <translation>வெளிர்</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>பளிச் நிறம்</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>எழுத்தளவு</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>முழுத்திரை</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>பலகை</translation>
    </message>
    <message>
        <source>Animation speed</source>
        <translation>அசைவு வேகம்</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>மெது</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>இயல்பு</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>வேகம்</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>இல்லை</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>அசைவைக் குறை</translation>
    </message>
    <message>
        <source>Stones change places without travelling. Captures are still pointed out.</source>
        <translation>காய்கள் நகர்ந்து செல்லாமல் நேரே இடம் மாறும். கைப்பற்றல்கள் அப்போதும் காட்டப்படும்.</translation>
    </message>
    <message>
        <source>Show the counts</source>
        <translation>எண்ணிக்கை காட்டு</translation>
    </message>
    <message>
        <source>Without them you count by eye, as on a real board.</source>
        <translation>இது இல்லையென்றால், உண்மையான பலகையில் போலக் கண்ணால் எண்ண வேண்டும்.</translation>
    </message>
    <message>
        <source>Preview moves</source>
        <translation>நகர்வு முன்னோட்டம்</translation>
    </message>
    <message>
        <source>Pointing at a pit shows where its stones would go. It needs the counts.</source>
        <translation>குழியைச் சுட்டினால் அதன் காய்கள் எங்கே போகும் என்று தெரியும். இதற்கு எண்ணிக்கை காட்டப்பட வேண்டும்.</translation>
    </message>
    <message>
        <source>Turn the board</source>
        <translation>பலகையைச் சுழற்று</translation>
    </message>
    <message>
        <source>When two people play, whoever is to move has the bottom row.</source>
        <translation>இருவர் ஆடும்போது, ஆட வேண்டியவரின் வரிசை கீழே இருக்கும்.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>ஒலி</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>ஒலி எழுப்பு</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>ஒலியளவு</translation>
    </message>
    <message>
        <source>Default rules</source>
        <translation>இயல்பு விதிகள்</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A percentage</extracomment>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Name the pits</source>
        <translation>குழிப் பெயர்களைக் காட்டு</translation>
    </message>
    <message>
        <source>Otherwise their letters show only when they are needed.</source>
        <translation>இல்லையெனில், தேவைப்படும்போது மட்டுமே அவற்றின் எழுத்துகள் தெரியும்.</translation>
    </message>
</context>
<context>
    <name>ShareButton</name>
    <message>
        <source>Share and print</source>
        <translation>பகிர், அச்சிடு</translation>
    </message>
    <message>
        <source>Copy the position as %1</source>
        <extracomment>%1 is a kind of file, such as PNG</extracomment>
        <translation>நிலையை %1 ஆக நகலெடு</translation>
    </message>
    <message>
        <source>The position has been copied.</source>
        <translation>நிலை நகலெடுக்கப்பட்டது.</translation>
    </message>
    <message>
        <source>Save the position as %1…</source>
        <extracomment>%1 is a kind of file, such as PNG</extracomment>
        <translation>நிலையை %1 ஆகச் சேமி…</translation>
    </message>
    <message>
        <source>Save the game as PDF…</source>
        <translation>ஆட்டத்தை PDF ஆகச் சேமி…</translation>
    </message>
</context>
<context>
    <name>Shell</name>
    <message>
        <source>Sound is off.</source>
        <translation>ஒலி நிறுத்தப்பட்டது.</translation>
    </message>
    <message>
        <source>Sound is on.</source>
        <translation>ஒலி இயக்கப்பட்டது.</translation>
    </message>
    <message>
        <source>Your moves are kept in memory, and saved as soon as they can be.</source>
        <translation>உங்கள் நகர்வுகள் நினைவகத்தில் உள்ளன; வழி கிடைத்ததும் சேமிக்கப்படும்.</translation>
    </message>
    <message>
        <source>Your offer was declined.</source>
        <translation>உங்கள் கோரிக்கை மறுக்கப்பட்டது.</translation>
    </message>
    <message>
        <source>That game could not be opened.</source>
        <translation>அந்த ஆட்டத்தைத் திறக்க முடியவில்லை.</translation>
    </message>
    <message>
        <source>You are no longer typing in a field. Press Esc to use letters as shortcuts.</source>
        <extracomment>Typing went on after a text field had lost the keyboard</extracomment>
        <translation>இப்போது நீங்கள் புலத்தில் தட்டச்சிடவில்லை. எழுத்துகளைக் குறுக்குவழிகளாகப் பயன்படுத்த Esc அழுத்துங்கள்.</translation>
    </message>
    <message>
        <source>Your games are being upgraded or rescued. You can play meanwhile.</source>
        <translation>உங்கள் ஆட்டங்கள் மேம்படுத்தப்படுகின்றன அல்லது மீட்கப்படுகின்றன. அதுவரை நீங்கள் ஆடலாம்.</translation>
    </message>
</context>
<context>
    <name>SideButton</name>
    <message>
        <source>The player&apos;s side</source>
        <extracomment>South or North</extracomment>
        <translation>ஆட்டக்காரரின் பக்கம்</translation>
    </message>
    <message>
        <source>Either side</source>
        <translation>எந்தப் பக்கமும்</translation>
    </message>
</context>
<context>
    <name>StandingHeadings</name>
    <message>
        <source>Rank</source>
        <translation>இடம்</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>பெயர்</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>தரப்புள்ளி</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>ஆட்டம்</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>வெற்றி</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>சமன்</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>தோல்வி</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>உச்சம்</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>தொடர்ச்சி</translation>
    </message>
    <message>
        <source>Sorted from the largest</source>
        <translation>இறங்கு வரிசையில்</translation>
    </message>
    <message>
        <source>Sorted from the smallest</source>
        <translation>ஏறு வரிசையில்</translation>
    </message>
</context>
<context>
    <name>StandingRow</name>
    <message>
        <source>Rank %1. Rating %2. Games: %3. Wins: %4. Draws: %5. Losses: %6. Best score: %7. Streak: %8.</source>
        <translation>இடம் %1. தரப்புள்ளி %2. ஆட்டங்கள்: %3. வெற்றி: %4. சமன்: %5. தோல்வி: %6. உச்சப் புள்ளி: %7. தொடர்ச்சி: %8.</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s) of three</source>
        <translation>
            <numerusform>மூன்றில் %n நட்சத்திரம்</numerusform>
            <numerusform>மூன்றில் %n நட்சத்திரங்கள்</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StartPosition</name>
    <message>
        <source>%1 from this position, with the bottom row to move. It will not be rated.</source>
        <translation>இந்த நிலையிலிருந்து %1; கீழ் வரிசை முதலில் ஆடும். இதற்குத் தரப்புள்ளி இல்லை.</translation>
    </message>
    <message>
        <source>%1 from this position, with the top row to move. It will not be rated.</source>
        <translation>இந்த நிலையிலிருந்து %1; மேல் வரிசை முதலில் ஆடும். இதற்குத் தரப்புள்ளி இல்லை.</translation>
    </message>
    <message>
        <source>South</source>
        <translation>தெற்கு</translation>
    </message>
    <message>
        <source>North</source>
        <translation>வடக்கு</translation>
    </message>
    <message>
        <source>Use the usual start</source>
        <translation>வழக்கமான தொடக்கம்</translation>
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
        <translation>பலகை %1</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>காய்கள்</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>முடிவு</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 வெற்றி</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>சமன்</translation>
    </message>
</context>
<context>
    <name>StudyBoard</name>
    <message>
        <source>Go to another pit for an arrow, or stay for a mark, and press D again.</source>
        <translation>அம்புக்கு வேறு குழிக்குச் செல்லுங்கள், குறிக்கு இங்கேயே இருங்கள்; பின் மீண்டும் D அழுத்துங்கள்.</translation>
    </message>
</context>
<context>
    <name>StudyDesk</name>
    <message>
        <source>Drag from pit to pit for an arrow, or click a pit to mark it. Once more removes it.</source>
        <translation>அம்புக்குக் குழியிலிருந்து குழிக்கு இழுங்கள்; குறிக்கக் குழியைச் சொடுக்குங்கள். மீண்டும் செய்தால் நீங்கும்.</translation>
    </message>
    <message>
        <source>Keep these moves</source>
        <extracomment>Adds moves that were only looked at to the game</extracomment>
        <translation>இவற்றை வைத்திரு</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>குறிப்பு</translation>
    </message>
</context>
<context>
    <name>StudySteps</name>
    <message>
        <source>Start of the game</source>
        <translation>ஆட்டத் தொடக்கம்</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>முந்தைய நகர்வு</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>அடுத்த நகர்வு</translation>
    </message>
    <message>
        <source>Latest move</source>
        <translation>கடைசி நகர்வு</translation>
    </message>
</context>
<context>
    <name>StudyTools</name>
    <message>
        <source>Mark this move</source>
        <extracomment>A sign such as ! or ?</extracomment>
        <translation>இந்த நகர்வுக்குக் குறியிடு</translation>
    </message>
    <message>
        <source>Brilliant</source>
        <translation>அற்புதம்</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>நல்ல நகர்வு</translation>
    </message>
    <message>
        <source>Interesting</source>
        <translation>சுவையானது</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>ஐயத்துக்குரியது</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>தவறு</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>பெருந்தவறு</translation>
    </message>
    <message>
        <source>No mark</source>
        <translation>குறி இல்லை</translation>
    </message>
    <message>
        <source>Draw arrows and marks</source>
        <translation>அம்புகளும் குறிகளும் வரை</translation>
    </message>
    <message>
        <source>Edit the game</source>
        <translation>ஆட்டத்தைத் திருத்து</translation>
    </message>
    <message>
        <source>Delete the variation that is not legal</source>
        <translation>விதி மீறும் மாற்று வழியை நீக்கு</translation>
    </message>
    <message>
        <source>Print no diagram here</source>
        <translation>இங்கே படம் அச்சிடாதே</translation>
    </message>
    <message>
        <source>Print a diagram here</source>
        <translation>இங்கே படம் அச்சிடு</translation>
    </message>
    <message>
        <source>About this game</source>
        <translation>இந்த ஆட்டம் பற்றி</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>பின்வாங்கு</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>மீளச் செய்</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>மேலும் ஆடு</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>இங்கிருந்து ஆடு</translation>
    </message>
</context>
<context>
    <name>StudyView</name>
    <message>
        <source>Moves</source>
        <translation>நகர்வுகள்</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>அலசல்</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>ஆய்வு</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>தொடக்கம்</translation>
    </message>
    <message>
        <source>Study</source>
        <extracomment>A noun: the page with the board, the moves, the engine and the explorer</extracomment>
        <translation>ஆய்வு</translation>
    </message>
</context>
<context>
    <name>TablesOffer</name>
    <message>
        <source>No, thanks</source>
        <translation>வேண்டாம்</translation>
    </message>
</context>
<context>
    <name>TagsDialog</name>
    <message>
        <source>About this game</source>
        <translation>இந்த ஆட்டம் பற்றி</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>சேமி</translation>
    </message>
    <message>
        <source>Another tag</source>
        <extracomment>The name of a further fact about a game</extracomment>
        <translation>வேறு குறிச்சொல்</translation>
    </message>
    <message>
        <source>Its text</source>
        <extracomment>Of a tag</extracomment>
        <translation>அதன் உரை</translation>
    </message>
</context>
<context>
    <name>TallyList</name>
    <message>
        <source>won – drawn – lost</source>
        <translation>வெற்றி – சமன் – தோல்வி</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 எதிர் %2</translation>
    </message>
    <message>
        <source>Wins: %1. Draws: %2. Losses: %3.</source>
        <translation>வெற்றி: %1. சமன்: %2. தோல்வி: %3.</translation>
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
        <translation>%1 சமனை ஏற்கவில்லை.</translation>
    </message>
    <message>
        <source>The last moves could not be saved. Here is the game, for &quot;sowstone-cli import&quot;:</source>
        <translation>கடைசி நகர்வுகளைச் சேமிக்க முடியவில்லை. &quot;sowstone-cli import&quot; கட்டளைக்கான ஆட்டப் பதிவு இதோ:</translation>
    </message>
    <message>
        <source>The game so far is kept.</source>
        <translation>இதுவரை ஆடியது சேமிக்கப்பட்டுள்ளது.</translation>
    </message>
    <message>
        <source>Clocks: %1, %2</source>
        <extracomment>Each player&apos;s name and time</extracomment>
        <translation>கடிகாரம்: %1, %2</translation>
    </message>
    <message>
        <source>%1, choose a pit (%2-%3):</source>
        <translation>%1, ஒரு குழியைத் தேர்ந்தெடுங்கள் (%2-%3):</translation>
    </message>
    <message>
        <source>Type one pit, or q to quit.</source>
        <extracomment>The words undo, hint, draw and resign are commands, and stay in English</extracomment>
        <translation>ஒரு குழியை உள்ளிடுங்கள்; வெளியேற q.</translation>
    </message>
    <message>
        <source>You can also type undo, hint, draw or resign.</source>
        <translation>undo (பின்வாங்கு), hint (குறிப்பு), draw (சமன்), resign (விட்டுக்கொடு) என்றும் உள்ளிடலாம்.</translation>
    </message>
    <message>
        <source>There is no move to take back.</source>
        <translation>பின்வாங்க நகர்வு எதுவும் இல்லை.</translation>
    </message>
    <message>
        <source>Hint: pit %1 (%2).</source>
        <extracomment>%1 is the pit&apos;s number, %2 the move as it is written</extracomment>
        <translation>குறிப்பு: குழி %1 (%2).</translation>
    </message>
    <message>
        <source>%1, do you accept a draw? (y/n)</source>
        <extracomment>The letters y and n are typed in any language</extracomment>
        <translation>%1, சமனை ஏற்கிறீர்களா? (y/n)</translation>
    </message>
    <message>
        <source>The game is still kept, but it will not count on the leaderboard.</source>
        <translation>ஆட்டம் சேமிக்கப்படும்; ஆனால் தரவரிசையில் கணக்காகாது.</translation>
    </message>
    <message>
        <source>The last moves are not saved yet. Sowstone goes on trying; press Enter to quit without them.</source>
        <translation>கடைசி நகர்வுகள் இன்னும் சேமிக்கப்படவில்லை. Sowstone தொடர்ந்து முயல்கிறது; சேமிக்காமல் வெளியேற Enter அழுத்துங்கள்.</translation>
    </message>
    <message>
        <source>Every move is saved now.</source>
        <translation>இப்போது எல்லா நகர்வுகளும் சேமிக்கப்பட்டன.</translation>
    </message>
    <message>
        <source>%2, store: %1</source>
        <translation>%2, வீடு: %1</translation>
    </message>
    <message>
        <source>%1, choose a move (%2):</source>
        <extracomment>%2 lists the legal moves</extracomment>
        <translation>%1, ஒரு நகர்வைத் தேர்ந்தெடுங்கள் (%2):</translation>
    </message>
    <message>
        <source>%2, in hand: %1</source>
        <translation>%2, கையில்: %1</translation>
    </message>
    <message>
        <source>Your offer was declined.</source>
        <translation>உங்கள் கோரிக்கை மறுக்கப்பட்டது.</translation>
    </message>
    <message>
        <source>%1 asks to take a move back. Do you agree? (y/n)</source>
        <extracomment>The letters y and n are typed in any language</extracomment>
        <translation>%1 ஒரு நகர்வைத் திரும்பப் பெறக் கேட்கிறார். சம்மதமா? (y/n)</translation>
    </message>
    <message>
        <source>The coach is off during a game with another machine.</source>
        <translation>வேறு கணினியுடன் ஆடும்போது பயிற்சியாளர் இயங்காது.</translation>
    </message>
    <message>
        <source>You have offered %1 a draw.</source>
        <translation>%1 அவர்களிடம் சமன் கோரியுள்ளீர்கள்.</translation>
    </message>
    <message>
        <source>%1 has been away for a minute. Type claim to win the game, or go on waiting.</source>
        <extracomment>The word claim is a command, and stays in English</extracomment>
        <translation>%1 ஒரு நிமிடமாக இல்லை. வெல்ல claim எனத் தட்டச்சு செய்யுங்கள், அல்லது காத்திருங்கள்.</translation>
    </message>
    <message>
        <source>Waiting half a minute, in case %1 comes back for the result.</source>
        <translation>முடிவுக்காக %1 திரும்பக்கூடும் என்பதால் அரை நிமிடம் காத்திருக்கிறது.</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>இது எதிராளியின் முறை.</translation>
    </message>
    <message>
        <source>You have asked %1 to let you take a move back.</source>
        <translation>ஒரு நகர்வைத் திரும்பப் பெற %1 அவர்களிடம் அனுமதி கேட்டுள்ளீர்கள்.</translation>
    </message>
    <message>
        <source>If %1 stays away for a minute, you can claim the game.</source>
        <translation>%1 ஒரு நிமிடம் விலகியிருந்தால், நீங்கள் வெற்றியைக் கோரலாம்.</translation>
    </message>
</context>
<context>
    <name>TerminalSetup</name>
    <message>
        <source>Choose the rules (1-%1):</source>
        <translation>விதிகளைத் தேர்ந்தெடுங்கள் (1-%1):</translation>
    </message>
    <message>
        <source>Type a number from 1 to %1.</source>
        <translation>1 முதல் %1 வரை ஓர் எண்ணை உள்ளிடுங்கள்.</translation>
    </message>
    <message>
        <source>Name of the bottom player (or cpu:1 to cpu:8):</source>
        <translation>கீழ் வரிசை ஆட்டக்காரரின் பெயர் (அல்லது cpu:1 முதல் cpu:8 வரை):</translation>
    </message>
    <message>
        <source>Name of the top player (or cpu:1 to cpu:8):</source>
        <translation>மேல் வரிசை ஆட்டக்காரரின் பெயர் (அல்லது cpu:1 முதல் cpu:8 வரை):</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>Could not read %1: %2.</source>
        <translation>%1 கோப்பைப் படிக்க முடியவில்லை: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MB.</source>
        <translation>%1, %2 MB அளவைவிடப் பெரியது.</translation>
    </message>
    <message>
        <source>%1 is not a text file. Save it as text in UTF-8, or from a spreadsheet as CSV.</source>
        <translation>%1 உரைக் கோப்பு அல்ல. UTF-8 உரையாகவோ விரிதாளிலிருந்து CSV ஆகவோ சேமியுங்கள்.</translation>
    </message>
</context>
<context>
    <name>TieBreakNames</name>
    <message>
        <source>Direct</source>
        <extracomment>The games between players who are tied</extracomment>
        <translation>நேரடி</translation>
    </message>
    <message>
        <source>Direct encounter: the games between those tied</source>
        <translation>நேரடி மோதல்: சமமானவர்களுக்கு இடையிலான ஆட்டங்கள்</translation>
    </message>
    <message>
        <source>Buchholz without the weakest opponent</source>
        <translation>எளிய எதிராளி நீங்கலாக புக்ஹோல்ஸ்</translation>
    </message>
    <message>
        <source>Buchholz: the opponents&apos; points</source>
        <translation>புக்ஹோல்ஸ்: எதிராளிகளின் புள்ளிகள்</translation>
    </message>
    <message>
        <source>Buchholz without the strongest and the weakest</source>
        <translation>வலியவரும் எளியவரும் நீங்கலாக புக்ஹோல்ஸ்</translation>
    </message>
    <message>
        <source>Sonneborn-Berger: the points of those beaten</source>
        <translation>சோன்போர்ன்-பெர்கர்: தோற்கடிக்கப்பட்டோரின் புள்ளிகள்</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>வெற்றி</translation>
    </message>
    <message>
        <source>Games won at the board</source>
        <translation>ஆடி வென்ற ஆட்டங்கள்</translation>
    </message>
    <message>
        <source>Wins, forfeits and byes included</source>
        <translation>ஆடாமல் பெற்றவை உட்பட வெற்றிகள்</translation>
    </message>
    <message>
        <source>The scores after each round, added up</source>
        <translation>ஒவ்வொரு சுற்றுக்குப் பின்னான புள்ளிகளின் கூட்டல்</translation>
    </message>
    <message>
        <source>North</source>
        <translation>வடக்கு</translation>
    </message>
    <message>
        <source>Games played as North</source>
        <translation>வடக்காக ஆடிய ஆட்டங்கள்</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>காய்கள்</translation>
    </message>
    <message>
        <source>The stones of all games, added up</source>
        <translation>எல்லா ஆட்டங்களின் காய்களின் கூட்டல்</translation>
    </message>
</context>
<context>
    <name>TieBreakOrder</name>
    <message>
        <source>With equal points, these decide in turn:</source>
        <translation>புள்ளிகள் சமமானால், இவை வரிசையாக முடிவுசெய்யும்:</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>மேலே நகர்த்து</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>அகற்று</translation>
    </message>
    <message>
        <source>Add a tie-break</source>
        <translation>சமன்முறிவைச் சேர்</translation>
    </message>
</context>
<context>
    <name>Tournament</name>
    <message>
        <source>A tournament takes from %1 to %2 players.</source>
        <translation>ஒரு போட்டியில் %1 முதல் %2 வீரர்கள் வரை இருக்கலாம்.</translation>
    </message>
    <message>
        <source>That would change who played a later game. Clear that game&apos;s result first.</source>
        <translation>அது பிந்தைய ஆட்டத்தை ஆடியவர்களை மாற்றும். முதலில் அதன் முடிவை அழியுங்கள்.</translation>
    </message>
    <message>
        <source>The tournament is over.</source>
        <translation>போட்டி முடிந்துவிட்டது.</translation>
    </message>
    <message>
        <source>The bracket has no free place left.</source>
        <translation>அட்டவணையில் காலி இடம் இல்லை.</translation>
    </message>
    <message>
        <source>A person and the computer cannot take each other&apos;s place.</source>
        <translation>ஒருவரும் கணினியும் இடம் மாற முடியாது.</translation>
    </message>
    <message>
        <source>%1 is in the tournament already.</source>
        <translation>%1 ஏற்கெனவே போட்டியில் உள்ளார்.</translation>
    </message>
    <message>
        <source>The game of %1 in that round has begun or has a result. Clear it first.</source>
        <translation>அச்சுற்றில் %1 இன் ஆட்டம் தொடங்கிவிட்டது அல்லது முடிவு உள்ளது. முதலில் அதை அழியுங்கள்.</translation>
    </message>
    <message>
        <source>Fewer than two players are there for this round.</source>
        <translation>இச்சுற்றுக்கு இருவர்கூட இல்லை.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>பெயரில் %1 எழுத்துகள் வரைதான் இருக்கலாம்.</translation>
    </message>
</context>
<context>
    <name>TournamentDialogs</name>
    <message>
        <source>Add a latecomer</source>
        <translation>தாமதமாக வந்தவரைச் சேர்</translation>
    </message>
    <message>
        <source>A latecomer plays whoever is free in this round, or else joins in the next.</source>
        <translation>தாமதமாக வந்தவர் இச்சுற்றில் இணை இல்லாதவருடன் ஆடுவார், அல்லது அடுத்த சுற்றில் சேர்வார்.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>சேர்</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>வராமையைக் குறி…</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>மீண்டும் சேர்</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>விலக்கு</translation>
    </message>
    <message>
        <source>A player who withdraws loses the games that are paired but not played, and is not paired again.</source>
        <translation>விலகுபவர், இணைக்கப்பட்டு ஆடாத ஆட்டங்களில் தோற்பார்; மீண்டும் இணைக்கப்படமாட்டார்.</translation>
    </message>
    <message>
        <source>Rounds and tie-breaks</source>
        <translation>சுற்றுகளும் சமன்முறிவும்</translation>
    </message>
    <message>
        <source>The tournament is over. Other tie-breaks may change its winner.</source>
        <translation>போட்டி முடிந்துவிட்டது. வேறு சமன்முறிவுகள் வெற்றியாளரை மாற்றலாம்.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>பெயர்</translation>
    </message>
    <message>
        <source>Delete this tournament</source>
        <translation>இந்தப் போட்டியை நீக்கு</translation>
    </message>
    <message>
        <source>Its pairings are lost, and the results that were entered leave the leaderboard. The games that were played here stay under Saved games.</source>
        <translation>அதன் இணைகள் அழியும்; உள்ளிட்ட முடிவுகள் தரவரிசையிலிருந்து நீங்கும். இங்கே ஆடியவை “சேமித்த ஆட்டங்கள்” பகுதியில் இருக்கும்.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>நீக்கு</translation>
    </message>
</context>
<context>
    <name>TournamentHistory</name>
    <message>
        <source>The tournament has changed in another way since, so that cannot be undone.</source>
        <translation>அதன்பின் போட்டி வேறுவிதமாக மாறிவிட்டது; எனவே பின்வாங்க முடியாது.</translation>
    </message>
</context>
<context>
    <name>TournamentOptions</name>
    <message>
        <source>Rounds</source>
        <translation>சுற்றுகள்</translation>
    </message>
    <message>
        <source>Keep team-mates apart</source>
        <translation>ஒரே அணியினரை இணைக்காதே</translation>
    </message>
    <message>
        <source>Players who count for a group</source>
        <extracomment>So many of the best players of a school or a team</extracomment>
        <translation>குழுவுக்குக் கணக்கிடப்படுவோர்</translation>
    </message>
</context>
<context>
    <name>TournamentPapers</name>
    <message>
        <source>Round %1</source>
        <translation>சுற்று %1</translation>
    </message>
    <message>
        <source>Print or save</source>
        <translation>அச்சிடு அல்லது சேமி</translation>
    </message>
    <message>
        <source>This round&apos;s pairings as PDF…</source>
        <translation>இச்சுற்றின் இணைகள் PDF ஆக…</translation>
    </message>
    <message>
        <source>This round&apos;s result slips as PDF…</source>
        <translation>இச்சுற்றின் முடிவுச் சீட்டுகள் PDF ஆக…</translation>
    </message>
    <message>
        <source>Result slips</source>
        <translation>முடிவுச் சீட்டுகள்</translation>
    </message>
    <message>
        <source>Certificates as PDF…</source>
        <translation>சான்றிதழ்கள் PDF ஆக…</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>சான்றிதழ்கள்</translation>
    </message>
    <message>
        <source>All tables as PDF…</source>
        <translation>எல்லா அட்டவணைகளும் PDF ஆக…</translation>
    </message>
    <message>
        <source>Save this table as CSV…</source>
        <translation>அட்டவணையை CSV ஆகச் சேமி…</translation>
    </message>
    <message>
        <source>Save as TRF…</source>
        <translation>TRF ஆகச் சேமி…</translation>
    </message>
    <message>
        <source>Save all its games…</source>
        <translation>எல்லா ஆட்டங்களையும் சேமி…</translation>
    </message>
    <message>
        <source>Game records (*.ogn)</source>
        <translation>ஆட்டப் பதிவுகள் (*.ogn)</translation>
    </message>
</context>
<context>
    <name>TournamentStore</name>
    <message>
        <source>That tournament has been deleted in another window.</source>
        <translation>அந்தப் போட்டி வேறு சாளரத்தில் நீக்கப்பட்டது.</translation>
    </message>
</context>
<context>
    <name>TournamentTables</name>
    <message>
        <source>Points</source>
        <translation>புள்ளி</translation>
    </message>
    <message>
        <source>%1 (withdrawn)</source>
        <extracomment>A player who has left a tournament</extracomment>
        <translation>%1 (விலகினார்)</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>இணைகள்</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>சுற்று</translation>
    </message>
    <message>
        <source>Bye</source>
        <extracomment>A round without an opponent</extracomment>
        <translation>ஓய்வு</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>தரவரிசை</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>பெயர்</translation>
    </message>
    <message>
        <source>Cross-table</source>
        <translation>அட்டவணை</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>சுழல் முறை</translation>
    </message>
    <message>
        <source>Knock-out</source>
        <translation>வெளியேற்றம்</translation>
    </message>
    <message>
        <source>Swiss</source>
        <extracomment>The Swiss system of pairing</extracomment>
        <translation>சுவிஸ்</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>முடிந்தது</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>சுற்று %1/%2</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>One of the numbered places at which a round&apos;s games are played</extracomment>
        <translation>பலகை</translation>
    </message>
    <message>
        <source>Groups</source>
        <extracomment>Schools, classes or teams</extracomment>
        <translation>குழுக்கள்</translation>
    </message>
    <message>
        <source>Rank</source>
        <extracomment>A player&apos;s rank among all players</extracomment>
        <translation>இடம்</translation>
    </message>
    <message>
        <source>Not paired</source>
        <translation>இணை இல்லை</translation>
    </message>
    <message>
        <source>Absent, ½ point</source>
        <translation>வரவில்லை, ½ புள்ளி</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>வரவில்லை</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>சுற்று %1</translation>
    </message>
    <message>
        <source>South starts</source>
        <extracomment>The side that makes the first move</extracomment>
        <translation>தெற்கு தொடங்கும்</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>சுற்றுகள்</translation>
    </message>
</context>
<context>
    <name>TournamentView</name>
    <message>
        <source>Pairings</source>
        <translation>இணைகள்</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>தரவரிசை</translation>
    </message>
    <message>
        <source>Cross-table</source>
        <translation>அட்டவணை</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>மெனு</translation>
    </message>
    <message>
        <source>Take back the last pairings</source>
        <translation>கடைசி இணைகளைத் திரும்பப் பெறு</translation>
    </message>
    <message>
        <source>Delete this tournament</source>
        <translation>இந்தப் போட்டியை நீக்கு</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>சுற்று</translation>
    </message>
    <message>
        <source>Pair the next round</source>
        <translation>அடுத்த சுற்றை இணை</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>குழுக்கள்</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>திரைவீச்சு</translation>
    </message>
    <message>
        <source>Add a latecomer…</source>
        <translation>தாமதமாக வந்தவரைச் சேர்…</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>வராமையைக் குறி…</translation>
    </message>
    <message>
        <source>Correct or withdraw a player</source>
        <translation>ஆட்டக்காரரைத் திருத்து அல்லது விலக்கு</translation>
    </message>
    <message>
        <source>Rounds and tie-breaks</source>
        <translation>சுற்றுகளும் சமன்முறிவும்</translation>
    </message>
    <message>
        <source>Pair this round again</source>
        <translation>இச்சுற்றை மீண்டும் இணை</translation>
    </message>
    <message>
        <source>Projector in a second window</source>
        <translation>இரண்டாம் சாளரத்தில் திரைவீச்சு</translation>
    </message>
    <message>
        <source>Choose a game, or type its result: 1 if South wins, 0 if North wins, = for a draw, S for the stones.</source>
        <translation>ஆட்டத்தைத் தேர்ந்தெடுங்கள் அல்லது முடிவைத் தட்டுங்கள்: தெற்கு வென்றால் 1, வடக்கு வென்றால் 0, சமனுக்கு =, காய்களுக்கு S.</translation>
    </message>
    <message>
        <source>Choose a player to correct a name, mark an absence or withdraw them.</source>
        <translation>பெயரைத் திருத்த, வராமையைக் குறிக்க அல்லது விலக்க ஒருவரைத் தேர்ந்தெடுங்கள்.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>சுற்று %1</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>வெற்றியாளர்கள்</translation>
    </message>
</context>
<context>
    <name>TournamentsView</name>
    <message>
        <source>Tournaments</source>
        <translation>போட்டிகள்</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>புதிய போட்டி</translation>
    </message>
    <message>
        <source>Run a competition for a family, a class or a club. Its games are played here or on wooden boards.</source>
        <translation>குடும்பம், வகுப்பு அல்லது மன்றத்துக்குப் போட்டி நடத்துங்கள். இங்கோ மரப் பலகையிலோ ஆடலாம்.</translation>
    </message>
    <message>
        <source>Who will be champion?</source>
        <translation>சாம்பியன் யார்?</translation>
    </message>
    <message>
        <source>Open a TRF file…</source>
        <translation>TRF கோப்பைத் திற…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>எல்லாக் கோப்புகளும் (*)</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>சேர்</translation>
    </message>
    <message>
        <source>The library has this tournament already.</source>
        <translation>இந்தப் போட்டி ஏற்கெனவே நூலகத்தில் உள்ளது.</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>விளையாட்டுத் தேர்வு</translation>
    </message>
</context>
<context>
    <name>TrainButton</name>
    <message>
        <source>Train</source>
        <extracomment>A verb: practise</extracomment>
        <translation>பயிற்சி</translation>
    </message>
    <message>
        <source>Guess the moves of %1</source>
        <extracomment>%1 is a player</extracomment>
        <translation>நகர்வுகளை ஊகி: %1</translation>
    </message>
    <message>
        <source>Play it out against the computer…</source>
        <translation>கணினியுடன் ஆடி முடி…</translation>
    </message>
    <message>
        <source>Win it against the best defence</source>
        <translation>சிறந்த தற்காப்பை வெல்</translation>
    </message>
    <message>
        <source>Add to my repertoire…</source>
        <extracomment>The openings that a player has prepared</extracomment>
        <translation>என் தயாரிப்பில் சேர்…</translation>
    </message>
    <message>
        <source>My training</source>
        <translation>என் பயிற்சி</translation>
    </message>
    <message>
        <source>Puzzles from reviewed games</source>
        <translation>அலசிய ஆட்டங்களின் புதிர்கள்</translation>
    </message>
</context>
<context>
    <name>TrainingCards</name>
    <message>
        <source>Build a repertoire</source>
        <translation>தயாரிப்பை உருவாக்கு</translation>
    </message>
    <message>
        <source>Play your opening on the board, and choose Train to add it.</source>
        <translation>உங்கள் தொடக்கத்தைப் பலகையில் ஆடி, “பயிற்சி” வழியாகச் சேருங்கள்.</translation>
    </message>
    <message>
        <source>Won endings</source>
        <translation>வெல்லும் இறுதியாட்டங்கள்</translation>
    </message>
    <message>
        <source>%1: turn a won position into a win, against the best defence.</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>%1: சிறந்த தற்காப்புக்கு எதிராக வெல்லும் நிலையை வெற்றியாக்குங்கள்.</translation>
    </message>
    <message>
        <source>Guess the moves</source>
        <translation>நகர்வுகளை ஊகி</translation>
    </message>
    <message>
        <source>Open a saved or imported game, and choose Train.</source>
        <translation>சேமித்த அல்லது இறக்கிய ஆட்டத்தைத் திறந்து “பயிற்சி” என்பதைத் தேர்ந்தெடுங்கள்.</translation>
    </message>
</context>
<context>
    <name>TrainingView</name>
    <message>
        <source>Show the move</source>
        <translation>நகர்வைக் காட்டு</translation>
    </message>
</context>
<context>
    <name>TreeBranch</name>
    <message>
        <source>Best move</source>
        <translation>சிறந்த நகர்வு</translation>
    </message>
</context>
<context>
    <name>TreePane</name>
    <message>
        <source>Depth</source>
        <translation>ஆழம்</translation>
    </message>
</context>
<context>
    <name>Trf</name>
    <message>
        <source>The rating, points and rank are not in their columns.</source>
        <translation>தரப்புள்ளி, புள்ளிகள், இடம் அவற்றின் நெடுவரிசைகளில் இல்லை.</translation>
    </message>
    <message>
        <source>Round %1 is not an opponent, a side and a result: &quot;%2&quot;.</source>
        <translation>சுற்று %1 எதிராளி, பக்கம், முடிவு என இல்லை: “%2”.</translation>
    </message>
    <message>
        <source>The starting number is missing, or is another player&apos;s.</source>
        <translation>தொடக்க எண் இல்லை, அல்லது வேறொருவருடையது.</translation>
    </message>
    <message>
        <source>The tie-break %1 is not known, and is left out.</source>
        <translation>சமன்முறிவு %1 தெரியாதது; விடப்பட்டது.</translation>
    </message>
    <message>
        <source>These rules are not known.</source>
        <translation>இந்த விதிகள் தெரியாதவை.</translation>
    </message>
    <message>
        <source>It announces %1 players, but the file has %2.</source>
        <translation>%1 ஆட்டக்காரர்கள் எனக் கூறுகிறது, ஆனால் கோப்பில் %2 பேர்.</translation>
    </message>
    <message>
        <source>It is not a tournament report: no line begins with 001.</source>
        <translation>இது போட்டி அறிக்கை அல்ல: எந்த வரியும் 001 எனத் தொடங்கவில்லை.</translation>
    </message>
    <message>
        <source>Two players are called %1. The second is now %2.</source>
        <translation>இருவரின் பெயர் %1. இரண்டாமவர் இனி %2.</translation>
    </message>
    <message>
        <source>In round %1 the opponent is number %2, who is no other player.</source>
        <translation>சுற்று %1 இல் எதிராளி எண் %2; அது வேறு யாருடையதும் அல்ல.</translation>
    </message>
    <message>
        <source>Round %1 does not agree with the opponent&apos;s line %2.</source>
        <translation>சுற்று %1, எதிராளியின் வரி %2 உடன் ஒத்துப்போகவில்லை.</translation>
    </message>
    <message>
        <source>It gives %1 points, but its results add up to %2, with 1 for a win or a bye.</source>
        <translation>%1 புள்ளிகள் எனக் கூறுகிறது; வெற்றிக்கோ ஓய்வுக்கோ 1 எனக் கொண்டால் கூட்டுத்தொகை %2.</translation>
    </message>
    <message>
        <source>Its games do not fit a seeded bracket, so it is ranked by points.</source>
        <translation>இதன் ஆட்டங்கள் தரவரிசை அட்டவணையில் பொருந்தவில்லை; எனவே புள்ளிகளால் வரிசைப்படும்.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, and %3 a sentence</extracomment>
        <translation>%1, வரி %2: %3</translation>
    </message>
</context>
<context>
    <name>View</name>
    <message>
        <source>Back</source>
        <translation>பின்செல்</translation>
    </message>
</context>
<context>
    <name>VisitedGame</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n நட்சத்திரம்</numerusform>
            <numerusform>%n நட்சத்திரங்கள்</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WhoPlaysDialog</name>
    <message>
        <source>Who plays from here?</source>
        <translation>இனி ஆடுவது யார்?</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>விளையாடு</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>உங்கள் பக்கம்</translation>
    </message>
    <message>
        <source>As South</source>
        <translation>தெற்கு</translation>
    </message>
    <message>
        <source>As North</source>
        <translation>வடக்கு</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>எதிராளி</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>கணினியுடன்</translation>
    </message>
    <message>
        <source>Against a person</source>
        <translation>நபருடன்</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>நிலை</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>ஆட்டக்காரர்</translation>
    </message>
</context>
<context>
    <name>WorkshopBench</name>
    <message>
        <source>Show it again</source>
        <translation>மீண்டும் காட்டு</translation>
    </message>
    <message>
        <source>After your last answer:</source>
        <translation>உங்கள் கடைசிப் பதிலுக்குப் பிறகு:</translation>
    </message>
</context>
<context>
    <name>WorkshopButton</name>
    <message>
        <source>Change the rules</source>
        <translation>விதிகளை மாற்று</translation>
    </message>
</context>
<context>
    <name>WorkshopView</name>
    <message>
        <source>Make my own rules</source>
        <translation>என் விதிகளை உருவாக்கு</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>பகிர்…</translation>
    </message>
    <message>
        <source>Rules files (*.sowgame *.toml)</source>
        <translation>விதிக் கோப்புகள் (*.sowgame *.toml)</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>ஆடு</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>இந்த விதிகளை ஏற்றுக்கொள்</translation>
    </message>
    <message>
        <source>Give your game a name</source>
        <translation>உங்கள் விளையாட்டுக்குப் பெயரிடுங்கள்</translation>
    </message>
    <message>
        <source>Teach it to the computer</source>
        <translation>கணினிக்குக் கற்றுக்கொடு</translation>
    </message>
    <message>
        <source>The computer knows this game</source>
        <translation>கணினிக்கு இந்த விளையாட்டு தெரியும்</translation>
    </message>
    <message>
        <source>This game has no house rules of its own. The other pages change any rule.</source>
        <translation>இந்த விளையாட்டுக்கெனத் தனியாகச் சொந்த விதிகள் இல்லை. மற்றப் பக்கங்களில் எந்த விதியையும் மாற்றலாம்.</translation>
    </message>
    <message>
        <source>Use these rules?</source>
        <translation>இந்த விதிகளைப் பயன்படுத்தவா?</translation>
    </message>
    <message>
        <source>Drop the changes</source>
        <translation>மாற்றங்களைக் கைவிடு</translation>
    </message>
</context>
<context>
    <name>sowstone::Analysis</name>
    <message>
        <source>Best turn: %1.</source>
        <translation>சிறந்த வழி: %1.</translation>
    </message>
    <message>
        <source>Best turn: %1. Then: %2.</source>
        <translation>சிறந்த வழி: %1. பிறகு: %2.</translation>
    </message>
    <message>
        <source>The analysis has stopped.</source>
        <translation>ஆய்வு நின்றுவிட்டது.</translation>
    </message>
</context>
<context>
    <name>sowstone::App</name>
    <message>
        <source>System language</source>
        <translation>கணினியின் மொழி</translation>
    </message>
    <message>
        <source>Another copy of Sowstone has restored or rescued your games.</source>
        <translation>Sowstone-இன் வேறொரு நகல் உங்கள் ஆட்டங்களை மீட்டமைத்தது அல்லது மீட்டது.</translation>
    </message>
    <message>
        <source>The computer has learned this game.</source>
        <translation>கணினி இந்த விளையாட்டைக் கற்றுவிட்டது.</translation>
    </message>
</context>
<context>
    <name>sowstone::BoardModel</name>
    <message>
        <source>%1 is to move.</source>
        <translation>%1 ஆடும் முறை.</translation>
    </message>
</context>
<context>
    <name>sowstone::CollectionList</name>
    <message>
        <source>Collection: %1.</source>
        <extracomment>Where games have just been put</extracomment>
        <translation>தொகுப்பு: %1.</translation>
    </message>
</context>
<context>
    <name>sowstone::Commentary</name>
    <message>
        <source>Choose a pit in your row.</source>
        <translation>உங்கள் வரிசையில் ஒரு குழியைத் தேர்ந்தெடுங்கள்.</translation>
    </message>
    <message>
        <source>Proven: with best play this is a draw.</source>
        <translation>உறுதி: சிறப்பாக ஆடினால் இது சமனில் முடியும்.</translation>
    </message>
    <message numerus="yes">
        <source>Proven: the computer wins by at least %n.</source>
        <translation>
            <numerusform>உறுதி: கணினி குறைந்தது %n காய் வித்தியாசத்தில் வெல்லும்.</numerusform>
            <numerusform>உறுதி: கணினி குறைந்தது %n காய் வித்தியாசத்தில் வெல்லும்.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Proven: with best play you win by %n.</source>
        <translation>
            <numerusform>உறுதி: சிறப்பாக ஆடினால் %n காய் வித்தியாசத்தில் வெல்வீர்கள்.</numerusform>
            <numerusform>உறுதி: சிறப்பாக ஆடினால் %n காய் வித்தியாசத்தில் வெல்வீர்கள்.</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking at move %1 of %2.</source>
        <translation>பார்க்கும் நகர்வு: %1 / %2.</translation>
    </message>
    <message>
        <source>Click a pit, or press Enter, to skip ahead.</source>
        <translation>தாவிச் செல்ல, குழியைச் சொடுக்குங்கள் அல்லது Enter அழுத்துங்கள்.</translation>
    </message>
    <message>
        <source>Choose a pit of yours, and then a direction.</source>
        <translation>உங்கள் குழியையும், பிறகு திசையையும் தேர்ந்தெடுங்கள்.</translation>
    </message>
    <message>
        <source>Choose a pit in your two rows.</source>
        <translation>உங்கள் இரு வரிசைகளில் ஒரு குழியைத் தேர்ந்தெடுங்கள்.</translation>
    </message>
    <message>
        <source>Proven: the computer wins.</source>
        <translation>உறுதி: கணினி வெல்லும்.</translation>
    </message>
    <message>
        <source>Proven: with best play you win.</source>
        <translation>உறுதி: சிறப்பாக ஆடினால் வெல்வீர்கள்.</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>இது எதிராளியின் முறை.</translation>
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
        <translation>%1, இது உங்கள் முறை.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>உங்கள் முறை.</translation>
    </message>
    <message>
        <source>Wait for %1 to move.</source>
        <translation>%1 ஆடும் வரை காத்திருங்கள்.</translation>
    </message>
    <message>
        <source>Your guest</source>
        <extracomment>On the empty seat of a hosted game</extracomment>
        <translation>உங்கள் விருந்தினர்</translation>
    </message>
    <message>
        <source>Then move the pointer off the board, to keep it secret.</source>
        <translation>பிறகு, ரகசியம் காக்கச் சுட்டியைப் பலகைக்கு வெளியே நகர்த்துங்கள்.</translation>
    </message>
    <message>
        <source>That pit belongs to %1.</source>
        <translation>அந்தக் குழியின் உரிமையாளர் %1.</translation>
    </message>
</context>
<context>
    <name>sowstone::EndgameTables</name>
    <message>
        <source>The endgame tables in %1 could not be changed: %2. Play goes on without them.</source>
        <translation>%1 கோப்புறையில் உள்ள இறுதியாட்ட அட்டவணைகளை மாற்ற முடியவில்லை: %2. அவை இல்லாமலே ஆட்டம் தொடரும்.</translation>
    </message>
    <message>
        <source>There is not enough memory to build the endgame tables. Play goes on without them.</source>
        <translation>இறுதியாட்ட அட்டவணைகளை உருவாக்க நினைவகம் போதவில்லை. அவை இல்லாமலே ஆட்டம் தொடரும்.</translation>
    </message>
    <message>
        <source>The endgame tables could not be built.</source>
        <translation>இறுதியாட்ட அட்டவணைகளை உருவாக்க முடியவில்லை.</translation>
    </message>
    <message>
        <source>The endgame tables could not be removed.</source>
        <translation>இறுதியாட்ட அட்டவணைகளை அகற்ற முடியவில்லை.</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise better? That takes up to a quarter of an hour and 800 MB of memory, once, and %2 of disk. You can play meanwhile.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>இன்னும் நன்றாக ஆடவும் வழிகாட்டவும், %1 விளையாட்டின் இறுதியாட்டங்களைக் கணினி படிக்கட்டுமா? இதற்கு ஒரே ஒரு தடவை கால் மணி நேரம் வரையும், 800 MB நினைவகமும், வட்டில் %2 இடமும் தேவை. அதுவரை நீங்கள் ஆடலாம்.</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise better? That takes about a minute, once, and %2 of disk. You can play meanwhile.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>இன்னும் நன்றாக ஆடவும் வழிகாட்டவும், %1 விளையாட்டின் இறுதியாட்டங்களைக் கணினி படிக்கட்டுமா? இதற்கு ஒரே ஒரு தடவை சுமார் ஒரு நிமிடமும், வட்டில் %2 இடமும் தேவை. அதுவரை நீங்கள் ஆடலாம்.</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise perfectly? That takes about a minute, once, and %2 of disk. It then uses up to 600 MB of memory while it thinks.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>பிழையின்றி ஆடவும் வழிகாட்டவும், %1 விளையாட்டின் இறுதியாட்டங்களைக் கணினி படிக்கட்டுமா? இதற்கு ஒரே ஒரு தடவை சுமார் ஒரு நிமிடமும், வட்டில் %2 இடமும் தேவை. பிறகு, யோசிக்கும்போது 600 MB வரை நினைவகத்தைப் பயன்படுத்தும்.</translation>
    </message>
</context>
<context>
    <name>sowstone::EndingPractice</name>
    <message>
        <source>Looking for a won ending…</source>
        <translation>வெல்லும் இறுதியாட்டத்தைத் தேடுகிறது…</translation>
    </message>
    <message>
        <source>No won ending was found for these rules.</source>
        <translation>இந்த விதிகளில் வெல்லும் இறுதியாட்டம் கிடைக்கவில்லை.</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>பார்க்கிறேன்…</translation>
    </message>
    <message>
        <source>This is won for you. Win it against the best defence.</source>
        <translation>இது நீங்கள் வெல்லும் நிலை. சிறந்த தற்காப்பை வெல்லுங்கள்.</translation>
    </message>
    <message>
        <source>%1 keeps the win.</source>
        <translation>%1 வெற்றியைத் தக்கவைக்கிறது.</translation>
    </message>
    <message>
        <source>%1 lets the win slip. Try another move.</source>
        <translation>%1 வெற்றியை நழுவவிடுகிறது. வேறு நகர்வை முயலுங்கள்.</translation>
    </message>
    <message>
        <source>After %1 no win can be proved. Try another move.</source>
        <translation>%1 ஆடிய பின் வெற்றியை உறுதிசெய்ய முடியவில்லை. வேறு நகர்வை முயலுங்கள்.</translation>
    </message>
    <message>
        <source>You have won it. Well done!</source>
        <translation>வென்றுவிட்டீர்கள். அருமை!</translation>
    </message>
    <message>
        <source>Misses: %L1</source>
        <extracomment>How many answers were wrong or given away</extracomment>
        <translation>தவறுகள்: %L1</translation>
    </message>
    <message>
        <source>No win can be proved here. Try a later position.</source>
        <translation>இங்கே வெற்றியை உறுதிசெய்ய முடியவில்லை. பிந்தைய நிலையை முயலுங்கள்.</translation>
    </message>
    <message>
        <source>Yes, %1 kept the win.</source>
        <translation>ஆம், %1 வெற்றியைத் தக்கவைத்தது.</translation>
    </message>
</context>
<context>
    <name>sowstone::EngineEditor</name>
    <message>
        <source>There is already an engine called %1.</source>
        <translation>%1 என்ற எஞ்சின் ஏற்கெனவே உள்ளது.</translation>
    </message>
</context>
<context>
    <name>sowstone::EntrantRoster</name>
    <message>
        <source>There are no names in that list.</source>
        <translation>அந்தப் பட்டியலில் பெயர்கள் இல்லை.</translation>
    </message>
    <message>
        <source>%1 is in the tournament already.</source>
        <translation>%1 ஏற்கெனவே போட்டியில் உள்ளார்.</translation>
    </message>
    <message>
        <source>There are two players called %1. If this is another person, give a name that tells them apart.</source>
        <translation>%1 என்ற பெயரில் இருவர் உள்ளனர். இவர் வேறொருவர் என்றால், வேறுபடுத்தும் பெயரைத் தாருங்கள்.</translation>
    </message>
    <message>
        <source>Several players called %1 have played here: %2. Give the name of this one.</source>
        <translation>%1 என்ற பெயரில் பலர் இங்கே ஆடியுள்ளனர்: %2. இவரது பெயரைத் தாருங்கள்.</translation>
    </message>
</context>
<context>
    <name>sowstone::Explorer</name>
    <message>
        <source>won %1, drawn %2, lost %3</source>
        <extracomment>The games of one player</extracomment>
        <translation>வெற்றி %1, சமன் %2, தோல்வி %3</translation>
    </message>
</context>
<context>
    <name>sowstone::FileImport</name>
    <message>
        <source>Games taken out again: %L1.</source>
        <translation>திரும்ப எடுக்கப்பட்ட ஆட்டங்கள்: %L1.</translation>
    </message>
    <message>
        <source>Kept for their notes: %L1.</source>
        <translation>குறிப்புகளுக்காக வைக்கப்பட்டவை: %L1.</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln game(s) to your games.</source>
        <translation>
            <numerusform>உங்கள் ஆட்டங்களில் %Ln ஆட்டம் சேர்க்கப்பட்டது.</numerusform>
            <numerusform>உங்கள் ஆட்டங்களில் %Ln ஆட்டங்கள் சேர்க்கப்பட்டன.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) had been added before.</source>
        <translation>
            <numerusform>%Ln ஆட்டம் முன்பே சேர்க்கப்பட்டுவிட்டது.</numerusform>
            <numerusform>%Ln ஆட்டங்கள் முன்பே சேர்க்கப்பட்டுவிட்டன.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games whose names are now mended: %L1.</source>
        <translation>பெயர்கள் திருத்தப்பட்ட ஆட்டங்கள்: %L1.</translation>
    </message>
    <message>
        <source>Left out as doubtful: %L1.</source>
        <translation>ஐயத்தால் விடப்பட்டவை: %L1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could not be opened.</source>
        <translation>
            <numerusform>%Ln ஆட்டத்தைத் திறக்க முடியவில்லை.</numerusform>
            <numerusform>%Ln ஆட்டங்களைத் திறக்க முடியவில்லை.</numerusform>
        </translation>
    </message>
    <message>
        <source>Known, but with other notes: %L1.</source>
        <extracomment>Games of a file that the library has already, with other comments or variations</extracomment>
        <translation>ஏற்கெனவே உள்ளவை, ஆனால் வேறு குறிப்புகளுடன்: %L1.</translation>
    </message>
    <message>
        <source>Games whose notes were taken: %L1.</source>
        <translation>குறிப்புகள் எடுக்கப்பட்ட ஆட்டங்கள்: %L1.</translation>
    </message>
    <message>
        <source>Games whose notes are as before: %L1.</source>
        <translation>குறிப்புகள் முன்போல் ஆன ஆட்டங்கள்: %L1.</translation>
    </message>
</context>
<context>
    <name>sowstone::Gallery</name>
    <message>
        <source>Also called %1</source>
        <translation>வேறு பெயர்: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::GameController</name>
    <message>
        <source>with the coach</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · with the coach&quot;</extracomment>
        <translation>பயிற்சியாளருடன்</translation>
    </message>
    <message>
        <source>family game</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · family game&quot;</extracomment>
        <translation>குடும்ப ஆட்டம்</translation>
    </message>
    <message>
        <source>tournament game</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · tournament game&quot;</extracomment>
        <translation>போட்டி ஆட்டம்</translation>
    </message>
    <message>
        <source>rated</source>
        <extracomment>Follows the name of a game whose result will move a rating, as in &quot;Kalah · rated&quot;</extracomment>
        <translation>தர ஆட்டம்</translation>
    </message>
    <message>
        <source>The coach is off during a game with another machine.</source>
        <translation>வேறு கணினியுடன் ஆடும்போது பயிற்சியாளர் இயங்காது.</translation>
    </message>
    <message>
        <source>The coach is off during a tournament game.</source>
        <translation>போட்டி ஆட்டத்தின்போது பயிற்சியாளர் இயங்காது.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameCriteria</name>
    <message>
        <source>Name the player whose wins or losses you want.</source>
        <translation>யாருடைய வெற்றி அல்லது தோல்வி வேண்டுமோ அவர் பெயரைத் தாருங்கள்.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameEnding</name>
    <message>
        <source>%1: rating %2 (%3)</source>
        <extracomment>A player, their rating and its change: &quot;Ada: rating 1540 (+12)&quot;</extracomment>
        <translation>%1: தரப்புள்ளி %2 (%3)</translation>
    </message>
    <message>
        <source>A game this short does not count on the leaderboard.</source>
        <translation>இவ்வளவு சிறிய ஆட்டம் தரவரிசையில் சேராது.</translation>
    </message>
    <message>
        <source>%1 has a rating of about %2.</source>
        <translation>%1 பெற்றுள்ள தரப்புள்ளி சுமார் %2.</translation>
    </message>
    <message>
        <source>Your rating is about %1.</source>
        <translation>உங்கள் தரப்புள்ளி சுமார் %1.</translation>
    </message>
    <message>
        <source>Your rating is %1 (%2).</source>
        <extracomment>A rating and its change: &quot;Your rating is 1540 (+12).&quot;</extracomment>
        <translation>உங்கள் தரப்புள்ளி %1 (%2).</translation>
    </message>
</context>
<context>
    <name>sowstone::GameFileList</name>
    <message>
        <source>Pasted games</source>
        <translation>ஒட்டிய ஆட்டங்கள்</translation>
    </message>
    <message>
        <source>%1 is not a file on this computer. Save it first, and open it from there.</source>
        <translation>%1 இந்தக் கணினியில் உள்ள கோப்பு அல்ல. முதலில் அதைச் சேமித்து, அங்கிருந்து திறங்கள்.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameLearner</name>
    <message>
        <source>The computer could not learn this game.</source>
        <translation>கணினியால் இந்த விளையாட்டைக் கற்க முடியவில்லை.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameList</name>
    <message>
        <source>That game has been finished or deleted in another window.</source>
        <translation>அந்த ஆட்டம் வேறொரு சாளரத்தில் முடிக்கப்பட்டது அல்லது நீக்கப்பட்டது.</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>எல்லா விதிகளும்</translation>
    </message>
</context>
<context>
    <name>sowstone::GameProfile</name>
    <message>
        <source>These rules are the MancalaGames collection&apos;s reading of that source, which we have not consulted.</source>
        <translation>இவை அந்த மூலத்தை MancalaGames தொகுப்பு புரிந்துகொண்டபடியான விதிகள்; அந்த மூலத்தை நாங்கள் பார்க்கவில்லை.</translation>
    </message>
    <message>
        <source>No player has confirmed the rules. The people and the other names were supplied by a language model, and are unchecked.</source>
        <translation>இந்த விதிகளை எந்த ஆட்டக்காரரும் உறுதிப்படுத்தவில்லை. ஆடும் மக்கள் யார் என்பதும் வேறு பெயர்களும் ஒரு செயற்கை நுண்ணறிவு மொழி மாதிரி தந்தவை; அவை சரிபார்க்கப்படவில்லை.</translation>
    </message>
    <message>
        <source>How it differs from %1</source>
        <extracomment>%1 is a game that the player knows</extracomment>
        <translation>%1 விளையாட்டிலிருந்து வேறுபடுவது எப்படி</translation>
    </message>
    <message>
        <source>It is played just the same.</source>
        <translation>அதே போலத்தான் ஆடப்படுகிறது.</translation>
    </message>
    <message>
        <source>Other names</source>
        <translation>வேறு பெயர்கள்</translation>
    </message>
    <message>
        <source>People</source>
        <extracomment>Who plays a game</extracomment>
        <translation>மக்கள்</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>பகுதி</translation>
    </message>
    <message>
        <source>Source</source>
        <extracomment>The book that a game&apos;s rules are from</extracomment>
        <translation>மூலம்</translation>
    </message>
    <message>
        <source>Left out here</source>
        <extracomment>Parts of a game that Sowstone does not play</extracomment>
        <translation>இங்கே விடப்பட்டவை</translation>
    </message>
    <message>
        <source>These rules rest on several written descriptions.</source>
        <translation>இந்த விதிகள் பல எழுத்து விவரிப்புகளை அடிப்படையாகக் கொண்டவை.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameReview</name>
    <message>
        <source>Accuracy: %1</source>
        <translation>துல்லியம்: %1</translation>
    </message>
    <message>
        <source>Turning point: move %1</source>
        <translation>திருப்புமுனை: நகர்வு %1</translation>
    </message>
    <message>
        <source>Well played: move %1</source>
        <translation>அருமை: நகர்வு %1</translation>
    </message>
    <message>
        <source>No puzzles could be made from this game.</source>
        <translation>இந்த ஆட்டத்திலிருந்து புதிர்களை உருவாக்க முடியவில்லை.</translation>
    </message>
    <message>
        <source>The review could not be finished.</source>
        <translation>அலசலை முடிக்க முடியவில்லை.</translation>
    </message>
    <message>
        <source>%2% for %1</source>
        <extracomment>A player and a percentage</extracomment>
        <translation>%2% (%1)</translation>
    </message>
    <message>
        <source>Before this move: %1</source>
        <extracomment>%1 is a sentence on who stands better</extracomment>
        <translation>இந்த நகர்வுக்கு முன்: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::GameRowsModel</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 எதிர் %2</translation>
    </message>
    <message>
        <source>Cannot be opened</source>
        <translation>திறக்க முடியாது</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <extracomment>A person who gave no name, or whose name was deleted</extracomment>
        <translation>பெயரில்லாதவர்</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date, in the format of https://doc.qt.io/qt-6/qdate.html#toString</extracomment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>பாதியில் உள்ளது</translation>
    </message>
    <message>
        <source>By resignation</source>
        <translation>விட்டுக்கொடுத்ததால்</translation>
    </message>
    <message>
        <source>On time</source>
        <extracomment>The game was won because the other player&apos;s time ran out</extracomment>
        <translation>நேரம் தீர்ந்ததால்</translation>
    </message>
    <message>
        <source>By agreement</source>
        <translation>உடன்பாட்டால்</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>இறக்குமதி</translation>
    </message>
    <message>
        <source>Unrated</source>
        <translation>தரப்புள்ளி இல்லை</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln நகர்வு</numerusform>
            <numerusform>%Ln நகர்வுகள்</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (remote)</source>
        <extracomment>A player at another machine</extracomment>
        <translation>%1 (தொலைவில்)</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <extracomment>The game ended because a player at another machine stayed away</extracomment>
        <translation>விலகலால்</translation>
    </message>
    <message>
        <source>Too short to count</source>
        <translation>மிகச் சிறியது; கணக்கில் வராது</translation>
    </message>
</context>
<context>
    <name>sowstone::GameSelection</name>
    <message>
        <source>Games that were finished here, or are rated and under way, are not deleted.</source>
        <translation>இங்கு முடிந்த ஆட்டங்களும், நடந்துகொண்டிருக்கும் தரவரிசை ஆட்டங்களும் நீக்கப்படா.</translation>
    </message>
</context>
<context>
    <name>sowstone::HintController</name>
    <message>
        <source>Play the pit with the bulb.</source>
        <translation>விளக்கு உள்ள குழியை ஆடுங்கள்.</translation>
    </message>
    <message>
        <source>Play pit %1.</source>
        <translation>குழி %1 ஆடுங்கள்.</translation>
    </message>
    <message>
        <source>Swap sides.</source>
        <translation>பக்கம் மாறுங்கள்.</translation>
    </message>
    <message>
        <source>Looking deeper…</source>
        <translation>ஆழமாகத் தேடுகிறது…</translation>
    </message>
    <message>
        <source>The search for a hint has stopped.</source>
        <translation>குறிப்புக்கான தேடல் நின்றுவிட்டது.</translation>
    </message>
    <message>
        <source>Play the pit with the bulb, and then the arrow with the bulb.</source>
        <extracomment>A light bulb marks the pit on the board, and then one of the two buttons that ask which way to sow</extracomment>
        <translation>விளக்கு உள்ள குழியை ஆடுங்கள்; பிறகு விளக்கு உள்ள அம்புக்குறியைத் தேர்ந்தெடுங்கள்.</translation>
    </message>
    <message>
        <source>I have found a better move.</source>
        <translation>இன்னும் நல்ல நகர்வைக் கண்டுபிடித்துவிட்டேன்.</translation>
    </message>
    <message>
        <source>Let me think…</source>
        <translation>கொஞ்சம் யோசிக்கிறேன்…</translation>
    </message>
</context>
<context>
    <name>sowstone::LastGame</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 எதிர் %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, after %n move(s)</source>
        <translation>
            <numerusform>%1, %n நகர்வுக்குப் பின்</numerusform>
            <numerusform>%1, %n நகர்வுகளுக்குப் பின்</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowstone::Learning</name>
    <message>
        <source>From your games</source>
        <translation>நீங்கள் ஆடியவை</translation>
    </message>
    <message>
        <source>Review any saved game, and its costly moves come back here.</source>
        <translation>சேமித்த ஆட்டத்தை அலசினால், இழப்பு தந்த நகர்வுகள் இங்கே வரும்.</translation>
    </message>
</context>
<context>
    <name>sowstone::LessonExercise</name>
    <message>
        <source>Point at a pit to see where its stones would go.</source>
        <translation>காய்கள் எங்கே போகும் என்று பார்க்க ஒரு குழியைச் சுட்டுங்கள்.</translation>
    </message>
    <message>
        <source>You win by %1 to %2, and you are ready for a real game.</source>
        <translation>%1–%2 என்ற கணக்கில் வென்றீர்கள்; இனி உண்மையான ஆட்டத்துக்கு நீங்கள் தயார்.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>சபாஷ்!</translation>
    </message>
    <message>
        <source>Close! That would take every stone, so it captures nothing.</source>
        <translation>நெருங்கிவிட்டீர்கள்! ஆனால் அது எல்லாக் காய்களையும் எடுக்கும் நகர்வு; எனவே எதையும் கைப்பற்றாது.</translation>
    </message>
    <message>
        <source>A good capture, but not the one we are after.</source>
        <translation>நல்ல கைப்பற்றல்தான்; ஆனால் நாம் தேடுவது இதுவல்ல.</translation>
    </message>
    <message>
        <source>Not quite: your last stone landed in your store.</source>
        <translation>சரியாக வரவில்லை: கடைசிக் காய் உங்கள் வீட்டில் விழுந்தது.</translation>
    </message>
    <message>
        <source>You win, and you are ready for a real game.</source>
        <translation>வென்றுவிட்டீர்கள்; இனி உண்மையான ஆட்டத்துக்கு நீங்கள் தயார்.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>சரியாக வரவில்லை.</translation>
    </message>
    <message>
        <source>Not quite: your opponent can still capture, from the marked pit.</source>
        <translation>சரியாக வரவில்லை: குறியிட்ட குழியிலிருந்து எதிராளி இன்னும் கைப்பற்றலாம்.</translation>
    </message>
    <message numerus="yes">
        <source>Not quite: your last stone landed in the marked pit, which now holds %n.</source>
        <translation>
            <numerusform>சரியாக வரவில்லை: கடைசிக் காய் குறியிட்ட குழியில் விழுந்தது; அதில் இப்போது %n காய் உள்ளது.</numerusform>
            <numerusform>சரியாக வரவில்லை: கடைசிக் காய் குறியிட்ட குழியில் விழுந்தது; அதில் இப்போது %n காய்கள் உள்ளன.</numerusform>
        </translation>
    </message>
    <message>
        <source>The next steps show you how.</source>
        <translation>எப்படி என்று அடுத்த படிகள் காட்டும்.</translation>
    </message>
    <message>
        <source>Read this rule, and go on.</source>
        <translation>இந்த விதியைப் படித்துவிட்டுத் தொடருங்கள்.</translation>
    </message>
    <message>
        <source>Now try it yourself.</source>
        <translation>இப்போது நீங்களே ஆடிப் பாருங்கள்.</translation>
    </message>
</context>
<context>
    <name>sowstone::MoveGuessing</name>
    <message>
        <source>What did %1 play here?</source>
        <translation>%1 இங்கே ஆடியது என்ன?</translation>
    </message>
    <message>
        <source>The game ends here.</source>
        <translation>ஆட்டம் இங்கே முடிகிறது.</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>பார்க்கிறேன்…</translation>
    </message>
    <message>
        <source>Yes, %1 played %2.</source>
        <translation>ஆம், %1 ஆடியது %2.</translation>
    </message>
    <message>
        <source>Your %1 is no worse.</source>
        <translation>உங்கள் %1 குறைந்ததல்ல.</translation>
    </message>
    <message>
        <source>Your %1 is weaker.</source>
        <extracomment>%1 is the move that was guessed</extracomment>
        <translation>உங்கள் %1 வலு குறைந்தது.</translation>
    </message>
    <message>
        <source>Points: %1 of %2.</source>
        <translation>புள்ளி: %1 / %2.</translation>
    </message>
    <message>
        <source>Score: %1 of %2 · Same move: %3 of %4</source>
        <extracomment>The sum so far, and how many guesses were the very move of the game</extracomment>
        <translation>மொத்தம்: %1 / %2 · அதே நகர்வு: %3 / %4</translation>
    </message>
    <message>
        <source>Your %1 is even better.</source>
        <translation>உங்கள் %1 இன்னும் சிறந்தது.</translation>
    </message>
</context>
<context>
    <name>sowstone::MovePicker</name>
    <message>
        <source>To the left</source>
        <translation>இடப்புறம்</translation>
    </message>
    <message>
        <source>To the right</source>
        <translation>வலப்புறம்</translation>
    </message>
    <message>
        <source>Sow on</source>
        <translation>தொடர்</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>திரும்பு</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>நில்</translation>
    </message>
    <message>
        <source>Safari</source>
        <translation>சஃபாரி</translation>
    </message>
    <message>
        <source>Left: %1. Right: %2.</source>
        <extracomment>The two answers to a question, each with its arrow key</extracomment>
        <translation>இடது: %1. வலது: %2.</translation>
    </message>
    <message>
        <source>This move can turn back at %1, and capture.</source>
        <extracomment>%1 is a pit</extracomment>
        <translation>இந்த நகர்வு %1 குழியில் திரும்பிக் கைப்பற்றலாம்.</translation>
    </message>
    <message>
        <source>Which way? Choose an arrow.</source>
        <translation>எந்தப் பக்கம்? ஓர் அம்புக்குறியைத் தேர்ந்தெடுங்கள்.</translation>
    </message>
    <message>
        <source>You may turn back here, and capture. Which way?</source>
        <translation>இங்கே திரும்பிக் கைப்பற்றலாம். எந்தப் பக்கம்?</translation>
    </message>
    <message>
        <source>You end in your house. Stop there, or go on safari?</source>
        <translation>உங்கள் நியும்பாவில் முடிக்கிறீர்கள். அங்கேயே நிற்கலாமா, சஃபாரி போகலாமா?</translation>
    </message>
</context>
<context>
    <name>sowstone::MoveRetry</name>
    <message>
        <source>Find the best move.</source>
        <translation>சிறந்த நகர்வைக் கண்டுபிடியுங்கள்.</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>பார்க்கிறேன்…</translation>
    </message>
    <message>
        <source>Yes, that is a best move!</source>
        <translation>ஆம், இது சிறந்த நகர்வு!</translation>
    </message>
    <message>
        <source>That is the move from the game. Look for another.</source>
        <translation>இது ஆட்டத்தில் ஆடிய அதே நகர்வு. வேறொன்றைத் தேடுங்கள்.</translation>
    </message>
    <message>
        <source>Better than in the game, but there is a better move still.</source>
        <translation>ஆட்டத்தில் ஆடியதைவிட நல்லது; ஆனால் இன்னும் நல்ல நகர்வு உண்டு.</translation>
    </message>
    <message>
        <source>That is no better than the move in the game.</source>
        <translation>இது ஆட்டத்தில் ஆடிய நகர்வைவிட நல்லதல்ல.</translation>
    </message>
    <message>
        <source>That move could not be judged.</source>
        <translation>அந்த நகர்வை மதிப்பிட முடியவில்லை.</translation>
    </message>
</context>
<context>
    <name>sowstone::OpponentLadder</name>
    <message>
        <source>Matches your skill</source>
        <extracomment>The computer plays as well as the person does</extracomment>
        <translation>உங்களுக்கு ஈடானது</translation>
    </message>
</context>
<context>
    <name>sowstone::OwnGames</name>
    <message numerus="yes">
        <source>This game is not kept: there is room for %n of your own. Remove one first.</source>
        <translation>
            <numerusform>இந்த விளையாட்டு சேமிக்கப்படவில்லை: %n சொந்த விளையாட்டுக்கே இடம் உண்டு. முதலில் ஒன்றை அகற்றுங்கள்.</numerusform>
            <numerusform>இந்த விளையாட்டு சேமிக்கப்படவில்லை: %n சொந்த விளையாட்டுகளுக்கே இடம் உண்டு. முதலில் ஒன்றை அகற்றுங்கள்.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowstone::PlateText</name>
    <message numerus="yes">
        <source>%n stone(s) in hand</source>
        <extracomment>Bao&apos;s stones that are still to be brought in</extracomment>
        <translation>
            <numerusform>கையில் %n காய்</numerusform>
            <numerusform>கையில் %n காய்கள்</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s)</source>
        <translation>
            <numerusform>%n காய்</numerusform>
            <numerusform>%n காய்கள்</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n set(s) won</source>
        <translation>
            <numerusform>%n செட்டில் வெற்றி</numerusform>
            <numerusform>%n செட்களில் வெற்றி</numerusform>
        </translation>
    </message>
    <message>
        <source>About level %1</source>
        <extracomment>How well the computer plays</extracomment>
        <translation>சுமார் நிலை %1</translation>
    </message>
    <message>
        <source>sowing</source>
        <translation>விதைப்பு</translation>
    </message>
    <message>
        <source>to move</source>
        <translation>ஆடும் முறை</translation>
    </message>
    <message>
        <source>your turn</source>
        <translation>உங்கள் முறை</translation>
    </message>
    <message>
        <source>thinking…</source>
        <translation>யோசிக்கிறது…</translation>
    </message>
</context>
<context>
    <name>sowstone::PlayerPage</name>
    <message numerus="yes">
        <source>%1 after %Ln rated game(s). The highest was %2.</source>
        <translation>
            <numerusform>%Ln தர ஆட்டத்துக்குப் பின் %1. அதிகபட்சம் %2.</numerusform>
            <numerusform>%Ln தர ஆட்டங்களுக்குப் பின் %1. அதிகபட்சம் %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>தரப்புள்ளி</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>இடம்</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>வெற்றி</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>சமன்</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>தோல்வி</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>உச்சப் புள்ளி</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>தொடர்ச்சி</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>ஆட்டம்</translation>
    </message>
</context>
<context>
    <name>sowstone::PositionEditor</name>
    <message>
        <source>Choose a pit by the middle of the board first.</source>
        <translation>முதலில் பலகையின் நடு வரிசைகளில் ஒரு குழியைத் தேர்ந்தெடுங்கள்.</translation>
    </message>
</context>
<context>
    <name>sowstone::Profiles</name>
    <message>
        <source>%1 is here already. Choose them from the list, or type another name.</source>
        <translation>%1 ஏற்கெனவே உள்ளார். பட்டியலில் அவரைத் தேர்வுசெய்யுங்கள், அல்லது வேறு பெயரை எழுதுங்கள்.</translation>
    </message>
</context>
<context>
    <name>sowstone::ProgressPage</name>
    <message>
        <source>Days in a row</source>
        <translation>தொடர் நாள்கள்</translation>
    </message>
    <message>
        <source>Longest run of days</source>
        <translation>அதிகத் தொடர் நாள்கள்</translation>
    </message>
    <message>
        <source>Puzzle rating</source>
        <translation>புதிர்த் தரப்புள்ளி</translation>
    </message>
    <message>
        <source>Puzzles solved at the first try</source>
        <translation>முதல் முயற்சியில் தீர்த்த புதிர்கள்</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>வெற்றிகள்</translation>
    </message>
</context>
<context>
    <name>sowstone::Projector</name>
    <message>
        <source>Bye</source>
        <extracomment>A round without an opponent</extracomment>
        <translation>ஓய்வு</translation>
    </message>
    <message>
        <source>Bracket</source>
        <extracomment>The tree of a knock-out&apos;s matches</extracomment>
        <translation>அட்டவணை</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>இணைகள்</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>தரவரிசை</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>குழுக்கள்</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>வெற்றியாளர்கள்</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>வெற்றியாளர்</translation>
    </message>
    <message>
        <source>Best group: %1</source>
        <extracomment>A school, a class or a team</extracomment>
        <translation>சிறந்த குழு: %1</translation>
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
        <translation>நன்று: இதுவரை %1 / %2.</translation>
    </message>
    <message>
        <source>Good, keep going.</source>
        <translation>நன்று, தொடருங்கள்.</translation>
    </message>
    <message>
        <source>Solution: %1.</source>
        <translation>விடை: %1.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>இன்றைய புதிர்</translation>
    </message>
    <message>
        <source>Try pit %1, which has the bulb.</source>
        <translation>விளக்கு உள்ள குழி %1 ஆடிப் பாருங்கள்.</translation>
    </message>
    <message>
        <source>Your opponent played pit %1.</source>
        <translation>எதிராளி ஆடியது குழி %1.</translation>
    </message>
    <message numerus="yes">
        <source>With best play you now win by %n.</source>
        <translation>
            <numerusform>இனி சிறப்பாக ஆடினால் %n காய் வித்தியாசத்தில் வெல்வீர்கள்.</numerusform>
            <numerusform>இனி சிறப்பாக ஆடினால் %n காய் வித்தியாசத்தில் வெல்வீர்கள்.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes %n day(s) in a row.</source>
        <translation>
            <numerusform>இத்துடன் தொடர்ந்து %n நாள்.</numerusform>
            <numerusform>இத்துடன் தொடர்ந்து %n நாள்கள்.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your puzzle rating is %1.</source>
        <translation>உங்கள் புதிர்த் தரப்புள்ளி %1.</translation>
    </message>
    <message>
        <source>Looking for puzzles in this game…</source>
        <translation>இந்த விளையாட்டில் புதிர்களைத் தேடுகிறது…</translation>
    </message>
    <message>
        <source>No puzzle turned up in this game.</source>
        <translation>இந்த விளையாட்டில் புதிர் எதுவும் கிடைக்கவில்லை.</translation>
    </message>
    <message>
        <source>Not this one. See how it goes on.</source>
        <translation>இது அல்ல. அடுத்து என்ன ஆகிறது என்று பாருங்கள்.</translation>
    </message>
    <message>
        <source>The numbers in the green circles show the order of the moves.</source>
        <translation>பச்சை வட்டங்களில் உள்ள எண்கள் நகர்வுகளின் வரிசையைக் காட்டுகின்றன.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>சபாஷ்!</translation>
    </message>
    <message>
        <source>You found it all by yourself.</source>
        <translation>நீங்களாகவே கண்டுபிடித்துவிட்டீர்கள்.</translation>
    </message>
</context>
<context>
    <name>sowstone::RecordTransfer</name>
    <message>
        <source>There is nothing to paste. Copy a position or a game first.</source>
        <translation>ஒட்ட எதுவும் இல்லை. முதலில் ஒரு நிலையையோ ஆட்டத்தையோ நகலெடுங்கள்.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>%1 எனச் சேமிக்கப்பட்டது.</translation>
    </message>
    <message>
        <source>The position has been copied.</source>
        <translation>நிலை நகலெடுக்கப்பட்டது.</translation>
    </message>
    <message>
        <source>The game has been copied.</source>
        <translation>ஆட்டம் நகலெடுக்கப்பட்டது.</translation>
    </message>
    <message>
        <source>The position is played as %1.</source>
        <translation>இந்த நிலை %1 விதிகளின்படி ஆடப்படும்.</translation>
    </message>
</context>
<context>
    <name>sowstone::RemotePlay</name>
    <message>
        <source>Send this invitation to your friend, who enters it under Join a game.</source>
        <translation>இந்த அழைப்பை நண்பருக்கு அனுப்புங்கள்; அவர் அதை “ஆட்டத்தில் சேர்” பகுதியில் உள்ளிடுவார்.</translation>
    </message>
    <message>
        <source>Asking your router…</source>
        <translation>திசைவியிடம் கேட்கிறது…</translation>
    </message>
    <message>
        <source>Other addresses of this machine: %1</source>
        <translation>இந்தக் கணினியின் பிற முகவரிகள்: %1</translation>
    </message>
    <message>
        <source>%1 has been away for a minute. You can claim the game, or go on waiting.</source>
        <translation>%1 ஒரு நிமிடமாக இல்லை. வெற்றியைக் கோரலாம், அல்லது காத்திருக்கலாம்.</translation>
    </message>
    <message>
        <source>If %1 stays away for a minute, you can claim the game.</source>
        <translation>%1 ஒரு நிமிடம் விலகியிருந்தால், நீங்கள் வெற்றியைக் கோரலாம்.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 வெளியேறிவிட்டார்.</translation>
    </message>
    <message>
        <source>The connection to %1 is poor.</source>
        <translation>%1 உடனான இணைப்பு மோசமாக உள்ளது.</translation>
    </message>
    <message>
        <source>You have offered %1 a draw.</source>
        <translation>%1 அவர்களிடம் சமன் கோரியுள்ளீர்கள்.</translation>
    </message>
    <message>
        <source>%1 offers a draw.</source>
        <translation>%1 தரப்பில் சமன் கோரிக்கை.</translation>
    </message>
    <message>
        <source>You have asked %1 to let you take a move back.</source>
        <translation>ஒரு நகர்வைத் திரும்பப் பெற %1 அவர்களிடம் அனுமதி கேட்டுள்ளீர்கள்.</translation>
    </message>
    <message>
        <source>%1 asks to take a move back.</source>
        <translation>%1 ஒரு நகர்வைத் திரும்பப் பெறக் கேட்கிறார்.</translation>
    </message>
    <message>
        <source>You have offered %1 a rematch.</source>
        <translation>%1 அவர்களிடம் மறு ஆட்டம் கேட்டுள்ளீர்கள்.</translation>
    </message>
    <message>
        <source>%1 offers a rematch.</source>
        <translation>%1 மறு ஆட்டம் கேட்கிறார்.</translation>
    </message>
    <message>
        <source>You have offered %1 another game: %2.</source>
        <extracomment>%2 is a game, such as Oware</extracomment>
        <translation>%1 அவர்களிடம் வேறு விளையாட்டை முன்மொழிந்துள்ளீர்கள்: %2.</translation>
    </message>
    <message>
        <source>%1 offers another game: %2.</source>
        <translation>%1 வேறு விளையாட்டை முன்மொழிகிறார்: %2.</translation>
    </message>
    <message>
        <source>It has no clock.</source>
        <translation>இதில் கடிகாரம் இல்லை.</translation>
    </message>
    <message>
        <source>It does not begin from the usual start.</source>
        <translation>இது வழக்கமான நிலையிலிருந்து தொடங்காது.</translation>
    </message>
    <message>
        <source>You start.</source>
        <translation>நீங்கள் தொடங்குவீர்கள்.</translation>
    </message>
    <message>
        <source>%1 starts.</source>
        <translation>%1 தொடங்குவார்.</translation>
    </message>
    <message>
        <source>On this network, your guest chooses Join a game, picks yours and types this code.</source>
        <translation>இந்த வலையமைப்பில், விருந்தினர் “ஆட்டத்தில் சேர்” என்பதில் உங்கள் ஆட்டத்தைத் தேர்ந்து, இந்தக் குறியீட்டை இடுவார்.</translation>
    </message>
    <message>
        <source>If it is not listed, they type %1</source>
        <extracomment>%1 is an address with the code</extracomment>
        <translation>அது பட்டியலில் இல்லாவிட்டால், அவர் இட வேண்டியது: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::RepertoireDrill</name>
    <message>
        <source>What do you play here?</source>
        <translation>இங்கே என்ன ஆடுவீர்கள்?</translation>
    </message>
    <message>
        <source>That was the last position. Well done!</source>
        <translation>அதுதான் கடைசி நிலை. அருமை!</translation>
    </message>
    <message>
        <source>Yes, %1 is your move.</source>
        <translation>ஆம், %1 உங்கள் நகர்வு.</translation>
    </message>
    <message>
        <source>Your repertoire has %1 here. Play it to go on.</source>
        <translation>உங்கள் தயாரிப்பில் இங்கே %1. தொடர அதை ஆடுங்கள்.</translation>
    </message>
    <message>
        <source>Positions left: %L1</source>
        <translation>மீதி நிலைகள்: %L1</translation>
    </message>
    <message>
        <source>Misses: %L1</source>
        <translation>தவறுகள்: %L1</translation>
    </message>
    <message>
        <source>Another position.</source>
        <translation>வேறு நிலை.</translation>
    </message>
    <message>
        <source>You will be asked that one again.</source>
        <translation>முந்தைய நிலை மீண்டும் கேட்கப்படும்.</translation>
    </message>
</context>
<context>
    <name>sowstone::RepertoireList</name>
    <message>
        <source>That side has no choice in these moves. Go on to one of its moves first.</source>
        <translation>இந்த நகர்வுகளில் அந்தப் பக்கத்துக்குத் தெரிவு இல்லை. முதலில் அதன் ஒரு நகர்வுக்குச் செல்லுங்கள்.</translation>
    </message>
    <message>
        <source>A repertoire holds up to %1 lines. Remove some first.</source>
        <translation>ஒரு தயாரிப்பில் %1 வழிகள் வரை இருக்கலாம். முதலில் சிலவற்றை அகற்றுங்கள்.</translation>
    </message>
    <message>
        <source>As South</source>
        <translation>தெற்கு</translation>
    </message>
    <message>
        <source>As North</source>
        <translation>வடக்கு</translation>
    </message>
    <message>
        <source>Positions: %L1</source>
        <extracomment>Of a repertoire, whose positions are asked again after some days</extracomment>
        <translation>நிலைகள்: %L1</translation>
    </message>
    <message>
        <source>Due today: %L1</source>
        <translation>இன்றைக்கு: %L1</translation>
    </message>
    <message>
        <source>Next due: %1</source>
        <translation>அடுத்த முறை: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::ResultSheet</name>
    <message>
        <source>Give both players&apos; stones, as whole numbers up to %1.</source>
        <translation>இருவரின் காய்களையும் %1 வரையிலான முழு எண்களாகத் தாருங்கள்.</translation>
    </message>
    <message>
        <source>The game has only %1. Correct them, or confirm once more.</source>
        <translation>விளையாட்டில் %1 மட்டுமே உள்ளன. திருத்துங்கள் அல்லது மீண்டும் உறுதிசெய்யுங்கள்.</translation>
    </message>
</context>
<context>
    <name>sowstone::RuleGuide</name>
    <message>
        <source>New to %1?</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>%1 உங்களுக்குப் புதிதா?</translation>
    </message>
    <message>
        <source>Pick a glowing pit, and I will explain as we go.</source>
        <translation>ஒளிரும் குழி ஒன்றைத் தேர்ந்தெடுங்கள்; ஆட ஆட விளக்குகிறேன்.</translation>
    </message>
    <message>
        <source>Play pit %1.</source>
        <translation>குழி %1 ஆடுங்கள்.</translation>
    </message>
    <message>
        <source>You can do that too.</source>
        <translation>நீங்களும் அப்படிச் செய்யலாம்.</translation>
    </message>
    <message>
        <source>Your opponent captures in the same way.</source>
        <translation>எதிராளியும் இதே போலத்தான் கைப்பற்றுவார்.</translation>
    </message>
    <message>
        <source>The stones go round the board.</source>
        <translation>காய்கள் பலகையைச் சுற்றி வரும்.</translation>
    </message>
</context>
<context>
    <name>sowstone::RulesVerdict</name>
    <message>
        <source>Trying these rules out…</source>
        <translation>இந்த விதிகளைச் சோதிக்கிறது…</translation>
    </message>
    <message>
        <source>Some games hardly ever end. Give this one a way to win stones, or an earlier end.</source>
        <translation>சில ஆட்டங்கள் எளிதில் முடிவதே இல்லை. இதில் காய்களை வெல்ல ஒரு வழியையோ, முன்பே முடிய ஒரு வழியையோ சேருங்கள்.</translation>
    </message>
    <message numerus="yes">
        <source>A game ends after about %n move(s).</source>
        <translation>
            <numerusform>ஓர் ஆட்டம் சுமார் %n நகர்வில் முடிகிறது.</numerusform>
            <numerusform>ஓர் ஆட்டம் சுமார் %n நகர்வுகளில் முடிகிறது.</numerusform>
        </translation>
    </message>
    <message>
        <source>It seems fair to both.</source>
        <translation>இருவருக்கும் சம வாய்ப்பு இருப்பதாகத் தெரிகிறது.</translation>
    </message>
    <message>
        <source>It favours whoever starts.</source>
        <translation>தொடங்குபவருக்குச் சாதகமாக உள்ளது.</translation>
    </message>
    <message>
        <source>It favours the second player.</source>
        <translation>இரண்டாமவருக்குச் சாதகமாக உள்ளது.</translation>
    </message>
    <message>
        <source>In trial games the first player won %1, drew %2 and lost %3.</source>
        <extracomment>Games of the computer against itself</extracomment>
        <translation>சோதனை ஆட்டங்களில் முதலாமவருக்கு வெற்றி %1, சமன் %2, தோல்வி %3.</translation>
    </message>
    <message>
        <source>That is too one-sided for a good game.</source>
        <translation>இவ்வளவு ஒருதலைப்பட்சமாக இருப்பது நல்ல ஆட்டத்துக்கு ஏற்றதல்ல.</translation>
    </message>
</context>
<context>
    <name>sowstone::Scoreline</name>
    <message>
        <source>This set is a draw</source>
        <translation>இந்த செட் சமன்</translation>
    </message>
    <message>
        <source>This round is a draw</source>
        <translation>இந்தச் சுற்று சமன்</translation>
    </message>
    <message>
        <source>%1 wins this set</source>
        <translation>இந்த செட்டில் %1 வெற்றி</translation>
    </message>
    <message>
        <source>%1 wins this round</source>
        <translation>இந்தச் சுற்றில் %1 வெற்றி</translation>
    </message>
    <message>
        <source>You win this set!</source>
        <translation>இந்த செட்டில் நீங்கள் வென்றீர்கள்!</translation>
    </message>
    <message>
        <source>You win this round!</source>
        <translation>இந்தச் சுற்றில் நீங்கள் வென்றீர்கள்!</translation>
    </message>
</context>
<context>
    <name>sowstone::StoneArranger</name>
    <message>
        <source>These stones stay on their own side.</source>
        <translation>இந்தக் காய்கள் தம் பக்கத்திலேயே இருக்க வேண்டும்.</translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s) in hand. Choose a pit to drop one there.</source>
        <translation>
            <numerusform>கையில் %n காய். அதைப் போட ஒரு குழியைத் தேர்ந்தெடுங்கள்.</numerusform>
            <numerusform>கையில் %n காய்கள். ஒன்றைப் போட ஒரு குழியைத் தேர்ந்தெடுங்கள்.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a pit to pick up its stones, and then drop them where you like.</source>
        <translation>ஒரு குழியைத் தேர்ந்தெடுத்து அதன் காய்களை எடுங்கள்; பிறகு விரும்பிய இடத்தில் போடுங்கள்.</translation>
    </message>
    <message>
        <source>Each side needs a pit that it can play.</source>
        <translation>ஒவ்வொரு பக்கத்திலும் ஆடக்கூடிய ஒரு குழி வேண்டும்.</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>வழக்கம் போல</translation>
    </message>
    <message>
        <source>Front row</source>
        <extracomment>These three are ways to lay out one&apos;s stones</extracomment>
        <translation>முன் வரிசை</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>வளைவு நெளிவு</translation>
    </message>
    <message>
        <source>Big pit</source>
        <translation>பெரிய குழி</translation>
    </message>
</context>
<context>
    <name>sowstone::Study</name>
    <message>
        <source>A game cannot hold more moves or deeper variations than this.</source>
        <translation>ஓர் ஆட்டத்தில் இதற்கு மேல் நகர்வுகளோ ஆழமான மாற்று வழிகளோ இடம்பெற முடியாது.</translation>
    </message>
    <message>
        <source>Other moves here: %1.</source>
        <translation>இங்கு வேறு நகர்வுகள்: %1.</translation>
    </message>
    <message>
        <source>the store of %1</source>
        <translation>வீடு (%1)</translation>
    </message>
    <message>
        <source>Marked: %1.</source>
        <translation>குறித்தது: %1.</translation>
    </message>
    <message>
        <source>An arrow from %1 to %2.</source>
        <translation>%1 முதல் %2 வரை அம்பு.</translation>
    </message>
</context>
<context>
    <name>sowstone::StudyEditor</name>
    <message>
        <source>Result</source>
        <translation>முடிவு</translation>
    </message>
    <message>
        <source>Event</source>
        <extracomment>The tournament or occasion at which a game was played</extracomment>
        <translation>நிகழ்வு</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>இடம்</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>தேதி</translation>
    </message>
    <message>
        <source>Round</source>
        <extracomment>Of a tournament</extracomment>
        <translation>சுற்று</translation>
    </message>
    <message>
        <source>Write a result as 1-0, 0-1, 1/2-1/2 or the two scores, such as 26-22.</source>
        <translation>முடிவை 1-0, 0-1, 1/2-1/2 அல்லது 26-22 போல இரு புள்ளிகளாக எழுதுங்கள்.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of a tag. Choose another word, in Latin letters.</source>
        <translation>&quot;%1&quot; குறிச்சொல்லின் பெயராக முடியாது. இலத்தீன் எழுத்தில் வேறு சொல்லைத் தேர்ந்தெடுங்கள்.</translation>
    </message>
</context>
<context>
    <name>sowstone::StudyStore</name>
    <message>
        <source>The game in the library stays as it is. Your version is saved as a copy, under Saved games.</source>
        <translation>மூல ஆட்டம் அப்படியே இருக்கும். உங்கள் பதிப்பு “சேமித்த ஆட்டங்கள்” பகுதியில் நகலாக உள்ளது.</translation>
    </message>
    <message>
        <source>This is saved under Saved games as you go.</source>
        <translation>இது “சேமித்த ஆட்டங்கள்” பகுதியில் உடனுக்குடன் சேமிக்கப்படுகிறது.</translation>
    </message>
</context>
<context>
    <name>sowstone::TournamentController</name>
    <message>
        <source>%1 then has the bye.</source>
        <translation>அப்போது %1 ஓய்வு பெறுவார்.</translation>
    </message>
    <message>
        <source>%1 then plays %2.</source>
        <translation>அப்போது %1, %2 உடன் ஆடுவார்.</translation>
    </message>
    <message>
        <source>%1 and %2 have met before.</source>
        <translation>%1, %2 ஏற்கெனவே ஆடியுள்ளனர்.</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 சேர்ந்துள்ளார்.</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>பலகை %1</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 எதிர் %2</translation>
    </message>
</context>
<context>
    <name>sowstone::TournamentImport</name>
    <message>
        <source>Players: %1</source>
        <translation>ஆட்டக்காரர்கள்: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::Training</name>
    <message>
        <source>Opponent</source>
        <translation>எதிராளி</translation>
    </message>
    <message>
        <source>The analysis has stopped.</source>
        <translation>ஆய்வு நின்றுவிட்டது.</translation>
    </message>
</context>
<context>
    <name>sowstone::UciClient</name>
    <message>
        <source>The engine %1 could not be started: %2</source>
        <translation>%1 எஞ்சினைத் தொடங்க முடியவில்லை: %2</translation>
    </message>
    <message>
        <source>The engine %1 has crashed.</source>
        <translation>%1 எஞ்சின் செயலிழந்தது.</translation>
    </message>
    <message>
        <source>The engine %1 has quit, with the exit status %2.</source>
        <translation>%1 எஞ்சின் நின்றுவிட்டது; வெளியேற்றக் குறியீடு %2.</translation>
    </message>
    <message>
        <source>The engine %1 played &quot;%2&quot;, which is illegal here. Does it play %3?</source>
        <translation>%1 எஞ்சின் ஆடிய &quot;%2&quot; இங்கே செல்லாது. அதற்கு %3 ஆடத் தெரியுமா?</translation>
    </message>
    <message>
        <source>The engine %1 does not answer. Is it a UCI engine?</source>
        <translation>%1 எஞ்சின் பதில் தரவில்லை. அது UCI எஞ்சின்தானா?</translation>
    </message>
    <message>
        <source>The engine %1 has stopped answering.</source>
        <translation>%1 எஞ்சின் பதில் தருவதை நிறுத்திவிட்டது.</translation>
    </message>
    <message>
        <source>The engine %1 wrote a line of more than a megabyte. Is it a UCI engine?</source>
        <translation>%1 எஞ்சின் ஒரு மெகாபைட்டுக்கும் நீளமான வரியை எழுதியது. அது UCI எஞ்சின்தானா?</translation>
    </message>
</context>
<context>
    <name>sowstone::UserData</name>
    <message>
        <source>Backed up to %1.</source>
        <translation>காப்புநகல் %1 எனச் சேமிக்கப்பட்டது.</translation>
    </message>
    <message>
        <source>The backup has been restored. What was here before is kept as %1.</source>
        <translation>காப்புநகல் மீட்டமைக்கப்பட்டது. முன்பு இருந்தது %1 என வைக்கப்பட்டுள்ளது.</translation>
    </message>
    <message>
        <source>The library is sound, and there is nothing more to rescue.</source>
        <translation>ஆட்டத் தொகுப்பு நன்றாக உள்ளது; மீட்க வேறு எதுவும் இல்லை.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) rescued.</source>
        <translation>
            <numerusform>%Ln ஆட்டம் மீட்கப்பட்டது.</numerusform>
            <numerusform>%Ln ஆட்டங்கள் மீட்கப்பட்டன.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tournaments rescued: %L1.</source>
        <translation>மீட்கப்பட்ட போட்டிகள்: %L1.</translation>
    </message>
</context>
<context>
    <name>sowstone::WeakSpotList</name>
    <message>
        <source>Looking for mistakes… %1%</source>
        <translation>தவறுகளைத் தேடுகிறது… %1%</translation>
    </message>
    <message>
        <source>No mistake was found. Games looked at: %L1</source>
        <extracomment>%L1 is a number</extracomment>
        <translation>தவறு எதுவும் இல்லை. பார்த்த ஆட்டங்கள்: %L1</translation>
    </message>
    <message>
        <source>The costliest mistakes. Games looked at: %L1</source>
        <translation>பெரிய தவறுகள். பார்த்த ஆட்டங்கள்: %L1</translation>
    </message>
    <message>
        <source>%1 (%2), better: %3</source>
        <extracomment>%1 and %3 are moves, and %2 is what the first cost, such as −5</extracomment>
        <translation>%1 (%2), சிறந்தது: %3</translation>
    </message>
    <message>
        <source>Games: %L1</source>
        <translation>ஆட்டங்கள்: %L1</translation>
    </message>
</context>
<context>
    <name>sowstone::Workshop</name>
    <message>
        <source>These rules already have a name: %1.</source>
        <translation>இந்த விதிகளுக்கு ஏற்கெனவே பெயர் உண்டு: %1.</translation>
    </message>
    <message>
        <source>My %1</source>
        <extracomment>The name of a player&apos;s own game, until they give it one. %1 is the game that it was made from.</extracomment>
        <translation>என் %1</translation>
    </message>
</context>
<context>
    <name>sowstone::network::HostListener</name>
    <message>
        <source>Could not open port %1 for a guest: %2.</source>
        <translation>விருந்தினருக்குத் துறை %1 ஐத் திறக்க முடியவில்லை: %2.</translation>
    </message>
</context>
<context>
    <name>sowstone::network::NetworkGame</name>
    <message>
        <source>To go on with this game, ask %1 for the invitation, and join with it.</source>
        <translation>இந்த ஆட்டத்தைத் தொடர, %1 அவர்களிடம் அழைப்பைக் கேட்டு, அதைக் கொண்டு சேருங்கள்.</translation>
    </message>
    <message>
        <source>Waiting for a guest.</source>
        <translation>விருந்தினருக்குக் காத்திருக்கிறது.</translation>
    </message>
    <message>
        <source>The game is over. Its result is kept once %1 has it too, or after a minute.</source>
        <translation>ஆட்டம் முடிந்தது. %1 அவர்களுக்கும் முடிவு கிடைத்ததும், அல்லது ஒரு நிமிடத்தில், அது சேமிக்கப்படும்.</translation>
    </message>
    <message>
        <source>To go on with this game, %1 joins with the new invitation.</source>
        <translation>இந்த ஆட்டத்தைத் தொடர, %1 புதிய அழைப்பைக் கொண்டு சேர வேண்டும்.</translation>
    </message>
    <message>
        <source>%1 has left the game, and may come back to it.</source>
        <translation>%1 ஆட்டத்திலிருந்து வெளியேறியுள்ளார்; திரும்பி வரலாம்.</translation>
    </message>
    <message>
        <source>Waiting for the connection to %1.</source>
        <translation>%1 உடனான இணைப்புக்குக் காத்திருக்கிறது.</translation>
    </message>
</context>
</TS>
