import Sowstone

// A quiet button that shows only its icon.
AppButton {
    iconOnly: true
    flat: true
}
