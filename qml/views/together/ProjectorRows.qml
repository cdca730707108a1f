pragma ComponentBehavior: Bound
import QtQuick
import Sowstone

// A sheet of pairings or standings, in two columns where one would be too small to read.
Item {
    id: root

    required property Projector projector
    required property real unit
    readonly property bool paired: projector.slide === Projector.Pairings
    readonly property int columns: projector.rowsPerSheet > 10 && width > height ? 2 : 1
    readonly property int rows: Math.ceil(projector.rowsPerSheet / columns)
    readonly property real gutter: 24 * unit
    readonly property real columnWidth: (width - (columns - 1) * gutter) / columns
    readonly property real headHeight: paired ? 28 * unit : 0
    readonly property real rowHeight: Math.min((height - headHeight) / rows, (columns > 1 ? 60 : 84) * unit)
    readonly property list<real> shares: paired ? [0.09, 0.39, 0.13, 0.39] : [0.1, 0.47, 0.3, 0.13]

    component Cell: ProjectorText {
        required property int index

        width: root.shares[index] * root.columnWidth
        leftPadding: 8 * root.unit
        rightPadding: leftPadding
        horizontalAlignment: index === 0 || index === (root.paired ? 2 : 3) ? Text.AlignHCenter
            : root.paired && index === 1 ? Text.AlignRight : Text.AlignLeft
        Accessible.ignored: true
    }

    Row {
        width: root.width
        spacing: root.gutter

        Repeater {
            model: root.paired ? root.columns : 0

            Row {
                Repeater {
                    model: 4

                    Cell {
                        height: root.headHeight
                        //: One of the numbered places at which a round's games are played
                        text: [qsTr("Board"), qsTr("South starts"), "", qsTr("North")][index]
                        color: Theme.mutedText
                        font.pixelSize: Math.max(8, Math.round(0.7 * height))
                    }
                }
            }
        }
    }
    Grid {
        y: root.headHeight
        width: root.width
        rows: root.rows
        flow: Grid.TopToBottom
        columnSpacing: root.gutter
        rowSpacing: 4 * root.unit

        Repeater {
            model: root.visible ? root.projector.rows : null

            Panel {
                id: row

                required property tableEntry entry

                width: root.columnWidth
                height: root.rowHeight - 4 * root.unit
                radius: 10 * root.unit
                Accessible.role: Accessible.StaticText
                Accessible.name: entry.spoken

                Row {
                    Repeater {
                        model: 4

                        Cell {
                            readonly property bool quiet: root.paired ? index === 3 && row.entry.muted : index === 2 || row.entry.muted
                            readonly property string cell: row.entry.cells[index] ?? ""

                            height: row.height
                            // A score runs as the names do.
                            text: root.paired && index === 2 && App.rightToLeft ? "\u202d" + cell.split(" ").reverse().join(" ") : cell
                            color: index === 0 ? Theme.accent : quiet ? Theme.mutedText : Theme.text
                            font.pixelSize: Math.max(8, Math.round((quiet ? 0.45 : 0.6) * height))
                            font.bold: !quiet
                        }
                    }
                }
            }
        }
    }
}
