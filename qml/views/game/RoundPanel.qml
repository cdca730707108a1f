pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// The score of a round that has just ended, while its stones still lie in the stores.
Panel {
    id: root

    required property Commentary commentary
    required property Scoreline score
    // It stays until it is answered, and not just for a moment.
    required property bool waits

    signal continued

    implicitWidth: Theme.px(400)
    implicitHeight: column.implicitHeight + 2 * Theme.gap
    border.color: Theme.accent
    border.width: Theme.space(2)
    Accessible.role: Accessible.Grouping
    Accessible.name: score.roundResult
    onVisibleChanged: if (visible && waits) onward.forceActiveFocus()

    component Face: Avatar {
        required property bool south

        player: south ? root.commentary.southName : root.commentary.northName
        character: south ? root.commentary.southCharacter : root.commentary.northCharacter
        size: Theme.space(44)
    }

    Announcement {
        text: root.visible ? root.score.roundResult + "\n" + root.score.roundScore : ""
    }
    ColumnLayout {
        id: column

        anchors.centerIn: parent
        width: root.width - 2 * Theme.margin
        spacing: Theme.space(6)

        Title {
            text: root.score.roundResult
            font.pixelSize: Theme.px(23)
            horizontalAlignment: Text.AlignHCenter
        }
        // Each face by its figure, whichever way the language is read.
        RowLayout {
            spacing: Theme.gap
            Layout.fillWidth: false
            Layout.alignment: Qt.AlignHCenter
            LayoutMirroring.enabled: false
            LayoutMirroring.childrenInherit: true

            Face {
                south: root.score.southIsLeft
            }
            AppText {
                objectName: "roundScore"
                text: root.score.roundScore
                color: Theme.gain
                font.pixelSize: Theme.titleFont
                font.bold: true
            }
            Face {
                south: !root.score.southIsLeft
            }
        }
        Remark {
            text: root.score.roundReason
            horizontalAlignment: Text.AlignHCenter
        }
        AppButton {
            id: onward

            objectName: "nextRound"
            text: root.score.inSets ? qsTr("Next set") : qsTr("Next round")
            iconName: "next"
            highlighted: true
            Layout.alignment: Qt.AlignHCenter
            onClicked: root.continued()
        }
    }
}
