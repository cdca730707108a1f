pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// Lies over the empty pits, between the full stores.
Panel {
    id: root

    required property Commentary commentary
    required property GameEnding ending
    // What the first button says, such as a rematch; whether it can be taken; and whether it outranks all else.
    property string nextStep
    property bool nextStepIsOpen: true
    property bool hasNextStepOnly: false
    // What the last button says.
    property string otherGame
    // Whether the person who is playing still has the default name.
    property bool asksName: false
    readonly property real buttonsWidth: rematch.fullWidth + review.fullWidth + another.fullWidth + 2 * Theme.smallGap
    readonly property bool cheering: commentary.worthCheering
    readonly property bool reviewsFirst: ending.lostToComputer && !hasNextStepOnly

    signal nextStepRequested
    // At a move, or at the most decisive mistake with -1.
    signal reviewRequested(move: int)
    signal otherGameRequested
    signal dismissed

    implicitWidth: Math.max(Theme.px(400), buttonsWidth + 2 * Theme.margin)
    implicitHeight: column.implicitHeight + 2 * Theme.space(16)
    radius: Theme.space(20)
    color: Theme.pick(Theme.tableBottom, Theme.panel, Theme.panel)
    border.color: cheering ? Theme.accent : Theme.line
    border.width: Theme.space(cheering ? 3 : 1)

    Accessible.role: Accessible.AlertMessage
    Accessible.name: commentary.result

    component Note: Remark {
        horizontalAlignment: Text.AlignHCenter
    }

    component Scorer: Paragraph {
        required property bool south

        text: south ? root.commentary.southName : root.commentary.northName
        color: south ? Theme.southInk : Theme.northInk
        font.bold: true
        Layout.preferredWidth: 1
    }

    // Clicks must not reach the pits beneath.
    MouseArea {
        anchors.fill: parent
        hoverEnabled: true
    }

    Component {
        id: nameDialog

        PersonDialog { first: true }
    }

    ScrollColumn {
        id: column

        anchors { fill: parent; topMargin: Theme.space(16); bottomMargin: Theme.space(16) }
        sideMargin: Theme.margin
        spacing: Theme.space(4)

        Icon {
            objectName: "trophy"
            visible: root.cheering
            name: "trophy"
            color: Theme.accent
            Layout.preferredWidth: Theme.space(52)
            Layout.preferredHeight: Theme.space(52)
            Layout.alignment: Qt.AlignHCenter
        }
        Paragraph {
            objectName: "result"
            text: root.commentary.result
            color: root.cheering ? Theme.accent : Theme.text
            font.pixelSize: Theme.titleFont
            font.bold: true
            horizontalAlignment: Text.AlignHCenter
            Layout.leftMargin: Theme.px(24)
            Layout.rightMargin: Theme.px(24)
        }
        // As the stores lie, whichever way the language is read.
        RowLayout {
            spacing: Theme.gap
            LayoutMirroring.enabled: false
            LayoutMirroring.childrenInherit: true

            Scorer {
                south: root.commentary.southOnLeft
                horizontalAlignment: Text.AlignRight
            }
            AppText {
                objectName: "score"
                elide: Text.ElideNone
                text: root.commentary.score
                font.pixelSize: Theme.px(34)
                font.bold: true
                // Qt 6.4 can overlook a text that has grown while it was hidden.
                onVisibleChanged: LayoutRepair.around(this)
            }
            Scorer {
                south: !root.commentary.southOnLeft
            }
        }
        Note {
            text: root.commentary.ending
        }
        Note {
            objectName: "ratings"
            text: root.ending.ratings
            color: Theme.text
        }
        Note {
            objectName: "series"
            text: root.ending.series
            color: Theme.text
        }
        AppButton {
            visible: root.asksName
            text: qsTr("What is your name?")
            iconName: "person"
            Layout.fillWidth: true
            Layout.topMargin: Theme.space(10)
            onClicked: (nameDialog.createObject(root, { name: Profiles.current }) as PersonDialog).open()
        }

        AppButton {
            id: stronger

            visible: root.ending.fresh && root.ending.nextLevel > 0
            text: qsTr("Take on level %1").arg(root.ending.nextLevel)
            iconName: "up"
            highlighted: true
            Layout.fillWidth: true
            Layout.topMargin: Theme.space(10)
            onClicked: root.ending.playNextLevel()
        }
        GridLayout {
            columns: root.buttonsWidth + 2 * Theme.margin <= root.width ? 3 : 1
            columnSpacing: Theme.smallGap
            rowSpacing: Theme.smallGap
            Layout.alignment: Qt.AlignHCenter
            Layout.topMargin: Theme.space(10)

            AppButton {
                id: rematch

                text: root.nextStep
                available: root.nextStepIsOpen
                highlighted: !root.reviewsFirst && !stronger.visible
                Layout.fillWidth: true
                onClicked: root.nextStepRequested()
            }
            AppButton {
                id: review

                text: qsTr("Review")
                highlighted: root.reviewsFirst
                Layout.fillWidth: true
                onClicked: root.reviewRequested(-1)
            }
            AppButton {
                id: another

                text: root.otherGame
                Layout.fillWidth: true
                onClicked: root.otherGameRequested()
            }
        }
        // It is found a moment later, and must not move the buttons then.
        AppButton {
            objectName: "turningPoint"
            visible: root.ending.fresh
            enabled: root.ending.turningMove >= 0
            opacity: enabled ? 1 : 0
            text: qsTr("Turning point: move %1").arg(root.ending.turningMove + 1)
            iconName: "flag"
            flat: true
            Layout.fillWidth: true
            Accessible.ignored: !enabled
            onClicked: root.reviewRequested(root.ending.turningMove)
        }
    }

    IconButton {
        anchors { top: parent.top; right: parent.right; margins: Theme.space(6) }
        text: qsTr("Show the board")
        iconName: "close"
        onClicked: root.dismissed()
    }
}
