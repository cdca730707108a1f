import QtQuick
import QtQuick.Layouts
import Sowstone

// What the engine makes of the position, and its best lines.
ColumnLayout {
    id: root

    required property Analysis analysis
    // At the desk it can be switched off, and can leave the board bare.
    required property bool switchable
    required property bool running
    required property bool showsValues
    required property bool showsTree

    signal switched
    signal valuesToggled
    signal treeToggled

    spacing: Theme.space(4)
    Layout.fillHeight: false

    Announcement {
        text: root.analysis.thinking || !root.showsValues ? "" : root.analysis.verdict + "\n" + root.analysis.bestLine
    }
    RowLayout {
        spacing: Theme.space(4)

        Toggle {
            id: toggle

            visible: root.switchable
            //: The part of the program that works out moves
            text: qsTr("Engine")
            chosen: root.running
            onClicked: root.switched()
        }
        FittedText {
            objectName: "verdict"
            room: Theme.px(42)
            text: !root.running ? toggle.text : root.analysis.verdict + (root.analysis.thinking && root.showsValues ? " " + qsTr("Looking deeper…") : "")
            font.pixelSize: Theme.px(root.switchable ? 15 : 17)
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            Layout.minimumHeight: neededHeight
            Layout.maximumHeight: neededHeight
            Layout.leftMargin: root.switchable ? Theme.space(4) : 0
        }
        IconButton {
            visible: root.running && root.switchable
            text: qsTr("Values on the board")
            iconName: "star"
            checkable: true
            chosen: root.showsValues
            onClicked: root.valuesToggled()
        }
        IconButton {
            visible: root.running
            text: qsTr("Tree")
            iconName: "tree"
            checkable: true
            chosen: root.showsTree
            onClicked: root.treeToggled()
        }
    }
    FittedText {
        objectName: "narration"
        visible: root.showsValues
        room: Theme.px(22)
        text: root.analysis.bestLine
        color: Theme.mutedText
        font.pixelSize: Theme.px(15)
        Layout.fillWidth: true
        Layout.preferredWidth: 1
        Layout.minimumHeight: neededHeight
        Layout.maximumHeight: neededHeight
    }
    EngineLines {
        visible: root.running && (root.switchable || !root.showsTree)
        analysis: root.analysis
        Layout.fillWidth: true
    }
    BackgroundWork {
        visible: busy && root.running
        Layout.fillWidth: true
    }
}
