import QtQuick
import QtQuick.Layouts
import Sowstone

// A character on its step of the ladder, with the stars that have been won against it.
ChoiceCard {
    id: root

    required property opponentEntry entry
    // Without its line and its rating.
    property bool brief: false
    readonly property string rating: entry.rating > 0 ? qsTr("Rating %1").arg(entry.rating) : qsTr("Not rated")

    text: entry.name
    horizontalPadding: Theme.smallGap
    topInset: face.size / 2
    topPadding: 0
    Accessible.description: `${entry.strength}. ${stars.text}. ${entry.line} ${brief ? "" : rating}`

    component Line: Paragraph {
        color: Theme.mutedText
        font.pixelSize: Theme.px(13)
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignTop
        Accessible.ignored: true
    }

    contentItem: ColumnLayout {
        spacing: Theme.space(2)

        Avatar {
            id: face

            character: root.entry.picture
            size: Theme.space(root.brief ? 68 : 96)
            Layout.alignment: Qt.AlignHCenter
        }
        Title {
            text: root.entry.name
            color: root.chosen ? Theme.accent : Theme.text
            font.pixelSize: Theme.px(root.brief ? 19 : 23)
            horizontalAlignment: Text.AlignHCenter
            Accessible.ignored: true
        }
        Stars {
            id: stars

            won: root.entry.stars
            Layout.alignment: Qt.AlignHCenter
        }
        Line {
            visible: !root.brief
            text: root.entry.line
            color: Theme.text
            font.pixelSize: Theme.smallFont
            Layout.topMargin: Theme.space(4)
        }
        Item {
            Layout.fillHeight: true
        }
        Line {
            visible: !root.brief
            text: root.entry.strength.replace(" · ", "\n") + (root.entry.rating > 0 ? "\n" + root.rating : "")
        }
    }
}
