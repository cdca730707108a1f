pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// Every change takes effect, and is saved, at once.
View {
    id: root

    function setDefaultRules(rules: string): void {
        App.settings.defaultRules = Profiles.rules = rules;
    }

    title: qsTr("Settings")
    Component.onCompleted: Sounds.prepare()

    actions: [
        CommandButton { command: Commands.showKeys; collapsed: root.crowded },
        CommandButton { command: Commands.about; collapsed: root.crowded }
    ]

    component Group: ColumnLayout {
        spacing: page.spacing
        Layout.preferredWidth: 1
        Layout.fillHeight: false
        Layout.alignment: Qt.AlignTop
    }

    ScrollColumn {
        id: page

        anchors.fill: parent
        maximumWidth: Theme.px(Theme.room < 1200 ? 860 : 1200)
        spacing: Theme.space(20)

        // What people change most comes first, and in a wide window all of it is in sight.
        GridLayout {
            columns: Theme.room < 1200 ? 1 : 2
            columnSpacing: Theme.margin
            rowSpacing: page.spacing

            Group {
                Section {
                    title: qsTr("Appearance")

                    LanguageRow {}
                    ChoiceRow {
                        label: qsTr("Theme")
                        choices: [qsTr("Dark wood"), qsTr("Light", "a theme"), qsTr("High contrast")]
                        current: App.settings.theme
                        onPicked: index => App.settings.theme = index
                    }
                    ChoiceRow {
                        id: textSize

                        label: qsTr("Text size")
                        //: A percentage
                        choices: Array.of(100, 125, 150, 175, 200).map(percent => qsTr("%1%").arg(percent))
                        current: Math.round((App.settings.textPercent - 100) / 25)
                        onPicked: index => {
                            App.settings.textPercent = 100 + 25 * index;
                            relaid.restart();
                        }
                    }
                    ToggleRow {
                        label: qsTr("Full screen")
                        on: App.settings.fullScreen
                        onToggled: on => App.settings.fullScreen = on
                    }
                }
                Section {
                    title: qsTr("Sound")

                    ToggleRow {
                        label: qsTr("Play sounds")
                        on: !App.settings.muted
                        onToggled: on => App.settings.muted = !on
                    }
                    SettingRow {
                        id: volume

                        label: qsTr("Volume")

                        Stepper {
                            label: volume.label
                            current: App.settings.volume
                            from: 10
                            to: 100
                            stepSize: 10
                            percent: true
                            onPicked: value => {
                                App.settings.volume = value;
                                Sounds.play("gather");
                            }
                        }
                    }
                }
            }
            Group {
                Section {
                    title: qsTr("Board")

                    ChoiceRow {
                        label: qsTr("Animation speed")
                        choices: [qsTr("Slow"), qsTr("Normal"), qsTr("Fast"), qsTr("Off")]
                        current: App.settings.animationSpeed
                        onPicked: index => App.settings.animationSpeed = index
                    }
                    ToggleRow {
                        label: qsTr("Reduce motion")
                        detail: qsTr("Stones change places without travelling. Captures are still pointed out.")
                        on: App.settings.reducedMotion
                        onToggled: on => App.settings.reducedMotion = on
                    }
                    ToggleRow {
                        label: qsTr("Show the counts")
                        detail: qsTr("Without them you count by eye, as on a real board.")
                        on: App.settings.showsCounts
                        onToggled: on => App.settings.showsCounts = on
                    }
                    ToggleRow {
                        label: qsTr("Preview moves")
                        detail: qsTr("Pointing at a pit shows where its stones would go. It needs the counts.")
                        on: App.settings.previewsMoves
                        onToggled: on => App.settings.previewsMoves = on
                    }
                    ToggleRow {
                        label: qsTr("Name the pits")
                        detail: qsTr("Otherwise their letters show only when they are needed.")
                        on: App.settings.namesPits
                        onToggled: on => App.settings.namesPits = on
                    }
                    ToggleRow {
                        label: qsTr("Turn the board")
                        detail: qsTr("When two people play, whoever is to move has the bottom row.")
                        on: App.settings.turnsBoard
                        onToggled: on => App.settings.turnsBoard = on
                    }
                }
            }
            Group {
                Section {
                    title: qsTr("Default rules")

                    AppButton {
                        objectName: "defaultRules"
                        text: defaultChoice.title
                        iconName: "globe"
                        Layout.fillWidth: true
                        Accessible.description: qsTr("Default rules")
                        onClicked: root.navigator.openGallery(App.settings.defaultRules, root.setDefaultRules)

                        RulesChoice {
                            id: defaultChoice

                            rules: App.settings.defaultRules
                        }
                    }
                    WorkshopButton {
                        navigator: root.navigator
                        rules: App.settings.defaultRules
                        onPicked: rules => root.setDefaultRules(rules)
                    }
                }
                DataSetting {}
            }
            Group {
                ComputerSettings {}
                EnginesSetting {}
            }
        }
    }

    // Another text size moves everything, and the control that set it must not be lost from sight.
    Timer {
        id: relaid

        interval: 50
        onTriggered: page.reveal(textSize)
    }
}
