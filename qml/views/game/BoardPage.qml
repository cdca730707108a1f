pragma ComponentBehavior: Bound
import QtQuick
import Sowstone

// The page of a game. There is one `GameController`, so when another game opens over it, it puts its own aside, and takes
// it up again once the player is back.
Page {
    id: root

    readonly property bool live: navigator.boardPage === root
    property gameSnapshot aside
    property int asidePly: -1 // if an earlier move was being looked at
    property BoardView view

    takesLetters: true
    presenter: live ? navigator.game : null
    onVisibleChanged: if (!visible && live) [aside, asidePly] = [navigator.game.snapshot(), navigator.game.browsing ? navigator.game.ply : -1]
    // A Repeater would end the view's bindings at once, while its board may still change before it is deleted.
    onLiveChanged: {
        if (live) {
            if (asidePly >= 0) {
                navigator.game.showMove(asidePly);
            }
            view = viewComponent.createObject(root) as BoardView;
        } else {
            view.visible = false;
            view.destroy();
        }
    }

    Connections {
        target: root.navigator
        enabled: root.visible && !root.live

        function onReturned(): void {
            root.navigator.game.restore(root.aside);
        }
    }

    Connections {
        target: root.navigator.game
        enabled: root.visible && !root.live

        function onGameNotFound(): void {
            root.close();
        }
    }

    Component {
        id: viewComponent

        BoardView {
            width: root.width
            height: root.height
            navigator: root.navigator
            focus: true
        }
    }
}
