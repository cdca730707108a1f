import QtQuick
import QtQuick.Layouts
import Sowstone

// A lesson or a group of puzzles, and how much of it is done.
ChoiceCard {
    id: root

    required property courseEntry entry
    readonly property bool complete: entry.total > 0 && entry.done === entry.total
    //: Steps of a lesson done, or puzzles solved
    readonly property string progress: Words.fill(qsTr("%1 of %2"), [entry.done, entry.total])

    text: entry.name
    padding: Theme.space(12)
    checkable: false
    Accessible.role: Accessible.Button
    Accessible.description: progress + ". " + entry.detail

    contentItem: ColumnLayout {
        spacing: Theme.px(3)

        Item {
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.space(84)

            BoardThumbnail {
                visible: root.entry.rules !== ""
                anchors.fill: parent
                rules: root.entry.rules
            }
            Icon {
                visible: root.entry.rules === ""
                anchors.centerIn: parent
                width: Theme.px(50)
                height: width
                name: "history"
                color: Theme.accent
            }
        }
        Paragraph {
            text: root.entry.name
            font.family: Theme.displayFamily(text)
            font.pixelSize: Theme.px(21)
            font.bold: true
            Accessible.ignored: true
        }
        Paragraph {
            text: root.entry.detail
            color: Theme.mutedText
            font.pixelSize: Theme.smallFont
            verticalAlignment: Text.AlignTop
            Layout.fillHeight: true
            Layout.preferredHeight: Math.max(Theme.px(40), Math.ceil(implicitHeight))
            Accessible.ignored: true
        }
        RowLayout {
            opacity: root.entry.done > 0 ? 1 : 0
            spacing: Theme.smallGap
            Layout.fillHeight: false

            Rectangle {
                implicitHeight: Theme.px(6)
                radius: height / 2
                color: Theme.raised
                Layout.fillWidth: true

                Rectangle {
                    anchors.left: parent.left
                    width: parent.width * root.entry.done / Math.max(1, root.entry.total)
                    height: parent.height
                    radius: height / 2
                    color: root.complete ? Theme.good : Theme.accent
                }
            }
            AppText {
                text: root.progress
                color: root.complete ? Theme.good : Theme.mutedText
                font.pixelSize: Theme.smallFont
                Accessible.ignored: true
            }
        }
    }
}
