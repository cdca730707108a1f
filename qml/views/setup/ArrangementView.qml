pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// Each player lays out their own stones for a new game: by a named layout, or by hand.
View {
    id: root

    required property string rules
    // It is called with the position to play from.
    required property var take
    readonly property StoneArranger arranger: StoneArranger {
        rules: root.rules
        pace: 0
    }

    component Layouts: RowLayout {
        id: row

        required property bool south
        required property string label

        spacing: Theme.gap
        Layout.fillWidth: false
        Layout.fillHeight: false
        Layout.alignment: Qt.AlignHCenter

        SectionTitle {
            id: owner

            text: row.label
            Accessible.ignored: true
        }
        Segmented {
            label: row.label
            choices: root.arranger.layouts
            current: row.south ? root.arranger.southLayout : root.arranger.northLayout
            Layout.maximumWidth: root.width - 2 * Theme.margin - owner.implicitWidth - row.spacing
            onPicked: index => root.arranger.layOut(row.south, index)
        }
    }

    shownRules: rules
    title: Words.forPieces(rules, qsTr("Arrange the stones"))
    Keys.onPressed: event => event.accepted = board.answerKey(event.key, event.modifiers, event.isAutoRepeat)
    actions: AppButton {
        objectName: "arranged"
        text: qsTr("Done")
        iconName: "check"
        highlighted: true
        enabled: root.arranger.ready
        onClicked: {
            const take = root.take;
            take(root.arranger.text);
            root.close();
        }
    }

    BodyColumn {
        spacing: Theme.smallGap

        Layouts {
            south: false
            label: qsTr("Opponent")
        }
        PlayableBoard {
            id: board

            board: root.arranger
            southName: qsTr("Player")
            northName: qsTr("Opponent")
            mayStand: false // each side lies by its own layouts
            focus: true
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.minimumHeight: 0.42 * root.height
            onChosen: cell => root.arranger.touch(cell)
            onNumberTyped: number => root.arranger.touch(root.arranger.cellOfNumber(number, numbersBack))
        }
        Layouts {
            south: true
            label: qsTr("Player")
        }
        Paragraph {
            text: root.arranger.prompt
            color: root.arranger.promptIsWarning ? Theme.warning : Theme.text
            horizontalAlignment: Text.AlignHCenter
        }
    }

    Announcement {
        text: root.arranger.prompt
    }
}
