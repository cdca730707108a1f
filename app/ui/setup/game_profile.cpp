#include "app/ui/setup/game_profile.h"

#include "app/support/language.h"
#include "app/text/error_words.h"
#include "app/text/piece_words.h"
#include "app/text/strings.h"
#include "engine/rules/editing.h"

namespace sowstone {

GameProfile::GameProfile(QObject* parent) : RulesChoice(parent)
{
    connect(this, &GameProfile::changed, this, &GameProfile::listFacts);
    listFacts();
}

QString GameProfile::caveat() const
{
    const bool isOfCatalogue = std::ranges::count(catalogue(), chosen()) > 0;
    if (!isOfCatalogue) {
        const bool lacksSource = findGame(chosen().id()) != nullptr && chosen().facts().source.empty();
        return lacksSource && !chosen().facts().region.empty()
                   ? tr("These rules rest on several written descriptions.")
                   : QString();
    }
    const bool isOfCollection = !QChar(chosen().facts().source.front()).isLower();
    return joinSentences(
        {isOfCollection
             ? tr("These rules are the MancalaGames collection's reading of that source, which we have not consulted.")
             : QString(),
         tr("No player has confirmed the rules. The people and the other names were supplied by a language model, and are unchecked.")});
}

QString GameProfile::comparison() const
{
    //: %1 is a game that the player knows
    return tr("How it differs from %1").arg(GameWords::title(nearestKnown()));
}

QStringList GameProfile::differences() const
{
    const Rewording pieces = PieceWords::of(chosen());
    const QStringList lines = AtlasWords::differences(chosen(), nearestKnown());
    return lines.isEmpty() ? QStringList{tr("It is played just the same.")} : lines;
}

Rules GameProfile::nearestKnown() const
{
    constexpr qsizetype mostCompared = 100;
    std::vector<Rules> known;
    for (const QString& text : m_played.mid(0, mostCompared)) {
        if (const auto rules = readRules(text); rules && *rules != chosen()) {
            known.push_back(*rules);
        }
    }
    if (known.empty()) {
        std::ranges::remove_copy(games(), std::back_inserter(known), chosen());
    } else if (chosen() != Rules()) {
        known.emplace_back(); // Kalah, which everybody has met on Home
    }
    return std::ranges::min(known, {}, [this](const Rules& other) { return distanceBetween(chosen(), other); });
}

void GameProfile::listFacts()
{
    const RulesFacts& facts = chosen().facts();
    const GameWords::Named named = GameWords::nearest(chosen());
    QStringList names{toQString(facts.name)};
    QStringList omitted;
    QStringList regions;
    for (const std::string& name : facts.otherNames) {
        names << toQString(name);
    }
    names.removeAll(named.name);
    for (const std::string& part : facts.omits) {
        omitted << AtlasWords::translated(part);
    }
    for (const AtlasWords::Region region : named.regions) {
        regions << AtlasWords::regionNames().at(static_cast<int>(region));
    }
    QList<FigureEntry> rows{{tr("Other names"), names.join(", ")},
                            //: Who plays a game
                            {tr("People"), AtlasWords::translated(facts.people)},
                            {tr("Region"), regions.join(", ")},
                            //: The book that a game's rules are from
                            {tr("Source"), toQString(facts.source)},
                            //: Parts of a game that Sowstone does not play
                            {tr("Left out here"), omitted.join("; ")}};
    rows.removeIf([](const FigureEntry& row) { return row.figure.isEmpty(); });
    m_facts.set(rows);
}

} // namespace sowstone
