pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// Each language under its own name, beneath the choice to follow the system.
GridLayout {
    id: root

    columns: Theme.room >= 620 ? 3 : 2
    columnSpacing: Theme.smallGap
    rowSpacing: Theme.smallGap

    Repeater {
        model: App.languages

        ChoiceCard {
            id: language

            required property choiceEntry entry
            readonly property string code: entry.value

            text: entry.title
            chosen: code === App.settings.language
            verticalPadding: 0
            horizontalPadding: Theme.space(4)
            Layout.columnSpan: code === "" ? root.columns : 1
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            Layout.preferredHeight: Theme.controlHeight
            onClicked: App.chooseLanguage(code)

            contentItem: AppText {
                text: language.text
                color: language.chosen ? Theme.accent : Theme.text
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: Theme.px(11)
                horizontalAlignment: Text.AlignHCenter
                Accessible.ignored: true
            }
        }
    }
}
