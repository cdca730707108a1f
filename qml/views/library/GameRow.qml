pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// A row of a `GameRowsModel`. The winner's name is bold.
ListRow {
    id: root

    required property real key
    required property string pairing
    required property string south
    required property string north
    required property int southRating
    required property int northRating
    required property bool annotated
    required property bool southWon
    required property bool northWon
    required property string score
    required property string status
    required property string details
    required property string problem
    required property bool resumable
    required property bool removable
    // As for `Avatar`, for South and North; none for a game from a file.
    required property var characters
    property bool offersRemoval: false

    signal removeRequested

    function spokenRating(name: string, rating: int): string {
        return rating > 0 ? `\n${name}, ` + qsTr("Rating %1").arg(String(rating)) : "";
    }

    text: pairing
    Accessible.description: `${score} ${status}\n${details}\n${problem}` + spokenRating(south, southRating) + spokenRating(north, northRating)
        //: A game that has comments, marks or variations
        + (annotated ? "\n" + qsTr("Annotated") : "")
    Keys.onDeletePressed: {
        if (offersRemoval && removable) {
            removeRequested();
        }
    }

    component Name: AppText {
        property bool won: false

        font.bold: won
        width: Math.min(Math.ceil(implicitWidth), names.width)
        Accessible.ignored: true
    }
    component Rating: AppText {
        required property int value

        visible: value > 0
        text: `(${value})`
        color: Theme.mutedText
        Accessible.ignored: true
    }

    contentItem: RowLayout {
        spacing: Theme.gap

        Rectangle {
            visible: root.checkable
            implicitWidth: Theme.px(24)
            implicitHeight: implicitWidth
            radius: Theme.px(6)
            color: root.chosen ? Theme.accent : Theme.sunken
            border.color: root.chosen ? Theme.accent : Theme.mutedText

            Icon {
                anchors { fill: parent; margins: Theme.px(3) }
                visible: root.chosen
                name: "check"
                color: Theme.textOnAccent
            }
        }
        Row {
            id: faces

            visible: root.characters.length > 0 && root.width > Theme.px(480)
            spacing: -Theme.space(8)

            Repeater {
                model: faces.visible ? root.characters.length : 0

                Avatar {
                    required property int index

                    player: index === 0 ? root.south : root.north
                    character: root.characters[index] ?? ""
                    size: Theme.space(40)
                }
            }
        }
        ColumnLayout {
            spacing: Theme.px(2)

            Flow {
                id: names

                spacing: Theme.smallGap
                Layout.fillWidth: true

                Name {
                    text: root.south
                    won: root.southWon
                }
                Rating {
                    value: root.southRating
                }
                AppText {
                    visible: root.north !== ""
                    //: Between the names of two players
                    text: qsTr("vs")
                    color: Theme.mutedText
                    Accessible.ignored: true
                }
                Name {
                    text: root.north
                    won: root.northWon
                }
                Rating {
                    value: root.northRating
                }
            }
            Paragraph {
                text: root.problem !== "" ? root.problem : root.details
                color: root.problem !== "" ? Theme.warning : Theme.mutedText
                font.pixelSize: Theme.smallFont
                Accessible.ignored: true
            }
        }
        Icon {
            objectName: "annotated"
            visible: root.annotated
            name: "mark"
            color: Theme.accent
            Layout.preferredWidth: Theme.px(20)
            Layout.preferredHeight: Theme.px(20)
        }
        ColumnLayout {
            spacing: 0
            Layout.fillWidth: false

            AppText {
                visible: text !== ""
                text: root.score
                font.pixelSize: Theme.largeFont
                font.bold: true
                wrapMode: Text.Wrap
                horizontalAlignment: Text.AlignRight
                Layout.maximumWidth: 0.35 * root.width
                Layout.alignment: Qt.AlignRight
                Accessible.ignored: true
            }
            AppText {
                visible: text !== ""
                text: root.status
                color: root.resumable ? Theme.accent : Theme.mutedText
                font.pixelSize: Theme.smallFont
                horizontalAlignment: Text.AlignRight
                Layout.alignment: Qt.AlignRight
                Accessible.ignored: true
            }
        }
        Item {
            visible: root.offersRemoval
            implicitWidth: Theme.controlHeight
            implicitHeight: Theme.controlHeight

            IconButton {
                visible: root.removable
                text: qsTr("Delete this game")
                iconName: "trash"
                focusPolicy: Qt.NoFocus // the row takes the Delete key
                onClicked: root.removeRequested()
            }
        }
    }
}
