pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// The game that Home would start: its board, its name and what it is like.
Panel {
    id: root

    required property string rules
    // The picture takes as long to make as all the rest, so its room can stay empty for a frame.
    property bool showsPicture: true

    signal galleryRequested
    signal rulesRequested

    implicitHeight: column.implicitHeight + 2 * Theme.margin
    radius: Theme.space(18)

    RulesChoice {
        id: choice

        rules: root.rules
    }

    ColumnLayout {
        id: column

        anchors { fill: parent; margins: Theme.margin }
        spacing: Theme.space(4)

        Item {
            id: frame

            opacity: root.showsPicture ? 1 : 0
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: Theme.space(Theme.portrait ? 190 : 150)

            Behavior on opacity {
                NumberAnimation { duration: App.settings.reducedMotion ? 0 : 250 }
            }
            Repeater {
                model: root.showsPicture ? 1 : 0

                BoardPicture {
                    width: frame.width
                    height: frame.height
                    rules: root.rules
                }
            }
            TapHandler {
                onTapped: root.galleryRequested()
            }
        }
        Paragraph {
            objectName: "featured"
            text: choice.title
            font.pixelSize: Theme.px(30)
            font.bold: true
            Accessible.role: Accessible.Heading
        }
        Paragraph {
            text: choice.game.origin + " · " + choice.game.ease
            color: Theme.accent
        }
        Paragraph {
            text: choice.game.difference
            color: Theme.mutedText
        }
        Flow {
            spacing: Theme.smallGap
            Layout.fillWidth: true
            Layout.topMargin: Theme.space(10)

            AppButton {
                text: qsTr("Choose a game")
                iconName: "globe"
                onClicked: root.galleryRequested()
            }
            AppButton {
                text: qsTr("How to play")
                iconName: "book"
                flat: true
                onClicked: root.rulesRequested()
            }
        }
    }
}
