<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>AdviceWords</name>
    <message numerus="yes">
        <source>It captures %n stone(s).</source>
        <extracomment>&quot;It&quot; is a move, here and in the sentences like this one</extracomment>
        <translation>
            <numerusform>It captures %n stone.</numerusform>
            <numerusform>It captures %n stones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It starts a run of extra turns that wins %n stone(s).</source>
        <translation>
            <numerusform>It starts a run of extra turns that wins %n stone.</numerusform>
            <numerusform>It starts a run of extra turns that wins %n stones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It saves %n stone(s) from capture.</source>
        <translation>
            <numerusform>It saves %n stone from capture.</numerusform>
            <numerusform>It saves %n stones from capture.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It prepares a capture of %n stone(s).</source>
        <translation>
            <numerusform>It prepares a capture of %n stone.</numerusform>
            <numerusform>It prepares a capture of %n stones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With best play from here, %1 wins by %n stone(s).</source>
        <translation>
            <numerusform>With best play from here, %1 wins by %n stone.</numerusform>
            <numerusform>With best play from here, %1 wins by %n stones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 saw %n stone(s) to capture.</source>
        <translation>
            <numerusform>%1 saw %n stone to capture.</numerusform>
            <numerusform>%1 saw %n stones to capture.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 saved %n stone(s) that you could have captured.</source>
        <translation>
            <numerusform>%1 saved %n stone that you could have captured.</numerusform>
            <numerusform>%1 saved %n stones that you could have captured.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is getting ready to capture %n stone(s).</source>
        <translation>
            <numerusform>%1 is getting ready to capture %n stone.</numerusform>
            <numerusform>%1 is getting ready to capture %n stones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Careful! Your opponent could capture %n stone(s). Can you stop that?</source>
        <translation>
            <numerusform>Careful! Your opponent could capture %n stone. Can you stop that?</numerusform>
            <numerusform>Careful! Your opponent could capture %n stones. Can you stop that?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look: the pit with the bulb captures %n stone(s).</source>
        <translation>
            <numerusform>Look: the pit with the bulb captures %n stone.</numerusform>
            <numerusform>Look: the pit with the bulb captures %n stones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 could have ended %n stone(s) better off.</source>
        <translation>
            <numerusform>%1 could have ended %n stone better off.</numerusform>
            <numerusform>%1 could have ended %n stones better off.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 could have ended about %n stone(s) better off.</source>
        <translation>
            <numerusform>%1 could have ended about %n stone better off.</numerusform>
            <numerusform>%1 could have ended about %n stones better off.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You are on course to win by about %n stone(s).</source>
        <translation>
            <numerusform>You are on course to win by about %n stone.</numerusform>
            <numerusform>You are on course to win by about %n stones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is on course to win by about %n stone(s).</source>
        <translation>
            <numerusform>%1 is on course to win by about %n stone.</numerusform>
            <numerusform>%1 is on course to win by about %n stones.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AtlasMap</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AtlasWords</name>
    <message numerus="yes">
        <source>%1 rows of %n pit(s).</source>
        <translation>
            <numerusform>%1 rows of %n pit.</numerusform>
            <numerusform>%1 rows of %n pits.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoardWords</name>
    <message numerus="yes">
        <source>%1: %2; %n in the store.</source>
        <extracomment>One side of the board, read aloud. %1 is a player, and %2 is such as &quot;A 4, B 0, C 5&quot;</extracomment>
        <translation>
            <numerusform>%1: %2; %n in the store.</numerusform>
            <numerusform>%1: %2; %n in the store.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2; %n in hand.</source>
        <translation>
            <numerusform>%1: %2; %n in hand.</numerusform>
            <numerusform>%1: %2; %n in hand.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2; a debt of %n.</source>
        <translation>
            <numerusform>%1: %2; a debt of %n.</numerusform>
            <numerusform>%1: %2; a debt of %n.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ClockView</name>
    <message numerus="yes">
        <source>%n minute(s) each</source>
        <translation>
            <numerusform>%n minute each</numerusform>
            <numerusform>%n minutes each</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, plus %n second(s) a move</source>
        <extracomment>As in &quot;5 minutes each, plus 3 seconds a move&quot;</extracomment>
        <translation>
            <numerusform>%1, plus %n second a move</numerusform>
            <numerusform>%1, plus %n seconds a move</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message numerus="yes">
        <source>Proven: %1 wins by %n stone(s) with best play.</source>
        <translation>
            <numerusform>Proven: %1 wins by %n stone with best play.</numerusform>
            <numerusform>Proven: %1 wins by %n stones with best play.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %1: it captures %n stone(s).</source>
        <translation>
            <numerusform>Play %1: it captures %n stone.</numerusform>
            <numerusform>Play %1: it captures %n stones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %1 for an extra turn: %2 in a row banks %n stone(s).</source>
        <translation>
            <numerusform>Play %1 for an extra turn: %2 in a row banks %n stone.</numerusform>
            <numerusform>Play %1 for an extra turn: %2 in a row banks %n stones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %1: it stops %2 from capturing %n stone(s).</source>
        <extracomment>%1 is a move, and %2 the opponent&apos;s move or moves</extracomment>
        <translation>
            <numerusform>Play %1: it stops %2 from capturing %n stone.</numerusform>
            <numerusform>Play %1: it stops %2 from capturing %n stones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %1 to prepare a capture: after %2, %3 takes %n stone(s).</source>
        <translation>
            <numerusform>Play %1 to prepare a capture: after %2, %3 takes %n stone.</numerusform>
            <numerusform>Play %1 to prepare a capture: after %2, %3 takes %n stones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 played %2 and lost %n stone(s). %3 was best.</source>
        <translation>
            <numerusform>%1 played %2 and lost %n stone. %3 was best.</numerusform>
            <numerusform>%1 played %2 and lost %n stones. %3 was best.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 played %2 and lost about %n stone(s). %3 looks better.</source>
        <translation>
            <numerusform>%1 played %2 and lost about %n stone. %3 looks better.</numerusform>
            <numerusform>%1 played %2 and lost about %n stones. %3 looks better.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message numerus="yes">
        <source>%Ln game(s) could be rescued from it.</source>
        <translation>
            <numerusform>%Ln game could be rescued from it.</numerusform>
            <numerusform>%Ln games could be rescued from it.</numerusform>
        </translation>
    </message>
</context>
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
    <name>EditorView</name>
    <message numerus="yes">
        <source>%n stone(s) in all.</source>
        <translation>
            <numerusform>%n stone in all.</numerusform>
            <numerusform>%n stones in all.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Engines</name>
    <message numerus="yes">
        <source>%Ln engine(s) are off until you allow them in Settings.</source>
        <translation>
            <numerusform>%Ln engine is off until you allow it in Settings.</numerusform>
            <numerusform>%Ln engines are off until you allow them in Settings.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ErrorWords</name>
    <message numerus="yes">
        <source>In this game a head start can be at most %n stone(s).</source>
        <translation>
            <numerusform>In this game a head start can be at most %n stone.</numerusform>
            <numerusform>In this game a head start can be at most %n stones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&quot;sowstone-cli rules&quot; lists %n more.</source>
        <translation>
            <numerusform>&quot;sowstone-cli rules&quot; lists %n more.</numerusform>
            <numerusform>&quot;sowstone-cli rules&quot; lists %n more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message numerus="yes">
        <source>%n more</source>
        <extracomment>Games that are like this one</extracomment>
        <translation>
            <numerusform>%n more</numerusform>
            <numerusform>%n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameChooserView</name>
    <message numerus="yes">
        <source>%Ln game(s). Choose one to open.</source>
        <translation>
            <numerusform>%Ln game. Choose one to open.</numerusform>
            <numerusform>%Ln games. Choose one to open.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomeView</name>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LessonWords</name>
    <message numerus="yes">
        <source>Your move ended in just the right pit, and you captured %n stone(s).</source>
        <translation>
            <numerusform>Your move ended in just the right pit, and you captured %n stone.</numerusform>
            <numerusform>Your move ended in just the right pit, and you captured %n stones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The sowing met more stones, and went on with them %n time(s).</source>
        <translation>
            <numerusform>The sowing met more stones, and went on with them %n time.</numerusform>
            <numerusform>The sowing met more stones, and went on with them %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won %n stone(s) on the way.</source>
        <translation>
            <numerusform>You won %n stone on the way.</numerusform>
            <numerusform>You won %n stones on the way.</numerusform>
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
    <message numerus="yes">
        <source>Reverses %n time(s).</source>
        <translation>
            <numerusform>Reverses %n time.</numerusform>
            <numerusform>Reverses %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Captures %n mandarin(s).</source>
        <translation>
            <numerusform>Captures %n mandarin.</numerusform>
            <numerusform>Captures %n mandarins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gives the opponent %n stone(s).</source>
        <translation>
            <numerusform>Gives the opponent %n stone.</numerusform>
            <numerusform>Gives the opponent %n stones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n stone(s) or more.</source>
        <translation>
            <numerusform>%1 has %n stone or more.</numerusform>
            <numerusform>%1 has %n stones or more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No more than %n stone(s) are left in play.</source>
        <translation>
            <numerusform>No more than %n stone is left in play.</numerusform>
            <numerusform>No more than %n stones are left in play.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Takes %n stone(s) in a raid.</source>
        <translation>
            <numerusform>Takes %n stone in a raid.</numerusform>
            <numerusform>Takes %n stones in a raid.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 captured %n stone(s).</source>
        <translation>
            <numerusform>%1 captured %n stone.</numerusform>
            <numerusform>%1 captured %n stones.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PitButton</name>
    <message numerus="yes">
        <source>%2, pit %1: %n stone(s)</source>
        <extracomment>A pit, for a screen reader: its owner, its name and its stones</extracomment>
        <translation>
            <numerusform>%2, pit %1: %n stone</numerusform>
            <numerusform>%2, pit %1: %n stones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, store: %n stone(s)</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1, store: %n stone</numerusform>
            <numerusform>%1, store: %n stones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, in hand: %n stone(s)</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1, in hand: %n stone</numerusform>
            <numerusform>%1, in hand: %n stones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mandarin square: the mandarin and %n stone(s)</source>
        <extracomment>For a screen reader</extracomment>
        <translation>
            <numerusform>Mandarin square: the mandarin and %n stone</numerusform>
            <numerusform>Mandarin square: the mandarin and %n stones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mandarin square: %n stone(s)</source>
        <translation>
            <numerusform>Mandarin square: %n stone</numerusform>
            <numerusform>Mandarin square: %n stones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, store: a debt of %n</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1, store: a debt of %n</numerusform>
            <numerusform>%1, store: a debt of %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayWords</name>
    <message numerus="yes">
        <source>You pick up and sow again %n time(s).</source>
        <extracomment>The sowing goes on from other pits</extracomment>
        <translation>
            <numerusform>You pick up and sow again once.</numerusform>
            <numerusform>You pick up and sow again %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You capture %n stone(s).</source>
        <translation>
            <numerusform>You capture %n stone.</numerusform>
            <numerusform>You capture %n stones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You capture %n mandarin(s).</source>
        <translation>
            <numerusform>You capture %n mandarin.</numerusform>
            <numerusform>You capture %n mandarins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your opponent gets %n stone(s).</source>
        <translation>
            <numerusform>Your opponent gets %n stone.</numerusform>
            <numerusform>Your opponent gets %n stones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You got %n stone(s).</source>
        <translation>
            <numerusform>You got %n stone.</numerusform>
            <numerusform>You got %n stones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 got %n stone(s).</source>
        <translation>
            <numerusform>%1 got %n stone.</numerusform>
            <numerusform>%1 got %n stones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You captured %n stone(s)!</source>
        <translation>
            <numerusform>You captured %n stone!</numerusform>
            <numerusform>You captured %n stones!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You captured %n mandarin(s)!</source>
        <translation>
            <numerusform>You captured %n mandarin!</numerusform>
            <numerusform>You captured %n mandarins!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 captured %n mandarin(s).</source>
        <translation>
            <numerusform>%1 captured %n mandarin.</numerusform>
            <numerusform>%1 captured %n mandarins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From this pit you sow %n stone(s).</source>
        <translation>
            <numerusform>From this pit you sow %n stone.</numerusform>
            <numerusform>From this pit you sow %n stones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n mandarin(s)!</source>
        <translation>
            <numerusform>And %n mandarin!</numerusform>
            <numerusform>And %n mandarins!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 had %n turn(s) in a row.</source>
        <translation>
            <numerusform>%1 had %n turn in a row.</numerusform>
            <numerusform>%1 had %n turns in a row.</numerusform>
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
    <name>PuzzleWords</name>
    <message numerus="yes">
        <source>Capture %n stone(s) this turn.</source>
        <translation>
            <numerusform>Capture %n stone this turn.</numerusform>
            <numerusform>Capture %n stones this turn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set a trap and capture %n stone(s).</source>
        <translation>
            <numerusform>Set a trap and capture %n stone.</numerusform>
            <numerusform>Set a trap and capture %n stones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n stone(s) to your store this turn.</source>
        <translation>
            <numerusform>Add %n stone to your store this turn.</numerusform>
            <numerusform>Add %n stones to your store this turn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Earn %n extra turn(s) in a row.</source>
        <translation>
            <numerusform>Earn %n extra turn in a row.</numerusform>
            <numerusform>Earn %n extra turns in a row.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Claim %n pit(s) this turn.</source>
        <translation>
            <numerusform>Claim %n pit this turn.</numerusform>
            <numerusform>Claim %n pits this turn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set a trap and claim %n pit(s).</source>
        <translation>
            <numerusform>Set a trap and claim %n pit.</numerusform>
            <numerusform>Set a trap and claim %n pits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In your game you played %1, which cost %n stone(s).</source>
        <translation>
            <numerusform>In your game you played %1, which cost %n stone.</numerusform>
            <numerusform>In your game you played %1, which cost %n stones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In your game you played %1, which cost about %n stone(s). That is an estimate, and so is the solution.</source>
        <translation>
            <numerusform>In your game you played %1, which cost about %n stone. That is an estimate, and so is the solution.</numerusform>
            <numerusform>In your game you played %1, which cost about %n stones. That is an estimate, and so is the solution.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n turn(s), and your opponent will try to stop you.</source>
        <translation>
            <numerusform>You have %n turn, and your opponent will try to stop you.</numerusform>
            <numerusform>You have %n turns, and your opponent will try to stop you.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReasonWords</name>
    <message numerus="yes">
        <source>This move lets %1 capture %n stone(s).</source>
        <extracomment>%1 is the other player</extracomment>
        <translation>
            <numerusform>This move lets %1 capture %n stone.</numerusform>
            <numerusform>This move lets %1 capture %n stones.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message numerus="yes">
        <source>So close! You were only %n stone(s) behind.</source>
        <translation>
            <numerusform>So close! You were only %n stone behind.</numerusform>
            <numerusform>So close! You were only %n stones behind.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best move captured %n stone(s).</source>
        <translation>
            <numerusform>Your best move captured %n stone.</numerusform>
            <numerusform>Your best move captured %n stones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You earned %n extra turn(s).</source>
        <translation>
            <numerusform>You earned %n extra turn.</numerusform>
            <numerusform>You earned %n extra turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have won %n game(s) each.</source>
        <translation>
            <numerusform>You have won %n game each.</numerusform>
            <numerusform>You have won %n games each.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lead by %n game(s) to %1.</source>
        <extracomment>As in &quot;You lead by 3 games to 1.&quot;</extracomment>
        <translation>
            <numerusform>You lead by %n game to %1.</numerusform>
            <numerusform>You lead by %n games to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads by %n game(s) to %2.</source>
        <extracomment>As in &quot;Ada leads by 3 games to 1.&quot;</extracomment>
        <translation>
            <numerusform>%1 leads by %n game to %2.</numerusform>
            <numerusform>%1 leads by %n games to %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n stone(s) left on the board went to %1.</source>
        <translation>
            <numerusform>The last stone on the board went to %1.</numerusform>
            <numerusform>The %n stones left on the board went to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n stone(s) or more.</source>
        <translation>
            <numerusform>You have %n stone or more.</numerusform>
            <numerusform>You have %n stones or more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n stone(s) left on the board went to you.</source>
        <translation>
            <numerusform>The %n stone left on the board went to you.</numerusform>
            <numerusform>The %n stones left on the board went to you.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have won %n set(s) each.</source>
        <translation>
            <numerusform>You have won %n set each.</numerusform>
            <numerusform>You have won %n sets each.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lead by %n set(s) to %1.</source>
        <extracomment>As in &quot;You lead by 2 sets to 1.&quot;</extracomment>
        <translation>
            <numerusform>You lead by %n set to %1.</numerusform>
            <numerusform>You lead by %n sets to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads by %n set(s) to %2.</source>
        <extracomment>As in &quot;Ada leads by 2 sets to 1.&quot;</extracomment>
        <translation>
            <numerusform>%1 leads by %n set to %2.</numerusform>
            <numerusform>%1 leads by %n sets to %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RuleSelectionView</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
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
        <extracomment>Two lists of numbers</extracomment>
        <translation>
            <numerusform>Every pit starts with %n stone.</numerusform>
            <numerusform>Every pit starts with %n stones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A match has up to %n set(s), which the players open in turn. Whoever wins more of them wins the match, and it stops as soon as the other cannot catch up.</source>
        <translation>
            <numerusform>A match has up to %n set, which the players open in turn. Whoever wins more of them wins the match, and it stops as soon as the other cannot catch up.</numerusform>
            <numerusform>A match has up to %n sets, which the players open in turn. Whoever wins more of them wins the match, and it stops as soon as the other cannot catch up.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You begin with %n stone(s) in hand.</source>
        <translation>
            <numerusform>You begin with %n stone in hand.</numerusform>
            <numerusform>You begin with %n stones in hand.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>If your last stone lands in a pit that your opponent has claimed, you take up to %n stone(s) from it.</source>
        <translation>
            <numerusform>If your last stone lands in a pit that your opponent has claimed, you take up to %n stone from it.</numerusform>
            <numerusform>If your last stone lands in a pit that your opponent has claimed, you take up to %n stones from it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Once you have claimed %n pit(s), you claim no more.</source>
        <translation>
            <numerusform>Once you have claimed %n pit, you claim no more.</numerusform>
            <numerusform>Once you have claimed %n pits, you claim no more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Such a run takes at most %n pit(s).</source>
        <translation>
            <numerusform>Such a run takes at most %n pit.</numerusform>
            <numerusform>Such a run takes at most %n pits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>While your opponent&apos;s row is empty, you must sow at least %n stone(s) into it, or else as many as you can.</source>
        <translation>
            <numerusform>While your opponent&apos;s row is empty, you must sow at least %n stone into it, or else as many as you can.</numerusform>
            <numerusform>While your opponent&apos;s row is empty, you must sow at least %n stones into it, or else as many as you can.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A match has up to %n set(s), and whoever wins more of them wins the match.</source>
        <translation>
            <numerusform>A match has up to %n set, and whoever wins more of them wins the match.</numerusform>
            <numerusform>A match has up to %n sets, and whoever wins more of them wins the match.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The game ends after %n round(s), or sooner if a player is left without a pit. The larger store at the end of the last round wins.</source>
        <translation>
            <numerusform>The game ends after %n round, or sooner if a player is left without a pit. The larger store at the end of the last round wins.</numerusform>
            <numerusform>The game ends after %n rounds, or sooner if a player is left without a pit. The larger store at the end of the last round wins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side.</source>
        <translation>
            <numerusform>You own the row of %n pit on your side.</numerusform>
            <numerusform>You own the row of %n pits on your side.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A pit needs at least %n stone(s) to be played.</source>
        <translation>
            <numerusform>A pit needs at least %n stone to be played.</numerusform>
            <numerusform>A pit needs at least %n stones to be played.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first move must be from the last %n pit(s) of the row.</source>
        <translation>
            <numerusform>The first move must be from the last %n pit of the row.</numerusform>
            <numerusform>The first move must be from the last %n pits of the row.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing is captured in the first %n move(s), counting those of both players.</source>
        <translation>
            <numerusform>Nothing is captured in the first %n move, counting those of both players.</numerusform>
            <numerusform>Nothing is captured in the first %n moves, counting those of both players.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the nearer of the two long stores in the middle.</source>
        <translation>
            <numerusform>You own the row of %n pit on your side, and the nearer of the two long stores in the middle.</numerusform>
            <numerusform>You own the row of %n pits on your side, and the nearer of the two long stores in the middle.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You own the %n pit(s) on your side.</source>
        <translation>
            <numerusform>You own the %n pit on your side.</numerusform>
            <numerusform>You own the %n pits on your side.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s) of three</source>
        <translation>
            <numerusform>%n star of three</numerusform>
            <numerusform>%n stars of three</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>VisitedGame</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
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
    <name>sowstone::FileImport</name>
    <message numerus="yes">
        <source>Added %Ln game(s) to your games.</source>
        <translation>
            <numerusform>Added %Ln game to your games.</numerusform>
            <numerusform>Added %Ln games to your games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) had been added before.</source>
        <translation>
            <numerusform>%Ln game had been added before.</numerusform>
            <numerusform>%Ln games had been added before.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could not be opened.</source>
        <translation>
            <numerusform>%Ln game could not be opened.</numerusform>
            <numerusform>%Ln games could not be opened.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowstone::GameRowsModel</name>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln move</numerusform>
            <numerusform>%Ln moves</numerusform>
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
<context>
    <name>sowstone::LessonExercise</name>
    <message numerus="yes">
        <source>Not quite: your last stone landed in the marked pit, which now holds %n.</source>
        <translation>
            <numerusform>Not quite: your last stone landed in the marked pit, which now holds %n.</numerusform>
            <numerusform>Not quite: your last stone landed in the marked pit, which now holds %n.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowstone::OwnGames</name>
    <message numerus="yes">
        <source>This game is not kept: there is room for %n of your own. Remove one first.</source>
        <translation>
            <numerusform>This game is not kept: there is room for %n of your own. Remove one first.</numerusform>
            <numerusform>This game is not kept: there is room for %n of your own. Remove one first.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowstone::PlateText</name>
    <message numerus="yes">
        <source>%n stone(s) in hand</source>
        <extracomment>Bao&apos;s stones that are still to be brought in</extracomment>
        <translation>
            <numerusform>%n stone in hand</numerusform>
            <numerusform>%n stones in hand</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s)</source>
        <translation>
            <numerusform>%n stone</numerusform>
            <numerusform>%n stones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n set(s) won</source>
        <translation>
            <numerusform>%n set won</numerusform>
            <numerusform>%n sets won</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowstone::PlayerPage</name>
    <message numerus="yes">
        <source>%1 after %Ln rated game(s). The highest was %2.</source>
        <translation>
            <numerusform>%1 after %Ln rated game. The highest was %2.</numerusform>
            <numerusform>%1 after %Ln rated games. The highest was %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowstone::PuzzleExercise</name>
    <message numerus="yes">
        <source>With best play you now win by %n.</source>
        <translation>
            <numerusform>With best play you now win by %n.</numerusform>
            <numerusform>With best play you now win by %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes %n day(s) in a row.</source>
        <translation>
            <numerusform>That makes %n day in a row.</numerusform>
            <numerusform>That makes %n days in a row.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowstone::RulesVerdict</name>
    <message numerus="yes">
        <source>A game ends after about %n move(s).</source>
        <translation>
            <numerusform>A game ends after about %n move.</numerusform>
            <numerusform>A game ends after about %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowstone::StoneArranger</name>
    <message numerus="yes">
        <source>%n stone(s) in hand. Choose a pit to drop one there.</source>
        <translation>
            <numerusform>%n stone in hand. Choose a pit to drop one there.</numerusform>
            <numerusform>%n stones in hand. Choose a pit to drop one there.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowstone::UserData</name>
    <message numerus="yes">
        <source>%Ln game(s) rescued.</source>
        <translation>
            <numerusform>%Ln game rescued.</numerusform>
            <numerusform>%Ln games rescued.</numerusform>
        </translation>
    </message>
</context>
</TS>
