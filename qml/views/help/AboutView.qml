import QtQuick
import QtQuick.Layouts
import Sowstone

View {
    id: root

    component Line: Paragraph {
        horizontalAlignment: Text.AlignHCenter
    }
    component Note: Line {
        color: Theme.mutedText
        font.pixelSize: Theme.smallFont
    }

    title: qsTr("About Sowstone")

    Document {
        maximumWidth: Theme.px(680)
        fills: true
        spacing: Theme.space(10)
        Accessible.name: root.title

        Item {
            Layout.fillHeight: true
        }
        Image {
            source: "../../images/sowstone.svg"
            sourceSize { width: Theme.space(112); height: Theme.space(112) }
            Layout.alignment: Qt.AlignHCenter
        }
        Line {
            text: "Sowstone " + Application.version
            font.family: Theme.displayFamily(text)
            font.pixelSize: Theme.titleFont
            font.bold: true
        }
        Line {
            text: qsTr("A hundred mancala games from around the world, with an opponent for every age and a coach. It uses the network only when you host or join a game.")
            Layout.bottomMargin: Theme.gap
        }
        Note {
            text: qsTr("Sowstone is free software under the MIT licence. It is built with Qt %1, SQLite, ICU, uchardet, libsodium, MiniUPnPc, spdlog, fmt, CLI11, toml++ and tl::expected.").arg(App.qtVersion)
        }
        Note {
            text: qsTr("The translations were made by a language model and have not been reviewed. Corrections are welcome.")
        }
        Note {
            text: qsTr("Your games are kept in %1").arg(App.dataFolder)
        }
        Item {
            Layout.fillHeight: true
        }
    }
}
