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

    component Suggestion: StageButton {
        objectName: root.cheering ? "stronger" : "easier"
        text: root.ending.suggestedHeadStart > 0 ? qsTr("Try with a head start")
            //: %1 is the character on the next level
            : root.cheering ? qsTr("Take on %1").arg(root.ending.suggested.name)
            //: %1 is the character on the level below
            : qsTr("An easier game with %1").arg(root.ending.suggested.name)
        iconName: root.cheering ? "up" : ""
        onClicked: root.ending.playSuggested()
    }

    Scoreboard {
        commentary: root.commentary
        score: root.score
        counted: root.within(0.1, 0.65)
        shine: root.cheering && root.visible ? 0.5 + 0.5 * root.within(0.6, 0.75) : 0
    }
    Rewards {
        ending: root.ending
        starsShown: root.within(0.65, 0.9)
        badgesShown: root.within(0.85, 1)
        Layout.fillWidth: true
    }
    Note {
        objectName: "consolation"
        text: root.ending.consolation
        color: Theme.text
        font.pixelSize: Theme.largeFont
    }
    Note {
        objectName: "remarks"
        text: root.score.reason
    }
    Note {
        objectName: "series"
        text: root.ending.series
    }
    Note {
        objectName: "ratings"
        text: root.ending.ratings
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
        Suggestion {
            visible: root.ending.urgesSuggested
            highlighted: true
        },
        StageButton {
            text: root.nextStep
            available: root.nextStepIsOpen
            highlighted: !root.ending.urgesSuggested
            onClicked: root.nextStepRequested()
        },
        Suggestion {
            visible: !root.ending.urgesSuggested && (root.ending.suggested.player !== "" || root.ending.suggestedHeadStart > 0)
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
