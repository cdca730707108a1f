#include "app/desktop/launch_messages.h"

#include "app/support/terminal_text.h"

#include <cstdio>

#ifdef Q_OS_WIN
#include <io.h>
#include <qt_windows.h>
#endif

namespace sowstone {
namespace {

void print(std::FILE* stream, const QString& text)
{
#ifdef Q_OS_WIN
    if (_fileno(stream) < 0 || _get_osfhandle(_fileno(stream)) < 0) {
        MessageBoxW(nullptr, text.toStdWString().c_str(), L"Sowstone",
                    stream == stderr ? MB_ICONERROR : MB_ICONINFORMATION);
        return;
    }
#endif
    std::fputs(qUtf8Printable(forTerminal(text)), stream);
}

} // namespace

void printAnswer(const QString& text)
{
    print(stdout, text);
}

void printError(const QString& sentence)
{
    print(stderr, "sowstone: " + sentence + '\n');
}

} // namespace sowstone
