import QtQuick

// What `Shell` knows of `Errands`.
Item {
    function openDialog(): void {}
    function openFile(file: url): void {}
    function openGame(index: int): void {}
    function showMenu(button: Item): void {}
    function askBeforeQuitting(): void {}
}
