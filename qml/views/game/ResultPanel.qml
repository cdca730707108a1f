pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// The end of a game: who won, the score counting up, what it has earned, and what to play next.
Stage {
    id: root

    required property Commentary commentary
    required property Scoreline score
    required property GameEnding ending
    // What the first button says, such as a rematch, and whether it can be taken.
    property string nextStep
    property bool nextStepIsOpen: true
    // What the last button says.
    property string otherGame
    // Whether the person who is playing still has the default name.
    property bool asksName: false
    readonly property string suggestion: cheering
        //: %1 is the character on the next level
        ? qsTr("Take on %1").arg(ending.suggested.name)
        //: %1 is the character on the level below
        : qsTr("An easier game with %1").arg(ending.suggested.name)
    readonly property bool announcing: visible && ending.fresh

    signal nextStepRequested
    signal reviewRequested
    signal otherGameRequested

    title: score.headline
    cheering: score.worthCheering
    staged: ending.fresh
    closeText: qsTr("Show the board")

    component Note: Remark {
        font.pixelSize: Theme.px(15)
        horizontalAlignment: Text.AlignHCenter
    }

    component Scorer: ColumnLayout {
        id: scorer

        required property bool south
        readonly property bool won: south ? root.score.southWon : root.score.northWon

        spacing: Theme.space(root.cheering ? 12 / Theme.textScale : 2)
        Layout.fillWidth: false
        Layout.preferredWidth: 0.26 * Theme.stageWidth

        Avatar {
            player: name.text
            character: scorer.south ? root.commentary.southCharacter : root.commentary.northCharacter
            size: Theme.space(92 / Math.sqrt(Theme.textScale))
            Layout.alignment: Qt.AlignHCenter
            Layout.topMargin: size / 6

            Picture {
                z: -1
                anchors.centerIn: parent
                name: scorer.won && root.cheering && root.visible ? "badges/rays" : ""
                size: 1.5 * parent.width
                scale: 0.5 + 0.5 * root.within(0.6, 0.75)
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
        text: Math.min(total, Math.ceil(root.within(0.1, 0.65) * Math.max(root.score.southScore, root.score.northScore)))
        color: (south ? root.score.southWon : root.score.northWon) ? Theme.gain : Theme.text
        font.pixelSize: Theme.space(58)
        font.bold: true
        fontSizeMode: Text.HorizontalFit
        horizontalAlignment: Text.AlignHCenter
        Layout.preferredWidth: 0.16 * Theme.stageWidth
        Accessible.name: (south ? root.commentary.southName : root.commentary.northName) + " " + total
    }

    // Each on the side of their store, whichever way the language is read.
    RowLayout {
        spacing: 0
        Layout.fillWidth: false
        Layout.alignment: Qt.AlignHCenter
        LayoutMirroring.enabled: false
        LayoutMirroring.childrenInherit: true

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
    Note {
        objectName: "consolation"
        text: root.ending.consolation
        color: Theme.text
        font.pixelSize: Theme.largeFont
    }
    Note {
        objectName: "remarks"
        text: Words.join([root.score.reason, root.ending.series])
    }
    Note {
        objectName: "ratings"
        text: root.ending.ratings
    }
    Rewards {
        ending: root.ending
        starsShown: root.within(0.65, 0.9)
        badgesShown: root.within(0.85, 1)
        Layout.fillWidth: true
    }
    AppButton {
        visible: root.asksName
        text: qsTr("What is your name?")
        iconName: "person"
        flat: true
        Layout.alignment: Qt.AlignHCenter
        onClicked: (nameDialog.createObject(root, { name: Profiles.current }) as PersonDialog).open()
    }

    buttons: [
        StageButton {
            objectName: root.cheering ? "stronger" : "easier"
            visible: root.ending.urgesSuggested
            text: root.suggestion
            iconName: root.cheering ? "up" : ""
            highlighted: true
            onClicked: root.ending.playSuggested()
        },
        StageButton {
            text: root.nextStep
            available: root.nextStepIsOpen
            highlighted: !root.ending.urgesSuggested
            onClicked: root.nextStepRequested()
        },
        StageButton {
            objectName: "easier"
            visible: !root.ending.urgesSuggested && root.ending.suggested.player !== ""
            text: root.suggestion
            onClicked: root.ending.playSuggested()
        },
        StageButton {
            text: qsTr("Review")
            onClicked: root.reviewRequested()
        },
        StageButton {
            text: root.otherGame
            onClicked: root.otherGameRequested()
        }
    ]

    Announcement {
        text: !root.visible ? "" : Words.join([root.ending.consolation, root.ending.badges.count > 0 ? qsTranslate("Rewards", "A new badge!") : ""])
    }
    Component {
        id: nameDialog

        PersonDialog { first: true }
    }
}
