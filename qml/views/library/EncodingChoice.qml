import QtQuick
import QtQuick.Layouts
import Sowstone

// For a file that is not Unicode: some of its words as they were read, and the other ways to read it.
ColumnLayout {
    id: root

    // Its title. It is empty for Unicode, and nothing is then shown.
    property string encoding
    property string namesAsRead
    required property TypedList choices
    readonly property string question: qsTr("This file does not say how its letters are encoded. If these look wrong, choose another encoding: %1").arg(namesAsRead)

    signal picked(encoding: string)

    visible: encoding !== ""
    spacing: Theme.space(6)
    Layout.fillHeight: false

    Paragraph {
        objectName: "guess"
        text: root.question
    }
    ChoiceButton {
        objectName: "encoding"
        text: root.encoding
        choices: root.choices
        Accessible.name: qsTr("Encoding: %1").arg(text)
        onPicked: encoding => root.picked(encoding)
    }
}
