pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// The tournaments of the library, and the way to a new one.
View {
    id: root

    // The file waits while its game is chosen.
    property bool choosesGame: false
    readonly property bool bare: tournaments.loaded && tournaments.rows.count === 0

    function offer(file: url): void {
        const problem = report.open(file);
        problem === "" ? preview.open() : App.notice(problem);
    }

    title: qsTr("Tournaments")

    actions: [
        AppButton {
            text: qsTr("Open a TRF file…")
            iconName: "folder"
            flat: true
            collapsed: root.crowded
            onClicked: prompt.askToOpen(["TRF (*.trf *.TRF *.txt)", qsTr("All files (*)")])
        },
        AppButton {
            visible: !root.bare
            text: qsTr("New tournament")
            iconName: "plus"
            highlighted: true
            collapsed: root.crowded
            focus: visible
            onClicked: root.navigator.open(Navigator.NewTournament)
        }
    ]

    Connections {
        target: root.navigator
        enabled: root.navigator.currentItem === root

        function onTournamentFileOffered(file: url): void {
            root.offer(file);
        }
        function onReturned(): void {
            if (root.choosesGame) {
                root.choosesGame = false;
                preview.open();
            }
        }
    }
    FilePrompt {
        id: prompt

        title: root.title
        onChosen: file => root.offer(file)
    }
    TournamentImport {
        id: report

        rules: Profiles.rules
        onAdded: (uid, isNew) => {
            root.navigator.openTournament(uid);
            App.inform(isNew ? "" : qsTr("The library has this tournament already."));
        }
        onFailed: sentence => App.notice(sentence)
    }
    AppDialog {
        id: preview

        title: report.name
        message: report.account
        acceptText: qsTr("Add")
        closePolicy: AppDialog.CloseOnEscape // and not by the rest of a double click in the gallery
        onAccepted: report.add(App.library)

        AppButton {
            visible: !report.namesRules
            text: qsTr("Choose a game")
            iconName: "globe"
            Layout.fillWidth: true
            onClicked: {
                preview.close();
                root.choosesGame = true;
                root.navigator.openGallery(report.rules, rules => report.chooseRules(rules));
            }
        }
        EncodingChoice {
            encoding: report.encoding
            namesAsRead: report.namesAsRead
            choices: report.encodings
            onPicked: encoding => App.notice(report.readAs(encoding))
        }
    }

    TournamentList {
        id: tournaments

        library: App.library
    }

    Loading {
        waiting: !tournaments.loaded
    }
    EmptyState {
        anchors.fill: parent
        visible: root.bare
        scene: "tournaments"
        title: qsTr("Who will be champion?")
        message: qsTr("Run a competition for a family, a class or a club. Its games are played here or on wooden boards.")
        action: qsTr("New tournament")
        actionIcon: "plus"
        onTriggered: root.navigator.open(Navigator.NewTournament)
    }
    BodyColumn {
        visible: !root.bare
        maximumWidth: Theme.px(860)

        RowList {
            label: root.title
            model: tournaments.rows

            delegate: ListedRow {
                onClicked: root.navigator.openTournament(entry.key)
            }
        }
    }
}
