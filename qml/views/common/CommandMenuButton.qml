pragma ComponentBehavior: Bound
import QtQuick
import Sowstone

// The button for a page's menu. That offers those of `commands` that have a handler, and is made when it is wanted.
IconButton {
    id: root

    property list<Command> commands
    // At the bottom of the window, a menu that was pushed back over the button would have an item under the pointer.
    property bool opensUpwards: false

    text: qsTr("Menu")
    iconName: "more"
    Accessible.role: Accessible.ButtonMenu
    onClicked: (menuComponent.createObject(root) as AppMenu).open()

    Component {
        id: menuComponent

        AppMenu {
            x: App.rightToLeft ? 0 : root.width - width
            y: root.opensUpwards ? -height - Theme.space(4) : root.height + Theme.space(4)
            onClosed: destroy()

            Repeater {
                model: root.commands.length

                AppMenuItem {
                    required property int index

                    command: root.commands[index]
                    opensGroup: index > 0 && root.commands[index - 1].group !== command.group
                }
            }
        }
    }
}
