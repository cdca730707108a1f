import QtQuick
import Sowstone

EditorView {
    required property Navigator navigator
    required property string startRules
    // Empty for the usual start.
    required property string startPosition

    onClosed: navigator.pop()
    onAnalysisRequested: (startRules, startPosition) => navigator.open("Analysis", { startRules, startPosition })
    onPlayRequested: (rules, position) => navigator.showNewGame({ rules, position })
    Component.onCompleted: {
        editor.rules = startRules;
        if (startPosition !== "") {
            editor.text = startPosition;
        }
    }
}
