pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// A game's house rules, and then any rule at all: questions on one side, and what they make on the other.
View {
    id: root

    required property string rules
    // It is called with the rules that are made.
    required property var take
    readonly property Workshop workshop: Workshop {
        demo.pace: App.pace
    }
    // What was last kept among the player's own games, and gives way to a later version.
    property string kept: rules
    readonly property bool sideBySide: Theme.room >= 800 && !Theme.portrait

    function keep(): string {
        App.ownGames.keep(workshop.rules, kept);
        kept = workshop.rules;
        return kept;
    }

    function use(): void {
        const take = root.take;
        take(keep());
        close();
    }

    title: workshop.altered ? workshop.title : qsTr("Make my own rules")
    guarded: workshop.altered && workshop.rules !== kept
    onCloseRequested: leaving.open()
    Component.onCompleted: workshop.startFrom(rules)

    actions: [
        AppButton {
            text: qsTr("Share…")
            iconName: "export"
            flat: true
            collapsed: root.crowded
            onClicked: sharer.askToSave(root.workshop.fileName, qsTr("Rules files (*.sowgame *.toml)"))
        },
        AppButton {
            visible: !root.navigator.game.linked
            text: qsTr("Play it")
            iconName: "play"
            collapsed: root.crowded
            onClicked: root.navigator.play(root.keep(), Profiles.computer, GameSetup.Standard)
        },
        AppButton {
            objectName: "useRules"
            text: qsTr("Use these rules")
            iconName: "check"
            highlighted: true
            collapsed: root.crowded
            onClicked: root.use()
        }
    ]

    component Bench: ColumnLayout {
        spacing: Theme.smallGap

        WorkshopBench {
            workshop: root.workshop
        }
    }
    component Finish: ColumnLayout {
        spacing: Theme.smallGap

        AppTextField {
            objectName: "gameName"
            text: root.workshop.name
            placeholderText: qsTr("Give your game a name")
            maximumLength: 30
            Layout.fillWidth: true
            Accessible.name: placeholderText
            onTextEdited: root.workshop.name = text
        }
        AppButton {
            objectName: "teach"
            visible: App.learner.rules !== root.workshop.rules
            text: root.workshop.needsLearning ? qsTr("Teach it to the computer") : qsTr("The computer knows this game")
            iconName: root.workshop.needsLearning ? "bulb" : "check"
            available: root.workshop.needsLearning
            flat: !available
            dimmed: false // it then only says so
            Layout.fillWidth: true
            onClicked: App.learner.learn(root.keep())
        }
        LearningProgress {
            visible: App.learner.rules === root.workshop.rules
        }
    }

    Connections {
        target: App.learner

        function onLearned(): void {
            root.workshop.refresh();
        }
    }

    Segmented {
        id: groups

        width: questions.width - 2 * questions.sideMargin
        x: questions.x + questions.sideMargin
        visible: root.sideBySide
        label: root.title
        choices: root.workshop.groups
        current: root.workshop.group
        onPicked: index => {
            root.workshop.group = index;
            questions.contentY = 0;
        }
    }
    ScrollColumn {
        id: questions

        anchors { left: parent.left; top: groups.visible ? groups.bottom : parent.top; bottom: parent.bottom; topMargin: Theme.smallGap }
        width: root.sideBySide ? Math.round(0.56 * parent.width) : parent.width
        spacing: Theme.smallGap

        Repeater {
            model: root.sideBySide ? 0 : 1

            Bench {
                Segmented {
                    label: root.title
                    choices: root.workshop.groups
                    current: root.workshop.group
                    Layout.fillWidth: true
                    onPicked: index => root.workshop.group = index
                }
            }
        }
        Paragraph {
            visible: root.workshop.questions.count === 0
            text: qsTr("This game has no house rules of its own. The other pages change any rule.")
            color: Theme.mutedText
        }
        Repeater {
            model: root.workshop.questions

            QuestionCard {
                required property int index

                onAnswered: answer => root.workshop.answer(index, answer)
                onPointed: root.workshop.pointAt(index)
            }
        }
        Repeater {
            model: root.sideBySide ? 0 : 1

            Finish {}
        }
    }
    ScrollColumn {
        anchors { left: questions.right; right: parent.right; top: parent.top; bottom: parent.bottom }
        visible: root.sideBySide
        fills: true

        Repeater {
            model: root.sideBySide ? 1 : 0

            Bench {
                Item {
                    Layout.fillHeight: true
                }
                Finish {}
            }
        }
    }

    FilePrompt {
        id: sharer

        title: qsTr("Share…")
        onChosen: file => {
            root.keep();
            App.reportSaving(file, root.workshop.saveTo(file));
        }
    }
    AppDialog {
        id: leaving

        title: qsTr("Use these rules?")
        message: root.workshop.title
        acceptText: qsTr("Use these rules")
        rejectText: qsTr("Drop the changes")
        discards: true
        onAccepted: root.use()
        onDiscarded: root.close()
    }
}
