import QtQuick
import QtQuick.Layouts
import Sowstone

// The tree of coming moves, and how deep it goes.
ColumnLayout {
    id: root

    required property Analysis analysis

    spacing: Theme.space(4)

    MoveTree {
        analysis: root.analysis
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.minimumHeight: 2.2 * levelHeight
    }
    RowLayout {
        spacing: Theme.smallGap
        Layout.fillHeight: false

        AppText {
            id: caption

            text: qsTr("Depth")
            color: Theme.mutedText
        }
        Stepper {
            label: caption.text
            current: root.analysis.depth
            to: 20
            onPicked: value => root.analysis.depth = value
        }
    }
}
