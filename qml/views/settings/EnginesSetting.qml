pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

Section {
    id: root

    readonly property EngineEditor editor: EngineEditor {
        settings: App.settings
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
                onClicked: root.editor.remove(engine.label)
            }
        }
    }

    SettingRow {
        label: qsTr("Play against another program")
        detail: qsTr("Any engine that speaks UCI will do. It then stands among the computer's levels. Add only programs that you trust.")

        AppButton {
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
                        onAccepted: adding.accept()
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
                    onAccepted: adding.accept()
                }

                AppText {
                    visible: command.text !== "" && text !== ""
                    text: adding.problem
                    color: Theme.warning
                    font.pixelSize: Theme.smallFont
                    wrapMode: Text.Wrap
                    Layout.fillWidth: true
                    onTextChanged: sentence => App.announce(visible ? sentence : "")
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
