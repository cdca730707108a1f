import QtQuick
import QtQuick.Templates as T
import Sowstone

// On or off. Its owner sets `chosen` and answers `clicked`.
T.Switch {
    id: root

    property bool chosen: false

    implicitWidth: implicitIndicatorWidth
    implicitHeight: implicitIndicatorHeight
    checked: chosen
    onToggled: checked = Qt.binding(() => root.chosen)
    Accessible.name: text
    Accessible.onToggleAction: root.clicked()
    Accessible.onPressAction: root.clicked()
    Keys.onReturnPressed: root.clicked()
    Keys.onEnterPressed: root.clicked()

    indicator: Rectangle {
        id: track

        implicitWidth: Theme.px(52)
        implicitHeight: Theme.px(30)
        radius: height / 2
        color: root.chosen ? Theme.accent : Theme.sunken
        border.color: root.chosen ? Theme.accent : Theme.mutedText
        border.width: Theme.space(1.5)

        Rectangle {
            x: root.chosen !== root.mirrored ? track.width - width - y : y
            y: Theme.px(4)
            width: track.height - 2 * y
            height: width
            radius: width / 2
            color: root.chosen ? Theme.textOnAccent : Theme.mutedText

            Icon {
                anchors { fill: parent; margins: Theme.px(3) }
                visible: root.chosen
                name: "check"
                color: Theme.accent
            }
        }
        FocusRing { holder: root }
    }
}
