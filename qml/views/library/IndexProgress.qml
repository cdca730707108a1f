import QtQuick
import QtQuick.Layouts
import Sowstone

// How far a large library has been indexed, with a way to stop that and to go on.
RowLayout {
    visible: App.indexer.percent >= 0
    spacing: Theme.smallGap
    Layout.fillHeight: false

    Paragraph {
        text: qsTr("%1% of your games are indexed. Words and positions are found only in those.").arg(App.indexer.percent)
        color: Theme.accent
        font.pixelSize: Theme.smallFont
    }
    AppButton {
        text: App.indexer.stopped ? qsTr("Go on") : qsTr("Pause")
        iconName: App.indexer.stopped ? "play" : "pause"
        flat: true
        onClicked: App.indexer.stopped ? App.indexer.resume() : App.indexer.stop()
    }
}
