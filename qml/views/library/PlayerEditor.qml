pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// The button for renaming, merging and deleting a player, and its questions.
AppButton {
    id: root

    required property PlayerPage page
    // The question whose edit the library is making, and its place for a refusal.
    property AppDialog asked
    property AppText askedProblem

    signal removed

    component Problem: AppText {
        visible: text !== ""
        color: Theme.warning
        wrapMode: Text.Wrap
        Layout.fillWidth: true
        onTextChanged: sentence => App.announce(sentence)
    }

    // The menu that opened it is gone by the time it closes, and would take the keyboard with it.
    component Question: AppDialog {
        onClosed: root.forceActiveFocus()
    }

    function awaitEdit(dialog: AppDialog, problem: Problem): void {
        asked = dialog;
        askedProblem = problem;
    }

    text: qsTr("Edit player")
    iconName: "person"
    Accessible.role: Accessible.ButtonMenu
    onClicked: menu.open()

    Connections {
        target: root.page

        // A refused edit asks again, and says why.
        function onEdited(problem: string): void {
            root.askedProblem.text = problem;
            if (problem !== "") {
                root.asked.open();
            } else if (root.asked === removal) {
                root.removed();
            }
        }
    }

    AppMenu {
        id: menu

        onAboutToShow: renameProblem.text = mergeProblem.text = removeProblem.text = ""

        AppMenuItem {
            text: qsTr("Rename…")
            onTriggered: {
                newName.text = root.page.name;
                renaming.open();
            }
        }
        AppMenuItem {
            text: qsTr("Merge into another player…")
            enabled: root.page.others.count > 0
            onTriggered: {
                merging.other = "";
                merging.open();
            }
        }
        AppMenuItem {
            text: qsTr("Delete…")
            onTriggered: removal.open()
        }
    }

    Question {
        id: renaming

        title: qsTr("Rename %1").arg(root.page.name)
        acceptText: qsTr("Rename")
        acceptable: newName.text.trim() !== ""
        onOpened: {
            newName.selectAll();
            newName.forceActiveFocus();
        }
        onAccepted: {
            root.awaitEdit(renaming, renameProblem);
            root.page.rename(newName.text);
        }

        AppTextField {
            id: newName

            faulty: renameProblem.visible
            Layout.fillWidth: true
            Accessible.name: qsTr("New name")
            onAccepted: renaming.accept()
        }
        Problem {
            id: renameProblem
        }
    }

    Question {
        id: merging

        property string other

        title: qsTr("Merge %1 into another player").arg(root.page.name)
        message: qsTr("All the games go to the player you choose, and ratings are worked out again. This cannot be undone.")
        acceptText: qsTr("Merge")
        acceptable: other !== ""
        onOpened: target.forceActiveFocus()
        onAccepted: {
            root.awaitEdit(merging, mergeProblem);
            root.page.mergeInto(other);
        }

        ChoiceButton {
            id: target

            text: merging.other !== "" ? merging.other : qsTr("Choose a player")
            choices: root.page.others
            onPicked: value => merging.other = value
        }
        Problem {
            id: mergeProblem
        }
    }

    Question {
        id: removal

        title: qsTr("Delete %1?").arg(root.page.name)
        message: qsTr("The player is withdrawn from any tournament that is under way.") + "\n\n"
            + qsTr("The name and its ratings leave the leaderboard. The games stay in the opponents' histories, without the name. This cannot be undone.")
        acceptText: qsTr("Delete")
        onAccepted: {
            root.awaitEdit(removal, removeProblem);
            root.page.remove();
        }

        Problem {
            id: removeProblem
        }
    }
}
