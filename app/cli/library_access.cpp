#include "app/cli/library_access.h"

#include "app/cli/console.h"
#include "app/library/search_index.h"

namespace sowstone::cli {

Database userLibrary()
{
    return {Database::defaultFile(), {.onRescue = &printError}};
}

Completion catchUp(Database& library)
{
    auto left = library.read(countUnindexed);
    for (const qint64 total = left.value_or(0); left.value_or(0) > 0; left = indexSome(library)) {
        showProgress(
            QString("Indexing game %1 of %2").arg(QString::number(total - *left), QString::number(total)));
        library.letOthersIn();
    }
    showProgress({});
    return orFailure(left.map([](qint64 /*none*/) {}));
}

} // namespace sowstone::cli
