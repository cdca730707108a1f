pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// Opens a menu of `choices`, whose entries are `choiceEntry`.
MenuButton {
    id: root

    required property TypedList choices

    signal picked(value: string)

    iconName: "down"
    Layout.fillWidth: labelled
    Layout.maximumWidth: implicitWidth

    Repeater {
        model: root.menuShown ? root.choices : null

        AppMenuItem {
            required property choiceEntry entry

            text: entry.title
            onTriggered: root.picked(entry.value)
        }
    }
}
