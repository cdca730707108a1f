import QtQuick
import Sowstone

// A person's picture.
Image {
    id: root

    property string name
    property string picture: Profiles.pictureOf(name)
    property int size: Theme.px(32)

    source: `../../images/faces/${picture}.svg`
    sourceSize { width: root.size; height: root.size }

    Connections {
        target: Profiles

        function onChanged(): void {
            root.nameChanged();
        }
    }
}
