import QtQuick
import QtQuick.Layouts
import Sowstone

// The game that Home would start: its board, its name and what it is like.
Panel {
    id: root

    required property string rules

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

        BoardPicture {
            rules: root.rules
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: Theme.space(Theme.portrait ? 190 : 150)

            TapHandler {
                onTapped: root.galleryRequested()
            }
        }
        AppText {
            objectName: "featured"
            text: choice.title
            font.pixelSize: Theme.px(30)
            font.bold: true
            wrapMode: Text.Wrap
            Layout.fillWidth: true
            Accessible.role: Accessible.Heading
        }
        AppText {
            text: choice.game.origin + " · " + choice.game.ease
            color: Theme.accent
            wrapMode: Text.Wrap
            Layout.fillWidth: true
        }
        AppText {
            text: choice.game.difference
            color: Theme.mutedText
            wrapMode: Text.Wrap
            Layout.fillWidth: true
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
