#include "app/ui/setup/gallery.h"

#include "app/support/language.h"
#include "app/text/error_words.h"
#include "app/text/named_games.h"
#include "app/text/strings.h"
#include "app/ui/setup/name_search.h"

namespace sowstone {

Gallery::Gallery(QObject* parent) : RulesChoice(parent)
{
    connect(this, &Gallery::changed, this, &Gallery::list);
    connect(this, &Gallery::shelfChanged, this, &Gallery::list);
    list();
}

QList<int> Gallery::regionSizes()
{
    // Every marker and button of the map reads it.
    static const QList<int> sizes = [] {
        QList<int> counted(regions().size());
        for (const GameWords::Named& game : GameWords::allGames()) {
            for (const AtlasWords::Region region : game.regions) {
                ++counted[static_cast<int>(region)];
            }
        }
        return counted;
    }();
    return sizes;
}

void Gallery::showChosen()
{
    const GameWords::Named game = GameWords::nearest(chosen());
    const bool isGreat =
        std::ranges::any_of(gameFamilies(), [rules = toQString(game.rules)](const QStringList& family) {
            return family.contains(rules);
        });
    m_shelf = isGreat ? Great : chosen().isBuiltIn() ? Atlas : Own;
    m_region = game.regions.empty() || isGreat ? m_region : static_cast<int>(game.regions.front());
    emit shelfChanged();
}

std::vector<GameWords::Named> Gallery::ownGames() const
{
    constexpr std::size_t most = 120;
    QStringList all = m_known + QStringList{rules()};
    all.removeDuplicates();
    all.removeIf([this](const QString& text) {
        return !spellsOwnRules(text.toStdString()) || m_removed.contains(text);
    });
    std::vector<GameWords::Named> games;
    for (const QString& text : all) {
        if (const auto own = games.size() < most ? readRules(text) : tl::unexpected(QString())) {
            GameWords::Named& game = games.emplace_back(GameWords::nearest(*own));
            game.difference = joinSentences({game.difference, GameWords::distinction(*own, all)});
        }
    }
    return games;
}

QList<GameEntry> Gallery::greatGames() const
{
    const auto entryFor = [this](const QString& rules) {
        return entryOf(GameWords::nearest(readRules(rules).value()));
    };
    QList<GameEntry> rows;
    for (QStringList family : gameFamilies()) {
        // The one that is being played comes to the front.
        std::ranges::stable_partition(family, [&](const QString& rules) { return entryFor(rules).chosen; });
        GameEntry row = entryFor(family.takeFirst());
        for (const QString& rules : family) {
            row.relatedRules << rules;
            row.relatedNames << entryFor(rules).name;
        }
        rows << row;
    }
    return rows;
}

QList<GameEntry> Gallery::foundGames() const
{
    std::vector<GameWords::Named> all = GameWords::allGames();
    std::ranges::copy(ownGames(), std::back_inserter(all));
    QList<GameEntry> rows;
    for (const auto& [game, otherName] : findByName(all, m_typed)) {
        GameEntry row = entryOf(game);
        row.origin =
            otherName.isEmpty() ? row.origin : tr("Also called %1").arg(otherName) + " · " + row.origin;
        rows << row;
    }
    return rows;
}

void Gallery::list()
{
    QList<GameEntry> rows;
    if (!m_typed.trimmed().isEmpty()) {
        rows = foundGames();
    } else if (m_shelf == Great) {
        rows = greatGames();
    } else {
        for (const GameWords::Named& game : m_shelf == Own ? ownGames() : GameWords::allGames()) {
            if (m_shelf == Own ||
                std::ranges::count(game.regions, static_cast<AtlasWords::Region>(m_region)) > 0) {
                rows << entryOf(game);
            }
        }
    }
    m_games.set(rows);
    emit listed();
}

} // namespace sowstone
