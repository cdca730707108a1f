pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sowstone

// The rules page: each rule in words, and where it helps, a move before and after on the real engine's board.
View {
    id: root

    required property string rules
    property int drawnSections: 2 // those that show first

    shownRules: rules
    title: qsTr("Rules of %1").arg(page.title)

    RulesPage {
        id: page

        rules: root.rules
    }

    // The words show at once, and the diagrams follow one by one.
    Timer {
        running: root.drawnSections < page.sections.count
        repeat: true
        interval: 20
        onTriggered: ++root.drawnSections
    }

    Document {
        maximumWidth: Theme.px(1160)
        Accessible.name: root.title

        Repeater {
            model: page.sections

            Panel {
                id: section

                required property int index
                required property ruleEntry entry

                implicitHeight: column.implicitHeight + 2 * Theme.space(18)
                Layout.fillWidth: true

                ColumnLayout {
                    id: column

                    anchors.centerIn: parent
                    width: section.width - 2 * Theme.margin
                    spacing: Theme.px(6)

                    Title {
                        text: section.entry.title
                        color: Theme.accent
                        font.pixelSize: Theme.px(23)
                    }
                    Paragraph {
                        visible: text !== ""
                        text: section.entry.gist
                        font.pixelSize: Theme.largeFont
                    }
                    Paragraph {
                        text: section.entry.body
                        color: section.entry.gist === "" ? Theme.text : Theme.mutedText
                        lineHeight: 1.1
                    }
                    Repeater {
                        model: section.entry.move !== "" ? 1 : 0

                        MoveDiagram {
                            Layout.fillWidth: true
                            Layout.preferredWidth: 1
                            Layout.topMargin: Theme.px(4)
                            drawn: section.index < root.drawnSections
                            rules: root.rules
                            start: section.entry.start
                            move: section.entry.move
                            caption: section.entry.caption
                        }
                    }
                }
            }
        }
    }
}
