import QtQuick
import Sowstone

// Chooses the one thing to say beneath a game's board.
Voice {
    id: root

    // The most urgent first.
    enum Topic { Digit, Refusal, Question, Why, Hint, Duty, Rule, Tables, Tip, Play }

    required property GameController game
    required property Commentary commentary
    required property HintController hint
    required property MoveExplainer explainer
    required property RuleGuide guide
    // As `PlayableBoard.typedDigit`.
    property int typedDigit: 0
    readonly property int topic: {
        const applies = [typedDigit > 0, commentary.promptIsWarning, game.board.picker.asking, explainer.sentence !== "", hint.reason !== "",
            commentary.promptIsDuty && game.personToMove && !guide.offersLesson, guide.dismissible,
            App.tables.question !== "", guide.text !== "", true];
        return applies.indexOf(true);
    }
    readonly property string opponent: commentary.northCharacter || commentary.southCharacter
    // What has happened and what comes next, unless a move is pointed at.
    readonly property string play: commentary.promptIsOfMove ? commentary.plainPrompt : Words.join([commentary.news, commentary.plainPrompt])
    // What has just happened must not be lost behind a rule. It heads one that explains it, and follows any other.
    readonly property bool newsHeads: guide.explainsGain && guide.praise === "" && commentary.news !== ""
    readonly property bool welcomeGivesWay: guide.offersLesson && (commentary.promptIsOfMove || commentary.promptIsDuty)
    readonly property bool brief: width < Theme.px(640)

    signal lessonRequested
    signal treeRequested
    signal swapPointed(pointing: bool)

    // Returns whether there was an answer or a rule to close.
    function close(): bool {
        if (topic === GameVoice.Why) {
            explainer.dismiss();
        } else if (topic === GameVoice.Rule && !guide.offersLesson) {
            guide.dismiss();
        } else {
            return false;
        }
        return true;
    }

    objectName: "voice"
    character: topic === GameVoice.Why || topic === GameVoice.Tables ? opponent || "coach"
        : topic === GameVoice.Hint || topic === GameVoice.Rule || topic === GameVoice.Tip ? "coach" : ""
    grows: topic === GameVoice.Rule || topic === GameVoice.Tables
    heading: topic !== GameVoice.Rule || welcomeGivesWay ? "" : newsHeads ? commentary.news : guide.praise || guide.heading
    headingTone: !newsHeads && guide.praise !== "" ? Theme.gain : Theme.text
    tone: topic === GameVoice.Refusal && !(game.linked && game.failure !== "") ? Theme.warning : topic === GameVoice.Tip && guide.praise !== "" ? Theme.gain : Theme.text
    text: {
        switch (topic) {
        case GameVoice.Digit:
            return qsTr("Type the second digit, or press Enter for pit %1.").arg(typedDigit);
        case GameVoice.Refusal:
        case GameVoice.Question:
            return commentary.plainPrompt;
        case GameVoice.Hint:
            return hint.reason;
        case GameVoice.Why:
            return explainer.sentence;
        case GameVoice.Rule:
            return welcomeGivesWay ? commentary.plainPrompt : guide.text;
        case GameVoice.Tables:
            return App.tables.question;
        case GameVoice.Tip:
            return guide.text;
        default:
            return play;
        }
    }
    aside: {
        switch (topic) {
        case GameVoice.Hint:
            return game.friendly ? "" : hint.verdict;
        case GameVoice.Rule:
            return guide.explainsGain || guide.offersLesson ? "" : commentary.news;
        case GameVoice.Tables:
            return commentary.news;
        case GameVoice.Tip:
            // Beneath words on the pit with the bulb, those on another would be taken for it.
            return commentary.promptIsOfMove && (guide.cell < 0 || guide.cell === game.pointedCell) ? commentary.plainPrompt : commentary.news;
        case GameVoice.Play:
            return commentary.promptIsOfMove ? commentary.news : commentary.greeting;
        default:
            return "";
        }
    }

    AppButton {
        objectName: "swap"
        visible: root.game.board.picker.swapCell >= 0
        text: qsTranslate("PlayableBoard", "Swap sides")
        iconName: root.hint.cell === root.game.board.picker.swapCell ? "bulb" : "swap"
        highlighted: true
        collapsed: root.tight && root.carded
        onHoveredChanged: root.swapPointed(hovered)
        onVisibleChanged: root.swapPointed(false)
        onClicked: root.game.play(root.game.board.picker.swapCell)
    }
    AppButton {
        visible: root.topic === GameVoice.Rule && root.guide.offersLesson
        text: root.brief ? qsTranslate("GameProfileView", "Lesson") : qsTr("Take the lesson")
        iconName: root.brief ? "" : "play"
        onClicked: root.lessonRequested()
    }
    AppButton {
        visible: root.topic === GameVoice.Why
        //: Opens the tree of moves that the computer looked at
        text: root.brief ? qsTr("More") : qsTr("Show me more")
        iconName: root.brief ? "" : "tree"
        onClicked: root.treeRequested()
    }
    AppButton {
        visible: root.topic === GameVoice.Tables
        text: qsTranslate("Questions", "Yes")
        onClicked: App.tables.answer(true)
    }
    AppButton {
        visible: root.grows || root.topic === GameVoice.Why
        iconOnly: root.topic !== GameVoice.Tables || root.brief
        flat: iconOnly
        text: root.topic === GameVoice.Tables ? qsTranslate("TablesOffer", "No, thanks") : qsTr("Got it")
        iconName: "close"
        onClicked: root.topic === GameVoice.Tables ? App.tables.answer(false) : root.close() || root.guide.dismiss()
    }
}
