import QtQuick
import Sowstone

Section {
    id: root

    readonly property string backups: qsTr("Sowstone backups (*.sowstone)")

    title: qsTr("Your data")

    SettingRow {
        label: qsTr("Backup")
        detail: qsTr("Your games, ratings, settings and progress, in one file.")

        AppButton {
            text: qsTr("Back up…")
            available: !UserData.busy
            onClicked: target.askToSave(UserData.suggestedName(), root.backups)

            FilePrompt {
                id: target

                title: qsTr("Save a backup")
                onChosen: file => UserData.backUp(file)
            }
        }

        AppButton {
            text: qsTr("Restore…")
            available: !UserData.busy
            onClicked: source.askToOpen([root.backups, qsTr("All files (*)")])

            FilePrompt {
                id: source

                title: qsTr("Restore a backup")
                onChosen: file => question.ask(file)
            }

            AppDialog {
                id: question

                property url file

                function ask(backup: url): void {
                    file = backup;
                    open();
                }

                title: qsTr("Restore %1?").arg(LocalFiles.nameOf(question.file))
                message: qsTr("It replaces your games, ratings, settings and progress. Those that you have now are first set aside as a backup of their own.")
                acceptText: qsTr("Restore")
                onAccepted: UserData.restore(question.file)
            }
        }
    }

    SettingRow {
        visible: String(UserData.setAside) !== ""
        label: qsTr("Undo the last restore")
        detail: qsTr("Brings back what was here before it.")

        AppButton {
            text: qsTr("Undo…")
            available: !UserData.busy
            onClicked: question.ask(UserData.setAside)
        }
    }

    SettingRow {
        label: qsTr("Damaged games")
        detail: qsTr("Checks your library, and brings back the games that can still be read in a damaged one.")

        AppButton {
            text: qsTr("Check and rescue")
            available: !UserData.busy
            onClicked: UserData.rescue()
        }
    }
}
