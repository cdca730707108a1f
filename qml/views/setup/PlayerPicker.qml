import QtQuick
import QtQuick.Layouts
import Sowstone

// One side of a new game: a person, or the computer and its difficulty.
ColumnLayout {
    id: root

    required property PlayerChoice choice
    // The other seat, which gives way when its person is picked for this one.
    required property PlayerChoice other
    property string title
    property color tint

    signal difficultyRequested

    spacing: Theme.space(6)
    Layout.fillHeight: false

    Connections {
        target: App.learner

        function onLearned(): void {
            root.choice.listLevels();
        }
    }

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
    PersonButton {
        objectName: "seat"
        visible: !root.choice.computer
        name: root.choice.name
        label: root.title
        Layout.fillWidth: true
        onPicked: name => {
            root.other.name = root.other.name === name ? root.choice.name : root.other.name;
            root.choice.name = name;
        }
    }
    AppButton {
        objectName: "difficulty"
        visible: root.choice.computer
        text: root.choice.strength + (root.choice.unmeasured ? " · " + qsTranslate("DifficultyView", "Not rated") : "")
        iconName: "settings"
        Layout.fillWidth: true
        Accessible.description: qsTr("AI difficulty")
        onClicked: root.difficultyRequested()
    }
}
