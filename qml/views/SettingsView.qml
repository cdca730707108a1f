pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// Every change takes effect, and is saved, at once.
View {
    id: root

    title: qsTr("Settings")

    ScrollColumn {
        anchors.fill: parent
        maximumWidth: Theme.px(860)
        spacing: Theme.smallGap
        focus: true

        SectionTitle {
            text: qsTr("Language")
        }
        GridLayout {
            columns: Math.min(4, App.languages.count)
            columnSpacing: Theme.smallGap
            rowSpacing: Theme.smallGap

            Repeater {
                model: App.languages

                ChoiceCard {
                    id: language

                    required property string code
                    required property string name

                    text: name
                    chosen: code === App.settings.language
                    verticalPadding: Theme.px(10)
                    Layout.fillWidth: true
                    Layout.preferredWidth: 1
                    onClicked: App.chooseLanguage(code)

                    contentItem: AppText {
                        text: language.name
                        color: language.chosen ? Theme.accent : Theme.text
                        horizontalAlignment: Text.AlignHCenter
                        Accessible.ignored: true
                    }
                }
            }
        }

        SectionTitle {
            text: qsTr("Animation speed")
            Layout.topMargin: Theme.gap
        }
        Panel {
            implicitHeight: speed.height + 2 * Theme.smallGap
            Layout.fillWidth: true

            Segmented {
                id: speed

                anchors { left: parent.left; right: parent.right; top: parent.top; margins: Theme.smallGap }
                label: qsTr("Animation speed")
                choices: [qsTr("Slow"), qsTr("Normal"), qsTr("Fast"), qsTr("Off")]
                current: App.settings.animationSpeed
                onPicked: index => App.settings.animationSpeed = index
            }
        }

        SectionTitle {
            text: qsTr("Endgame tables")
            Layout.topMargin: Theme.gap
        }
        TablesSetting {
            Layout.fillWidth: true
        }

        SectionTitle {
            text: qsTr("Default rules")
            Layout.topMargin: Theme.gap
        }
        RuleSelectionView {
            rules: App.settings.defaultRules
            onPicked: rules => App.settings.defaultRules = rules
        }
    }
}
