pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// The games, by region. Its owner sets `rules` and answers `picked`, and forwards keys so that a name can be typed.
ColumnLayout {
    id: root

    required property string rules
    // About as wide as it will be, which must be known before it is laid out.
    readonly property real room: Math.min(Theme.windowWidth - 3 * Theme.margin, Theme.px(1240))
    readonly property TypedName typedName: TypedName {
        gallery: root
    }

    signal picked(rules: string)

    function askForFile(): void {
        prompt.askToOpen([qsTr("Rules files (*.toml)"), qsTr("All files (*)")]);
    }

    spacing: Theme.gap
    Keys.onPressed: event => event.accepted = typedName.take(event.key, event.modifiers, event.text)

    RulesChoice {
        id: all

        onFileRead: rules => root.picked(rules)
        onFileRefused: reason => {
            refusal.message = reason;
            refusal.open();
        }
    }

    Repeater {
        model: all.regions.length

        ColumnLayout {
            id: region

            required property int index

            visible: choice.games.count > 0
            spacing: Theme.smallGap
            Accessible.role: Accessible.Grouping
            Accessible.name: heading.text

            RulesChoice {
                id: choice

                rules: root.rules
                played: App.playedRules
                region: region.index
            }
            SectionTitle {
                id: heading

                text: all.regions[region.index]
                font.pixelSize: Theme.largeFont
                wrapMode: Text.Wrap
                Layout.fillWidth: true
            }
            GridLayout {
                readonly property int fitting: Math.floor(root.room / Theme.px(230))

                columns: fitting >= choice.games.count ? choice.games.count : Math.max(1, Math.min(fitting, Math.ceil(choice.games.count / 2)))
                columnSpacing: Theme.space(10)
                rowSpacing: Theme.space(10)

                Repeater {
                    model: choice.games

                    GameCard {
                        focus: chosen
                        Layout.fillWidth: true
                        Layout.fillHeight: true
                        Layout.preferredWidth: 1
                        Layout.maximumWidth: choice.games.count < 3 ? Theme.px(400) : root.width
                        Keys.forwardTo: [root]
                        onClicked: root.picked(entry.rules)
                    }
                }
            }
        }
    }

    AppButton {
        objectName: "openRulesFile"
        text: qsTr("Open a rules file…")
        onClicked: root.askForFile()

        FilePrompt {
            id: prompt

            title: qsTr("Open a rules file…")
            onChosen: file => all.readFile(file)
        }
    }
    AppDialog {
        id: refusal

        title: qsTr("These rules cannot be played")
        acceptText: qsTr("Open a rules file…")
        onAccepted: root.askForFile()
    }
}
