import QtQuick
import QtQuick.Layouts
import Sowstone

RowLayout {
    id: root

    required property GameController game
    property bool drawerOpen: false

    signal hintRequested
    signal whyRequested
    signal rulesRequested
    signal newGameRequested
    signal restartRequested
    signal menuRequested(button: Item)

    spacing: Theme.px(2)

    AppButton {
        text: qsTr("Undo")
        iconName: "undo"
        flat: true
        available: root.game.canUndo
        onClicked: root.game.undo()
    }
    AppButton {
        text: qsTr("Redo")
        iconName: "redo"
        flat: true
        available: root.game.canRedo
        onClicked: root.game.redo()
    }
    AppButton {
        text: qsTr("Hint")
        iconName: "bulb"
        flat: true
        available: !root.game.over
        onClicked: root.hintRequested()
    }
    AppButton {
        text: qsTr("Moves")
        iconName: "list"
        flat: true
        checked: root.drawerOpen
        onClicked: root.drawerOpen = !root.drawerOpen
    }
    AppButton {
        text: qsTr("Rules")
        iconName: "book"
        flat: true
        onClicked: root.rulesRequested()
    }
    AppButton {
        visible: root.game.afterCpuMove
        //: Asks why the computer made its last move
        text: qsTr("Why?")
        iconName: "tree"
        flat: true
        onClicked: root.whyRequested()
    }
    Item {
        Layout.fillWidth: true
    }
    AppButton {
        text: qsTr("New game")
        iconName: "plus"
        iconOnly: root.width < Theme.px(1000)
        flat: true
        onClicked: root.newGameRequested()
    }
    AppButton {
        text: qsTr("Restart")
        iconName: "restart"
        iconOnly: true
        flat: true
        onClicked: root.restartRequested()
    }
    AppButton {
        id: menuButton

        text: qsTr("Menu")
        iconName: "more"
        iconOnly: true
        flat: true
        onClicked: root.menuRequested(menuButton)
    }
}
