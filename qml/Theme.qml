pragma Singleton
import QtQuick

// Every colour and size of the interface. Views are laid out for at least 1000 x 625 and grow with the window.
QtObject {
    id: root

    property real scale: 1

    readonly property color tableTop: "#1d2b36"
    readonly property color tableBottom: "#121b23"
    readonly property color panel: "#22323f"
    readonly property color raised: "#2d4152"
    readonly property color hovered: "#385064"
    readonly property color sunken: "#16212b"
    readonly property color line: "#3b5163"
    readonly property color scrim: "#b00a1016"
    readonly property color text: "#eef3f6"
    readonly property color mutedText: "#aebfcc"
    readonly property color accent: "#ffd166"
    readonly property color accentHovered: "#ffdf94"
    readonly property color textOnAccent: "#2a1507"
    readonly property color landing: "#7fd4ff"
    readonly property color warning: "#ff9d85"
    readonly property color good: "#9fdca8"

    readonly property color woodLight: "#b57a43"
    readonly property color woodDark: "#8a5429"
    readonly property color pitLight: "#6d401d"
    readonly property color pitDark: "#2a1507"
    readonly property color badge: "#2e1a0c"
    readonly property color badgeText: "#fff3d9"

    readonly property int smallFont: px(14)
    readonly property int bodyFont: px(16)
    readonly property int largeFont: px(19)
    readonly property int titleFont: px(26)

    readonly property int smallGap: px(8)
    readonly property int gap: px(14)
    readonly property int margin: px(24)
    readonly property int radius: px(12)
    readonly property int controlHeight: px(40)

    function px(length: real): int {
        return Math.max(1, Math.round(length * root.scale));
    }
}
