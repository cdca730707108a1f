pragma ComponentBehavior: Bound
import QtQuick
import Sowstone

// A name to type, or to pick from the people who play here.
AppTextField {
    id: root

    property var known: Profiles.names

    signal picked(name: string)

    function offerNames(): void {
        const start = text.trim().toLocaleLowerCase();
        const completions = Array.from(Profiles.names).filter(name => name.toLocaleLowerCase().startsWith(start));
        known = completions.length > 0 ? completions : Profiles.names;
        if (known.length > 0) {
            menu.open();
        }
    }

    leftPadding: pick.visible && App.rightToLeft ? pick.width : Theme.gap
    rightPadding: pick.visible && !App.rightToLeft ? pick.width : Theme.gap
    Keys.onDownPressed: offerNames()

    IconButton {
        id: pick

        anchors.right: parent.right
        visible: root.known.length > 0
        text: qsTr("Known players")
        iconName: "down"
        focusPolicy: Qt.NoFocus
        onClicked: root.offerNames()
    }

    AppMenu {
        id: menu

        width: root.width

        Repeater {
            model: menu.visible ? root.known : []

            PersonMenuItem {
                onTriggered: root.picked(modelData)
            }
        }
    }
}
