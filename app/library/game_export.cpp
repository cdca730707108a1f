#include "app/library/game_export.h"

#include "app/records/stored_record.h"
#include "app/support/atomic_file.h"

namespace sowstone {

tl::expected<qsizetype, QString> writeGames(const QString& path, const Library& library,
                                            const QList<qint64>& ids)
{
    QByteArray text;
    const qsizetype count = library.forEach(ids, [&](const StoredGame& stored) {
        text += (text.isEmpty() ? "" : "\n") + recordText(stored, formatOf(path)).toUtf8();
    });
    if (!library.failure().isEmpty()) {
        return tl::unexpected(library.failure());
    }
    return writeAtomically(path, text).map([count] { return count; });
}

} // namespace sowstone
