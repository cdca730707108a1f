pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// Shows one of `choices`, and offers the others in a menu. Its owner sets `current` and answers `picked`.
MenuButton {
    id: root

    property list<string> choices
    property int current: 0
    property string label

    signal picked(index: int)

    text: choices[current] ?? ""
    iconName: "down"
    Layout.fillWidth: true
    Layout.preferredWidth: 1
    Layout.alignment: Qt.AlignBottom
    Accessible.description: label

    Repeater {
        model: root.menuShown ? root.choices.length : 0

        AppMenuItem {
            required property int index

            text: root.choices[index] ?? ""
            onTriggered: root.picked(index)
        }
    }
}
