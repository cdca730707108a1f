import QtQuick
import QtQuick.Layouts
import Sowstone

// One side of a new game, under their face: a person, or one of the computer's characters.
Panel {
    id: root

    required property PlayerChoice choice
    // The other seat, which gives way when its person is picked for this one.
    required property PlayerChoice other
    property string title

    signal difficultyRequested

    implicitHeight: column.implicitHeight + 2 * Theme.gap
    radius: Theme.space(18)
    Accessible.role: Accessible.Grouping
    Accessible.name: title

    Connections {
        target: App.learner

        function onLearned(): void {
            root.choice.readLadder();
        }
    }

    ColumnLayout {
        id: column

        anchors { left: parent.left; right: parent.right; top: parent.top; margins: Theme.gap }
        spacing: Theme.smallGap

        SectionTitle {
            // A low window needs the room for what lies beneath.
            visible: Theme.portrait || Theme.windowHeight >= Theme.px(680)
            text: root.title
            horizontalAlignment: Text.AlignHCenter
            wrapMode: Text.Wrap
            Layout.fillWidth: true
        }
        Avatar {
            player: root.choice.name
            character: root.choice.computer ? root.choice.opponent.picture : ""
            size: Theme.space((Theme.narrow ? 84 : Theme.windowHeight < Theme.px(680) ? 76 : 112) / Math.sqrt(Theme.textScale))
            Layout.alignment: Qt.AlignHCenter

            ClickArea {
                onClicked: root.choice.computer ? root.difficultyRequested() : seat.clicked()
            }
        }
        PersonButton {
            id: seat

            objectName: "seat"
            visible: !root.choice.computer
            name: root.choice.name
            label: root.title
            showsFace: false
            Layout.fillWidth: true
            onPicked: name => {
                root.other.name = root.other.name === name ? root.choice.name : root.other.name;
                root.choice.name = name;
            }
        }
        AppButton {
            objectName: "difficulty"
            visible: root.choice.computer
            text: root.choice.opponent.name
            iconName: "down"
            iconAfter: true
            font.bold: true
            Layout.fillWidth: true
            Accessible.description: qsTranslate("DifficultyView", "Choose your opponent") + ". " + strength.text
            onClicked: root.difficultyRequested()
        }
        // It keeps its line for a person, so that the switch beneath stays under the pointer.
        Paragraph {
            id: strength

            objectName: "strength"
            text: !root.choice.computer ? "" : root.choice.opponent.strength + (root.choice.unmeasured ? " · " + qsTranslate("OpponentCard", "Not rated") : "")
            color: Theme.mutedText
            font.pixelSize: Theme.px(13)
            horizontalAlignment: Text.AlignHCenter
        }
        Segmented {
            label: root.title
            choices: [qsTr("Person"), qsTr("Computer")]
            current: root.choice.computer ? 1 : 0
            rowHeight: Theme.controlHeight - Theme.space(4)
            Layout.fillWidth: true
            onPicked: index => root.choice.computer = index === 1
        }
    }
}
