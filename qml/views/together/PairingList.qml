pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// The games of a round under their headings. Each result moves the keyboard on to the next game.
ColumnLayout {
    id: root

    required property TournamentController controller

    signal absenceRequested(entrant: int)

    function goTo(row: int): void {
        games.currentIndex = row;
        if (visible) {
            games.forceActiveFocus();
        }
    }

    spacing: Theme.space(4)
    onVisibleChanged: if (visible) games.forceActiveFocus()

    Connections {
        target: root.controller

        function onRepaired(): void {
            games.currentIndex = Math.max(0, root.controller.rowAfter(-1));
        }
        function onWentBack(row: int, undone: bool): void {
            App.announce(undone ? Commands.undo.text : Commands.redo.text);
            if (row >= 0) {
                root.goTo(row);
            }
        }
    }

    RowLayout {
        spacing: 0
        Layout.leftMargin: Theme.gap
        Layout.rightMargin: Theme.gap + Theme.space(12)
        Layout.fillHeight: false

        ColumnTitle {
            //: One of the numbered places at which a round's games are played
            text: qsTr("Board")
        }
        ColumnTitle {
            text: qsTr("South starts")
            horizontalAlignment: Text.AlignRight
            wrapMode: Text.Wrap
            Layout.fillWidth: true
        }
        ColumnTitle {
            text: qsTr("North")
            Layout.leftMargin: Theme.px(72) + 2 * Theme.smallGap
            Layout.preferredWidth: (root.width - 2 * Theme.gap - Theme.space(12) - Theme.px(106) - 3 * Theme.smallGap) / 2
        }
    }
    SteadyList {
        id: games

        label: qsTr("Pairings")
        model: root.controller.pairings
        focus: true
        Layout.minimumHeight: Theme.px(150)

        delegate: PairingRow {
            canPairByHand: root.controller.canPairByHand
            canMarkAbsence: root.controller.swiss
            onPlayRequested: root.controller.play(index)
            onResultChosen: result => {
                root.controller.setResult(index, result);
                root.goTo(result === TournamentController.Open ? index : root.controller.rowAfter(index));
            }
            onStonesRequested: stones.ask(index, entry)
            onSwapRequested: App.notice(root.controller.pairByHand(entry.northEntrant, entry.southEntrant))
            onPairingRequested: byHand.ask(entry)
            onAbsenceRequested: root.absenceRequested(entry.southEntrant)
        }
    }

    Item {
        visible: false

        StonesDialog {
            id: stones

            controller: root.controller
            onEntered: root.goTo(root.controller.rowAfter(row))
        }
        HandPairingDialog {
            id: byHand

            controller: root.controller
        }
    }
}
