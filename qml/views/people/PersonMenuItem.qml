import Sowstone

// A person in a menu, as the delegate of a list of names.
AppMenuItem {
    required property string modelData

    text: modelData
    picture: `../../images/faces/${Profiles.pictureOf(modelData)}.svg`
}
