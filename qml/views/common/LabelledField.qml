import QtQuick
import QtQuick.Layouts
import Sowstone

// A text field under its name.
ColumnLayout {
    id: root

    property string label
    property alias text: field.text
    property alias placeholderText: field.placeholderText
    property alias wantsFocus: field.focus
    readonly property alias typing: field.activeFocus

    signal edited
    signal accepted

    // Takes the keyboard, at the end of the text.
    function typeOn(): void {
        field.forceActiveFocus();
        field.deselect();
        field.cursorPosition = field.length;
    }

    // Takes the keyboard, so that what is typed replaces the text.
    function typeOver(): void {
        field.forceActiveFocus();
        field.selectAll();
    }

    spacing: Theme.px(2)
    Layout.fillWidth: true
    Layout.fillHeight: false
    Layout.preferredWidth: 1
    Layout.alignment: Qt.AlignBottom

    Paragraph {
        text: root.label
        color: Theme.mutedText
        font.pixelSize: Theme.smallFont
        Accessible.ignored: true
    }
    AppTextField {
        id: field

        Layout.fillWidth: true
        Accessible.name: root.label
        onTextEdited: root.edited()
        onAccepted: root.accepted()
    }
}
