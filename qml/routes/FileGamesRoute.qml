import QtQuick
import Sowstone

GameChooserView {
    required property Navigator navigator

    onClosed: navigator.pop()
    onGameChosen: index => navigator.fileGameChosen(index)
}
