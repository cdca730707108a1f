import QtQuick
import QtQuick.Layouts
import Sowstone

// A row of a `GameRowsModel` in the explorer, where all have the same rules and room is short.
ListRow {
    id: root

    required property real key
    required property string pairing
    required property string south
    required property string north
    required property string score
    required property string status
    required property bool resumable
    required property string occasion
    readonly property string result: resumable || score === "" ? status : score

    text: pairing
    verticalPadding: Theme.px(3)
    Accessible.description: `${result}\n${occasion}`

    contentItem: RowLayout {
        spacing: Theme.smallGap

        ColumnLayout {
            spacing: 0

            Paragraph {
                text: `${root.south} – ${root.north}`
                font.pixelSize: Theme.smallFont
                Accessible.ignored: true
            }
            Remark {
                text: root.occasion
                font.pixelSize: Theme.px(12)
                Accessible.ignored: true
            }
        }
        AppText {
            text: root.result
            font { pixelSize: Theme.smallFont; bold: true }
            wrapMode: Text.Wrap
            horizontalAlignment: Text.AlignRight
            Layout.maximumWidth: 0.35 * root.width
            Accessible.ignored: true
        }
    }
}
