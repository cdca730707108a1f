import QtQuick
import QtQuick.Layouts
import Sowstone

// A way to train, with the board of its `rules` or else an icon.
ChoiceCard {
    id: root

    property string note
    property string rules
    property string iconName
    // Something is due.
    property bool urgent: false

    checkable: false
    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.preferredWidth: 1
    Layout.minimumHeight: implicitHeight
    Accessible.role: Accessible.Button
    Accessible.description: note

    contentItem: ColumnLayout {
        spacing: Theme.px(3)

        Item {
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.space(84)

            BoardThumbnail {
                visible: root.rules !== ""
                anchors.fill: parent
                rules: root.rules
            }
            Icon {
                anchors.centerIn: parent
                width: Theme.space(50)
                height: width
                name: root.iconName
                color: Theme.accent
            }
        }
        TitledNote {
            title: root.text
            note: root.note
            noteColor: root.urgent ? Theme.accent : Theme.mutedText
            Layout.fillHeight: true
        }
    }
}
