import QtQuick
import Sowstone

PlayerView {
    required property Navigator navigator

    onClosed: navigator.pop()
    onGameChosen: id => navigator.openStored(id)
}
