import QtQuick
import QtQuick.Layouts
import Sowstone

// A game that a person has played, where it is from, and their stars in it.
ChoiceCard {
    id: root

    required property courseEntry entry

    text: entry.name
    Accessible.description: entry.detail + (entry.done > 0 ? ". " + qsTr("%n star(s)", "", entry.done) : "")

    contentItem: RowLayout {
        spacing: Theme.gap

        BoardThumbnail {
            rules: root.entry.rules
            Layout.preferredWidth: Theme.space(110)
            Layout.preferredHeight: Theme.space(54)
        }
        TitledNote {
            title: root.entry.name
            note: root.entry.detail
        }
        Picture {
            visible: root.entry.done > 0
            name: "badges/star"
            size: Theme.px(20)
            Layout.rightMargin: -Theme.space(10)
        }
        AppText {
            visible: root.entry.done > 0
            text: root.entry.done
            color: Theme.gain
            font.bold: true
            Accessible.ignored: true
        }
    }
}
