pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// The games of a file that holds several, or whose encoding is to be checked.
View {
    id: root

    required property GameFileList file
    readonly property FileImport adding: file.adding
    readonly property string outcome: adding.report

    title: file.name

    actions: AppButton {
        text: qsTr("Add to my games")
        iconName: "plus"
        collapsed: root.crowded
        available: !root.adding.running && !root.adding.done && !root.file.reading
        onClicked: if (available) root.adding.add(App.library, false)
    }

    Announcement {
        text: root.adding.running ? "" : root.outcome
    }
    Announcement {
        text: guess.visible ? guess.question : ""
    }

    BodyColumn {
        maximumWidth: Theme.px(860)

        EncodingChoice {
            id: guess

            encoding: root.file.encoding
            namesAsRead: root.file.namesAsRead
            choices: root.file.encodings
            enabled: !root.adding.running
            onPicked: encoding => root.file.readAs(encoding)
        }
        Paragraph {
            text: root.outcome !== "" ? root.outcome : qsTr("%Ln game(s). Choose one to open.", "", root.file.count)
            color: root.outcome !== "" ? Theme.accent : Theme.mutedText
        }
        ActionRow {
            id: afterwards

            visible: root.adding.canUndo || root.adding.doubtful > 0 || root.adding.copies > 0
            room: Math.min(root.width, Theme.px(860))
            Layout.fillHeight: false

            AppButton {
                visible: root.adding.doubtful > 0
                text: qsTr("Only the doubtful ones")
                iconName: "filter"
                checkable: true
                chosen: root.file.onlyDoubtful
                collapsed: afterwards.crowded
                onClicked: root.file.onlyDoubtful = !root.file.onlyDoubtful
            }
            AppButton {
                visible: root.adding.doubtful > 0
                text: qsTr("Add those too")
                iconName: "plus"
                collapsed: afterwards.crowded
                available: !root.adding.running
                onClicked: {
                    list.forceActiveFocus(); // this button is about to go
                    root.adding.add(App.library, true);
                }
            }
            AppButton {
                visible: root.adding.copies > 0
                //: Merges the comments and variations of a file's games into the same games in the library
                text: qsTr("Take their notes")
                iconName: "mark"
                collapsed: afterwards.crowded
                available: !root.adding.running
                onClicked: {
                    list.forceActiveFocus();
                    root.adding.takeNotes(App.library);
                }
            }
            AppButton {
                visible: root.adding.copies > 0
                text: qsTr("Add as separate games")
                iconName: "list"
                collapsed: afterwards.crowded
                available: !root.adding.running
                onClicked: {
                    list.forceActiveFocus();
                    root.adding.addSeparately(App.library);
                }
            }
            AppButton {
                visible: root.adding.canUndo
                text: qsTr("Undo")
                iconName: "undo"
                collapsed: afterwards.crowded
                onClicked: {
                    list.forceActiveFocus();
                    root.adding.undo(App.library);
                }
            }
        }
        RowList {
            id: list

            label: root.title
            model: root.file.rows
            focus: true
            Layout.minimumHeight: Theme.px(150)

            delegate: GameRow {
                onClicked: {
                    forceActiveFocus(); // for the way back
                    root.file.choose(key);
                }
            }
        }
    }
}
