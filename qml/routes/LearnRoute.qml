import QtQuick
import Sowstone

LearnView {
    required property Navigator navigator

    onClosed: navigator.pop()
    onPlayRequested: rules => navigator.showNewGame({ rules })
}
