pragma ComponentBehavior: Bound
import QtQuick
import Sowstone

// A player's figures, each over its name.
Panel {
    id: root

    required property TypedList figures

    implicitHeight: grid.implicitHeight + 2 * Theme.smallGap

    Grid {
        id: grid

        anchors.centerIn: parent
        columns: Theme.narrow ? Math.ceil(root.figures.count / 2) : root.figures.count
        rowSpacing: Theme.smallGap

        Repeater {
            model: root.figures

            Column {
                id: tile

                required property int index
                required property figureEntry entry

                width: Math.floor((root.width - Theme.gap) / grid.columns)
                Accessible.role: Accessible.StaticText
                Accessible.name: Words.fill(qsTr("%1: %2"), [entry.label, entry.figure])

                AppText {
                    width: tile.width
                    text: tile.entry.figure
                    color: tile.index === 0 ? Theme.accent : Theme.text
                    font.pixelSize: Theme.titleFont
                    font.bold: true
                    horizontalAlignment: Text.AlignHCenter
                    Accessible.ignored: true
                }
                AppText {
                    width: tile.width
                    text: tile.entry.label
                    color: Theme.mutedText
                    font.pixelSize: Theme.smallFont
                    wrapMode: Text.Wrap
                    horizontalAlignment: Text.AlignHCenter
                    Accessible.ignored: true
                }
            }
        }
    }
}
