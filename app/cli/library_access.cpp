#include "app/cli/library_access.h"

#include "app/cli/console.h"
#include "app/library/game_search.h"

namespace sowstone::cli {

TalkingLibrary::TalkingLibrary(Opening opening) : Library(defaultFile(), nullptr, opening)
{
    if (!trouble().isEmpty()) {
        printError(trouble());
    }
    connect(this, &Library::troubleArose, &printError);
}

Completion TalkingLibrary::completion() const
{
    return failure().isEmpty() ? Completion() : failed({});
}

Completion TalkingLibrary::catchUp()
{
    GameSearch(*this).catchUp([](qint64 done, qint64 total) {
        showProgress(QString("Indexing game %1 of %2").arg(QString::number(done), QString::number(total)));
    });
    showProgress({});
    return completion();
}

} // namespace sowstone::cli
