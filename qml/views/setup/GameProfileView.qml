pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// A game's page: its board, its names and source, and how it differs from one that the player knows.
View {
    id: root

    required property string rules
    // It is called with the rules that are chosen: these, or others made from them.
    required property var take
    readonly property GameProfile profile: GameProfile {
        rules: root.rules
        played: App.playedRules
    }

    function choose(rules: string): void {
        const take = root.take;
        take(rules);
        close();
    }

    shownRules: rules
    title: profile.title
    actions: AppButton {
        objectName: "chooseGame"
        text: qsTr("Choose this game")
        iconName: "check"
        highlighted: true
        focus: true
        collapsed: root.crowded
        onClicked: root.choose(root.rules)
    }

    Document {
        maximumWidth: Theme.px(900)
        Accessible.name: root.title

        BoardPicture {
            rules: root.rules
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.space(190)
        }
        Paragraph {
            text: root.profile.game.origin + " · " + root.profile.game.ease
            color: Theme.accent
        }
        Paragraph {
            text: root.profile.game.difference
        }
        Flow {
            id: ways

            component Way: AppButton {
                width: Math.min(implicitWidth, ways.width)
            }

            spacing: Theme.smallGap
            Layout.fillWidth: true

            Way {
                text: qsTr("Lesson")
                iconName: "bulb"
                onClicked: root.navigator.openLesson(root.rules)
            }
            Way {
                text: qsTr("Puzzles")
                iconName: "star"
                onClicked: root.navigator.openPuzzles(root.rules)
            }
            Way {
                text: qsTr("How to play")
                iconName: "book"
                onClicked: root.navigator.openRules(root.rules)
            }
            Way {
                text: qsTr("Change the rules")
                iconName: "pencil"
                onClicked: root.navigator.openWorkshop(root.rules, rules => root.choose(rules))
            }
            Way {
                visible: App.ownGames.isOwn(root.rules)
                text: qsTr("Remove")
                iconName: "trash"
                flat: true
                onClicked: removal.open()
            }
        }
        Section {
            title: root.profile.comparison
            rowSpacing: Theme.smallGap

            Repeater {
                model: root.profile.differences

                Paragraph {
                    required property string modelData

                    objectName: "difference"
                    text: modelData
                }
            }
        }
        Section {
            visible: root.profile.facts.count > 0
            rowSpacing: Theme.smallGap

            Repeater {
                model: root.profile.facts

                Paragraph {
                    required property figureEntry entry

                    objectName: "fact"
                    text: Words.fill(qsTr("%1: %2"), [entry.label, entry.figure])
                }
            }
            Remark {
                text: root.profile.caveat
            }
        }
    }

    AppDialog {
        id: removal

        title: qsTr("Remove %1?").arg(root.title)
        message: qsTr("Games that were played by these rules are kept, and so is any file of them.")
        acceptText: qsTr("Remove")
        dangerous: true
        onAccepted: {
            App.ownGames.remove(root.rules);
            if (Profiles.rules === root.rules) {
                Profiles.rules = App.settings.defaultRules === root.rules ? "kalah" : App.settings.defaultRules;
            }
            root.close();
        }
    }
}
