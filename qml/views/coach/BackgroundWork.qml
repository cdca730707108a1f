import QtQuick
import QtQuick.Layouts
import Sowstone

// Shown only while the computer learns a game or builds endgame tables.
ColumnLayout {
    id: root

    property int alignment: Text.AlignLeft
    readonly property bool learning: App.learner.rules !== ""
    readonly property bool busy: learning || App.tables.building

    visible: busy
    Layout.fillHeight: false

    LearningProgress {
        visible: root.learning
        alignment: root.alignment
    }
    ProgressLine {
        visible: !root.learning
        percent: App.tables.percent
        text: qsTr("Building endgame tables: %1%").arg(percent)
        alignment: root.alignment
        Layout.fillWidth: true
    }
}
