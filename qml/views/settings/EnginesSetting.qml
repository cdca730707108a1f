pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

Section {
    id: root

    readonly property EngineEditor editor: EngineEditor {
        settings: App.settings
    }

    // The row that had the focus has gone, and the next one's Allow must not take a second Enter.
    function leaveRow(sentence: string) {
        addButton.forceActiveFocus(Qt.TabFocusReason);
        App.announce(sentence);
    }

    function allowHeld(row: int, engine: string) {
        const refusal = editor.allowHeld(row);
        if (refusal === "")
            leaveRow(qsTr("%1 is allowed.").arg(engine));
        else
            App.notice(refusal);
    }

    function removeHeld(row: int, engine: string) {
        editor.removeHeld(row);
        leaveRow(qsTr("%1 is removed.").arg(engine));
    }

    title: qsTr("Outside engines")

    Repeater {
        model: App.engines

        SettingRow {
            id: engine

            required property choiceEntry entry

            label: entry.title
            detail: entry.value

            AppButton {
                text: qsTr("Remove %1").arg(engine.label)
                iconName: "trash"
                iconOnly: true
                onClicked: root.editor.remove(engine.label, engine.detail)
            }
        }
    }

    Paragraph {
        visible: root.editor.held.count > 0
        text: qsTr("These engines came with a backup, and are off. An engine can do anything on this computer that you can, so allow only a command that you know.")
        color: Theme.warning
    }

    Repeater {
        model: root.editor.held

        SettingRow {
            id: held

            required property int index
            required property choiceEntry entry

            label: entry.title
            detail: entry.value

            AppButton {
                text: qsTr("Allow")
                Accessible.name: qsTr("Allow %1").arg(held.label)
                Accessible.description: qsTr("It came with a backup, and would run this command: %1").arg(held.detail)
                onClicked: root.allowHeld(held.index, held.label)
            }
            AppButton {
                text: qsTr("Remove %1").arg(held.label)
                iconName: "trash"
                iconOnly: true
                onClicked: root.removeHeld(held.index, held.label)
            }
        }
    }

    SettingRow {
        label: qsTr("Play against another program")
        detail: qsTr("Any engine that speaks UCI will do. It then stands among the computer's levels. Add only programs that you trust.")

        AppButton {
            id: addButton

            text: qsTr("Add an engine…")
            iconName: "plus"
            onClicked: {
                name.text = command.text = "";
                adding.open();
            }

            AppDialog {
                id: adding

                readonly property string problem: root.editor.problem(name.text, command.text)

                title: qsTr("Add an engine")
                //: {rules} stays as it is
                message: qsTr("Put quotes around a path with spaces. {rules} in the command stands for the rules of the game.")
                acceptText: qsTr("Add")
                acceptable: problem === ""
                onOpened: command.forceActiveFocus()
                onAccepted: root.editor.add(name.text, command.text)

                RowLayout {
                    spacing: Theme.smallGap

                    AppTextField {
                        id: command

                        placeholderText: qsTr("Command")
                        Layout.fillWidth: true
                        Accessible.name: placeholderText
                        onAccepted: adding.submit()
                    }

                    AppButton {
                        text: qsTr("Choose the program")
                        iconName: "folder"
                        iconOnly: true
                        onClicked: program.askToOpen([qsTr("All files (*)")])
                    }
                }

                AppTextField {
                    id: name

                    placeholderText: qsTr("Name")
                    Layout.fillWidth: true
                    Accessible.name: placeholderText
                    onAccepted: adding.submit()
                }

                Problem {
                    text: command.text === "" ? "" : adding.problem
                }
            }

            FilePrompt {
                id: program

                title: qsTr("Choose the program")
                onChosen: file => command.text = root.editor.commandFor(file)
            }
        }
    }
}
