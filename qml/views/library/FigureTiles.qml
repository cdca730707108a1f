pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// A player's figures under a title, each over its name.
ColumnLayout {
    id: root

    property string title
    required property TypedList figures

    visible: figures.count > 0
    spacing: Theme.smallGap
    Layout.preferredWidth: 1
    Layout.fillHeight: false
    Layout.alignment: Qt.AlignTop

    SectionTitle {
        visible: text !== ""
        text: root.title
        wrapMode: Text.Wrap
        Layout.fillWidth: true
    }
    Panel {
        implicitHeight: grid.implicitHeight + 2 * Theme.smallGap
        Layout.fillWidth: true

        Grid {
            id: grid

            anchors.centerIn: parent
            columns: Theme.room < 600 ? 3 : Math.max(1, root.figures.count)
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
                        font.pixelSize: Theme.px(26)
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
}
