import QtQuick
import Sowstone

ReviewView {
    required property Navigator navigator

    onClosed: navigator.pop()
    onAnalysisRequested: navigator.open("Analysis", { source: review.game })
    onTryAgainRequested: review.tryAgain(navigator.game)
    Component.onCompleted: {
        App.tables.need(navigator.game.rules);
        review.start(navigator.game);
    }
}
