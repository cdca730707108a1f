import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Sowstone

// A question with two answers. Children go between the message and the buttons.
T.Dialog {
    id: root

    property string message
    property string acceptText: qsTr("OK")
    property string rejectText: qsTr("Cancel")
    property bool acceptable: true
    // Accepting loses something.
    property bool dangerous: false
    // The answer may be refused. It then ends in `applied`, and the dialog stays until its owner closes it.
    property bool applies: false
    // The other button gives something up, and so is not the same as Escape. It ends in `discarded`.
    property bool discards: false
    // The field that takes the keyboard, in place of the button.
    property LabelledField firstField
    default property alias fields: fieldColumn.data

    function submit(): void {
        if (acceptable) {
            applies ? applied() : accept();
        }
    }

    parent: T.Overlay.overlay
    anchors.centerIn: parent
    implicitWidth: Math.min(Theme.px(500), Theme.windowWidth - 2 * Theme.gap)
    implicitHeight: Math.min(implicitContentHeight + topPadding + bottomPadding, Theme.windowHeight - 2 * Theme.gap)
    horizontalPadding: Theme.space(12)
    verticalPadding: Theme.space(20)
    modal: true
    focus: true

    onAboutToShow: App.announce(title + "\n" + message)
    onOpened: firstField ? firstField.typeOver() : acceptButton.forceActiveFocus()

    T.Overlay.modal: Rectangle {
        color: Theme.scrim
    }
    background: Panel {
        border.color: Theme.line
    }

    contentItem: ScrollColumn {
        LayoutMirroring.enabled: App.rightToLeft
        LayoutMirroring.childrenInherit: true
        Accessible.role: Accessible.Dialog
        Accessible.name: root.title
        Accessible.description: root.message

        Title {
            text: root.title
            font.pixelSize: Theme.px(23)
        }
        Paragraph {
            visible: text !== ""
            text: root.message
            color: Theme.mutedText
        }
        ColumnLayout {
            id: fieldColumn

            visible: children.length > 0
            spacing: Theme.smallGap
        }
        RowLayout {
            spacing: Theme.smallGap
            Layout.fillWidth: true
            Layout.alignment: Qt.AlignRight
            Layout.topMargin: Theme.smallGap

            AppButton {
                visible: text !== ""
                text: root.rejectText
                Layout.fillWidth: true
                Layout.maximumWidth: fullWidth
                onClicked: {
                    root.reject();
                    if (root.discards) {
                        root.discarded();
                    }
                }
            }
            AppButton {
                id: acceptButton

                text: root.acceptText
                highlighted: true
                dangerous: root.dangerous
                repeats: false // a dialog that stays may have more to say
                Layout.fillWidth: true
                Layout.maximumWidth: fullWidth
                enabled: root.acceptable
                onClicked: root.submit()
            }
        }
    }
}
