import QtQuick
import QtQuick.Templates as T
import Sowstone

T.TextField {
    id: root

    property bool faulty: false

    implicitWidth: Theme.px(200)
    implicitHeight: Theme.controlHeight
    leftPadding: Theme.gap
    rightPadding: Theme.gap
    horizontalAlignment: TextInput.AlignLeft
    verticalAlignment: TextInput.AlignVCenter
    font.pixelSize: Theme.bodyFont
    color: Theme.text
    selectionColor: Theme.accent
    selectedTextColor: Theme.textOnAccent
    selectByMouse: true
    maximumLength: 0x7fffffff // Qt would cut a long comment or tag short

    background: Rectangle {
        radius: Theme.space(10)
        color: Theme.sunken
        border.color: root.faulty ? Theme.warning : root.activeFocus ? Theme.landing : Qt.alpha(Theme.mutedText, 0.7)

        FocusRing { holder: root }
        AppText {
            anchors.fill: parent
            leftPadding: root.leftPadding
            rightPadding: root.rightPadding
            visible: root.length === 0 && root.preeditText === ""
            text: root.placeholderText
            color: Theme.mutedText
            Accessible.ignored: true
        }
    }
}
