import QtQuick
import QtQuick.Layouts
import Sowstone

// Offers lessons to a new user, until one is begun, the offer is dismissed or a game has been played.
ChoiceCard {
    id: root

    readonly property string invitation: qsTr("Learn in a few moves.")

    signal accepted

    visible: Learning.offersLesson
    implicitWidth: Theme.px(330)
    implicitHeight: Theme.px(80)
    text: qsTr("New to mancala?")
    verticalPadding: Theme.smallGap
    leftPadding: Theme.px(16)
    rightPadding: Theme.smallGap
    Accessible.role: Accessible.Button
    Accessible.description: invitation
    onClicked: accepted()

    contentItem: RowLayout {
        spacing: Theme.px(12)

        Icon {
            name: "book"
            color: Theme.accent
            Layout.preferredWidth: Theme.px(28)
            Layout.preferredHeight: Theme.px(28)
        }
        ColumnLayout {
            spacing: 0

            AppText {
                text: root.text
                color: Theme.accent
                font.pixelSize: Theme.largeFont
                font.bold: true
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: Theme.px(12)
                Layout.fillWidth: true
                Accessible.ignored: true
            }
            AppText {
                text: root.invitation
                font.pixelSize: Theme.smallFont
                wrapMode: Text.Wrap
                maximumLineCount: 2
                Layout.fillWidth: true
                Accessible.ignored: true
            }
        }
        AppButton {
            text: qsTr("No, thanks")
            iconName: "close"
            iconOnly: true
            flat: true
            onClicked: Learning.answerOffer()
        }
    }
}
