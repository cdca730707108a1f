import QtQuick
import Sowstone

// The part of a pit or store that takes the mouse, a finger, the keyboard and a screen reader. `CellMarks` draws it.
Pressable {
    id: root

    required property int cell
    required property rect reach
    required property bool south
    required property int kind
    required property string letter
    required property string pitName
    required property int count
    required property int status
    required property bool won
    required property bool playable

    required property BoardModel board
    required property real unit
    property string owner
    property string claimant
    readonly property bool store: kind === BoardModel.Store || kind === BoardModel.Hand
    // A finger is resting on it, to see the move and not to play it.
    property bool held: false

    x: reach.x * unit
    y: reach.y * unit
    width: reach.width * unit
    height: reach.height * unit
    objectName: store ? "store" : kind === BoardModel.Square ? "square" : "pit" + letter
    focusPolicy: Qt.NoFocus
    hoverEnabled: !store
    text: {
        if (kind === BoardModel.Hand) {
            //: For a screen reader. %1 is a player
            return board.reworded(qsTr("%1, in hand: %n stone(s)", "", count)).arg(owner);
        }
        if (kind === BoardModel.Square) {
            //: For a screen reader
            return status === BoardModel.Mandarin ? board.reworded(qsTr("Mandarin square: the mandarin and %n stone(s)", "", count)) : board.reworded(qsTr("Mandarin square: %n stone(s)", "", count));
        }
        if (store && count < 0) {
            //: For a screen reader. %1 is a player
            return qsTr("%1, store: a debt of %n", "", -count).arg(owner);
        }
        if (store) {
            //: For a screen reader. %1 is a player
            return board.reworded(qsTr("%1, store: %n stone(s)", "", count)).arg(owner);
        }
        if (status === BoardModel.Closed) {
            //: For a screen reader: a pit's name and its owner
            return Words.fill(qsTr("%2, pit %1: closed"), [pitName, owner]);
        }
        if (status === BoardModel.Tuzdyk) {
            //: For a screen reader: a pit's name, its row's owner, and the player who claimed it
            return Words.fill(qsTr("%2, pit %1: tuzdyk of %3"), [pitName, owner, claimant]);
        }
        //: A pit, for a screen reader: its owner, its name and its stones
        const pit = Words.fill(board.reworded(qsTr("%2, pit %1: %n stone(s)", "", count)), [pitName, won ? claimant : owner]);
        if (status === BoardModel.ClaimedBySouth || status === BoardModel.ClaimedByNorth) {
            //: For a screen reader. %1 is a pit with its stones, and %2 a player
            return Words.fill(qsTr("%1, claimed by %2"), [pit, (status === BoardModel.ClaimedBySouth) === south ? owner : claimant]);
        }
        if (status === BoardModel.Taboo || status === BoardModel.Untouched) {
            //: For a screen reader. %1 is a pit with its stones
            return (status === BoardModel.Taboo ? qsTr("%1, barred for this move") : qsTr("%1, not yet played")).arg(pit);
        }
        //: For a screen reader. %1 is a pit with its stones
        return status === BoardModel.Owned ? qsTr("%1, the house").arg(pit) : status === BoardModel.Takasia ? qsTr("%1, under takasia").arg(pit) : pit;
    }
    Accessible.role: store ? Accessible.StaticText : Accessible.Button

    HoverHandler {
        cursorShape: root.playable ? Qt.PointingHandCursor : Qt.ArrowCursor
    }
    PointHandler {
        id: finger

        acceptedDevices: PointerDevice.TouchScreen
        onActiveChanged: if (!active) root.held = false
    }
    Timer {
        running: finger.active && root.pressed
        interval: 400
        onTriggered: root.held = true
    }
    FocusRing {
        holder: root
        outset: 0
        radius: 0.2 * root.unit
        border.color: Theme.badgeText
    }
}
