import QtQuick
import Sowstone

// Files, the clipboard and drops, which are made once the first frame is on the screen.
RecordActions {
    id: root

    required property Shell shell
    required property Navigator navigator
    required property NoticeBar notices
    // What has been said of the record that was opened last, until the player has left it.
    property string notice

    game: navigator.game
    shown: (navigator.currentItem as Page)?.presenter ?? null
    onRecordRead: record => navigator.openStudy(record, Study.Moves, -1)
    onChoiceNeeded: file => handOver(navigator.openFileGames(file))
    onRulesFileFound: file => {
        const rules = App.ownGames.open(file);
        rules === "" ? failed(App.ownGames.refusal()) : navigator.openGameProfile(rules, chosen => root.navigator.takeHome(chosen));
    }
    onTournamentFileFound: file => navigator.openTournamentFile(file)
    onConfirmed: sentence => notices.confirm(sentence)
    onFailed: sentence => {
        notices.withdraw(notice);
        notice = sentence;
        notices.warn(sentence);
    }

    Connections {
        target: root.shell

        function onFileRequested(file: url): void {
            root.openFile(file);
        }
    }

    Connections {
        target: root.navigator

        function onCurrentItemChanged(): void {
            root.notices.withdraw(root.notice);
        }
    }
}
