pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// Offers and news of a game with another machine. It never takes the keyboard, and play goes on around it.
// Under the board its room stays while it is silent, so that no pit moves. On any other page it also has the clock.
Panel {
    id: root

    required property RemotePlay remote
    property bool awayFromBoard: false
    // A host whose guest is away has asked to see it.
    property bool showsInvitation: false
    readonly property GameController game: remote.game
    readonly property bool ownTurn: game.linked && remote.connected && game.southToMove !== game.remoteSouth
    readonly property string text: remote.news !== "" || !awayFromBoard ? remote.news
        : game.failure !== "" ? game.failure
        : game.over ? Words.join([score.reason, score.headline])
        : ownTurn ? qsTr("It is your turn.") : qsTr("It is your opponent's turn.")
    readonly property bool urgent: remote.asked || remote.mayClaim || awayFromBoard && ownTurn

    signal boardRequested
    signal otherGameRequested
    signal joinRequested

    objectName: awayFromBoard ? "gameBar" : "networkBar"
    implicitHeight: Math.max(Theme.controlHeight, grid.implicitHeight) + 2 * Theme.space(4)
    color: text === "" ? "transparent" : Theme.panel
    border.color: urgent ? Theme.accent : text === "" ? "transparent" : Theme.edge
    Layout.minimumHeight: implicitHeight

    Scoreline {
        id: score

        game: root.awayFromBoard ? root.game : null
    }
    ClockFace {
        id: clock

        game: root.game
        south: !root.game.remoteSouth
        onLowChanged: if (low && root.awayFromBoard) App.announce(Words.fill(qsTr("%1 has %2 left."), [root.game.conceder, text]))
    }
    Connections {
        target: root.remote

        function onChanged(): void {
            root.showsInvitation = root.showsInvitation && root.remote.invitation !== "";
        }
    }
    Announcement {
        text: root.text
    }

    GridLayout {
        id: grid

        anchors { left: parent.left; right: parent.right; verticalCenter: parent.verticalCenter }
        anchors { leftMargin: Theme.gap; rightMargin: Theme.space(4) }
        columns: Theme.room < 600 && root.text !== "" ? 1 : 2
        columnSpacing: Theme.smallGap
        rowSpacing: 0

        RowLayout {
            spacing: Theme.gap

            AppText {
                objectName: "ownClock"
                visible: root.awayFromBoard && text !== ""
                text: clock.text
                color: clock.low ? Theme.warning : root.ownTurn ? Theme.accent : Theme.mutedText
                elide: Text.ElideNone
                font.pixelSize: Theme.largeFont
                font.bold: true
            }
            Paragraph {
                objectName: "news"
                text: root.text
            }
        }
        RowLayout {
            spacing: Theme.smallGap
            Layout.fillWidth: false
            Layout.alignment: Qt.AlignRight

            AppButton {
                visible: root.remote.mayOfferGame && !root.remote.asked && !root.awayFromBoard
                text: qsTr("Change the game")
                iconName: "swap"
                flat: true
                collapsed: Theme.room < 600
                onClicked: root.otherGameRequested()
            }
            AppButton {
                visible: root.remote.mayRejoin && !root.awayFromBoard
                text: qsTr("Enter an invitation")
                iconName: "globe"
                flat: !root.remote.stalled
                highlighted: root.remote.stalled
                collapsed: Theme.room < 750 && root.text !== ""
                onClicked: root.joinRequested()
            }
            AppButton {
                visible: root.remote.invitation !== "" && !root.awayFromBoard
                text: qsTr("Invitation")
                iconName: "globe"
                flat: true
                checkable: true
                chosen: root.showsInvitation
                collapsed: Theme.room < 750 && root.text !== ""
                onClicked: root.showsInvitation = !root.showsInvitation
            }
            AppButton {
                visible: root.remote.asked
                text: qsTr("Accept")
                onClicked: root.remote.answer(true)
            }
            // It lies where another button may just have been, so a late click accepts nothing.
            AppButton {
                visible: root.remote.asked
                text: qsTr("Decline")
                onClicked: root.remote.answer(false)
            }
            AppButton {
                visible: root.remote.mayClaim
                //: Takes the win from a player who stays away
                text: qsTr("Claim the game")
                onClicked: root.remote.claim()
            }
            AppButton {
                visible: root.awayFromBoard
                text: qsTr("Back to the board")
                iconName: "back"
                highlighted: root.ownTurn
                collapsed: Theme.room < 750
                onClicked: root.boardRequested()
            }
        }
    }
}
