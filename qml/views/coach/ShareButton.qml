import QtQuick
import Sowstone

// The position as a picture, and the game on paper.
MenuButton {
    id: root

    required property Study study
    required property BoardPresenter game
    readonly property StudySharing sharing: StudySharing {
        study: root.study
        game: root.game
    }
    readonly property FilePrompt picturePrompt: FilePrompt {
        parent: root
        title: root.text
        onChosen: file => App.reportSaving(file, root.sharing.savePicture(file))
    }
    readonly property FilePrompt gamePrompt: FilePrompt {
        parent: root
        title: root.text
        onChosen: file => App.reportSaving(file, root.sharing.print(file))
    }

    text: qsTr("Share and print")
    iconName: "export"
    iconOnly: true
    flat: true

    AppMenuItem {
        //: %1 is a kind of file, such as PNG
        text: qsTr("Copy the position as %1").arg("PNG")
        onTriggered: {
            root.sharing.copyPicture();
            App.inform(qsTr("The position has been copied."));
        }
    }
    AppMenuItem {
        text: qsTr("Copy the position as %1").arg("SVG")
        onTriggered: {
            root.sharing.copySvg();
            App.inform(qsTr("The position has been copied."));
        }
    }
    AppMenuItem {
        //: %1 is a kind of file, such as PNG
        text: qsTr("Save the position as %1…").arg("PNG")
        opensGroup: true
        onTriggered: root.picturePrompt.askToSave(root.sharing.suggestedName("png"), "PNG (*.png)")
    }
    AppMenuItem {
        text: qsTr("Save the position as %1…").arg("SVG")
        onTriggered: root.picturePrompt.askToSave(root.sharing.suggestedName("svg"), "SVG (*.svg)")
    }
    AppMenuItem {
        text: qsTr("Save the game as PDF…")
        opensGroup: true
        onTriggered: root.gamePrompt.askToSave(root.sharing.suggestedName("pdf"), "PDF (*.pdf)")
    }
}
