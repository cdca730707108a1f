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
    readonly property bool climbs: cheering && ending.suggested.player !== ""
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

        spacing: Theme.space(2)
        Layout.fillWidth: false
        Layout.preferredWidth: Math.min(Theme.px(170), 0.27 * root.width)

        Rectangle {
            implicitWidth: face.size + 2 * Theme.space(4)
            implicitHeight: implicitWidth
            radius: width / 2
            color: scorer.won ? Theme.gainMark : "transparent"
            Layout.alignment: Qt.AlignHCenter

            Avatar {
                id: face

                anchors.centerIn: parent
                player: name.text
                character: scorer.south ? root.commentary.southCharacter : root.commentary.northCharacter
                size: Theme.space(84 / Math.sqrt(Theme.textScale))
            }
        }
        Paragraph {
            id: name

            text: scorer.south ? root.commentary.southName : root.commentary.northName
            font.bold: true
            horizontalAlignment: Text.AlignHCenter
        }
    }

    // The winner first, whichever way the language is read.
    RowLayout {
        spacing: 0
        Layout.fillWidth: false
        Layout.alignment: Qt.AlignHCenter
        LayoutMirroring.enabled: false
        LayoutMirroring.childrenInherit: true

        Scorer {
            south: !root.score.northWon
        }
        AppText {
            readonly property var scores: !root.score.northWon ? [root.score.southScore, root.score.northScore] : [root.score.northScore, root.score.southScore]
            // Both count at one pace, so the loser's stops first.
            readonly property int counted: Math.ceil(root.within(0.1, 0.65) * Math.max(scores[0], scores[1]))

            objectName: "score"
            visible: root.score.counted
            text: Math.min(counted, scores[0]) + " – " + Math.min(counted, scores[1])
            font.pixelSize: Theme.space(54)
            font.bold: true
            fontSizeMode: Text.HorizontalFit
            horizontalAlignment: Text.AlignHCenter
            Layout.preferredWidth: Math.min(Theme.space(250), 0.36 * root.width)
            Layout.bottomMargin: Theme.px(20)
            Accessible.name: scores[0] + " – " + scores[1]
        }
        Scorer {
            south: root.score.northWon
        }
    }
    Note {
        objectName: "remarks"
        text: Words.join([root.score.reason, root.ending.series])
    }
    Note {
        objectName: "ratings"
        text: root.ending.ratings
    }
    Note {
        objectName: "consolation"
        text: root.ending.consolation
        color: Theme.text
        font.pixelSize: Theme.largeFont
    }
    GridLayout {
        visible: root.ending.stars > 0 || root.ending.badges.count > 0
        columns: Theme.room < 800 ? 1 : -1
        columnSpacing: Theme.space(36)
        Layout.fillWidth: false
        Layout.maximumWidth: root.width - 2 * Theme.margin
        Layout.alignment: Qt.AlignHCenter

        Stars {
            objectName: "stars"
            visible: root.ending.stars > 0
            won: root.ending.stars - root.ending.newStars * (1 - root.within(0.65, 0.9))
            size: Theme.space(44)
            Layout.alignment: Qt.AlignHCenter
            Accessible.role: Accessible.StaticText
            Accessible.name: text
        }
        Repeater {
            model: root.ending.badges

            Badge {
                objectName: "badge"
                //: %1 is who has earned a badge
                note: root.ending.game.hotSeat ? qsTr("New for %1").arg(Array.from(entry.earners).join(", ")) : qsTr("A new badge!")
                opacity: root.within(0.85, 1)
            }
        }
    }
    Note {
        objectName: "nextStar"
        text: root.ending.stars === 1 ? qsTr("For the second star, win without the coach, hints or undos.") : root.ending.stars === 2 ? qsTr("Win three times without help for the third star.") : ""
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
            objectName: "stronger"
            visible: root.climbs
            //: %1 is the character on the next level
            text: qsTr("Take on %1").arg(root.ending.suggested.name)
            iconName: "up"
            highlighted: true
            onClicked: root.ending.playSuggested()
        },
        StageButton {
            text: root.nextStep
            available: root.nextStepIsOpen
            highlighted: !root.climbs
            onClicked: root.nextStepRequested()
        },
        StageButton {
            objectName: "easier"
            visible: !root.cheering && root.ending.suggested.player !== ""
            //: %1 is the character on the level below
            text: qsTr("An easier game with %1").arg(root.ending.suggested.name)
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
        text: !root.visible ? "" : Words.join([root.ending.consolation, root.ending.badges.count > 0 ? qsTr("A new badge!") : ""])
    }
    Component {
        id: nameDialog

        PersonDialog { first: true }
    }
}
