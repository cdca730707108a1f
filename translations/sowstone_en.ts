<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>DifficultyView</name>
    <message numerus="yes">
        <source>Look ahead %n move(s)</source>
        <translation>
            <numerusform>Look ahead %n move</numerusform>
            <numerusform>Look ahead %n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MoveWords</name>
    <message numerus="yes">
        <source>%1: %n stone(s).</source>
        <translation>
            <numerusform>%1: %n stone.</numerusform>
            <numerusform>%1: %n stones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ends in the store after %n relay(s).</source>
        <translation>
            <numerusform>Ends in the store after %n relay.</numerusform>
            <numerusform>Ends in the store after %n relays.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ends in %1 after %n relay(s).</source>
        <translation>
            <numerusform>Ends in %1 after %n relay.</numerusform>
            <numerusform>Ends in %1 after %n relays.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n stone(s), the last lands in the store.</source>
        <translation>
            <numerusform>%1: %n stone, which lands in the store.</numerusform>
            <numerusform>%1: %n stones, the last lands in the store.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n stone(s), the last lands in %2.</source>
        <translation>
            <numerusform>%1: %n stone, which lands in %2.</numerusform>
            <numerusform>%1: %n stones, the last lands in %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Relays %n time(s).</source>
        <translation>
            <numerusform>Relays %n time.</numerusform>
            <numerusform>Relays %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Captures %n stone(s).</source>
        <translation>
            <numerusform>Captures %n stone.</numerusform>
            <numerusform>Captures %n stones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Captures %n</source>
        <translation>
            <numerusform>Captures %n</numerusform>
            <numerusform>Captures %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n leftover stone(s)</source>
        <translation>
            <numerusform>%n leftover stone</numerusform>
            <numerusform>%n leftover stones</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PitButton</name>
    <message numerus="yes">
        <source>%2, pit %1: %n stone(s)</source>
        <extracomment>A pit, for a screen reader: its owner, its letter and its stones</extracomment>
        <translation>
            <numerusform>%2, pit %1: %n stone</numerusform>
            <numerusform>%2, pit %1: %n stones</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayerWords</name>
    <message numerus="yes">
        <source>Looks %n move(s) ahead</source>
        <translation>
            <numerusform>Looks %n move ahead</numerusform>
            <numerusform>Looks %n moves ahead</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the store on your left.</source>
        <translation>
            <numerusform>You own the row of %n pit on your side, and the store on your left.</numerusform>
            <numerusform>You own the row of %n pits on your side, and the store on your left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the store on your right.</source>
        <translation>
            <numerusform>You own the row of %n pit on your side, and the store on your right.</numerusform>
            <numerusform>You own the row of %n pits on your side, and the store on your right.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every pit starts with %n stone(s).</source>
        <translation>
            <numerusform>Every pit starts with %n stone.</numerusform>
            <numerusform>Every pit starts with %n stones.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowstone::Commentary</name>
    <message numerus="yes">
        <source>Proven: the computer wins by at least %n.</source>
        <translation>
            <numerusform>Proven: the computer wins by at least %n.</numerusform>
            <numerusform>Proven: the computer wins by at least %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Proven: with best play you win by %n.</source>
        <translation>
            <numerusform>Proven: with best play you win by %n.</numerusform>
            <numerusform>Proven: with best play you win by %n.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowstone::LastGame</name>
    <message numerus="yes">
        <source>%1, after %n move(s)</source>
        <translation>
            <numerusform>%1, after %n move</numerusform>
            <numerusform>%1, after %n moves</numerusform>
        </translation>
    </message>
</context>
</TS>
