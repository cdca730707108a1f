import QtQuick
import Sowstone

AnalysisView {
    required property Navigator navigator
    // Either a game to take up where it stands, or a position.
    property GameController source
    property bool lastTurn: false
    property string startRules
    property string startPosition

    onClosed: navigator.pop()
    onEditRequested: (rules, position) => navigator.open("Editor", { startRules: rules, startPosition: position })
    onPlayRequested: (rules, position) => navigator.showNewGame({ rules, position })
    Component.onCompleted: source ? analysis.explore(source, lastTurn) : analysis.explorePosition(startRules, startPosition)
}
