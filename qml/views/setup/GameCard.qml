import QtQuick
import QtQuick.Layouts
import Sowstone

// A game of the gallery, under a picture of its own board.
ChoiceCard {
    id: root

    required property gameEntry entry

    text: entry.name
    chosen: entry.chosen
    Accessible.description: entry.origin + ". " + entry.ease + ". " + entry.difference

    component Line: Paragraph {
        color: Theme.mutedText
        font.pixelSize: Theme.smallFont
        verticalAlignment: Text.AlignTop
        Accessible.ignored: true
    }

    contentItem: ColumnLayout {
        spacing: Theme.px(2)

        Item {
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.space(96)

            BoardThumbnail {
                anchors.centerIn: parent
                width: Math.round(Math.min(parent.width, parent.height * aspect))
                height: Math.round(width / aspect)
                rules: root.entry.rules
            }
        }
        Line {
            text: root.entry.name
            color: root.chosen ? Theme.accent : Theme.text
            font.pixelSize: Theme.px(18)
            font.bold: true
        }
        Line {
            text: root.entry.origin
        }
        Line {
            text: root.entry.difference
            color: Theme.text
            Layout.fillHeight: true
        }
        Line {
            text: root.entry.ease
            color: Theme.good
        }
    }
}
