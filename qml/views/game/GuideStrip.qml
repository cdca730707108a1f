import QtQuick
import QtQuick.Layouts
import Sowstone

// What a `RuleGuide` has to say. While it guides a whole game its room stays, so that the board does not jump.
Panel {
    id: root

    required property RuleGuide guide
    readonly property bool speaking: guide.text !== ""

    signal lessonRequested

    objectName: "guide"
    visible: speaking || guide.guiding
    opacity: speaking ? 1 : 0
    implicitHeight: Math.max(Theme.px(62), row.implicitHeight + 2 * Theme.space(6))
    border.color: Theme.good

    Announcement {
        text: root.speaking ? root.guide.heading + "\n" + root.guide.text : ""
    }

    RowLayout {
        id: row

        anchors { left: parent.left; right: parent.right; verticalCenter: parent.verticalCenter; margins: Theme.gap }
        visible: root.speaking
        spacing: Theme.smallGap

        ColumnLayout {
            spacing: 0

            Paragraph {
                text: root.guide.heading
                color: Theme.good
                font.bold: true
            }
            Paragraph {
                text: root.guide.text
                font.pixelSize: Theme.px(15)
            }
        }
        AppButton {
            visible: root.guide.offersLesson
            text: qsTr("Take the lesson")
            iconName: "bulb"
            collapsed: Theme.narrow
            onClicked: root.lessonRequested()
        }
        IconButton {
            visible: root.guide.dismissible
            text: qsTr("Got it")
            iconName: "close"
            onClicked: root.guide.dismiss()
        }
    }
}
