pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// The games of a round under their headings. Each result moves the keyboard on to the next game.
ColumnLayout {
    id: root

    required property TournamentController controller
    readonly property ResultSheet sheet: controller.sheet

    signal absenceRequested(entrant: int)

    function takeFocus(): void {
        if (!menu.visible) {
            games.forceActiveFocus();
        }
    }

    function askForStones(): void {
        stones.ask();
    }

    function askForPairing(): void {
        byHand.ask(sheet.current);
    }

    // Returns whether it is one of the list's, wherever in the view the keyboard is.
    function takeKey(key: int, repeated: bool): bool {
        const results = {
            [Qt.Key_1]: ResultSheet.SouthWon, [Qt.Key_0]: ResultSheet.NorthWon,
            [Qt.Key_5]: ResultSheet.Draw, [Qt.Key_Equal]: ResultSheet.Draw, [Qt.Key_onehalf]: ResultSheet.Draw,
            [Qt.Key_Plus]: ResultSheet.SouthByForfeit, [Qt.Key_Minus]: ResultSheet.NorthByForfeit, [Qt.Key_Delete]: ResultSheet.Open
        };
        const wantsStones = key === Qt.Key_S || key === Qt.Key_Asterisk;
        if (key === Qt.Key_Up && sheet.cursor < 0) {
            sheet.cursor = games.count - 1;
        } else if (!wantsStones && !(key in results)) {
            return false;
        }
        takeFocus();
        if (key !== Qt.Key_Up && !repeated && sheet.current.board > 0) {
            wantsStones ? askForStones() : sheet.enter(results[key]);
        }
        return true;
    }

    spacing: Theme.space(4)
    onVisibleChanged: if (visible) takeFocus()

    Connections {
        target: root.sheet

        function onCursorChanged(): void {
            // A row that kept the focus would take the cursor back.
            if (root.sheet.cursor < 0 && games.currentItem) {
                games.currentItem.focus = false;
            }
            games.currentIndex = root.sheet.cursor;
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
        model: root.sheet.rows
        focus: true
        Layout.minimumHeight: Theme.px(150)
        onCurrentIndexChanged: root.sheet.cursor = currentIndex

        delegate: PairingRow {
            id: row

            onClicked: {
                root.sheet.cursor = index;
                root.takeFocus();
                if (!bye || root.controller.canPairByHand) {
                    menu.y = row.mapToItem(root, 0, row.height).y + Theme.space(4);
                    menu.open();
                }
            }
        }
    }

    PairingMenu {
        id: menu

        controller: root.controller
        onStonesRequested: root.askForStones()
        onPairingRequested: root.askForPairing()
        onAbsenceRequested: root.absenceRequested(game.southEntrant)
    }
    StonesDialog {
        id: stones

        sheet: root.sheet
    }
    HandPairingDialog {
        id: byHand

        controller: root.controller
    }
}
