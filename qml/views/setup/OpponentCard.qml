import QtQuick
import QtQuick.Layouts
import Sowstone

// A kind of computer player, and a note on it.
ChoiceCard {
    id: root

    property string note

    focus: chosen
    padding: Theme.gap
    Layout.fillWidth: true
    Accessible.description: note

    contentItem: ColumnLayout {
        spacing: 0

        AppText {
            text: root.text
            font.pixelSize: Theme.largeFont
            font.bold: true
            wrapMode: Text.Wrap
            Layout.fillWidth: true
            Accessible.ignored: true
        }
        AppText {
            text: root.note
            color: Theme.mutedText
            font.pixelSize: Theme.smallFont
            wrapMode: Text.Wrap
            Layout.fillWidth: true
            Accessible.ignored: true
        }
    }
}
