#include "app/ui/setup/name_search.h"

#include "app/library/search_text.h"
#include "app/support/language.h"
#include "app/text/named_games.h"
#include "app/text/strings.h"

#include <QHash>

#include <map>

namespace sowstone {
namespace {

/// By rules string.
const QHash<QString, QStringList>& translatedNames()
{
    static const QHash<QString, QStringList> names = [] {
        QList<const char*> texts;
        std::ranges::transform(namedGames(), std::back_inserter(texts), &NamedGame::name);
        const QList<QStringList> translated = inEveryLanguage("GameWords", texts);
        QHash<QString, QStringList> all;
        for (qsizetype index = 0; index < texts.size(); ++index) {
            all[namedGames()[index].rules] = translated[index];
        }
        return all;
    }();
    return names;
}

/// The one that is shown comes first.
QStringList allNamesOf(const GameWords::Named& game)
{
    QStringList names{game.name};
    if (game.rules.isBuiltIn() && game.rules == *findGame(game.rules.game())) {
        names << toQString(game.rules.facts().name);
        for (const std::string& name : game.rules.facts().otherNames) {
            names << toQString(name);
        }
    }
    return names + translatedNames().value(toQString(game.rules));
}

QString squeezed(const QString& text)
{
    return folded(text).removeIf([](QChar sign) { return !sign.isLetterOrNumber() && !sign.isMark(); });
}

/// A letter too many, too few or wrong, or two in each other's place. Short names are all alike in that way.
bool isOneSlipApart(QStringView one, QStringView other)
{
    constexpr qsizetype shortest = 5;
    if (std::max(one.size(), other.size()) < shortest) {
        return false;
    }
    for (; !one.empty() && !other.empty() && one.front() == other.front(); one = one.sliced(1)) {
        other = other.sliced(1);
    }
    for (; !one.empty() && !other.empty() && one.back() == other.back(); one.chop(1)) {
        other.chop(1);
    }
    const bool areSwapped = one.size() == 2 && other.size() == 2 && one[0] == other[1] && one[1] == other[0];
    return areSwapped || std::max(one.size(), other.size()) <= 1;
}

/// From the best.
enum class Fit : std::uint8_t {
    Whole,
    WholeOther,
    Start,
    StartOfOther,
    Word,
    Origin,
    Mistyped,
    MistypedOther,
    None
};

/// What was typed, in the two forms that names are compared with.
struct TypedName {
    QString squeezed;
    QStringList words;
};

Fit fitOf(const QString& name, bool isShown, const TypedName& typed)
{
    const QString plain = squeezed(name);
    if (plain.startsWith(typed.squeezed)) {
        const bool isWhole = plain == typed.squeezed;
        return isShown ? (isWhole ? Fit::Whole : Fit::Start) : (isWhole ? Fit::WholeOther : Fit::StartOfOther);
    }
    const bool hasAll =
        std::ranges::all_of(typed.words, [&name](const QString& word) { return hasWord(name, word); });
    if (hasAll) {
        return Fit::Word;
    }
    const Fit mistyped = isShown ? Fit::Mistyped : Fit::MistypedOther;
    return isOneSlipApart(plain, typed.squeezed) ? mistyped : Fit::None;
}

} // namespace

std::vector<NameMatch> findByName(const std::vector<GameWords::Named>& games, const QString& typed)
{
    const TypedName sought{squeezed(typed), wordsOf(typed)};
    if (sought.squeezed.isEmpty()) {
        return {};
    }
    std::multimap<Fit, NameMatch> found;
    for (const GameWords::Named& game : games) {
        Fit best = fitOf(game.name + ' ' + game.origin, false, sought) <= Fit::Word ? Fit::Origin : Fit::None;
        QString by = game.name;
        for (const QString& name : allNamesOf(game)) {
            if (const Fit fit = fitOf(name, name == game.name, sought); fit < best) {
                best = fit;
                by = name;
            }
        }
        if (best != Fit::None) {
            found.emplace(best, NameMatch{game, by == game.name ? QString() : by});
        }
    }
    std::vector<NameMatch> matches;
    for (const auto& [fit, match] : found) {
        matches.push_back(match);
    }
    return matches;
}

} // namespace sowstone
