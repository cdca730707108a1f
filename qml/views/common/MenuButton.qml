import QtQuick
import Sowstone

// A button whose children are the items of its menu.
AppButton {
    default property alias items: menu.contentData
    readonly property alias menuShown: menu.visible

    Accessible.role: Accessible.ButtonMenu
    onClicked: menu.open()

    data: AppMenu {
        id: menu
    }
}
