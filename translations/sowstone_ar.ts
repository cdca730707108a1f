<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar">
<context>
    <name>AboutView</name>
    <message>
        <source>About Sowstone</source>
        <translation>حول Sowstone</translation>
    </message>
    <message>
        <source>The translations were made by a language model and have not been reviewed. Corrections are welcome.</source>
        <translation>أعدّ الترجمات نموذج لغوي ولم تخضع للمراجعة. نرحّب بالتصحيحات.</translation>
    </message>
    <message>
        <source>Your games are kept in %1</source>
        <translation>تُحفظ مبارياتك في %1</translation>
    </message>
    <message>
        <source>Sowstone is free software under the MIT licence. It is built with Qt %1, SQLite, ICU, uchardet, libsodium, MiniUPnPc, spdlog, fmt, CLI11, toml++ and tl::expected.</source>
        <translation>Sowstone برنامج حر برخصة MIT. بُني باستخدام Qt %1 وSQLite وICU وuchardet وlibsodium وMiniUPnPc وspdlog وfmt وCLI11 وtoml++ وtl::expected.</translation>
    </message>
    <message>
        <source>A hundred mancala games from around the world, with an opponent for every age and a coach. It uses the network only when you host or join a game.</source>
        <translation>مئة لعبة منقلة من أنحاء العالم، مع خصم لكل عمر ومدرب. لا يستخدم الشبكة إلا حين تستضيف مباراة أو تنضم إلى مباراة.</translation>
    </message>
</context>
<context>
    <name>AbsenceDialog</name>
    <message>
        <source>Absence</source>
        <translation>الغياب</translation>
    </message>
    <message>
        <source>An absent player is not paired in that round. An opponent who is paired already gets another, or the bye.</source>
        <translation>لا يُقرن الغائب بأحد في تلك الجولة. ومن قُرن به يحصل على خصم آخر أو على استراحة.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>الجولة %1</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>اللاعب</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>اختر لاعبًا</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>الجولة</translation>
    </message>
    <message>
        <source>Present</source>
        <extracomment>A player is there for a round</extracomment>
        <translation>حاضر</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>غائب</translation>
    </message>
    <message>
        <source>Absent, ½ point</source>
        <translation>غائب، ½ نقطة</translation>
    </message>
</context>
<context>
    <name>AdviceWords</name>
    <message>
        <source>It is the only move.</source>
        <translation>إنها النقلة الوحيدة.</translation>
    </message>
    <message numerus="yes">
        <source>It captures %n stone(s).</source>
        <extracomment>&quot;It&quot; is a move, here and in the sentences like this one</extracomment>
        <translation>
            <numerusform>تأسر هذه النقلة %n حجر.</numerusform>
            <numerusform>تأسر هذه النقلة حجرًا واحدًا.</numerusform>
            <numerusform>تأسر هذه النقلة حجرين.</numerusform>
            <numerusform>تأسر هذه النقلة %n أحجار.</numerusform>
            <numerusform>تأسر هذه النقلة %n حجرًا.</numerusform>
            <numerusform>تأسر هذه النقلة %n حجر.</numerusform>
        </translation>
    </message>
    <message>
        <source>It earns an extra turn.</source>
        <translation>تمنح هذه النقلة دورًا إضافيًا.</translation>
    </message>
    <message numerus="yes">
        <source>It starts a run of extra turns that wins %n stone(s).</source>
        <translation>
            <numerusform>تبدأ هذه النقلة سلسلة أدوار إضافية تكسب %n حجر.</numerusform>
            <numerusform>تبدأ هذه النقلة سلسلة أدوار إضافية تكسب حجرًا واحدًا.</numerusform>
            <numerusform>تبدأ هذه النقلة سلسلة أدوار إضافية تكسب حجرين.</numerusform>
            <numerusform>تبدأ هذه النقلة سلسلة أدوار إضافية تكسب %n أحجار.</numerusform>
            <numerusform>تبدأ هذه النقلة سلسلة أدوار إضافية تكسب %n حجرًا.</numerusform>
            <numerusform>تبدأ هذه النقلة سلسلة أدوار إضافية تكسب %n حجر.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It saves %n stone(s) from capture.</source>
        <translation>
            <numerusform>تنقذ هذه النقلة %n حجر من الأسر.</numerusform>
            <numerusform>تنقذ هذه النقلة حجرًا واحدًا من الأسر.</numerusform>
            <numerusform>تنقذ هذه النقلة حجرين من الأسر.</numerusform>
            <numerusform>تنقذ هذه النقلة %n أحجار من الأسر.</numerusform>
            <numerusform>تنقذ هذه النقلة %n حجرًا من الأسر.</numerusform>
            <numerusform>تنقذ هذه النقلة %n حجر من الأسر.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It prepares a capture of %n stone(s).</source>
        <translation>
            <numerusform>تمهّد هذه النقلة لأسر %n حجر.</numerusform>
            <numerusform>تمهّد هذه النقلة لأسر حجر واحد.</numerusform>
            <numerusform>تمهّد هذه النقلة لأسر حجرين.</numerusform>
            <numerusform>تمهّد هذه النقلة لأسر %n أحجار.</numerusform>
            <numerusform>تمهّد هذه النقلة لأسر %n حجرًا.</numerusform>
            <numerusform>تمهّد هذه النقلة لأسر %n حجر.</numerusform>
        </translation>
    </message>
    <message>
        <source>It leaves the stones better placed for later.</source>
        <translation>تترك هذه النقلة الأحجار في مواضع أفضل لما بعدها.</translation>
    </message>
    <message>
        <source>The other side of the board stands better.</source>
        <translation>الجهة الأخرى من اللوح في وضع أفضل.</translation>
    </message>
    <message>
        <source>Swapping was better.</source>
        <extracomment>A light bulb marks the better pit on the board</extracomment>
        <translation>كان التبديل أفضل.</translation>
    </message>
    <message>
        <source>The pit with the bulb was better.</source>
        <translation>كانت الحفرة التي عليها المصباح أفضل.</translation>
    </message>
    <message>
        <source>%1 found a best move.</source>
        <translation>لا نقلة أفضل من نقلة %1.</translation>
    </message>
    <message>
        <source>%1 missed a win.</source>
        <translation>ضاعت على %1 فرصة فوز.</translation>
    </message>
    <message>
        <source>This move cost %1 the game.</source>
        <translation>كلّفت هذه النقلة %1 المباراة.</translation>
    </message>
    <message>
        <source>With best play from here, it is a draw.</source>
        <translation>مع أفضل لعب من هنا، النتيجة تعادل.</translation>
    </message>
    <message>
        <source>The game is about even here.</source>
        <translation>المباراة هنا متكافئة تقريبًا.</translation>
    </message>
    <message>
        <source>With best play from here, %1 wins.</source>
        <translation>مع أفضل لعب من هنا، الفوز من نصيب %1.</translation>
    </message>
    <message numerus="yes">
        <source>With best play from here, %1 wins by %n stone(s).</source>
        <translation>
            <numerusform>مع أفضل لعب من هنا، الفوز من نصيب %1 بفارق %n حجر.</numerusform>
            <numerusform>مع أفضل لعب من هنا، الفوز من نصيب %1 بفارق حجر واحد.</numerusform>
            <numerusform>مع أفضل لعب من هنا، الفوز من نصيب %1 بفارق حجرين.</numerusform>
            <numerusform>مع أفضل لعب من هنا، الفوز من نصيب %1 بفارق %n أحجار.</numerusform>
            <numerusform>مع أفضل لعب من هنا، الفوز من نصيب %1 بفارق %n حجرًا.</numerusform>
            <numerusform>مع أفضل لعب من هنا، الفوز من نصيب %1 بفارق %n حجر.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can capture now. Can you find the pit?</source>
        <translation>يمكنك الأسر الآن. هل تستطيع إيجاد الحفرة؟</translation>
    </message>
    <message>
        <source>You can earn an extra turn. Can you find the pit?</source>
        <translation>يمكنك نيل دور إضافي. هل تستطيع إيجاد الحفرة؟</translation>
    </message>
    <message>
        <source>The other direction was better.</source>
        <translation>كان الاتجاه الآخر أفضل.</translation>
    </message>
    <message>
        <source>Nobody knows the other&apos;s choice, and it is a sound guess.</source>
        <translation>لا أحد يعرف اختيار الآخر، وهذا تخمين سليم.</translation>
    </message>
    <message>
        <source>The pit with the bulb was the sounder guess.</source>
        <translation>كانت الحفرة التي عليها المصباح تخمينًا أسلم.</translation>
    </message>
    <message>
        <source>%1 liked your side of the board better.</source>
        <extracomment>Why the computer&apos;s character %1 made its move, here and in the sentences like this one</extracomment>
        <translation>جهتك من اللوح أفضل في رأي %1.</translation>
    </message>
    <message>
        <source>%1 had no other move.</source>
        <translation>لم تكن أمام %1 نقلة أخرى.</translation>
    </message>
    <message>
        <source>%1 could not know your choice, and guessed.</source>
        <translation>لم يكن بوسع %1 معرفة اختيارك، فكانت النقلة تخمينًا.</translation>
    </message>
    <message numerus="yes">
        <source>%1 saw %n stone(s) to capture.</source>
        <translation>
            <numerusform>لاحت أمام %1 فرصة لأسر %n حجر.</numerusform>
            <numerusform>لاحت أمام %1 فرصة لأسر حجر واحد.</numerusform>
            <numerusform>لاحت أمام %1 فرصة لأسر حجرين.</numerusform>
            <numerusform>لاحت أمام %1 فرصة لأسر %n أحجار.</numerusform>
            <numerusform>لاحت أمام %1 فرصة لأسر %n حجرًا.</numerusform>
            <numerusform>لاحت أمام %1 فرصة لأسر %n حجر.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wanted an extra turn.</source>
        <translation>كان هدف %1 دورًا إضافيًا.</translation>
    </message>
    <message numerus="yes">
        <source>%1 saved %n stone(s) that you could have captured.</source>
        <translation>
            <numerusform>أنقذت نقلة %1 من أسرك %n حجر.</numerusform>
            <numerusform>أنقذت نقلة %1 من أسرك حجرًا واحدًا.</numerusform>
            <numerusform>أنقذت نقلة %1 من أسرك حجرين.</numerusform>
            <numerusform>أنقذت نقلة %1 من أسرك %n أحجار.</numerusform>
            <numerusform>أنقذت نقلة %1 من أسرك %n حجرًا.</numerusform>
            <numerusform>أنقذت نقلة %1 من أسرك %n حجر.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is getting ready to capture %n stone(s).</source>
        <translation>
            <numerusform>تمهّد نقلة %1 لأسر %n حجر.</numerusform>
            <numerusform>تمهّد نقلة %1 لأسر حجر واحد.</numerusform>
            <numerusform>تمهّد نقلة %1 لأسر حجرين.</numerusform>
            <numerusform>تمهّد نقلة %1 لأسر %n أحجار.</numerusform>
            <numerusform>تمهّد نقلة %1 لأسر %n حجرًا.</numerusform>
            <numerusform>تمهّد نقلة %1 لأسر %n حجر.</numerusform>
        </translation>
    </message>
    <message>
        <source>That looks like a slip: %1 had a better move.</source>
        <translation>تبدو هذه هفوة: كانت أمام %1 نقلة أفضل.</translation>
    </message>
    <message>
        <source>%1 made a quiet move, to be better placed later.</source>
        <translation>نقلة هادئة من %1، من أجل وضع أفضل لاحقًا.</translation>
    </message>
    <message numerus="yes">
        <source>Careful! Your opponent could capture %n stone(s). Can you stop that?</source>
        <translation>
            <numerusform>انتبه! قد يأسر خصمك %n حجر. هل تستطيع منعه؟</numerusform>
            <numerusform>انتبه! قد يأسر خصمك حجرًا واحدًا. هل تستطيع منعه؟</numerusform>
            <numerusform>انتبه! قد يأسر خصمك حجرين. هل تستطيع منعه؟</numerusform>
            <numerusform>انتبه! قد يأسر خصمك %n أحجار. هل تستطيع منعه؟</numerusform>
            <numerusform>انتبه! قد يأسر خصمك %n حجرًا. هل تستطيع منعه؟</numerusform>
            <numerusform>انتبه! قد يأسر خصمك %n حجر. هل تستطيع منعه؟</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look: the pit with the bulb captures %n stone(s).</source>
        <translation>
            <numerusform>انظر: الحفرة التي عليها المصباح تأسر %n حجر.</numerusform>
            <numerusform>انظر: الحفرة التي عليها المصباح تأسر حجرًا واحدًا.</numerusform>
            <numerusform>انظر: الحفرة التي عليها المصباح تأسر حجرين.</numerusform>
            <numerusform>انظر: الحفرة التي عليها المصباح تأسر %n أحجار.</numerusform>
            <numerusform>انظر: الحفرة التي عليها المصباح تأسر %n حجرًا.</numerusform>
            <numerusform>انظر: الحفرة التي عليها المصباح تأسر %n حجر.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look: play the pit with the bulb, and you go again.</source>
        <translation>انظر: العب الحفرة التي عليها المصباح، وستلعب مرة أخرى.</translation>
    </message>
    <message>
        <source>Look: the pit with the bulb spoils your opponent&apos;s capture.</source>
        <translation>انظر: الحفرة التي عليها المصباح تفسد على خصمك الأسر.</translation>
    </message>
    <message>
        <source>Yes, that was the capture!</source>
        <translation>نعم، هذا هو الأسر!</translation>
    </message>
    <message>
        <source>Yes, you found it! That is how you go again.</source>
        <translation>نعم، وجدتها! هكذا تلعب مرة أخرى.</translation>
    </message>
    <message>
        <source>Yes, that spoiled the capture!</source>
        <translation>نعم، هكذا منعت الأسر!</translation>
    </message>
    <message>
        <source>You saw that capture all by yourself. Well done!</source>
        <translation>رأيت هذا الأسر بنفسك. أحسنت!</translation>
    </message>
    <message>
        <source>You found that extra turn all by yourself. Well done!</source>
        <translation>وجدت هذا الدور الإضافي بنفسك. أحسنت!</translation>
    </message>
    <message>
        <source>You saw the danger all by yourself. Well done!</source>
        <translation>رأيت الخطر بنفسك. أحسنت!</translation>
    </message>
    <message numerus="yes">
        <source>%1 could have ended %n stone(s) better off.</source>
        <translation>
            <numerusform>كان بإمكان %1 إنهاء المباراة بنتيجة أفضل بفارق %n حجر.</numerusform>
            <numerusform>كان بإمكان %1 إنهاء المباراة بنتيجة أفضل بفارق حجر واحد.</numerusform>
            <numerusform>كان بإمكان %1 إنهاء المباراة بنتيجة أفضل بفارق حجرين.</numerusform>
            <numerusform>كان بإمكان %1 إنهاء المباراة بنتيجة أفضل بفارق %n أحجار.</numerusform>
            <numerusform>كان بإمكان %1 إنهاء المباراة بنتيجة أفضل بفارق %n حجرًا.</numerusform>
            <numerusform>كان بإمكان %1 إنهاء المباراة بنتيجة أفضل بفارق %n حجر.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 could have ended about %n stone(s) better off.</source>
        <translation>
            <numerusform>كان بإمكان %1 إنهاء المباراة بنتيجة أفضل بنحو %n حجر.</numerusform>
            <numerusform>كان بإمكان %1 إنهاء المباراة بنتيجة أفضل بنحو حجر واحد.</numerusform>
            <numerusform>كان بإمكان %1 إنهاء المباراة بنتيجة أفضل بنحو حجرين.</numerusform>
            <numerusform>كان بإمكان %1 إنهاء المباراة بنتيجة أفضل بنحو %n أحجار.</numerusform>
            <numerusform>كان بإمكان %1 إنهاء المباراة بنتيجة أفضل بنحو %n حجرًا.</numerusform>
            <numerusform>كان بإمكان %1 إنهاء المباراة بنتيجة أفضل بنحو %n حجر.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You are on course to win by about %n stone(s).</source>
        <translation>
            <numerusform>أنت في طريقك إلى الفوز بنحو %n حجر.</numerusform>
            <numerusform>أنت في طريقك إلى الفوز بنحو حجر واحد.</numerusform>
            <numerusform>أنت في طريقك إلى الفوز بنحو حجرين.</numerusform>
            <numerusform>أنت في طريقك إلى الفوز بنحو %n أحجار.</numerusform>
            <numerusform>أنت في طريقك إلى الفوز بنحو %n حجرًا.</numerusform>
            <numerusform>أنت في طريقك إلى الفوز بنحو %n حجر.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is on course to win by about %n stone(s).</source>
        <translation>
            <numerusform>%1 في الطريق إلى الفوز بنحو %n حجر.</numerusform>
            <numerusform>%1 في الطريق إلى الفوز بنحو حجر واحد.</numerusform>
            <numerusform>%1 في الطريق إلى الفوز بنحو حجرين.</numerusform>
            <numerusform>%1 في الطريق إلى الفوز بنحو %n أحجار.</numerusform>
            <numerusform>%1 في الطريق إلى الفوز بنحو %n حجرًا.</numerusform>
            <numerusform>%1 في الطريق إلى الفوز بنحو %n حجر.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AppDialog</name>
    <message>
        <source>OK</source>
        <translation>حسنًا</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
</context>
<context>
    <name>AppMenu</name>
    <message>
        <source>Menu</source>
        <translation>القائمة</translation>
    </message>
</context>
<context>
    <name>AppScrollBar</name>
    <message>
        <source>Scroll bar</source>
        <translation>شريط التمرير</translation>
    </message>
</context>
<context>
    <name>ArrangementView</name>
    <message>
        <source>Arrange the stones</source>
        <translation>ترتيب الأحجار</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>الخصم</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>اللاعب</translation>
    </message>
</context>
<context>
    <name>AtlasMap</name>
    <message>
        <source>Atlas</source>
        <translation>الأطلس</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n لعبة</numerusform>
            <numerusform>%n لعبة</numerusform>
            <numerusform>لعبتان (%n)</numerusform>
            <numerusform>%n ألعاب</numerusform>
            <numerusform>%n لعبة</numerusform>
            <numerusform>%n لعبة</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AtlasWords</name>
    <message>
        <source>Anuak, Ethiopia and South Sudan</source>
        <translation>الأنواك، إثيوبيا وجنوب السودان</translation>
    </message>
    <message>
        <source>Assam, India</source>
        <translation>آسام، الهند</translation>
    </message>
    <message>
        <source>Beja, Sudan</source>
        <translation>البجا، السودان</translation>
    </message>
    <message>
        <source>Cambodia</source>
        <translation>كمبوديا</translation>
    </message>
    <message>
        <source>Cameroon</source>
        <translation>الكاميرون</translation>
    </message>
    <message>
        <source>DR Congo</source>
        <translation>الكونغو الديمقراطية</translation>
    </message>
    <message>
        <source>Dominican Republic</source>
        <translation>جمهورية الدومينيكان</translation>
    </message>
    <message>
        <source>Duala, Cameroon</source>
        <translation>الدوالا، الكاميرون</translation>
    </message>
    <message>
        <source>Efik, Nigeria</source>
        <translation>الإفيك، نيجيريا</translation>
    </message>
    <message>
        <source>Eritrea</source>
        <translation>إريتريا</translation>
    </message>
    <message>
        <source>Ethiopia</source>
        <translation>إثيوبيا</translation>
    </message>
    <message>
        <source>Ethiopia and Sudan</source>
        <translation>إثيوبيا والسودان</translation>
    </message>
    <message>
        <source>Ewe, Ghana</source>
        <translation>الإيوي، غانا</translation>
    </message>
    <message>
        <source>Gabon</source>
        <translation>الغابون</translation>
    </message>
    <message>
        <source>Germany and the Baltic</source>
        <translation>ألمانيا والبلطيق</translation>
    </message>
    <message>
        <source>Ghana</source>
        <translation>غانا</translation>
    </message>
    <message>
        <source>Hydra, Greece</source>
        <translation>هيدرا، اليونان</translation>
    </message>
    <message>
        <source>Ijaw, Nigeria</source>
        <translation>الإيجاو، نيجيريا</translation>
    </message>
    <message>
        <source>Java</source>
        <translation>جاوة</translation>
    </message>
    <message>
        <source>Karnataka, India</source>
        <translation>كارناتاكا، الهند</translation>
    </message>
    <message>
        <source>Kazakhs of western Mongolia</source>
        <translation>كازاخ غرب منغوليا</translation>
    </message>
    <message>
        <source>Kikuyu, Kenya</source>
        <translation>الكيكويو، كينيا</translation>
    </message>
    <message>
        <source>Konso, Ethiopia</source>
        <translation>الكونسو، إثيوبيا</translation>
    </message>
    <message>
        <source>Maasai, Kenya and Tanzania</source>
        <translation>الماساي، كينيا وتنزانيا</translation>
    </message>
    <message>
        <source>Malaysia</source>
        <translation>ماليزيا</translation>
    </message>
    <message>
        <source>Maldives</source>
        <translation>المالديف</translation>
    </message>
    <message>
        <source>Mesopotamia</source>
        <translation>بلاد الرافدين</translation>
    </message>
    <message>
        <source>Mizo, India</source>
        <translation>الميزو، الهند</translation>
    </message>
    <message>
        <source>Mozambique</source>
        <translation>موزمبيق</translation>
    </message>
    <message>
        <source>Namibia</source>
        <translation>ناميبيا</translation>
    </message>
    <message>
        <source>Palestine</source>
        <translation>فلسطين</translation>
    </message>
    <message>
        <source>Penihing, Borneo</source>
        <translation>البينيهينغ، بورنيو</translation>
    </message>
    <message>
        <source>Saramaka, Suriname</source>
        <translation>الساراماكا، سورينام</translation>
    </message>
    <message>
        <source>Somali</source>
        <translation>الصوماليون</translation>
    </message>
    <message>
        <source>Sri Lanka</source>
        <translation>سريلانكا</translation>
    </message>
    <message>
        <source>Tamil</source>
        <translation>التاميل</translation>
    </message>
    <message>
        <source>Urhobo, Nigeria</source>
        <translation>الأورهوبو، نيجيريا</translation>
    </message>
    <message>
        <source>Western Sahara and Mauritania</source>
        <translation>الصحراء الغربية وموريتانيا</translation>
    </message>
    <message>
        <source>Yoruba, Nigeria</source>
        <translation>اليوروبا، نيجيريا</translation>
    </message>
    <message>
        <source>choosing the pits between rounds</source>
        <translation>اختيار الحفر بين الجولات</translation>
    </message>
    <message>
        <source>drawing lots for a half-won pit</source>
        <translation>القرعة على حفرة كُسب نصفها</translation>
    </message>
    <message>
        <source>drawing lots for the last four stones</source>
        <translation>القرعة على الأحجار الأربعة الأخيرة</translation>
    </message>
    <message>
        <source>later rounds</source>
        <translation>الجولات اللاحقة</translation>
    </message>
    <message>
        <source>One sowing a move.</source>
        <translation>توزيع واحد في كل نقلة.</translation>
    </message>
    <message>
        <source>Sow on from the next pit.</source>
        <translation>تابع التوزيع من الحفرة التالية.</translation>
    </message>
    <message>
        <source>Sow on in relays.</source>
        <translation>تابع التوزيع بالتتابع.</translation>
    </message>
    <message>
        <source>Capture the pit opposite.</source>
        <translation>ائسر الحفرة المقابلة.</translation>
    </message>
    <message>
        <source>Capture the next pit.</source>
        <translation>ائسر الحفرة التالية.</translation>
    </message>
    <message>
        <source>Capture across a gap.</source>
        <translation>ائسر عبر حفرة فارغة.</translation>
    </message>
    <message>
        <source>Capture by making %1.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>ائسر بجعل العدد %1.</translation>
    </message>
    <message>
        <source>Capture where you land.</source>
        <translation>ائسر حيث يقع حجرك الأخير.</translation>
    </message>
    <message>
        <source>The Americas</source>
        <translation>الأمريكتان</translation>
    </message>
    <message>
        <source>Europe</source>
        <translation>أوروبا</translation>
    </message>
    <message>
        <source>North Africa</source>
        <translation>شمال أفريقيا</translation>
    </message>
    <message>
        <source>West Africa</source>
        <translation>غرب أفريقيا</translation>
    </message>
    <message>
        <source>Central Africa</source>
        <translation>وسط أفريقيا</translation>
    </message>
    <message>
        <source>East Africa</source>
        <translation>شرق أفريقيا</translation>
    </message>
    <message>
        <source>Southern Africa</source>
        <translation>الجنوب الأفريقي</translation>
    </message>
    <message>
        <source>West Asia</source>
        <translation>غرب آسيا</translation>
    </message>
    <message>
        <source>Central Asia</source>
        <translation>آسيا الوسطى</translation>
    </message>
    <message>
        <source>South Asia</source>
        <translation>جنوب آسيا</translation>
    </message>
    <message>
        <source>East and Southeast Asia</source>
        <translation>شرق آسيا وجنوب شرقها</translation>
    </message>
    <message numerus="yes">
        <source>%1 rows of %n pit(s).</source>
        <translation>
            <numerusform>الصفوف: %1، في كل منها %n حفرة.</numerusform>
            <numerusform>الصفوف: %1، في كل منها حفرة واحدة.</numerusform>
            <numerusform>الصفوف: %1، في كل منها حفرتان.</numerusform>
            <numerusform>الصفوف: %1، في كل منها %n حفر.</numerusform>
            <numerusform>الصفوف: %1، في كل منها %n حفرة.</numerusform>
            <numerusform>الصفوف: %1، في كل منها %n حفرة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Claim pits for good.</source>
        <translation>امتلك حفرًا بشكل دائم.</translation>
    </message>
    <message>
        <source>Take every %1 on the way.</source>
        <translation>خذ كل حفرة تبلغ %1 في الطريق.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The heading of a rule, and what it says</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Not in this game: %1.</source>
        <extracomment>%1 lists headings of another game&apos;s rules</extracomment>
        <translation>ليس في هذه اللعبة: %1.</translation>
    </message>
    <message>
        <source>Akan</source>
        <translation>الأكان</translation>
    </message>
    <message>
        <source>Baganda</source>
        <translation>الباغاندا</translation>
    </message>
    <message>
        <source>Ewondo, Fang</source>
        <translation>الإيوندو، الفانغ</translation>
    </message>
    <message>
        <source>Kazakh</source>
        <translation>الكازاخ</translation>
    </message>
    <message>
        <source>Kazakh, Kyrgyz</source>
        <translation>الكازاخ، القيرغيز</translation>
    </message>
    <message>
        <source>Kinh</source>
        <translation>الكينه</translation>
    </message>
    <message>
        <source>Malay, Filipino</source>
        <translation>الملايو، الفلبينيون</translation>
    </message>
    <message>
        <source>Swahili</source>
        <translation>السواحيليون</translation>
    </message>
</context>
<context>
    <name>BackgroundTask</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>الذاكرة غير كافية.</translation>
    </message>
    <message>
        <source>Something went wrong in Sowstone.</source>
        <translation>حدث خطأ في Sowstone.</translation>
    </message>
</context>
<context>
    <name>BackgroundWork</name>
    <message>
        <source>Building endgame tables: %1%</source>
        <translation>جارٍ بناء جداول النهايات: %1%</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>A backup cannot take the place of %1. Choose another name.</source>
        <translation>لا يمكن أن تحل نسخة احتياطية محل %1. اختر اسمًا آخر.</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Sowstone. Nothing has been changed.</source>
        <translation>الملف %1 من إصدار أحدث من Sowstone. لم يتغيّر شيء.</translation>
    </message>
    <message>
        <source>%1 is not a backup of Sowstone, or it is damaged. Nothing has been changed.</source>
        <translation>الملف %1 ليس نسخة احتياطية من Sowstone، أو أنه تالف. لم يتغيّر شيء.</translation>
    </message>
</context>
<context>
    <name>Badges</name>
    <message>
        <source>First win</source>
        <extracomment>The names of badges, each with what it takes and what was done</extracomment>
        <translation>الفوز الأول</translation>
    </message>
    <message>
        <source>Win a game.</source>
        <translation>فز بمباراة.</translation>
    </message>
    <message>
        <source>Quick learner</source>
        <translation>سريع التعلّم</translation>
    </message>
    <message>
        <source>Finish a lesson.</source>
        <translation>أكمل درسًا.</translation>
    </message>
    <message>
        <source>Good company</source>
        <translation>صحبة طيبة</translation>
    </message>
    <message>
        <source>Finish a game with another person.</source>
        <translation>أكمل مباراة مع شخص آخر.</translation>
    </message>
    <message>
        <source>Sharp eye</source>
        <translation>عين الصقر</translation>
    </message>
    <message>
        <source>Solve ten puzzles at the first try.</source>
        <translation>حُلّ عشرة ألغاز من أول محاولة.</translation>
    </message>
    <message>
        <source>Traveller</source>
        <translation>رحّالة</translation>
    </message>
    <message>
        <source>Finish five different games.</source>
        <translation>أكمل خمس ألعاب مختلفة.</translation>
    </message>
    <message>
        <source>Seven suns</source>
        <translation>سبع شموس</translation>
    </message>
    <message>
        <source>Solve the day&apos;s puzzle seven days in a row.</source>
        <translation>حُلّ لغز اليوم سبعة أيام متتالية.</translation>
    </message>
    <message>
        <source>Mountaineer</source>
        <translation>متسلّق الجبال</translation>
    </message>
    <message>
        <source>Beat %1, or someone stronger, without help.</source>
        <translation>اهزم %1، أو خصمًا أقوى، دون مساعدة.</translation>
    </message>
    <message>
        <source>Still to earn: %1</source>
        <translation>لتحصل عليه: %1</translation>
    </message>
    <message>
        <source>You won a game.</source>
        <translation>فزت بمباراة.</translation>
    </message>
    <message>
        <source>You finished a lesson.</source>
        <translation>أكملت درسًا.</translation>
    </message>
    <message>
        <source>You played a game with another person.</source>
        <translation>لعبت مباراة مع شخص آخر.</translation>
    </message>
    <message>
        <source>You solved ten puzzles at the first try.</source>
        <translation>حللت عشرة ألغاز من أول محاولة.</translation>
    </message>
    <message>
        <source>You finished five different games.</source>
        <translation>أكملت خمس ألعاب مختلفة.</translation>
    </message>
    <message>
        <source>You solved the day&apos;s puzzle seven days in a row.</source>
        <translation>حللت لغز اليوم سبعة أيام متتالية.</translation>
    </message>
    <message>
        <source>You beat %1, or someone stronger, without help.</source>
        <translation>هزمت %1، أو خصمًا أقوى، دون مساعدة.</translation>
    </message>
</context>
<context>
    <name>BoardCommands</name>
    <message>
        <source>The preview of moves is on.</source>
        <translation>معاينة النقلات مفعّلة.</translation>
    </message>
    <message>
        <source>The preview of moves is off.</source>
        <translation>معاينة النقلات متوقفة.</translation>
    </message>
    <message>
        <source>Start this game again?</source>
        <translation>أتريد بدء المباراة من جديد؟</translation>
    </message>
    <message>
        <source>The game so far is kept under Saved games.</source>
        <translation>يبقى ما لُعب حتى الآن في «المباريات المحفوظة».</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>إعادة البدء</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>متابعة اللعب</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Take a hint?</source>
        <translation>أتريد تلميحًا؟</translation>
    </message>
    <message>
        <source>Show the hint</source>
        <translation>إظهار التلميح</translation>
    </message>
    <message>
        <source>Ask the coach?</source>
        <translation>أتريد سؤال المدرب؟</translation>
    </message>
    <message>
        <source>Ask the coach</source>
        <translation>اسأل المدرب</translation>
    </message>
    <message>
        <source>Take back a move?</source>
        <translation>أتريد التراجع عن نقلة؟</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>%1 has %2 left.</source>
        <translation>بقي من وقت %1: %2.</translation>
    </message>
    <message>
        <source>%1 · not saved</source>
        <translation>%1 · غير محفوظة</translation>
    </message>
    <message>
        <source>Back to the tournament</source>
        <translation>العودة إلى البطولة</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>إعادة المباراة</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>تغيير اللعبة</translation>
    </message>
    <message>
        <source>The coach waits until both have chosen.</source>
        <translation>ينتظر المدرب حتى يختار اللاعبان.</translation>
    </message>
</context>
<context>
    <name>BoardWords</name>
    <message numerus="yes">
        <source>%1: %2; %n in the store.</source>
        <extracomment>One side of the board, read aloud. %1 is a player, and %2 is such as &quot;A 4, B 0, C 5&quot;</extracomment>
        <translation>
            <numerusform>%1: %2؛ وفي المخزن %n حجر.</numerusform>
            <numerusform>%1: %2؛ وفي المخزن حجر واحد.</numerusform>
            <numerusform>%1: %2؛ وفي المخزن حجران.</numerusform>
            <numerusform>%1: %2؛ وفي المخزن %n أحجار.</numerusform>
            <numerusform>%1: %2؛ وفي المخزن %n حجرًا.</numerusform>
            <numerusform>%1: %2؛ وفي المخزن %n حجر.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2; %n in hand.</source>
        <translation>
            <numerusform>%1: %2؛ وفي اليد %n.</numerusform>
            <numerusform>%1: %2؛ وفي اليد %n.</numerusform>
            <numerusform>%1: %2؛ وفي اليد %n.</numerusform>
            <numerusform>%1: %2؛ وفي اليد %n.</numerusform>
            <numerusform>%1: %2؛ وفي اليد %n.</numerusform>
            <numerusform>%1: %2؛ وفي اليد %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2; a debt of %n.</source>
        <translation>
            <numerusform>%1: %2؛ ودَين قدره %n.</numerusform>
            <numerusform>%1: %2؛ ودَين قدره %n.</numerusform>
            <numerusform>%1: %2؛ ودَين قدره %n.</numerusform>
            <numerusform>%1: %2؛ ودَين قدره %n.</numerusform>
            <numerusform>%1: %2؛ ودَين قدره %n.</numerusform>
            <numerusform>%1: %2؛ ودَين قدره %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tuzdyk</source>
        <translation>توزديك</translation>
    </message>
    <message>
        <source>Closed</source>
        <extracomment>A pit that is out of play for a round</extracomment>
        <translation>مغلقة</translation>
    </message>
    <message>
        <source>Mandarin</source>
        <translation>الماندرين</translation>
    </message>
    <message>
        <source>House</source>
        <extracomment>The nyumba of Bao</extracomment>
        <translation>البيت</translation>
    </message>
    <message>
        <source>Takasia</source>
        <translation>تاكاسيا</translation>
    </message>
    <message>
        <source>Won pit</source>
        <extracomment>A pit that the other side owns for a round</extracomment>
        <translation>حفرة مكتسبة</translation>
    </message>
    <message>
        <source>The square after %3: %1. The square after %4: %2.</source>
        <extracomment>What the two mandarin squares hold. %3 and %4 are the fields before them</extracomment>
        <translation>خانة الماندرين بعد %3: %1. خانة الماندرين بعد %4: %2.</translation>
    </message>
    <message>
        <source>Claimed by South</source>
        <translation>امتلكها الجنوب</translation>
    </message>
    <message>
        <source>Claimed by North</source>
        <translation>امتلكها الشمال</translation>
    </message>
    <message>
        <source>Barred</source>
        <extracomment>A pit that cannot be played on this move</extracomment>
        <translation>ممنوعة</translation>
    </message>
    <message>
        <source>Not yet played</source>
        <translation>لم تُلعب بعد</translation>
    </message>
    <message>
        <source>pit %1: %2</source>
        <extracomment>A pit&apos;s number and what it holds, which would run together without a word</extracomment>
        <translation>الحفرة %1: %2</translation>
    </message>
</context>
<context>
    <name>CatalogueView</name>
    <message>
        <source>Learn</source>
        <translation>تعلّم</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>الدروس</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>الألغاز</translation>
    </message>
    <message>
        <source>New to mancala? Begin with Kalah. Each lesson takes a few moves, and you make them all.</source>
        <translation>جديد على المنقلة؟ ابدأ بلعبة كالاه. كل درس بضع نقلات، تلعبها كلها بنفسك.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>التدريب</translation>
    </message>
</context>
<context>
    <name>ClockView</name>
    <message numerus="yes">
        <source>%n minute(s) each</source>
        <translation>
            <numerusform>%n دقيقة لكل لاعب</numerusform>
            <numerusform>دقيقة واحدة لكل لاعب</numerusform>
            <numerusform>دقيقتان لكل لاعب</numerusform>
            <numerusform>%n دقائق لكل لاعب</numerusform>
            <numerusform>%n دقيقة لكل لاعب</numerusform>
            <numerusform>%n دقيقة لكل لاعب</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, plus %n second(s) a move</source>
        <extracomment>As in &quot;5 minutes each, plus 3 seconds a move&quot;</extracomment>
        <translation>
            <numerusform>%1، مع %n ثانية لكل نقلة</numerusform>
            <numerusform>%1، مع ثانية واحدة لكل نقلة</numerusform>
            <numerusform>%1، مع ثانيتين لكل نقلة</numerusform>
            <numerusform>%1، مع %n ثوانٍ لكل نقلة</numerusform>
            <numerusform>%1، مع %n ثانية لكل نقلة</numerusform>
            <numerusform>%1، مع %n ثانية لكل نقلة</numerusform>
        </translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>الساعة</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>بلا ساعة</translation>
    </message>
    <message>
        <source>Think for as long as you like.</source>
        <translation>فكّر كما تشاء.</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>وقت مخصص</translation>
    </message>
    <message>
        <source>Minutes for each player</source>
        <translation>الدقائق لكل لاعب</translation>
    </message>
    <message>
        <source>Seconds added for each move</source>
        <translation>الثواني المضافة لكل نقلة</translation>
    </message>
    <message>
        <source>Use %1</source>
        <extracomment>%1 is a clock, such as 20+5</extracomment>
        <translation>استخدام %1</translation>
    </message>
    <message>
        <source>Whoever runs out of time loses. The clocks stop during sowing and, in a game at one screen, while you are away from the board.</source>
        <translation>من ينفد وقته يخسر. تتوقف الساعتان أثناء التوزيع، وفي المباراة على شاشة واحدة حين تكون بعيدًا عن اللوح أيضًا.</translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message>
        <source>draws</source>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>about even</source>
        <translation>شبه تكافؤ</translation>
    </message>
    <message>
        <source>wins by %1</source>
        <translation>فوز بفارق %1</translation>
    </message>
    <message>
        <source>loses by %1</source>
        <translation>خسارة بفارق %1</translation>
    </message>
    <message>
        <source>about %1 ahead</source>
        <translation>تقدّم بنحو %1</translation>
    </message>
    <message>
        <source>about %1 behind</source>
        <translation>تأخر بنحو %1</translation>
    </message>
    <message>
        <source>Proven: a draw with best play.</source>
        <translation>مؤكد: تعادل مع أفضل لعب.</translation>
    </message>
    <message>
        <source>Estimate: about even.</source>
        <translation>تقدير: الكفتان متقاربتان.</translation>
    </message>
    <message numerus="yes">
        <source>Proven: %1 wins by %n stone(s) with best play.</source>
        <translation>
            <numerusform>مؤكد: مع أفضل لعب، الفوز من نصيب %1 بفارق %n حجر.</numerusform>
            <numerusform>مؤكد: مع أفضل لعب، الفوز من نصيب %1 بفارق حجر واحد.</numerusform>
            <numerusform>مؤكد: مع أفضل لعب، الفوز من نصيب %1 بفارق حجرين.</numerusform>
            <numerusform>مؤكد: مع أفضل لعب، الفوز من نصيب %1 بفارق %n أحجار.</numerusform>
            <numerusform>مؤكد: مع أفضل لعب، الفوز من نصيب %1 بفارق %n حجرًا.</numerusform>
            <numerusform>مؤكد: مع أفضل لعب، الفوز من نصيب %1 بفارق %n حجر.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1: it is your only move.</source>
        <translation>العب %1: إنها نقلتك الوحيدة.</translation>
    </message>
    <message numerus="yes">
        <source>Play %1: it captures %n stone(s).</source>
        <translation>
            <numerusform>العب %1: فهي تأسر %n حجر.</numerusform>
            <numerusform>العب %1: فهي تأسر حجرًا واحدًا.</numerusform>
            <numerusform>العب %1: فهي تأسر حجرين.</numerusform>
            <numerusform>العب %1: فهي تأسر %n أحجار.</numerusform>
            <numerusform>العب %1: فهي تأسر %n حجرًا.</numerusform>
            <numerusform>العب %1: فهي تأسر %n حجر.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1: it gives you an extra turn.</source>
        <translation>العب %1: فهي تمنحك دورًا إضافيًا.</translation>
    </message>
    <message numerus="yes">
        <source>Play %1 for an extra turn: %2 in a row banks %n stone(s).</source>
        <translation>
            <numerusform>العب %1 لتنال دورًا إضافيًا: النقلات %2 على التوالي تضيف إلى مخزنك %n حجر.</numerusform>
            <numerusform>العب %1 لتنال دورًا إضافيًا: النقلات %2 على التوالي تضيف إلى مخزنك حجرًا واحدًا.</numerusform>
            <numerusform>العب %1 لتنال دورًا إضافيًا: النقلات %2 على التوالي تضيف إلى مخزنك حجرين.</numerusform>
            <numerusform>العب %1 لتنال دورًا إضافيًا: النقلات %2 على التوالي تضيف إلى مخزنك %n أحجار.</numerusform>
            <numerusform>العب %1 لتنال دورًا إضافيًا: النقلات %2 على التوالي تضيف إلى مخزنك %n حجرًا.</numerusform>
            <numerusform>العب %1 لتنال دورًا إضافيًا: النقلات %2 على التوالي تضيف إلى مخزنك %n حجر.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %1: it stops %2 from capturing %n stone(s).</source>
        <extracomment>%1 is a move, and %2 the opponent&apos;s move or moves</extracomment>
        <translation>
            <numerusform>العب %1: فهي تمنع النقلة %2 من أسر %n حجر.</numerusform>
            <numerusform>العب %1: فهي تمنع النقلة %2 من أسر حجر واحد.</numerusform>
            <numerusform>العب %1: فهي تمنع النقلة %2 من أسر حجرين.</numerusform>
            <numerusform>العب %1: فهي تمنع النقلة %2 من أسر %n أحجار.</numerusform>
            <numerusform>العب %1: فهي تمنع النقلة %2 من أسر %n حجرًا.</numerusform>
            <numerusform>العب %1: فهي تمنع النقلة %2 من أسر %n حجر.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %1 to prepare a capture: after %2, %3 takes %n stone(s).</source>
        <translation>
            <numerusform>العب %1 تمهيدًا للأسر: بعد %2، تأسر %n حجر بالنقلة %3.</numerusform>
            <numerusform>العب %1 تمهيدًا للأسر: بعد %2، تأسر حجرًا واحدًا بالنقلة %3.</numerusform>
            <numerusform>العب %1 تمهيدًا للأسر: بعد %2، تأسر حجرين بالنقلة %3.</numerusform>
            <numerusform>العب %1 تمهيدًا للأسر: بعد %2، تأسر %n أحجار بالنقلة %3.</numerusform>
            <numerusform>العب %1 تمهيدًا للأسر: بعد %2، تأسر %n حجرًا بالنقلة %3.</numerusform>
            <numerusform>العب %1 تمهيدًا للأسر: بعد %2، تأسر %n حجر بالنقلة %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1. The best line is %2.</source>
        <translation>العب %1. أفضل تسلسل هو %2.</translation>
    </message>
    <message>
        <source>gives %1</source>
        <extracomment>Stones that a move puts in the opponent&apos;s store</extracomment>
        <translation>تمنح الخصم %1</translation>
    </message>
    <message>
        <source>again</source>
        <extracomment>The move earns an extra turn</extracomment>
        <translation>دور إضافي</translation>
    </message>
    <message>
        <source>end</source>
        <extracomment>The move ends the game</extracomment>
        <translation>النهاية</translation>
    </message>
    <message>
        <source>%1 played %2, a best move.</source>
        <translation>نقلة %1: %2، ولا نقلة أفضل منها.</translation>
    </message>
    <message>
        <source>%1 played %2, which looks as good as any.</source>
        <translation>نقلة %1: %2، ولا يبدو أن هناك أفضل منها.</translation>
    </message>
    <message numerus="yes">
        <source>%1 played %2 and lost %n stone(s). %3 was best.</source>
        <translation>
            <numerusform>نقلة %1: %2، وقد كلّفت %n حجر. كانت %3 هي الأفضل.</numerusform>
            <numerusform>نقلة %1: %2، وقد كلّفت حجرًا واحدًا. كانت %3 هي الأفضل.</numerusform>
            <numerusform>نقلة %1: %2، وقد كلّفت حجرين. كانت %3 هي الأفضل.</numerusform>
            <numerusform>نقلة %1: %2، وقد كلّفت %n أحجار. كانت %3 هي الأفضل.</numerusform>
            <numerusform>نقلة %1: %2، وقد كلّفت %n حجرًا. كانت %3 هي الأفضل.</numerusform>
            <numerusform>نقلة %1: %2، وقد كلّفت %n حجر. كانت %3 هي الأفضل.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 played %2 and lost about %n stone(s). %3 looks better.</source>
        <translation>
            <numerusform>نقلة %1: %2، وقد كلّفت نحو %n حجر. تبدو %3 أفضل.</numerusform>
            <numerusform>نقلة %1: %2، وقد كلّفت نحو حجر واحد. تبدو %3 أفضل.</numerusform>
            <numerusform>نقلة %1: %2، وقد كلّفت نحو حجرين. تبدو %3 أفضل.</numerusform>
            <numerusform>نقلة %1: %2، وقد كلّفت نحو %n أحجار. تبدو %3 أفضل.</numerusform>
            <numerusform>نقلة %1: %2، وقد كلّفت نحو %n حجرًا. تبدو %3 أفضل.</numerusform>
            <numerusform>نقلة %1: %2، وقد كلّفت نحو %n حجر. تبدو %3 أفضل.</numerusform>
        </translation>
    </message>
    <message>
        <source>Win</source>
        <extracomment>The value of a move, on a small badge</extracomment>
        <translation>فوز</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>خسارة</translation>
    </message>
    <message>
        <source>wins</source>
        <extracomment>What a move does</extracomment>
        <translation>فوز</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>خسارة</translation>
    </message>
    <message>
        <source>Proven: %1 wins with best play.</source>
        <translation>مؤكد: مع أفضل لعب، الفوز من نصيب %1.</translation>
    </message>
    <message>
        <source>Swap: your opponent&apos;s opening is better than your side of it.</source>
        <translation>بدّل الجهتين: جهة خصمك بعد هذا الافتتاح أفضل من جهتك.</translation>
    </message>
    <message>
        <source>%1 played %2, and missed a win with %3.</source>
        <translation>نقلة %1: %2، وقد ضيّعت فوزًا بالنقلة %3.</translation>
    </message>
    <message>
        <source>%1 played %2, which loses the game. %3 was better.</source>
        <translation>نقلة %1: %2، وهي تؤدي إلى الخسارة. كانت %3 أفضل.</translation>
    </message>
    <message>
        <source>Play %1: it is a sound guess.</source>
        <translation>العب %1: إنه تخمين سليم.</translation>
    </message>
    <message>
        <source>Estimate: %1</source>
        <extracomment>%1 is a sentence on who will win</extracomment>
        <translation>تقدير: %1</translation>
    </message>
</context>
<context>
    <name>CollectButton</name>
    <message>
        <source>New collection</source>
        <translation>مجموعة جديدة</translation>
    </message>
    <message>
        <source>Collection</source>
        <extracomment>A named set of saved games</extracomment>
        <translation>المجموعة</translation>
    </message>
    <message>
        <source>Take out of this collection</source>
        <translation>إخراج من هذه المجموعة</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <extracomment>%1 is the name of a collection</extracomment>
        <translation>إضافة إلى «%1»</translation>
    </message>
</context>
<context>
    <name>CollectionButton</name>
    <message>
        <source>Collections</source>
        <extracomment>Named sets of saved games</extracomment>
        <translation>المجموعات</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>كل المباريات</translation>
    </message>
</context>
<context>
    <name>CollectionEditor</name>
    <message>
        <source>Rename</source>
        <translation>تغيير الاسم</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>إزالة %1؟</translation>
    </message>
    <message>
        <source>Its games are kept.</source>
        <extracomment>Of a collection that is removed</extracomment>
        <translation>تبقى مبارياتها محفوظة.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>Edit collection</source>
        <translation>تعديل المجموعة</translation>
    </message>
</context>
<context>
    <name>Collections</name>
    <message>
        <source>There is already a collection called &quot;%1&quot;.</source>
        <translation>توجد مجموعة باسم «%1» بالفعل.</translation>
    </message>
    <message>
        <source>There is no collection called &quot;%1&quot;.</source>
        <translation>لا توجد مجموعة باسم «%1».</translation>
    </message>
</context>
<context>
    <name>CommandMenuButton</name>
    <message>
        <source>Menu</source>
        <translation>القائمة</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Play a pit, counting in the direction of sowing</source>
        <translation>لعب حفرة، بالعدّ في اتجاه التوزيع</translation>
    </message>
    <message>
        <source>On a long board, type both digits. For pit 1, type 1 and press Enter</source>
        <translation>في اللوح الطويل اكتب الرقمين. للحفرة 1 اكتب 1 واضغط Enter</translation>
    </message>
    <message>
        <source>Choose a pit, and see what it would do</source>
        <translation>اختيار حفرة ومعاينة نتيجتها</translation>
    </message>
    <message>
        <source>Play the chosen pit</source>
        <translation>لعب الحفرة المختارة</translation>
    </message>
    <message>
        <source>After a pit: choose its direction, a safari or a reversal</source>
        <translation>بعد الحفرة: اختيار الاتجاه أو السفاري أو العكس</translation>
    </message>
    <message>
        <source>On four rows: go to your back row, and play a pit there</source>
        <translation>في الصفوف الأربعة: الانتقال إلى صفك الخلفي ولعب حفرة منه</translation>
    </message>
    <message>
        <source>Swap sides, under the pie rule</source>
        <translation>تبديل الجهتين، وفق قاعدة التبديل</translation>
    </message>
    <message>
        <source>Read out the whole board</source>
        <translation>قراءة اللوح كاملًا</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>التحليل</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>مراجعة هذه المباراة</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>النقلات</translation>
    </message>
    <message>
        <source>Show or hide the moves</source>
        <translation>إظهار النقلات أو إخفاؤها</translation>
    </message>
    <message>
        <source>Look at the previous or the next move</source>
        <translation>عرض النقلة السابقة أو التالية</translation>
    </message>
    <message>
        <source>The same in a replay; with Shift in a game that goes on</source>
        <translation>الشيء نفسه في إعادة العرض؛ ومع Shift في مباراة جارية</translation>
    </message>
    <message>
        <source>Look at the start, or at the latest move</source>
        <translation>عرض البداية أو آخر نقلة</translation>
    </message>
    <message>
        <source>Pause a game between two computers, or let it go on</source>
        <translation>إيقاف مباراة بين حاسوبين مؤقتًا أو متابعتها</translation>
    </message>
    <message>
        <source>Flip the board</source>
        <translation>قلب اللوح</translation>
    </message>
    <message>
        <source>Turn the preview of moves off or on</source>
        <translation>إيقاف معاينة النقلات أو تفعيلها</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>إعادة</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>إعادة البدء</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>عرض التعادل</translation>
    </message>
    <message>
        <source>Resign…</source>
        <translation>استسلام…</translation>
    </message>
    <message>
        <source>Play on</source>
        <extracomment>Goes on with a game that ended early, as a new game</extracomment>
        <translation>واصل اللعب</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>لوحة الصدارة</translation>
    </message>
    <message>
        <source>Turn the sound off or on</source>
        <translation>كتم الصوت أو تشغيله</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>خروج</translation>
    </message>
    <message>
        <source>In the gallery: go to the game whose name you type</source>
        <translation>في المعرض: الانتقال إلى اللعبة التي تكتب اسمها</translation>
    </message>
    <message>
        <source>Open a game…</source>
        <translation>فتح مباراة…</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>فتح مباراة</translation>
    </message>
    <message>
        <source>Save this game…</source>
        <translation>حفظ هذه المباراة…</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>حفظ المباراة</translation>
    </message>
    <message>
        <source>Save as PGN…</source>
        <translation>حفظ بصيغة PGN…</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>نسخ الوضعية</translation>
    </message>
    <message>
        <source>Copy the game</source>
        <translation>نسخ المباراة</translation>
    </message>
    <message>
        <source>Paste a position or game</source>
        <translation>لصق وضعية أو مباراة</translation>
    </message>
    <message>
        <source>Position editor</source>
        <translation>محرر الوضعيات</translation>
    </message>
    <message>
        <source>Show another move that was tried here</source>
        <translation>عرض نقلة أخرى جُرّبت هنا</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>تعليق</translation>
    </message>
    <message>
        <source>Leave the comment</source>
        <translation>مغادرة التعليق</translation>
    </message>
    <message>
        <source>Promote this variation</source>
        <extracomment>Puts it in the place of the line that it branches from</extracomment>
        <translation>ترقية هذا التفريع</translation>
    </message>
    <message>
        <source>Delete from this move on</source>
        <translation>الحذف ابتداءً من هذه النقلة</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>بحث</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>تحديد الكل</translation>
    </message>
    <message>
        <source>Set the stones of the chosen pit</source>
        <translation>تحديد عدد أحجار الحفرة المختارة</translation>
    </message>
    <message>
        <source>Go on to the next pit</source>
        <translation>الانتقال إلى الحفرة التالية</translation>
    </message>
    <message>
        <source>Mark the pit: a tuzdyk, a house or the like</source>
        <translation>وسم الحفرة: توزديك أو بيت أو نحوهما</translation>
    </message>
    <message>
        <source>Go to the next or the previous control</source>
        <translation>الانتقال إلى عنصر التحكم التالي أو السابق</translation>
    </message>
    <message>
        <source>Press the control</source>
        <translation>الضغط على عنصر التحكم</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>The first view of the program</extracomment>
        <translation>الرئيسية</translation>
    </message>
    <message>
        <source>Delete the chosen game in a list</source>
        <translation>حذف المباراة المختارة في القائمة</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>التقدّم</translation>
    </message>
    <message>
        <source>Saved games</source>
        <extracomment>The list of games that were played or imported</extracomment>
        <translation>المباريات المحفوظة</translation>
    </message>
    <message>
        <source>Name and picture…</source>
        <translation>الاسم والصورة…</translation>
    </message>
    <message>
        <source>My results</source>
        <extracomment>Opens the page with a person&apos;s games and ratings</extracomment>
        <translation>نتائجي</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>الانضمام إلى مباراة</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>البطولات</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>الإعدادات</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation>إنهاء ملء الشاشة</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>ملء الشاشة</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>The keys of the keyboard</extracomment>
        <translation>المفاتيح</translation>
    </message>
    <message>
        <source>Show these keys</source>
        <translation>عرض هذه المفاتيح</translation>
    </message>
    <message>
        <source>About Sowstone</source>
        <translation>حول Sowstone</translation>
    </message>
    <message>
        <source>Begin or end an arrow or a mark. The right mouse button draws too</source>
        <translation>بدء سهم أو علامة أو إنهاؤهما. زر الفأرة الأيمن يرسم أيضًا</translation>
    </message>
    <message>
        <source>Remove the arrows and marks</source>
        <translation>إزالة الأسهم والعلامات</translation>
    </message>
    <message>
        <source>South wins, North wins, or a draw</source>
        <translation>فوز الجنوب أو فوز الشمال أو التعادل</translation>
    </message>
    <message>
        <source>South wins or loses by forfeit</source>
        <translation>فوز الجنوب أو خسارته بالغياب</translation>
    </message>
    <message>
        <source>Enter the stones…</source>
        <translation>إدخال الأحجار…</translation>
    </message>
    <message>
        <source>Clear the result</source>
        <translation>مسح النتيجة</translation>
    </message>
    <message>
        <source>Move a player up or down</source>
        <extracomment>In the list of a tournament&apos;s players</extracomment>
        <translation>تحريك لاعب لأعلى أو لأسفل</translation>
    </message>
</context>
<context>
    <name>ComputerSettings</name>
    <message>
        <source>The computer</source>
        <translation>الحاسوب</translation>
    </message>
    <message>
        <source>Learn new rules</source>
        <translation>تعلّم القواعد الجديدة</translation>
    </message>
    <message>
        <source>With house rules or a game of your own, the computer practises in the background for up to a minute, once.</source>
        <translation>مع القواعد الخاصة أو لعبة من تصميمك، يتدرّب الحاسوب في الخلفية دقيقة على الأكثر، مرة واحدة.</translation>
    </message>
    <message>
        <source>Build endgame tables</source>
        <translation>بناء جداول النهايات</translation>
    </message>
    <message>
        <source>They let the top level and the coach prove their moves in most games on two rows. They are built in the background when needed, and take up to a few hundred megabytes for each game.</source>
        <translation>تتيح للمستوى الأعلى وللمدرب إثبات صحة نقلاتهما في معظم الألعاب ذات الصفين. تُبنى في الخلفية عند الحاجة، وتشغل حتى بضع مئات من الميغابايت لكل لعبة.</translation>
    </message>
    <message>
        <source>Most disk to use</source>
        <translation>أقصى مساحة على القرص</translation>
    </message>
    <message>
        <source>For all games together. With less room, the tables cover fewer stones.</source>
        <translation>لجميع الألعاب معًا. كلما قلّت المساحة غطّت الجداول أحجارًا أقل.</translation>
    </message>
    <message>
        <source>None on disk</source>
        <translation>لا شيء على القرص</translation>
    </message>
    <message>
        <source>%1 on disk</source>
        <translation>%1 على القرص</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
</context>
<context>
    <name>Concessions</name>
    <message>
        <source>%1 declines the draw.</source>
        <translation>رُفض التعادل من جانب %1.</translation>
    </message>
    <message>
        <source>Resign this game?</source>
        <translation>أتريد الاستسلام في هذه المباراة؟</translation>
    </message>
    <message>
        <source>%1 loses, and %2 wins.</source>
        <translation>الخسارة من نصيب %1، والفوز من نصيب %2.</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>استسلام</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>متابعة اللعب</translation>
    </message>
    <message>
        <source>%1 offers a draw</source>
        <translation>عرض تعادل من %1</translation>
    </message>
    <message>
        <source>%1, do you accept?</source>
        <translation>%1، هل تقبل؟</translation>
    </message>
    <message>
        <source>Accept the draw</source>
        <translation>قبول التعادل</translation>
    </message>
</context>
<context>
    <name>CourseCard</name>
    <message>
        <source>%1 of %2</source>
        <extracomment>Steps of a lesson done, or puzzles solved</extracomment>
        <translation>%1 من %2</translation>
    </message>
</context>
<context>
    <name>CpuSeat</name>
    <message>
        <source>The computer could not choose a move.</source>
        <translation>تعذّر على الحاسوب اختيار نقلة.</translation>
    </message>
</context>
<context>
    <name>DataSetting</name>
    <message>
        <source>Sowstone backups (*.sowstone)</source>
        <translation>نسخ Sowstone الاحتياطية ‎(*.sowstone)</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>بياناتك</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>النسخ الاحتياطي</translation>
    </message>
    <message>
        <source>Your games, ratings, settings and progress, in one file.</source>
        <translation>مبارياتك وتصنيفاتك وإعداداتك وتقدّمك في ملف واحد.</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>إنشاء نسخة…</translation>
    </message>
    <message>
        <source>Save a backup</source>
        <translation>حفظ نسخة احتياطية</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>استعادة…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>كل الملفات (*)</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>استعادة نسخة احتياطية</translation>
    </message>
    <message>
        <source>Restore %1?</source>
        <translation>أتريد استعادة %1؟</translation>
    </message>
    <message>
        <source>It replaces your games, ratings, settings and progress. Those that you have now are first set aside as a backup of their own.</source>
        <translation>ستحل النسخة محل مبارياتك وتصنيفاتك وإعداداتك وتقدّمك. يُحفظ ما لديك الآن أولًا في نسخة احتياطية مستقلة.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>استعادة</translation>
    </message>
    <message>
        <source>Damaged games</source>
        <translation>المباريات التالفة</translation>
    </message>
    <message>
        <source>Checks your library, and brings back the games that can still be read in a damaged one.</source>
        <translation>يفحص مكتبتك، ويسترجع من المكتبة التالفة المباريات التي ما زالت قراءتها ممكنة.</translation>
    </message>
    <message>
        <source>Check and rescue</source>
        <translation>فحص وإنقاذ</translation>
    </message>
    <message>
        <source>Undo the last restore</source>
        <translation>التراجع عن آخر استعادة</translation>
    </message>
    <message>
        <source>Brings back what was here before it.</source>
        <translation>يعيد ما كان هنا قبلها.</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>تراجع…</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>The game library was damaged, so a new one has been started. The old one is kept as %1.</source>
        <translation>كانت مكتبة المباريات تالفة، فأُنشئت مكتبة جديدة. حُفظت القديمة باسم %1.</translation>
    </message>
    <message>
        <source>The disk is full, so games cannot be saved in %1.</source>
        <translation>القرص ممتلئ، فلا يمكن حفظ المباريات في %1.</translation>
    </message>
    <message>
        <source>Games cannot be saved, because %1 or its folder is read-only or out of reach.</source>
        <translation>لا يمكن حفظ المباريات، لأن %1 أو مجلده للقراءة فقط أو يتعذّر الوصول إليه.</translation>
    </message>
    <message>
        <source>Another program has locked %1. Games cannot be saved until it lets go.</source>
        <translation>أقفل برنامج آخر الملف %1. لا يمكن حفظ المباريات حتى يحرّره.</translation>
    </message>
    <message>
        <source>The game library %1 is from a newer version of Sowstone. It is left untouched, and games will not be saved until you upgrade.</source>
        <translation>مكتبة المباريات %1 من إصدار أحدث من Sowstone. تُركت كما هي، ولن تُحفظ المباريات حتى تحدّث البرنامج.</translation>
    </message>
    <message>
        <source>Games cannot be saved in %1: %2.</source>
        <translation>لا يمكن حفظ المباريات في %1: %2.</translation>
    </message>
    <message>
        <source>The game library is empty because a damaged one was set aside as %1. Restore a backup, or delete that file.</source>
        <translation>مكتبة المباريات فارغة لأن مكتبة تالفة نُقلت جانبًا باسم %1. استعد نسخة احتياطية، أو احذف ذلك الملف.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could be rescued from it.</source>
        <translation>
            <numerusform>لم يمكن إنقاذ أي مباراة منها.</numerusform>
            <numerusform>أمكن إنقاذ مباراة واحدة منها.</numerusform>
            <numerusform>أمكن إنقاذ مباراتين منها.</numerusform>
            <numerusform>أمكن إنقاذ %Ln مباريات منها.</numerusform>
            <numerusform>أمكن إنقاذ %Ln مباراة منها.</numerusform>
            <numerusform>أمكن إنقاذ %Ln مباراة منها.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game library %1 is damaged, so no copy of it was made. Restore a backup, or run &quot;sowstone-cli rescue&quot; to keep what can still be read.</source>
        <translation>مكتبة المباريات %1 تالفة، فلم تُنشأ نسخة منها. استعد نسخة احتياطية، أو شغّل «sowstone-cli rescue» للاحتفاظ بما تمكن قراءته.</translation>
    </message>
    <message>
        <source>A temporary file could not be written: %1.</source>
        <translation>تعذّرت كتابة ملف مؤقت: %1.</translation>
    </message>
    <message>
        <source>The game library %1 is damaged, and its rescue could not be finished. It is left as it is, and the rescue will be tried again.</source>
        <translation>مكتبة المباريات %1 تالفة وتعذّر إتمام إنقاذها. تُركت كما هي، وستُعاد محاولة الإنقاذ.</translation>
    </message>
    <message>
        <source>The game library was restored or rescued meanwhile, so this has not been done. Try it again.</source>
        <translation>استُعيدت مكتبة المباريات أو أُنقذت في هذه الأثناء، فلم يُنفَّذ هذا. حاول مرة أخرى.</translation>
    </message>
</context>
<context>
    <name>DifficultyView</name>
    <message numerus="yes">
        <source>Look ahead %n move(s)</source>
        <translation>
            <numerusform>استباق %n نقلة</numerusform>
            <numerusform>استباق نقلة واحدة</numerusform>
            <numerusform>استباق نقلتين</numerusform>
            <numerusform>استباق %n نقلات</numerusform>
            <numerusform>استباق %n نقلة</numerusform>
            <numerusform>استباق %n نقلة</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves ahead</source>
        <translation>نقلات الاستباق</translation>
    </message>
    <message>
        <source>An outside engine from your settings. These games are not rated.</source>
        <translation>محرك خارجي من إعداداتك. هذه المباريات غير مصنَّفة.</translation>
    </message>
    <message>
        <source>The computer has not learned these rules yet, so games against it are not rated. Learning takes up to a minute, and you can play meanwhile.</source>
        <translation>لم يتعلّم الحاسوب هذه القواعد بعد، لذا فالمباريات ضده غير مصنَّفة. يستغرق التعلّم دقيقة على الأكثر، ويمكنك اللعب في الأثناء.</translation>
    </message>
    <message>
        <source>Levels that are no stronger in this game are left out.</source>
        <translation>لا تُعرض المستويات التي لا تزيد قوةً في هذه اللعبة.</translation>
    </message>
    <message>
        <source>Choose your opponent</source>
        <translation>اختر خصمك</translation>
    </message>
    <message>
        <source>It thinks for ten seconds at most, and these games are not rated.</source>
        <translation>يفكّر عشر ثوانٍ على الأكثر، وهذه المباريات غير مصنَّفة.</translation>
    </message>
    <message>
        <source>Let it learn now</source>
        <translation>دعه يتعلّم الآن</translation>
    </message>
</context>
<context>
    <name>DrillView</name>
    <message>
        <source>Repertoire</source>
        <translation>الذخيرة</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>البدء من جديد</translation>
    </message>
</context>
<context>
    <name>EditorBoard</name>
    <message>
        <source>South</source>
        <translation>الجنوب</translation>
    </message>
    <message>
        <source>North</source>
        <translation>الشمال</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>اللوح</translation>
    </message>
</context>
<context>
    <name>EditorView</name>
    <message>
        <source>Position editor</source>
        <translation>محرر الوضعيات</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>القواعد</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>العب من هنا</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>تحليل</translation>
    </message>
    <message>
        <source>The game would already be over in this position.</source>
        <translation>تكون المباراة قد انتهت في هذه الوضعية.</translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s) in all.</source>
        <translation>
            <numerusform>المجموع: لا أحجار.</numerusform>
            <numerusform>المجموع: حجر واحد.</numerusform>
            <numerusform>المجموع: حجران.</numerusform>
            <numerusform>المجموع: %n أحجار.</numerusform>
            <numerusform>المجموع: %n حجرًا.</numerusform>
            <numerusform>المجموع: %n حجر.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to add a stone and right-click to remove one, or type each number and press Space.</source>
        <translation>انقر لإضافة حجر وانقر بالزر الأيمن لإزالة حجر، أو اكتب كل عدد ثم اضغط مفتاح المسافة.</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>الأحجار</translation>
    </message>
    <message>
        <source>Side to move</source>
        <translation>صاحب الدور</translation>
    </message>
    <message>
        <source>Bottom moves</source>
        <translation>الدور للأسفل</translation>
    </message>
    <message>
        <source>Top moves</source>
        <translation>الدور للأعلى</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>الوضعية</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>إفراغ</translation>
    </message>
    <message>
        <source>Starting position</source>
        <translation>وضعية البداية</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>اختر لعبة</translation>
    </message>
</context>
<context>
    <name>EmptyState</name>
    <message>
        <source>Play a game</source>
        <translation>العب مباراة</translation>
    </message>
</context>
<context>
    <name>Encoding</name>
    <message>
        <source>Western European (Windows-1252)</source>
        <translation>أوروبا الغربية (Windows-1252)</translation>
    </message>
    <message>
        <source>Cyrillic (Windows-1251)</source>
        <translation>السيريلية (Windows-1251)</translation>
    </message>
    <message>
        <source>Cyrillic (KOI8-R)</source>
        <translation>السيريلية (KOI8-R)</translation>
    </message>
    <message>
        <source>Turkish (Windows-1254)</source>
        <translation>التركية (Windows-1254)</translation>
    </message>
    <message>
        <source>Turkish (ISO-8859-9)</source>
        <translation>التركية (ISO-8859-9)</translation>
    </message>
    <message>
        <source>Central European (Windows-1250)</source>
        <translation>أوروبا الوسطى (Windows-1250)</translation>
    </message>
    <message>
        <source>Central European (ISO-8859-2)</source>
        <translation>أوروبا الوسطى (ISO-8859-2)</translation>
    </message>
    <message>
        <source>Baltic (Windows-1257)</source>
        <translation>البلطيقية (Windows-1257)</translation>
    </message>
    <message>
        <source>Greek (Windows-1253)</source>
        <translation>اليونانية (Windows-1253)</translation>
    </message>
    <message>
        <source>Arabic (Windows-1256)</source>
        <translation>العربية (Windows-1256)</translation>
    </message>
    <message>
        <source>Hebrew (Windows-1255)</source>
        <translation>العبرية (Windows-1255)</translation>
    </message>
    <message>
        <source>Vietnamese (Windows-1258)</source>
        <translation>الفيتنامية (Windows-1258)</translation>
    </message>
    <message>
        <source>Simplified Chinese (GB18030)</source>
        <translation>الصينية المبسطة (GB18030)</translation>
    </message>
    <message>
        <source>Japanese (Shift JIS)</source>
        <translation>اليابانية (Shift JIS)</translation>
    </message>
    <message>
        <source>Unicode (UTF-8)</source>
        <translation>يونيكود (UTF-8)</translation>
    </message>
</context>
<context>
    <name>EncodingChoice</name>
    <message>
        <source>This file does not say how its letters are encoded. If these look wrong, choose another encoding: %1</source>
        <translation>لا يذكر هذا الملف ترميز حروفه. إن بدت هذه خاطئة فاختر ترميزًا آخر: %1</translation>
    </message>
    <message>
        <source>Encoding: %1</source>
        <translation>الترميز: %1</translation>
    </message>
</context>
<context>
    <name>EndingView</name>
    <message>
        <source>Won endings</source>
        <translation>نهايات رابحة</translation>
    </message>
    <message>
        <source>Another ending</source>
        <translation>نهاية أخرى</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>البدء من جديد</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
</context>
<context>
    <name>EngineLines</name>
    <message>
        <source>Best lines</source>
        <translation>أفضل التفريعات</translation>
    </message>
</context>
<context>
    <name>EnginePane</name>
    <message>
        <source>Engine</source>
        <extracomment>The part of the program that works out moves</extracomment>
        <translation>المحرك</translation>
    </message>
    <message>
        <source>Looking deeper…</source>
        <translation>جارٍ التعمّق…</translation>
    </message>
    <message>
        <source>Values on the board</source>
        <translation>القيم على اللوح</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>الشجرة</translation>
    </message>
</context>
<context>
    <name>EngineSeat</name>
    <message>
        <source>The engine %1 is missing or off. To go on, add or allow it in Settings, under Outside engines.</source>
        <translation>المحرك %1 مفقود أو متوقف. للمتابعة، أضفه أو اسمح به في الإعدادات، ضمن المحركات الخارجية.</translation>
    </message>
</context>
<context>
    <name>Engines</name>
    <message>
        <source>The backup&apos;s settings cannot be checked, since %1 cannot be written.</source>
        <translation>لا يمكن فحص إعدادات النسخة الاحتياطية لتعذّر كتابة %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln engine(s) are off until you allow them in Settings.</source>
        <translation>
            <numerusform>لا محركات متوقفة بانتظار سماحك في الإعدادات.</numerusform>
            <numerusform>محرك واحد متوقف حتى تسمح به في الإعدادات.</numerusform>
            <numerusform>محركان متوقفان حتى تسمح بهما في الإعدادات.</numerusform>
            <numerusform>%Ln محركات متوقفة حتى تسمح بها في الإعدادات.</numerusform>
            <numerusform>%Ln محركًا متوقفًا حتى تسمح بها في الإعدادات.</numerusform>
            <numerusform>%Ln محرك متوقف حتى تسمح بها في الإعدادات.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EnginesSetting</name>
    <message>
        <source>Outside engines</source>
        <translation>المحركات الخارجية</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>إزالة %1</translation>
    </message>
    <message>
        <source>Play against another program</source>
        <translation>اللعب ضد برنامج آخر</translation>
    </message>
    <message>
        <source>Any engine that speaks UCI will do. It then stands among the computer&apos;s levels. Add only programs that you trust.</source>
        <translation>يصلح أي محرك يدعم UCI، وسيظهر بين مستويات الحاسوب. لا تضف إلا برامج تثق بها.</translation>
    </message>
    <message>
        <source>Add an engine…</source>
        <translation>إضافة محرك…</translation>
    </message>
    <message>
        <source>Add an engine</source>
        <translation>إضافة محرك</translation>
    </message>
    <message>
        <source>Put quotes around a path with spaces. {rules} in the command stands for the rules of the game.</source>
        <extracomment>{rules} stays as it is</extracomment>
        <translation>ضع المسار بين علامتي اقتباس إن كانت فيه مسافات. يرمز ‎{rules}‎ في الأمر إلى قواعد اللعبة.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>إضافة</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>الأمر</translation>
    </message>
    <message>
        <source>Choose the program</source>
        <translation>اختيار البرنامج</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>كل الملفات (*)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>%1 is allowed.</source>
        <translation>سُمح بالمحرك %1.</translation>
    </message>
    <message>
        <source>%1 is removed.</source>
        <translation>أُزيل %1.</translation>
    </message>
    <message>
        <source>These engines came with a backup, and are off. An engine can do anything on this computer that you can, so allow only a command that you know.</source>
        <translation>جاءت هذه المحركات مع نسخة احتياطية، وهي متوقفة. يستطيع المحرك أن يفعل على هذا الحاسوب كل ما تستطيعه أنت، فلا تسمح إلا بأمر تعرفه.</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>سماح</translation>
    </message>
    <message>
        <source>Allow %1</source>
        <translation>السماح بالمحرك %1</translation>
    </message>
    <message>
        <source>It came with a backup, and would run this command: %1</source>
        <translation>جاء مع نسخة احتياطية، وسيشغّل هذا الأمر: %1</translation>
    </message>
</context>
<context>
    <name>Entrant</name>
    <message>
        <source>A name cannot be empty.</source>
        <translation>لا يمكن ترك الاسم فارغًا.</translation>
    </message>
    <message>
        <source>A rating is a whole number up to %1.</source>
        <translation>التصنيف عدد صحيح حتى %1.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>لا يمكن أن يتجاوز عدد أحرف الاسم %1.</translation>
    </message>
</context>
<context>
    <name>EntrantDialog</name>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>التصنيف</translation>
    </message>
    <message>
        <source>School or team</source>
        <translation>المدرسة أو الفريق</translation>
    </message>
</context>
<context>
    <name>EntrantList</name>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>اللاعب</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>التصنيف</translation>
    </message>
    <message>
        <source>School</source>
        <translation>المدرسة</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>المجموعة</translation>
    </message>
</context>
<context>
    <name>EntrantRow</name>
    <message>
        <source>Move up</source>
        <translation>تحريك لأعلى</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
</context>
<context>
    <name>EntrantsPanel</name>
    <message>
        <source>All files (*)</source>
        <translation>كل الملفات (*)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Players, the strongest first</source>
        <translation>اللاعبون، الأقوى أولًا</translation>
    </message>
    <message>
        <source>Type a name, or paste a list</source>
        <translation>اكتب اسمًا أو الصق قائمة</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>إضافة</translation>
    </message>
    <message>
        <source>More ways to add players</source>
        <translation>طرق أخرى لإضافة لاعبين</translation>
    </message>
    <message>
        <source>Open a list…</source>
        <translation>فتح قائمة…</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>لصق قائمة</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>الحاسوب</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>المستوى %1</translation>
    </message>
    <message>
        <source>Order</source>
        <extracomment>Of the players of a tournament</extracomment>
        <translation>الترتيب</translation>
    </message>
    <message>
        <source>Order by rating</source>
        <translation>الترتيب حسب التصنيف</translation>
    </message>
    <message>
        <source>Draw lots</source>
        <extracomment>Puts the players in a random order</extracomment>
        <translation>إجراء القرعة</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <extracomment>Empties the form of a new tournament</extracomment>
        <translation>البدء من جديد</translation>
    </message>
    <message>
        <source>Last time&apos;s players</source>
        <translation>لاعبو المرة الماضية</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>بطولة جديدة</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>اللاعب</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>استبعاد</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>A player&apos;s number in the list, by strength</extracomment>
        <translation>رقم التصنيف</translation>
    </message>
    <message>
        <source>Remove all the players from this list?</source>
        <translation>إزالة كل اللاعبين من هذه القائمة؟</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>Leave out all %1</source>
        <translation>استبعاد الكل (%1)</translation>
    </message>
</context>
<context>
    <name>ErrorWords</name>
    <message>
        <source>Unknown game &quot;%1&quot;. The games are: %2.</source>
        <translation>اللعبة «%1» غير معروفة. الألعاب هي: %2.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; has no value. Write options as name=value.</source>
        <translation>الخيار «%1» بلا قيمة. اكتب الخيارات بالصيغة name=value.</translation>
    </message>
    <message>
        <source>Unknown option &quot;%1&quot;. The options of %2 are: %3.</source>
        <translation>الخيار «%1» غير معروف. خيارات %2 هي: %3.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; does not apply to %2, whose options are: %3.</source>
        <translation>الخيار «%1» لا ينطبق على لعبة %2، وخياراتها هي: %3.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; is given twice.</source>
        <translation>الخيار «%1» مذكور مرتين.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a value of the option &quot;%2&quot;. Its values are: %3.</source>
        <translation>«%1» ليست من قيم الخيار «%2». قيمه هي: %3.</translation>
    </message>
    <message>
        <source>A position for these rules has %1 fields joined by &quot;-&quot; (the pits, both stores, and S or N), but this one has %2.</source>
        <translation>تتكون الوضعية في هذه القواعد من حقول عددها %1 تفصل بينها «-» (الحفر، والمخزنان، ثم S أو N)، لكن عدد حقول هذه الوضعية %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the position is not a number of stones.</source>
        <translation>«%1» في الوضعية ليس عدد أحجار.</translation>
    </message>
    <message>
        <source>A position ends with the side to move, S or N, not &quot;%1&quot;.</source>
        <translation>تنتهي الوضعية بصاحب الدور، S أو N، وليس «%1».</translation>
    </message>
    <message>
        <source>A position can hold at most %1 stones in all.</source>
        <translation>لا يمكن أن يتجاوز مجموع الأحجار في الوضعية %1.</translation>
    </message>
    <message>
        <source>The position has a tuzdyk (X), but this game has none.</source>
        <translation>في الوضعية توزديك (X)، ولا توزديك في هذه اللعبة.</translation>
    </message>
    <message>
        <source>A row of the position has more than one tuzdyk (X).</source>
        <translation>في أحد صفَّي الوضعية أكثر من توزديك (X) واحد.</translation>
    </message>
    <message>
        <source>The last pit of a row cannot be a tuzdyk (X).</source>
        <translation>لا يمكن أن تكون آخر حفرة في الصف توزديك (X).</translation>
    </message>
    <message>
        <source>The two tuzdyks (X) cannot have the same number within their rows.</source>
        <translation>لا يمكن أن يحمل التوزديكان (X) الرقم نفسه في صفَّيهما.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is out of range: the pits are 1-%2, or A-%3 and a-%4.</source>
        <translation>«%1» خارج النطاق: الحفر من 1 إلى %2، أو من A إلى %3 ومن a إلى %4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move: the pits are 1-%2, or A-%3 and a-%4.</source>
        <translation>«%1» ليست نقلة: الحفر من 1 إلى %2، أو من A إلى %3 ومن a إلى %4.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>انتهت المباراة.</translation>
    </message>
    <message>
        <source>Pit %1 is out of range: this board has no such pit.</source>
        <translation>الحفرة %1 خارج النطاق: لا وجود لها في هذا اللوح.</translation>
    </message>
    <message>
        <source>Pit %1 is your opponent&apos;s tuzdyk, and never holds stones.</source>
        <translation>الحفرة %1 توزديك خصمك، ولا تبقى فيها أحجار أبدًا.</translation>
    </message>
    <message>
        <source>You must feed your opponent&apos;s empty row, and pit %1 does not reach it.</source>
        <translation>عليك إطعام صف خصمك الفارغ، وأحجار الحفرة %1 لا تصل إليه.</translation>
    </message>
    <message>
        <source>Pit %1 would capture all your opponent&apos;s stones, and a grand slam is forbidden.</source>
        <translation>ستأسر الحفرة %1 كل أحجار خصمك، والاكتساح ممنوع.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a clock. Give the minutes for each player, up to %2, and the seconds added for each move, up to %3, as in 5+3.</source>
        <translation>«%1» ليس ضبطًا صالحًا للساعة. اكتب الدقائق لكل لاعب، حتى %2، والثواني المضافة لكل نقلة، حتى %3، مثل ‎5+3‎.</translation>
    </message>
    <message>
        <source>%1 has no options, so &quot;%2&quot; does not apply.</source>
        <translation>لا خيارات في لعبة %1، فلا ينطبق «%2».</translation>
    </message>
    <message>
        <source>The position has &quot;%1&quot;, which these rules do not know.</source>
        <translation>في الوضعية «%1»، وهو غير معروف في هذه القواعد.</translation>
    </message>
    <message>
        <source>Under these rules a position also needs a field such as &quot;%1&quot;, after the side to move.</source>
        <translation>تحتاج الوضعية في هذه القواعد أيضًا إلى حقل مثل «%1» بعد صاحب الدور.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a round of this game. Write r, the round&apos;s number, and S or N for who opened it.</source>
        <translation>«%1» ليست جولة في هذه اللعبة. اكتب r، ثم رقم الجولة، ثم S أو N لمن افتتحها.</translation>
    </message>
    <message>
        <source>Write the sets won as in m1:0. Together they cannot be more than the sets that are over.</source>
        <translation>اكتب الأشواط المكسوبة على مثال m1:0. لا يمكن أن يزيد مجموعها على الأشواط المنتهية.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not say how many pits South owns. Each player must own at least one.</source>
        <translation>لا يبيّن «%1» عدد حفر الجنوب. يجب أن يملك كل لاعب حفرة واحدة على الأقل.</translation>
    </message>
    <message>
        <source>A house (H) is the fifth pit of a front row, and must hold stones.</source>
        <translation>البيت (H) هو الحفرة الخامسة في الصف الأمامي، ويجب أن تكون فيه أحجار.</translation>
    </message>
    <message>
        <source>Only one pit can be under takasia (T): an occupied front pit of the side to move, once both hands are empty.</source>
        <translation>لا تخضع للتاكاسيا (T) إلا حفرة واحدة: حفرة أمامية غير فارغة لصاحب الدور، بعد أن تفرغ اليدان.</translation>
    </message>
    <message>
        <source>A mandarin (Q) can only be in a mandarin square.</source>
        <translation>لا يكون الماندرين (Q) إلا في خانة ماندرين.</translation>
    </message>
    <message>
        <source>Each row needs a pit that is not closed (C).</source>
        <translation>يحتاج كل صف إلى حفرة غير مغلقة (C).</translation>
    </message>
    <message>
        <source>This game has no stones in hand, so both hands must be 0.</source>
        <translation>لا أحجار في اليد في هذه اللعبة، فيجب أن تكون كلتا اليدين 0.</translation>
    </message>
    <message>
        <source>A debt can be at most 25.</source>
        <translation>لا يمكن أن يزيد الدَّين على 25.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move. The pits are %2 to %3, in small letters for North, and moves are written like %4 or %5.</source>
        <extracomment>%2 and %3 are the names of South&apos;s first and last pit, and %4 and %5 are moves</extracomment>
        <translation>«%1» ليست نقلة. الحفر من %2 إلى %3، بحروف صغيرة للشمال، وتُكتب النقلات مثل %4 أو %5.</translation>
    </message>
    <message>
        <source>Pit %1 is closed for this round.</source>
        <translation>الحفرة %1 مغلقة في هذه الجولة.</translation>
    </message>
    <message>
        <source>The relays from %1 would never stop, and an endless move is not allowed.</source>
        <translation>لن يتوقف التتابع من %1 أبدًا، والنقلة التي لا تنتهي ممنوعة.</translation>
    </message>
    <message>
        <source>Pit %1 can be played either way. Add L or R for the direction.</source>
        <translation>يمكن لعب الحفرة %1 في الاتجاهين. أضف L أو R لتحديد الاتجاه.</translation>
    </message>
    <message>
        <source>Pit %1 holds a single stone, and must wait while you have a fuller pit to play.</source>
        <translation>في الحفرة %1 حجر واحد، وعليها الانتظار ما دامت لديك حفرة أحجارها أكثر.</translation>
    </message>
    <message>
        <source>Only North can swap, and only in place of its first move.</source>
        <translation>التبديل للشمال وحده، وبدلًا من نقلته الأولى فقط.</translation>
    </message>
    <message>
        <source>Pit %1 holds a single stone. A move needs two or more.</source>
        <translation>في الحفرة %1 حجر واحد. تحتاج النقلة إلى حجرين أو أكثر.</translation>
    </message>
    <message>
        <source>You must capture when you can, and that move from %1 does not.</source>
        <translation>الأسر واجب متى أمكن، وهذه النقلة من %1 لا تأسر.</translation>
    </message>
    <message>
        <source>Pit %1 is in your back row, and this move must start in the front row.</source>
        <translation>الحفرة %1 في صفك الخلفي، ويجب أن تبدأ هذه النقلة من الصف الأمامي.</translation>
    </message>
    <message>
        <source>Stones captured from %1 must enter at the kichwa on that side.</source>
        <translation>يجب أن تدخل الأحجار المأسورة من %1 عبر الكيتشوا التي في تلك الجهة.</translation>
    </message>
    <message>
        <source>Pit %1 is under takasia, so a takasa cannot start from it.</source>
        <translation>الحفرة %1 خاضعة للتاكاسيا، فلا يمكن بدء تاكاسا منها.</translation>
    </message>
    <message>
        <source>The kichwa %1 is your only front pit with stones, so it must be sown along the front row.</source>
        <translation>الكيتشوا %1 هي حفرتك الأمامية الوحيدة التي فيها أحجار، فيجب توزيعها على طول الصف الأمامي.</translation>
    </message>
    <message>
        <source>The move from %1 offers no safari: that takes a namua capture which ends in your working house.</source>
        <translation>لا سفاري في النقلة من %1: يلزم لذلك أسر في الناموا ينتهي في بيتك وهو فعّال.</translation>
    </message>
    <message numerus="yes">
        <source>In this game a head start can be at most %n stone(s).</source>
        <translation>
            <numerusform>أقصى عدد لأحجار الأفضلية في هذه اللعبة هو %n.</numerusform>
            <numerusform>أقصى عدد لأحجار الأفضلية في هذه اللعبة هو %n.</numerusform>
            <numerusform>أقصى عدد لأحجار الأفضلية في هذه اللعبة هو %n.</numerusform>
            <numerusform>أقصى عدد لأحجار الأفضلية في هذه اللعبة هو %n.</numerusform>
            <numerusform>أقصى عدد لأحجار الأفضلية في هذه اللعبة هو %n.</numerusform>
            <numerusform>أقصى عدد لأحجار الأفضلية في هذه اللعبة هو %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pit %1 has been claimed, and is never lifted.</source>
        <translation>الحفرة %1 ممتلَكة، ولا تُرفع أحجارها أبدًا.</translation>
    </message>
    <message>
        <source>Pit %1 holds too few stones. A move needs %2 or more.</source>
        <translation>أحجار الحفرة %1 لا تكفي. تحتاج النقلة إلى %2 أو أكثر.</translation>
    </message>
    <message>
        <source>The stone in pit %1 has just been played there, and must stay for this move.</source>
        <translation>الحجر الذي في الحفرة %1 وُضع فيها للتو، ويجب أن يبقى في هذه النقلة.</translation>
    </message>
    <message>
        <source>Pit %1 has been played already. First play those that have not.</source>
        <translation>لُعبت الحفرة %1 من قبل. العب أولًا الحفر التي لم تُلعب.</translation>
    </message>
    <message>
        <source>Pit %1 must wait while you have a pit with another number of stones.</source>
        <translation>على الحفرة %1 الانتظار ما دامت لديك حفرة فيها عدد آخر من الأحجار.</translation>
    </message>
    <message>
        <source>The move from %1 would have to end in an empty pit.</source>
        <translation>لا تجوز النقلة من %1 إلا إذا انتهت في حفرة فارغة.</translation>
    </message>
    <message>
        <source>You must feed the empty row a stone for each pit, or as many as you can, and pit %1 gives too few.</source>
        <translation>عليك إطعام الصف الفارغ أحجارًا بعدد حفره، أو أكثر ما تستطيع، والحفرة %1 تعطي أقل من ذلك.</translation>
    </message>
    <message>
        <source>Your last pit, %1, cannot be played with so few stones while you have another move.</source>
        <translation>لا يمكن لعب حفرتك الأخيرة، %1، بهذا العدد القليل من الأحجار ما دامت لديك نقلة أخرى.</translation>
    </message>
    <message>
        <source>The move from %1 cannot reverse there: a sowing may turn round only from your first pits, and only to capture.</source>
        <translation>لا يمكن عكس النقلة من %1 هناك: لا ينعكس اتجاه التوزيع إلا من حفرك الأولى، وللأسر فقط.</translation>
    </message>
    <message>
        <source>A rules file can have at most %L1 bytes.</source>
        <translation>أقصى حجم لملف القواعد هو %L1 بايت.</translation>
    </message>
    <message>
        <source>This is not valid TOML (%1). Text goes in straight quotes, as in name = &quot;Mine&quot;.</source>
        <extracomment>%1 is the reason, in English</extracomment>
        <translation>هذه ليست صيغة TOML صحيحة (%1). يوضع النص بين علامتي اقتباس مستقيمتين، كما في name = &quot;Mine&quot;.</translation>
    </message>
    <message>
        <source>A rules file holds one game, and begins with its id in brackets, as in [mine].</source>
        <translation>يضم ملف القواعد لعبة واحدة، ويبدأ بمعرّفها بين قوسين مربعين، كما في [mine].</translation>
    </message>
    <message>
        <source>The id in brackets must have 1 to %1 bytes, and no colon or equals sign.</source>
        <translation>يجب أن يكون طول المعرّف بين القوسين من 1 إلى %1 بايت، وأن يخلو من النقطتين الرأسيتين وعلامة التساوي.</translation>
    </message>
    <message>
        <source>Unknown key &quot;%1&quot;. The keys here are: %2.</source>
        <translation>المفتاح «%1» غير معروف. المفاتيح هنا هي: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be %2. It can be: %3.</source>
        <extracomment>%1 is a key of a rules file, %2 its value, and %3 a list</extracomment>
        <translation>لا يمكن أن تكون قيمة %1 هي %2. القيم الممكنة: %3.</translation>
    </message>
    <message>
        <source>%1 does not go together with %2.</source>
        <extracomment>Each of these is a key with its value, such as board.rows = 4</extracomment>
        <translation>لا يمكن الجمع بين %1 و%2.</translation>
    </message>
    <message>
        <source>%1 does not go together with %2. It needs %3.</source>
        <translation>لا يمكن الجمع بين %1 و%2. يحتاج الأول إلى %3.</translation>
    </message>
    <message>
        <source>The stones of this game would number %1. It must have from 1 to %2.</source>
        <translation>سيكون عدد أحجار هذه اللعبة %1. يجب أن يكون من 1 إلى %2.</translation>
    </message>
    <message>
        <source>This game has no random start.</source>
        <translation>ليس لهذه اللعبة بداية عشوائية.</translation>
    </message>
    <message>
        <source>The id in brackets is one word, as in [our-game]. The title goes in name.</source>
        <translation>المعرّف بين القوسين المربعين كلمة واحدة، كما في [our-game]. أما العنوان فيُكتب في المفتاح name.</translation>
    </message>
    <message>
        <source>Write %1 in place of %2.</source>
        <translation>اكتب %1 بدلًا من %2.</translation>
    </message>
    <message>
        <source>You must feed the empty row from your fullest pit, and that is not pit %1.</source>
        <translation>عليك إطعام الصف الفارغ من أكثر حفرك أحجارًا، وهي ليست الحفرة %1.</translation>
    </message>
    <message numerus="yes">
        <source>&quot;sowstone-cli rules&quot; lists %n more.</source>
        <translation>
            <numerusform>يعرض «sowstone-cli rules» %n من الألعاب الأخرى.</numerusform>
            <numerusform>يعرض «sowstone-cli rules» %n من الألعاب الأخرى.</numerusform>
            <numerusform>يعرض «sowstone-cli rules» %n من الألعاب الأخرى.</numerusform>
            <numerusform>يعرض «sowstone-cli rules» %n ألعاب أخرى.</numerusform>
            <numerusform>يعرض «sowstone-cli rules» %n لعبة أخرى.</numerusform>
            <numerusform>يعرض «sowstone-cli rules» %n لعبة أخرى.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose one in your own row.</source>
        <extracomment>&quot;One&quot; is a pit, here and in the sentences like this one</extracomment>
        <translation>اختر حفرة من صفك.</translation>
    </message>
    <message>
        <source>Choose one with stones.</source>
        <translation>اختر حفرة فيها أحجار.</translation>
    </message>
    <message>
        <source>Choose one of your pits.</source>
        <translation>اختر إحدى حفرك.</translation>
    </message>
    <message>
        <source>Choose one nearer the end of your row.</source>
        <translation>اختر حفرة أقرب إلى نهاية صفك.</translation>
    </message>
    <message>
        <source>Choose another front pit.</source>
        <translation>اختر حفرة أمامية أخرى.</translation>
    </message>
    <message>
        <source>Pit %1 is your opponent&apos;s.</source>
        <translation>الحفرة %1 لخصمك.</translation>
    </message>
    <message>
        <source>Pit %1 is empty.</source>
        <translation>الحفرة %1 فارغة.</translation>
    </message>
    <message>
        <source>A mandarin square belongs to nobody.</source>
        <translation>خانة الماندرين ليست لأحد.</translation>
    </message>
    <message>
        <source>The first move cannot be from pit %1.</source>
        <translation>لا يمكن أن تكون النقلة الأولى من الحفرة %1.</translation>
    </message>
    <message>
        <source>You may start from your house, %1, only to capture.</source>
        <translation>لا يمكنك البدء من بيتك، %1، إلا للأسر.</translation>
    </message>
</context>
<context>
    <name>ExerciseView</name>
    <message>
        <source>Opponent</source>
        <translation>الخصم</translation>
    </message>
</context>
<context>
    <name>ExploredMove</name>
    <message>
        <source>Games: %1. South won %2, drawn %3, North won %4.</source>
        <translation>المباريات: %1. فوز الجنوب %2، التعادل %3، فوز الشمال %4.</translation>
    </message>
</context>
<context>
    <name>ExplorerPane</name>
    <message>
        <source>Move, games, and the mover&apos;s score</source>
        <translation>النقلة وعدد المباريات ونتيجة صاحب الدور</translation>
    </message>
    <message>
        <source>None of your games has a move from here.</source>
        <translation>ليس في أي من مبارياتك نقلة من هنا.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>النقلات</translation>
    </message>
    <message>
        <source>Which player do you mean?</source>
        <translation>أي لاعب تقصد؟</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>المباريات</translation>
    </message>
    <message>
        <source>Games found: %L1</source>
        <translation>المباريات التي وُجدت: %L1</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>اللاعب</translation>
    </message>
    <message>
        <source>Their mistakes</source>
        <extracomment>Lists the positions in which the chosen player has played badly</extracomment>
        <translation>أخطاؤه</translation>
    </message>
    <message>
        <source>Search these games</source>
        <translation>البحث في هذه المباريات</translation>
    </message>
</context>
<context>
    <name>FamilyGame</name>
    <message>
        <source>Family game</source>
        <translation>مباراة عائلية</translation>
    </message>
    <message>
        <source>Hints and undos are free, and nobody is rated.</source>
        <translation>التلميحات والتراجع بلا قيود، ولا تصنيف لأحد.</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>الأفضلية</translation>
    </message>
    <message>
        <source>A child or a beginner starts with this many of the other player&apos;s stones.</source>
        <translation>يبدأ الطفل أو المبتدئ ومعه هذا العدد من أحجار اللاعب الآخر.</translation>
    </message>
    <message>
        <source>For</source>
        <extracomment>Who gets a head start</extracomment>
        <translation>لصالح</translation>
    </message>
    <message>
        <source>The coach helps you. Hints and undos are free, and nobody is rated.</source>
        <translation>يساعدك المدرب. التلميحات والتراجع بلا قيود، ولا تصنيف لأحد.</translation>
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
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>أتريد استبدال %1؟</translation>
    </message>
    <message>
        <source>There is already a file of this name, and what it holds would be lost.</source>
        <translation>يوجد ملف بهذا الاسم، وسيضيع محتواه.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>استبدال</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>فتح</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Could not write %1: %2.</source>
        <translation>تعذّرت كتابة %1: %2.</translation>
    </message>
</context>
<context>
    <name>GalleryView</name>
    <message>
        <source>Choose a game</source>
        <translation>اختر لعبة</translation>
    </message>
    <message>
        <source>Make my own rules</source>
        <translation>إنشاء قواعدي</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message numerus="yes">
        <source>%n more</source>
        <extracomment>Games that are like this one</extracomment>
        <translation>
            <numerusform>%n أخرى</numerusform>
            <numerusform>%n أخرى</numerusform>
            <numerusform>%n أخرى</numerusform>
            <numerusform>%n أخرى</numerusform>
            <numerusform>%n أخرى</numerusform>
            <numerusform>%n أخرى</numerusform>
        </translation>
    </message>
    <message>
        <source>Games like %1</source>
        <translation>ألعاب تشبه %1</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>حول %1</translation>
    </message>
</context>
<context>
    <name>GameChooserView</name>
    <message numerus="yes">
        <source>%Ln game(s). Choose one to open.</source>
        <translation>
            <numerusform>%Ln مباراة. اختر ما تريد فتحه.</numerusform>
            <numerusform>مباراة واحدة. اختر ما تريد فتحه.</numerusform>
            <numerusform>مباراتان. اختر ما تريد فتحه.</numerusform>
            <numerusform>%Ln مباريات. اختر ما تريد فتحه.</numerusform>
            <numerusform>%Ln مباراة. اختر ما تريد فتحه.</numerusform>
            <numerusform>%Ln مباراة. اختر ما تريد فتحه.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add to my games</source>
        <translation>إضافة إلى مبارياتي</translation>
    </message>
    <message>
        <source>Only the doubtful ones</source>
        <translation>المشكوك فيها فقط</translation>
    </message>
    <message>
        <source>Add those too</source>
        <translation>إضافتها أيضًا</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Take their notes</source>
        <extracomment>Merges the comments and variations of a file&apos;s games into the same games in the library</extracomment>
        <translation>أخذ ملاحظاتها</translation>
    </message>
    <message>
        <source>Add as separate games</source>
        <translation>إضافتها مباريات منفصلة</translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message>
        <source>%1 is a folder, not a game record.</source>
        <translation>%1 مجلد، وليس سجل مباراة.</translation>
    </message>
    <message>
        <source>Could not read %1: %2.</source>
        <translation>تعذّرت قراءة %1: %2.</translation>
    </message>
    <message>
        <source>%1 holds no game record.</source>
        <translation>لا يحتوي %1 على سجل مباراة.</translation>
    </message>
    <message>
        <source>The text holds no game record.</source>
        <translation>لا يحتوي النص على سجل مباراة.</translation>
    </message>
    <message>
        <source>Game %1, line %2: %3</source>
        <translation>المباراة %1، السطر %2: %3</translation>
    </message>
    <message>
        <source>Game %1, from line %2: %3</source>
        <translation>المباراة %1، بدءًا من السطر %2: %3</translation>
    </message>
    <message>
        <source>Move %1 (%2) is illegal in %4, which was assumed for want of a Variant tag. %3</source>
        <translation>النقلة %1 (%2) غير قانونية في لعبة %4، التي افتُرضت لغياب الوسم Variant. %3</translation>
    </message>
    <message>
        <source>Move %1 (%2) is illegal in %4. %3</source>
        <translation>النقلة %1 (%2) غير قانونية في لعبة %4. %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move. A record has a letter for each, capital for South and small for North.</source>
        <translation>«%1» ليست نقلة. لكل نقلة في السجل حرف لاتيني، كبير للجنوب وصغير للشمال.</translation>
    </message>
    <message>
        <source>A comment begins with &quot;{&quot; and is never closed.</source>
        <translation>يبدأ تعليق بالقوس «‎{‎» ولا يُغلق.</translation>
    </message>
    <message>
        <source>A variation begins with &quot;(&quot; and is never closed.</source>
        <translation>يبدأ تفريع بالقوس «‎(‎» ولا يُغلق.</translation>
    </message>
    <message>
        <source>A game can have at most %L1 moves.</source>
        <translation>لا يمكن أن يتجاوز عدد نقلات المباراة %L1.</translation>
    </message>
    <message>
        <source>Variations can be nested at most %1 deep.</source>
        <translation>لا يمكن أن يتجاوز عمق تداخل التفريعات %1.</translation>
    </message>
    <message>
        <source>%1 is too large for this computer&apos;s memory. Split it into smaller files.</source>
        <translation>الملف %1 أكبر من أن تتسع له ذاكرة هذا الحاسوب. قسّمه إلى ملفات أصغر.</translation>
    </message>
    <message>
        <source>Move %1 (%2) does not fit the board: in %4 its last stone lands in pit %3 of its row. This move or an earlier one is written wrongly.</source>
        <extracomment>%3 is a pit&apos;s number, %4 the rules</extracomment>
        <translation>النقلة %1 (%2) لا تطابق اللوح: في لعبة %4 يقع حجرها الأخير في الحفرة %3 من صفها. في كتابة هذه النقلة أو نقلة قبلها خطأ.</translation>
    </message>
    <message>
        <source>The record does not say which game it is, and &quot;%1&quot; is a first move of neither Toguz Kumalak nor Oware. Add a Variant tag, or correct the move.</source>
        <translation>لا يذكر السجل اسم اللعبة، و«%1» ليست نقلة أولى في توغوز كومالاك ولا في أواري. أضف الوسم Variant، أو صحّح النقلة.</translation>
    </message>
    <message>
        <source>The moves begin at &quot;%1&quot;, so the start of the game is missing or could not be read.</source>
        <translation>تبدأ النقلات عند «%1»، فبداية المباراة مفقودة أو تعذّرت قراءتها.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known encoding.</source>
        <translation>«%1» ليس ترميزًا معروفًا.</translation>
    </message>
    <message>
        <source>%1 is not a text file, or is UTF-16 without a byte-order mark. If it holds a game record, save it as UTF-8.</source>
        <translation>%1 ليس ملفًا نصيًا، أو هو بترميز UTF-16 دون علامة ترتيب البايتات. إن كان فيه سجل مباراة فاحفظه بترميز UTF-8.</translation>
    </message>
    <message>
        <source>What follows &quot;;&quot; looks like moves, but was taken as a comment, as PGN has it. If they are moves, remove the &quot;;&quot;.</source>
        <translation>ما يلي «;» يشبه النقلات، لكنه عُدّ تعليقًا وفق PGN. إن كان نقلات فاحذف «;».</translation>
    </message>
    <message>
        <source>It has no names, no tags and only a few moves, so it may be a line quoted in a text and not a game.</source>
        <translation>ليس فيها أسماء ولا وسوم، ونقلاتها قليلة، فقد تكون تفريعًا مقتبسًا في نص لا مباراة.</translation>
    </message>
</context>
<context>
    <name>GameFilters</name>
    <message>
        <source>Player</source>
        <translation>اللاعب</translation>
    </message>
    <message>
        <source>Event</source>
        <extracomment>The tournament or occasion at which a game was played</extracomment>
        <translation>الحدث</translation>
    </message>
    <message>
        <source>From</source>
        <extracomment>The earliest date</extracomment>
        <translation>من</translation>
    </message>
    <message>
        <source>Until</source>
        <extracomment>The latest date</extracomment>
        <translation>إلى</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>الوضعية</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>كل القواعد</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>أي نتيجة</translation>
    </message>
    <message>
        <source>South won</source>
        <translation>فاز الجنوب</translation>
    </message>
    <message>
        <source>North won</source>
        <translation>فاز الشمال</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>The player won</source>
        <translation>فاز اللاعب</translation>
    </message>
    <message>
        <source>The player lost</source>
        <translation>خسر اللاعب</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>غير المكتملة</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>الترتيب</translation>
    </message>
    <message>
        <source>By last save</source>
        <translation>حسب آخر حفظ</translation>
    </message>
    <message>
        <source>By date of play</source>
        <translation>حسب تاريخ اللعب</translation>
    </message>
    <message>
        <source>By South&apos;s name</source>
        <translation>حسب اسم الجنوب</translation>
    </message>
    <message>
        <source>By North&apos;s name</source>
        <translation>حسب اسم الشمال</translation>
    </message>
    <message>
        <source>By length</source>
        <translation>حسب الطول</translation>
    </message>
    <message>
        <source>Reverse order</source>
        <extracomment>Of a list</extracomment>
        <translation>عكس الترتيب</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>مسح البحث</translation>
    </message>
</context>
<context>
    <name>GameProfileView</name>
    <message>
        <source>Choose this game</source>
        <translation>اختيار هذه اللعبة</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>الدرس</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>الألغاز</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>طريقة اللعب</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>تغيير القواعد</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>إزالة %1؟</translation>
    </message>
    <message>
        <source>Games that were played by these rules are kept, and so is any file of them.</source>
        <translation>تبقى المباريات التي لُعبت بهذه القواعد، وكذلك أي ملف للقواعد.</translation>
    </message>
</context>
<context>
    <name>GameRow</name>
    <message>
        <source>vs</source>
        <extracomment>Between the names of two players</extracomment>
        <translation>ضد</translation>
    </message>
    <message>
        <source>Delete this game</source>
        <translation>حذف هذه المباراة</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>التصنيف %1</translation>
    </message>
    <message>
        <source>Annotated</source>
        <extracomment>A game that has comments, marks or variations</extracomment>
        <translation>عليها ملاحظات</translation>
    </message>
</context>
<context>
    <name>GameSearch</name>
    <message>
        <source>&quot;%1&quot; is not a date. Write it as 2024, 2024-03 or 2024-03-09.</source>
        <translation>«%1» ليس تاريخًا. اكتبه هكذا: 2024 أو 2024-03 أو 2024-03-09.</translation>
    </message>
</context>
<context>
    <name>GameToolbar</name>
    <message>
        <source>Rules</source>
        <translation>القواعد</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>Asks why the computer made its last move</extracomment>
        <translation>لماذا؟</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>حاول مجددًا</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>Lets two computer players go on, or stops them</extracomment>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>One move</source>
        <translation>نقلة واحدة</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
</context>
<context>
    <name>GameVoice</name>
    <message>
        <source>Type the second digit, or press Enter for pit %1.</source>
        <translation>اكتب الرقم الثاني، أو اضغط Enter للحفرة %1.</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>ابدأ الدرس</translation>
    </message>
    <message>
        <source>Show me more</source>
        <translation>أرني المزيد</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>فهمت</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>Opens the tree of moves that the computer looked at</extracomment>
        <translation>المزيد</translation>
    </message>
</context>
<context>
    <name>GameWords</name>
    <message>
        <source>Kalah</source>
        <translation>كالاه</translation>
    </message>
    <message>
        <source>United States</source>
        <translation>الولايات المتحدة</translation>
    </message>
    <message>
        <source>End in your store to go again, or in an empty pit to capture.</source>
        <translation>اختم في مخزنك لتلعب ثانية، أو في حفرة فارغة لتأسر.</translation>
    </message>
    <message>
        <source>Ayo</source>
        <translation>أيو</translation>
    </message>
    <message>
        <source>Nigeria</source>
        <translation>نيجيريا</translation>
    </message>
    <message>
        <source>Sow on in relays until you reach an empty pit. No extra turns.</source>
        <translation>تابع التوزيع حتى تبلغ حفرة فارغة. لا أدوار إضافية.</translation>
    </message>
    <message>
        <source>Oware</source>
        <translation>أواري</translation>
    </message>
    <message>
        <source>Ghana</source>
        <translation>غانا</translation>
    </message>
    <message>
        <source>Capture twos and threes, and never starve your opponent.</source>
        <translation>ائسر الأحجار مثنى وثلاث، ولا تجوّع خصمك أبدًا.</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>الانهيار الثلجي</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>حديثة</translation>
    </message>
    <message>
        <source>Long relays and extra turns, with no captures at all.</source>
        <translation>تتابعات طويلة وأدوار إضافية، بلا أي أسر.</translation>
    </message>
    <message>
        <source>Congkak</source>
        <translation>تشونغكاك</translation>
    </message>
    <message>
        <source>Southeast Asia</source>
        <translation>جنوب شرق آسيا</translation>
    </message>
    <message>
        <source>Mangala</source>
        <translation>مانغالا</translation>
    </message>
    <message>
        <source>Türkiye</source>
        <translation>تركيا</translation>
    </message>
    <message>
        <source>Capture even pits, and empty your row first to take the rest.</source>
        <translation>ائسر الحفر الزوجية، وأفرغ صفك أولًا لتأخذ الباقي.</translation>
    </message>
    <message>
        <source>Toguz Kumalak</source>
        <translation>توغوز كومالاك</translation>
    </message>
    <message>
        <source>Central Asia</source>
        <translation>آسيا الوسطى</translation>
    </message>
    <message>
        <source>Nine pits. Capture even pits and claim one for good.</source>
        <translation>تسع حفر. ائسر الحفر الزوجية وامتلك حفرة إلى النهاية.</translation>
    </message>
    <message>
        <source>Kalah, empty capture</source>
        <translation>كالاه، الأسر الفارغ</translation>
    </message>
    <message>
        <source>Your last stone is captured even with nothing opposite.</source>
        <translation>يُؤسر حجرك الأخير حتى لو لم يقابله شيء.</translation>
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
        <translation>باو</translation>
    </message>
    <message>
        <source>East Africa</source>
        <translation>شرق أفريقيا</translation>
    </message>
    <message>
        <source>The masters&apos; game: four rows, a house, and captures that are sown again.</source>
        <translation>لعبة الأساتذة: أربعة صفوف وبيت، وما يُؤسر يُوزَّع من جديد.</translation>
    </message>
    <message>
        <source>Bao for beginners</source>
        <translation>باو للمبتدئين</translation>
    </message>
    <message>
        <source>Bao with two stones in every pit, and no house or stones in hand.</source>
        <translation>باو بحجرين في كل حفرة، بلا بيت ولا أحجار في اليد.</translation>
    </message>
    <message>
        <source>Omweso</source>
        <translation>أومويسو</translation>
    </message>
    <message>
        <source>Uganda</source>
        <translation>أوغندا</translation>
    </message>
    <message>
        <source>Four rows. Capture whole columns, and turn back to strike.</source>
        <translation>أربعة صفوف. ائسر أعمدة كاملة، وارتدّ لتضرب.</translation>
    </message>
    <message>
        <source>Ayoayo</source>
        <translation>أيوأيو</translation>
    </message>
    <message>
        <source>Relays that capture from an empty pit. The stores are never sown.</source>
        <translation>تتابعات تأسر من حفرة فارغة. لا توزيع في المخزنين.</translation>
    </message>
    <message>
        <source>Nam-nam</source>
        <translation>نام-نام</translation>
    </message>
    <message>
        <source>Make fours, and win your opponent&apos;s pits for the next round.</source>
        <translation>كوّن رباعيات، واكسب حفر خصمك للجولة التالية.</translation>
    </message>
    <message>
        <source>Ouril</source>
        <translation>أوريل</translation>
    </message>
    <message>
        <source>Cape Verde</source>
        <translation>الرأس الأخضر</translation>
    </message>
    <message>
        <source>Oware where single stones wait, and a grand slam does capture.</source>
        <translation>أواري تنتظر فيها الأحجار المفردة، ويأسر فيها الاكتساح.</translation>
    </message>
    <message>
        <source>Songo</source>
        <translation>سونغو</translation>
    </message>
    <message>
        <source>Cameroon</source>
        <translation>الكاميرون</translation>
    </message>
    <message>
        <source>Capture twos, threes and fours. It takes 40 stones to win.</source>
        <translation>ائسر مثنى وثلاث ورباع. يلزم للفوز 40 حجرًا.</translation>
    </message>
    <message>
        <source>Ô ăn quan</source>
        <translation>أو آن كوان</translation>
    </message>
    <message>
        <source>Vietnam</source>
        <translation>فيتنام</translation>
    </message>
    <message>
        <source>Sow either way, and jump a gap to capture the mandarins.</source>
        <translation>وزّع في أي اتجاه، وتخطَّ فراغًا لتأسر الماندرين.</translation>
    </message>
    <message>
        <source>Pallanguzhi</source>
        <translation>بالانغوزي</translation>
    </message>
    <message>
        <source>South India</source>
        <translation>جنوب الهند</translation>
    </message>
    <message>
        <source>Sow on from the next pit, and capture beyond an empty one.</source>
        <translation>تابع من الحفرة التالية، وائسر ما بعد الحفرة الفارغة.</translation>
    </message>
    <message>
        <source>Bestemshe</source>
        <translation>بيستيمشي</translation>
    </message>
    <message>
        <source>Kazakhstan</source>
        <translation>كازاخستان</translation>
    </message>
    <message>
        <source>Toguz Kumalak on five pits, with no tuzdyk.</source>
        <translation>توغوز كومالاك بخمس حفر، بلا توزديك.</translation>
    </message>
    <message>
        <source>Congkak in rounds</source>
        <translation>تشونغكاك بجولات</translation>
    </message>
    <message>
        <source>Pits that you cannot refill are burnt for the next round.</source>
        <translation>الحفر التي تعجز عن ملئها تحترق في الجولة التالية.</translation>
    </message>
    <message>
        <source>Mangala match</source>
        <translation>مانغالا بأشواط</translation>
    </message>
    <message>
        <source>Five sets, as in tournaments.</source>
        <translation>خمسة أشواط، كما في البطولات.</translation>
    </message>
    <message>
        <source>Kalah, pie rule</source>
        <translation>كالاه مع التبديل</translation>
    </message>
    <message>
        <source>The second player may take over the first one&apos;s opening.</source>
        <translation>يمكن للاعب الثاني أن يأخذ افتتاح الأول لنفسه.</translation>
    </message>
    <message>
        <source>Set %1 of %2 (%3 – %4)</source>
        <extracomment>%3 and %4 are the sets that South and North have won</extracomment>
        <translation>الشوط %1 من %2 (%3 – %4)</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>الجولة %1 من %2</translation>
    </message>
    <message>
        <source>Easy to learn</source>
        <translation>سهلة التعلّم</translation>
    </message>
    <message>
        <source>Takes a game or two to learn</source>
        <translation>تتعلّمها في مباراة أو اثنتين</translation>
    </message>
    <message>
        <source>Takes time to learn</source>
        <translation>يحتاج تعلّمها إلى وقت</translation>
    </message>
    <message>
        <source>Your own game</source>
        <translation>لعبة من تصميمك</translation>
    </message>
    <message>
        <source>Malaysian Congkak</source>
        <translation>تشونغكاك الماليزية</translation>
    </message>
    <message>
        <source>Malaysia</source>
        <translation>ماليزيا</translation>
    </message>
    <message>
        <source>Both begin at the same time. Capture only after a lap.</source>
        <translation>يبدأ اللاعبان معًا. لا أسر إلا بعد دورة.</translation>
    </message>
    <message>
        <source>Malaysian Congkak in rounds</source>
        <translation>تشونغكاك الماليزية بجولات</translation>
    </message>
    <message>
        <source>Pits are burnt between rounds, and the winner opens the next.</source>
        <translation>تحترق حفر بين الجولات، ويفتتح الفائز الجولة التالية.</translation>
    </message>
    <message>
        <source>Sungka</source>
        <translation>سونغكا</translation>
    </message>
    <message>
        <source>Philippines</source>
        <translation>الفلبين</translation>
    </message>
    <message>
        <source>Both begin at the same time, and any move can capture.</source>
        <translation>يبدأ اللاعبان معًا، ويمكن الأسر بأي نقلة.</translation>
    </message>
    <message>
        <source>Songo, illustrated rules</source>
        <translation>سونغو، القواعد المصوّرة</translation>
    </message>
    <message>
        <source>Feed from your fullest pit. Two stones in your last pit may capture.</source>
        <translation>أطعم من أكثر حفرك أحجارًا. يمكن الأسر بحجرين في حفرتك الأخيرة.</translation>
    </message>
    <message>
        <source>Songo of Gabon</source>
        <translation>سونغو الغابون</translation>
    </message>
    <message>
        <source>Gabon</source>
        <translation>الغابون</translation>
    </message>
    <message>
        <source>36 stones win, and a lone stone in your last pit is yours.</source>
        <translation>تفوز بجمع 36 حجرًا، والحجر المفرد في حفرتك الأخيرة لك.</translation>
    </message>
    <message>
        <source>Pallanguzhi with five stones</source>
        <translation>بالانغوزي بخمسة أحجار</translation>
    </message>
    <message>
        <source>Five stones to a pit, in place of six.</source>
        <translation>خمسة أحجار في كل حفرة بدلًا من ستة.</translation>
    </message>
    <message>
        <source>Pallanguzhi, sowing on</source>
        <translation>بالانغوزي بمتابعة التوزيع</translation>
    </message>
    <message>
        <source>A capture does not end your move.</source>
        <translation>الأسر لا يُنهي نقلتك.</translation>
    </message>
    <message>
        <source>Ô ăn quan, stopping at squares</source>
        <translation>أو آن كوان، التوقف عند الخانات</translation>
    </message>
    <message>
        <source>No capture across an empty mandarin square.</source>
        <translation>لا أسر عبر خانة ماندرين فارغة.</translation>
    </message>
    <message>
        <source>Clockwise on seven pits, with relays, captures and extra turns.</source>
        <translation>سبع حفر مع عقارب الساعة، بتتابع وأسر وأدوار إضافية.</translation>
    </message>
    <message>
        <source>Set %1 of %2</source>
        <translation>الشوط %1 من %2</translation>
    </message>
</context>
<context>
    <name>GamesView</name>
    <message>
        <source>Which games</source>
        <translation>المباريات المعروضة</translation>
    </message>
    <message>
        <source>All</source>
        <translation>الكل</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>غير المكتملة</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>فتح ملف…</translation>
    </message>
    <message>
        <source>Nothing left unfinished</source>
        <translation>لا مباريات غير مكتملة</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>لا مباريات بعد</translation>
    </message>
    <message>
        <source>Every move is saved as you play, so you can leave a game and come back to it, or replay it later.</source>
        <translation>تُحفظ كل نقلة وأنت تلعب، فيمكنك ترك المباراة والعودة إليها، أو إعادة عرضها لاحقًا.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Give this game up?</source>
        <translation>أتريد التخلي عن هذه المباراة؟</translation>
    </message>
    <message>
        <source>This rated game is under way, so it cannot be deleted. Giving it up counts as a loss for %1.</source>
        <translation>هذه المباراة المصنَّفة جارية، فلا يمكن حذفها. التخلي عنها يُحتسب خسارة على %1.</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>استسلام</translation>
    </message>
    <message>
        <source>Explorer</source>
        <extracomment>The opening explorer: which moves the library&apos;s games made in a position</extracomment>
        <translation>المستكشف</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>بحث</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>المرشّحات</translation>
    </message>
    <message>
        <source>Select</source>
        <extracomment>Lets games of a list be ticked</extracomment>
        <translation>تحديد</translation>
    </message>
    <message>
        <source>Games deleted: %L1</source>
        <translation>المباريات المحذوفة: %L1</translation>
    </message>
    <message>
        <source>Games found: %L1</source>
        <translation>المباريات التي وُجدت: %L1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Delete this game</source>
        <translation>حذف هذه المباراة</translation>
    </message>
    <message>
        <source>No game fits. Try fewer words, or fewer filters.</source>
        <translation>لا لعبة تطابق بحثك. جرّب كلمات أو مرشّحات أقل.</translation>
    </message>
</context>
<context>
    <name>GuessingView</name>
    <message>
        <source>Guess the moves</source>
        <translation>خمّن النقلات</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>البدء من جديد</translation>
    </message>
</context>
<context>
    <name>HandPairingDialog</name>
    <message>
        <source>Change the pairing</source>
        <translation>تغيير المواجهة</translation>
    </message>
    <message>
        <source>South starts</source>
        <translation>الجنوب يبدأ</translation>
    </message>
    <message>
        <source>North</source>
        <translation>الشمال</translation>
    </message>
    <message>
        <source>Bye</source>
        <translation>راحة</translation>
    </message>
    <message>
        <source>Give a bye instead</source>
        <translation>منح استراحة بدلًا من ذلك</translation>
    </message>
</context>
<context>
    <name>HelpGate</name>
    <message>
        <source>Keep playing</source>
        <translation>متابعة اللعب</translation>
    </message>
    <message>
        <source>That&apos;s fine! This game just won&apos;t count on the leaderboard.</source>
        <translation>لا بأس! لكن هذه المباراة لن تُحتسب في لوحة الصدارة.</translation>
    </message>
    <message>
        <source>A win with help earns one star.</source>
        <translation>الفوز بمساعدة يمنحك نجمة واحدة.</translation>
    </message>
</context>
<context>
    <name>HomeView</name>
    <message>
        <source>Continue</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>العب ضد الحاسوب</translation>
    </message>
    <message>
        <source>Play a friend</source>
        <translation>العب مع صديق</translation>
    </message>
    <message>
        <source>New to mancala?</source>
        <translation>جديد على المنقلة؟</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>تعلّم</translation>
    </message>
    <message>
        <source>Learn in a few moves.</source>
        <translation>تعلّمها في بضع نقلات.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>لغز اليوم</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n يوم على التوالي</numerusform>
            <numerusform>يوم واحد</numerusform>
            <numerusform>يومان على التوالي</numerusform>
            <numerusform>%n أيام على التوالي</numerusform>
            <numerusform>%n يومًا على التوالي</numerusform>
            <numerusform>%n يوم على التوالي</numerusform>
        </translation>
    </message>
    <message>
        <source>A new one every day.</source>
        <translation>لغز جديد كل يوم.</translation>
    </message>
    <message>
        <source>Set up a game</source>
        <translation>إعداد مباراة</translation>
    </message>
    <message>
        <source>Opponent, house rules and clock</source>
        <translation>الخصم والقواعد الخاصة والساعة</translation>
    </message>
    <message>
        <source>At this screen, or on two machines.</source>
        <translation>على هذه الشاشة أو على جهازين.</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>من يلعب</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>اختر لعبة</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>طريقة اللعب</translation>
    </message>
    <message>
        <source>You have solved one today.</source>
        <translation>لقد حللت لغزًا اليوم.</translation>
    </message>
    <message>
        <source>Lessons, puzzles and training.</source>
        <translation>دروس وألغاز وتدريب.</translation>
    </message>
</context>
<context>
    <name>IndexProgress</name>
    <message>
        <source>%1% of your games are indexed. Words and positions are found only in those.</source>
        <translation>فُهرس %1% من مبارياتك. لا يُعثر على الكلمات والوضعيات إلا فيها.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>إيقاف مؤقت</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>That is not an invitation. One looks like %1.</source>
        <translation>هذه ليست دعوة. الدعوة تشبه %1.</translation>
    </message>
    <message>
        <source>The invitation needs its code of eight letters and digits, as in %1.</source>
        <translation>تحتاج الدعوة إلى رمزها المكوّن من ثمانية حروف وأرقام، كما في %1.</translation>
    </message>
    <message>
        <source>Put an IPv6 address in square brackets, as in %1.</source>
        <translation>ضع عنوان IPv6 بين قوسين معقوفين، كما في %1.</translation>
    </message>
</context>
<context>
    <name>InvitationStrip</name>
    <message>
        <source>Copy the invitation</source>
        <translation>نسخ الدعوة</translation>
    </message>
    <message>
        <source>The invitation has been copied.</source>
        <translation>نُسخت الدعوة.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>نسخ</translation>
    </message>
    <message>
        <source>Invite over the internet</source>
        <translation>دعوة عبر الإنترنت</translation>
    </message>
</context>
<context>
    <name>JoinView</name>
    <message>
        <source>Join a game</source>
        <translation>الانضمام إلى مباراة</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>الدعوة</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>انضمام</translation>
    </message>
    <message>
        <source>Waiting for the host…</source>
        <translation>في انتظار المضيف…</translation>
    </message>
    <message>
        <source>Games on this network</source>
        <translation>المباريات على هذه الشبكة</translation>
    </message>
    <message>
        <source>None found yet. One appears here when someone nearby hosts it.</source>
        <translation>لا شيء بعد. تظهر المباراة هنا حين يستضيفها أحد بالقرب منك.</translation>
    </message>
    <message>
        <source>Now type the code that the host sees after the slash, and choose Join.</source>
        <translation>اكتب الآن الرمز الذي يراه المضيف بعد الشرطة المائلة، ثم اختر «انضمام».</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>من يلعب</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <extracomment>%1 is an invitation</extracomment>
        <translation>مثلًا: %1</translation>
    </message>
</context>
<context>
    <name>KeysView</name>
    <message>
        <source>Keys</source>
        <translation>المفاتيح</translation>
    </message>
    <message>
        <source>On the board</source>
        <extracomment>Where these keys work. Home is the first view</extracomment>
        <translation>على اللوح</translation>
    </message>
    <message>
        <source>Games and positions</source>
        <translation>المباريات والوضعيات</translation>
    </message>
    <message>
        <source>Position editor</source>
        <translation>محرر الوضعيات</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>في كل مكان</translation>
    </message>
    <message>
        <source>Studying games</source>
        <translation>دراسة المباريات</translation>
    </message>
    <message>
        <source>On Home and at a board</source>
        <translation>في الرئيسية وأمام اللوح</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>البطولات</translation>
    </message>
</context>
<context>
    <name>LanguageRow</name>
    <message>
        <source>Language</source>
        <translation>اللغة</translation>
    </message>
</context>
<context>
    <name>LeaderboardView</name>
    <message>
        <source>The leaderboard has been exported.</source>
        <translation>صُدّرت لوحة الصدارة.</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>لوحة الصدارة</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>القواعد: %1</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>اللاعبون</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>تصدير</translation>
    </message>
    <message>
        <source>For a spreadsheet (CSV)…</source>
        <translation>كجدول بيانات (CSV)…</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>جداول بيانات ‎(*.csv)</translation>
    </message>
    <message>
        <source>As plain text…</source>
        <translation>كنص عادي…</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>ملفات نصية ‎(*.txt)</translation>
    </message>
    <message>
        <source>Export the leaderboard</source>
        <translation>تصدير لوحة الصدارة</translation>
    </message>
    <message>
        <source>First place is open</source>
        <translation>المركز الأول شاغر</translation>
    </message>
    <message>
        <source>Finish a game of %1 under your name, without an undo or a hint, and it is yours.</source>
        <translation>أكمل مباراة %1 باسمك، بلا تراجع ولا تلميح، وسيكون لك.</translation>
    </message>
    <message>
        <source>Family games, and games with help</source>
        <translation>المباريات العائلية والمباريات بمساعدة</translation>
    </message>
    <message>
        <source>Head to head, in all games</source>
        <translation>المواجهات المباشرة في كل الألعاب</translation>
    </message>
    <message>
        <source>A rating with “≈” is still settling. Games with an undo or a hint do not count.</source>
        <translation>التصنيف الذي بجانبه «≈» لم يستقر بعد. لا تُحتسب المباريات التي فيها تراجع أو تلميح.</translation>
    </message>
</context>
<context>
    <name>LearningProgress</name>
    <message>
        <source>Stop learning</source>
        <translation>إيقاف التعلّم</translation>
    </message>
    <message>
        <source>The computer is practising this game: %1%</source>
        <translation>يتدرّب الحاسوب على هذه اللعبة: %1%</translation>
    </message>
</context>
<context>
    <name>LeaveGate</name>
    <message>
        <source>Leave this game?</source>
        <translation>مغادرة هذه المباراة؟</translation>
    </message>
    <message>
        <source>Continue brings you back to it. %1 can claim it if you stay away for a minute.</source>
        <translation>زر «متابعة» يعيدك إليها. يمكن لـ%1 المطالبة بالفوز إن غبت دقيقة.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>متابعة اللعب</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>Goes away from a game with another machine</extracomment>
        <translation>مغادرة</translation>
    </message>
    <message>
        <source>Your game is saved. You can continue it from Home.</source>
        <translation>مباراتك محفوظة. يمكنك متابعتها من «الرئيسية».</translation>
    </message>
</context>
<context>
    <name>LessonFinale</name>
    <message>
        <source>You can play %1!</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>صرت تعرف لعبة %1!</translation>
    </message>
    <message>
        <source>Every step is done, and you are ready for a real game.</source>
        <translation>أكملت كل الخطوات، وأصبحت جاهزًا لمباراة حقيقية.</translation>
    </message>
</context>
<context>
    <name>LessonView</name>
    <message>
        <source>Step %1</source>
        <translation>الخطوة %1</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>حاول مجددًا</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Goes on without doing a step of a lesson</extracomment>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>الألغاز</translation>
    </message>
    <message>
        <source>Play with the coach</source>
        <translation>العب مع المدرب</translation>
    </message>
    <message>
        <source>The step before</source>
        <translation>الخطوة السابقة</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 من %2</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>أرني</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>تخطي</translation>
    </message>
    <message>
        <source>Back to step %1</source>
        <extracomment>A step of a lesson that was skipped</extracomment>
        <translation>العودة إلى الخطوة %1</translation>
    </message>
</context>
<context>
    <name>LessonWords</name>
    <message>
        <source>Point at each of your pits, and watch where the move would end.</source>
        <translation>أشِر إلى كل حفرة من حفرك، وانظر أين ستنتهي النقلة.</translation>
    </message>
    <message>
        <source>Look for an occupied front pit of yours that faces stones.</source>
        <translation>ابحث عن حفرة أمامية من حفرك فيها أحجار وتقابلها أحجار.</translation>
    </message>
    <message>
        <source>Start a relay.</source>
        <translation>ابدأ تتابعًا.</translation>
    </message>
    <message>
        <source>Capture some stones.</source>
        <translation>ائسر بعض الأحجار.</translation>
    </message>
    <message>
        <source>Capture several pits with one move.</source>
        <translation>ائسر عدة حفر بنقلة واحدة.</translation>
    </message>
    <message>
        <source>Capture twice in one move.</source>
        <translation>ائسر مرتين في نقلة واحدة.</translation>
    </message>
    <message>
        <source>Make a four in a pit of your own.</source>
        <translation>كوّن رباعية في إحدى حفرك.</translation>
    </message>
    <message>
        <source>Sow past a pit of yours that holds three.</source>
        <translation>وزّع مرورًا بحفرة من حفرك فيها ثلاثة أحجار.</translation>
    </message>
    <message>
        <source>Capture a mandarin.</source>
        <translation>ائسر ماندرينًا.</translation>
    </message>
    <message>
        <source>Make a long sowing.</source>
        <translation>وزّع توزيعًا طويلًا.</translation>
    </message>
    <message>
        <source>Choose the pit with the most stones.</source>
        <translation>اختر الحفرة الأكثر أحجارًا.</translation>
    </message>
    <message>
        <source>Capture all your opponent&apos;s stones.</source>
        <translation>ائسر كل أحجار خصمك.</translation>
    </message>
    <message>
        <source>Bring in a stone, and sow it either way.</source>
        <translation>أدخل حجرًا، ووزّع في أي اتجاه.</translation>
    </message>
    <message>
        <source>Capture, reach your house, and go on safari.</source>
        <translation>ائسر، وابلغ بيتك، ثم انطلق في سفاري.</translation>
    </message>
    <message>
        <source>Send the captured stones in from the side that ends in your house.</source>
        <translation>أدخل الأحجار المأسورة من الجهة التي تنتهي بها في بيتك.</translation>
    </message>
    <message>
        <source>Capture by reversing.</source>
        <translation>ائسر بعكس الاتجاه.</translation>
    </message>
    <message>
        <source>Try one of your four leftmost pits.</source>
        <translation>جرّب إحدى حفرك الأربع في أقصى اليسار.</translation>
    </message>
    <message>
        <source>Win the game with this move.</source>
        <translation>احسم المباراة بهذه النقلة.</translation>
    </message>
    <message>
        <source>Try a pit with more stones, or one further along the row.</source>
        <translation>جرّب حفرة أحجارها أكثر، أو حفرة أقرب إلى نهاية الصف.</translation>
    </message>
    <message>
        <source>Look for a move that leaves a row empty.</source>
        <translation>ابحث عن نقلة تترك أحد الصفين فارغًا.</translation>
    </message>
    <message>
        <source>Sow a stone into your store.</source>
        <translation>أوصل حجرًا إلى مخزنك.</translation>
    </message>
    <message>
        <source>Sow into your opponent&apos;s row.</source>
        <translation>أوصل أحجارًا إلى صف خصمك.</translation>
    </message>
    <message>
        <source>Earn an extra turn.</source>
        <translation>احصل على دور إضافي.</translation>
    </message>
    <message>
        <source>Find the pit whose stones reach exactly to your store.</source>
        <translation>ابحث عن الحفرة التي تنتهي أحجارها في مخزنك بالضبط.</translation>
    </message>
    <message>
        <source>Aim for a pit that already holds stones.</source>
        <translation>استهدف حفرة فيها أحجار.</translation>
    </message>
    <message>
        <source>Relaying home</source>
        <translation>التتابع إلى المخزن</translation>
    </message>
    <message>
        <source>A relay that ends in your store earns an extra turn too.</source>
        <translation>التتابع الذي ينتهي في مخزنك يمنحك دورًا إضافيًا أيضًا.</translation>
    </message>
    <message>
        <source>End a relay in your store.</source>
        <translation>اختم تتابعًا في مخزنك.</translation>
    </message>
    <message>
        <source>Aim for a pit that is one stone short of your store.</source>
        <translation>استهدف حفرة ينقصها حجر واحد لتبلغ مخزنك.</translation>
    </message>
    <message>
        <source>Aim for an empty pit of yours that faces stones.</source>
        <translation>استهدف حفرة فارغة من حفرك تقابلها أحجار.</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with one or two stones.</source>
        <translation>استهدف حفرة لخصمك فيها حجر أو حجران.</translation>
    </message>
    <message>
        <source>Capturing a run</source>
        <translation>أسر حفر متتالية</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with an odd number of stones.</source>
        <translation>استهدف حفرة لخصمك عدد أحجارها فردي.</translation>
    </message>
    <message>
        <source>Take one pit and leave the other.</source>
        <translation>خذ حفرة واترك الأخرى.</translation>
    </message>
    <message>
        <source>Claim a tuzdyk.</source>
        <translation>احصل على توزديك.</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with two stones.</source>
        <translation>استهدف حفرة لخصمك فيها حجران.</translation>
    </message>
    <message>
        <source>Using your tuzdyk</source>
        <translation>استخدام التوزديك</translation>
    </message>
    <message>
        <source>The flag marks your tuzdyk. Whoever sows a stone there, it goes to your store.</source>
        <translation>تشير الراية إلى التوزديك الذي تملكه. كل حجر يقع فيه يذهب إلى مخزنك، أيًّا كان من وزّعه.</translation>
    </message>
    <message>
        <source>Sow a stone into your tuzdyk.</source>
        <translation>أوصل حجرًا إلى التوزديك الذي تملكه.</translation>
    </message>
    <message>
        <source>Defending</source>
        <translation>الدفاع</translation>
    </message>
    <message>
        <source>Your opponent captures in the same way. Watch for a full pit of yours that faces an empty one.</source>
        <translation>يأسر خصمك بالطريقة نفسها. انتبه لكل حفرة ممتلئة من حفرك تقابلها حفرة فارغة.</translation>
    </message>
    <message>
        <source>End your turn so that nothing can be captured.</source>
        <translation>أنهِ دورك بحيث لا يمكن أسر شيء.</translation>
    </message>
    <message>
        <source>Move the stones that are in danger.</source>
        <translation>انقل الأحجار المهددة.</translation>
    </message>
    <message>
        <source>Make your opponent pass.</source>
        <translation>أجبر خصمك على تفويت دوره.</translation>
    </message>
    <message>
        <source>Look for a capture that takes your store past half of the stones.</source>
        <translation>ابحث عن أسر يجعل في مخزنك أكثر من نصف الأحجار.</translation>
    </message>
    <message>
        <source>Choose a pit on your side. Its stones are dropped one by one, the way the arrows point.</source>
        <translation>اختر حفرة في جهتك. تُوزَّع أحجارها واحدًا واحدًا في اتجاه الأسهم.</translation>
    </message>
    <message>
        <source>Your opponent now has nothing to capture.</source>
        <translation>لم يعد لدى خصمك ما يأسره.</translation>
    </message>
    <message>
        <source>That pit is yours for the rest of the game.</source>
        <translation>هذه الحفرة لك حتى نهاية المباراة.</translation>
    </message>
    <message numerus="yes">
        <source>Your move ended in just the right pit, and you captured %n stone(s).</source>
        <translation>
            <numerusform>انتهت نقلتك في الحفرة المناسبة تمامًا، فأسرت %n حجر.</numerusform>
            <numerusform>انتهت نقلتك في الحفرة المناسبة تمامًا، فأسرت حجرًا واحدًا.</numerusform>
            <numerusform>انتهت نقلتك في الحفرة المناسبة تمامًا، فأسرت حجرين.</numerusform>
            <numerusform>انتهت نقلتك في الحفرة المناسبة تمامًا، فأسرت %n أحجار.</numerusform>
            <numerusform>انتهت نقلتك في الحفرة المناسبة تمامًا، فأسرت %n حجرًا.</numerusform>
            <numerusform>انتهت نقلتك في الحفرة المناسبة تمامًا، فأسرت %n حجر.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your last stone landed in your store, so you move again.</source>
        <translation>وقع حجرك الأخير في مخزنك، فتلعب مرة أخرى.</translation>
    </message>
    <message numerus="yes">
        <source>The sowing met more stones, and went on with them %n time(s).</source>
        <translation>
            <numerusform>صادف التوزيع أحجارًا أخرى، فتابع بها %n مرة.</numerusform>
            <numerusform>صادف التوزيع أحجارًا أخرى، فتابع بها مرة واحدة.</numerusform>
            <numerusform>صادف التوزيع أحجارًا أخرى، فتابع بها مرتين.</numerusform>
            <numerusform>صادف التوزيع أحجارًا أخرى، فتابع بها %n مرات.</numerusform>
            <numerusform>صادف التوزيع أحجارًا أخرى، فتابع بها %n مرة.</numerusform>
            <numerusform>صادف التوزيع أحجارًا أخرى، فتابع بها %n مرة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your opponent has no stones to sow, so you move again.</source>
        <translation>ليس لدى خصمك أحجار يوزّعها، فتلعب مرة أخرى.</translation>
    </message>
    <message>
        <source>A stone in your store is yours for good.</source>
        <translation>الحجر الذي في مخزنك يبقى لك إلى النهاية.</translation>
    </message>
    <message>
        <source>One stone fell into each pit along the way.</source>
        <translation>وقع حجر واحد في كل حفرة على الطريق.</translation>
    </message>
    <message>
        <source>After a capture, look at the pit before it. If that can be captured too, you take it, and so on back along your opponent&apos;s row.</source>
        <translation>بعد أسر حفرة، انظر إلى التي قبلها. إن أمكن أسرها أيضًا أخذتها، وهكذا رجوعًا على طول صف خصمك.</translation>
    </message>
    <message numerus="yes">
        <source>You won %n stone(s) on the way.</source>
        <translation>
            <numerusform>كسبت %n من الأحجار في الطريق.</numerusform>
            <numerusform>كسبت %n من الأحجار في الطريق.</numerusform>
            <numerusform>كسبت %n من الأحجار في الطريق.</numerusform>
            <numerusform>كسبت %n أحجار في الطريق.</numerusform>
            <numerusform>كسبت %n حجرًا في الطريق.</numerusform>
            <numerusform>كسبت %n حجر في الطريق.</numerusform>
        </translation>
    </message>
    <message>
        <source>Claim a pit.</source>
        <translation>امتلك حفرة.</translation>
    </message>
    <message>
        <source>Raid your opponent&apos;s claimed pit.</source>
        <translation>أغِر على الحفرة التي امتلكها خصمك.</translation>
    </message>
    <message>
        <source>Try to capture all your opponent&apos;s stones.</source>
        <translation>حاول أسر كل أحجار خصمك.</translation>
    </message>
    <message>
        <source>End in an empty pit that faces no stones.</source>
        <translation>اختم في حفرة فارغة لا أحجار قبالتها.</translation>
    </message>
    <message>
        <source>Put a pit under takasia.</source>
        <translation>أخضِع حفرة للتاكاسيا.</translation>
    </message>
    <message>
        <source>Win stones on the way.</source>
        <translation>اكسب أحجارًا في الطريق.</translation>
    </message>
    <message>
        <source>Both of you sowed at the same time.</source>
        <translation>وزّعتما في وقت واحد.</translation>
    </message>
    <message>
        <source>Your opponent has chosen. Now choose any pit of yours.</source>
        <translation>اختار خصمك. اختر الآن أي حفرة من حفرك.</translation>
    </message>
    <message>
        <source>Leave all your opponent&apos;s pits empty.</source>
        <translation>اترك حفر خصمك كلها فارغة.</translation>
    </message>
    <message>
        <source>End your sowing so that one empty pit lies before the square.</source>
        <translation>اختم توزيعك بحيث تبقى حفرة فارغة واحدة قبل خانة الماندرين.</translation>
    </message>
    <message>
        <source>Get more than half of all the stones into your store, and you win.</source>
        <translation>اجمع في مخزنك أكثر من نصف الأحجار كلها لتفوز.</translation>
    </message>
    <message>
        <source>Look for small pits side by side, and end in the last of them.</source>
        <translation>ابحث عن حفر متجاورة فيها أحجار قليلة، وأنهِ نقلتك في آخرها.</translation>
    </message>
</context>
<context>
    <name>ListColumns</name>
    <message>
        <source>Columns of the list</source>
        <translation>أعمدة القائمة</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>التصنيف</translation>
    </message>
    <message>
        <source>School or team</source>
        <translation>المدرسة أو الفريق</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>استبعاد</translation>
    </message>
</context>
<context>
    <name>Loading</name>
    <message>
        <source>Reading your games…</source>
        <translation>جارٍ قراءة مبارياتك…</translation>
    </message>
</context>
<context>
    <name>MoveChip</name>
    <message>
        <source>Move %1: %2</source>
        <translation>النقلة %1: %2</translation>
    </message>
</context>
<context>
    <name>MoveDiagram</name>
    <message>
        <source>Yours</source>
        <extracomment>Marks the pit that the player has claimed as a tuzdyk</extracomment>
        <translation>مخزنك</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>Start of the game</source>
        <translation>بداية المباراة</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>النقلة السابقة</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>النقلة التالية</translation>
    </message>
    <message>
        <source>Latest move</source>
        <translation>آخر نقلة</translation>
    </message>
    <message>
        <source>Replay this move</source>
        <translation>إعادة عرض هذه النقلة</translation>
    </message>
</context>
<context>
    <name>MoveQuestion</name>
    <message>
        <source>Hint</source>
        <translation>تلميح</translation>
    </message>
</context>
<context>
    <name>MoveStrip</name>
    <message>
        <source>No moves yet.</source>
        <translation>لا نقلات بعد.</translation>
    </message>
</context>
<context>
    <name>MoveTree</name>
    <message>
        <source>Move tree</source>
        <translation>شجرة النقلات</translation>
    </message>
</context>
<context>
    <name>MoveWords</name>
    <message numerus="yes">
        <source>%1: %n stone(s).</source>
        <translation>
            <numerusform>%1: لا أحجار.</numerusform>
            <numerusform>%1: حجر واحد.</numerusform>
            <numerusform>%1: حجران.</numerusform>
            <numerusform>%1: %n أحجار.</numerusform>
            <numerusform>%1: %n حجرًا.</numerusform>
            <numerusform>%1: %n حجر.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ends in the store after %n relay(s).</source>
        <translation>
            <numerusform>تنتهي في المخزن بعد %n تتابع.</numerusform>
            <numerusform>تنتهي في المخزن بعد تتابع واحد.</numerusform>
            <numerusform>تنتهي في المخزن بعد تتابعين.</numerusform>
            <numerusform>تنتهي في المخزن بعد %n تتابعات.</numerusform>
            <numerusform>تنتهي في المخزن بعد %n تتابعًا.</numerusform>
            <numerusform>تنتهي في المخزن بعد %n تتابع.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ends in %1 after %n relay(s).</source>
        <translation>
            <numerusform>تنتهي في %1 بعد %n تتابع.</numerusform>
            <numerusform>تنتهي في %1 بعد تتابع واحد.</numerusform>
            <numerusform>تنتهي في %1 بعد تتابعين.</numerusform>
            <numerusform>تنتهي في %1 بعد %n تتابعات.</numerusform>
            <numerusform>تنتهي في %1 بعد %n تتابعًا.</numerusform>
            <numerusform>تنتهي في %1 بعد %n تتابع.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n stone(s), the last lands in the store.</source>
        <translation>
            <numerusform>%1: لا أحجار في المخزن.</numerusform>
            <numerusform>%1: حجر واحد، يقع في المخزن.</numerusform>
            <numerusform>%1: حجران، يقع آخرهما في المخزن.</numerusform>
            <numerusform>%1: %n أحجار، يقع آخرها في المخزن.</numerusform>
            <numerusform>%1: %n حجرًا، يقع آخرها في المخزن.</numerusform>
            <numerusform>%1: %n حجر، يقع آخرها في المخزن.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n stone(s), the last lands in %2.</source>
        <translation>
            <numerusform>%1: لا أحجار في %2.</numerusform>
            <numerusform>%1: حجر واحد، يقع في %2.</numerusform>
            <numerusform>%1: حجران، يقع آخرهما في %2.</numerusform>
            <numerusform>%1: %n أحجار، يقع آخرها في %2.</numerusform>
            <numerusform>%1: %n حجرًا، يقع آخرها في %2.</numerusform>
            <numerusform>%1: %n حجر، يقع آخرها في %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>A grand slam, so it captures nothing.</source>
        <translation>إنها اكتساح، فلا تأسر شيئًا.</translation>
    </message>
    <message>
        <source>Ends the game.</source>
        <translation>تُنهي المباراة.</translation>
    </message>
    <message>
        <source>%1 played %2.</source>
        <translation>نقلة %1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>Relays %n time(s).</source>
        <translation>
            <numerusform>يتتابع التوزيع %n مرة.</numerusform>
            <numerusform>يتتابع التوزيع مرة واحدة.</numerusform>
            <numerusform>يتتابع التوزيع مرتين.</numerusform>
            <numerusform>يتتابع التوزيع %n مرات.</numerusform>
            <numerusform>يتتابع التوزيع %n مرة.</numerusform>
            <numerusform>يتتابع التوزيع %n مرة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Captures %n stone(s).</source>
        <translation>
            <numerusform>تأسر النقلة %n حجر.</numerusform>
            <numerusform>تأسر النقلة حجرًا واحدًا.</numerusform>
            <numerusform>تأسر النقلة حجرين.</numerusform>
            <numerusform>تأسر النقلة %n أحجار.</numerusform>
            <numerusform>تأسر النقلة %n حجرًا.</numerusform>
            <numerusform>تأسر النقلة %n حجر.</numerusform>
        </translation>
    </message>
    <message>
        <source>Claims %1 as a tuzdyk.</source>
        <translation>تجعل الحفرة %1 توزديك.</translation>
    </message>
    <message>
        <source>Extra turn.</source>
        <translation>دور إضافي.</translation>
    </message>
    <message>
        <source>Grand slam: %1 would have taken every stone, and so captures nothing.</source>
        <extracomment>%1 is a player</extracomment>
        <translation>اكتساح: كانت نقلة %1 ستأخذ كل الأحجار، لذا لا تأسر شيئًا.</translation>
    </message>
    <message>
        <source>%1 must feed %2, whose row is empty.</source>
        <translation>صف %2 فارغ، وعلى %1 إطعامه.</translation>
    </message>
    <message>
        <source>%1 has no stones left to sow.</source>
        <translation>لم تبقَ لدى %1 أحجار للتوزيع.</translation>
    </message>
    <message>
        <source>Every pit is empty.</source>
        <translation>كل الحفر فارغة.</translation>
    </message>
    <message>
        <source>%1 has more than half of the stones.</source>
        <translation>لدى %1 أكثر من نصف الأحجار.</translation>
    </message>
    <message>
        <source>%1 cannot feed the empty row.</source>
        <translation>ليس بإمكان %1 إطعام الصف الفارغ.</translation>
    </message>
    <message>
        <source>The position has repeated, so each side takes its own row.</source>
        <translation>تكررت الوضعية، فيأخذ كل طرف أحجار صفه.</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>تتابع</translation>
    </message>
    <message numerus="yes">
        <source>Captures %n</source>
        <translation>
            <numerusform>أسر %n</numerusform>
            <numerusform>أسر %n</numerusform>
            <numerusform>أسر %n</numerusform>
            <numerusform>أسر %n</numerusform>
            <numerusform>أسر %n</numerusform>
            <numerusform>أسر %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Tuzdyk</source>
        <translation>توزديك</translation>
    </message>
    <message>
        <source>Grand slam: no capture</source>
        <translation>اكتساح: لا أسر</translation>
    </message>
    <message>
        <source>Extra turn</source>
        <translation>دور إضافي</translation>
    </message>
    <message numerus="yes">
        <source>%n leftover stone(s)</source>
        <translation>
            <numerusform>لا أحجار متبقية</numerusform>
            <numerusform>حجر واحد متبقٍّ</numerusform>
            <numerusform>حجران متبقيان</numerusform>
            <numerusform>%n أحجار متبقية</numerusform>
            <numerusform>%n حجرًا متبقيًا</numerusform>
            <numerusform>%n حجر متبقٍّ</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap: you take over your opponent&apos;s row and store, and they move next.</source>
        <translation>تبديل: تأخذ صف خصمك ومخزنه، ويكون الدور له.</translation>
    </message>
    <message>
        <source>Ends the round.</source>
        <translation>تُنهي الجولة.</translation>
    </message>
    <message>
        <source>%1 is not sown.</source>
        <translation>لا تُوزَّع أحجار %1.</translation>
    </message>
    <message>
        <source>a mandarin square</source>
        <extracomment>Where a move ends, as in &quot;the last lands in a mandarin square&quot;</extracomment>
        <translation>خانة ماندرين</translation>
    </message>
    <message>
        <source>%1: a stone from the hand.</source>
        <translation>%1: حجر من اليد.</translation>
    </message>
    <message>
        <source>Ends in %1.</source>
        <translation>تنتهي في %1.</translation>
    </message>
    <message>
        <source>%1 swapped: the rows and the stores have changed sides.</source>
        <translation>تبديل من جانب %1: تبادل اللاعبان الصفين والمخزنين.</translation>
    </message>
    <message>
        <source>Sows clockwise.</source>
        <translation>التوزيع في اتجاه عقارب الساعة.</translation>
    </message>
    <message>
        <source>Sows counter-clockwise.</source>
        <translation>التوزيع عكس اتجاه عقارب الساعة.</translation>
    </message>
    <message>
        <source>Only two stones leave the house.</source>
        <translation>يخرج من البيت حجران فقط.</translation>
    </message>
    <message>
        <source>Goes on safari from the house.</source>
        <translation>تنطلق في سفاري من البيت.</translation>
    </message>
    <message>
        <source>Gives up the house.</source>
        <translation>تتخلى عن البيت.</translation>
    </message>
    <message numerus="yes">
        <source>Reverses %n time(s).</source>
        <translation>
            <numerusform>مرات عكس الاتجاه: %n.</numerusform>
            <numerusform>مرات عكس الاتجاه: %n.</numerusform>
            <numerusform>مرات عكس الاتجاه: %n.</numerusform>
            <numerusform>مرات عكس الاتجاه: %n.</numerusform>
            <numerusform>مرات عكس الاتجاه: %n.</numerusform>
            <numerusform>مرات عكس الاتجاه: %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Captures %n mandarin(s).</source>
        <translation>
            <numerusform>تأسر %n من قطع الماندرين.</numerusform>
            <numerusform>تأسر %n من قطع الماندرين.</numerusform>
            <numerusform>تأسر %n من قطع الماندرين.</numerusform>
            <numerusform>تأسر %n من قطع الماندرين.</numerusform>
            <numerusform>تأسر %n من قطع الماندرين.</numerusform>
            <numerusform>تأسر %n من قطع الماندرين.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gives the opponent %n stone(s).</source>
        <translation>
            <numerusform>تمنح الخصم %n من الأحجار.</numerusform>
            <numerusform>تمنح الخصم %n من الأحجار.</numerusform>
            <numerusform>تمنح الخصم %n من الأحجار.</numerusform>
            <numerusform>تمنح الخصم %n من الأحجار.</numerusform>
            <numerusform>تمنح الخصم %n من الأحجار.</numerusform>
            <numerusform>تمنح الخصم %n من الأحجار.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puts %1 under takasia.</source>
        <translation>تُخضع %1 للتاكاسيا.</translation>
    </message>
    <message>
        <source>The round ends %1, and %2 opens the next.</source>
        <extracomment>The two stores, and the player who opens the next round or set</extracomment>
        <translation>تنتهي الجولة بنتيجة %1، وافتتاح التالية من نصيب %2.</translation>
    </message>
    <message>
        <source>%1 may swap sides instead of sowing.</source>
        <translation>بإمكان %1 تبديل الجهتين بدلًا من التوزيع.</translation>
    </message>
    <message>
        <source>%1 has no legal move.</source>
        <translation>لا نقلة قانونية لدى %1.</translation>
    </message>
    <message>
        <source>The front row of %1 is empty.</source>
        <translation>الصف الأمامي لدى %1 فارغ.</translation>
    </message>
    <message>
        <source>%1 has captured at both ends in one move.</source>
        <translation>أسر من الطرفين في نقلة واحدة لصالح %1.</translation>
    </message>
    <message>
        <source>Both mandarin squares are empty.</source>
        <translation>خانتا الماندرين فارغتان.</translation>
    </message>
    <message>
        <source>The position has repeated.</source>
        <translation>تكررت الوضعية.</translation>
    </message>
    <message>
        <source>Takasia</source>
        <translation>تاكاسيا</translation>
    </message>
    <message>
        <source>Four</source>
        <extracomment>A pit has reached four stones, and is taken</extracomment>
        <translation>رباعية</translation>
    </message>
    <message>
        <source>Mandarin</source>
        <translation>ماندرين</translation>
    </message>
    <message>
        <source>To the opponent</source>
        <translation>إلى الخصم</translation>
    </message>
    <message>
        <source>Seeding</source>
        <translation>بذر</translation>
    </message>
    <message>
        <source>Two from the house</source>
        <translation>حجران من البيت</translation>
    </message>
    <message>
        <source>Safari</source>
        <translation>سفاري</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>عكس الاتجاه</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>تبديل</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>الجولة التالية</translation>
    </message>
    <message>
        <source>Claims %1.</source>
        <extracomment>%1 is a pit</extracomment>
        <translation>تمتلك النقلة الحفرة %1.</translation>
    </message>
    <message>
        <source>%1 cannot move, and passes.</source>
        <translation>لا نقلة لدى %1، فينتقل الدور.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n stone(s) or more.</source>
        <translation>
            <numerusform>لدى %1 %n حجر أو أكثر.</numerusform>
            <numerusform>لدى %1 حجر واحد أو أكثر.</numerusform>
            <numerusform>لدى %1 حجران أو أكثر.</numerusform>
            <numerusform>لدى %1 %n أحجار أو أكثر.</numerusform>
            <numerusform>لدى %1 %n حجرًا أو أكثر.</numerusform>
            <numerusform>لدى %1 %n حجر أو أكثر.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No more than %n stone(s) are left in play.</source>
        <translation>
            <numerusform>لم يبقَ في اللعب أكثر من %n حجر.</numerusform>
            <numerusform>لم يبقَ في اللعب أكثر من حجر واحد.</numerusform>
            <numerusform>لم يبقَ في اللعب أكثر من حجرين.</numerusform>
            <numerusform>لم يبقَ في اللعب أكثر من %n أحجار.</numerusform>
            <numerusform>لم يبقَ في اللعب أكثر من %n حجرًا.</numerusform>
            <numerusform>لم يبقَ في اللعب أكثر من %n حجر.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 takes the last stones.</source>
        <translation>الأحجار الأخيرة من نصيب %1.</translation>
    </message>
    <message>
        <source>Claimed</source>
        <extracomment>A pit has just been claimed</extracomment>
        <translation>امتلاك</translation>
    </message>
    <message>
        <source>No move: pass</source>
        <translation>لا نقلة: يفوت الدور</translation>
    </message>
    <message numerus="yes">
        <source>Takes %n stone(s) in a raid.</source>
        <translation>
            <numerusform>تأخذ النقلة %n حجر بالإغارة.</numerusform>
            <numerusform>تأخذ النقلة حجرًا واحدًا بالإغارة.</numerusform>
            <numerusform>تأخذ النقلة حجرين بالإغارة.</numerusform>
            <numerusform>تأخذ النقلة %n أحجار بالإغارة.</numerusform>
            <numerusform>تأخذ النقلة %n حجرًا بالإغارة.</numerusform>
            <numerusform>تأخذ النقلة %n حجر بالإغارة.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has chosen a pit, in secret.</source>
        <translation>تم اختيار حفرة %1 سرًا.</translation>
    </message>
    <message>
        <source>%1 sowed %2 while %3 sowed %4.</source>
        <extracomment>Two players and their pits</extracomment>
        <translation>توزيع %1 من %2، وفي الوقت نفسه توزيع %3 من %4.</translation>
    </message>
    <message numerus="yes">
        <source>%1 captured %n stone(s).</source>
        <translation>
            <numerusform>أُسر %n من الأحجار لصالح %1.</numerusform>
            <numerusform>أُسر %n من الأحجار لصالح %1.</numerusform>
            <numerusform>أُسر %n من الأحجار لصالح %1.</numerusform>
            <numerusform>أُسرت %n أحجار لصالح %1.</numerusform>
            <numerusform>أُسر %n حجرًا لصالح %1.</numerusform>
            <numerusform>أُسر %n حجر لصالح %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Now you take turns, and %1 begins.</source>
        <translation>اللعب الآن بالتناوب، والدور أولًا على %1.</translation>
    </message>
    <message>
        <source>Both choose a pit in secret, and then sow at the same time.</source>
        <translation>يختار كل لاعب حفرة سرًا، ثم يوزّعان معًا.</translation>
    </message>
    <message>
        <source>%1 chooses first, while %2 looks away.</source>
        <translation>الاختيار أولًا من نصيب %1، وعلى %2 النظر بعيدًا.</translation>
    </message>
    <message>
        <source>To the store</source>
        <translation>إلى المخزن</translation>
    </message>
    <message>
        <source>Together!</source>
        <extracomment>Both players sow at the same time</extracomment>
        <translation>معًا!</translation>
    </message>
    <message>
        <source>Both choose again</source>
        <translation>يختاران من جديد</translation>
    </message>
    <message>
        <source>%1 chooses first.</source>
        <translation>الاختيار أولًا من نصيب %1.</translation>
    </message>
    <message>
        <source>%1 has only empty pits, and seeds them from the store.</source>
        <translation>حفر %1 كلها فارغة، فتُبذر من المخزن.</translation>
    </message>
    <message>
        <source>%1 has no stones to seed the pits with.</source>
        <translation>لا أحجار لدى %1 لبذر الحفر.</translation>
    </message>
    <message>
        <source>Neither finished first, so both choose again.</source>
        <translation>لم يسبق أحد الآخر، فيختار اللاعبان من جديد.</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Known players</source>
        <translation>اللاعبون المعروفون</translation>
    </message>
</context>
<context>
    <name>Navigator</name>
    <message>
        <source>Leave the game with the other machine first.</source>
        <translation>غادر أولًا المباراة مع الجهاز الآخر.</translation>
    </message>
</context>
<context>
    <name>NetworkBar</name>
    <message>
        <source>It is your turn.</source>
        <translation>حان دورك.</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>الدور لخصمك.</translation>
    </message>
    <message>
        <source>%1 has %2 left.</source>
        <translation>بقي من وقت %1: %2.</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>تغيير اللعبة</translation>
    </message>
    <message>
        <source>Enter an invitation</source>
        <translation>إدخال دعوة</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>الدعوة</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>قبول</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>رفض</translation>
    </message>
    <message>
        <source>Claim the game</source>
        <extracomment>Takes the win from a player who stays away</extracomment>
        <translation>المطالبة بالفوز</translation>
    </message>
    <message>
        <source>Back to the board</source>
        <translation>العودة إلى اللوح</translation>
    </message>
</context>
<context>
    <name>NetworkWords</name>
    <message>
        <source>The two machines have versions of Sowstone that cannot play each other. Update both.</source>
        <translation>على الجهازين إصداران من Sowstone لا يمكنهما اللعب معًا. حدّث كليهما.</translation>
    </message>
    <message>
        <source>The code is wrong. Check the invitation.</source>
        <translation>الرمز خاطئ. تحقق من الدعوة.</translation>
    </message>
    <message>
        <source>The machine at the host&apos;s address does not know this game. Ask the host for the invitation, and join with it.</source>
        <translation>الجهاز الموجود في عنوان المضيف لا يعرف هذه المباراة. اطلب الدعوة من المضيف وانضم بها.</translation>
    </message>
    <message>
        <source>There were too many wrong tries. Wait a minute, and try again.</source>
        <translation>كثرت المحاولات الخاطئة. انتظر دقيقة ثم أعد المحاولة.</translation>
    </message>
    <message>
        <source>Someone else has taken the seat in that game.</source>
        <translation>أخذ شخص آخر المقعد في تلك المباراة.</translation>
    </message>
    <message>
        <source>The host is busy with someone else. Try again in a moment.</source>
        <translation>المضيف مشغول بشخص آخر. أعد المحاولة بعد قليل.</translation>
    </message>
    <message>
        <source>The guest&apos;s Sowstone does not have this game. Update it, or choose another game.</source>
        <translation>ليست هذه اللعبة في Sowstone لدى الضيف. حدّثه أو اختر لعبة أخرى.</translation>
    </message>
    <message>
        <source>The connection was closed, because a message could not be accepted.</source>
        <translation>أُغلق الاتصال لتعذّر قبول رسالة.</translation>
    </message>
    <message>
        <source>The connection was closed, because a move or a claim broke the rules.</source>
        <translation>أُغلق الاتصال لأن نقلة أو مطالبة خالفت القواعد.</translation>
    </message>
    <message>
        <source>One machine has an older copy of this game. To go on, the guest joins with the invitation that the host now sees.</source>
        <translation>لدى أحد الجهازين نسخة أقدم من هذه المباراة. للمتابعة ينضم الضيف بالدعوة التي يراها المضيف الآن.</translation>
    </message>
    <message>
        <source>Nobody is hosting a game at %1. Check the invitation, and that the host&apos;s firewall lets its port through.</source>
        <translation>لا أحد يستضيف مباراة على %1. تحقق من الدعوة ومن أن جدار حماية المضيف يسمح بالمنفذ.</translation>
    </message>
    <message>
        <source>%1 does not answer. Check the address, that both machines are on one network, and that no firewall blocks the port.</source>
        <translation>لا يستجيب %1. تحقق من العنوان، ومن أن الجهازين على شبكة واحدة، ومن أن المنفذ غير محجوب بجدار حماية.</translation>
    </message>
    <message>
        <source>Your router has no address of its own on the internet, so no guest can reach it.</source>
        <translation>ليس للموجّه لديك عنوان خاص به على الإنترنت، فلا يستطيع أي ضيف الوصول إليه.</translation>
    </message>
    <message>
        <source>Your router did not answer.</source>
        <translation>لم يستجب الموجّه.</translation>
    </message>
    <message>
        <source>Your router would not open a port.</source>
        <translation>رفض الموجّه فتح منفذ.</translation>
    </message>
    <message>
        <source>In its settings, switch on UPnP or forward TCP port %1 to this machine.</source>
        <translation>في إعداداته، فعّل UPnP أو وجّه منفذ TCP رقم %1 إلى هذا الجهاز.</translation>
    </message>
    <message>
        <source>Your friend can host instead, or you can share a VPN.</source>
        <translation>يمكن لصديقك أن يستضيف بدلًا منك، أو أن تستخدما شبكة VPN مشتركة.</translation>
    </message>
</context>
<context>
    <name>NewGameView</name>
    <message>
        <source>Who starts</source>
        <translation>من يبدأ</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>الساعة</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>مباراة جديدة</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>اختر لعبة</translation>
    </message>
    <message>
        <source>Random start</source>
        <translation>بداية عشوائية</translation>
    </message>
    <message>
        <source>Arrange the stones</source>
        <translation>ترتيب الأحجار</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>اللاعب</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>الخصم</translation>
    </message>
    <message>
        <source>Host this game</source>
        <extracomment>For a guest at another machine</extracomment>
        <translation>استضافة هذه المباراة</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>الانضمام إلى مباراة</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>البطولات</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>تغيير اللعبة</translation>
    </message>
    <message>
        <source>You</source>
        <translation>أنت</translation>
    </message>
    <message>
        <source>Offer this game</source>
        <extracomment>Proposes the game that has been set up to the player at the other machine</extracomment>
        <translation>عرض هذه اللعبة</translation>
    </message>
    <message>
        <source>A new start each time, alike on both sides. Not rated.</source>
        <translation>بداية جديدة كل مرة، متماثلة في الجهتين. المباراة غير مصنَّفة.</translation>
    </message>
</context>
<context>
    <name>NewTournamentView</name>
    <message>
        <source>New tournament</source>
        <translation>بطولة جديدة</translation>
    </message>
    <message>
        <source>Begin</source>
        <extracomment>Begins a tournament</extracomment>
        <translation>ابدأ</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>اختر لعبة</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>الساعة</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Tie-breaks</source>
        <translation>كسر التعادل</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>Moves and comments</source>
        <translation>النقلات والتعليقات</translation>
    </message>
    <message>
        <source>No moves yet.</source>
        <translation>لا نقلات بعد.</translation>
    </message>
</context>
<context>
    <name>NotationWords</name>
    <message>
        <source>%1 (own row)</source>
        <extracomment>A pit&apos;s number and its row, as in &quot;the last lands in 6 (own row)&quot;</extracomment>
        <translation>%1 (صف اللاعب)</translation>
    </message>
    <message>
        <source>%1 (opponent&apos;s row)</source>
        <translation>%1 (صف الخصم)</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>إغلاق</translation>
    </message>
</context>
<context>
    <name>NumberButton</name>
    <message>
        <source>Done</source>
        <extracomment>A step or a puzzle has been completed</extracomment>
        <translation>تم</translation>
    </message>
</context>
<context>
    <name>Opponent</name>
    <message>
        <source>Pip</source>
        <extracomment>The name of a mouse. Keep these names, and spell them in your script</extracomment>
        <translation>بيب</translation>
    </message>
    <message>
        <source>Plop, plop, plop! I just love to sow.</source>
        <translation>طق، طق، طق! كم أحب التوزيع.</translation>
    </message>
    <message>
        <source>Kirpi</source>
        <extracomment>The name of a hedgehog</extracomment>
        <translation>كيربي</translation>
    </message>
    <message>
        <source>I grab whatever is under my nose.</source>
        <translation>ألتقط كل ما أجده تحت أنفي.</translation>
    </message>
    <message>
        <source>Kiko</source>
        <extracomment>The name of a monkey</extracomment>
        <translation>كيكو</translation>
    </message>
    <message>
        <source>I see your tricks. Well, most of them.</source>
        <translation>أكشف حيلك كلها. حسنًا، معظمها.</translation>
    </message>
    <message>
        <source>Twiga</source>
        <extracomment>The name of a giraffe</extracomment>
        <translation>تويغا</translation>
    </message>
    <message>
        <source>From up here I can see a few moves ahead.</source>
        <translation>من هذا العلو أرى بضع نقلات قادمة.</translation>
    </message>
    <message>
        <source>Bota</source>
        <extracomment>The name of a camel</extracomment>
        <translation>بوتا</translation>
    </message>
    <message>
        <source>I am patient, and I seldom slip.</source>
        <translation>صبري طويل، ونادرًا ما أخطئ.</translation>
    </message>
    <message>
        <source>Puli</source>
        <extracomment>The name of a tiger</extracomment>
        <translation>بولي</translation>
    </message>
    <message>
        <source>One careless move, and I pounce.</source>
        <translation>نقلة واحدة بلا انتباه، وأنقضّ!</translation>
    </message>
    <message>
        <source>Anansi</source>
        <extracomment>The name of a spider</extracomment>
        <translation>أنانسي</translation>
    </message>
    <message>
        <source>Every move of mine is a thread in my web.</source>
        <translation>كل نقلة من نقلاتي خيط في شبكتي.</translation>
    </message>
    <message>
        <source>Mzee</source>
        <extracomment>The name of an old tortoise</extracomment>
        <translation>مزي</translation>
    </message>
    <message>
        <source>Take your time. I have seen how this ends.</source>
        <translation>خذ وقتك. فأنا أعرف كيف تنتهي الحكاية.</translation>
    </message>
    <message>
        <source>Echo</source>
        <extracomment>The name of a parrot</extracomment>
        <translation>صدى</translation>
    </message>
    <message>
        <source>I play as well as you do, and I grow with you.</source>
        <translation>ألعب بمستواك، وأكبر معك.</translation>
    </message>
</context>
<context>
    <name>OpponentCard</name>
    <message>
        <source>Rating %1</source>
        <translation>التصنيف %1</translation>
    </message>
    <message>
        <source>Not rated</source>
        <translation>غير مصنَّف</translation>
    </message>
</context>
<context>
    <name>OptionWords</name>
    <message>
        <source>Pits</source>
        <translation>الحفر</translation>
    </message>
    <message>
        <source>How many pits each player has.</source>
        <translation>عدد حفر كل لاعب.</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>الأحجار</translation>
    </message>
    <message>
        <source>How many stones each pit starts with.</source>
        <translation>عدد الأحجار في كل حفرة عند البداية.</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>الأسر</translation>
    </message>
    <message>
        <source>What happens when your last stone lands in an empty pit of yours. Usually it captures only if there are stones opposite.</source>
        <translation>ما يحدث حين يقع حجرك الأخير في حفرة فارغة من حفرك. عادةً لا يأسر إلا إذا كانت قبالته أحجار.</translation>
    </message>
    <message>
        <source>Leftovers</source>
        <translation>الأحجار المتبقية</translation>
    </message>
    <message>
        <source>Who gets the stones that are still on the board at the end.</source>
        <translation>من يأخذ الأحجار الباقية على اللوح في النهاية.</translation>
    </message>
    <message>
        <source>Grand slam</source>
        <translation>الاكتساح</translation>
    </message>
    <message>
        <source>A grand slam is a move that would capture all your opponent&apos;s stones.</source>
        <translation>الاكتساح نقلة من شأنها أن تأسر كل أحجار خصمك.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>الجولات</translation>
    </message>
    <message>
        <source>What you win in one round, you play the next with.</source>
        <translation>ما تكسبه في جولة تلعب به الجولة التالية.</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>الأشواط</translation>
    </message>
    <message>
        <source>Each set is a whole game, and whoever wins more of them wins the match.</source>
        <translation>كل شوط لعبة كاملة، ومن يفز بأشواط أكثر يفز بالمباراة.</translation>
    </message>
    <message>
        <source>Pie rule</source>
        <translation>قاعدة التبديل</translation>
    </message>
    <message>
        <source>The second player may take over the first one&apos;s opening.</source>
        <translation>يمكن للاعب الثاني أن يأخذ افتتاح الأول لنفسه.</translation>
    </message>
    <message>
        <source>A mandarin is worth</source>
        <translation>قيمة الماندرين</translation>
    </message>
    <message>
        <source>How many stones a captured mandarin counts as.</source>
        <translation>كم حجرًا يساوي الماندرين المأسور.</translation>
    </message>
    <message>
        <source>Young mandarin</source>
        <translation>الماندرين الصغير</translation>
    </message>
    <message>
        <source>A mandarin is young while its square holds fewer than five stones.</source>
        <translation>يبقى الماندرين صغيرًا ما دام في خانته أقل من خمسة أحجار.</translation>
    </message>
    <message>
        <source>An empty square</source>
        <translation>الخانة الفارغة</translation>
    </message>
    <message>
        <source>Whether you can capture across a mandarin square that has been emptied.</source>
        <translation>هل يمكنك الأسر عبر خانة ماندرين أُفرغت.</translation>
    </message>
    <message>
        <source>Fours go to</source>
        <translation>يأخذ الرباعيات</translation>
    </message>
    <message>
        <source>A pit that reaches four stones is taken at once.</source>
        <translation>الحفرة التي تبلغ أربعة أحجار تؤخذ فورًا.</translation>
    </message>
    <message>
        <source>After a capture</source>
        <translation>بعد الأسر</translation>
    </message>
    <message>
        <source>Whether a capture ends your move.</source>
        <translation>هل يُنهي الأسر نقلتك.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>الافتتاح</translation>
    </message>
    <message>
        <source>Together, both choose in secret and sow at the same time, so that nobody is first.</source>
        <translation>عند اللعب معًا، يختار اللاعبان سرًا ويوزّعان في وقت واحد، فلا يسبق أحدهما الآخر.</translation>
    </message>
    <message>
        <source>A lap first</source>
        <translation>دورة أولًا</translation>
    </message>
    <message>
        <source>A move captures only once it has passed your store.</source>
        <translation>لا تأسر النقلة إلا بعد أن تمر بمخزنك.</translation>
    </message>
    <message>
        <source>Next round opened by</source>
        <translation>يفتتح الجولة التالية</translation>
    </message>
    <message>
        <source>Who begins each round after the first.</source>
        <translation>من يبدأ كل جولة بعد الأولى.</translation>
    </message>
    <message>
        <source>Stones to win</source>
        <translation>أحجار الفوز</translation>
    </message>
    <message>
        <source>With 40, a close game is a draw. With 36, more than half is enough.</source>
        <translation>مع 40، تنتهي المباراة المتقاربة بالتعادل. ومع 36، يكفي أكثر من النصف.</translation>
    </message>
    <message>
        <source>Feeding</source>
        <translation>الإطعام</translation>
    </message>
    <message>
        <source>Which move you must play while your opponent&apos;s row is empty.</source>
        <translation>النقلة التي عليك لعبها ما دام صف خصمك فارغًا.</translation>
    </message>
    <message>
        <source>Opponent&apos;s first pit</source>
        <translation>حفرة الخصم الأولى</translation>
    </message>
    <message>
        <source>Whether a move that ends there can capture it.</source>
        <translation>هل يمكن أن تأسرها نقلة تنتهي فيها.</translation>
    </message>
    <message>
        <source>Your last pit</source>
        <translation>حفرتك الأخيرة</translation>
    </message>
    <message>
        <source>With very few stones it cannot be sown. If you have no other move, they go to a store.</source>
        <translation>لا تُوزَّع إذا كانت أحجارها قليلة جدًا. وإن لم تكن لديك نقلة أخرى، تذهب أحجارها إلى مخزن.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>عادي</translation>
    </message>
    <message>
        <source>Empty too</source>
        <translation>الفارغ أيضًا</translation>
    </message>
    <message>
        <source>None</source>
        <translation>بلا أسر</translation>
    </message>
    <message>
        <source>To their owner</source>
        <translation>لصاحبها</translation>
    </message>
    <message>
        <source>To the empty row</source>
        <translation>للصف الفارغ</translation>
    </message>
    <message>
        <source>Captures nothing</source>
        <translation>لا يأسر شيئًا</translation>
    </message>
    <message>
        <source>Forbidden</source>
        <translation>ممنوع</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>بلا حركة</translation>
    </message>
    <message>
        <source>On</source>
        <translation>مفعَّلة</translation>
    </message>
    <message>
        <source>Can be captured</source>
        <translation>يمكن أسره</translation>
    </message>
    <message>
        <source>Protected</source>
        <translation>محمي</translation>
    </message>
    <message>
        <source>Is a gap</source>
        <translation>تُعدّ فراغًا</translation>
    </message>
    <message>
        <source>Stops the move</source>
        <translation>توقف النقلة</translation>
    </message>
    <message>
        <source>The pit&apos;s owner</source>
        <translation>صاحب الحفرة</translation>
    </message>
    <message>
        <source>The sower</source>
        <translation>الموزِّع</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>توقف</translation>
    </message>
    <message>
        <source>Sow on</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>بالتناوب</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>معًا</translation>
    </message>
    <message>
        <source>The loser</source>
        <translation>الخاسر</translation>
    </message>
    <message>
        <source>The winner</source>
        <translation>الفائز</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>كلاهما</translation>
    </message>
    <message>
        <source>As much as you can</source>
        <translation>أكثر ما تستطيع</translation>
    </message>
    <message>
        <source>From the fullest pit</source>
        <translation>من الأكثر أحجارًا</translation>
    </message>
    <message>
        <source>Any that reaches</source>
        <translation>أي نقلة تصل</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>تتخلى عنها</translation>
    </message>
    <message>
        <source>May capture</source>
        <translation>يمكنها الأسر</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>تحتفظ بها</translation>
    </message>
</context>
<context>
    <name>PairingList</name>
    <message>
        <source>Board</source>
        <extracomment>One of the numbered places at which a round&apos;s games are played</extracomment>
        <translation>اللوح</translation>
    </message>
    <message>
        <source>South starts</source>
        <translation>الجنوب يبدأ</translation>
    </message>
    <message>
        <source>North</source>
        <translation>الشمال</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>المواجهات</translation>
    </message>
</context>
<context>
    <name>PairingMenu</name>
    <message>
        <source>Look at the game</source>
        <translation>عرض المباراة</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>Play it here</source>
        <translation>لعبها هنا</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>الفوز من نصيب %1</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>%1 did not come</source>
        <extracomment>A game of a tournament is lost by forfeit</extracomment>
        <translation>غياب %1</translation>
    </message>
    <message>
        <source>Neither came</source>
        <translation>غياب الاثنين</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>تبديل الجهتين</translation>
    </message>
    <message>
        <source>Change the pairing…</source>
        <translation>تغيير المواجهة…</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>تسجيل غياب…</translation>
    </message>
</context>
<context>
    <name>PairingRow</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 ضد %2</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>اللوح %1</translation>
    </message>
</context>
<context>
    <name>Passage</name>
    <message>
        <source>Not legal: %1</source>
        <translation>مخالف للقواعد: %1</translation>
    </message>
</context>
<context>
    <name>People</name>
    <message>
        <source>A name cannot be empty.</source>
        <translation>لا يمكن ترك الاسم فارغًا.</translation>
    </message>
    <message>
        <source>There is already a player called &quot;%1&quot;. Merge the two if they are one person.</source>
        <translation>يوجد بالفعل لاعب باسم «%1». ادمج الاثنين إن كانا شخصًا واحدًا.</translation>
    </message>
    <message>
        <source>Another player in the same tournament is called &quot;%1&quot;.</source>
        <translation>في البطولة نفسها لاعب آخر باسم «%1».</translation>
    </message>
    <message>
        <source>Choose two different players to merge.</source>
        <translation>اختر لاعبَين مختلفين لدمجهما.</translation>
    </message>
    <message>
        <source>There is no player called &quot;%1&quot;.</source>
        <translation>لا يوجد لاعب باسم «%1».</translation>
    </message>
    <message>
        <source>These two are in the same tournament, so they cannot be one person.</source>
        <translation>هذان اللاعبان في البطولة نفسها، فلا يمكن أن يكونا شخصًا واحدًا.</translation>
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
        <translation>إضافة شخص…</translation>
    </message>
</context>
<context>
    <name>PersonDialog</name>
    <message>
        <source>What is your name?</source>
        <translation>ما اسمك؟</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>إضافة شخص</translation>
    </message>
    <message>
        <source>Name and picture</source>
        <translation>الاسم والصورة</translation>
    </message>
    <message>
        <source>Your games and progress are kept under it, on this computer only.</source>
        <translation>تُحفظ مبارياتك وتقدّمك بهذا الاسم، على هذا الجهاز فقط.</translation>
    </message>
    <message>
        <source>Not now</source>
        <extracomment>Leaves a question unanswered</extracomment>
        <translation>ليس الآن</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>إضافة</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>ثعلب</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>ضفدع</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>باندا</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>بومة</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>قطة</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>فيل</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>أرنب</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>بطريق</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>أسد</translation>
    </message>
    <message>
        <source>Koala</source>
        <translation>كوالا</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>دب</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>كتكوت</translation>
    </message>
</context>
<context>
    <name>PieceWords</name>
    <message>
        <source>seed seeds</source>
        <translation>حجر بحجر حجرك حجرٌ أحجار الحجر حجران حجرها حجرين حجرًا لحجرك أحجاره بالحجر بحجرين لأحجار وأحجار والحجر أحجارها أحجارًا الأحجار الحجرين أحجارهما بأحجارها</translation>
    </message>
    <message>
        <source>shell shells</source>
        <translation>حجر بحجر حجرك حجرٌ أحجار الحجر حجران حجرها حجرين حجرًا لحجرك أحجاره بالحجر بحجرين لأحجار وأحجار والحجر أحجارها أحجارًا الأحجار الحجرين أحجارهما بأحجارها</translation>
    </message>
    <message>
        <source>ball balls</source>
        <translation>حجر بحجر حجرك حجرٌ أحجار الحجر حجران حجرها حجرين حجرًا لحجرك أحجاره بالحجر بحجرين لأحجار وأحجار والحجر أحجارها أحجارًا الأحجار الحجرين أحجارهما بأحجارها</translation>
    </message>
    <message>
        <source>marble marbles</source>
        <translation>حجر بحجر حجرك حجرٌ أحجار الحجر حجران حجرها حجرين حجرًا لحجرك أحجاره بالحجر بحجرين لأحجار وأحجار والحجر أحجارها أحجارًا الأحجار الحجرين أحجارهما بأحجارها</translation>
    </message>
    <message>
        <source>stone stones</source>
        <extracomment>Every form that your other messages have of their word for a playing piece, with spaces between. The four other lists give the same forms in the same order, and replace these word for word. Repeat this list there if your word suits any piece, or if no word of the same gender does.</extracomment>
        <translation>حجر بحجر حجرك حجرٌ أحجار الحجر حجران حجرها حجرين حجرًا لحجرك أحجاره بالحجر بحجرين لأحجار وأحجار والحجر أحجارها أحجارًا الأحجار الحجرين أحجارهما بأحجارها</translation>
    </message>
</context>
<context>
    <name>PitButton</name>
    <message numerus="yes">
        <source>%1, store: %n stone(s)</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1، المخزن: لا أحجار</numerusform>
            <numerusform>%1، المخزن: حجر واحد</numerusform>
            <numerusform>%1، المخزن: حجران</numerusform>
            <numerusform>%1، المخزن: %n أحجار</numerusform>
            <numerusform>%1، المخزن: %n حجرًا</numerusform>
            <numerusform>%1، المخزن: %n حجر</numerusform>
        </translation>
    </message>
    <message>
        <source>%2, pit %1: tuzdyk of %3</source>
        <extracomment>For a screen reader: a pit&apos;s name, its row&apos;s owner, and the player who claimed it</extracomment>
        <translation>%2، الحفرة %1: توزديك %3</translation>
    </message>
    <message numerus="yes">
        <source>%2, pit %1: %n stone(s)</source>
        <extracomment>A pit, for a screen reader: its owner, its name and its stones</extracomment>
        <translation>
            <numerusform>%2، الحفرة %1: لا أحجار</numerusform>
            <numerusform>%2، الحفرة %1: حجر واحد</numerusform>
            <numerusform>%2، الحفرة %1: حجران</numerusform>
            <numerusform>%2، الحفرة %1: %n أحجار</numerusform>
            <numerusform>%2، الحفرة %1: %n حجرًا</numerusform>
            <numerusform>%2، الحفرة %1: %n حجر</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, in hand: %n stone(s)</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1، الأحجار في اليد: %n</numerusform>
            <numerusform>%1، الأحجار في اليد: %n</numerusform>
            <numerusform>%1، الأحجار في اليد: %n</numerusform>
            <numerusform>%1، الأحجار في اليد: %n</numerusform>
            <numerusform>%1، الأحجار في اليد: %n</numerusform>
            <numerusform>%1، الأحجار في اليد: %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mandarin square: the mandarin and %n stone(s)</source>
        <extracomment>For a screen reader</extracomment>
        <translation>
            <numerusform>خانة الماندرين: الماندرين و%n من الأحجار</numerusform>
            <numerusform>خانة الماندرين: الماندرين و%n من الأحجار</numerusform>
            <numerusform>خانة الماندرين: الماندرين و%n من الأحجار</numerusform>
            <numerusform>خانة الماندرين: الماندرين و%n من الأحجار</numerusform>
            <numerusform>خانة الماندرين: الماندرين و%n من الأحجار</numerusform>
            <numerusform>خانة الماندرين: الماندرين و%n من الأحجار</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mandarin square: %n stone(s)</source>
        <translation>
            <numerusform>خانة الماندرين، عدد الأحجار: %n</numerusform>
            <numerusform>خانة الماندرين، عدد الأحجار: %n</numerusform>
            <numerusform>خانة الماندرين، عدد الأحجار: %n</numerusform>
            <numerusform>خانة الماندرين، عدد الأحجار: %n</numerusform>
            <numerusform>خانة الماندرين، عدد الأحجار: %n</numerusform>
            <numerusform>خانة الماندرين، عدد الأحجار: %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, store: a debt of %n</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1، المخزن: دَين قدره %n</numerusform>
            <numerusform>%1، المخزن: دَين قدره %n</numerusform>
            <numerusform>%1، المخزن: دَين قدره %n</numerusform>
            <numerusform>%1، المخزن: دَين قدره %n</numerusform>
            <numerusform>%1، المخزن: دَين قدره %n</numerusform>
            <numerusform>%1، المخزن: دَين قدره %n</numerusform>
        </translation>
    </message>
    <message>
        <source>%2, pit %1: closed</source>
        <extracomment>For a screen reader: a pit&apos;s name and its owner</extracomment>
        <translation>%2، الحفرة %1: مغلقة</translation>
    </message>
    <message>
        <source>%1, the house</source>
        <extracomment>For a screen reader. %1 is a pit with its stones</extracomment>
        <translation>%1، البيت</translation>
    </message>
    <message>
        <source>%1, under takasia</source>
        <translation>%1، خاضعة للتاكاسيا</translation>
    </message>
    <message>
        <source>%1, claimed by %2</source>
        <extracomment>For a screen reader. %1 is a pit with its stones, and %2 a player</extracomment>
        <translation>%1، ممتلَكة لصالح %2</translation>
    </message>
    <message>
        <source>%1, barred for this move</source>
        <extracomment>For a screen reader. %1 is a pit with its stones</extracomment>
        <translation>%1، ممنوعة في هذه النقلة</translation>
    </message>
    <message>
        <source>%1, not yet played</source>
        <translation>%1، لم تُلعب بعد</translation>
    </message>
</context>
<context>
    <name>PitValue</name>
    <message>
        <source>Best move</source>
        <translation>أفضل نقلة</translation>
    </message>
</context>
<context>
    <name>PlayWords</name>
    <message>
        <source>This pit is not sown.</source>
        <translation>هذه الحفرة لا تُوزَّع.</translation>
    </message>
    <message numerus="yes">
        <source>You pick up and sow again %n time(s).</source>
        <extracomment>The sowing goes on from other pits</extracomment>
        <translation>
            <numerusform>تلتقط وتوزّع من جديد %n مرة.</numerusform>
            <numerusform>تلتقط وتوزّع من جديد مرة واحدة.</numerusform>
            <numerusform>تلتقط وتوزّع من جديد مرتين.</numerusform>
            <numerusform>تلتقط وتوزّع من جديد %n مرات.</numerusform>
            <numerusform>تلتقط وتوزّع من جديد %n مرة.</numerusform>
            <numerusform>تلتقط وتوزّع من جديد %n مرة.</numerusform>
        </translation>
    </message>
    <message>
        <source>You end in your store.</source>
        <translation>تنتهي في مخزنك.</translation>
    </message>
    <message numerus="yes">
        <source>You capture %n stone(s).</source>
        <translation>
            <numerusform>تأسر %n حجر.</numerusform>
            <numerusform>تأسر حجرًا واحدًا.</numerusform>
            <numerusform>تأسر حجرين.</numerusform>
            <numerusform>تأسر %n أحجار.</numerusform>
            <numerusform>تأسر %n حجرًا.</numerusform>
            <numerusform>تأسر %n حجر.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You capture %n mandarin(s).</source>
        <translation>
            <numerusform>تأسر %n قطعة ماندرين.</numerusform>
            <numerusform>تأسر قطعة ماندرين واحدة.</numerusform>
            <numerusform>تأسر قطعتي ماندرين.</numerusform>
            <numerusform>تأسر %n قطع ماندرين.</numerusform>
            <numerusform>تأسر %n قطعة ماندرين.</numerusform>
            <numerusform>تأسر %n قطعة ماندرين.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your opponent gets %n stone(s).</source>
        <translation>
            <numerusform>يحصل خصمك على %n حجر.</numerusform>
            <numerusform>يحصل خصمك على حجر واحد.</numerusform>
            <numerusform>يحصل خصمك على حجرين.</numerusform>
            <numerusform>يحصل خصمك على %n أحجار.</numerusform>
            <numerusform>يحصل خصمك على %n حجرًا.</numerusform>
            <numerusform>يحصل خصمك على %n حجر.</numerusform>
        </translation>
    </message>
    <message>
        <source>You claim a pit.</source>
        <translation>تمتلك حفرة.</translation>
    </message>
    <message>
        <source>A pit of your opponent&apos;s comes under takasia.</source>
        <translation>تخضع إحدى حفر خصمك للتاكاسيا.</translation>
    </message>
    <message>
        <source>You go again.</source>
        <translation>تلعب مرة أخرى.</translation>
    </message>
    <message numerus="yes">
        <source>You got %n stone(s).</source>
        <translation>
            <numerusform>حصلت على %n حجر.</numerusform>
            <numerusform>حصلت على حجر واحد.</numerusform>
            <numerusform>حصلت على حجرين.</numerusform>
            <numerusform>حصلت على %n أحجار.</numerusform>
            <numerusform>حصلت على %n حجرًا.</numerusform>
            <numerusform>حصلت على %n حجر.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 got %n stone(s).</source>
        <translation>
            <numerusform>صار من نصيب %1 هذه المرة %n حجر.</numerusform>
            <numerusform>صار من نصيب %1 هذه المرة حجر واحد.</numerusform>
            <numerusform>صار من نصيب %1 هذه المرة حجران.</numerusform>
            <numerusform>صار من نصيب %1 هذه المرة %n أحجار.</numerusform>
            <numerusform>صار من نصيب %1 هذه المرة %n حجرًا.</numerusform>
            <numerusform>صار من نصيب %1 هذه المرة %n حجر.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pit with the lock is under takasia.</source>
        <translation>الحفرة التي عليها القفل خاضعة للتاكاسيا.</translation>
    </message>
    <message numerus="yes">
        <source>You captured %n stone(s)!</source>
        <translation>
            <numerusform>أسرت %n حجر!</numerusform>
            <numerusform>أسرت حجرًا واحدًا!</numerusform>
            <numerusform>أسرت حجرين!</numerusform>
            <numerusform>أسرت %n أحجار!</numerusform>
            <numerusform>أسرت %n حجرًا!</numerusform>
            <numerusform>أسرت %n حجر!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You captured %n mandarin(s)!</source>
        <translation>
            <numerusform>أسرت %n قطعة ماندرين!</numerusform>
            <numerusform>أسرت قطعة ماندرين واحدة!</numerusform>
            <numerusform>أسرت قطعتي ماندرين!</numerusform>
            <numerusform>أسرت %n قطع ماندرين!</numerusform>
            <numerusform>أسرت %n قطعة ماندرين!</numerusform>
            <numerusform>أسرت %n قطعة ماندرين!</numerusform>
        </translation>
    </message>
    <message>
        <source>You claimed a pit!</source>
        <translation>امتلكت حفرة!</translation>
    </message>
    <message>
        <source>Extra turn!</source>
        <translation>دور إضافي!</translation>
    </message>
    <message numerus="yes">
        <source>%1 captured %n mandarin(s).</source>
        <translation>
            <numerusform>نجحت نقلة %1 في أسر %n قطعة ماندرين.</numerusform>
            <numerusform>نجحت نقلة %1 في أسر قطعة ماندرين واحدة.</numerusform>
            <numerusform>نجحت نقلة %1 في أسر قطعتي ماندرين.</numerusform>
            <numerusform>نجحت نقلة %1 في أسر %n قطع ماندرين.</numerusform>
            <numerusform>نجحت نقلة %1 في أسر %n قطعة ماندرين.</numerusform>
            <numerusform>نجحت نقلة %1 في أسر %n قطعة ماندرين.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 claimed a pit.</source>
        <translation>صارت حفرة من نصيب %1.</translation>
    </message>
    <message>
        <source>%1 goes again.</source>
        <translation>دور %1 مرة أخرى.</translation>
    </message>
    <message>
        <source>You may not take them all, so you capture nothing.</source>
        <translation>لا يجوز أخذها كلها، لذا لا تأسر شيئًا.</translation>
    </message>
    <message>
        <source>That ends the game.</source>
        <translation>بهذا تنتهي المباراة.</translation>
    </message>
    <message>
        <source>That ends the round.</source>
        <translation>بهذا تنتهي الجولة.</translation>
    </message>
    <message>
        <source>A new set begins.</source>
        <translation>يبدأ شوط جديد.</translation>
    </message>
    <message>
        <source>A new round begins.</source>
        <translation>تبدأ جولة جديدة.</translation>
    </message>
    <message>
        <source>You bring in a stone.</source>
        <translation>بهذه النقلة تُدخل حجرًا.</translation>
    </message>
    <message numerus="yes">
        <source>From this pit you sow %n stone(s).</source>
        <translation>
            <numerusform>من هذه الحفرة ستوزّع %n حجر.</numerusform>
            <numerusform>من هذه الحفرة ستوزّع حجرًا واحدًا.</numerusform>
            <numerusform>من هذه الحفرة ستوزّع حجرين.</numerusform>
            <numerusform>من هذه الحفرة ستوزّع %n أحجار.</numerusform>
            <numerusform>من هذه الحفرة ستوزّع %n حجرًا.</numerusform>
            <numerusform>من هذه الحفرة ستوزّع %n حجر.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n mandarin(s)!</source>
        <translation>
            <numerusform>وأيضًا %n قطعة ماندرين!</numerusform>
            <numerusform>وأيضًا قطعة ماندرين واحدة!</numerusform>
            <numerusform>وأيضًا قطعتا ماندرين!</numerusform>
            <numerusform>وأيضًا %n قطع ماندرين!</numerusform>
            <numerusform>وأيضًا %n قطعة ماندرين!</numerusform>
            <numerusform>وأيضًا %n قطعة ماندرين!</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 had an extra turn.</source>
        <translation>كان هناك دور إضافي من نصيب %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 had %n turn(s) in a row.</source>
        <translation>
            <numerusform>جاء دور %1 على التوالي %n مرة.</numerusform>
            <numerusform>جاء دور %1 مرة واحدة.</numerusform>
            <numerusform>جاء دور %1 مرتين على التوالي.</numerusform>
            <numerusform>جاء دور %1 على التوالي %n مرات.</numerusform>
            <numerusform>جاء دور %1 على التوالي %n مرة.</numerusform>
            <numerusform>جاء دور %1 على التوالي %n مرة.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayableBoard</name>
    <message>
        <source>Board</source>
        <translation>اللوح</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>تبديل الجهتين</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>&quot;%2&quot;: the level must be from 1 to %1.</source>
        <translation>«%2»: يجب أن يكون المستوى من 1 إلى %1.</translation>
    </message>
    <message>
        <source>&quot;%2&quot;: the depth must be from 1 to %1.</source>
        <translation>«%2»: يجب أن يكون العمق من 1 إلى %1.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>لا يمكن أن يتجاوز عدد أحرف الاسم %1.</translation>
    </message>
    <message>
        <source>A name cannot begin with &quot;cpu:&quot;, which marks the computer.</source>
        <translation>لا يمكن أن يبدأ الاسم بـ«cpu:‎»، فهي علامة الحاسوب.</translation>
    </message>
    <message>
        <source>Give the command that starts the engine.</source>
        <translation>اكتب الأمر الذي يشغّل المحرك.</translation>
    </message>
    <message>
        <source>&quot;%3&quot;: the rating must be from %1 to %2.</source>
        <translation>«%3»: يجب أن يكون التصنيف من %1 إلى %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a computer player. Use cpu:1 to cpu:8, cpu:rating=N, cpu:depth=N or cpu:random.</source>
        <translation>«%1» ليس لاعبًا حاسوبيًا. استخدم من cpu:1 إلى cpu:8، أو cpu:rating=N، أو cpu:depth=N، أو cpu:random.</translation>
    </message>
</context>
<context>
    <name>PlayerEditor</name>
    <message>
        <source>Edit player</source>
        <translation>تعديل اللاعب</translation>
    </message>
    <message>
        <source>Merge into another player…</source>
        <translation>دمج مع لاعب آخر…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>حذف…</translation>
    </message>
    <message>
        <source>Merge %1 into another player</source>
        <translation>دمج %1 مع لاعب آخر</translation>
    </message>
    <message>
        <source>All the games go to the player you choose, and ratings are worked out again. This cannot be undone.</source>
        <translation>تنتقل كل المباريات إلى اللاعب الذي تختاره، ويُعاد حساب التصنيفات. لا يمكن التراجع عن ذلك.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>دمج</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>اختر لاعبًا</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>أتريد حذف %1؟</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>%1 leaves the leaderboard and any running tournament, and loses all progress in lessons and puzzles. Other players keep their games, without this name. This cannot be undone.</source>
        <translation>سيُحذف اسم %1 من لوحة الصدارة ومن أي بطولة جارية، ويضيع كل التقدّم في الدروس والألغاز. يحتفظ اللاعبون الآخرون بمبارياتهم دون هذا الاسم. لا يمكن التراجع عن ذلك.</translation>
    </message>
</context>
<context>
    <name>PlayerPicker</name>
    <message>
        <source>Person</source>
        <translation>شخص</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>الحاسوب</translation>
    </message>
</context>
<context>
    <name>PlayerView</name>
    <message>
        <source>Rules: %1</source>
        <translation>القواعد: %1</translation>
    </message>
    <message>
        <source>Rating over time</source>
        <translation>تطور التصنيف</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>المواجهات المباشرة</translation>
    </message>
    <message>
        <source>The line is drawn once the rating has settled, after some games against the computer or another named player.</source>
        <translation>يُرسم الخط حين يستقر التصنيف، بعد بضع مباريات ضد الحاسوب أو ضد لاعب آخر له اسم.</translation>
    </message>
    <message>
        <source>On the leaderboard</source>
        <translation>في لوحة الصدارة</translation>
    </message>
    <message>
        <source>Results, with or without help</source>
        <translation>النتائج، بمساعدة أو دونها</translation>
    </message>
    <message>
        <source>Past games, under any rules</source>
        <translation>المباريات السابقة بكل القواعد</translation>
    </message>
</context>
<context>
    <name>PlayerWords</name>
    <message>
        <source>First steps</source>
        <translation>أولى الخطوات</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>مبتدئ</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>هاوٍ</translation>
    </message>
    <message>
        <source>Keen</source>
        <translation>متحمس</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>لاعب نادٍ</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>خبير</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>أستاذ</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>بطل</translation>
    </message>
    <message>
        <source>Level %1 · %2</source>
        <extracomment>A level&apos;s number and name</extracomment>
        <translation>المستوى %1 · %2</translation>
    </message>
    <message numerus="yes">
        <source>Looks %n move(s) ahead</source>
        <translation>
            <numerusform>يستبق %n نقلة</numerusform>
            <numerusform>يستبق نقلة واحدة</numerusform>
            <numerusform>يستبق نقلتين</numerusform>
            <numerusform>يستبق %n نقلات</numerusform>
            <numerusform>يستبق %n نقلة</numerusform>
            <numerusform>يستبق %n نقلة</numerusform>
        </translation>
    </message>
    <message>
        <source>Random moves</source>
        <translation>نقلات عشوائية</translation>
    </message>
    <message>
        <source>South</source>
        <translation>الجنوب</translation>
    </message>
    <message>
        <source>North</source>
        <translation>الشمال</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>اللاعب 1</translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation>اللاعب 2</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <extracomment>%1 is South or North</extracomment>
        <translation>الحاسوب (%1)</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>الحاسوب</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <extracomment>The two stores, in the order of the players&apos; names</extracomment>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>The two players need different names.</source>
        <translation>يجب أن يختلف اسما اللاعبَين.</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>الفوز من نصيب %1</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>Game over: %3, %1-%2.</source>
        <extracomment>The result, such as &quot;Ada wins&quot;, and the two stores</extracomment>
        <translation>انتهت المباراة: %3، %1-%2.</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>استسلام من جانب %1.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>نفد وقت %1.</translation>
    </message>
    <message>
        <source>The players agreed to a draw.</source>
        <translation>اتفق اللاعبان على التعادل.</translation>
    </message>
    <message>
        <source>This is the result in the record.</source>
        <translation>هذه هي النتيجة المدوّنة في السجل.</translation>
    </message>
    <message>
        <source>Game over: %1.</source>
        <extracomment>The result, such as &quot;Ada wins&quot;</extracomment>
        <translation>انتهت المباراة: %1.</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>التصنيف %1</translation>
    </message>
    <message>
        <source>%1 was away for too long.</source>
        <translation>طال غياب %1.</translation>
    </message>
    <message>
        <source>The connection was lost, and both players claimed the game.</source>
        <translation>انقطع الاتصال، وطالب اللاعبان كلاهما بالفوز.</translation>
    </message>
    <message>
        <source>%1 (level %2)</source>
        <extracomment>One of the computer&apos;s characters</extracomment>
        <translation>%1 (المستوى %2)</translation>
    </message>
</context>
<context>
    <name>PrintedTournament</name>
    <message>
        <source>Board %1</source>
        <translation>اللوح %1</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>النقاط</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>الأحجار</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>التوقيع</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>شهادة</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>المركز %1 من %2</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>النقاط: %1</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>التاريخ</translation>
    </message>
    <message>
        <source>For taking part</source>
        <translation>للمشاركة</translation>
    </message>
</context>
<context>
    <name>ProgressFile</name>
    <message>
        <source>The file of your progress in lessons and puzzles was damaged. It is kept as %1.</source>
        <translation>كان ملف تقدّمك في الدروس والألغاز تالفًا. حُفظ باسم %1.</translation>
    </message>
    <message>
        <source>%1 is from a newer Sowstone and is left as it is, so new progress is not saved.</source>
        <translation>الملف %1 من إصدار أحدث من Sowstone وقد تُرك كما هو، فلن يُحفظ تقدّمك الجديد.</translation>
    </message>
    <message>
        <source>%1 cannot be opened for writing, so new progress is not saved.</source>
        <translation>يتعذّر فتح %1 للكتابة، فلن يُحفظ تقدّمك الجديد.</translation>
    </message>
</context>
<context>
    <name>ProgressView</name>
    <message>
        <source>Progress</source>
        <translation>التقدّم</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>من يلعب</translation>
    </message>
    <message>
        <source>Everything grows from one seed</source>
        <translation>كل شيء ينمو من بذرة واحدة</translation>
    </message>
    <message>
        <source>Try another game</source>
        <translation>جرّب لعبة أخرى</translation>
    </message>
    <message>
        <source>You have beaten the best in %1.</source>
        <translation>هزمت الأقوى في %1.</translation>
    </message>
    <message>
        <source>Your stars in %1</source>
        <extracomment>%1 is a game</extracomment>
        <translation>نجومك في %1</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>الأوسمة</translation>
    </message>
    <message>
        <source>Games that you have visited</source>
        <translation>ألعاب زرتها</translation>
    </message>
    <message>
        <source>Your stars and badges will gather here, from your first game on.</source>
        <translation>ستتجمّع نجومك وأوسمتك هنا، من أول مباراة لك.</translation>
    </message>
    <message>
        <source>Go on with %1</source>
        <translation>تابع اللعب مع %1</translation>
    </message>
    <message>
        <source>A win earns one star. A win without help earns two. Three wins without help earn all three.</source>
        <translation>الفوز يمنحك نجمة. والفوز دون مساعدة يمنحك نجمتين. والفوز ثلاث مرات دون مساعدة يمنحك النجوم الثلاث.</translation>
    </message>
    <message>
        <source>Finish a game to add it here.</source>
        <translation>أكمل مباراة لتظهر هنا.</translation>
    </message>
</context>
<context>
    <name>ProjectorBracket</name>
    <message>
        <source>Board %1</source>
        <translation>اللوح %1</translation>
    </message>
</context>
<context>
    <name>ProjectorPodium</name>
    <message>
        <source>Points: %1</source>
        <translation>النقاط: %1</translation>
    </message>
</context>
<context>
    <name>ProjectorRows</name>
    <message>
        <source>Board</source>
        <extracomment>One of the numbered places at which a round&apos;s games are played</extracomment>
        <translation>اللوح</translation>
    </message>
    <message>
        <source>South starts</source>
        <translation>الجنوب يبدأ</translation>
    </message>
    <message>
        <source>North</source>
        <translation>الشمال</translation>
    </message>
</context>
<context>
    <name>ProjectorScreen</name>
    <message>
        <source>Time is up</source>
        <translation>انتهى الوقت</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>جهاز العرض</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Start the timer</source>
        <translation>بدء المؤقت</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>الدقائق</translation>
    </message>
    <message>
        <source>Reset the timer</source>
        <translation>إعادة ضبط المؤقت</translation>
    </message>
</context>
<context>
    <name>PuzzleListView</name>
    <message>
        <source>Puzzles: %1</source>
        <translation>الألغاز: %1</translation>
    </message>
    <message>
        <source>Next unsolved</source>
        <translation>التالي غير المحلول</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 من %2</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>اللغز %1</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>حفظ بصيغة PDF…</translation>
    </message>
</context>
<context>
    <name>PuzzleSheet</name>
    <message>
        <source>Answers</source>
        <translation>الحلول</translation>
    </message>
</context>
<context>
    <name>PuzzleView</name>
    <message>
        <source>Show solution</source>
        <translation>إظهار الحل</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>حاول مجددًا</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>تم الحل!</translation>
    </message>
</context>
<context>
    <name>PuzzleWords</name>
    <message numerus="yes">
        <source>Capture %n stone(s) this turn.</source>
        <translation>
            <numerusform>ائسر %n حجر في هذا الدور.</numerusform>
            <numerusform>ائسر حجرًا واحدًا في هذا الدور.</numerusform>
            <numerusform>ائسر حجرين في هذا الدور.</numerusform>
            <numerusform>ائسر %n أحجار في هذا الدور.</numerusform>
            <numerusform>ائسر %n حجرًا في هذا الدور.</numerusform>
            <numerusform>ائسر %n حجر في هذا الدور.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set a trap and capture %n stone(s).</source>
        <translation>
            <numerusform>انصب فخًا وائسر %n حجر.</numerusform>
            <numerusform>انصب فخًا وائسر حجرًا واحدًا.</numerusform>
            <numerusform>انصب فخًا وائسر حجرين.</numerusform>
            <numerusform>انصب فخًا وائسر %n أحجار.</numerusform>
            <numerusform>انصب فخًا وائسر %n حجرًا.</numerusform>
            <numerusform>انصب فخًا وائسر %n حجر.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n stone(s) to your store this turn.</source>
        <translation>
            <numerusform>أضف %n حجر إلى مخزنك في هذا الدور.</numerusform>
            <numerusform>أضف حجرًا واحدًا إلى مخزنك في هذا الدور.</numerusform>
            <numerusform>أضف حجرين إلى مخزنك في هذا الدور.</numerusform>
            <numerusform>أضف %n أحجار إلى مخزنك في هذا الدور.</numerusform>
            <numerusform>أضف %n حجرًا إلى مخزنك في هذا الدور.</numerusform>
            <numerusform>أضف %n حجر إلى مخزنك في هذا الدور.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Earn %n extra turn(s) in a row.</source>
        <translation>
            <numerusform>احصل على %n دور إضافي.</numerusform>
            <numerusform>احصل على دور إضافي واحد.</numerusform>
            <numerusform>احصل على دورين إضافيين متتاليين.</numerusform>
            <numerusform>احصل على %n أدوار إضافية متتالية.</numerusform>
            <numerusform>احصل على %n دورًا إضافيًا على التوالي.</numerusform>
            <numerusform>احصل على %n دور إضافي على التوالي.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set a trap and claim a tuzdyk.</source>
        <translation>انصب فخًا واحصل على توزديك.</translation>
    </message>
    <message numerus="yes">
        <source>Claim %n pit(s) this turn.</source>
        <translation>
            <numerusform>امتلك %n حفرة في هذا الدور.</numerusform>
            <numerusform>امتلك حفرة واحدة (%n) في هذا الدور.</numerusform>
            <numerusform>امتلك حفرتين (%n) في هذا الدور.</numerusform>
            <numerusform>امتلك %n حفر في هذا الدور.</numerusform>
            <numerusform>امتلك %n حفرة في هذا الدور.</numerusform>
            <numerusform>امتلك %n حفرة في هذا الدور.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set a trap and claim %n pit(s).</source>
        <translation>
            <numerusform>انصب فخًا وامتلك %n حفرة.</numerusform>
            <numerusform>انصب فخًا وامتلك حفرة واحدة (%n).</numerusform>
            <numerusform>انصب فخًا وامتلك حفرتين (%n).</numerusform>
            <numerusform>انصب فخًا وامتلك %n حفر.</numerusform>
            <numerusform>انصب فخًا وامتلك %n حفرة.</numerusform>
            <numerusform>انصب فخًا وامتلك %n حفرة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the only winning move.</source>
        <translation>ابحث عن النقلة الرابحة الوحيدة.</translation>
    </message>
    <message>
        <source>Find the best move.</source>
        <translation>ابحث عن أفضل نقلة.</translation>
    </message>
    <message>
        <source>You play the pits that glow.</source>
        <translation>أنت تلعب بالحفر المضيئة.</translation>
    </message>
    <message numerus="yes">
        <source>In your game you played %1, which cost %n stone(s).</source>
        <translation>
            <numerusform>في مباراتك لعبت %1، فكلّفتك %n حجر.</numerusform>
            <numerusform>في مباراتك لعبت %1، فكلّفتك حجرًا واحدًا.</numerusform>
            <numerusform>في مباراتك لعبت %1، فكلّفتك حجرين.</numerusform>
            <numerusform>في مباراتك لعبت %1، فكلّفتك %n أحجار.</numerusform>
            <numerusform>في مباراتك لعبت %1، فكلّفتك %n حجرًا.</numerusform>
            <numerusform>في مباراتك لعبت %1، فكلّفتك %n حجر.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In your game you played %1, which cost about %n stone(s). That is an estimate, and so is the solution.</source>
        <translation>
            <numerusform>في مباراتك لعبت %1، فكلّفتك نحو %n حجر. هذا تقدير، والحل تقديري أيضًا.</numerusform>
            <numerusform>في مباراتك لعبت %1، فكلّفتك نحو حجر واحد. هذا تقدير، والحل تقديري أيضًا.</numerusform>
            <numerusform>في مباراتك لعبت %1، فكلّفتك نحو حجرين. هذا تقدير، والحل تقديري أيضًا.</numerusform>
            <numerusform>في مباراتك لعبت %1، فكلّفتك نحو %n أحجار. هذا تقدير، والحل تقديري أيضًا.</numerusform>
            <numerusform>في مباراتك لعبت %1، فكلّفتك نحو %n حجرًا. هذا تقدير، والحل تقديري أيضًا.</numerusform>
            <numerusform>في مباراتك لعبت %1، فكلّفتك نحو %n حجر. هذا تقدير، والحل تقديري أيضًا.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n turn(s), and your opponent will try to stop you.</source>
        <translation>
            <numerusform>لديك %n دور، وسيحاول خصمك إيقافك.</numerusform>
            <numerusform>لديك دور واحد، وسيحاول خصمك إيقافك.</numerusform>
            <numerusform>لديك دوران، وسيحاول خصمك إيقافك.</numerusform>
            <numerusform>لديك %n أدوار، وسيحاول خصمك إيقافك.</numerusform>
            <numerusform>لديك %n دورًا، وسيحاول خصمك إيقافك.</numerusform>
            <numerusform>لديك %n دور، وسيحاول خصمك إيقافك.</numerusform>
        </translation>
    </message>
    <message>
        <source>Extra turns count as part of your turn.</source>
        <translation>تُعدّ الأدوار الإضافية جزءًا من دورك.</translation>
    </message>
    <message>
        <source>Proven</source>
        <translation>مؤكد</translation>
    </message>
    <message>
        <source>Estimated</source>
        <translation>تقديري</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>سهل</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>متوسط</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>صعب</translation>
    </message>
    <message>
        <source>That is the move from your game. Look for another.</source>
        <translation>هذه هي النقلة التي لعبتها في مباراتك. ابحث عن غيرها.</translation>
    </message>
    <message>
        <source>There is a better move.</source>
        <translation>هناك نقلة أفضل.</translation>
    </message>
    <message>
        <source>There seems to be a better move.</source>
        <translation>يبدو أن هناك نقلة أفضل.</translation>
    </message>
    <message>
        <source>After that move your opponent can stop you from winning.</source>
        <translation>بعد هذه النقلة يستطيع خصمك منعك من الفوز.</translation>
    </message>
    <message>
        <source>Not that way. Try another pit.</source>
        <translation>ليس هكذا. جرّب حفرة أخرى.</translation>
    </message>
    <message>
        <source>That way gets you %1, but you need %2.</source>
        <translation>هذا الطريق يوصلك إلى %1، لكنك تحتاج إلى %2.</translation>
    </message>
    <message>
        <source>That way you earn only %1 of the %2 extra turns.</source>
        <translation>هكذا تنال من الأدوار الإضافية %1 فقط من أصل %2.</translation>
    </message>
    <message>
        <source>The game went on with %1, but there is a better move.</source>
        <extracomment>%1 is a move</extracomment>
        <translation>استمرت المباراة بالنقلة %1، لكن هناك نقلة أفضل.</translation>
    </message>
    <message>
        <source>That is an estimate.</source>
        <translation>هذا تقدير.</translation>
    </message>
    <message>
        <source>That is the move from the game. Look for another.</source>
        <translation>هذه هي النقلة التي لُعبت في المباراة. ابحث عن غيرها.</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>How many pits are in a row?</source>
        <translation>كم حفرة في الصف؟</translation>
    </message>
    <message>
        <source>How many stones start in each pit?</source>
        <translation>كم حجرًا في كل حفرة عند البداية؟</translation>
    </message>
    <message>
        <source>How many rows are there?</source>
        <translation>كم عدد الصفوف؟</translation>
    </message>
    <message>
        <source>Which board do you play on?</source>
        <translation>على أي لوح تلعب؟</translation>
    </message>
    <message>
        <source>Plank</source>
        <translation>خشبة</translation>
    </message>
    <message>
        <source>Carved</source>
        <translation>منحوت</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>قارب</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>أخاديد</translation>
    </message>
    <message>
        <source>Inlaid</source>
        <translation>مطعّم</translation>
    </message>
    <message>
        <source>Folding</source>
        <translation>قابل للطي</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>تراب</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>رمل</translation>
    </message>
    <message>
        <source>What do you play with?</source>
        <translation>بماذا تلعب؟</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>زجاج</translation>
    </message>
    <message>
        <source>Nuts</source>
        <translation>جوز</translation>
    </message>
    <message>
        <source>Shells</source>
        <translation>أصداف</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>كرات</translation>
    </message>
    <message>
        <source>Marbles</source>
        <translation>كرات زجاجية</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>بذور</translation>
    </message>
    <message>
        <source>Tamarind</source>
        <translation>تمر هندي</translation>
    </message>
    <message>
        <source>Pebbles</source>
        <translation>حصى</translation>
    </message>
    <message>
        <source>Which way do you sow?</source>
        <translation>في أي اتجاه توزّع؟</translation>
    </message>
    <message>
        <source>Counter-clockwise</source>
        <translation>عكس عقارب الساعة</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>مع عقارب الساعة</translation>
    </message>
    <message>
        <source>Either way</source>
        <translation>أي اتجاه</translation>
    </message>
    <message>
        <source>Do you sow into your store?</source>
        <translation>هل توزّع في مخزنك؟</translation>
    </message>
    <message>
        <source>No</source>
        <translation>لا</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>Agrees to have the endings of a game worked out</extracomment>
        <translation>نعم</translation>
    </message>
    <message>
        <source>Yes, and ending there earns a move</source>
        <translation>نعم، والانتهاء فيه يمنح نقلة</translation>
    </message>
    <message>
        <source>What if your last stone lands among others?</source>
        <translation>ماذا لو وقع حجرك الأخير بين أحجار أخرى؟</translation>
    </message>
    <message>
        <source>The move ends</source>
        <translation>تنتهي النقلة</translation>
    </message>
    <message>
        <source>Lift them and sow on</source>
        <translation>ارفعها وتابع التوزيع</translation>
    </message>
    <message>
        <source>Lift them and turn round</source>
        <translation>ارفعها واعكس الاتجاه</translation>
    </message>
    <message>
        <source>Always go on from the next pit</source>
        <translation>تابع دائمًا من الحفرة التالية</translation>
    </message>
    <message>
        <source>Where does the first stone go?</source>
        <translation>أين يوضع الحجر الأول؟</translation>
    </message>
    <message>
        <source>Into the next pit</source>
        <translation>في الحفرة التالية</translation>
    </message>
    <message>
        <source>Back into its own pit</source>
        <translation>في حفرته نفسها</translation>
    </message>
    <message>
        <source>On a full lap, do you skip the pit you started from?</source>
        <translation>في الدورة الكاملة، هل تتخطى الحفرة التي بدأت منها؟</translation>
    </message>
    <message>
        <source>May you play a single stone?</source>
        <translation>هل يجوز لعب حجر مفرد؟</translation>
    </message>
    <message>
        <source>Only if you have nothing else</source>
        <translation>فقط إن لم تجد غيره</translation>
    </message>
    <message>
        <source>How does the game begin?</source>
        <translation>كيف تبدأ المباراة؟</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>بالتناوب</translation>
    </message>
    <message>
        <source>The second player may swap sides</source>
        <translation>للاعب الثاني تبديل الجهتين</translation>
    </message>
    <message>
        <source>Both sow at once</source>
        <translation>يوزّعان معًا</translation>
    </message>
    <message>
        <source>How do you capture?</source>
        <translation>كيف تأسر؟</translation>
    </message>
    <message>
        <source>Not at all</source>
        <translation>لا أسر</translation>
    </message>
    <message>
        <source>From an empty pit, the pit opposite</source>
        <translation>من حفرة فارغة، الحفرة المقابلة</translation>
    </message>
    <message>
        <source>By making a number</source>
        <translation>ببلوغ عدد معيّن</translation>
    </message>
    <message>
        <source>The pit after your last stone</source>
        <translation>الحفرة التي تلي حجرك الأخير</translation>
    </message>
    <message>
        <source>Across an empty pit</source>
        <translation>عبر حفرة فارغة</translation>
    </message>
    <message>
        <source>How many stones must that pit hold?</source>
        <translation>كم حجرًا يجب أن يكون في تلك الحفرة؟</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>أي عدد</translation>
    </message>
    <message>
        <source>On which side must it be?</source>
        <translation>في أي جهة يجب أن تكون؟</translation>
    </message>
    <message>
        <source>Either side</source>
        <translation>أي جهة</translation>
    </message>
    <message>
        <source>Your opponent&apos;s</source>
        <translation>جهة خصمك</translation>
    </message>
    <message>
        <source>Do you take your last stone too?</source>
        <translation>هل تأخذ حجرك الأخير أيضًا؟</translation>
    </message>
    <message>
        <source>Even with nothing opposite</source>
        <translation>حتى لو خلت المقابلة</translation>
    </message>
    <message>
        <source>Must you pass your store first?</source>
        <translation>هل يجب أن تمر بمخزنك أولًا؟</translation>
    </message>
    <message>
        <source>Can one capture take a run of pits?</source>
        <translation>هل يشمل الأسر الواحد حفرًا متتالية؟</translation>
    </message>
    <message>
        <source>Backwards</source>
        <translation>إلى الخلف</translation>
    </message>
    <message>
        <source>Onwards</source>
        <translation>إلى الأمام</translation>
    </message>
    <message>
        <source>What follows a capture?</source>
        <translation>ماذا يحدث بعد الأسر؟</translation>
    </message>
    <message>
        <source>Another move</source>
        <translation>نقلة أخرى</translation>
    </message>
    <message>
        <source>Sow on from your last stone</source>
        <translation>تابع من حجرك الأخير</translation>
    </message>
    <message>
        <source>Sow on beyond the capture</source>
        <translation>تابع بعد موضع الأسر</translation>
    </message>
    <message>
        <source>Sow the captured stones</source>
        <translation>وزّع الأحجار المأسورة</translation>
    </message>
    <message>
        <source>May you capture all your opponent&apos;s stones?</source>
        <translation>هل يجوز أسر كل أحجار خصمك؟</translation>
    </message>
    <message>
        <source>That move captures nothing</source>
        <translation>تلك النقلة لا تأسر شيئًا</translation>
    </message>
    <message>
        <source>That move is forbidden</source>
        <translation>تلك النقلة ممنوعة</translation>
    </message>
    <message>
        <source>Is a pit taken on the way when it reaches a number?</source>
        <translation>هل تؤخذ أحجار الحفرة في الطريق إذا بلغت عددًا معيّنًا؟</translation>
    </message>
    <message>
        <source>Who takes it?</source>
        <translation>من يأخذها؟</translation>
    </message>
    <message>
        <source>The pit&apos;s owner</source>
        <translation>صاحب الحفرة</translation>
    </message>
    <message>
        <source>The sower</source>
        <translation>الموزِّع</translation>
    </message>
    <message>
        <source>Can you claim a pit for good by making a number in it?</source>
        <translation>هل تمتلك حفرة بشكل دائم إذا أوصلتها إلى عدد معيّن؟</translation>
    </message>
    <message>
        <source>On which side can you claim?</source>
        <translation>في أي جهة يمكنك الامتلاك؟</translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation>من يفوز؟</translation>
    </message>
    <message>
        <source>Whoever has more stones</source>
        <translation>صاحب الأحجار الأكثر</translation>
    </message>
    <message>
        <source>Whoever can still move</source>
        <translation>من بقيت له نقلة</translation>
    </message>
    <message>
        <source>Can the game end early?</source>
        <translation>هل يمكن أن تنتهي المباراة مبكرًا؟</translation>
    </message>
    <message>
        <source>When someone has more than half</source>
        <translation>حين يجمع لاعب أكثر من النصف</translation>
    </message>
    <message>
        <source>When a row is empty</source>
        <translation>حين يفرغ صف</translation>
    </message>
    <message>
        <source>What if you cannot move?</source>
        <translation>ماذا لو لم تجد نقلة؟</translation>
    </message>
    <message>
        <source>The game ends</source>
        <translation>تنتهي المباراة</translation>
    </message>
    <message>
        <source>You pass</source>
        <translation>يفوتك الدور</translation>
    </message>
    <message>
        <source>Must you give stones to an opponent who has none?</source>
        <translation>هل عليك إطعام خصم لا أحجار لديه؟</translation>
    </message>
    <message>
        <source>If you can</source>
        <translation>إن استطعت</translation>
    </message>
    <message>
        <source>Yes, or the game ends</source>
        <translation>نعم، وإلا انتهت المباراة</translation>
    </message>
    <message>
        <source>Who gets the stones that are left?</source>
        <translation>من يأخذ الأحجار المتبقية؟</translation>
    </message>
    <message>
        <source>Each takes their own</source>
        <translation>كلٌّ يأخذ أحجاره</translation>
    </message>
    <message>
        <source>Whoever ran out</source>
        <translation>من نفدت أحجاره</translation>
    </message>
    <message>
        <source>Whoever moved last</source>
        <translation>صاحب آخر نقلة</translation>
    </message>
    <message>
        <source>They are shared</source>
        <translation>تُقسم بينهما</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>لا أحد</translation>
    </message>
    <message>
        <source>How many rounds do you play?</source>
        <translation>كم جولة تلعب؟</translation>
    </message>
    <message>
        <source>How does the next round start?</source>
        <translation>كيف تبدأ الجولة التالية؟</translation>
    </message>
    <message>
        <source>Each refills from their first pit</source>
        <translation>كلٌّ يملأ بدءًا بحفرته الأولى</translation>
    </message>
    <message>
        <source>Each refills from their last pit</source>
        <translation>كلٌّ يملأ بدءًا بحفرته الأخيرة</translation>
    </message>
    <message>
        <source>The winner takes over pits</source>
        <translation>الفائز يكسب حفرًا</translation>
    </message>
    <message>
        <source>Afresh</source>
        <translation>من جديد</translation>
    </message>
    <message>
        <source>Who opens it?</source>
        <translation>من يفتتحها؟</translation>
    </message>
    <message>
        <source>The loser</source>
        <translation>الخاسر</translation>
    </message>
    <message>
        <source>The winner</source>
        <translation>الفائز</translation>
    </message>
    <message>
        <source>That does not go with an answer under %1: %2</source>
        <extracomment>%1 is a group of questions, and %2 one of them</extracomment>
        <translation>هذا لا يتوافق مع إجابة في قسم %1: %2</translation>
    </message>
    <message>
        <source>That does not go with this game&apos;s special rules. Start from a simpler game.</source>
        <translation>هذا لا يتوافق مع القواعد المميِّزة لهذه اللعبة. ابدأ من لعبة أبسط.</translation>
    </message>
    <message>
        <source>The game would be over before its first move.</source>
        <translation>ستنتهي المباراة قبل نقلتها الأولى.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>قواعد خاصة</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>اللوح</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>التوزيع</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>الأسر</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>النهاية</translation>
    </message>
    <message>
        <source>Your own side</source>
        <translation>جهتك</translation>
    </message>
</context>
<context>
    <name>QuitGuard</name>
    <message>
        <source>Every move is saved now.</source>
        <translation>كل النقلات محفوظة الآن.</translation>
    </message>
    <message>
        <source>Quit and lose moves?</source>
        <translation>أتريد الخروج وفقدان النقلات؟</translation>
    </message>
    <message>
        <source>If you stay, Sowstone goes on trying. You can also save the game as a file, with Ctrl+S.</source>
        <translation>إن بقيت، يواصل Sowstone المحاولة. يمكنك أيضًا حفظ المباراة في ملف بالضغط على Ctrl+S.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>البقاء</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>اخرج رغم ذلك</translation>
    </message>
</context>
<context>
    <name>ReasonWords</name>
    <message numerus="yes">
        <source>This move lets %1 capture %n stone(s).</source>
        <extracomment>%1 is the other player</extracomment>
        <translation>
            <numerusform>بعد هذه النقلة، بإمكان %1 أسر %n حجر.</numerusform>
            <numerusform>بعد هذه النقلة، بإمكان %1 أسر حجر واحد.</numerusform>
            <numerusform>بعد هذه النقلة، بإمكان %1 أسر حجرين.</numerusform>
            <numerusform>بعد هذه النقلة، بإمكان %1 أسر %n أحجار.</numerusform>
            <numerusform>بعد هذه النقلة، بإمكان %1 أسر %n حجرًا.</numerusform>
            <numerusform>بعد هذه النقلة، بإمكان %1 أسر %n حجر.</numerusform>
        </translation>
    </message>
    <message>
        <source>That comes later on.</source>
        <translation>يحدث ذلك لاحقًا.</translation>
    </message>
    <message>
        <source>The capture is made by a pile that goes all round the board.</source>
        <translation>يأتي الأسر من كومة تدور حول اللوح كله.</translation>
    </message>
    <message>
        <source>%1 makes a tuzdyk.</source>
        <extracomment>%1 is a player, here and in the sentences like this one</extracomment>
        <translation>يكون توزديك من نصيب %1.</translation>
    </message>
    <message>
        <source>%1 wins a pit for good.</source>
        <translation>تصير حفرة ملكًا لـ %1 إلى النهاية.</translation>
    </message>
    <message>
        <source>%1 loses the house.</source>
        <translation>يضيع البيت من %1.</translation>
    </message>
    <message>
        <source>%1 is left with nothing to play.</source>
        <translation>لا يبقى لدى %1 ما يُلعب.</translation>
    </message>
    <message>
        <source>%1 gets more of the stones that are left at the end.</source>
        <translation>يزيد نصيب %1 من الأحجار الباقية في النهاية.</translation>
    </message>
    <message>
        <source>%1 gets more extra turns.</source>
        <translation>تزيد الأدوار الإضافية لدى %1.</translation>
    </message>
    <message>
        <source>%1 gets more stones into the store.</source>
        <translation>تدخل أحجار أكثر إلى مخزن %1.</translation>
    </message>
    <message>
        <source>%1 has more moves in reserve.</source>
        <extracomment>Moves that give nothing away, and so let the player wait</extracomment>
        <translation>تبقى لدى %1 نقلات احتياطية أكثر.</translation>
    </message>
    <message>
        <source>%1 captures more: %2 in all, instead of %3.</source>
        <extracomment>%2 and %3 are numbers of stones, in this line of play and in the other</extracomment>
        <translation>يزيد ما يُؤسر لصالح %1: المجموع %2 بدلًا من %3.</translation>
    </message>
    <message>
        <source>This move means that %1</source>
        <extracomment>%1 is a whole sentence on what follows, such as &quot;Ada makes a tuzdyk.&quot;, here and in those like this one</extracomment>
        <translation>بعد هذه النقلة: %1</translation>
    </message>
    <message>
        <source>With the better move, %1</source>
        <translation>مع النقلة الأفضل: %1</translation>
    </message>
    <message>
        <source>With the next best move, %1</source>
        <translation>مع ثاني أفضل نقلة: %1</translation>
    </message>
    <message>
        <source>With a weaker move, %1</source>
        <translation>مع نقلة أضعف: %1</translation>
    </message>
    <message>
        <source>Compared with the next best move, %1</source>
        <translation>مقارنةً بثاني أفضل نقلة: %1</translation>
    </message>
    <message>
        <source>Compared with a weaker move, %1</source>
        <translation>مقارنةً بنقلة أضعف: %1</translation>
    </message>
</context>
<context>
    <name>RecordActions</name>
    <message>
        <source>Game records (*.ogn *.pgn *.txt)</source>
        <translation>سجلات المباريات ‎(*.ogn *.pgn *.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>كل الملفات (*)</translation>
    </message>
    <message>
        <source>Game records (*.ogn)</source>
        <translation>سجلات المباريات ‎(*.ogn)</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>فتح مباراة</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>حفظ المباراة</translation>
    </message>
    <message>
        <source>Drop to open</source>
        <translation>أفلت الملف لفتحه</translation>
    </message>
    <message>
        <source>Game records (*.pgn)</source>
        <translation>سجلات المباريات ‎(*.pgn)</translation>
    </message>
</context>
<context>
    <name>RepertoireDialog</name>
    <message>
        <source>Add to the repertoire of %1</source>
        <translation>إضافة إلى ذخيرة %1</translation>
    </message>
    <message>
        <source>The moves up to here are added. You will be asked for those of your side, less often as you learn them.</source>
        <translation>تُضاف النقلات حتى هنا. ستُسأل عن نقلات طرفك، ويقل السؤال كلما تعلمتها.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>إضافة</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>جانبك</translation>
    </message>
    <message>
        <source>As South</source>
        <translation>الجنوب</translation>
    </message>
    <message>
        <source>As North</source>
        <translation>الشمال</translation>
    </message>
    <message>
        <source>Also the moves and variations that follow</source>
        <translation>مع النقلات والتفريعات التالية</translation>
    </message>
    <message>
        <source>Added to your repertoire. Positions in it: %L1</source>
        <translation>أُضيف إلى ذخيرتك. وضعياتها: %L1</translation>
    </message>
</context>
<context>
    <name>RepertoireView</name>
    <message>
        <source>Drill</source>
        <extracomment>A verb: be asked the moves of a repertoire</extracomment>
        <translation>تمرّن</translation>
    </message>
    <message>
        <source>Drill all anyway</source>
        <translation>تمرّن على الكل</translation>
    </message>
    <message>
        <source>Remove this line</source>
        <translation>إزالة هذا التفريع</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Review</source>
        <translation>مراجعة</translation>
    </message>
    <message>
        <source>Show the board</source>
        <translation>إظهار اللوح</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>ما اسمك؟</translation>
    </message>
    <message>
        <source>Take on %1</source>
        <extracomment>%1 is the character on the next level</extracomment>
        <translation>تحدَّ %1</translation>
    </message>
    <message>
        <source>An easier game with %1</source>
        <extracomment>%1 is the character on the level below</extracomment>
        <translation>مباراة أسهل مع %1</translation>
    </message>
    <message>
        <source>Try with a head start</source>
        <translation>جرّب مع أفضلية</translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message>
        <source>It&apos;s a draw!</source>
        <translation>تعادل!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>لقد فزت!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>الفوز من نصيب %1!</translation>
    </message>
    <message numerus="yes">
        <source>So close! You were only %n stone(s) behind.</source>
        <translation>
            <numerusform>كدت تفوز! تأخرت بفارق %n حجر فقط.</numerusform>
            <numerusform>كدت تفوز! تأخرت بفارق حجر واحد فقط.</numerusform>
            <numerusform>كدت تفوز! تأخرت بفارق حجرين فقط.</numerusform>
            <numerusform>كدت تفوز! تأخرت بفارق %n أحجار فقط.</numerusform>
            <numerusform>كدت تفوز! تأخرت بفارق %n حجرًا فقط.</numerusform>
            <numerusform>كدت تفوز! تأخرت بفارق %n حجر فقط.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best move captured %n stone(s).</source>
        <translation>
            <numerusform>أفضل نقلاتك أسرت %n حجر.</numerusform>
            <numerusform>أفضل نقلاتك أسرت حجرًا واحدًا.</numerusform>
            <numerusform>أفضل نقلاتك أسرت حجرين.</numerusform>
            <numerusform>أفضل نقلاتك أسرت %n أحجار.</numerusform>
            <numerusform>أفضل نقلاتك أسرت %n حجرًا.</numerusform>
            <numerusform>أفضل نقلاتك أسرت %n حجر.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You earned %n extra turn(s).</source>
        <translation>
            <numerusform>كسبت %n دور إضافي.</numerusform>
            <numerusform>كسبت دورًا إضافيًا واحدًا.</numerusform>
            <numerusform>كسبت دورين إضافيين.</numerusform>
            <numerusform>كسبت %n أدوار إضافية.</numerusform>
            <numerusform>كسبت %n دورًا إضافيًا.</numerusform>
            <numerusform>كسبت %n دور إضافي.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have won %n game(s) each.</source>
        <translation>
            <numerusform>فاز كل منكما في %n مباراة.</numerusform>
            <numerusform>فاز كل منكما في مباراة واحدة.</numerusform>
            <numerusform>فاز كل منكما في مباراتين.</numerusform>
            <numerusform>فاز كل منكما في %n مباريات.</numerusform>
            <numerusform>فاز كل منكما في %n مباراة.</numerusform>
            <numerusform>فاز كل منكما في %n مباراة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lead by %n game(s) to %1.</source>
        <extracomment>As in &quot;You lead by 3 games to 1.&quot;</extracomment>
        <translation>
            <numerusform>أنت في المقدمة بنتيجة %n مباراة مقابل %1.</numerusform>
            <numerusform>أنت في المقدمة بنتيجة مباراة واحدة مقابل %1.</numerusform>
            <numerusform>أنت في المقدمة بنتيجة مباراتين مقابل %1.</numerusform>
            <numerusform>أنت في المقدمة بنتيجة %n مباريات مقابل %1.</numerusform>
            <numerusform>أنت في المقدمة بنتيجة %n مباراة مقابل %1.</numerusform>
            <numerusform>أنت في المقدمة بنتيجة %n مباراة مقابل %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads by %n game(s) to %2.</source>
        <extracomment>As in &quot;Ada leads by 3 games to 1.&quot;</extracomment>
        <translation>
            <numerusform>%1 في المقدمة بنتيجة %n مباراة مقابل %2.</numerusform>
            <numerusform>%1 في المقدمة بنتيجة مباراة واحدة مقابل %2.</numerusform>
            <numerusform>%1 في المقدمة بنتيجة مباراتين مقابل %2.</numerusform>
            <numerusform>%1 في المقدمة بنتيجة %n مباريات مقابل %2.</numerusform>
            <numerusform>%1 في المقدمة بنتيجة %n مباراة مقابل %2.</numerusform>
            <numerusform>%1 في المقدمة بنتيجة %n مباراة مقابل %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins this time.</source>
        <translation>الفوز هذه المرة من نصيب %1.</translation>
    </message>
    <message numerus="yes">
        <source>The %n stone(s) left on the board went to %1.</source>
        <translation>
            <numerusform>ذهب ما بقي على اللوح (%n حجر) إلى %1.</numerusform>
            <numerusform>ذهب ما بقي على اللوح (حجر واحد) إلى %1.</numerusform>
            <numerusform>ذهب ما بقي على اللوح (حجران) إلى %1.</numerusform>
            <numerusform>ذهب ما بقي على اللوح (%n أحجار) إلى %1.</numerusform>
            <numerusform>ذهب ما بقي على اللوح (%n حجرًا) إلى %1.</numerusform>
            <numerusform>ذهب ما بقي على اللوح (%n حجر) إلى %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Well done for playing to the very end.</source>
        <translation>أحسنت، لقد لعبت حتى النهاية.</translation>
    </message>
    <message>
        <source>You have no stones left to sow.</source>
        <translation>لم تبقَ لديك أحجار للتوزيع.</translation>
    </message>
    <message>
        <source>You have more than half of the stones.</source>
        <translation>لديك أكثر من نصف الأحجار.</translation>
    </message>
    <message>
        <source>You cannot feed the empty row.</source>
        <translation>ليس بإمكانك إطعام الصف الفارغ.</translation>
    </message>
    <message>
        <source>You cannot move.</source>
        <translation>لا نقلة لديك.</translation>
    </message>
    <message>
        <source>Your front row is empty.</source>
        <translation>صفك الأمامي فارغ.</translation>
    </message>
    <message>
        <source>You have captured at both ends in one move.</source>
        <translation>أسرت من الطرفين في نقلة واحدة.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n stone(s) or more.</source>
        <translation>
            <numerusform>لديك %n حجر أو أكثر.</numerusform>
            <numerusform>لديك حجر واحد أو أكثر.</numerusform>
            <numerusform>لديك حجران أو أكثر.</numerusform>
            <numerusform>لديك %n أحجار أو أكثر.</numerusform>
            <numerusform>لديك %n حجرًا أو أكثر.</numerusform>
            <numerusform>لديك %n حجر أو أكثر.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have no stones to fill your pits with.</source>
        <translation>ليست لديك أحجار تملأ بها حفرك.</translation>
    </message>
    <message>
        <source>You take the last stones.</source>
        <translation>الأحجار الأخيرة من نصيبك.</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>لقد استسلمت.</translation>
    </message>
    <message>
        <source>You ran out of time.</source>
        <translation>نفد وقتك.</translation>
    </message>
    <message numerus="yes">
        <source>The %n stone(s) left on the board went to you.</source>
        <translation>
            <numerusform>ذهب إليك ما بقي على اللوح (%n حجر).</numerusform>
            <numerusform>ذهب إليك ما بقي على اللوح (حجر واحد).</numerusform>
            <numerusform>ذهب إليك ما بقي على اللوح (حجران).</numerusform>
            <numerusform>ذهب إليك ما بقي على اللوح (%n أحجار).</numerusform>
            <numerusform>ذهب إليك ما بقي على اللوح (%n حجرًا).</numerusform>
            <numerusform>ذهب إليك ما بقي على اللوح (%n حجر).</numerusform>
        </translation>
    </message>
    <message>
        <source>Of the stones that were left, you got %1, and %2 got %3.</source>
        <extracomment>%1 and %3 are numbers, and %2 is a player</extracomment>
        <translation>نصيبك من الأحجار المتبقية هو %1، ونصيب %2 هو %3.</translation>
    </message>
    <message>
        <source>Of the stones that were left, %1 got %2, and %3 got %4.</source>
        <extracomment>%1 and %3 are players, and %2 and %4 numbers</extracomment>
        <translation>نصيب %1 من الأحجار المتبقية هو %2، ونصيب %3 هو %4.</translation>
    </message>
    <message numerus="yes">
        <source>You have won %n set(s) each.</source>
        <translation>
            <numerusform>فاز كل منكما في %n شوط.</numerusform>
            <numerusform>فاز كل منكما في شوط واحد.</numerusform>
            <numerusform>فاز كل منكما في شوطين.</numerusform>
            <numerusform>فاز كل منكما في %n أشواط.</numerusform>
            <numerusform>فاز كل منكما في %n شوطًا.</numerusform>
            <numerusform>فاز كل منكما في %n شوط.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lead by %n set(s) to %1.</source>
        <extracomment>As in &quot;You lead by 2 sets to 1.&quot;</extracomment>
        <translation>
            <numerusform>أنت في المقدمة بنتيجة %n شوط مقابل %1.</numerusform>
            <numerusform>أنت في المقدمة بنتيجة شوط واحد مقابل %1.</numerusform>
            <numerusform>أنت في المقدمة بنتيجة شوطين مقابل %1.</numerusform>
            <numerusform>أنت في المقدمة بنتيجة %n أشواط مقابل %1.</numerusform>
            <numerusform>أنت في المقدمة بنتيجة %n شوطًا مقابل %1.</numerusform>
            <numerusform>أنت في المقدمة بنتيجة %n شوط مقابل %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads by %n set(s) to %2.</source>
        <extracomment>As in &quot;Ada leads by 2 sets to 1.&quot;</extracomment>
        <translation>
            <numerusform>%1 في المقدمة بنتيجة %n شوط مقابل %2.</numerusform>
            <numerusform>%1 في المقدمة بنتيجة شوط واحد مقابل %2.</numerusform>
            <numerusform>%1 في المقدمة بنتيجة شوطين مقابل %2.</numerusform>
            <numerusform>%1 في المقدمة بنتيجة %n أشواط مقابل %2.</numerusform>
            <numerusform>%1 في المقدمة بنتيجة %n شوطًا مقابل %2.</numerusform>
            <numerusform>%1 في المقدمة بنتيجة %n شوط مقابل %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewGraph</name>
    <message>
        <source>The value over the game</source>
        <translation>التقييم على مدار المباراة</translation>
    </message>
    <message>
        <source>Solid: proven</source>
        <translation>مصمت: مؤكد</translation>
    </message>
    <message>
        <source>Hollow, ≈: estimate</source>
        <translation>مفرّغ، ≈: تقدير</translation>
    </message>
</context>
<context>
    <name>ReviewMoments</name>
    <message>
        <source>Looking through the game… %1%</source>
        <translation>جارٍ استعراض المباراة… %1%</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Try again</source>
        <translation>حاول مجددًا</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>عودة إلى المراجعة</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>العب من هنا</translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>Shows the notation of moves, and which values are proven</extracomment>
        <translation>التفاصيل</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>النقلة السابقة</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>النقلة التالية</translation>
    </message>
    <message>
        <source>Write into the game</source>
        <extracomment>Turns a review into comments, marks and variations</extracomment>
        <translation>التدوين في المباراة</translation>
    </message>
    <message>
        <source>Show why</source>
        <extracomment>Plays out on the board what follows a mistake</extracomment>
        <translation>أرني السبب</translation>
    </message>
    <message>
        <source>The move played</source>
        <translation>النقلة الملعوبة</translation>
    </message>
    <message>
        <source>The better move</source>
        <translation>النقلة الأفضل</translation>
    </message>
</context>
<context>
    <name>Rewards</name>
    <message>
        <source>A new badge!</source>
        <translation>وسام جديد!</translation>
    </message>
    <message>
        <source>For the second star, win without the coach, hints or undos.</source>
        <translation>لتنال النجمة الثانية، فز دون مدرب أو تلميحات أو تراجع.</translation>
    </message>
    <message>
        <source>Win three times without help for the third star.</source>
        <translation>فز ثلاث مرات دون مساعدة لتنال النجمة الثالثة.</translation>
    </message>
    <message>
        <source>New for %1</source>
        <extracomment>%1 is who has earned a badge</extracomment>
        <translation>جديد لدى %1</translation>
    </message>
</context>
<context>
    <name>RoundPanel</name>
    <message>
        <source>Next round</source>
        <translation>الجولة التالية</translation>
    </message>
    <message>
        <source>Next set</source>
        <translation>الشوط التالي</translation>
    </message>
</context>
<context>
    <name>RuleSelectionView</name>
    <message>
        <source>All files (*)</source>
        <translation>كل الملفات (*)</translation>
    </message>
    <message>
        <source>Open a rules file…</source>
        <translation>فتح ملف قواعد…</translation>
    </message>
    <message>
        <source>These rules cannot be played</source>
        <translation>لا يمكن اللعب بهذه القواعد</translation>
    </message>
    <message>
        <source>Rules files (*.sowgame *.toml)</source>
        <translation>ملفات القواعد (*.sowgame *.toml)</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>اختر لعبة</translation>
    </message>
    <message>
        <source>Great games</source>
        <translation>أشهر الألعاب</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>الأطلس</translation>
    </message>
    <message>
        <source>Your own games</source>
        <translation>ألعابك الخاصة</translation>
    </message>
    <message>
        <source>Find a game by any of its names</source>
        <translation>ابحث عن لعبة بأي من أسمائها</translation>
    </message>
    <message>
        <source>No game has such a name. You can make it with “Make my own rules”.</source>
        <translation>لا لعبة بهذا الاسم. يمكنك صنعها من «إنشاء قواعدي».</translation>
    </message>
    <message>
        <source>Games that you make, or open from a file, are kept here.</source>
        <translation>تُحفظ هنا الألعاب التي تنشئها أو تفتحها من ملف.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n لعبة</numerusform>
            <numerusform>%n لعبة</numerusform>
            <numerusform>لعبتان (%n)</numerusform>
            <numerusform>%n ألعاب</numerusform>
            <numerusform>%n لعبة</numerusform>
            <numerusform>%n لعبة</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RulesFile</name>
    <message>
        <source>Could not read %1: %2</source>
        <translation>تعذّرت قراءة %1: %2</translation>
    </message>
    <message>
        <source>%1 is not in UTF-8. Save it again with that encoding.</source>
        <translation>الملف %1 ليس بترميز UTF-8. احفظه من جديد بهذا الترميز.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, and %3 a sentence</extracomment>
        <translation>%1، السطر %2: %3</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>Feeding</source>
        <translation>الإطعام</translation>
    </message>
    <message>
        <source>Passing</source>
        <translation>تفويت الدور</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>النهاية</translation>
    </message>
    <message>
        <source>Extra turn</source>
        <translation>دور إضافي</translation>
    </message>
    <message>
        <source>If your last stone lands in your own store, you move again.</source>
        <translation>إذا وقع حجرك الأخير في مخزنك، تلعب مرة أخرى.</translation>
    </message>
    <message>
        <source>No captures</source>
        <translation>لا أسر</translation>
    </message>
    <message>
        <source>Nothing is ever captured: you fill your store by sowing.</source>
        <translation>لا يُؤسر شيء أبدًا: تملأ مخزنك بالتوزيع.</translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play a move that sows into it.</source>
        <translation>ما دام صف خصمك فارغًا، فعليك أن تلعب نقلة توصل إليه أحجارًا.</translation>
    </message>
    <message>
        <source>If your row is empty you pass, and you play again once stones reach it.</source>
        <translation>إذا كان صفك فارغًا يفوتك الدور، وتعود إلى اللعب متى وصلت إليه أحجار.</translation>
    </message>
    <message>
        <source>Another Ayo?</source>
        <translation>أيو أخرى؟</translation>
    </message>
    <message>
        <source>Several games are called Ayo. If you know it as the game where you capture twos and threes, choose Oware.</source>
        <translation>تحمل عدة ألعاب اسم أيو. إن كنت تعرفها لعبةً تُؤسر فيها الحفر ذات الحجرين أو الثلاثة، فاختر أواري.</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the store on your left.</source>
        <translation>
            <numerusform>لك الصف الذي في جهتك، وفيه %n حفرة، والمخزن الذي على يسارك.</numerusform>
            <numerusform>لك الصف الذي في جهتك، وفيه حفرة واحدة، والمخزن الذي على يسارك.</numerusform>
            <numerusform>لك الصف الذي في جهتك، وفيه حفرتان، والمخزن الذي على يسارك.</numerusform>
            <numerusform>لك الصف الذي في جهتك، وفيه %n حفر، والمخزن الذي على يسارك.</numerusform>
            <numerusform>لك الصف الذي في جهتك، وفيه %n حفرة، والمخزن الذي على يسارك.</numerusform>
            <numerusform>لك الصف الذي في جهتك، وفيه %n حفرة، والمخزن الذي على يسارك.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the store on your right.</source>
        <translation>
            <numerusform>لك الصف الذي في جهتك، وفيه %n حفرة، والمخزن الذي على يمينك.</numerusform>
            <numerusform>لك الصف الذي في جهتك، وفيه حفرة واحدة، والمخزن الذي على يمينك.</numerusform>
            <numerusform>لك الصف الذي في جهتك، وفيه حفرتان، والمخزن الذي على يمينك.</numerusform>
            <numerusform>لك الصف الذي في جهتك، وفيه %n حفر، والمخزن الذي على يمينك.</numerusform>
            <numerusform>لك الصف الذي في جهتك، وفيه %n حفرة، والمخزن الذي على يمينك.</numerusform>
            <numerusform>لك الصف الذي في جهتك، وفيه %n حفرة، والمخزن الذي على يمينك.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every pit starts with %n stone(s).</source>
        <extracomment>Two lists of numbers</extracomment>
        <translation>
            <numerusform>في كل حفرة عند البداية %n حجر.</numerusform>
            <numerusform>في كل حفرة عند البداية حجر واحد.</numerusform>
            <numerusform>في كل حفرة عند البداية حجران.</numerusform>
            <numerusform>في كل حفرة عند البداية %n أحجار.</numerusform>
            <numerusform>في كل حفرة عند البداية %n حجرًا.</numerusform>
            <numerusform>في كل حفرة عند البداية %n حجر.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gather more stones in your store than your opponent does.</source>
        <translation>اجمع في مخزنك أحجارًا أكثر مما يجمع خصمك.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>الهدف</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, clockwise.</source>
        <translation>ارفع كل الأحجار من إحدى حفرك ووزّعها حجرًا حجرًا، في اتجاه عقارب الساعة.</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, counter-clockwise.</source>
        <translation>ارفع كل الأحجار من إحدى حفرك ووزّعها حجرًا حجرًا، عكس اتجاه عقارب الساعة.</translation>
    </message>
    <message>
        <source>Sow into your own store as you pass it, but never into your opponent&apos;s.</source>
        <translation>ضع حجرًا في مخزنك كلما مررت به، ولا تضع شيئًا في مخزن خصمك.</translation>
    </message>
    <message>
        <source>The stores are not sown.</source>
        <translation>لا يشمل التوزيع المخزنين.</translation>
    </message>
    <message>
        <source>On a full lap, the pit you started from is sown too.</source>
        <translation>إذا أتممت دورة كاملة، شمل التوزيع الحفرة التي بدأت منها أيضًا.</translation>
    </message>
    <message>
        <source>The pit you started from is skipped for the whole move.</source>
        <translation>تتخطى الحفرة التي بدأت منها طوال النقلة.</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>التوزيع</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones, on either side, lift that pit and sow on, until a last stone lands in an empty pit.</source>
        <translation>إذا وقع حجرك الأخير في حفرة فيها أحجار من قبل، في أي من الصفين، فارفع كل ما فيها وتابع التوزيع، إلى أن يقع حجر أخير في حفرة فارغة.</translation>
    </message>
    <message>
        <source>A last stone in your store ends your turn.</source>
        <translation>إذا وقع الحجر الأخير في مخزنك انتهى دورك.</translation>
    </message>
    <message>
        <source>Relays</source>
        <translation>التتابع</translation>
    </message>
    <message>
        <source>Capturing from an empty pit</source>
        <translation>الأسر من حفرة فارغة</translation>
    </message>
    <message>
        <source>If your move ends in an empty pit of yours, you capture the stones opposite. Your own stone stays.</source>
        <translation>إذا انتهت نقلتك في حفرة فارغة من حفرك، تأسر الأحجار المقابلة، ويبقى حجرك في مكانه.</translation>
    </message>
    <message>
        <source>If your last stone lands in an empty pit of yours and there are stones opposite, you capture them and your stone too.</source>
        <translation>إذا وقع حجرك الأخير في حفرة فارغة من حفرك وكان في الحفرة المقابلة أحجار، تأسرها ومعها حجرك.</translation>
    </message>
    <message>
        <source>Empty capture</source>
        <translation>الأسر الفارغ</translation>
    </message>
    <message>
        <source>Even with nothing opposite, that last stone goes to your store.</source>
        <translation>حتى لو كانت الحفرة المقابلة فارغة، يذهب ذلك الحجر الأخير إلى مخزنك.</translation>
    </message>
    <message>
        <source>Capturing twos and threes</source>
        <translation>أسر الاثنين والثلاثة</translation>
    </message>
    <message>
        <source>Grand slam</source>
        <translation>الاكتساح</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is forbidden. If you have no other move you play it, and it captures nothing.</source>
        <translation>النقلة التي تأسر كل أحجار خصمك ممنوعة. وإن لم تكن لديك نقلة غيرها فإنك تلعبها، ولا تأسر بها شيئًا.</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is allowed, but it captures nothing.</source>
        <translation>النقلة التي من شأنها أسر كل أحجار خصمك مسموح بها، لكنها لا تأسر شيئًا.</translation>
    </message>
    <message>
        <source>Capturing even pits</source>
        <translation>أسر الحفر الزوجية</translation>
    </message>
    <message>
        <source>If your last stone makes a pit of your opponent&apos;s even, you capture that pit.</source>
        <translation>إذا جعل حجرك الأخير عدد الأحجار في إحدى حفر خصمك زوجيًا، تأسر كل ما فيها.</translation>
    </message>
    <message>
        <source>The tuzdyk</source>
        <translation>التوزديك</translation>
    </message>
    <message>
        <source>If your last stone makes exactly three in a pit of your opponent&apos;s, you capture them and the pit becomes your tuzdyk: every stone sown there goes to your store. You can have only one. It cannot be the last pit of the row, nor have the same number as your opponent&apos;s tuzdyk; in those cases nothing is captured.</source>
        <translation>إذا جعل حجرك الأخير عدد الأحجار في إحدى حفر خصمك ثلاثة بالضبط، تأسرها وتصبح الحفرة توزديك لك: كل حجر يقع فيها يذهب إلى مخزنك. لا يحق لك إلا توزديك واحد. ولا يجوز أن يكون آخر حفرة في الصف، ولا أن يحمل رقم توزديك خصمك نفسه؛ وفي هذه الحالات لا يُؤسر شيء.</translation>
    </message>
    <message>
        <source>The game ends as soon as either row is empty.</source>
        <translation>تنتهي المباراة فور فراغ أحد الصفين.</translation>
    </message>
    <message>
        <source>The game ends when every pit is empty.</source>
        <translation>تنتهي المباراة حين تفرغ كل الحفر.</translation>
    </message>
    <message>
        <source>The game ends when a store holds more than half of all the stones, when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>تنتهي المباراة حين يضم أحد المخزنين أكثر من نصف مجموع الأحجار، أو حين لا يجد صاحب الدور نقلة قانونية، أو حين تظهر الوضعية نفسها للمرة الثانية.</translation>
    </message>
    <message>
        <source>The owner of the empty row takes all the stones that are left.</source>
        <translation>يأخذ صاحب الصف الفارغ كل الأحجار المتبقية.</translation>
    </message>
    <message>
        <source>The stones left in each row go to that row&apos;s owner.</source>
        <translation>تذهب الأحجار المتبقية في كل صف إلى صاحب ذلك الصف.</translation>
    </message>
    <message>
        <source>The larger store wins, and equal stores draw.</source>
        <translation>يفوز صاحب المخزن الأكثر أحجارًا، وإن تساوى المخزنان فالنتيجة تعادل.</translation>
    </message>
    <message>
        <source>The pie rule</source>
        <translation>قاعدة التبديل</translation>
    </message>
    <message>
        <source>When the first player&apos;s first turn is over, the second may swap instead of sowing: the two rows and the two stores change sides, and the first player moves again. So it pays to open with a fair move, and not with the best.</source>
        <translation>حين ينتهي الدور الأول للاعب الأول، يمكن للثاني أن يبدّل عوضًا عن التوزيع: يتبادل اللاعبان الصفين والمخزنين، ويلعب الأول من جديد. لذا فالأجدى أن تفتتح بنقلة متوازنة، لا بأفضل نقلة.</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>الأشواط</translation>
    </message>
    <message numerus="yes">
        <source>A match has up to %n set(s), which the players open in turn. Whoever wins more of them wins the match, and it stops as soon as the other cannot catch up.</source>
        <translation>
            <numerusform>أقصى عدد لأشواط المباراة هو %n، ويتناوب اللاعبان على افتتاحها. من يكسب أشواطًا أكثر يفز بالمباراة، وهي تتوقف حالما يتعذّر على الآخر اللحاق به.</numerusform>
            <numerusform>أقصى عدد لأشواط المباراة هو %n، ويتناوب اللاعبان على افتتاحها. من يكسب أشواطًا أكثر يفز بالمباراة، وهي تتوقف حالما يتعذّر على الآخر اللحاق به.</numerusform>
            <numerusform>أقصى عدد لأشواط المباراة هو %n، ويتناوب اللاعبان على افتتاحها. من يكسب أشواطًا أكثر يفز بالمباراة، وهي تتوقف حالما يتعذّر على الآخر اللحاق به.</numerusform>
            <numerusform>أقصى عدد لأشواط المباراة هو %n، ويتناوب اللاعبان على افتتاحها. من يكسب أشواطًا أكثر يفز بالمباراة، وهي تتوقف حالما يتعذّر على الآخر اللحاق به.</numerusform>
            <numerusform>أقصى عدد لأشواط المباراة هو %n، ويتناوب اللاعبان على افتتاحها. من يكسب أشواطًا أكثر يفز بالمباراة، وهي تتوقف حالما يتعذّر على الآخر اللحاق به.</numerusform>
            <numerusform>أقصى عدد لأشواط المباراة هو %n، ويتناوب اللاعبان على افتتاحها. من يكسب أشواطًا أكثر يفز بالمباراة، وهي تتوقف حالما يتعذّر على الآخر اللحاق به.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds and burnt pits</source>
        <translation>الجولات والحفر المحترقة</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning next to it. Pits that you cannot fill are burnt: they are passed over for that round, and nothing is captured opposite them. The player with the smaller store opens.</source>
        <translation>بعد كل جولة تملأ حفرك من مخزنك، بدءًا بأقربها إليه. الحفر التي تعجز عن ملئها تحترق: يتخطاها التوزيع في تلك الجولة، ولا أسر قبالتها. يفتتح الجولة صاحب المخزن الأقل أحجارًا.</translation>
    </message>
    <message>
        <source>The end pits of a front row are its kichwa, and the pits next to those its kimbi.</source>
        <translation>تُسمّى كل من حفرتي طرفي الصف الأمامي كيتشوا، والحفرة المجاورة لها كيمبي.</translation>
    </message>
    <message>
        <source>The square pit is your nyumba, or house.</source>
        <translation>الحفرة المربعة هي النيومبا، أي بيتك.</translation>
    </message>
    <message numerus="yes">
        <source>You begin with %n stone(s) in hand.</source>
        <translation>
            <numerusform>تبدأ وفي يدك %n حجر.</numerusform>
            <numerusform>تبدأ وفي يدك حجر واحد.</numerusform>
            <numerusform>تبدأ وفي يدك حجران.</numerusform>
            <numerusform>تبدأ وفي يدك %n أحجار.</numerusform>
            <numerusform>تبدأ وفي يدك %n حجرًا.</numerusform>
            <numerusform>تبدأ وفي يدك %n حجر.</numerusform>
        </translation>
    </message>
    <message>
        <source>Namua: bringing stones in</source>
        <translation>ناموا: إدخال الأحجار</translation>
    </message>
    <message>
        <source>While you have stones in hand, each move begins by adding one to a front pit of yours that holds stones. If you cannot capture, lift that pit and sow it either way. Such a move is a takasa, and never captures.</source>
        <translation>ما دامت في يدك أحجار، تبدأ كل نقلة بإضافة حجر منها إلى حفرة أمامية من حفرك فيها أحجار. إن لم تستطع الأسر، فارفع ما في تلك الحفرة ووزّعه في أي اتجاه. تُسمّى هذه النقلة تاكاسا، ولا تأسر أبدًا.</translation>
    </message>
    <message>
        <source>Capturing in namua</source>
        <translation>الأسر في الناموا</translation>
    </message>
    <message>
        <source>If a front pit of yours and the pit that it faces both hold stones, you must add your stone to such a pit, and you capture the stones opposite. Sow them along your own front row, beginning in a kichwa. After a capture at a kichwa or a kimbi they enter on that side; otherwise you choose.</source>
        <translation>إذا كانت في إحدى حفرك الأمامية وفي الحفرة المقابلة لها أحجار، فعليك أن تضيف حجرك إلى حفرة كهذه، فتأسر الأحجار المقابلة. وزّعها على طول صفك الأمامي بدءًا من كيتشوا. بعد الأسر عند كيتشوا أو كيمبي تدخل الأحجار من تلك الجهة، وفي غير ذلك الخيار لك.</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones and captures nothing, lift that pit and sow on the same way, until a last stone lands in an empty pit.</source>
        <translation>إذا وقع حجرك الأخير في حفرة فيها أحجار من قبل ولم يأسر شيئًا، فارفع كل ما فيها وتابع التوزيع في الاتجاه نفسه، إلى أن يقع حجر أخير في حفرة فارغة.</translation>
    </message>
    <message>
        <source>Mtaji: capturing by sowing</source>
        <translation>متاجي: الأسر بالتوزيع</translation>
    </message>
    <message>
        <source>Capturing again</source>
        <translation>الأسر من جديد</translation>
    </message>
    <message>
        <source>Once a move has captured, every last stone in an occupied front pit that faces stones captures again. The stones enter at the kichwa that keeps the direction, but after a capture at a kichwa or a kimbi always on that side.</source>
        <translation>متى أسرت النقلة، فكل حجر أخير يقع في حفرة أمامية غير فارغة تقابلها أحجار يأسر من جديد. تدخل الأحجار من الكيتشوا التي تحفظ الاتجاه، أما بعد الأسر عند كيتشوا أو كيمبي فتدخل دائمًا من تلك الجهة.</translation>
    </message>
    <message>
        <source>The house and the safari</source>
        <translation>البيت والسفاري</translation>
    </message>
    <message>
        <source>In namua, a move that ends in your house with six or more stones stops there. If it has captured, you may instead go on safari: lift the house and sow on. You lose the house for good when it is lifted or captured, or when you capture in mtaji.</source>
        <translation>في الناموا، تتوقف النقلة التي تنتهي في بيتك وفيه ستة أحجار أو أكثر. فإن كانت قد أسرت، فلك أن تنطلق في سفاري بدلًا من التوقف: ارفع ما في البيت وتابع التوزيع. تفقد البيت نهائيًا حين تُرفع أحجاره كلها أو يُؤسر، أو حين تأسر في المتاجي.</translation>
    </message>
    <message>
        <source>Limits on a takasa</source>
        <translation>قيود التاكاسا</translation>
    </message>
    <message>
        <source>In namua, a house of six or more can start a takasa only as your last occupied front pit, and then just two stones leave it. Once the house is lost, a single stone can start one only if no front pit has more. A kichwa that is your only occupied front pit must be sown along the front row.</source>
        <translation>في الناموا، لا تبدأ التاكاسا من بيت فيه ستة أحجار أو أكثر إلا إذا كان آخر حفرة أمامية غير فارغة لديك، وعندئذ يخرج منه حجران فقط. وبعد فقدان البيت، لا تبدأ من حجر مفرد إلا إذا لم يكن في أي حفرة أمامية أكثر منه. وإذا كانت الكيتشوا حفرتك الأمامية الوحيدة غير الفارغة، وجب توزيعها على طول الصف الأمامي.</translation>
    </message>
    <message>
        <source>Takasia</source>
        <translation>تاكاسيا</translation>
    </message>
    <message>
        <source>If your takasa in mtaji leaves your opponent no capture, and threatens exactly one pit, that pit is under takasia for one move: they cannot start from it, and a relay stops in it. A house is exempt, and so is their only occupied front pit, or their only one with two or more.</source>
        <translation>إذا لعبت تاكاسا في المتاجي فلم تترك لخصمك أسرًا، وهدّدت حفرة واحدة بالضبط، خضعت تلك الحفرة للتاكاسيا نقلةً واحدة: لا يمكنه البدء منها، ويتوقف التتابع فيها. يُستثنى البيت، وكذلك حفرته الأمامية الوحيدة غير الفارغة، أو الوحيدة التي فيها حجران أو أكثر.</translation>
    </message>
    <message>
        <source>Writing moves</source>
        <translation>كتابة النقلات</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left. A7L sows A7 to the left; for a capture in namua, L or R is the kichwa that the stones enter. A star marks a takasa, two stars a takasia, and &gt; a safari.</source>
        <translation>الحرف A لصف الجنوب الأمامي وB لصفه الخلفي، والحروف الصغيرة للشمال، وتُعدّ الحفر من يسار صاحبها. النقلة A7L توزّع A7 نحو اليسار؛ وعند الأسر في الناموا يدل L أو R على الكيتشوا التي تدخل منها الأحجار. النجمة علامة التاكاسا، والنجمتان علامة التاكاسيا، والرمز «‎&gt;‎» علامة السفاري.</translation>
    </message>
    <message>
        <source>Which capture?</source>
        <translation>أي أسر؟</translation>
    </message>
    <message>
        <source>Of these ways to capture, only the first that applies is used.</source>
        <translation>من طرق الأسر هذه، لا تُستعمل إلا أول طريقة تنطبق.</translation>
    </message>
    <message>
        <source>Your last stone must land on your own side.</source>
        <translation>يجب أن يقع حجرك الأخير في جهتك.</translation>
    </message>
    <message>
        <source>Your last stone must land on your opponent&apos;s side.</source>
        <translation>يجب أن يقع حجرك الأخير في جهة خصمك.</translation>
    </message>
    <message>
        <source>Only pits on your own side are taken.</source>
        <translation>لا تؤخذ إلا الحفر التي في جهتك.</translation>
    </message>
    <message>
        <source>Only pits on your opponent&apos;s side are taken.</source>
        <translation>لا تؤخذ إلا الحفر التي في جهة خصمك.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly four in a pit, the owner of that pit takes those four at once.</source>
        <translation>كلما صارت أحجار حفرة أربعة بالضبط، أخذها صاحب الحفرة فورًا.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly four in a pit, the sower takes those four at once.</source>
        <translation>كلما صارت أحجار حفرة أربعة بالضبط، أخذها الموزِّع فورًا.</translation>
    </message>
    <message>
        <source>If any other stone makes four in a pit, the owner of that pit takes them at once, whoever is sowing.</source>
        <translation>إذا جعل أي حجر آخر أحجار حفرة أربعة، يأخذها صاحب الحفرة فورًا، أيًّا كان الموزِّع.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly %1 in a pit, the owner of that pit takes those stones at once, whoever is sowing.</source>
        <translation>كلما جعل حجرٌ عدد الأحجار في حفرة %1 بالضبط، أخذها صاحب الحفرة فورًا، أيًّا كان الموزِّع.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly %1 in a pit, the sower takes those stones at once.</source>
        <translation>كلما جعل حجرٌ عدد الأحجار في حفرة %1 بالضبط، أخذها الموزِّع فورًا.</translation>
    </message>
    <message>
        <source>The last stone of a sowing does not do this.</source>
        <translation>لا ينطبق هذا على الحجر الأخير في التوزيع.</translation>
    </message>
    <message>
        <source>Pasu: the cow</source>
        <translation>باسو: البقرة</translation>
    </message>
    <message>
        <source>Four on the way</source>
        <translation>رباعية في الطريق</translation>
    </message>
    <message>
        <source>Taking on the way</source>
        <translation>الأخذ في الطريق</translation>
    </message>
    <message>
        <source>If your last stone lands in an empty pit, and the pit that faces it holds exactly %1, you claim both.</source>
        <translation>إذا وقع حجرك الأخير في حفرة فارغة، وكان عدد الأحجار في الحفرة المقابلة %1 بالضبط، تمتلك الحفرتين.</translation>
    </message>
    <message>
        <source>If your last stone makes exactly %1 in a pit, you claim that pit.</source>
        <translation>إذا جعل حجرك الأخير عدد الأحجار في حفرة %1 بالضبط، تمتلك تلك الحفرة.</translation>
    </message>
    <message>
        <source>If that pit and the one before it hold %1 and %2, in either order, you claim both.</source>
        <translation>إذا كان عدد الأحجار في تلك الحفرة والتي قبلها %1 و%2، بأي ترتيب، تمتلك الحفرتين.</translation>
    </message>
    <message>
        <source>A claimed pit is never lifted or captured, and every stone in it counts for whoever claimed it.</source>
        <translation>الحفرة الممتلَكة لا تُرفع أحجارها ولا تُؤسر أبدًا، وكل حجر فيها يُحسب لمن امتلكها.</translation>
    </message>
    <message>
        <source>Claiming a pit</source>
        <translation>امتلاك حفرة</translation>
    </message>
    <message>
        <source>Raiding</source>
        <translation>الإغارة</translation>
    </message>
    <message numerus="yes">
        <source>If your last stone lands in a pit that your opponent has claimed, you take up to %n stone(s) from it.</source>
        <translation>
            <numerusform>إذا وقع حجرك الأخير في حفرة امتلكها خصمك، تأخذ منها %n حجر على الأكثر.</numerusform>
            <numerusform>إذا وقع حجرك الأخير في حفرة امتلكها خصمك، تأخذ منها حجرًا واحدًا على الأكثر.</numerusform>
            <numerusform>إذا وقع حجرك الأخير في حفرة امتلكها خصمك، تأخذ منها حجرين على الأكثر.</numerusform>
            <numerusform>إذا وقع حجرك الأخير في حفرة امتلكها خصمك، تأخذ منها %n أحجار على الأكثر.</numerusform>
            <numerusform>إذا وقع حجرك الأخير في حفرة امتلكها خصمك، تأخذ منها %n حجرًا على الأكثر.</numerusform>
            <numerusform>إذا وقع حجرك الأخير في حفرة امتلكها خصمك، تأخذ منها %n حجر على الأكثر.</numerusform>
        </translation>
    </message>
    <message>
        <source>South can claim only %1, and North only %2.</source>
        <extracomment>Two lists of pits, by their names</extracomment>
        <translation>لا يمكن للجنوب أن يمتلك إلا %1، ولا للشمال إلا %2.</translation>
    </message>
    <message>
        <source>The last pit of a row cannot be claimed.</source>
        <translation>لا يمكن امتلاك آخر حفرة في الصف.</translation>
    </message>
    <message numerus="yes">
        <source>Once you have claimed %n pit(s), you claim no more.</source>
        <translation>
            <numerusform>متى امتلكت %n حفرة، فلا تمتلك المزيد.</numerusform>
            <numerusform>متى امتلكت حفرة واحدة، فلا تمتلك المزيد.</numerusform>
            <numerusform>متى امتلكت حفرتين، فلا تمتلك المزيد.</numerusform>
            <numerusform>متى امتلكت %n حفر، فلا تمتلك المزيد.</numerusform>
            <numerusform>متى امتلكت %n حفرة، فلا تمتلك المزيد.</numerusform>
            <numerusform>متى امتلكت %n حفرة، فلا تمتلك المزيد.</numerusform>
        </translation>
    </message>
    <message>
        <source>You cannot claim a pit that faces a claimed one.</source>
        <translation>لا يمكنك امتلاك حفرة تقابل حفرة ممتلَكة.</translation>
    </message>
    <message>
        <source>You cannot claim a pit if that of the same number in the other row is claimed.</source>
        <translation>لا يمكنك امتلاك حفرة إذا كانت الحفرة التي تحمل رقمها في الصف الآخر ممتلَكة.</translation>
    </message>
    <message>
        <source>Capturing twos, threes and fours</source>
        <translation>الأسر مثنى وثلاث ورباع</translation>
    </message>
    <message>
        <source>If your last stone makes two, three or four in a pit of your opponent&apos;s other than their first, you capture that pit, and the unbroken run of such pits behind it.</source>
        <translation>إذا جعل حجرك الأخير في حفرة لخصمك، غير حفرته الأولى، حجرين أو ثلاثة أو أربعة، تأسرها وتأسر ما قبلها من حفر مماثلة متتالية.</translation>
    </message>
    <message>
        <source>Four with the last stone</source>
        <translation>رباعية بالحجر الأخير</translation>
    </message>
    <message>
        <source>If your last stone makes four in any pit, you capture those four, and your move ends.</source>
        <translation>إذا جعل حجرك الأخير أحجار أي حفرة أربعة، تأسر تلك الأربعة وتنتهي نقلتك.</translation>
    </message>
    <message>
        <source>Capturing across a gap</source>
        <translation>الأسر عبر فراغ</translation>
    </message>
    <message>
        <source>If the next pit is empty, you capture the pit beyond it, in either row, and your move ends.</source>
        <translation>إذا كانت الحفرة التالية فارغة، تأسر الحفرة التي بعدها، في أي من الصفين، وتنتهي نقلتك.</translation>
    </message>
    <message>
        <source>Capturing in a chain</source>
        <translation>الأسر المتسلسل</translation>
    </message>
    <message>
        <source>Capturing a column</source>
        <translation>أسر عمود</translation>
    </message>
    <message>
        <source>If your last stone lands in an occupied front pit, and both of your opponent&apos;s pits in that column hold stones, you capture both. Sow them as if you had lifted them from the pit where that sowing began.</source>
        <translation>إذا وقع حجرك الأخير في حفرة أمامية غير فارغة، وكانت في كلتا حفرتي خصمك في ذلك العمود أحجار، تأسرهما معًا. وزّع أحجارهما كأنك رفعتها من الحفرة التي بدأ منها ذلك التوزيع.</translation>
    </message>
    <message>
        <source>If your last stone makes %1 in a pit, you capture that pit.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>إذا جعل حجرك الأخير عدد الأحجار في حفرة %1، تأسر تلك الحفرة.</translation>
    </message>
    <message>
        <source>You capture the pit in which your last stone lands.</source>
        <translation>تأسر الحفرة التي يقع فيها حجرك الأخير.</translation>
    </message>
    <message>
        <source>You capture the pit that faces your last stone.</source>
        <translation>تأسر الحفرة المقابلة لحجرك الأخير.</translation>
    </message>
    <message>
        <source>You capture the pit after your last stone.</source>
        <translation>تأسر الحفرة التي تلي حجرك الأخير.</translation>
    </message>
    <message>
        <source>If the pit after your last stone is empty, you capture the pit beyond it.</source>
        <translation>إذا كانت الحفرة التي تلي حجرك الأخير فارغة، تأسر الحفرة التي بعدها.</translation>
    </message>
    <message>
        <source>That pit must hold %1.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>يجب أن يكون عدد الأحجار في تلك الحفرة %1.</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>الأسر</translation>
    </message>
    <message>
        <source>Your last stone must land in an empty pit.</source>
        <translation>يجب أن يقع حجرك الأخير في حفرة فارغة.</translation>
    </message>
    <message>
        <source>Your last stone must land in a pit that already holds stones.</source>
        <translation>يجب أن يقع حجرك الأخير في حفرة فيها أحجار من قبل.</translation>
    </message>
    <message>
        <source>The sowing must have had at least two stones.</source>
        <translation>يجب أن يكون التوزيع بحجرين على الأقل.</translation>
    </message>
    <message>
        <source>You need a claimed pit before you can capture.</source>
        <translation>لا يمكنك الأسر قبل أن تمتلك حفرة.</translation>
    </message>
    <message>
        <source>A pit that has not been played yet cannot be captured.</source>
        <translation>لا يمكن أسر حفرة لم تُلعب بعد.</translation>
    </message>
    <message>
        <source>If the move has not changed your opponent&apos;s row, you capture nothing, and move again instead.</source>
        <translation>إذا لم تغيّر النقلة صف خصمك، فلا تأسر شيئًا، بل تلعب مرة أخرى.</translation>
    </message>
    <message>
        <source>Both of your opponent&apos;s pits in that column must hold stones.</source>
        <translation>يجب أن تكون في كلتا حفرتي خصمك في ذلك العمود أحجار.</translation>
    </message>
    <message>
        <source>Your last stone must not land in your opponent&apos;s first pit.</source>
        <translation>يجب ألا يقع حجرك الأخير في حفرة خصمك الأولى.</translation>
    </message>
    <message>
        <source>Then look further back in the same way, and so on for as long as you capture.</source>
        <translation>ثم انظر إلى ما قبلها بالطريقة نفسها، وهكذا ما دمت تأسر.</translation>
    </message>
    <message>
        <source>Then look further on in the same way, and so on for as long as you capture.</source>
        <translation>ثم انظر إلى ما بعدها بالطريقة نفسها، وهكذا ما دمت تأسر.</translation>
    </message>
    <message numerus="yes">
        <source>Such a run takes at most %n pit(s).</source>
        <translation>
            <numerusform>تأخذ هذه السلسلة %n حفرة على الأكثر.</numerusform>
            <numerusform>تأخذ هذه السلسلة حفرة واحدة على الأكثر.</numerusform>
            <numerusform>تأخذ هذه السلسلة حفرتين على الأكثر.</numerusform>
            <numerusform>تأخذ هذه السلسلة %n حفر على الأكثر.</numerusform>
            <numerusform>تأخذ هذه السلسلة %n حفرة على الأكثر.</numerusform>
            <numerusform>تأخذ هذه السلسلة %n حفرة على الأكثر.</numerusform>
        </translation>
    </message>
    <message>
        <source>You capture the pit of your last stone too.</source>
        <translation>وتأسر أيضًا حفرة حجرك الأخير.</translation>
    </message>
    <message>
        <source>You capture the pit of your last stone too, even if you capture nothing else.</source>
        <translation>وتأسر أيضًا حفرة حجرك الأخير، حتى لو لم تأسر غيرها.</translation>
    </message>
    <message>
        <source>You also capture the pit that faces each one taken.</source>
        <translation>وتأسر أيضًا الحفرة المقابلة لكل حفرة أخذتها.</translation>
    </message>
    <message>
        <source>You also capture every other such pit of your opponent&apos;s.</source>
        <translation>وتأسر أيضًا سائر حفر خصمك المماثلة.</translation>
    </message>
    <message>
        <source>After a capture</source>
        <translation>بعد الأسر</translation>
    </message>
    <message>
        <source>A capture earns another move.</source>
        <translation>يمنحك الأسر نقلة أخرى.</translation>
    </message>
    <message>
        <source>A capture earns another move, but never two in a row.</source>
        <translation>يمنحك الأسر نقلة أخرى، لكن ليس مرتين متتاليتين.</translation>
    </message>
    <message>
        <source>After a capture, lift the pit of your last stone and sow on. If it is empty, lift the next pit; if that is empty too, your move ends.</source>
        <translation>بعد الأسر، ارفع ما في حفرة حجرك الأخير وتابع التوزيع. إن كانت فارغة فارفع ما في الحفرة التالية، وإن كانت تلك فارغة أيضًا انتهت نقلتك.</translation>
    </message>
    <message>
        <source>Captured stones are not stored. You sow them on from the pit of your last stone.</source>
        <translation>لا تذهب الأحجار المأسورة إلى المخزن، بل تتابع توزيعها من حفرة حجرك الأخير.</translation>
    </message>
    <message>
        <source>Captured stones are not stored. You sow them from the pit where that sowing began.</source>
        <translation>لا تذهب الأحجار المأسورة إلى المخزن، بل توزّعها من الحفرة التي بدأ منها ذلك التوزيع.</translation>
    </message>
    <message>
        <source>Reversing</source>
        <translation>عكس الاتجاه</translation>
    </message>
    <message>
        <source>A sowing from one of the first %1 pits of your two rows may go the other way, if it then captures. That holds for the first sowing, for a relay and for captured stones. You never have to.</source>
        <translation>يمكن للتوزيع من إحدى الحفر الأولى في صفيك، وعددها %1، أن يسير في الاتجاه المعاكس، إن كان سيأسر بذلك. ينطبق هذا على التوزيع الأول وعلى التتابع وعلى الأحجار المأسورة. ولست ملزمًا به أبدًا.</translation>
    </message>
    <message>
        <source>A sowing from one of your four leftmost pits may go clockwise, if it then captures. That holds for the first sowing, for a relay and for captured stones. You never have to.</source>
        <translation>يمكن للتوزيع من إحدى حفرك الأربع في أقصى اليسار أن يسير مع عقارب الساعة، إن كان سيأسر بذلك. ينطبق هذا على التوزيع الأول وعلى التتابع وعلى الأحجار المأسورة. ولست ملزمًا به أبدًا.</translation>
    </message>
    <message>
        <source>Emitwe ebiri: both ends</source>
        <translation>إيميتوي إيبيري: الطرفان</translation>
    </message>
    <message>
        <source>If you capture at both ends of the board in one move, you win at once.</source>
        <translation>إذا أسرت عند طرفي اللوح في نقلة واحدة، تفوز فورًا.</translation>
    </message>
    <message>
        <source>You may capture all your opponent&apos;s stones, and then you move again.</source>
        <translation>يمكنك أسر كل أحجار خصمك، وعندئذ تلعب مرة أخرى.</translation>
    </message>
    <message>
        <source>You may capture all your opponent&apos;s stones. You then move again, and must sow into their row.</source>
        <translation>يمكنك أسر كل أحجار خصمك. وعندئذ تلعب مرة أخرى، وعليك أن توصل أحجارًا إلى صفه.</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is forbidden.</source>
        <translation>النقلة التي تأسر كل أحجار خصمك ممنوعة.</translation>
    </message>
    <message>
        <source>The mandarins</source>
        <translation>قطعتا الماندرين</translation>
    </message>
    <message>
        <source>A young mandarin (quan non), whose square holds fewer than %1, cannot be captured.</source>
        <translation>لا يمكن أسر الماندرين الصغير (كوان نون)، وهو الذي يقل عدد الأحجار في خانته عن %1.</translation>
    </message>
    <message>
        <source>Seeding</source>
        <translation>البذر</translation>
    </message>
    <message numerus="yes">
        <source>While your opponent&apos;s row is empty, you must sow at least %n stone(s) into it, or else as many as you can.</source>
        <translation>
            <numerusform>ما دام صف خصمك فارغًا، عليك أن توصل إليه %n حجر على الأقل، وإلا فأكثر ما تستطيع.</numerusform>
            <numerusform>ما دام صف خصمك فارغًا، عليك أن توصل إليه حجرًا واحدًا على الأقل، وإلا فأكثر ما تستطيع.</numerusform>
            <numerusform>ما دام صف خصمك فارغًا، عليك أن توصل إليه حجرين على الأقل، وإلا فأكثر ما تستطيع.</numerusform>
            <numerusform>ما دام صف خصمك فارغًا، عليك أن توصل إليه %n أحجار على الأقل، وإلا فأكثر ما تستطيع.</numerusform>
            <numerusform>ما دام صف خصمك فارغًا، عليك أن توصل إليه %n حجرًا على الأقل، وإلا فأكثر ما تستطيع.</numerusform>
            <numerusform>ما دام صف خصمك فارغًا، عليك أن توصل إليه %n حجر على الأقل، وإلا فأكثر ما تستطيع.</numerusform>
        </translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play a move that leaves a stone in it.</source>
        <translation>ما دام صف خصمك فارغًا، عليك أن تلعب نقلة تترك فيه حجرًا.</translation>
    </message>
    <message>
        <source>If you cannot, you may play any move.</source>
        <translation>إن لم تستطع، فلك أن تلعب أي نقلة.</translation>
    </message>
    <message>
        <source>If you cannot, your opponent takes all the stones that are left.</source>
        <translation>إن لم تستطع، يأخذ خصمك كل الأحجار المتبقية.</translation>
    </message>
    <message>
        <source>If you have no legal move, you pass.</source>
        <translation>إذا لم تجد نقلة قانونية، يفوتك الدور.</translation>
    </message>
    <message numerus="yes">
        <source>A match has up to %n set(s), and whoever wins more of them wins the match.</source>
        <translation>
            <numerusform>أقصى عدد لأشواط المباراة هو %n، ومن يكسب أشواطًا أكثر يفز بالمباراة.</numerusform>
            <numerusform>أقصى عدد لأشواط المباراة هو %n، ومن يكسب أشواطًا أكثر يفز بالمباراة.</numerusform>
            <numerusform>أقصى عدد لأشواط المباراة هو %n، ومن يكسب أشواطًا أكثر يفز بالمباراة.</numerusform>
            <numerusform>أقصى عدد لأشواط المباراة هو %n، ومن يكسب أشواطًا أكثر يفز بالمباراة.</numerusform>
            <numerusform>أقصى عدد لأشواط المباراة هو %n، ومن يكسب أشواطًا أكثر يفز بالمباراة.</numerusform>
            <numerusform>أقصى عدد لأشواط المباراة هو %n، ومن يكسب أشواطًا أكثر يفز بالمباراة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Winning pits</source>
        <translation>كسب الحفر</translation>
    </message>
    <message>
        <source>In the next round, the winner owns a pit for every four stones won, and for three that are over, reaching on into the other row. Every pit is filled with four again, and the players open in turn.</source>
        <translation>في الجولة التالية يملك الفائز حفرة عن كل أربعة أحجار كسبها، وحفرة أخرى إن فاضت ثلاثة، فتمتد حفره إلى الصف الآخر. تُملأ كل حفرة بأربعة من جديد، ويتناوب اللاعبان على الافتتاح.</translation>
    </message>
    <message>
        <source>In the next round every pit is filled again. The winner owns a pit for each pitful of stones won, reaching on into the other row.</source>
        <translation>في الجولة التالية تُملأ كل حفرة من جديد. يملك الفائز حفرة عن كل ملء حفرة من الأحجار التي كسبها، فتمتد حفره إلى الصف الآخر.</translation>
    </message>
    <message>
        <source>More than half a pitful counts as one.</source>
        <translation>ما يملأ أكثر من نصف حفرة يُحسب حفرة كاملة.</translation>
    </message>
    <message>
        <source>Closed pits</source>
        <translation>الحفر المغلقة</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>الجولات</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning with your last pit.</source>
        <translation>بعد كل جولة تملأ حفرك من مخزنك، بدءًا بحفرتك الأخيرة.</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning with your first pit.</source>
        <translation>بعد كل جولة تملأ حفرك من مخزنك، بدءًا بحفرتك الأولى.</translation>
    </message>
    <message>
        <source>Pits that you cannot fill are closed, and are passed over for that round.</source>
        <translation>الحفر التي تعجز عن ملئها تُغلق، ويتخطاها التوزيع في تلك الجولة.</translation>
    </message>
    <message>
        <source>The loser opens the next round.</source>
        <translation>يفتتح الخاسر الجولة التالية.</translation>
    </message>
    <message>
        <source>The winner opens the next round.</source>
        <translation>يفتتح الفائز الجولة التالية.</translation>
    </message>
    <message>
        <source>Whoever moved last opens the next round.</source>
        <translation>يفتتح صاحب النقلة الأخيرة الجولة التالية.</translation>
    </message>
    <message>
        <source>The players open in turn.</source>
        <translation>يتناوب اللاعبان على الافتتاح.</translation>
    </message>
    <message>
        <source>Whoever takes the last four but one takes the last four too.</source>
        <translation>من يأخذ الرباعية قبل الأخيرة يأخذ الأخيرة أيضًا.</translation>
    </message>
    <message>
        <source>When a capture leaves only %1 or fewer in play, whoever made it takes those too.</source>
        <translation>إذا صار عدد الأحجار في اللعب بعد أسرٍ %1 أو أقل، أخذها أيضًا من قام بالأسر.</translation>
    </message>
    <message>
        <source>When only %1 or fewer are left in play, whoever has just moved takes them.</source>
        <translation>حين يصير عدد الأحجار في اللعب %1 أو أقل، يأخذها من لعب للتو.</translation>
    </message>
    <message>
        <source>When only %1 or fewer are left in play, whoever opened takes them.</source>
        <translation>حين يصير عدد الأحجار في اللعب %1 أو أقل، يأخذها من افتتح اللعب.</translation>
    </message>
    <message>
        <source>The game ends when a store holds 40 stones, when fewer than ten are in play, when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>تنتهي المباراة حين يضم أحد المخزنين 40 حجرًا، أو حين يبقى في اللعب أقل من عشرة، أو حين لا يجد صاحب الدور نقلة قانونية، أو حين تظهر الوضعية نفسها للمرة الثانية.</translation>
    </message>
    <message>
        <source>A round ends when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>تنتهي الجولة حين لا يجد صاحب الدور نقلة قانونية، أو حين تظهر الوضعية نفسها للمرة الثانية.</translation>
    </message>
    <message>
        <source>Play ends when both mandarin squares are empty.</source>
        <translation>ينتهي اللعب حين تفرغ خانتا الماندرين.</translation>
    </message>
    <message>
        <source>Play ends when a player has won more than half of all the stones.</source>
        <translation>ينتهي اللعب حين يكسب لاعب أكثر من نصف مجموع الأحجار.</translation>
    </message>
    <message>
        <source>Play ends when a player has won %1 or more.</source>
        <translation>ينتهي اللعب حين يبلغ ما كسبه لاعب %1 أو أكثر.</translation>
    </message>
    <message>
        <source>Play ends when the pits hold %1 or fewer in all.</source>
        <translation>ينتهي اللعب حين يصير مجموع الأحجار في الحفر %1 أو أقل.</translation>
    </message>
    <message>
        <source>Play ends when either row is empty.</source>
        <translation>ينتهي اللعب حين يفرغ أحد الصفين.</translation>
    </message>
    <message>
        <source>Play ends when neither player has a legal move.</source>
        <translation>ينتهي اللعب حين لا يجد أي من اللاعبَين نقلة قانونية.</translation>
    </message>
    <message>
        <source>Play ends when the player to move has no legal move.</source>
        <translation>ينتهي اللعب حين لا يجد صاحب الدور نقلة قانونية.</translation>
    </message>
    <message>
        <source>It also ends when neither player has a legal move.</source>
        <translation>وينتهي أيضًا حين لا يجد أي من اللاعبَين نقلة قانونية.</translation>
    </message>
    <message>
        <source>It also ends when the player to move has no legal move.</source>
        <translation>وينتهي أيضًا حين لا يجد صاحب الدور نقلة قانونية.</translation>
    </message>
    <message>
        <source>A position that occurs for the second time ends it too.</source>
        <translation>وينتهي كذلك حين تظهر الوضعية نفسها للمرة الثانية.</translation>
    </message>
    <message>
        <source>A position that occurs for the third time ends it too.</source>
        <translation>وينتهي كذلك حين تظهر الوضعية نفسها للمرة الثالثة.</translation>
    </message>
    <message>
        <source>The stones that are left count for nobody.</source>
        <translation>الأحجار المتبقية لا تُحسب لأحد.</translation>
    </message>
    <message>
        <source>Whoever moved last takes the stones that are left.</source>
        <translation>يأخذ صاحب النقلة الأخيرة الأحجار المتبقية.</translation>
    </message>
    <message>
        <source>The players share the stones that are left.</source>
        <translation>يتقاسم اللاعبان الأحجار المتبقية.</translation>
    </message>
    <message>
        <source>It takes a lead of %1 to win, and anything closer is a draw.</source>
        <translation>يلزم للفوز تقدّم بفارق %1، فإن قلّ الفارق فالنتيجة تعادل.</translation>
    </message>
    <message numerus="yes">
        <source>The game ends after %n round(s), or sooner if a player is left without a pit. The larger store at the end of the last round wins.</source>
        <translation>
            <numerusform>تنتهي المباراة حين يبلغ عدد الجولات الملعوبة %n، أو قبل ذلك إن بقي لاعب بلا حفرة. يفوز المخزن الأكثر أحجارًا في نهاية الجولة الأخيرة.</numerusform>
            <numerusform>تنتهي المباراة حين يبلغ عدد الجولات الملعوبة %n، أو قبل ذلك إن بقي لاعب بلا حفرة. يفوز المخزن الأكثر أحجارًا في نهاية الجولة الأخيرة.</numerusform>
            <numerusform>تنتهي المباراة حين يبلغ عدد الجولات الملعوبة %n، أو قبل ذلك إن بقي لاعب بلا حفرة. يفوز المخزن الأكثر أحجارًا في نهاية الجولة الأخيرة.</numerusform>
            <numerusform>تنتهي المباراة حين يبلغ عدد الجولات الملعوبة %n، أو قبل ذلك إن بقي لاعب بلا حفرة. يفوز المخزن الأكثر أحجارًا في نهاية الجولة الأخيرة.</numerusform>
            <numerusform>تنتهي المباراة حين يبلغ عدد الجولات الملعوبة %n، أو قبل ذلك إن بقي لاعب بلا حفرة. يفوز المخزن الأكثر أحجارًا في نهاية الجولة الأخيرة.</numerusform>
            <numerusform>تنتهي المباراة حين يبلغ عدد الجولات الملعوبة %n، أو قبل ذلك إن بقي لاعب بلا حفرة. يفوز المخزن الأكثر أحجارًا في نهاية الجولة الأخيرة.</numerusform>
        </translation>
    </message>
    <message>
        <source>It takes 40 stones to win, and anything closer is a draw.</source>
        <translation>يلزم للفوز 40 حجرًا، فإن لم يبلغها أحد فالنتيجة تعادل.</translation>
    </message>
    <message>
        <source>When a move leaves a row empty, the owner of that row wins.</source>
        <translation>إذا تركت نقلةٌ صفًا فارغًا، يفوز صاحب ذلك الصف.</translation>
    </message>
    <message>
        <source>When a move leaves a row empty, the owner of that row loses.</source>
        <translation>إذا تركت نقلةٌ صفًا فارغًا، يخسر صاحب ذلك الصف.</translation>
    </message>
    <message>
        <source>You lose when your front row is empty, or when you have no legal move.</source>
        <translation>تخسر حين يفرغ صفك الأمامي، أو حين لا تجد نقلة قانونية.</translation>
    </message>
    <message>
        <source>If neither player has a legal move, the one whose turn it is loses.</source>
        <translation>إذا لم يجد أي من اللاعبَين نقلة قانونية، يخسر صاحب الدور.</translation>
    </message>
    <message>
        <source>You lose when you have no legal move.</source>
        <translation>تخسر حين لا تجد نقلة قانونية.</translation>
    </message>
    <message>
        <source>A position that occurs for the second time is a draw.</source>
        <translation>ظهور الوضعية نفسها للمرة الثانية تعادل.</translation>
    </message>
    <message>
        <source>A position that occurs for the third time is a draw.</source>
        <translation>ظهور الوضعية نفسها للمرة الثالثة تعادل.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <extracomment>Numbers of stones, as in &quot;2, 3 or 4&quot;</extracomment>
        <translation>%1 أو %2</translation>
    </message>
    <message>
        <source>A move that would never stop is not allowed.</source>
        <translation>النقلة التي لا تتوقف أبدًا ممنوعة.</translation>
    </message>
    <message>
        <source>You own the two rows on your side, with %1 stones, and sow only round those. Capture until your opponent has no move. Players may first arrange their own stones as they like; such a game is not rated.</source>
        <translation>لك الصفان اللذان في جهتك، وعدد أحجارهما %1، ولا توزّع إلا فيهما. ائسر حتى لا يجد خصمك نقلة. يمكن لكل لاعب أن يرتّب أحجاره أولًا كما يشاء، وعندئذ لا تكون المباراة مصنَّفة.</translation>
    </message>
    <message>
        <source>The two rows on your side are yours, and you sow only round those.</source>
        <translation>الصفان اللذان في جهتك لك، ولا يدور توزيعك إلا فيهما.</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side.</source>
        <translation>
            <numerusform>لك الصف الذي في جهتك، وعدد حفره %n.</numerusform>
            <numerusform>لك الصف الذي في جهتك، وعدد حفره %n.</numerusform>
            <numerusform>لك الصف الذي في جهتك، وعدد حفره %n.</numerusform>
            <numerusform>لك الصف الذي في جهتك، وعدد حفره %n.</numerusform>
            <numerusform>لك الصف الذي في جهتك، وعدد حفره %n.</numerusform>
            <numerusform>لك الصف الذي في جهتك، وعدد حفره %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>At the start, South&apos;s pits hold %1, and North&apos;s %2.</source>
        <translation>في البداية، أعداد الأحجار في حفر الجنوب %1، وفي حفر الشمال %2.</translation>
    </message>
    <message>
        <source>The two half-moons are the mandarin squares, and belong to nobody. Gather more than your opponent does: a stone (dân) counts one, and a mandarin (quan) %1.</source>
        <translation>نصفا الدائرة هما خانتا الماندرين، وليستا لأحد. اجمع أكثر مما يجمع خصمك: قيمة الحجر (دان) واحد، وقيمة الماندرين (كوان) %1.</translation>
    </message>
    <message>
        <source>Be the first to empty your own row.</source>
        <translation>كن أول من يُفرغ صفه.</translation>
    </message>
    <message>
        <source>Leave your opponent without a move.</source>
        <translation>اترك خصمك بلا نقلة.</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, whichever way you choose.</source>
        <translation>ارفع كل الأحجار من إحدى حفرك ووزّعها حجرًا حجرًا، في الاتجاه الذي تختاره.</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, towards the nearer end of your row. A middle pit goes either way.</source>
        <translation>ارفع كل الأحجار من إحدى حفرك ووزّعها حجرًا حجرًا، نحو الطرف الأقرب من صفك. أما الحفرة الوسطى فتُوزَّع في أي اتجاه.</translation>
    </message>
    <message>
        <source>The mandarin squares are sown too.</source>
        <translation>يشمل التوزيع خانتي الماندرين أيضًا.</translation>
    </message>
    <message>
        <source>A long sowing</source>
        <translation>التوزيع الطويل</translation>
    </message>
    <message>
        <source>The first %1 stones go round the board, and any more go only along your opponent&apos;s row. If the last of those lands in their first pit, you capture just that stone.</source>
        <translation>تدور الأحجار الأولى، وعددها %1، حول اللوح، وما زاد عليها يُوزَّع على صف خصمك فقط. إذا وقع آخر هذه الأحجار الزائدة في حفرته الأولى، تأسر ذلك الحجر وحده.</translation>
    </message>
    <message>
        <source>The first stone goes back into the pit you lifted.</source>
        <translation>يعود الحجر الأول إلى الحفرة التي رفعت أحجارها.</translation>
    </message>
    <message>
        <source>Each sowing passes over the pit that it came from.</source>
        <translation>يتخطى كل توزيع الحفرة التي بدأ منها.</translation>
    </message>
    <message>
        <source>A pit of your opponent&apos;s that holds two is passed over, except in the first move.</source>
        <translation>يتخطى التوزيع كل حفرة لخصمك فيها حجران، إلا في النقلة الأولى.</translation>
    </message>
    <message>
        <source>Pits that your opponent has claimed are passed over.</source>
        <translation>يتخطى التوزيع الحفر التي امتلكها خصمك.</translation>
    </message>
    <message>
        <source>Either player may lift any pit.</source>
        <translation>يمكن لكلا اللاعبَين رفع أحجار أي حفرة.</translation>
    </message>
    <message numerus="yes">
        <source>A pit needs at least %n stone(s) to be played.</source>
        <translation>
            <numerusform>تحتاج الحفرة إلى %n حجر على الأقل لتُلعب.</numerusform>
            <numerusform>تحتاج الحفرة إلى حجر واحد على الأقل لتُلعب.</numerusform>
            <numerusform>تحتاج الحفرة إلى حجرين على الأقل لتُلعب.</numerusform>
            <numerusform>تحتاج الحفرة إلى %n أحجار على الأقل لتُلعب.</numerusform>
            <numerusform>تحتاج الحفرة إلى %n حجرًا على الأقل لتُلعب.</numerusform>
            <numerusform>تحتاج الحفرة إلى %n حجر على الأقل لتُلعب.</numerusform>
        </translation>
    </message>
    <message>
        <source>A single stone may be played only when you have no pit of two or more.</source>
        <translation>لا يُلعب الحجر المفرد إلا إذا لم تكن لديك حفرة فيها حجران أو أكثر.</translation>
    </message>
    <message>
        <source>A pit that holds exactly %1 may be played only when you have no other.</source>
        <translation>لا تُلعب حفرة عدد أحجارها %1 بالضبط إلا إذا لم يكن لديك غيرها.</translation>
    </message>
    <message>
        <source>A single stone may be played only into an empty pit.</source>
        <translation>لا يُلعب الحجر المفرد إلا إلى حفرة فارغة.</translation>
    </message>
    <message>
        <source>A sowing that stays on your side must end in an empty pit.</source>
        <translation>التوزيع الذي لا يغادر جهتك يجب أن ينتهي في حفرة فارغة.</translation>
    </message>
    <message>
        <source>Your last pit cannot be played while it holds %1 or fewer, unless you have no other move; those stones then go to your opponent&apos;s store.</source>
        <translation>لا يمكن لعب حفرتك الأخيرة ما دام عدد أحجارها %1 أو أقل، إلا إذا لم تكن لديك نقلة أخرى، وعندئذ يذهب ما فيها إلى مخزن خصمك.</translation>
    </message>
    <message>
        <source>A single stone that has just been played into an empty pit of the other row cannot be lifted on the next move.</source>
        <translation>الحجر المفرد الذي لُعب للتو إلى حفرة فارغة في الصف الآخر لا يمكن رفعه في النقلة التالية.</translation>
    </message>
    <message>
        <source>You must play each of your pits once before you play any of them again.</source>
        <translation>عليك أن تلعب كل حفرة من حفرك مرة قبل أن تلعب أيًّا منها ثانية.</translation>
    </message>
    <message>
        <source>The first move sows nothing. The chosen pit keeps its stones, and going on from it the other pits lose one and gain one by turns. The pit that faces it gains the last.</source>
        <translation>لا توزيع في النقلة الأولى. تحتفظ الحفرة المختارة بأحجارها، ثم تتناوب الحفر التي بعدها: واحدة تخسر حجرًا والتالية تكسب حجرًا. وتكسب الحفرة المقابلة للمختارة الحجر الأخير.</translation>
    </message>
    <message numerus="yes">
        <source>The first move must be from the last %n pit(s) of the row.</source>
        <translation>
            <numerusform>يجب أن تكون النقلة الأولى من آخر %n حفرة في الصف.</numerusform>
            <numerusform>يجب أن تكون النقلة الأولى من آخر حفرة في الصف.</numerusform>
            <numerusform>يجب أن تكون النقلة الأولى من آخر حفرتين في الصف.</numerusform>
            <numerusform>يجب أن تكون النقلة الأولى من آخر %n حفر في الصف.</numerusform>
            <numerusform>يجب أن تكون النقلة الأولى من آخر %n حفرة في الصف.</numerusform>
            <numerusform>يجب أن تكون النقلة الأولى من آخر %n حفرة في الصف.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing is captured in the first %n move(s), counting those of both players.</source>
        <translation>
            <numerusform>لا يُؤسر شيء في أول %n نقلة، باحتساب نقلات اللاعبَين معًا.</numerusform>
            <numerusform>لا يُؤسر شيء في أول نقلة، باحتساب نقلات اللاعبَين معًا.</numerusform>
            <numerusform>لا يُؤسر شيء في أول نقلتين، باحتساب نقلات اللاعبَين معًا.</numerusform>
            <numerusform>لا يُؤسر شيء في أول %n نقلات، باحتساب نقلات اللاعبَين معًا.</numerusform>
            <numerusform>لا يُؤسر شيء في أول %n نقلة، باحتساب نقلات اللاعبَين معًا.</numerusform>
            <numerusform>لا يُؤسر شيء في أول %n نقلة، باحتساب نقلات اللاعبَين معًا.</numerusform>
        </translation>
    </message>
    <message>
        <source>The opening</source>
        <translation>الافتتاح</translation>
    </message>
    <message>
        <source>After your last stone, look at the next pit. If it holds stones, lift it and sow on.</source>
        <translation>بعد حجرك الأخير، انظر إلى الحفرة التالية. إن كانت فيها أحجار، فارفعها وتابع التوزيع.</translation>
    </message>
    <message>
        <source>If it is an occupied mandarin square, your move ends.</source>
        <translation>وإن كانت خانة ماندرين غير فارغة، انتهت نقلتك.</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones and captures nothing, lift that pit and sow it the other way, until a last stone lands in an empty pit.</source>
        <translation>إذا وقع حجرك الأخير في حفرة فيها أحجار من قبل ولم يأسر شيئًا، فارفع كل ما فيها ووزّعه في الاتجاه المعاكس، إلى أن يقع حجر أخير في حفرة فارغة.</translation>
    </message>
    <message>
        <source>You sow on only if your last stone makes %1.</source>
        <extracomment>%1 is such as &quot;2 or 4&quot;</extracomment>
        <translation>لا تتابع التوزيع إلا إذا جعل حجرك الأخير عدد الأحجار %1.</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left. A2r1 plays A2, and reverses the first sowing of the move.</source>
        <translation>الحرف A لصف الجنوب الأمامي وB لصفه الخلفي، والحروف الصغيرة للشمال، وتُعدّ الحفر من يسار صاحبها. النقلة A2r1 تلعب A2 وتعكس اتجاه توزيعها الأول.</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left.</source>
        <translation>الحرف A لصف الجنوب الأمامي وB لصفه الخلفي، والحروف الصغيرة للشمال، وتُعدّ الحفر من يسار صاحبها.</translation>
    </message>
    <message>
        <source>Your last stone must land in your front row.</source>
        <translation>يجب أن يقع حجرك الأخير في صفك الأمامي.</translation>
    </message>
    <message>
        <source>You also capture your opponent&apos;s back pit in that column.</source>
        <translation>وتأسر أيضًا حفرة خصمك الخلفية في ذلك العمود.</translation>
    </message>
    <message>
        <source>The stones in a claimed pit go to whoever claimed it.</source>
        <translation>أحجار الحفرة الممتلَكة من نصيب من امتلكها.</translation>
    </message>
    <message>
        <source>Writing directions</source>
        <extracomment>%1 and %2 are the letters R and L</extracomment>
        <translation>كتابة الاتجاهات</translation>
    </message>
    <message>
        <source>Where a pit can go either way, its name is followed by %1 for counter-clockwise or %2 for clockwise.</source>
        <translation>إذا أمكن التوزيع من حفرة في كلا الاتجاهين، يُكتب بعد اسمها %1 لعكس اتجاه عقارب الساعة أو %2 لاتجاه عقارب الساعة.</translation>
    </message>
    <message>
        <source>You capture only after a lap: the move must have passed your store.</source>
        <translation>لا تأسر إلا بعد دورة: يجب أن تكون النقلة قد مرّت بمخزنك.</translation>
    </message>
    <message>
        <source>After a capture, lift the pit after the captured one, and sow on. If that is empty, your move ends.</source>
        <translation>بعد الأسر، ارفع أحجار الحفرة التي تلي الحفرة المأسورة وتابع التوزيع. فإن كانت فارغة، انتهت نقلتك.</translation>
    </message>
    <message>
        <source>A move stops at an empty square, and captures nothing beyond it.</source>
        <translation>تتوقف النقلة عند خانة ماندرين فارغة، ولا تأسر شيئًا بعدها.</translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play your fullest pit that reaches it.</source>
        <translation>ما دام صف خصمك فارغًا، فعليك أن تلعب أكثر حفرك أحجارًا من بين التي تصل إليه.</translation>
    </message>
    <message>
        <source>The next round begins with both players sowing at once.</source>
        <translation>تبدأ الجولة التالية بتوزيع اللاعبَين معًا.</translation>
    </message>
    <message>
        <source>Your last pit cannot be played while it holds %1 or fewer, unless you have no other move; those stones then go to your own store.</source>
        <translation>لا يمكن لعب حفرتك الأخيرة ما دام عدد أحجارها %1 أو أقل، إلا إذا لم تكن لديك نقلة أخرى؛ وعندها تذهب تلك الأحجار إلى مخزنك.</translation>
    </message>
    <message>
        <source>It may always be played to capture.</source>
        <translation>يجوز دائمًا لعبها للأسر.</translation>
    </message>
    <message>
        <source>Opening together</source>
        <translation>الافتتاح معًا</translation>
    </message>
    <message>
        <source>To begin, both players choose a pit in secret, and then sow at the same time, stone for stone. If just one ends in their store, they go on alone. If neither does, whoever stopped first moves next. If both do, or both stop at once, they choose again.</source>
        <translation>في البداية، يختار كل لاعب حفرة سرًا، ثم يوزّعان معًا، حجرًا بحجر. إذا انتهى أحدهما فقط في مخزنه، تابع وحده. وإذا لم ينتهِ أي منهما في مخزنه، فالدور لمن توقف أولًا. وإذا انتهى كلاهما في مخزنه، أو توقفا معًا، اختارا من جديد.</translation>
    </message>
    <message>
        <source>The first part of the game is called namua.</source>
        <translation>يسمى الجزء الأول من المباراة «ناموا».</translation>
    </message>
    <message>
        <source>The rest of the game is called mtaji.</source>
        <translation>يسمى باقي المباراة «متاجي».</translation>
    </message>
    <message>
        <source>With no stones in hand, lift a pit of two or more and sow it either way. If the last stone lands in an occupied front pit that faces stones, you capture those, and sow them from a kichwa. A pit of more than %1 stones cannot capture. You must capture if you can. Otherwise play a takasa, from the front row if possible, which never captures.</source>
        <translation>حين تفرغ يدك، ارفع ما في حفرة فيها حجران أو أكثر ووزّعه في أي اتجاه. إذا وقع الحجر الأخير في حفرة أمامية غير فارغة تقابلها أحجار، تأسر تلك الأحجار وتوزّعها بدءًا من كيتشوا. لا أسر بنقلة من حفرة تزيد أحجارها على %1. الأسر واجب متى أمكن. وإلا فالعب تاكاسا، من الصف الأمامي إن أمكن، وهي لا تأسر أبدًا.</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the nearer of the two long stores in the middle.</source>
        <translation>
            <numerusform>لك الصف الذي في جهتك، وعدد حفره %n، ولك الأقرب إليك من المخزنين الطويلين في الوسط.</numerusform>
            <numerusform>لك الصف الذي في جهتك، وعدد حفره %n، ولك الأقرب إليك من المخزنين الطويلين في الوسط.</numerusform>
            <numerusform>لك الصف الذي في جهتك، وعدد حفره %n، ولك الأقرب إليك من المخزنين الطويلين في الوسط.</numerusform>
            <numerusform>لك الصف الذي في جهتك، وعدد حفره %n، ولك الأقرب إليك من المخزنين الطويلين في الوسط.</numerusform>
            <numerusform>لك الصف الذي في جهتك، وعدد حفره %n، ولك الأقرب إليك من المخزنين الطويلين في الوسط.</numerusform>
            <numerusform>لك الصف الذي في جهتك، وعدد حفره %n، ولك الأقرب إليك من المخزنين الطويلين في الوسط.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each move adds one stone from your hand to a front pit. If that captures nothing, you pick up the pit and sow it.</source>
        <translation>في كل نقلة تضيف حجرًا من يدك إلى حفرة أمامية. إن لم تأسر بذلك شيئًا، ترفع ما في الحفرة وتوزّعه.</translation>
    </message>
    <message>
        <source>Add your stone to a pit that faces other stones, and you capture them. They are sown into your front row, from one end.</source>
        <translation>إذا أضفت حجرك إلى حفرة تقابلها أحجار أخرى، تأسرها. ثم تُوزَّع في صفك الأمامي بدءًا من أحد طرفيه.</translation>
    </message>
    <message>
        <source>When the last stone joins others, pick them all up and keep sowing. Stop when it lands in an empty pit.</source>
        <translation>حين يقع الحجر الأخير مع أحجار أخرى، ارفعها كلها وتابع التوزيع. توقّف حين يقع في حفرة فارغة.</translation>
    </message>
    <message>
        <source>Sow a pit of two or more. If the last stone joins others in your front row, you capture the stones that face it.</source>
        <translation>وزّع حفرة فيها حجران أو أكثر. إذا وقع الحجر الأخير مع أحجار أخرى في صفك الأمامي، تأسر الأحجار المقابلة له.</translation>
    </message>
    <message>
        <source>A move that has captured can capture again, each time its last stone joins a front pit that faces stones.</source>
        <translation>النقلة التي أسرت يمكنها أن تأسر من جديد، كلما وقع حجرها الأخير في حفرة أمامية غير فارغة تقابلها أحجار.</translation>
    </message>
    <message>
        <source>A move that has captured may stop in your square pit, the house. Or it may pick up the house and go on.</source>
        <translation>النقلة التي أسرت يمكنها أن تتوقف في حفرتك المربعة، وهي البيت. أو أن ترفع ما في البيت وتتابع.</translation>
    </message>
    <message>
        <source>One pit is about to be captured, and its owner may not move its stones away this turn.</source>
        <translation>هناك حفرة على وشك أن تُؤسر، ولا يجوز لصاحبها نقل أحجارها في هذا الدور.</translation>
    </message>
    <message>
        <source>If your last stone makes two or three in a pit on your opponent&apos;s side, you capture them. If the pit before it has two or three, you take those too, and so on along that row.</source>
        <translation>إذا جعل حجرك الأخير عدد الأحجار في حفرة في جهة خصمك اثنين أو ثلاثة، تأسرها. وإن كان في الحفرة التي قبلها اثنان أو ثلاثة، تأخذها أيضًا، وهكذا على طول ذلك الصف.</translation>
    </message>
    <message>
        <source>If your last stone makes two or three in a pit of your opponent&apos;s, you capture that pit, and the unbroken run of twos and threes behind it in that row.</source>
        <translation>إذا جعل حجرك الأخير عدد الأحجار في إحدى حفر خصمك اثنين أو ثلاثة، تأسر ما فيها، وكذلك ما في الحفر التي تسبقها في ذلك الصف بلا انقطاع، ما دام في كل منها حجران أو ثلاثة.</translation>
    </message>
    <message>
        <source>You own the two rows on your side. You win by emptying your opponent&apos;s front row, or by leaving them without a move.</source>
        <translation>لك الصفان اللذان في جهتك. تفوز إذا أفرغت صف خصمك الأمامي، أو تركته بلا نقلة.</translation>
    </message>
    <message>
        <source>Your front row is the one nearer your opponent. To sow is to drop stones one by one round your own two rows, in either direction.</source>
        <translation>صفك الأمامي هو الأقرب إلى خصمك. التوزيع هو إسقاط الأحجار حجرًا حجرًا حول صفَّيك، في أي من الاتجاهين.</translation>
    </message>
    <message>
        <source>When your last stone lands on your opponent&apos;s side, count that pit. If it holds 2, 4, 6 or another even number, you take them all.</source>
        <translation>حين يقع حجرك الأخير في جهة خصمك، عُدّ ما في تلك الحفرة. إن كان فيها 2 أو 4 أو 6 أو أي عدد زوجي آخر، تأخذه كله.</translation>
    </message>
    <message>
        <source>If the pit after your last stone is empty, you capture all that is in the pit beyond it.</source>
        <translation>إذا كانت الحفرة التي تلي حجرك الأخير فارغة، تأسر كل ما في الحفرة التي بعدها.</translation>
    </message>
    <message>
        <source>If another empty pit follows the one that you captured, you capture the pit beyond that too, and so on.</source>
        <translation>إذا تلت الحفرةَ التي أسرتها حفرةٌ فارغة أخرى، تأسر التي بعدها أيضًا، وهكذا.</translation>
    </message>
    <message>
        <source>If all your pits are empty on your turn, each gets a stone from your store. What you lack you borrow, up to 25, and your store shows the debt.</source>
        <translation>إذا كانت حفرك كلها فارغة في دورك، يوضع في كل منها حجر من مخزنك. وتقترض ما ينقصك، حتى 25، ويظهر الدَّين في مخزنك.</translation>
    </message>
    <message numerus="yes">
        <source>You own the %n pit(s) on your side.</source>
        <translation>
            <numerusform>لك الحفر التي في جهتك، وعددها %n.</numerusform>
            <numerusform>لك الحفرة التي في جهتك.</numerusform>
            <numerusform>لك الحفرتان اللتان في جهتك.</numerusform>
            <numerusform>لك الحفر التي في جهتك، وعددها %n.</numerusform>
            <numerusform>لك الحفر التي في جهتك، وعددها %n.</numerusform>
            <numerusform>لك الحفر التي في جهتك، وعددها %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>The big stone at each end is a mandarin, and is worth %1. You capture it just as you would the small ones.</source>
        <translation>الحجر الكبير في كل طرف هو الماندرين، وقيمته %1. تأسره كما تأسر الأحجار الصغيرة تمامًا.</translation>
    </message>
    <message>
        <source>The first stone goes back into the pit that it came from. If that pit had only one, it moves to the next pit.</source>
        <translation>يعود الحجر الأول إلى الحفرة التي جاء منها. وإن كان وحده فيها، انتقل إلى الحفرة التالية.</translation>
    </message>
    <message>
        <source>Pick up the stones in one of your pits and sow them either way round the board, into the two half-moons too. If the pit after your last stone holds stones, pick those up and sow on. If a half-moon with something in it comes next, your move ends.</source>
        <translation>ارفع الأحجار من إحدى حفرك ووزّعها حول اللوح في أي من الاتجاهين، وفي نصفي الدائرة أيضًا. إن كان في الحفرة التالية لحجرك الأخير أحجار، فارفعها وتابع التوزيع. وإن كان التالي نصف دائرة فيه شيء، انتهت نقلتك.</translation>
    </message>
    <message>
        <source>If your opponent&apos;s row is empty, you must play a move that gives them stones.</source>
        <translation>إذا كان صف خصمك فارغًا، فعليك أن تلعب نقلة تعطيه أحجارًا.</translation>
    </message>
    <message>
        <source>If you cannot move, you pass.</source>
        <translation>إذا لم تجد نقلة، يفوتك الدور.</translation>
    </message>
    <message>
        <source>For the next round, the winner fills as many pits as they can with the stones they won. Those pits are theirs, even in the other row. The other player gets the rest.</source>
        <translation>في الجولة التالية يملأ الفائز أكبر عدد ممكن من الحفر بما كسبه من أحجار. تصبح هذه الحفر له، حتى لو كانت في الصف الآخر. ويأخذ اللاعب الآخر الباقي.</translation>
    </message>
    <message>
        <source>Get more than half of all the stones into your store, and you win. The game also ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>اجمع في مخزنك أكثر من نصف الأحجار كلها لتفوز. وتنتهي المباراة أيضًا إذا لم يجد لاعب نقلة، أو إذا دار اللعب في حلقة وعاد كما كان من قبل.</translation>
    </message>
    <message>
        <source>The game ends when a store holds 40 stones, or when fewer than ten are in play. It also ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>تنتهي المباراة حين يضم أحد المخزنين 40 حجرًا، أو حين يبقى في اللعب أقل من عشرة. وتنتهي أيضًا إذا لم يجد لاعب نقلة، أو إذا دار اللعب في حلقة وعاد كما كان من قبل.</translation>
    </message>
    <message>
        <source>A round ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>تنتهي الجولة إذا لم يجد لاعب نقلة، أو إذا دار اللعب في حلقة وعاد كما كان من قبل.</translation>
    </message>
    <message>
        <source>Play ends when neither player can move.</source>
        <translation>ينتهي اللعب حين لا يجد أي من اللاعبَين نقلة.</translation>
    </message>
    <message>
        <source>Play ends when a player cannot move.</source>
        <translation>ينتهي اللعب حين لا يجد أحد اللاعبَين نقلة.</translation>
    </message>
    <message>
        <source>It also ends when neither player can move.</source>
        <translation>وينتهي أيضًا حين لا يجد أي من اللاعبَين نقلة.</translation>
    </message>
    <message>
        <source>It also ends when a player cannot move.</source>
        <translation>وينتهي أيضًا حين لا يجد أحد اللاعبَين نقلة.</translation>
    </message>
    <message>
        <source>It ends too if play goes round in a circle and comes back to where it was before.</source>
        <translation>وينتهي اللعب كذلك إذا دار في حلقة وعاد كما كان من قبل.</translation>
    </message>
    <message>
        <source>Each player then takes the stones that are left in their own row.</source>
        <translation>ثم يأخذ كل لاعب الأحجار المتبقية في صفه.</translation>
    </message>
    <message>
        <source>Whoever has more stones wins. If you have the same number, it is a draw.</source>
        <translation>يفوز من لديه أحجار أكثر. وإذا تساوى العددان، فالنتيجة تعادل.</translation>
    </message>
    <message>
        <source>You lose when your front row is empty, or when you cannot move.</source>
        <translation>تخسر حين يفرغ صفك الأمامي، أو حين لا تجد نقلة.</translation>
    </message>
    <message>
        <source>If neither player can move, the one whose turn it is loses.</source>
        <translation>إذا لم يجد أي من اللاعبَين نقلة، يخسر صاحب الدور.</translation>
    </message>
    <message>
        <source>You lose when you cannot move.</source>
        <translation>تخسر حين لا تجد نقلة.</translation>
    </message>
    <message>
        <source>If play goes round in a circle and comes back to where it was before, it is a draw.</source>
        <translation>إذا دار اللعب في حلقة وعاد كما كان من قبل، فالنتيجة تعادل.</translation>
    </message>
    <message>
        <source>If your last stone joins other stones and captures nothing, pick them all up and keep sowing. Stop when your last stone lands in an empty pit.</source>
        <translation>إذا وقع حجرك الأخير مع أحجار أخرى ولم يأسر شيئًا، فارفعها كلها وتابع التوزيع. توقّف حين يقع حجرك الأخير في حفرة فارغة.</translation>
    </message>
    <message>
        <source>Pick up all the stones in one of your pits, and drop them one by one into the next pits, clockwise. That is called sowing.</source>
        <translation>ارفع كل الأحجار من إحدى حفرك، وضعها حجرًا حجرًا في الحفر التالية، في اتجاه عقارب الساعة. هذا ما نسمّيه التوزيع.</translation>
    </message>
    <message>
        <source>Pick up all the stones in one of your pits, and drop them one by one into the next pits, counter-clockwise. That is called sowing.</source>
        <translation>ارفع كل الأحجار من إحدى حفرك، وضعها حجرًا حجرًا في الحفر التالية، عكس اتجاه عقارب الساعة. هذا ما نسمّيه التوزيع.</translation>
    </message>
    <message>
        <source>Skip the stores.</source>
        <translation>تخطَّ المخزنين.</translation>
    </message>
    <message>
        <source>If you get all the way round, the pit you started from gets a stone too.</source>
        <translation>إذا أتممت دورة كاملة، تنال الحفرة التي بدأت منها حجرًا أيضًا.</translation>
    </message>
    <message>
        <source>If you get all the way round, skip the pit you started from.</source>
        <translation>إذا أتممت دورة كاملة، فتخطَّ الحفرة التي بدأت منها.</translation>
    </message>
    <message>
        <source>If your last stone joins other stones, on either side, pick them all up and keep sowing. Stop when your last stone lands in an empty pit.</source>
        <translation>إذا وقع حجرك الأخير مع أحجار أخرى، في أي من الجانبين، فارفعها كلها وتابع التوزيع. توقّف حين يقع حجرك الأخير في حفرة فارغة.</translation>
    </message>
    <message>
        <source>A pit that is more than half filled counts as a whole one.</source>
        <translation>ما يملأ أكثر من نصف حفرة يُحسب حفرة كاملة.</translation>
    </message>
</context>
<context>
    <name>RulesView</name>
    <message>
        <source>Rules of %1</source>
        <translation>قواعد %1</translation>
    </message>
</context>
<context>
    <name>SelectionBar</name>
    <message>
        <source>Selected: %L1</source>
        <extracomment>How many games are ticked</extracomment>
        <translation>المحدد: %L1</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>تحديد الكل</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>تصدير</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>المباريات</translation>
    </message>
    <message>
        <source>Game records (*.ogn *.pgn *.txt)</source>
        <translation>سجلات المباريات ‎(*.ogn *.pgn *.txt)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Select the last import</source>
        <translation>تحديد آخر استيراد</translation>
    </message>
</context>
<context>
    <name>SettingsFile</name>
    <message>
        <source>Settings cannot be written to %1, so they last only until you quit.</source>
        <translation>تتعذّر كتابة الإعدادات في %1، فلن تبقى بعد خروجك.</translation>
    </message>
    <message>
        <source>The file of your settings had lines that Sowstone cannot use. It is kept as %1.</source>
        <translation>كان في ملف إعداداتك أسطر لا يستطيع Sowstone استخدامها. حُفظ باسم %1.</translation>
    </message>
</context>
<context>
    <name>SettingsView</name>
    <message>
        <source>Settings</source>
        <translation>الإعدادات</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>المظهر</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>السمة</translation>
    </message>
    <message>
        <source>Dark wood</source>
        <translation>خشب داكن</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>a theme</comment>
        <translation>فاتحة</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>تباين عالٍ</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>حجم النص</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>ملء الشاشة</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>اللوح</translation>
    </message>
    <message>
        <source>Animation speed</source>
        <translation>سرعة الحركة</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>بطيئة</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>عادية</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>سريعة</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>بلا حركة</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>تقليل الحركة</translation>
    </message>
    <message>
        <source>Stones change places without travelling. Captures are still pointed out.</source>
        <translation>تتغير أماكن الأحجار دون عرض حركتها، ويظل الأسر مُبيَّنًا.</translation>
    </message>
    <message>
        <source>Show the counts</source>
        <translation>إظهار الأعداد</translation>
    </message>
    <message>
        <source>Without them you count by eye, as on a real board.</source>
        <translation>من دونها تعدّ بالنظر، كما على لوح حقيقي.</translation>
    </message>
    <message>
        <source>Turn the board</source>
        <translation>تدوير اللوح</translation>
    </message>
    <message>
        <source>When two people play, whoever is to move has the bottom row.</source>
        <translation>حين يلعب شخصان، يكون الصف السفلي لصاحب الدور.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>الصوت</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>تشغيل الأصوات</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>مستوى الصوت</translation>
    </message>
    <message>
        <source>Default rules</source>
        <translation>القواعد الافتراضية</translation>
    </message>
    <message>
        <source>Preview moves</source>
        <translation>معاينة النقلات</translation>
    </message>
    <message>
        <source>Pointing at a pit shows where its stones would go. It needs the counts.</source>
        <translation>الإشارة إلى حفرة تُظهر أين ستقع أحجارها. يتطلب ذلك إظهار الأعداد.</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A percentage</extracomment>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Name the pits</source>
        <translation>إظهار أسماء الحفر</translation>
    </message>
    <message>
        <source>Otherwise their letters show only when they are needed.</source>
        <translation>وإلا فلا تظهر حروفها إلا عند الحاجة.</translation>
    </message>
</context>
<context>
    <name>ShareButton</name>
    <message>
        <source>Share and print</source>
        <translation>المشاركة والطباعة</translation>
    </message>
    <message>
        <source>Copy the position as %1</source>
        <extracomment>%1 is a kind of file, such as PNG</extracomment>
        <translation>نسخ الوضعية بصيغة %1</translation>
    </message>
    <message>
        <source>The position has been copied.</source>
        <translation>نُسخت الوضعية.</translation>
    </message>
    <message>
        <source>Save the position as %1…</source>
        <extracomment>%1 is a kind of file, such as PNG</extracomment>
        <translation>حفظ الوضعية بصيغة %1…</translation>
    </message>
    <message>
        <source>Save the game as PDF…</source>
        <translation>حفظ المباراة بصيغة PDF…</translation>
    </message>
</context>
<context>
    <name>Shell</name>
    <message>
        <source>Sound is off.</source>
        <translation>الصوت مكتوم.</translation>
    </message>
    <message>
        <source>Sound is on.</source>
        <translation>الصوت مفعَّل.</translation>
    </message>
    <message>
        <source>Your moves are kept in memory, and saved as soon as they can be.</source>
        <translation>نقلاتك باقية في الذاكرة، وستُحفظ حالما يمكن ذلك.</translation>
    </message>
    <message>
        <source>Your offer was declined.</source>
        <translation>رُفض عرضك.</translation>
    </message>
    <message>
        <source>That game could not be opened.</source>
        <translation>تعذّر فتح تلك المباراة.</translation>
    </message>
    <message>
        <source>You are no longer typing in a field. Press Esc to use letters as shortcuts.</source>
        <extracomment>Typing went on after a text field had lost the keyboard</extracomment>
        <translation>لم تعد تكتب في حقل. اضغط Esc لاستخدام الحروف اختصارات.</translation>
    </message>
    <message>
        <source>Your games are being upgraded or rescued. You can play meanwhile.</source>
        <translation>تجري ترقية مبارياتك أو إنقاذها. يمكنك اللعب في هذه الأثناء.</translation>
    </message>
</context>
<context>
    <name>SideButton</name>
    <message>
        <source>The player&apos;s side</source>
        <extracomment>South or North</extracomment>
        <translation>جانب اللاعب</translation>
    </message>
    <message>
        <source>Either side</source>
        <translation>أي جانب</translation>
    </message>
</context>
<context>
    <name>StandingHeadings</name>
    <message>
        <source>Rank</source>
        <translation>المركز</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>التصنيف</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>المباريات</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>فوز</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>خسارة</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>الأفضل</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>السلسلة</translation>
    </message>
    <message>
        <source>Sorted from the largest</source>
        <translation>مرتب تنازليًا</translation>
    </message>
    <message>
        <source>Sorted from the smallest</source>
        <translation>مرتب تصاعديًا</translation>
    </message>
</context>
<context>
    <name>StandingRow</name>
    <message>
        <source>Rank %1. Rating %2. Games: %3. Wins: %4. Draws: %5. Losses: %6. Best score: %7. Streak: %8.</source>
        <translation>المركز %1. التصنيف %2. المباريات: %3. فوز: %4. تعادل: %5. خسارة: %6. أفضل نتيجة: %7. السلسلة: %8.</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s) of three</source>
        <translation>
            <numerusform>%n نجمة من ثلاث</numerusform>
            <numerusform>نجمة واحدة من ثلاث</numerusform>
            <numerusform>نجمتان من ثلاث</numerusform>
            <numerusform>%n نجوم من ثلاث</numerusform>
            <numerusform>%n نجمة من ثلاث</numerusform>
            <numerusform>%n نجمة من ثلاث</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StartPosition</name>
    <message>
        <source>%1 from this position, with the bottom row to move. It will not be rated.</source>
        <translation>%1 من هذه الوضعية، والدور للصف السفلي. لن تكون المباراة مصنَّفة.</translation>
    </message>
    <message>
        <source>%1 from this position, with the top row to move. It will not be rated.</source>
        <translation>%1 من هذه الوضعية، والدور للصف العلوي. لن تكون المباراة مصنَّفة.</translation>
    </message>
    <message>
        <source>South</source>
        <translation>الجنوب</translation>
    </message>
    <message>
        <source>North</source>
        <translation>الشمال</translation>
    </message>
    <message>
        <source>Use the usual start</source>
        <translation>استخدام البداية المعتادة</translation>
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
        <translation>اللوح %1</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>الأحجار</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>الفوز من نصيب %1</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>تعادل</translation>
    </message>
</context>
<context>
    <name>StudyBoard</name>
    <message>
        <source>Go to another pit for an arrow, or stay for a mark, and press D again.</source>
        <translation>انتقل إلى حفرة أخرى لرسم سهم، أو ابقَ لوضع علامة، ثم اضغط D مجددًا.</translation>
    </message>
</context>
<context>
    <name>StudyDesk</name>
    <message>
        <source>Drag from pit to pit for an arrow, or click a pit to mark it. Once more removes it.</source>
        <translation>اسحب من حفرة إلى أخرى لرسم سهم، أو انقر حفرة لتعليمها. التكرار يزيله.</translation>
    </message>
    <message>
        <source>Keep these moves</source>
        <extracomment>Adds moves that were only looked at to the game</extracomment>
        <translation>الاحتفاظ بهذه النقلات</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>تعليق</translation>
    </message>
</context>
<context>
    <name>StudySteps</name>
    <message>
        <source>Start of the game</source>
        <translation>بداية المباراة</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>النقلة السابقة</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>النقلة التالية</translation>
    </message>
    <message>
        <source>Latest move</source>
        <translation>آخر نقلة</translation>
    </message>
</context>
<context>
    <name>StudyTools</name>
    <message>
        <source>Mark this move</source>
        <extracomment>A sign such as ! or ?</extracomment>
        <translation>تقييم هذه النقلة</translation>
    </message>
    <message>
        <source>Brilliant</source>
        <translation>رائعة</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>نقلة جيدة</translation>
    </message>
    <message>
        <source>Interesting</source>
        <translation>مثيرة للاهتمام</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>مشكوك فيها</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>خطأ</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>خطأ فادح</translation>
    </message>
    <message>
        <source>No mark</source>
        <translation>بلا علامة</translation>
    </message>
    <message>
        <source>Draw arrows and marks</source>
        <translation>رسم الأسهم والعلامات</translation>
    </message>
    <message>
        <source>Edit the game</source>
        <translation>تحرير المباراة</translation>
    </message>
    <message>
        <source>Delete the variation that is not legal</source>
        <translation>حذف التفريع المخالف للقواعد</translation>
    </message>
    <message>
        <source>Print no diagram here</source>
        <translation>عدم طباعة رسم هنا</translation>
    </message>
    <message>
        <source>Print a diagram here</source>
        <translation>طباعة رسم هنا</translation>
    </message>
    <message>
        <source>About this game</source>
        <translation>بيانات المباراة</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>إعادة</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>واصل اللعب</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>العب من هنا</translation>
    </message>
</context>
<context>
    <name>StudyView</name>
    <message>
        <source>Moves</source>
        <translation>النقلات</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>المراجعة</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>التحليل</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>المستكشف</translation>
    </message>
    <message>
        <source>Study</source>
        <extracomment>A noun: the page with the board, the moves, the engine and the explorer</extracomment>
        <translation>الدراسة</translation>
    </message>
</context>
<context>
    <name>TablesOffer</name>
    <message>
        <source>No, thanks</source>
        <translation>لا، شكرًا</translation>
    </message>
</context>
<context>
    <name>TagsDialog</name>
    <message>
        <source>About this game</source>
        <translation>بيانات المباراة</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Another tag</source>
        <extracomment>The name of a further fact about a game</extracomment>
        <translation>وسم آخر</translation>
    </message>
    <message>
        <source>Its text</source>
        <extracomment>Of a tag</extracomment>
        <translation>نصه</translation>
    </message>
</context>
<context>
    <name>TallyList</name>
    <message>
        <source>won – drawn – lost</source>
        <translation>فوز – تعادل – خسارة</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 ضد %2</translation>
    </message>
    <message>
        <source>Wins: %1. Draws: %2. Losses: %3.</source>
        <translation>فوز: %1. تعادل: %2. خسارة: %3.</translation>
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
        <translation>%1، دورك لاختيار حفرة (من %2 إلى %3):</translation>
    </message>
    <message>
        <source>Type one pit, or q to quit.</source>
        <extracomment>The words undo, hint, draw and resign are commands, and stay in English</extracomment>
        <translation>اكتب حفرة واحدة، أو q للخروج.</translation>
    </message>
    <message>
        <source>%2, store: %1</source>
        <translation>%2، المخزن: %1</translation>
    </message>
    <message>
        <source>%1 declines the draw.</source>
        <translation>رُفض التعادل من جانب %1.</translation>
    </message>
    <message>
        <source>The last moves could not be saved. Here is the game, for &quot;sowstone-cli import&quot;:</source>
        <translation>تعذّر حفظ النقلات الأخيرة. إليك المباراة، لاستخدامها مع «sowstone-cli import»:</translation>
    </message>
    <message>
        <source>The game so far is kept.</source>
        <translation>حُفظ ما لُعب من المباراة حتى الآن.</translation>
    </message>
    <message>
        <source>Clocks: %1, %2</source>
        <extracomment>Each player&apos;s name and time</extracomment>
        <translation>الساعتان: %1، %2</translation>
    </message>
    <message>
        <source>You can also type undo, hint, draw or resign.</source>
        <translation>يمكنك أيضًا كتابة undo أو hint أو draw أو resign.</translation>
    </message>
    <message>
        <source>There is no move to take back.</source>
        <translation>لا توجد نقلة للتراجع عنها.</translation>
    </message>
    <message>
        <source>Hint: pit %1 (%2).</source>
        <extracomment>%1 is the pit&apos;s number, %2 the move as it is written</extracomment>
        <translation>تلميح: الحفرة %1 (%2).</translation>
    </message>
    <message>
        <source>%1, do you accept a draw? (y/n)</source>
        <extracomment>The letters y and n are typed in any language</extracomment>
        <translation>%1، هل تقبل التعادل؟ (y/n)</translation>
    </message>
    <message>
        <source>The game is still kept, but it will not count on the leaderboard.</source>
        <translation>ستبقى المباراة محفوظة، لكنها لن تُحتسب في لوحة الصدارة.</translation>
    </message>
    <message>
        <source>The last moves are not saved yet. Sowstone goes on trying; press Enter to quit without them.</source>
        <translation>لم تُحفظ النقلات الأخيرة بعد. يواصل Sowstone المحاولة؛ اضغط Enter للخروج من دونها.</translation>
    </message>
    <message>
        <source>Every move is saved now.</source>
        <translation>كل النقلات محفوظة الآن.</translation>
    </message>
    <message>
        <source>%1, choose a move (%2):</source>
        <extracomment>%2 lists the legal moves</extracomment>
        <translation>%1، دورك لاختيار نقلة (%2):</translation>
    </message>
    <message>
        <source>%2, in hand: %1</source>
        <translation>%2، في اليد: %1</translation>
    </message>
    <message>
        <source>Your offer was declined.</source>
        <translation>رُفض عرضك.</translation>
    </message>
    <message>
        <source>%1 asks to take a move back. Do you agree? (y/n)</source>
        <extracomment>The letters y and n are typed in any language</extracomment>
        <translation>يطلب %1 التراجع عن نقلة. هل توافق؟ (y/n)</translation>
    </message>
    <message>
        <source>The coach is off during a game with another machine.</source>
        <translation>المدرب معطّل أثناء المباراة مع جهاز آخر.</translation>
    </message>
    <message>
        <source>You have offered %1 a draw.</source>
        <translation>عرضت التعادل على %1.</translation>
    </message>
    <message>
        <source>%1 has been away for a minute. Type claim to win the game, or go on waiting.</source>
        <extracomment>The word claim is a command, and stays in English</extracomment>
        <translation>مضت دقيقة على غياب %1. اكتب claim لتفوز بالمباراة، أو واصل الانتظار.</translation>
    </message>
    <message>
        <source>Waiting half a minute, in case %1 comes back for the result.</source>
        <translation>انتظار نصف دقيقة، تحسبًا لعودة %1 لتلقي النتيجة.</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>الدور لخصمك.</translation>
    </message>
    <message>
        <source>You have asked %1 to let you take a move back.</source>
        <translation>طلبت من %1 السماح لك بالتراجع عن نقلة.</translation>
    </message>
    <message>
        <source>If %1 stays away for a minute, you can claim the game.</source>
        <translation>إن استمر غياب %1 دقيقة، يمكنك المطالبة بالفوز.</translation>
    </message>
</context>
<context>
    <name>TerminalSetup</name>
    <message>
        <source>Choose the rules (1-%1):</source>
        <translation>اختر القواعد (من 1 إلى %1):</translation>
    </message>
    <message>
        <source>Type a number from 1 to %1.</source>
        <translation>اكتب رقمًا من 1 إلى %1.</translation>
    </message>
    <message>
        <source>Name of the bottom player (or cpu:1 to cpu:8):</source>
        <translation>اسم لاعب الصف السفلي (أو من cpu:1 إلى cpu:8):</translation>
    </message>
    <message>
        <source>Name of the top player (or cpu:1 to cpu:8):</source>
        <translation>اسم لاعب الصف العلوي (أو من cpu:1 إلى cpu:8):</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>Could not read %1: %2.</source>
        <translation>تعذّرت قراءة %1: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MB.</source>
        <translation>%1 أكبر من %2 ميغابايت.</translation>
    </message>
    <message>
        <source>%1 is not a text file. Save it as text in UTF-8, or from a spreadsheet as CSV.</source>
        <translation>%1 ليس ملفًا نصيًا. احفظه نصًا بترميز UTF-8، أو من جدول البيانات بصيغة CSV.</translation>
    </message>
</context>
<context>
    <name>TieBreakNames</name>
    <message>
        <source>Direct</source>
        <extracomment>The games between players who are tied</extracomment>
        <translation>المواجهة</translation>
    </message>
    <message>
        <source>Direct encounter: the games between those tied</source>
        <translation>المواجهة المباشرة: المباريات بين المتعادلين</translation>
    </message>
    <message>
        <source>Buchholz without the weakest opponent</source>
        <translation>بوخهولتز دون أضعف خصم</translation>
    </message>
    <message>
        <source>Buchholz: the opponents&apos; points</source>
        <translation>بوخهولتز: نقاط الخصوم</translation>
    </message>
    <message>
        <source>Buchholz without the strongest and the weakest</source>
        <translation>بوخهولتز دون الأقوى والأضعف</translation>
    </message>
    <message>
        <source>Sonneborn-Berger: the points of those beaten</source>
        <translation>سونبورن-برغر: نقاط من هُزموا</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>فوز</translation>
    </message>
    <message>
        <source>Games won at the board</source>
        <translation>المباريات المكسوبة على اللوح</translation>
    </message>
    <message>
        <source>Wins, forfeits and byes included</source>
        <translation>الانتصارات، ومنها الفوز بالغياب والاستراحات</translation>
    </message>
    <message>
        <source>The scores after each round, added up</source>
        <translation>مجموع النقاط بعد كل جولة</translation>
    </message>
    <message>
        <source>North</source>
        <translation>الشمال</translation>
    </message>
    <message>
        <source>Games played as North</source>
        <translation>المباريات بجانب الشمال</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>الأحجار</translation>
    </message>
    <message>
        <source>The stones of all games, added up</source>
        <translation>مجموع أحجار كل المباريات</translation>
    </message>
</context>
<context>
    <name>TieBreakOrder</name>
    <message>
        <source>With equal points, these decide in turn:</source>
        <translation>عند تساوي النقاط تحسم هذه بالترتيب:</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>تحريك لأعلى</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>Add a tie-break</source>
        <translation>إضافة معيار لكسر التعادل</translation>
    </message>
</context>
<context>
    <name>Tournament</name>
    <message>
        <source>A tournament takes from %1 to %2 players.</source>
        <translation>تضم البطولة من %1 إلى %2 لاعبًا.</translation>
    </message>
    <message>
        <source>That would change who played a later game. Clear that game&apos;s result first.</source>
        <translation>سيغيّر ذلك من لعب مباراة لاحقة. امسح نتيجتها أولًا.</translation>
    </message>
    <message>
        <source>The tournament is over.</source>
        <translation>انتهت البطولة.</translation>
    </message>
    <message>
        <source>The bracket has no free place left.</source>
        <translation>لم يبقَ مكان شاغر في شجرة الأدوار.</translation>
    </message>
    <message>
        <source>A person and the computer cannot take each other&apos;s place.</source>
        <translation>لا يمكن أن يحل شخص محل الحاسوب ولا العكس.</translation>
    </message>
    <message>
        <source>%1 is in the tournament already.</source>
        <translation>%1 في البطولة بالفعل.</translation>
    </message>
    <message>
        <source>The game of %1 in that round has begun or has a result. Clear it first.</source>
        <translation>مباراة %1 في تلك الجولة بدأت أو لها نتيجة. امسحها أولًا.</translation>
    </message>
    <message>
        <source>Fewer than two players are there for this round.</source>
        <translation>الحاضرون في هذه الجولة أقل من لاعبَين.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>لا يمكن أن يتجاوز عدد أحرف الاسم %1.</translation>
    </message>
</context>
<context>
    <name>TournamentDialogs</name>
    <message>
        <source>Add a latecomer</source>
        <translation>إضافة لاعب متأخر</translation>
    </message>
    <message>
        <source>A latecomer plays whoever is free in this round, or else joins in the next.</source>
        <translation>يواجه المتأخر من لا خصم له في هذه الجولة، وإلا انضم في التالية.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>إضافة</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>تسجيل غياب…</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>إعادة</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>سحب</translation>
    </message>
    <message>
        <source>A player who withdraws loses the games that are paired but not played, and is not paired again.</source>
        <translation>يخسر المنسحب المباريات المحددة التي لم تُلعب، ولا تُحدد له مواجهات أخرى.</translation>
    </message>
    <message>
        <source>Rounds and tie-breaks</source>
        <translation>الجولات وكسر التعادل</translation>
    </message>
    <message>
        <source>The tournament is over. Other tie-breaks may change its winner.</source>
        <translation>انتهت البطولة. قد تغيّر معايير أخرى الفائز بها.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Delete this tournament</source>
        <translation>حذف هذه البطولة</translation>
    </message>
    <message>
        <source>Its pairings are lost, and the results that were entered leave the leaderboard. The games that were played here stay under Saved games.</source>
        <translation>ستضيع مواجهاتها، وتخرج النتائج المُدخلة من لوحة الصدارة. تبقى المباريات التي لُعبت هنا في «المباريات المحفوظة».</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
</context>
<context>
    <name>TournamentHistory</name>
    <message>
        <source>The tournament has changed in another way since, so that cannot be undone.</source>
        <translation>تغيّرت البطولة بطريقة أخرى منذ ذلك الحين، فلا يمكن التراجع.</translation>
    </message>
</context>
<context>
    <name>TournamentOptions</name>
    <message>
        <source>Rounds</source>
        <translation>الجولات</translation>
    </message>
    <message>
        <source>Keep team-mates apart</source>
        <translation>تجنّب مواجهة زملاء الفريق</translation>
    </message>
    <message>
        <source>Players who count for a group</source>
        <extracomment>So many of the best players of a school or a team</extracomment>
        <translation>اللاعبون المحتسبون لكل مجموعة</translation>
    </message>
</context>
<context>
    <name>TournamentPapers</name>
    <message>
        <source>Round %1</source>
        <translation>الجولة %1</translation>
    </message>
    <message>
        <source>Print or save</source>
        <translation>طباعة أو حفظ</translation>
    </message>
    <message>
        <source>This round&apos;s pairings as PDF…</source>
        <translation>مواجهات هذه الجولة بصيغة PDF…</translation>
    </message>
    <message>
        <source>This round&apos;s result slips as PDF…</source>
        <translation>قسائم نتائج هذه الجولة بصيغة PDF…</translation>
    </message>
    <message>
        <source>Result slips</source>
        <translation>قسائم النتائج</translation>
    </message>
    <message>
        <source>Certificates as PDF…</source>
        <translation>الشهادات بصيغة PDF…</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>الشهادات</translation>
    </message>
    <message>
        <source>All tables as PDF…</source>
        <translation>كل الجداول بصيغة PDF…</translation>
    </message>
    <message>
        <source>Save this table as CSV…</source>
        <translation>حفظ هذا الجدول بصيغة CSV…</translation>
    </message>
    <message>
        <source>Save as TRF…</source>
        <translation>حفظ بصيغة TRF…</translation>
    </message>
    <message>
        <source>Save all its games…</source>
        <translation>حفظ كل مبارياتها…</translation>
    </message>
    <message>
        <source>Game records (*.ogn)</source>
        <translation>سجلات المباريات ‎(*.ogn)</translation>
    </message>
</context>
<context>
    <name>TournamentStore</name>
    <message>
        <source>That tournament has been deleted in another window.</source>
        <translation>حُذفت تلك البطولة في نافذة أخرى.</translation>
    </message>
</context>
<context>
    <name>TournamentTables</name>
    <message>
        <source>Points</source>
        <translation>النقاط</translation>
    </message>
    <message>
        <source>%1 (withdrawn)</source>
        <extracomment>A player who has left a tournament</extracomment>
        <translation>%1 (انسحب)</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>المواجهات</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>الجولة</translation>
    </message>
    <message>
        <source>Bye</source>
        <extracomment>A round without an opponent</extracomment>
        <translation>راحة</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>الترتيب</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Cross-table</source>
        <translation>الجدول</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>دوري</translation>
    </message>
    <message>
        <source>Knock-out</source>
        <translation>خروج المغلوب</translation>
    </message>
    <message>
        <source>Swiss</source>
        <extracomment>The Swiss system of pairing</extracomment>
        <translation>سويسري</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>انتهت</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>الجولة %1 من %2</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>One of the numbered places at which a round&apos;s games are played</extracomment>
        <translation>اللوح</translation>
    </message>
    <message>
        <source>Groups</source>
        <extracomment>Schools, classes or teams</extracomment>
        <translation>المجموعات</translation>
    </message>
    <message>
        <source>Rank</source>
        <extracomment>A player&apos;s rank among all players</extracomment>
        <translation>المركز</translation>
    </message>
    <message>
        <source>Not paired</source>
        <translation>بلا مواجهة</translation>
    </message>
    <message>
        <source>Absent, ½ point</source>
        <translation>غائب، ½ نقطة</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>غائب</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>الجولة %1</translation>
    </message>
    <message>
        <source>South starts</source>
        <extracomment>The side that makes the first move</extracomment>
        <translation>الجنوب يبدأ</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>الجولات</translation>
    </message>
</context>
<context>
    <name>TournamentView</name>
    <message>
        <source>Pairings</source>
        <translation>المواجهات</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>الترتيب</translation>
    </message>
    <message>
        <source>Cross-table</source>
        <translation>الجدول</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>القائمة</translation>
    </message>
    <message>
        <source>Take back the last pairings</source>
        <translation>إلغاء آخر المواجهات</translation>
    </message>
    <message>
        <source>Delete this tournament</source>
        <translation>حذف هذه البطولة</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>الجولة</translation>
    </message>
    <message>
        <source>Pair the next round</source>
        <translation>تحديد مواجهات الجولة التالية</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>المجموعات</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>جهاز العرض</translation>
    </message>
    <message>
        <source>Add a latecomer…</source>
        <translation>إضافة لاعب متأخر…</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>تسجيل غياب…</translation>
    </message>
    <message>
        <source>Correct or withdraw a player</source>
        <translation>تصحيح لاعب أو سحبه</translation>
    </message>
    <message>
        <source>Rounds and tie-breaks</source>
        <translation>الجولات وكسر التعادل</translation>
    </message>
    <message>
        <source>Pair this round again</source>
        <translation>إعادة تحديد مواجهات الجولة</translation>
    </message>
    <message>
        <source>Projector in a second window</source>
        <translation>جهاز العرض في نافذة ثانية</translation>
    </message>
    <message>
        <source>Choose a game, or type its result: 1 if South wins, 0 if North wins, = for a draw, S for the stones.</source>
        <translation>اختر مباراة أو اكتب نتيجتها: 1 لفوز الجنوب، 0 لفوز الشمال، = للتعادل، S للأحجار.</translation>
    </message>
    <message>
        <source>Choose a player to correct a name, mark an absence or withdraw them.</source>
        <translation>اختر لاعبًا لتصحيح اسمه أو تسجيل غيابه أو سحبه.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>الجولة %1</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>الفائزون</translation>
    </message>
</context>
<context>
    <name>TournamentsView</name>
    <message>
        <source>Tournaments</source>
        <translation>البطولات</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>بطولة جديدة</translation>
    </message>
    <message>
        <source>Run a competition for a family, a class or a club. Its games are played here or on wooden boards.</source>
        <translation>نظّم منافسة لعائلة أو صف أو نادٍ. تُلعب مبارياتها هنا أو على ألواح خشبية.</translation>
    </message>
    <message>
        <source>Who will be champion?</source>
        <translation>من سيكون البطل؟</translation>
    </message>
    <message>
        <source>Open a TRF file…</source>
        <translation>فتح ملف TRF…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>كل الملفات (*)</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>إضافة</translation>
    </message>
    <message>
        <source>The library has this tournament already.</source>
        <translation>هذه البطولة موجودة في المكتبة.</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>اختر لعبة</translation>
    </message>
</context>
<context>
    <name>TrainButton</name>
    <message>
        <source>Train</source>
        <extracomment>A verb: practise</extracomment>
        <translation>تدرّب</translation>
    </message>
    <message>
        <source>Guess the moves of %1</source>
        <extracomment>%1 is a player</extracomment>
        <translation>خمّن نقلات %1</translation>
    </message>
    <message>
        <source>Play it out against the computer…</source>
        <translation>أكملها ضد الحاسوب…</translation>
    </message>
    <message>
        <source>Win it against the best defence</source>
        <translation>فز بها أمام أفضل دفاع</translation>
    </message>
    <message>
        <source>Add to my repertoire…</source>
        <extracomment>The openings that a player has prepared</extracomment>
        <translation>إضافة إلى ذخيرتي…</translation>
    </message>
    <message>
        <source>My training</source>
        <translation>تدريبي</translation>
    </message>
    <message>
        <source>Puzzles from reviewed games</source>
        <translation>ألغاز من المباريات المراجَعة</translation>
    </message>
</context>
<context>
    <name>TrainingCards</name>
    <message>
        <source>Build a repertoire</source>
        <translation>بناء ذخيرة افتتاحيات</translation>
    </message>
    <message>
        <source>Play your opening on the board, and choose Train to add it.</source>
        <translation>العب افتتاحيتك على اللوح، واختر «تدرّب» لإضافتها.</translation>
    </message>
    <message>
        <source>Won endings</source>
        <translation>نهايات رابحة</translation>
    </message>
    <message>
        <source>%1: turn a won position into a win, against the best defence.</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>%1: حوّل الوضعية الرابحة إلى فوز أمام أفضل دفاع.</translation>
    </message>
    <message>
        <source>Guess the moves</source>
        <translation>خمّن النقلات</translation>
    </message>
    <message>
        <source>Open a saved or imported game, and choose Train.</source>
        <translation>افتح مباراة محفوظة أو مستوردة، واختر «تدرّب».</translation>
    </message>
</context>
<context>
    <name>TrainingView</name>
    <message>
        <source>Show the move</source>
        <translation>أظهر النقلة</translation>
    </message>
</context>
<context>
    <name>TreeBranch</name>
    <message>
        <source>Best move</source>
        <translation>أفضل نقلة</translation>
    </message>
</context>
<context>
    <name>TreePane</name>
    <message>
        <source>Depth</source>
        <translation>العمق</translation>
    </message>
</context>
<context>
    <name>Trf</name>
    <message>
        <source>The rating, points and rank are not in their columns.</source>
        <translation>التصنيف والنقاط والمركز ليست في أعمدتها.</translation>
    </message>
    <message>
        <source>Round %1 is not an opponent, a side and a result: &quot;%2&quot;.</source>
        <translation>الجولة %1 ليست خصمًا وجانبًا ونتيجة: «%2».</translation>
    </message>
    <message>
        <source>The starting number is missing, or is another player&apos;s.</source>
        <translation>رقم البداية مفقود أو يخص لاعبًا آخر.</translation>
    </message>
    <message>
        <source>The tie-break %1 is not known, and is left out.</source>
        <translation>معيار كسر التعادل %1 غير معروف، وقد استُبعد.</translation>
    </message>
    <message>
        <source>These rules are not known.</source>
        <translation>هذه القواعد غير معروفة.</translation>
    </message>
    <message>
        <source>It announces %1 players, but the file has %2.</source>
        <translation>عدد اللاعبين المعلن %1، لكن في الملف %2.</translation>
    </message>
    <message>
        <source>It is not a tournament report: no line begins with 001.</source>
        <translation>ليس تقرير بطولة: لا يبدأ أي سطر بـ 001.</translation>
    </message>
    <message>
        <source>Two players are called %1. The second is now %2.</source>
        <translation>هناك لاعبان باسم %1. اسم الثاني الآن %2.</translation>
    </message>
    <message>
        <source>In round %1 the opponent is number %2, who is no other player.</source>
        <translation>الخصم في الجولة %1 هو الرقم %2، وليس رقم لاعب آخر.</translation>
    </message>
    <message>
        <source>Round %1 does not agree with the opponent&apos;s line %2.</source>
        <translation>الجولة %1 لا توافق سطر الخصم %2.</translation>
    </message>
    <message>
        <source>It gives %1 points, but its results add up to %2, with 1 for a win or a bye.</source>
        <translation>النقاط المذكورة %1، لكن مجموع النتائج %2 باحتساب 1 للفوز أو الاستراحة.</translation>
    </message>
    <message>
        <source>Its games do not fit a seeded bracket, so it is ranked by points.</source>
        <translation>مبارياتها لا توافق شجرة أدوار مصنّفة، لذا تُرتَّب بالنقاط.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, and %3 a sentence</extracomment>
        <translation>%1، السطر %2: %3</translation>
    </message>
</context>
<context>
    <name>View</name>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
</context>
<context>
    <name>VisitedGame</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n نجمة</numerusform>
            <numerusform>نجمة واحدة</numerusform>
            <numerusform>نجمتان</numerusform>
            <numerusform>%n نجوم</numerusform>
            <numerusform>%n نجمة</numerusform>
            <numerusform>%n نجمة</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WhoPlaysDialog</name>
    <message>
        <source>Who plays from here?</source>
        <translation>من يلعب من هنا؟</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>جانبك</translation>
    </message>
    <message>
        <source>As South</source>
        <translation>الجنوب</translation>
    </message>
    <message>
        <source>As North</source>
        <translation>الشمال</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>الخصم</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>ضد الحاسوب</translation>
    </message>
    <message>
        <source>Against a person</source>
        <translation>ضد شخص</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>المستوى</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>اللاعب</translation>
    </message>
</context>
<context>
    <name>WorkshopBench</name>
    <message>
        <source>Show it again</source>
        <translation>إعادة العرض</translation>
    </message>
    <message>
        <source>After your last answer:</source>
        <translation>بعد إجابتك الأخيرة:</translation>
    </message>
</context>
<context>
    <name>WorkshopButton</name>
    <message>
        <source>Change the rules</source>
        <translation>تغيير القواعد</translation>
    </message>
</context>
<context>
    <name>WorkshopView</name>
    <message>
        <source>Make my own rules</source>
        <translation>إنشاء قواعدي</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>مشاركة…</translation>
    </message>
    <message>
        <source>Rules files (*.sowgame *.toml)</source>
        <translation>ملفات القواعد (*.sowgame *.toml)</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>العبها</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>استخدام هذه القواعد</translation>
    </message>
    <message>
        <source>Give your game a name</source>
        <translation>سمِّ لعبتك</translation>
    </message>
    <message>
        <source>Teach it to the computer</source>
        <translation>علّمها للحاسوب</translation>
    </message>
    <message>
        <source>The computer knows this game</source>
        <translation>يعرف الحاسوب هذه اللعبة</translation>
    </message>
    <message>
        <source>This game has no house rules of its own. The other pages change any rule.</source>
        <translation>ليس لهذه اللعبة قواعد خاصة. يمكنك تغيير أي قاعدة من الصفحات الأخرى.</translation>
    </message>
    <message>
        <source>Use these rules?</source>
        <translation>استخدام هذه القواعد؟</translation>
    </message>
    <message>
        <source>Drop the changes</source>
        <translation>تجاهل التغييرات</translation>
    </message>
</context>
<context>
    <name>sowstone::Analysis</name>
    <message>
        <source>Best turn: %1.</source>
        <translation>أفضل دور: %1.</translation>
    </message>
    <message>
        <source>Best turn: %1. Then: %2.</source>
        <translation>أفضل دور: %1. ثم: %2.</translation>
    </message>
    <message>
        <source>The analysis has stopped.</source>
        <translation>توقف التحليل.</translation>
    </message>
</context>
<context>
    <name>sowstone::App</name>
    <message>
        <source>System language</source>
        <translation>لغة النظام</translation>
    </message>
    <message>
        <source>Another copy of Sowstone has restored or rescued your games.</source>
        <translation>استعادت نسخة أخرى من Sowstone مبارياتك أو أنقذتها.</translation>
    </message>
    <message>
        <source>The computer has learned this game.</source>
        <translation>تعلّم الحاسوب هذه اللعبة.</translation>
    </message>
</context>
<context>
    <name>sowstone::BoardModel</name>
    <message>
        <source>%1 is to move.</source>
        <translation>الدور على %1.</translation>
    </message>
</context>
<context>
    <name>sowstone::CollectionList</name>
    <message>
        <source>Collection: %1.</source>
        <extracomment>Where games have just been put</extracomment>
        <translation>المجموعة: %1.</translation>
    </message>
</context>
<context>
    <name>sowstone::Commentary</name>
    <message>
        <source>Choose a pit in your row.</source>
        <translation>اختر حفرة من صفك.</translation>
    </message>
    <message>
        <source>Proven: with best play this is a draw.</source>
        <translation>مؤكد: مع أفضل لعب، النتيجة تعادل.</translation>
    </message>
    <message numerus="yes">
        <source>Proven: the computer wins by at least %n.</source>
        <translation>
            <numerusform>مؤكد: يفوز الحاسوب بفارق %n حجر على الأقل.</numerusform>
            <numerusform>مؤكد: يفوز الحاسوب بفارق حجر واحد على الأقل.</numerusform>
            <numerusform>مؤكد: يفوز الحاسوب بفارق حجرين على الأقل.</numerusform>
            <numerusform>مؤكد: يفوز الحاسوب بفارق %n أحجار على الأقل.</numerusform>
            <numerusform>مؤكد: يفوز الحاسوب بفارق %n حجرًا على الأقل.</numerusform>
            <numerusform>مؤكد: يفوز الحاسوب بفارق %n حجر على الأقل.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Proven: with best play you win by %n.</source>
        <translation>
            <numerusform>مؤكد: مع أفضل لعب، تفوز بفارق %n حجر.</numerusform>
            <numerusform>مؤكد: مع أفضل لعب، تفوز بفارق حجر واحد.</numerusform>
            <numerusform>مؤكد: مع أفضل لعب، تفوز بفارق حجرين.</numerusform>
            <numerusform>مؤكد: مع أفضل لعب، تفوز بفارق %n أحجار.</numerusform>
            <numerusform>مؤكد: مع أفضل لعب، تفوز بفارق %n حجرًا.</numerusform>
            <numerusform>مؤكد: مع أفضل لعب، تفوز بفارق %n حجر.</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking at move %1 of %2.</source>
        <translation>تشاهد النقلة %1 من %2.</translation>
    </message>
    <message>
        <source>Click a pit, or press Enter, to skip ahead.</source>
        <translation>انقر حفرة، أو اضغط Enter، للتخطي.</translation>
    </message>
    <message>
        <source>Choose a pit of yours, and then a direction.</source>
        <translation>اختر حفرة من حفرك، ثم اختر اتجاهًا.</translation>
    </message>
    <message>
        <source>Choose a pit in your two rows.</source>
        <translation>اختر حفرة من أحد صفّيك.</translation>
    </message>
    <message>
        <source>Proven: the computer wins.</source>
        <translation>مؤكد: يفوز الحاسوب.</translation>
    </message>
    <message>
        <source>Proven: with best play you win.</source>
        <translation>مؤكد: مع أفضل لعب، تفوز.</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>الدور لخصمك.</translation>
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
        <translation>حان دورك يا %1.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>دورك.</translation>
    </message>
    <message>
        <source>Wait for %1 to move.</source>
        <translation>انتظر نقلة %1.</translation>
    </message>
    <message>
        <source>Your guest</source>
        <extracomment>On the empty seat of a hosted game</extracomment>
        <translation>ضيفك</translation>
    </message>
    <message>
        <source>Then move the pointer off the board, to keep it secret.</source>
        <translation>ثم يجب إبعاد مؤشر الفأرة عن اللوح، ليبقى الاختيار سرًّا.</translation>
    </message>
    <message>
        <source>That pit belongs to %1.</source>
        <translation>هذه الحفرة تخص %1.</translation>
    </message>
</context>
<context>
    <name>sowstone::EndgameTables</name>
    <message>
        <source>The endgame tables in %1 could not be changed: %2. Play goes on without them.</source>
        <translation>تعذّر تغيير جداول النهايات في %1: %2. يستمر اللعب من دونها.</translation>
    </message>
    <message>
        <source>There is not enough memory to build the endgame tables. Play goes on without them.</source>
        <translation>لا تكفي الذاكرة لبناء جداول النهايات. يستمر اللعب من دونها.</translation>
    </message>
    <message>
        <source>The endgame tables could not be built.</source>
        <translation>تعذّر بناء جداول النهايات.</translation>
    </message>
    <message>
        <source>The endgame tables could not be removed.</source>
        <translation>تعذّرت إزالة جداول النهايات.</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise better? That takes up to a quarter of an hour and 800 MB of memory, once, and %2 of disk. You can play meanwhile.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>هل تريد أن يدرس الحاسوب نهايات لعبة %1، ليلعب وينصح على نحو أفضل؟ يستغرق ذلك حتى ربع ساعة و800 ميغابايت من الذاكرة، مرة واحدة، ويشغل %2 من القرص. يمكنك اللعب في أثناء ذلك.</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise better? That takes about a minute, once, and %2 of disk. You can play meanwhile.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>هل تريد أن يدرس الحاسوب نهايات لعبة %1، ليلعب وينصح على نحو أفضل؟ يستغرق ذلك نحو دقيقة، مرة واحدة، ويشغل %2 من القرص. يمكنك اللعب في أثناء ذلك.</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise perfectly? That takes about a minute, once, and %2 of disk. It then uses up to 600 MB of memory while it thinks.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>هل تريد أن يدرس الحاسوب نهايات لعبة %1، ليلعب وينصح بلا خطأ؟ يستغرق ذلك نحو دقيقة، مرة واحدة، ويشغل %2 من القرص. ثم يستخدم حتى 600 ميغابايت من الذاكرة أثناء التفكير.</translation>
    </message>
</context>
<context>
    <name>sowstone::EndingPractice</name>
    <message>
        <source>Looking for a won ending…</source>
        <translation>جارٍ البحث عن نهاية رابحة…</translation>
    </message>
    <message>
        <source>No won ending was found for these rules.</source>
        <translation>لم يُعثر على نهاية رابحة لهذه القواعد.</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>دعني أرى…</translation>
    </message>
    <message>
        <source>This is won for you. Win it against the best defence.</source>
        <translation>هذه الوضعية رابحة لك. فز بها أمام أفضل دفاع.</translation>
    </message>
    <message>
        <source>%1 keeps the win.</source>
        <translation>النقلة %1 تحافظ على الفوز.</translation>
    </message>
    <message>
        <source>%1 lets the win slip. Try another move.</source>
        <translation>النقلة %1 تضيّع الفوز. جرّب نقلة أخرى.</translation>
    </message>
    <message>
        <source>After %1 no win can be proved. Try another move.</source>
        <translation>بعد %1 لا يمكن إثبات الفوز. جرّب نقلة أخرى.</translation>
    </message>
    <message>
        <source>You have won it. Well done!</source>
        <translation>لقد فزت. أحسنت!</translation>
    </message>
    <message>
        <source>Misses: %L1</source>
        <extracomment>How many answers were wrong or given away</extracomment>
        <translation>الأخطاء: %L1</translation>
    </message>
    <message>
        <source>No win can be proved here. Try a later position.</source>
        <translation>لا يمكن إثبات فوز هنا. جرّب وضعية لاحقة.</translation>
    </message>
    <message>
        <source>Yes, %1 kept the win.</source>
        <translation>نعم، حافظت النقلة %1 على الفوز.</translation>
    </message>
</context>
<context>
    <name>sowstone::EngineEditor</name>
    <message>
        <source>There is already an engine called %1.</source>
        <translation>يوجد محرك باسم %1 بالفعل.</translation>
    </message>
</context>
<context>
    <name>sowstone::EntrantRoster</name>
    <message>
        <source>There are no names in that list.</source>
        <translation>لا أسماء في تلك القائمة.</translation>
    </message>
    <message>
        <source>%1 is in the tournament already.</source>
        <translation>%1 في البطولة بالفعل.</translation>
    </message>
    <message>
        <source>There are two players called %1. If this is another person, give a name that tells them apart.</source>
        <translation>هناك لاعبان باسم %1. إن كان هذا شخصًا آخر فأعطه اسمًا يميّزه.</translation>
    </message>
    <message>
        <source>Several players called %1 have played here: %2. Give the name of this one.</source>
        <translation>لعب هنا أكثر من لاعب باسم %1: %2. اكتب اسم هذا اللاعب.</translation>
    </message>
</context>
<context>
    <name>sowstone::Explorer</name>
    <message>
        <source>won %1, drawn %2, lost %3</source>
        <extracomment>The games of one player</extracomment>
        <translation>فوز %1، تعادل %2، خسارة %3</translation>
    </message>
</context>
<context>
    <name>sowstone::FileImport</name>
    <message>
        <source>Games taken out again: %L1.</source>
        <translation>المباريات التي أُخرجت: %L1.</translation>
    </message>
    <message>
        <source>Kept for their notes: %L1.</source>
        <translation>ما أُبقي لأجل ملاحظاته: %L1.</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln game(s) to your games.</source>
        <translation>
            <numerusform>لم تُضَف أي مباراة إلى مبارياتك.</numerusform>
            <numerusform>أُضيفت مباراة واحدة إلى مبارياتك.</numerusform>
            <numerusform>أُضيفت مباراتان إلى مبارياتك.</numerusform>
            <numerusform>أُضيفت %Ln مباريات إلى مبارياتك.</numerusform>
            <numerusform>أُضيفت %Ln مباراة إلى مبارياتك.</numerusform>
            <numerusform>أُضيفت %Ln مباراة إلى مبارياتك.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) had been added before.</source>
        <translation>
            <numerusform>سبقت إضافة %Ln مباراة.</numerusform>
            <numerusform>سبقت إضافة مباراة واحدة.</numerusform>
            <numerusform>سبقت إضافة مباراتين.</numerusform>
            <numerusform>سبقت إضافة %Ln مباريات.</numerusform>
            <numerusform>سبقت إضافة %Ln مباراة.</numerusform>
            <numerusform>سبقت إضافة %Ln مباراة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games whose names are now mended: %L1.</source>
        <translation>المباريات التي صُحّحت أسماؤها: %L1.</translation>
    </message>
    <message>
        <source>Left out as doubtful: %L1.</source>
        <translation>ما استُبعد للشك فيه: %L1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could not be opened.</source>
        <translation>
            <numerusform>تعذّر فتح %Ln مباراة.</numerusform>
            <numerusform>تعذّر فتح مباراة واحدة.</numerusform>
            <numerusform>تعذّر فتح مباراتين.</numerusform>
            <numerusform>تعذّر فتح %Ln مباريات.</numerusform>
            <numerusform>تعذّر فتح %Ln مباراة.</numerusform>
            <numerusform>تعذّر فتح %Ln مباراة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Known, but with other notes: %L1.</source>
        <extracomment>Games of a file that the library has already, with other comments or variations</extracomment>
        <translation>موجودة من قبل، لكن بملاحظات أخرى: %L1.</translation>
    </message>
    <message>
        <source>Games whose notes were taken: %L1.</source>
        <translation>المباريات التي أُخذت ملاحظاتها: %L1.</translation>
    </message>
    <message>
        <source>Games whose notes are as before: %L1.</source>
        <translation>المباريات التي عادت ملاحظاتها كما كانت: %L1.</translation>
    </message>
</context>
<context>
    <name>sowstone::Gallery</name>
    <message>
        <source>Also called %1</source>
        <translation>تُسمّى أيضًا %1</translation>
    </message>
</context>
<context>
    <name>sowstone::GameController</name>
    <message>
        <source>with the coach</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · with the coach&quot;</extracomment>
        <translation>مع المدرب</translation>
    </message>
    <message>
        <source>family game</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · family game&quot;</extracomment>
        <translation>مباراة عائلية</translation>
    </message>
    <message>
        <source>tournament game</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · tournament game&quot;</extracomment>
        <translation>مباراة بطولة</translation>
    </message>
    <message>
        <source>rated</source>
        <extracomment>Follows the name of a game whose result will move a rating, as in &quot;Kalah · rated&quot;</extracomment>
        <translation>مصنَّفة</translation>
    </message>
    <message>
        <source>The coach is off during a game with another machine.</source>
        <translation>المدرب معطّل أثناء المباراة مع جهاز آخر.</translation>
    </message>
    <message>
        <source>The coach is off during a tournament game.</source>
        <translation>المدرب معطّل أثناء مباراة البطولة.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameCriteria</name>
    <message>
        <source>Name the player whose wins or losses you want.</source>
        <translation>اذكر اللاعب الذي تريد انتصاراته أو هزائمه.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameEnding</name>
    <message>
        <source>%1: rating %2 (%3)</source>
        <extracomment>A player, their rating and its change: &quot;Ada: rating 1540 (+12)&quot;</extracomment>
        <translation>%1: التصنيف %2 (‎%3)</translation>
    </message>
    <message>
        <source>A game this short does not count on the leaderboard.</source>
        <translation>مباراة بهذا القِصر لا تُحتسب في لوحة الصدارة.</translation>
    </message>
    <message>
        <source>%1 has a rating of about %2.</source>
        <translation>تصنيف %1 نحو %2.</translation>
    </message>
    <message>
        <source>Your rating is about %1.</source>
        <translation>تصنيفك نحو %1.</translation>
    </message>
    <message>
        <source>Your rating is %1 (%2).</source>
        <extracomment>A rating and its change: &quot;Your rating is 1540 (+12).&quot;</extracomment>
        <translation>تصنيفك %1 (‎%2).</translation>
    </message>
</context>
<context>
    <name>sowstone::GameFileList</name>
    <message>
        <source>Pasted games</source>
        <translation>المباريات الملصقة</translation>
    </message>
    <message>
        <source>%1 is not a file on this computer. Save it first, and open it from there.</source>
        <translation>%1 ليس ملفًا على هذا الحاسوب. احفظه أولًا، ثم افتحه من مكان حفظه.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameLearner</name>
    <message>
        <source>The computer could not learn this game.</source>
        <translation>تعذّر على الحاسوب تعلّم هذه اللعبة.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameList</name>
    <message>
        <source>That game has been finished or deleted in another window.</source>
        <translation>أُكملت تلك المباراة أو حُذفت في نافذة أخرى.</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>كل القواعد</translation>
    </message>
</context>
<context>
    <name>sowstone::GameProfile</name>
    <message>
        <source>These rules are the MancalaGames collection&apos;s reading of that source, which we have not consulted.</source>
        <translation>هذه القواعد هي فهم مجموعة MancalaGames لذلك المصدر، ولم نطّلع عليه بأنفسنا.</translation>
    </message>
    <message>
        <source>No player has confirmed the rules. The people and the other names were supplied by a language model, and are unchecked.</source>
        <translation>لم يؤكد أي لاعب هذه القواعد. اسم الشعب والأسماء الأخرى قدّمها نموذج لغوي، ولم يُتحقَّق منها.</translation>
    </message>
    <message>
        <source>How it differs from %1</source>
        <extracomment>%1 is a game that the player knows</extracomment>
        <translation>بماذا تختلف عن %1</translation>
    </message>
    <message>
        <source>It is played just the same.</source>
        <translation>تُلعب بالطريقة نفسها تمامًا.</translation>
    </message>
    <message>
        <source>Other names</source>
        <translation>أسماء أخرى</translation>
    </message>
    <message>
        <source>People</source>
        <extracomment>Who plays a game</extracomment>
        <translation>الشعب</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>المنطقة</translation>
    </message>
    <message>
        <source>Source</source>
        <extracomment>The book that a game&apos;s rules are from</extracomment>
        <translation>المصدر</translation>
    </message>
    <message>
        <source>Left out here</source>
        <extracomment>Parts of a game that Sowstone does not play</extracomment>
        <translation>غير مشمول هنا</translation>
    </message>
    <message>
        <source>These rules rest on several written descriptions.</source>
        <translation>تستند هذه القواعد إلى عدة أوصاف مكتوبة.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameReview</name>
    <message>
        <source>Accuracy: %1</source>
        <translation>الدقة: %1</translation>
    </message>
    <message>
        <source>Turning point: move %1</source>
        <translation>نقطة التحول: النقلة %1</translation>
    </message>
    <message>
        <source>Well played: move %1</source>
        <translation>أحسنت: النقلة %1</translation>
    </message>
    <message>
        <source>No puzzles could be made from this game.</source>
        <translation>تعذّر إنشاء ألغاز من هذه المباراة.</translation>
    </message>
    <message>
        <source>The review could not be finished.</source>
        <translation>تعذّر إتمام المراجعة.</translation>
    </message>
    <message>
        <source>%2% for %1</source>
        <extracomment>A player and a percentage</extracomment>
        <translation>%2% لدى %1</translation>
    </message>
    <message>
        <source>Before this move: %1</source>
        <extracomment>%1 is a sentence on who stands better</extracomment>
        <translation>قبل هذه النقلة: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::GameRowsModel</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 ضد %2</translation>
    </message>
    <message>
        <source>Cannot be opened</source>
        <translation>يتعذّر فتحها</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <extracomment>A person who gave no name, or whose name was deleted</extracomment>
        <translation>بلا اسم</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date, in the format of https://doc.qt.io/qt-6/qdate.html#toString</extracomment>
        <translation>‏d MMMM yyyy</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>مستوردة</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>غير المكتملة</translation>
    </message>
    <message>
        <source>Unrated</source>
        <translation>غير مصنَّفة</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>لا نقلات</numerusform>
            <numerusform>نقلة واحدة</numerusform>
            <numerusform>نقلتان</numerusform>
            <numerusform>%Ln نقلات</numerusform>
            <numerusform>%Ln نقلة</numerusform>
            <numerusform>%Ln نقلة</numerusform>
        </translation>
    </message>
    <message>
        <source>By resignation</source>
        <translation>بالاستسلام</translation>
    </message>
    <message>
        <source>On time</source>
        <extracomment>The game was won because the other player&apos;s time ran out</extracomment>
        <translation>بنفاد الوقت</translation>
    </message>
    <message>
        <source>By agreement</source>
        <translation>بالاتفاق</translation>
    </message>
    <message>
        <source>%1 (remote)</source>
        <extracomment>A player at another machine</extracomment>
        <translation>%1 (عبر الشبكة)</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <extracomment>The game ended because a player at another machine stayed away</extracomment>
        <translation>بالغياب</translation>
    </message>
    <message>
        <source>Too short to count</source>
        <translation>أقصر من أن تُحتسب</translation>
    </message>
</context>
<context>
    <name>sowstone::GameSelection</name>
    <message>
        <source>Games that were finished here, or are rated and under way, are not deleted.</source>
        <translation>لا تُحذف المباريات التي انتهت هنا ولا المصنّفة الجارية.</translation>
    </message>
</context>
<context>
    <name>sowstone::HintController</name>
    <message>
        <source>Play the pit with the bulb.</source>
        <translation>العب الحفرة التي عليها المصباح.</translation>
    </message>
    <message>
        <source>Play pit %1.</source>
        <translation>العب الحفرة %1.</translation>
    </message>
    <message>
        <source>Swap sides.</source>
        <translation>بدّل الجهتين.</translation>
    </message>
    <message>
        <source>Looking deeper…</source>
        <translation>جارٍ التعمّق…</translation>
    </message>
    <message>
        <source>The search for a hint has stopped.</source>
        <translation>توقف البحث عن تلميح.</translation>
    </message>
    <message>
        <source>Play the pit with the bulb, and then the arrow with the bulb.</source>
        <extracomment>A light bulb marks the pit on the board, and then one of the two buttons that ask which way to sow</extracomment>
        <translation>العب الحفرة التي عليها المصباح، ثم اختر السهم الذي عليه المصباح.</translation>
    </message>
    <message>
        <source>I have found a better move.</source>
        <translation>وجدتُ نقلة أفضل.</translation>
    </message>
    <message>
        <source>Let me think…</source>
        <translation>دعني أفكر…</translation>
    </message>
</context>
<context>
    <name>sowstone::LastGame</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 ضد %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, after %n move(s)</source>
        <translation>
            <numerusform>%1، قبل أول نقلة</numerusform>
            <numerusform>%1، بعد نقلة واحدة</numerusform>
            <numerusform>%1، بعد نقلتين</numerusform>
            <numerusform>%1، بعد %n نقلات</numerusform>
            <numerusform>%1، بعد %n نقلة</numerusform>
            <numerusform>%1، بعد %n نقلة</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowstone::Learning</name>
    <message>
        <source>From your games</source>
        <translation>من مبارياتك</translation>
    </message>
    <message>
        <source>Review any saved game, and its costly moves come back here.</source>
        <translation>راجع أي مباراة محفوظة، وستجد هنا نقلاتها المكلفة.</translation>
    </message>
</context>
<context>
    <name>sowstone::LessonExercise</name>
    <message>
        <source>Point at a pit to see where its stones would go.</source>
        <translation>أشر إلى حفرة لترى أين ستذهب أحجارها.</translation>
    </message>
    <message>
        <source>You win by %1 to %2, and you are ready for a real game.</source>
        <translation>فزت بنتيجة %1 مقابل %2، وأصبحت جاهزًا لمباراة حقيقية.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>أحسنت!</translation>
    </message>
    <message>
        <source>Close! That would take every stone, so it captures nothing.</source>
        <translation>اقتربت! هذه النقلة كانت ستأخذ كل الأحجار، لذا لا تأسر شيئًا.</translation>
    </message>
    <message>
        <source>A good capture, but not the one we are after.</source>
        <translation>أسر جيد، لكنه ليس المطلوب.</translation>
    </message>
    <message>
        <source>Not quite: your last stone landed in your store.</source>
        <translation>ليس تمامًا: وقع حجرك الأخير في مخزنك.</translation>
    </message>
    <message>
        <source>You win, and you are ready for a real game.</source>
        <translation>فزت، وأصبحت جاهزًا لمباراة حقيقية.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>ليس تمامًا.</translation>
    </message>
    <message>
        <source>Not quite: your opponent can still capture, from the marked pit.</source>
        <translation>ليس تمامًا: ما زال بإمكان خصمك الأسر من الحفرة المعلَّمة.</translation>
    </message>
    <message numerus="yes">
        <source>Not quite: your last stone landed in the marked pit, which now holds %n.</source>
        <translation>
            <numerusform>ليس تمامًا: وقع حجرك الأخير في الحفرة المعلَّمة، وفيها الآن %n حجر.</numerusform>
            <numerusform>ليس تمامًا: وقع حجرك الأخير في الحفرة المعلَّمة، وفيها الآن حجر واحد.</numerusform>
            <numerusform>ليس تمامًا: وقع حجرك الأخير في الحفرة المعلَّمة، وفيها الآن حجران.</numerusform>
            <numerusform>ليس تمامًا: وقع حجرك الأخير في الحفرة المعلَّمة، وفيها الآن %n أحجار.</numerusform>
            <numerusform>ليس تمامًا: وقع حجرك الأخير في الحفرة المعلَّمة، وفيها الآن %n حجرًا.</numerusform>
            <numerusform>ليس تمامًا: وقع حجرك الأخير في الحفرة المعلَّمة، وفيها الآن %n حجر.</numerusform>
        </translation>
    </message>
    <message>
        <source>The next steps show you how.</source>
        <translation>تريك الخطوات التالية الطريقة.</translation>
    </message>
    <message>
        <source>Read this rule, and go on.</source>
        <translation>اقرأ هذه القاعدة، ثم تابع.</translation>
    </message>
    <message>
        <source>Now try it yourself.</source>
        <translation>جرّب الآن بنفسك.</translation>
    </message>
</context>
<context>
    <name>sowstone::MoveGuessing</name>
    <message>
        <source>What did %1 play here?</source>
        <translation>ما نقلة %1 هنا؟</translation>
    </message>
    <message>
        <source>The game ends here.</source>
        <translation>تنتهي المباراة هنا.</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>دعني أرى…</translation>
    </message>
    <message>
        <source>Yes, %1 played %2.</source>
        <translation>نعم، نقلة %1: %2.</translation>
    </message>
    <message>
        <source>Your %1 is no worse.</source>
        <translation>نقلتك %1 ليست أسوأ.</translation>
    </message>
    <message>
        <source>Your %1 is weaker.</source>
        <extracomment>%1 is the move that was guessed</extracomment>
        <translation>نقلتك %1 أضعف.</translation>
    </message>
    <message>
        <source>Points: %1 of %2.</source>
        <translation>النقاط: %1 من %2.</translation>
    </message>
    <message>
        <source>Score: %1 of %2 · Same move: %3 of %4</source>
        <extracomment>The sum so far, and how many guesses were the very move of the game</extracomment>
        <translation>المجموع: %1 من %2 · النقلة نفسها: %3 من %4</translation>
    </message>
    <message>
        <source>Your %1 is even better.</source>
        <translation>نقلتك %1 أفضل منها.</translation>
    </message>
</context>
<context>
    <name>sowstone::MovePicker</name>
    <message>
        <source>To the left</source>
        <translation>إلى اليسار</translation>
    </message>
    <message>
        <source>To the right</source>
        <translation>إلى اليمين</translation>
    </message>
    <message>
        <source>Sow on</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>عكس</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>توقف</translation>
    </message>
    <message>
        <source>Safari</source>
        <translation>سفاري</translation>
    </message>
    <message>
        <source>Left: %1. Right: %2.</source>
        <extracomment>The two answers to a question, each with its arrow key</extracomment>
        <translation>اليسار: %1. اليمين: %2.</translation>
    </message>
    <message>
        <source>This move can turn back at %1, and capture.</source>
        <extracomment>%1 is a pit</extracomment>
        <translation>يمكن لهذه النقلة أن تعكس اتجاهها عند %1 وتأسر.</translation>
    </message>
    <message>
        <source>Which way? Choose an arrow.</source>
        <translation>في أي اتجاه؟ اختر سهمًا.</translation>
    </message>
    <message>
        <source>You may turn back here, and capture. Which way?</source>
        <translation>يمكنك أن تعكس اتجاهك هنا وتأسر. في أي اتجاه؟</translation>
    </message>
    <message>
        <source>You end in your house. Stop there, or go on safari?</source>
        <translation>تنتهي في بيتك. أتتوقف هناك أم تنطلق في سفاري؟</translation>
    </message>
</context>
<context>
    <name>sowstone::MoveRetry</name>
    <message>
        <source>Find the best move.</source>
        <translation>ابحث عن أفضل نقلة.</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>دعني أرى…</translation>
    </message>
    <message>
        <source>Yes, that is a best move!</source>
        <translation>نعم، لا نقلة أفضل منها!</translation>
    </message>
    <message>
        <source>That is the move from the game. Look for another.</source>
        <translation>هذه هي النقلة التي لُعبت في المباراة. ابحث عن غيرها.</translation>
    </message>
    <message>
        <source>Better than in the game, but there is a better move still.</source>
        <translation>أفضل من نقلة المباراة، لكن هناك ما هو أفضل منها.</translation>
    </message>
    <message>
        <source>That is no better than the move in the game.</source>
        <translation>هذه ليست أفضل من نقلة المباراة.</translation>
    </message>
    <message>
        <source>That move could not be judged.</source>
        <translation>تعذّر تقييم تلك النقلة.</translation>
    </message>
</context>
<context>
    <name>sowstone::OpponentLadder</name>
    <message>
        <source>Matches your skill</source>
        <extracomment>The computer plays as well as the person does</extracomment>
        <translation>يجاري مستواك</translation>
    </message>
</context>
<context>
    <name>sowstone::OwnGames</name>
    <message numerus="yes">
        <source>This game is not kept: there is room for %n of your own. Remove one first.</source>
        <translation>
            <numerusform>لم تُحفظ هذه اللعبة: المكان يسع %n من ألعابك. أزل واحدة أولًا.</numerusform>
            <numerusform>لم تُحفظ هذه اللعبة: المكان يسع %n من ألعابك. أزل واحدة أولًا.</numerusform>
            <numerusform>لم تُحفظ هذه اللعبة: المكان يسع %n من ألعابك. أزل واحدة أولًا.</numerusform>
            <numerusform>لم تُحفظ هذه اللعبة: المكان يسع %n ألعاب من تصميمك. أزل واحدة أولًا.</numerusform>
            <numerusform>لم تُحفظ هذه اللعبة: المكان يسع %n لعبة من تصميمك. أزل واحدة أولًا.</numerusform>
            <numerusform>لم تُحفظ هذه اللعبة: المكان يسع %n لعبة من تصميمك. أزل واحدة أولًا.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowstone::PlateText</name>
    <message numerus="yes">
        <source>%n stone(s) in hand</source>
        <extracomment>Bao&apos;s stones that are still to be brought in</extracomment>
        <translation>
            <numerusform>في اليد %n حجر</numerusform>
            <numerusform>في اليد حجر واحد</numerusform>
            <numerusform>في اليد حجران</numerusform>
            <numerusform>في اليد %n أحجار</numerusform>
            <numerusform>في اليد %n حجرًا</numerusform>
            <numerusform>في اليد %n حجر</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s)</source>
        <translation>
            <numerusform>%n حجر</numerusform>
            <numerusform>%n حجر</numerusform>
            <numerusform>حجران (%n)</numerusform>
            <numerusform>%n أحجار</numerusform>
            <numerusform>%n حجرًا</numerusform>
            <numerusform>%n حجر</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n set(s) won</source>
        <translation>
            <numerusform>فوز في %n شوط</numerusform>
            <numerusform>فوز في شوط واحد</numerusform>
            <numerusform>فوز في شوطين</numerusform>
            <numerusform>فوز في %n أشواط</numerusform>
            <numerusform>فوز في %n شوطًا</numerusform>
            <numerusform>فوز في %n شوط</numerusform>
        </translation>
    </message>
    <message>
        <source>About level %1</source>
        <extracomment>How well the computer plays</extracomment>
        <translation>المستوى %1 تقريبًا</translation>
    </message>
    <message>
        <source>sowing</source>
        <translation>جارٍ التوزيع</translation>
    </message>
    <message>
        <source>to move</source>
        <translation>الدور هنا</translation>
    </message>
    <message>
        <source>your turn</source>
        <translation>دورك</translation>
    </message>
    <message>
        <source>thinking…</source>
        <translation>يفكر…</translation>
    </message>
</context>
<context>
    <name>sowstone::PlayerPage</name>
    <message numerus="yes">
        <source>%1 after %Ln rated game(s). The highest was %2.</source>
        <translation>
            <numerusform>%1 بعد %Ln مباراة مصنَّفة. أعلى تصنيف كان %2.</numerusform>
            <numerusform>%1 بعد مباراة مصنَّفة واحدة. أعلى تصنيف كان %2.</numerusform>
            <numerusform>%1 بعد مباراتين مصنَّفتين. أعلى تصنيف كان %2.</numerusform>
            <numerusform>%1 بعد %Ln مباريات مصنَّفة. أعلى تصنيف كان %2.</numerusform>
            <numerusform>%1 بعد %Ln مباراة مصنَّفة. أعلى تصنيف كان %2.</numerusform>
            <numerusform>%1 بعد %Ln مباراة مصنَّفة. أعلى تصنيف كان %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>التصنيف</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>المركز</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>فوز</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>خسارة</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>أفضل نتيجة</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>السلسلة</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>المباريات</translation>
    </message>
</context>
<context>
    <name>sowstone::PositionEditor</name>
    <message>
        <source>Choose a pit by the middle of the board first.</source>
        <translation>اختر أولًا حفرة بمحاذاة منتصف اللوح.</translation>
    </message>
</context>
<context>
    <name>sowstone::Profiles</name>
    <message>
        <source>%1 is here already. Choose them from the list, or type another name.</source>
        <translation>%1 موجود بالفعل. اختره من القائمة، أو اكتب اسمًا آخر.</translation>
    </message>
</context>
<context>
    <name>sowstone::ProgressPage</name>
    <message>
        <source>Days in a row</source>
        <translation>أيام متتالية</translation>
    </message>
    <message>
        <source>Longest run of days</source>
        <translation>أطول سلسلة أيام</translation>
    </message>
    <message>
        <source>Puzzle rating</source>
        <translation>تصنيف الألغاز</translation>
    </message>
    <message>
        <source>Puzzles solved at the first try</source>
        <translation>ألغاز حُلّت من أول محاولة</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>مرات الفوز</translation>
    </message>
</context>
<context>
    <name>sowstone::Projector</name>
    <message>
        <source>Bye</source>
        <extracomment>A round without an opponent</extracomment>
        <translation>راحة</translation>
    </message>
    <message>
        <source>Bracket</source>
        <extracomment>The tree of a knock-out&apos;s matches</extracomment>
        <translation>شجرة الأدوار</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>المواجهات</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>الترتيب</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>المجموعات</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>الفائزون</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>الفائز</translation>
    </message>
    <message>
        <source>Best group: %1</source>
        <extracomment>A school, a class or a team</extracomment>
        <translation>أفضل مجموعة: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::PuzzleExercise</name>
    <message>
        <source>%1 · %2 of %3</source>
        <extracomment>A puzzle&apos;s grade and its number in the group: &quot;Easy · 3 of 36&quot;</extracomment>
        <translation>%1 · %2 من %3</translation>
    </message>
    <message>
        <source>Good: %1 of %2 so far.</source>
        <translation>جيد: %1 من %2 حتى الآن.</translation>
    </message>
    <message>
        <source>Good, keep going.</source>
        <translation>جيد، تابع.</translation>
    </message>
    <message>
        <source>Solution: %1.</source>
        <translation>الحل: %1.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>لغز اليوم</translation>
    </message>
    <message>
        <source>Try pit %1, which has the bulb.</source>
        <translation>جرّب الحفرة %1 التي عليها المصباح.</translation>
    </message>
    <message>
        <source>Your opponent played pit %1.</source>
        <translation>لعب خصمك الحفرة %1.</translation>
    </message>
    <message numerus="yes">
        <source>With best play you now win by %n.</source>
        <translation>
            <numerusform>مع أفضل لعب، تفوز الآن بفارق %n حجر.</numerusform>
            <numerusform>مع أفضل لعب، تفوز الآن بفارق حجر واحد.</numerusform>
            <numerusform>مع أفضل لعب، تفوز الآن بفارق حجرين.</numerusform>
            <numerusform>مع أفضل لعب، تفوز الآن بفارق %n أحجار.</numerusform>
            <numerusform>مع أفضل لعب، تفوز الآن بفارق %n حجرًا.</numerusform>
            <numerusform>مع أفضل لعب، تفوز الآن بفارق %n حجر.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes %n day(s) in a row.</source>
        <translation>
            <numerusform>بهذا تكمل %n يوم على التوالي.</numerusform>
            <numerusform>بهذا تكمل يومك الأول.</numerusform>
            <numerusform>بهذا تكمل يومين على التوالي.</numerusform>
            <numerusform>بهذا تكمل %n أيام على التوالي.</numerusform>
            <numerusform>بهذا تكمل %n يومًا على التوالي.</numerusform>
            <numerusform>بهذا تكمل %n يوم على التوالي.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your puzzle rating is %1.</source>
        <translation>تصنيفك في الألغاز %1.</translation>
    </message>
    <message>
        <source>Looking for puzzles in this game…</source>
        <translation>جارٍ البحث عن ألغاز في هذه اللعبة…</translation>
    </message>
    <message>
        <source>No puzzle turned up in this game.</source>
        <translation>لم يُعثر على لغز في هذه اللعبة.</translation>
    </message>
    <message>
        <source>Not this one. See how it goes on.</source>
        <translation>ليست هذه. انظر ماذا يحدث بعدها.</translation>
    </message>
    <message>
        <source>The numbers in the green circles show the order of the moves.</source>
        <translation>الأرقام في الدوائر الخضراء تبيّن ترتيب النقلات.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>أحسنت!</translation>
    </message>
    <message>
        <source>You found it all by yourself.</source>
        <translation>وجدت الحل بنفسك.</translation>
    </message>
</context>
<context>
    <name>sowstone::RecordTransfer</name>
    <message>
        <source>There is nothing to paste. Copy a position or a game first.</source>
        <translation>لا يوجد ما يُلصق. انسخ وضعية أو مباراة أولًا.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>تم الحفظ باسم %1.</translation>
    </message>
    <message>
        <source>The position has been copied.</source>
        <translation>نُسخت الوضعية.</translation>
    </message>
    <message>
        <source>The game has been copied.</source>
        <translation>نُسخت المباراة.</translation>
    </message>
    <message>
        <source>The position is played as %1.</source>
        <translation>تُلعب الوضعية بقواعد %1.</translation>
    </message>
</context>
<context>
    <name>sowstone::RemotePlay</name>
    <message>
        <source>Send this invitation to your friend, who enters it under Join a game.</source>
        <translation>أرسل هذه الدعوة إلى صديقك ليدخلها في «الانضمام إلى مباراة».</translation>
    </message>
    <message>
        <source>Asking your router…</source>
        <translation>جارٍ سؤال الموجّه…</translation>
    </message>
    <message>
        <source>Other addresses of this machine: %1</source>
        <translation>عناوين أخرى لهذا الجهاز: %1</translation>
    </message>
    <message>
        <source>%1 has been away for a minute. You can claim the game, or go on waiting.</source>
        <translation>مضت دقيقة على غياب %1. يمكنك المطالبة بالفوز أو مواصلة الانتظار.</translation>
    </message>
    <message>
        <source>If %1 stays away for a minute, you can claim the game.</source>
        <translation>إن استمر غياب %1 دقيقة، يمكنك المطالبة بالفوز.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>غادر %1.</translation>
    </message>
    <message>
        <source>The connection to %1 is poor.</source>
        <translation>الاتصال مع %1 ضعيف.</translation>
    </message>
    <message>
        <source>You have offered %1 a draw.</source>
        <translation>عرضت التعادل على %1.</translation>
    </message>
    <message>
        <source>%1 offers a draw.</source>
        <translation>عرض تعادل من %1.</translation>
    </message>
    <message>
        <source>You have asked %1 to let you take a move back.</source>
        <translation>طلبت من %1 السماح لك بالتراجع عن نقلة.</translation>
    </message>
    <message>
        <source>%1 asks to take a move back.</source>
        <translation>يطلب %1 التراجع عن نقلة.</translation>
    </message>
    <message>
        <source>You have offered %1 a rematch.</source>
        <translation>عرضت على %1 إعادة المباراة.</translation>
    </message>
    <message>
        <source>%1 offers a rematch.</source>
        <translation>يعرض %1 إعادة المباراة.</translation>
    </message>
    <message>
        <source>You have offered %1 another game: %2.</source>
        <extracomment>%2 is a game, such as Oware</extracomment>
        <translation>عرضت على %1 لعبة أخرى: %2.</translation>
    </message>
    <message>
        <source>%1 offers another game: %2.</source>
        <translation>يعرض %1 لعبة أخرى: %2.</translation>
    </message>
    <message>
        <source>It has no clock.</source>
        <translation>وهي بلا ساعة.</translation>
    </message>
    <message>
        <source>It does not begin from the usual start.</source>
        <translation>ولا تبدأ من الوضع المعتاد.</translation>
    </message>
    <message>
        <source>You start.</source>
        <translation>أنت تبدأ.</translation>
    </message>
    <message>
        <source>%1 starts.</source>
        <translation>يبدأ %1.</translation>
    </message>
    <message>
        <source>On this network, your guest chooses Join a game, picks yours and types this code.</source>
        <translation>على هذه الشبكة يختار ضيفك «الانضمام إلى مباراة»، ثم مباراتك، ويكتب هذا الرمز.</translation>
    </message>
    <message>
        <source>If it is not listed, they type %1</source>
        <extracomment>%1 is an address with the code</extracomment>
        <translation>إن لم تظهر مباراتك في القائمة، يكتب ضيفك %1</translation>
    </message>
</context>
<context>
    <name>sowstone::RepertoireDrill</name>
    <message>
        <source>What do you play here?</source>
        <translation>ماذا تلعب هنا؟</translation>
    </message>
    <message>
        <source>That was the last position. Well done!</source>
        <translation>كانت تلك آخر وضعية. أحسنت!</translation>
    </message>
    <message>
        <source>Yes, %1 is your move.</source>
        <translation>نعم، نقلتك هي %1.</translation>
    </message>
    <message>
        <source>Your repertoire has %1 here. Play it to go on.</source>
        <translation>في ذخيرتك هنا %1. العبها للمتابعة.</translation>
    </message>
    <message>
        <source>Positions left: %L1</source>
        <translation>الوضعيات المتبقية: %L1</translation>
    </message>
    <message>
        <source>Misses: %L1</source>
        <translation>الأخطاء: %L1</translation>
    </message>
    <message>
        <source>Another position.</source>
        <translation>وضعية أخرى.</translation>
    </message>
    <message>
        <source>You will be asked that one again.</source>
        <translation>ستُسأل عن الوضعية السابقة مجددًا.</translation>
    </message>
</context>
<context>
    <name>sowstone::RepertoireList</name>
    <message>
        <source>That side has no choice in these moves. Go on to one of its moves first.</source>
        <translation>ليس لهذا الطرف خيار في هذه النقلات. تقدّم أولًا إلى إحدى نقلاته.</translation>
    </message>
    <message>
        <source>A repertoire holds up to %1 lines. Remove some first.</source>
        <translation>أقصى عدد للتفريعات في الذخيرة هو %1. أزل بعضها أولًا.</translation>
    </message>
    <message>
        <source>As South</source>
        <translation>الجنوب</translation>
    </message>
    <message>
        <source>As North</source>
        <translation>الشمال</translation>
    </message>
    <message>
        <source>Positions: %L1</source>
        <extracomment>Of a repertoire, whose positions are asked again after some days</extracomment>
        <translation>الوضعيات: %L1</translation>
    </message>
    <message>
        <source>Due today: %L1</source>
        <translation>لليوم: %L1</translation>
    </message>
    <message>
        <source>Next due: %1</source>
        <translation>الموعد التالي: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::ResultSheet</name>
    <message>
        <source>Give both players&apos; stones, as whole numbers up to %1.</source>
        <translation>أدخل أحجار اللاعبَين أعدادًا صحيحة حتى %1.</translation>
    </message>
    <message>
        <source>The game has only %1. Correct them, or confirm once more.</source>
        <translation>في اللعبة %1 فقط. صحّح العددين أو أكّد مرة أخرى.</translation>
    </message>
</context>
<context>
    <name>sowstone::RuleGuide</name>
    <message>
        <source>New to %1?</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>أول مرة تلعب %1؟</translation>
    </message>
    <message>
        <source>Pick a glowing pit, and I will explain as we go.</source>
        <translation>اختر حفرة مضيئة، وسأشرح لك ونحن نلعب.</translation>
    </message>
    <message>
        <source>Play pit %1.</source>
        <translation>العب الحفرة %1.</translation>
    </message>
    <message>
        <source>You can do that too.</source>
        <translation>يمكنك فعل ذلك أيضًا.</translation>
    </message>
    <message>
        <source>Your opponent captures in the same way.</source>
        <translation>خصمك يأسر بالطريقة نفسها.</translation>
    </message>
    <message>
        <source>The stones go round the board.</source>
        <translation>تدور الأحجار حول اللوح.</translation>
    </message>
</context>
<context>
    <name>sowstone::RulesVerdict</name>
    <message>
        <source>Trying these rules out…</source>
        <translation>جارٍ تجريب هذه القواعد…</translation>
    </message>
    <message>
        <source>Some games hardly ever end. Give this one a way to win stones, or an earlier end.</source>
        <translation>بعض المباريات لا تكاد تنتهي. أضف إلى هذه اللعبة طريقة لكسب الأحجار، أو نهاية أبكر.</translation>
    </message>
    <message numerus="yes">
        <source>A game ends after about %n move(s).</source>
        <translation>
            <numerusform>تنتهي المباراة بعد نحو %n من النقلات.</numerusform>
            <numerusform>تنتهي المباراة بعد نحو %n من النقلات.</numerusform>
            <numerusform>تنتهي المباراة بعد نحو %n من النقلات.</numerusform>
            <numerusform>تنتهي المباراة بعد نحو %n نقلات.</numerusform>
            <numerusform>تنتهي المباراة بعد نحو %n نقلة.</numerusform>
            <numerusform>تنتهي المباراة بعد نحو %n نقلة.</numerusform>
        </translation>
    </message>
    <message>
        <source>It seems fair to both.</source>
        <translation>تبدو عادلة للطرفين.</translation>
    </message>
    <message>
        <source>It favours whoever starts.</source>
        <translation>تميل لصالح من يبدأ.</translation>
    </message>
    <message>
        <source>It favours the second player.</source>
        <translation>تميل لصالح اللاعب الثاني.</translation>
    </message>
    <message>
        <source>In trial games the first player won %1, drew %2 and lost %3.</source>
        <extracomment>Games of the computer against itself</extracomment>
        <translation>في المباريات التجريبية فاز اللاعب الأول في %1، وتعادل في %2، وخسر %3.</translation>
    </message>
    <message>
        <source>That is too one-sided for a good game.</source>
        <translation>هذا الميل أكبر من أن يسمح بلعبة جيدة.</translation>
    </message>
</context>
<context>
    <name>sowstone::Scoreline</name>
    <message>
        <source>This set is a draw</source>
        <translation>انتهى هذا الشوط بالتعادل</translation>
    </message>
    <message>
        <source>This round is a draw</source>
        <translation>انتهت هذه الجولة بالتعادل</translation>
    </message>
    <message>
        <source>%1 wins this set</source>
        <translation>هذا الشوط من نصيب %1</translation>
    </message>
    <message>
        <source>%1 wins this round</source>
        <translation>هذه الجولة من نصيب %1</translation>
    </message>
    <message>
        <source>You win this set!</source>
        <translation>فزت بهذا الشوط!</translation>
    </message>
    <message>
        <source>You win this round!</source>
        <translation>فزت بهذه الجولة!</translation>
    </message>
</context>
<context>
    <name>sowstone::StoneArranger</name>
    <message>
        <source>These stones stay on their own side.</source>
        <translation>تبقى هذه الأحجار في جهتها.</translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s) in hand. Choose a pit to drop one there.</source>
        <translation>
            <numerusform>الأحجار في اليد: %n. اختر حفرة لتضع فيها حجرًا.</numerusform>
            <numerusform>الأحجار في اليد: %n. اختر حفرة لتضع فيها حجرًا.</numerusform>
            <numerusform>الأحجار في اليد: %n. اختر حفرة لتضع فيها حجرًا.</numerusform>
            <numerusform>في اليد %n أحجار. اختر حفرة لتضع فيها حجرًا.</numerusform>
            <numerusform>في اليد %n حجرًا. اختر حفرة لتضع فيها حجرًا.</numerusform>
            <numerusform>في اليد %n حجر. اختر حفرة لتضع فيها حجرًا.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a pit to pick up its stones, and then drop them where you like.</source>
        <translation>اختر حفرة لترفع أحجارها، ثم ضعها حيث تشاء.</translation>
    </message>
    <message>
        <source>Each side needs a pit that it can play.</source>
        <translation>تحتاج كل جهة إلى حفرة يمكن لعبها.</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>كالمعتاد</translation>
    </message>
    <message>
        <source>Front row</source>
        <extracomment>These three are ways to lay out one&apos;s stones</extracomment>
        <translation>الصف الأمامي</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>متعرّج</translation>
    </message>
    <message>
        <source>Big pit</source>
        <translation>حفرة كبيرة</translation>
    </message>
</context>
<context>
    <name>sowstone::Study</name>
    <message>
        <source>A game cannot hold more moves or deeper variations than this.</source>
        <translation>لا تتسع المباراة لنقلات أكثر أو تفريعات أعمق.</translation>
    </message>
    <message>
        <source>Other moves here: %1.</source>
        <translation>نقلات أخرى هنا: %1.</translation>
    </message>
    <message>
        <source>the store of %1</source>
        <translation>مخزن %1</translation>
    </message>
    <message>
        <source>Marked: %1.</source>
        <translation>علامة على: %1.</translation>
    </message>
    <message>
        <source>An arrow from %1 to %2.</source>
        <translation>سهم من %1 إلى %2.</translation>
    </message>
</context>
<context>
    <name>sowstone::StudyEditor</name>
    <message>
        <source>Result</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>Event</source>
        <extracomment>The tournament or occasion at which a game was played</extracomment>
        <translation>الحدث</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>المكان</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>التاريخ</translation>
    </message>
    <message>
        <source>Round</source>
        <extracomment>Of a tournament</extracomment>
        <translation>الجولة</translation>
    </message>
    <message>
        <source>Write a result as 1-0, 0-1, 1/2-1/2 or the two scores, such as 26-22.</source>
        <translation>اكتب النتيجة هكذا: 1-0 أو 0-1 أو 1/2-1/2، أو بالنقاط مثل 26-22.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of a tag. Choose another word, in Latin letters.</source>
        <translation>لا يصلح «%1» اسمًا لوسم. اختر كلمة أخرى بحروف لاتينية.</translation>
    </message>
</context>
<context>
    <name>sowstone::StudyStore</name>
    <message>
        <source>The game in the library stays as it is. Your version is saved as a copy, under Saved games.</source>
        <translation>تبقى المباراة الأصلية كما هي. حُفظت نسختك منفصلةً في «المباريات المحفوظة».</translation>
    </message>
    <message>
        <source>This is saved under Saved games as you go.</source>
        <translation>يُحفظ هذا أولًا بأول في «المباريات المحفوظة».</translation>
    </message>
</context>
<context>
    <name>sowstone::TournamentController</name>
    <message>
        <source>%1 then has the bye.</source>
        <translation>عندها تكون الاستراحة من نصيب %1.</translation>
    </message>
    <message>
        <source>%1 then plays %2.</source>
        <translation>عندها يتواجه %1 و%2.</translation>
    </message>
    <message>
        <source>%1 and %2 have met before.</source>
        <translation>سبق أن تواجه %1 و%2.</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>تمت إضافة %1.</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>اللوح %1</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 ضد %2</translation>
    </message>
</context>
<context>
    <name>sowstone::TournamentImport</name>
    <message>
        <source>Players: %1</source>
        <translation>اللاعبون: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::Training</name>
    <message>
        <source>Opponent</source>
        <translation>الخصم</translation>
    </message>
    <message>
        <source>The analysis has stopped.</source>
        <translation>توقف التحليل.</translation>
    </message>
</context>
<context>
    <name>sowstone::UciClient</name>
    <message>
        <source>The engine %1 could not be started: %2</source>
        <translation>تعذّر تشغيل المحرك %1: %2</translation>
    </message>
    <message>
        <source>The engine %1 has crashed.</source>
        <translation>تعطّل المحرك %1.</translation>
    </message>
    <message>
        <source>The engine %1 has quit, with the exit status %2.</source>
        <translation>توقف المحرك %1 برمز الخروج %2.</translation>
    </message>
    <message>
        <source>The engine %1 played &quot;%2&quot;, which is illegal here. Does it play %3?</source>
        <translation>لعب المحرك %1 النقلة «%2»، وهي غير قانونية هنا. هل يدعم لعبة %3؟</translation>
    </message>
    <message>
        <source>The engine %1 does not answer. Is it a UCI engine?</source>
        <translation>المحرك %1 لا يستجيب. هل هو محرك UCI؟</translation>
    </message>
    <message>
        <source>The engine %1 has stopped answering.</source>
        <translation>توقف المحرك %1 عن الاستجابة.</translation>
    </message>
    <message>
        <source>The engine %1 wrote a line of more than a megabyte. Is it a UCI engine?</source>
        <translation>كتب المحرك %1 سطرًا يزيد على ميغابايت. هل هو محرك UCI؟</translation>
    </message>
</context>
<context>
    <name>sowstone::UserData</name>
    <message>
        <source>Backed up to %1.</source>
        <translation>حُفظت نسخة احتياطية في %1.</translation>
    </message>
    <message>
        <source>The backup has been restored. What was here before is kept as %1.</source>
        <translation>استُعيدت النسخة الاحتياطية. حُفظ ما كان هنا من قبل باسم %1.</translation>
    </message>
    <message>
        <source>The library is sound, and there is nothing more to rescue.</source>
        <translation>المكتبة سليمة، ولم يبقَ ما يحتاج إلى إنقاذ.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) rescued.</source>
        <translation>
            <numerusform>لم تُنقَذ أي مباراة.</numerusform>
            <numerusform>أُنقذت مباراة واحدة.</numerusform>
            <numerusform>أُنقذت مباراتان.</numerusform>
            <numerusform>أُنقذت %Ln مباريات.</numerusform>
            <numerusform>أُنقذت %Ln مباراة.</numerusform>
            <numerusform>أُنقذت %Ln مباراة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tournaments rescued: %L1.</source>
        <translation>البطولات التي أُنقذت: %L1.</translation>
    </message>
</context>
<context>
    <name>sowstone::WeakSpotList</name>
    <message>
        <source>Looking for mistakes… %1%</source>
        <translation>جارٍ البحث عن الأخطاء… %1%</translation>
    </message>
    <message>
        <source>No mistake was found. Games looked at: %L1</source>
        <extracomment>%L1 is a number</extracomment>
        <translation>لم يُعثر على أخطاء. المباريات المفحوصة: %L1</translation>
    </message>
    <message>
        <source>The costliest mistakes. Games looked at: %L1</source>
        <translation>أفدح الأخطاء. المباريات المفحوصة: %L1</translation>
    </message>
    <message>
        <source>%1 (%2), better: %3</source>
        <extracomment>%1 and %3 are moves, and %2 is what the first cost, such as −5</extracomment>
        <translation>%1 (%2)، الأفضل: %3</translation>
    </message>
    <message>
        <source>Games: %L1</source>
        <translation>المباريات: %L1</translation>
    </message>
</context>
<context>
    <name>sowstone::Workshop</name>
    <message>
        <source>These rules already have a name: %1.</source>
        <translation>لهذه القواعد اسم بالفعل: %1.</translation>
    </message>
    <message>
        <source>My %1</source>
        <extracomment>The name of a player&apos;s own game, until they give it one. %1 is the game that it was made from.</extracomment>
        <translation>%1 على طريقتي</translation>
    </message>
</context>
<context>
    <name>sowstone::network::HostListener</name>
    <message>
        <source>Could not open port %1 for a guest: %2.</source>
        <translation>تعذّر فتح المنفذ %1 لضيف: %2.</translation>
    </message>
</context>
<context>
    <name>sowstone::network::NetworkGame</name>
    <message>
        <source>To go on with this game, ask %1 for the invitation, and join with it.</source>
        <translation>لمتابعة هذه المباراة اطلب الدعوة من %1 وانضم بها.</translation>
    </message>
    <message>
        <source>Waiting for a guest.</source>
        <translation>في انتظار ضيف.</translation>
    </message>
    <message>
        <source>The game is over. Its result is kept once %1 has it too, or after a minute.</source>
        <translation>انتهت المباراة. تُحفظ نتيجتها حين تصل إلى %1 أيضًا، أو بعد دقيقة.</translation>
    </message>
    <message>
        <source>To go on with this game, %1 joins with the new invitation.</source>
        <translation>لمتابعة هذه المباراة ينضم %1 بالدعوة الجديدة.</translation>
    </message>
    <message>
        <source>%1 has left the game, and may come back to it.</source>
        <translation>غادر %1 المباراة، وقد يعود إليها.</translation>
    </message>
    <message>
        <source>Waiting for the connection to %1.</source>
        <translation>في انتظار الاتصال مع %1.</translation>
    </message>
</context>
</TS>
