import QtQuick
import QtQuick.Layouts
import Sowstone

// One side of a new game: a person and their name, or the computer and its difficulty.
ColumnLayout {
    id: root

    required property PlayerChoice choice
    property string title
    property color tint
    property string defaultName

    signal difficultyRequested
    signal submitted

    spacing: Theme.space(6)
    Layout.fillHeight: false

    RowLayout {
        spacing: Theme.smallGap

        SectionTitle {
            text: root.title
            color: root.tint
            font.pixelSize: Theme.bodyFont
            wrapMode: Text.Wrap
            Layout.fillWidth: true
        }
        Segmented {
            label: root.title
            choices: [qsTr("Person"), qsTr("Computer")]
            current: root.choice.computer ? 1 : 0
            rowHeight: Theme.controlHeight - Theme.space(4)
            onPicked: index => root.choice.computer = index === 1
        }
    }
    NameField {
        visible: !root.choice.computer
        text: root.choice.name
        placeholderText: root.defaultName
        faulty: root.choice.problem !== ""
        Layout.fillWidth: true
        Accessible.name: qsTr("%1: name").arg(root.title)
        onTextEdited: root.choice.name = text
        onPicked: name => root.choice.name = name
        onAccepted: root.submitted()
    }
    AppButton {
        objectName: "difficulty"
        visible: root.choice.computer
        text: root.choice.strength
        iconName: "settings"
        Layout.fillWidth: true
        Accessible.description: qsTr("AI difficulty")
        onClicked: root.difficultyRequested()
    }
}
