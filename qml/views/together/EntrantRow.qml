import QtQuick
import QtQuick.Layouts
import Sowstone

// A player in the list for a new tournament.
ListRow {
    id: root

    required property entrantEntry entry
    readonly property string details: Words.dotted([entry.rating, entry.group])

    signal moved(by: int)
    signal removed

    text: (index + 1) + ". " + entry.name
    verticalPadding: 0
    Accessible.description: details
    Keys.onDeletePressed: removed()
    Keys.onPressed: event => {
        event.accepted = (event.modifiers & Qt.AltModifier) !== 0 && (event.key === Qt.Key_Up || event.key === Qt.Key_Down);
        if (event.accepted) {
            moved(event.key === Qt.Key_Up ? -1 : 1);
        }
    }

    component RowButton: IconButton {
        focusPolicy: Qt.NoFocus
    }

    contentItem: RowLayout {
        spacing: 0

        GridLayout {
            columns: root.width < Theme.px(560) ? 1 : 2
            columnSpacing: Theme.smallGap
            rowSpacing: 0
            Layout.fillHeight: false

            Paragraph {
                text: root.text
                Layout.preferredWidth: 1
                Accessible.ignored: true
            }
            Remark {
                text: root.details
                Layout.preferredWidth: 1
                Accessible.ignored: true
            }
        }
        RowButton {
            text: qsTr("Move up")
            iconName: "up"
            available: root.index > 0
            Accessible.description: root.entry.name
            onClicked: root.moved(-1)
        }
        RowButton {
            text: qsTr("Remove")
            iconName: "close"
            Accessible.description: root.entry.name
            onClicked: root.removed()
        }
    }
}
