pragma Singleton
import QtQuick
import Sowstone.App

// Every colour and size of the interface. Lengths grow with the window and with the text size, so a view has
// 1000 x 625 of them or more in a wide window at the usual text size, and as few as 500 x 312 at the largest.
QtObject {
    id: root

    property real windowWidth: 1280
    property real windowHeight: 720
    // In steps, so that dragging the window's edge does not lay out all text anew at every pixel.
    readonly property real windowScale: Math.max(0.8, Math.floor(20 * fit) / 20)
    readonly property real fit: portrait ? Math.min(windowWidth / 720, windowHeight / 1200) : Math.min(windowWidth / 1280, windowHeight / 720)
    readonly property bool portrait: windowHeight > windowWidth
    // A slim window takes only as large a text as leaves a view its 500.
    readonly property real textScale: Math.min(App.settings.textPercent / 100, Math.max(1, windowWidth / windowScale / 500))
    readonly property real scale: windowScale * textScale
    readonly property int room: Math.round(windowWidth / scale)
    readonly property bool narrow: room < 1000
    readonly property int look: App.settings.theme

    // Those of the game on show, whose setting the whole window has.
    property string rules: Profiles.rules
    readonly property TableSetting setting: TableSetting {
        rules: root.rules
        light: root.look === Settings.Light
    }

    readonly property color table: pick(setting.cloth, setting.cloth, "#000000")
    readonly property color panel: pick("#261a13", "#fffcf5", "#000000")
    readonly property color raised: pick("#463123", "#eadcc2", "#1c1c1c")
    readonly property color hovered: pick("#553c2b", "#e0cfae", "#303030")
    readonly property color sunken: pick("#170f0a", "#f5eee1", "#000000")
    readonly property color line: pick("#7a5c41", "#b9a682", "#ffffff")
    // Around panels and buttons.
    readonly property color edge: pick("#5a4230", "#cdbc9a", "#ffffff")
    readonly property color lip: pick("#66000000", "#30402a10", "#00000000")
    readonly property color scrim: pick("#98080503", Qt.alpha(Qt.darker(setting.accent, 1.8), 0.6), "#d0000000")
    readonly property color text: pick("#fff6e6", "#2a2118", "#ffffff")
    readonly property color mutedText: pick("#dccfba", "#574a38", "#e6e6e6")
    readonly property color accent: pick(setting.accent, setting.accent, "#ffe600")
    readonly property color accentHovered: Qt.tint(accent, look === Settings.Light ? "#18ffffff" : "#50ffffff")
    readonly property color textOnAccent: pick("#2a1507", "#ffffff", "#000000")
    // Gold is what is won, red is danger, blue is where stones go, and green is the coach.
    readonly property color gain: pick("#ffd166", "#6f4a00", "#ffe600")
    readonly property color landing: pick("#7fd4ff", "#0b5389", "#4de8ff")
    readonly property color warning: pick("#ffa590", "#9e2111", "#ffab9c")
    readonly property color good: pick("#9fdca8", "#195b29", "#7dff94")

    readonly property color southInk: pick("#ffe9c4", "#6b4316", "#ffffff")
    readonly property color northInk: pick("#d3b8ff", "#5a2ca0", "#e3c4ff")
    readonly property color woodOutline: pick("#00000000", "#00000000", "#ffffff")
    readonly property color badge: pick("#2e1a0c", "#42250e", "#000000")
    readonly property color badgeText: pick("#fff3d9", "#fff8e8", "#ffffff")

    // What is marked on the board lies by its dark hollows, and so is bright in every theme.
    readonly property color glow: "#ffe9bd"
    readonly property color gainMark: pick("#ffd166", "#ffd166", "#ffe600")
    readonly property color landingMark: pick("#7fd4ff", "#7fd4ff", "#4de8ff")
    readonly property color dangerMark: pick("#ff8a75", "#ff8a75", "#ffab9c")
    readonly property color hintMark: pick("#9fdca8", "#9fdca8", "#7dff94")
    readonly property color southMark: badgeText
    readonly property color northMark: pick("#d3b8ff", "#dcc6ff", "#e3c4ff")
    readonly property color textOnMark: pick("#2a1507", "#2a1507", "#000000")
    readonly property list<color> medals: ["#ffd166", "#cfd9e0", "#e0a06a"]

    readonly property int smallFont: px(14)
    readonly property int bodyFont: px(16)
    readonly property int largeFont: px(19)
    // A title is large already, and grows less.
    readonly property int titleFont: space(30 * Math.sqrt(textScale))

    readonly property int smallGap: space(8)
    readonly property int gap: space(14)
    readonly property int margin: space(24)
    readonly property int radius: space(14)
    readonly property int outline: edge.a > 0 ? space(1) : 0
    readonly property int controlHeight: px(24) + space(16)
    readonly property int stageWidth: Math.min(px(680), windowWidth - 2 * smallGap)
    readonly property int plateHeight: space(56 * Math.sqrt(textScale))

    // The typeface of a title. It has no letters but those of Europe's alphabets, and Qt warns if it is so much as asked for
    // others, so the language decides before the words change.
    function displayFamily(title: string): string {
        const otherScript = /[\u0530-\u1dff\u2e80-\uffff]/.test(App.languageName + title);
        return otherScript ? App.usualFont : "Gentium Book Plus";
    }

    // Of a `BoardModel.Highlight`.
    function markColour(mark: int): color {
        return mark === BoardModel.Capture ? gainMark : mark === BoardModel.Loss || mark === BoardModel.Taken ? dangerMark
            : mark === BoardModel.Landing ? landingMark : badgeText;
    }

    function pick(dark: color, light: color, contrast: color): color {
        return root.look === Settings.Light ? light : root.look === Settings.HighContrast ? contrast : dark;
    }

    // A length that holds text, or goes with it.
    function px(length: real): int {
        return Math.max(1, Math.round(length * root.scale));
    }

    // A length between things, which larger text leaves as it is.
    function space(length: real): int {
        return Math.max(1, Math.round(length * root.windowScale));
    }
}
