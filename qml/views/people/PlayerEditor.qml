pragma ComponentBehavior: Bound
import QtQuick
import Sowstone

// The button for renaming, merging and deleting a person, and its questions.
MenuButton {
    id: root

    required property string name

    readonly property Component renaming: PersonDialog {}
    readonly property Question merging: Question {
        title: qsTr("Merge %1 into another player").arg(root.name)
        message: qsTr("All the games go to the player you choose, and ratings are worked out again. This cannot be undone.")
        acceptText: qsTr("Merge")
        acceptable: target.current >= 0
        onAboutToShow: {
            target.choices = Array.from(Profiles.names).filter(other => other !== root.name);
            target.current = -1;
        }
        onOpened: target.forceActiveFocus()
        onApplied: Profiles.merge(root.name, target.text)

        OptionButton {
            id: target

            text: choices[current] ?? qsTr("Choose a player")
            onPicked: index => current = index
        }
    }
    readonly property Question removal: Question {
        title: qsTr("Delete %1?").arg(root.name)
        message: qsTr("%1 leaves the leaderboard and any running tournament, and loses all progress in lessons and puzzles. Other players keep their games, without this name. This cannot be undone.").arg(root.name)
        acceptText: qsTr("Delete")
        dangerous: true
        onApplied: Profiles.remove(root.name)
    }

    // It stays until the library has made its edit, and says why if that is refused.
    component Question: AppDialog {
        id: question

        applies: true
        onAboutToShow: problem.text = ""

        Problem {
            id: problem
        }

        Connections {
            target: Profiles

            function onEdited(name: string, heir: string, refusal: string): void {
                problem.text = question.visible ? refusal : "";
                if (refusal === "") {
                    question.close();
                }
            }
        }
    }

    text: qsTr("Edit player")
    iconName: "person"

    AppMenuItem {
        text: Commands.editPerson.text
        onTriggered: (root.renaming.createObject(root, { name: root.name }) as PersonDialog).open()
    }

    AppMenuItem {
        text: qsTr("Merge into another player…")
        offered: Profiles.names.length > 1
        onTriggered: root.merging.open()
    }

    AppMenuItem {
        text: qsTr("Delete…")
        onTriggered: root.removal.open()
    }
}
