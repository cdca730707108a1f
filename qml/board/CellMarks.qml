import QtQuick
import Sowstone

// What is drawn on and around a pit or a store: its ring, its count, its letter and its share of a preview.
Item {
    id: root

    required property rect area
    required property bool south
    required property bool low
    required property bool store
    required property string letter
    required property int number
    required property int count
    required property bool tuzdyk
    required property bool playable
    required property bool lastMove
    required property int gain
    required property int mark

    required property real unit
    property string claimant
    property bool pointed: false
    property bool hinted: false
    property bool counted: true
    property bool numbered: false

    // Text never shrinks below what can be read, however small the board.
    readonly property real badgeHeight: Math.min(Math.max(0.225 * unit, Theme.space(17)) * Theme.textScale, (0.2 + 0.1 * Theme.textScale) * unit)

    // Whole pixels, or the software renderer would draw the rings off centre.
    x: Math.round(area.x * unit)
    y: Math.round(area.y * unit)
    width: Math.round((area.x + area.width) * unit) - x
    height: Math.round((area.y + area.height) * unit) - y

    Rectangle {
        anchors.fill: parent
        anchors.margins: -Math.round(0.035 * root.unit)
        visible: root.mark !== BoardModel.Unmarked || root.pointed || root.playable || root.lastMove
        radius: width / 2
        color: root.mark === BoardModel.Capture ? Qt.alpha(Theme.captureMark, 0.2) : "transparent"
        border.width: Math.ceil((root.mark !== BoardModel.Unmarked || root.pointed ? 0.034 : 0.02) * root.unit)
        border.color: {
            switch (root.mark) {
            case BoardModel.Landing:
                return Theme.landingMark;
            case BoardModel.Capture:
                return Theme.captureMark;
            case BoardModel.Unmarked:
                return root.pointed || root.lastMove && !root.playable ? Theme.badgeText : Qt.alpha(Theme.chosenMark, Theme.outline > 0 ? 1 : 0.5);
            default:
                return Theme.chosenMark;
            }
        }
    }

    Rectangle {
        anchors.fill: parent
        anchors.margins: -Math.round(0.05 * root.unit)
        visible: root.hinted
        radius: width / 2
        color: Qt.alpha(Theme.hintMark, 0.16)
        border.width: Math.ceil(0.05 * root.unit)
        border.color: Theme.hintMark
    }

    Sign {
        x: 0.1 * root.unit - width / 2
        y: 0.08 * root.unit - height / 2
        width: (root.hinted ? 1.25 : 0.9) * root.badgeHeight
        name: root.hinted ? "bulb" : root.mark === BoardModel.Landing ? "land" : root.mark === BoardModel.Capture ? "take" : ""
        color: root.hinted ? Theme.hintMark : root.mark === BoardModel.Landing ? Theme.landingMark : Theme.captureMark
    }

    AppText {
        visible: root.store && root.counted
        anchors.horizontalCenter: parent.horizontalCenter
        y: 0.42 * root.unit - height / 2
        text: root.count
        color: Theme.badgeText
        font.pixelSize: Math.max(1, Math.round((0.26 + 0.1 * Theme.textScale) * root.unit))
        font.bold: true
        Accessible.ignored: true
    }

    Chip {
        objectName: "count"
        visible: !root.store && (root.counted || root.tuzdyk)
        anchors.horizontalCenter: parent.horizontalCenter
        y: (root.low ? root.height + 0.215 * root.unit : -0.215 * root.unit) - height / 2
        height: root.badgeHeight
        minimumWidth: 1.5 * height
        maximumWidth: 0.96 * root.unit
        text: root.tuzdyk ? root.claimant : root.count
        color: root.tuzdyk ? Theme.landingMark : Theme.badge
        ink: root.tuzdyk ? Theme.textOnMark : Theme.badgeText
    }

    Icon {
        visible: root.tuzdyk
        anchors.centerIn: parent
        width: root.tuzdyk ? Math.round(0.46 * root.unit) : 0
        height: width
        name: "flag"
        color: Theme.landingMark
    }

    Row {
        visible: !root.store
        anchors.horizontalCenter: parent.horizontalCenter
        y: (root.low ? root.height + 0.7 * root.unit : -0.615 * root.unit) - height / 2
        spacing: 0.04 * root.unit

        Chip {
            height: 0.88 * root.badgeHeight
            text: root.letter
            color: root.lastMove ? Theme.text : "transparent"
            ink: root.lastMove ? Theme.tableBottom : Theme.mutedText
        }
        Chip {
            objectName: "key"
            visible: root.numbered || root.pointed && root.playable
            height: 0.88 * root.badgeHeight
            radius: height / 5
            text: root.number
            color: Theme.raised
            border.color: Theme.mutedText
            ink: Theme.text
        }
    }

    Chip {
        visible: root.gain > 0
        x: root.width - 0.1 * root.unit - width / 2
        y: 0.08 * root.unit - height / 2
        height: 0.8 * root.badgeHeight
        text: "+" + root.gain
    }
}
