pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// The lines of one repertoire: to drill, to study or to remove.
View {
    id: root

    required property string rules
    required property bool south
    readonly property RepertoireList repertoire: RepertoireList {
        profiles: root.visible ? Profiles : null
        rules: root.rules
        south: root.south
    }

    title: repertoire.entry.title
    shownRules: rules

    actions: AppButton {
        //: A verb: be asked the moves of a repertoire
        text: root.repertoire.entry.due > 0 ? qsTr("Drill") : qsTr("Drill all anyway")
        iconName: "play"
        highlighted: true
        collapsed: root.crowded
        available: root.repertoire.entry.positions > 0
        focus: true
        onClicked: if (available) root.navigator.openDrill(root.rules, root.south)
    }

    AppDialog {
        id: removal

        property int line

        function ask(index: int): void {
            line = index;
            message = root.repertoire.lines[index];
            open();
        }

        title: qsTr("Remove this line")
        acceptText: qsTr("Remove")
        dangerous: true
        onAccepted: root.repertoire.remove(line)
    }

    BodyColumn {
        maximumWidth: Theme.px(860)

        Paragraph {
            objectName: "due"
            text: root.repertoire.entry.detail
            color: Theme.mutedText
        }
        RowList {
            label: root.title
            model: root.repertoire.lines.length
            Layout.minimumHeight: Theme.px(150)

            delegate: ListRow {
                id: row

                text: root.repertoire.lines[index] ?? ""
                verticalPadding: Theme.space(2)
                onClicked: root.navigator.openStudy(root.repertoire.snapshotOf(index), Study.Moves, -1)
                Keys.onDeletePressed: removal.ask(index)

                contentItem: RowLayout {
                    spacing: Theme.smallGap
                    // Moves run from the left, as their notation does.
                    LayoutMirroring.enabled: false
                    LayoutMirroring.childrenInherit: true

                    Paragraph {
                        text: row.text
                        Accessible.ignored: true
                    }
                    IconButton {
                        text: removal.title
                        iconName: "trash"
                        focusPolicy: Qt.NoFocus // the row takes the Delete key
                        onClicked: removal.ask(row.index)
                    }
                }
            }
        }
    }
}
