import QtQuick
import Sowstone

// A quiet button for a `Command`, which is there while the command has a handler.
AppButton {
    required property Command command

    visible: command.handler !== null
    text: command.text
    iconName: command.iconName
    flat: true
    onClicked: command.triggered()
}
