import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Sowstone

// A question with two answers. Children go between the message and the buttons.
T.Popup {
    id: root

    property string title
    property string message
    property string acceptText: qsTr("OK")
    property string rejectText: qsTr("Cancel")
    property bool acceptable: true
    default property alias fields: fieldColumn.data

    signal accepted

    function accept(): void {
        if (acceptable) {
            close();
            accepted();
        }
    }

    parent: T.Overlay.overlay
    anchors.centerIn: parent
    implicitWidth: Theme.px(480)
    implicitHeight: implicitContentHeight + topPadding + bottomPadding
    padding: Theme.margin
    modal: true
    focus: true

    onOpened: acceptButton.forceActiveFocus()

    T.Overlay.modal: Rectangle {
        color: Theme.scrim
    }
    background: Panel {
        border.color: Theme.line
    }

    contentItem: ColumnLayout {
        spacing: Theme.gap

        Accessible.role: Accessible.Dialog
        Accessible.name: root.title
        Accessible.description: root.message

        AppText {
            text: root.title
            font.pixelSize: Theme.largeFont
            font.bold: true
            wrapMode: Text.Wrap
            Layout.fillWidth: true
        }
        AppText {
            visible: text !== ""
            text: root.message
            color: Theme.mutedText
            wrapMode: Text.Wrap
            Layout.fillWidth: true
        }
        ColumnLayout {
            id: fieldColumn

            visible: children.length > 0
            spacing: Theme.smallGap
        }
        RowLayout {
            spacing: Theme.smallGap
            Layout.alignment: Qt.AlignRight
            Layout.topMargin: Theme.smallGap

            AppButton {
                visible: text !== ""
                text: root.rejectText
                onClicked: root.close()
            }
            AppButton {
                id: acceptButton

                text: root.acceptText
                highlighted: true
                enabled: root.acceptable
                onClicked: root.accept()
            }
        }
    }
}
