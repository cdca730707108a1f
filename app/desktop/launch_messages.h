#pragma once

// What the game says when it opens no window. Windows gives it no console, so there a message box takes the
// place of a stream that leads nowhere.

#include <QString>

namespace sowstone {

void printAnswer(const QString& text);
void printError(const QString& sentence);

} // namespace sowstone
