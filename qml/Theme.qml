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

    readonly property color tableTop: pick("#1d2b36", "#f3ecdf", "#000000")
    readonly property color tableBottom: pick("#121b23", "#eae0ce", "#000000")
    readonly property color panel: pick("#22323f", "#fffcf5", "#000000")
    readonly property color raised: pick("#2d4152", "#e4d6bc", "#1c1c1c")
    readonly property color hovered: pick("#344a5d", "#dccaa8", "#303030")
    readonly property color sunken: pick("#16212b", "#f5eee1", "#000000")
    readonly property color line: pick("#3b5163", "#c9b998", "#ffffff")
    // Around panels and buttons, where their own colour does not set them off.
    readonly property color edge: pick("#00000000", "#d6c7a9", "#ffffff")
    readonly property color scrim: pick("#b00a1016", "#a0504636", "#d0000000")
    readonly property color text: pick("#eef3f6", "#2a2118", "#ffffff")
    readonly property color mutedText: pick("#aebfcc", "#5a4d3b", "#e6e6e6")
    readonly property color accent: pick("#ffd166", "#843f00", "#ffe600")
    readonly property color accentHovered: pick("#ffdf94", "#9c4d04", "#fff380")
    readonly property color textOnAccent: pick("#2a1507", "#ffffff", "#000000")
    readonly property color landing: pick("#7fd4ff", "#0b5389", "#4de8ff")
    readonly property color warning: pick("#ffa590", "#9e2111", "#ffab9c")
    readonly property color good: pick("#9fdca8", "#195b29", "#7dff94")

    readonly property color southInk: accent
    readonly property color northInk: pick("#d3b8ff", "#5a2ca0", "#e3c4ff")
    readonly property color woodOutline: pick("#00000000", "#00000000", "#ffffff")
    readonly property color badge: pick("#2e1a0c", "#42250e", "#000000")
    readonly property color badgeText: pick("#fff3d9", "#fff8e8", "#ffffff")

    // What is marked on the board lies by its dark hollows, and so is bright in every theme.
    readonly property color chosenMark: pick("#ffd166", "#ffe08a", "#ffe600")
    readonly property color landingMark: pick("#7fd4ff", "#7fd4ff", "#4de8ff")
    readonly property color captureMark: pick("#ff9d85", "#ff9d85", "#ffab9c")
    readonly property color hintMark: pick("#9fdca8", "#9fdca8", "#7dff94")
    readonly property color southMark: chosenMark
    readonly property color northMark: pick("#d3b8ff", "#dcc6ff", "#e3c4ff")
    readonly property color textOnMark: pick("#2a1507", "#2a1507", "#000000")
    readonly property list<color> medals: ["#ffd166", "#cfd9e0", "#e0a06a"]

    readonly property int smallFont: px(14)
    readonly property int bodyFont: px(16)
    readonly property int largeFont: px(19)
    readonly property int titleFont: px(26)

    readonly property int smallGap: space(8)
    readonly property int gap: space(14)
    readonly property int margin: space(24)
    readonly property int radius: space(12)
    readonly property int outline: edge.a > 0 ? space(1) : 0
    readonly property int controlHeight: px(24) + space(16)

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
