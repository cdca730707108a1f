import QtQuick

// What `Navigator` knows of `Routes`.
QtObject {
    function viewOf(route: int): Component {
        return null;
    }
}
