import QtQuick
import Sowstone

GamesView {
    required property Navigator navigator

    onClosed: navigator.pop()
    onGameChosen: id => navigator.openStored(id)
    onOpenRequested: navigator.openFileRequested()
    onNewGameRequested: navigator.showNewGame({})
    onTroubled: sentence => navigator.notices.warn(sentence)
}
