pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// How well a game was played, and the moves that are worth a second look.
ColumnLayout {
    id: root

    required property GameReview review

    signal picked(move: int)

    spacing: Theme.space(6)

    Paragraph {
        objectName: "accuracy"
        text: root.review.complete ? root.review.accuracy : qsTr("Looking through the game… %1%").arg(root.review.percent)
        font.bold: true
    }
    Repeater {
        model: root.review.moments

        ChoiceCard {
            id: card

            required property momentEntry entry

            objectName: entry.good ? "fine" : "costly"
            verticalPadding: Theme.smallGap
            text: entry.title
            chosen: entry.move === root.review.selected
            Layout.fillWidth: true
            Accessible.description: entry.detail
            onClicked: root.picked(entry.move)

            contentItem: TitledNote {
                title: card.entry.title
                titleColor: card.entry.good ? Theme.good : Theme.warning
                titleSize: Theme.px(18)
                note: card.entry.detail
                noteColor: Theme.text
            }
        }
    }
    BackgroundWork {
        Layout.fillWidth: true
    }
}
