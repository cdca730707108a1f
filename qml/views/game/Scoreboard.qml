pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// The two players and their scores on a `Stage`: each on the side of their store, whichever way the language is read.
RowLayout {
    id: root

    required property Commentary commentary
    required property Scoreline score
    // How far the count has come, and the rays behind the winner, from 0 to 1.
    property real counted: 1
    property real shine: 0

    spacing: 0
    Layout.fillWidth: false
    Layout.alignment: Qt.AlignHCenter
    LayoutMirroring.enabled: false
    LayoutMirroring.childrenInherit: true

    component Scorer: ColumnLayout {
        id: scorer

        required property bool south
        readonly property bool won: south ? root.score.southWon : root.score.northWon

        spacing: Theme.space(root.shine > 0 ? 12 / Theme.textScale : 2)
        Layout.fillWidth: false
        Layout.preferredWidth: 0.26 * Theme.stageWidth

        Avatar {
            player: name.text
            character: scorer.south ? root.commentary.southCharacter : root.commentary.northCharacter
            size: Theme.space(92 / Math.sqrt(Theme.textScale))
            Layout.alignment: Qt.AlignHCenter
            Layout.topMargin: size / 6

            Rays {
                shining: scorer.won && root.shine > 0
                scale: root.shine
            }
        }
        Paragraph {
            id: name

            text: scorer.south ? root.commentary.southName : root.commentary.northName
            font.bold: true
            horizontalAlignment: Text.AlignHCenter
        }
    }

    // Both count at one pace, so the loser's stops first.
    component Figure: AppText {
        required property bool south
        readonly property int total: south ? root.score.southScore : root.score.northScore

        objectName: south ? "southScore" : "northScore"
        visible: root.score.counted
        text: Math.min(total, Math.ceil(root.counted * Math.max(root.score.southScore, root.score.northScore)))
        color: (south ? root.score.southWon : root.score.northWon) ? Theme.gain : Theme.text
        font.pixelSize: Theme.space(58)
        font.bold: true
        fontSizeMode: Text.HorizontalFit
        horizontalAlignment: Text.AlignHCenter
        Layout.preferredWidth: 0.16 * Theme.stageWidth
        Accessible.name: (south ? root.commentary.southName : root.commentary.northName) + " " + total
    }

    Scorer {
        south: root.score.southIsLeft
    }
    Figure {
        south: root.score.southIsLeft
    }
    Rectangle {
        visible: root.score.counted
        implicitWidth: Theme.space(20)
        implicitHeight: Theme.space(4)
        color: Theme.line
    }
    Figure {
        south: !root.score.southIsLeft
    }
    Scorer {
        south: !root.score.southIsLeft
    }
}
