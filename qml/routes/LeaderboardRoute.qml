import QtQuick
import Sowstone

LeaderboardView {
    required property Navigator navigator

    onClosed: navigator.pop()
    onPlayerChosen: (name, rules) => navigator.open("Player", { name, rules })
    onNewGameRequested: navigator.showNewGame({})
    onConfirmed: sentence => navigator.notices.confirm(sentence)
    onTroubled: sentence => navigator.notices.warn(sentence)
}
