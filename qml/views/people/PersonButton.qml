pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// Shows a person, and offers everyone else and a way to add one. Its owner sets `name` and answers `picked`.
Pressable {
    id: root

    property string name
    // What the choice is for.
    property string label
    property bool showsFace: true
    // Further items of its menu.
    property list<Command> commands

    signal picked(name: string)

    // A component of the dialog here would be loaded with the first frame.
    function ask(properties: var): void {
        const dialog = Qt.createComponent("PersonDialog.qml").createObject(root, properties) as PersonDialog;
        dialog.added.connect(root.picked);
        dialog.open();
    }

    text: name
    implicitWidth: Math.min(row.implicitWidth, Theme.px(230)) + leftPadding + rightPadding
    leftPadding: mirrored ? Theme.smallGap : Theme.space(4)
    rightPadding: mirrored ? Theme.space(4) : Theme.smallGap
    Accessible.role: Accessible.ButtonMenu
    Accessible.name: Words.fill(qsTr("%1: %2"), [label, text])
    onClicked: (menuComponent.createObject(root) as AppMenu).open()

    contentItem: RowLayout {
        id: row

        spacing: Theme.smallGap

        // Without a face it is centred, as a button's label is.
        Item {
            visible: !root.showsFace
            Layout.fillWidth: true
        }
        Avatar {
            visible: root.showsFace
            player: root.name
            size: Theme.controlHeight - 2 * Theme.space(4)
        }

        AppText {
            text: root.text
            font.bold: true
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Theme.px(11)
            Layout.fillWidth: true
            Layout.maximumWidth: root.showsFace ? Infinity : Math.ceil(implicitWidth)
            Accessible.ignored: true
        }

        Icon {
            name: "down"
            color: Theme.mutedText
            Layout.preferredWidth: Theme.px(18)
            Layout.preferredHeight: Theme.px(18)
        }
        Item {
            visible: !root.showsFace
            Layout.fillWidth: true
        }
    }

    background: Panel {
        implicitHeight: Theme.controlHeight
        radius: height / 2
        color: root.hovered ? Theme.hovered : Theme.raised

        FocusRing { holder: root }
    }

    Connections {
        target: Profiles

        function onEdited(name: string, heir: string, problem: string): void {
            if (problem === "" && name === root.name) {
                root.picked(heir || Profiles.current);
            }
        }
    }

    Component {
        id: menuComponent

        AppMenu {
            onClosed: destroy()

            // First, so that it is in sight however many people there are.
            AppMenuItem {
                text: qsTr("Add a person…")
                onTriggered: root.ask({})
            }

            Repeater {
                model: Profiles.names

                PersonMenuItem {
                    required property int index

                    checked: modelData === root.name
                    opensGroup: index === 0
                    onTriggered: root.picked(modelData)
                }
            }

            Repeater {
                model: root.commands.length

                AppMenuItem {
                    required property int index

                    command: root.commands[index]
                    opensGroup: index === 0
                }
            }
        }
    }
}
