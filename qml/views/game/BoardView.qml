import QtQuick
import QtQuick.Layouts
import Sowstone

// The game: the board, its players, what is happening in words, and the drawer beneath.
FocusScope {
    id: root

    required property GameController game
    property bool drawerOpen: false
    property bool resultDismissed: false
    readonly property bool over: game.over
    readonly property bool personToMove: game.personToMove
    // Each name plate sits by its owner's store.
    readonly property int plateOrder: game.board.mirrored ? Qt.RightToLeft : Qt.LeftToRight

    signal newGameRequested
    signal rulesRequested
    signal menuRequested(button: Item)

    function restart(): void {
        if (game.underWay) {
            restartDialog.open();
        } else {
            game.restart();
        }
    }

    onOverChanged: resultDismissed = false
    onPersonToMoveChanged: followMover()

    function followMover(): void {
        if (personToMove) {
            board.cursorSouth = game.southToMove;
        }
    }

    Keys.onPressed: event => {
        const plain = (event.modifiers & (Qt.ControlModifier | Qt.AltModifier | Qt.MetaModifier)) === 0;
        event.accepted = true;
        if (event.matches(StandardKey.Redo) || event.key === Qt.Key_Z && event.modifiers === (Qt.ControlModifier | Qt.ShiftModifier)) {
            game.redo();
        } else if (event.matches(StandardKey.Undo)) {
            game.undo();
        } else if (event.key === Qt.Key_PageUp || event.key === Qt.Key_PageDown) {
            game.showMove(game.ply + (event.key === Qt.Key_PageUp ? -1 : 1));
        } else if (!plain || event.isAutoRepeat) {
            event.accepted = false;
        } else if (event.key >= Qt.Key_1 && event.key <= Qt.Key_9) {
            game.playNumber(event.key - Qt.Key_0);
        } else if (event.key === Qt.Key_R) {
            restart();
        } else if (event.key === Qt.Key_M) {
            drawerOpen = !drawerOpen;
        } else {
            event.accepted = false;
        }
    }

    Commentary {
        id: commentary

        game: root.game
    }
    Binding {
        target: root.game
        property: "pointedCell"
        value: board.pointedCell
    }
    Connections {
        target: root.game

        function onMoved(): void {
            Qt.callLater(root.followMover);
        }
        function onConsentNeeded(cell: int): void {
            unratedDialog.cell = cell;
            unratedDialog.open();
        }
    }

    ColumnLayout {
        anchors.fill: parent
        anchors { leftMargin: 0.05 * root.width; rightMargin: 0.05 * root.width }
        anchors { topMargin: Theme.gap; bottomMargin: Theme.px(10) }
        spacing: Theme.px(4)

        Item {
            Layout.fillHeight: true
        }

        RowLayout {
            layoutDirection: root.plateOrder
            spacing: Theme.gap

            NamePlate {
                objectName: "northPlate"
                name: commentary.northName
                detail: commentary.northState
                active: !root.over && !root.game.southToMove
            }
            AppText {
                text: root.game.ratingAtStake ? qsTr("%1 · rated").arg(commentary.title) : commentary.title
                color: Theme.mutedText
                horizontalAlignment: root.game.board.mirrored ? Text.AlignLeft : Text.AlignRight
                Layout.fillWidth: true
            }
        }

        PlayableBoard {
            id: board

            board: root.game.board
            southToMove: root.game.southToMove
            southName: commentary.southName
            northName: commentary.northName
            focus: true
            Layout.fillWidth: true
            Layout.fillHeight: true
            // The board takes all the height that it can use before the spacers get any.
            Layout.preferredHeight: fullHeight
            Layout.maximumHeight: fullHeight
            onChosen: cell => root.game.play(cell)

            ResultPanel {
                anchors.centerIn: parent
                visible: root.over && !root.resultDismissed
                commentary: commentary
                onRematchRequested: root.game.rematch()
                onNewGameRequested: root.newGameRequested()
                onDismissed: root.resultDismissed = true
                onVisibleChanged: if (!visible) board.forceActiveFocus()
            }
        }

        RowLayout {
            layoutDirection: root.plateOrder
            spacing: Theme.margin

            // A fixed height, so that the board never jumps as sentences come and go.
            Column {
                id: sentences

                readonly property int alignment: root.game.board.mirrored ? Text.AlignRight : Text.AlignLeft

                Layout.fillWidth: true
                Layout.preferredHeight: Theme.px(68)

                AppText {
                    objectName: "prompt"
                    width: parent.width
                    height: Theme.px(32)
                    text: commentary.prompt
                    color: commentary.promptIsWarning ? Theme.warning : Theme.text
                    font.pixelSize: Theme.px(18)
                    fontSizeMode: Text.Fit
                    minimumPixelSize: Theme.px(11)
                    wrapMode: Text.Wrap
                    horizontalAlignment: sentences.alignment
                }
                AppText {
                    objectName: "narration"
                    width: parent.width
                    height: Theme.px(36)
                    text: commentary.narration
                    color: Theme.mutedText
                    font.pixelSize: Theme.px(15)
                    fontSizeMode: Text.Fit
                    minimumPixelSize: Theme.px(11)
                    wrapMode: Text.Wrap
                    horizontalAlignment: sentences.alignment
                    verticalAlignment: Text.AlignTop
                }
            }
            NamePlate {
                objectName: "southPlate"
                name: commentary.southName
                detail: commentary.southState
                active: !root.over && root.game.southToMove
                Layout.alignment: Qt.AlignTop
            }
        }

        Item {
            Layout.fillHeight: true
        }

        Panel {
            visible: root.drawerOpen
            implicitHeight: moves.implicitHeight + Theme.px(10)
            Layout.fillWidth: true

            MoveList {
                id: moves

                anchors.fill: parent
                anchors { topMargin: Theme.smallGap; leftMargin: Theme.smallGap; rightMargin: Theme.smallGap }
                game: root.game
            }
        }

        RowLayout {
            spacing: Theme.px(2)

            AppButton {
                text: qsTr("Undo")
                iconName: "undo"
                flat: true
                enabled: root.game.canUndo
                onClicked: root.game.undo()
                onEnabledChanged: if (focus) board.forceActiveFocus()
            }
            AppButton {
                text: qsTr("Redo")
                iconName: "redo"
                flat: true
                enabled: root.game.canRedo
                onClicked: root.game.redo()
                onEnabledChanged: if (focus) board.forceActiveFocus()
            }
            AppButton {
                text: qsTr("Moves")
                iconName: "list"
                flat: true
                checked: root.drawerOpen
                onClicked: root.drawerOpen = !root.drawerOpen
            }
            AppButton {
                text: qsTr("Rules")
                iconName: "book"
                flat: true
                onClicked: root.rulesRequested()
            }
            Item {
                Layout.fillWidth: true
            }
            AppButton {
                text: qsTr("New game")
                iconName: "plus"
                flat: true
                onClicked: root.newGameRequested()
            }
            AppButton {
                text: qsTr("Restart")
                iconName: "restart"
                iconOnly: true
                flat: true
                onClicked: root.restart()
            }
            AppButton {
                id: menuButton

                text: qsTr("Menu")
                iconName: "more"
                iconOnly: true
                flat: true
                onClicked: root.menuRequested(menuButton)
            }
        }
    }

    AppDialog {
        id: restartDialog

        title: qsTr("Start this game again?")
        message: qsTr("The game so far is kept under Games.")
        acceptText: qsTr("Restart")
        rejectText: qsTr("Keep playing")
        onAccepted: root.game.restart()
    }
    AppDialog {
        id: unratedDialog

        property int cell: -1

        title: qsTr("Take back a move?")
        message: qsTr("The game is still kept, but it will not count on the leaderboard.")
        acceptText: qsTr("Take back")
        rejectText: qsTr("Keep playing")
        onAccepted: {
            root.game.waiveRating();
            if (cell < 0) {
                root.game.undo();
            } else {
                root.game.play(cell);
            }
        }
    }
}
