import QtQuick
import QtQuick.Layouts
import Sowstone

// What the workshop has made so far: a board that shows a rule, and what there is to know of the whole.
ColumnLayout {
    id: root

    required property Workshop workshop

    spacing: Theme.space(6)

    Board {
        objectName: "demo"
        board: root.workshop.demo
        readable: false
        inviting: false
        namesPits: false
        showsDirection: true
        Layout.fillWidth: true
        Layout.preferredHeight: Math.max(Theme.space(190), Theme.narrow ? 0 : Math.round(0.36 * Theme.windowHeight))
        Accessible.role: Accessible.Graphic
        Accessible.name: root.workshop.demo.caption === "" ? root.workshop.title : root.workshop.demo.caption
    }
    RowLayout {
        spacing: Theme.smallGap
        Layout.minimumHeight: Theme.controlHeight

        Remark {
            text: root.workshop.demo.caption
        }
        IconButton {
            visible: root.workshop.demo.hasMove
            text: qsTr("Show it again")
            iconName: "restart"
            onClicked: root.workshop.demo.playAgain()
        }
    }
    Paragraph {
        objectName: "verdict"
        text: root.workshop.verdict.text
        color: root.workshop.verdict.warning ? Theme.warning : Theme.text
    }
    Paragraph {
        objectName: "knownAs"
        visible: text !== ""
        text: root.workshop.knownAs
        color: Theme.good
    }
    Remark {
        objectName: "effect"
        text: root.workshop.effect === "" ? "" : qsTr("After your last answer:") + "\n" + root.workshop.effect
    }

    Announcement {
        text: root.workshop.effect + "\n" + root.workshop.knownAs
    }
    Announcement {
        text: root.workshop.verdict.complete ? root.workshop.verdict.text : ""
    }
}
