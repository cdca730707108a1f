#include "app/records/file_name.h"

#include "app/text/game_words.h"
#include "app/text/player_words.h"

namespace sowstone {

QString fileNameOf(const StoredGame& stored, const QString& ending)
{
    const auto shortened = [](const QString& text) {
        constexpr int longest = 24; // two names of 64 characters could pass a file system's 255 bytes
        const QList<uint> characters = text.toUcs4().mid(0, longest);
        return QString::fromStdU32String({characters.begin(), characters.end()});
    };
    const auto name = [&](Side side) { return shortened(PlayerWords::name(stored.players(), side)); };
    const QDate begun = stored.started.isValid() ? stored.started.date() : QDate::currentDate();
    const QString day = stored.imported ? shortened(stored.playedOn) : begun.toString(Qt::ISODate);
    const bool isNameless = stored.south == Player() && stored.north == Player();
    const QString subject = isNameless ? shortened(GameWords::title(stored.game.rules()))
                                       : name(Side::South) + " - " + name(Side::North);
    return (day + ' ' + subject).trimmed() + '.' + ending;
}

} // namespace sowstone
