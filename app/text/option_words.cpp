#include "app/text/option_words.h"

#include "app/text/strings.h"

#include <array>

namespace sowstone {
namespace {

struct OptionWording {
    std::string_view option;
    const char* name;
    const char* explanation;
};

constexpr auto optionWordings = std::to_array<OptionWording>({
    {"pits", QT_TRANSLATE_NOOP("OptionWords", "Pits"),
     QT_TRANSLATE_NOOP("OptionWords", "How many pits each player has.")},
    {"stones", QT_TRANSLATE_NOOP("OptionWords", "Stones"),
     QT_TRANSLATE_NOOP("OptionWords", "How many stones each pit starts with.")},
    {"capture", QT_TRANSLATE_NOOP("OptionWords", "Capture"),
     QT_TRANSLATE_NOOP(
         "OptionWords",
         "What happens when your last stone lands in an empty pit of yours. Usually it captures only if there are stones opposite.")},
    {"leftovers", QT_TRANSLATE_NOOP("OptionWords", "Leftovers"),
     QT_TRANSLATE_NOOP("OptionWords", "Who gets the stones that are still on the board at the end.")},
    {"grand-slam", QT_TRANSLATE_NOOP("OptionWords", "Grand slam"),
     QT_TRANSLATE_NOOP("OptionWords", "A grand slam is a move that would capture all your opponent's stones.")},
    {"rounds", QT_TRANSLATE_NOOP("OptionWords", "Rounds"),
     QT_TRANSLATE_NOOP("OptionWords", "What you win in one round, you play the next with.")},
    {"sets", QT_TRANSLATE_NOOP("OptionWords", "Sets"),
     QT_TRANSLATE_NOOP("OptionWords",
                       "Each set is a whole game, and whoever wins more of them wins the match.")},
    {"pie", QT_TRANSLATE_NOOP("OptionWords", "Pie rule"),
     QT_TRANSLATE_NOOP("OptionWords", "The second player may take over the first one's opening.")},
    {"mandarin", QT_TRANSLATE_NOOP("OptionWords", "A mandarin is worth"),
     QT_TRANSLATE_NOOP("OptionWords", "How many stones a captured mandarin counts as.")},
    {"young-mandarin", QT_TRANSLATE_NOOP("OptionWords", "Young mandarin"),
     QT_TRANSLATE_NOOP("OptionWords", "A mandarin is young while its square holds fewer than five stones.")},
    {"empty-square", QT_TRANSLATE_NOOP("OptionWords", "An empty square"),
     QT_TRANSLATE_NOOP("OptionWords",
                       "Whether you can capture across a mandarin square that has been emptied.")},
    {"pasu", QT_TRANSLATE_NOOP("OptionWords", "Fours go to"),
     QT_TRANSLATE_NOOP("OptionWords", "A pit that reaches four stones is taken at once.")},
    {"after-capture", QT_TRANSLATE_NOOP("OptionWords", "After a capture"),
     QT_TRANSLATE_NOOP("OptionWords", "Whether a capture ends your move.")},
    {"opening", QT_TRANSLATE_NOOP("OptionWords", "Opening"),
     QT_TRANSLATE_NOOP("OptionWords",
                       "Together, both choose in secret and sow at the same time, so that nobody is first.")},
    {"lap", QT_TRANSLATE_NOOP("OptionWords", "A lap first"),
     QT_TRANSLATE_NOOP("OptionWords", "A move captures only once it has passed your store.")},
    {"opener", QT_TRANSLATE_NOOP("OptionWords", "Next round opened by"),
     QT_TRANSLATE_NOOP("OptionWords", "Who begins each round after the first.")},
    {"win", QT_TRANSLATE_NOOP("OptionWords", "Stones to win"),
     QT_TRANSLATE_NOOP("OptionWords", "With 40, a close game is a draw. With 36, more than half is enough.")},
    {"feed", QT_TRANSLATE_NOOP("OptionWords", "Feeding"),
     QT_TRANSLATE_NOOP("OptionWords", "Which move you must play while your opponent's row is empty.")},
    {"first-pit", QT_TRANSLATE_NOOP("OptionWords", "Opponent's first pit"),
     QT_TRANSLATE_NOOP("OptionWords", "Whether a move that ends there can capture it.")},
    {"last-pit", QT_TRANSLATE_NOOP("OptionWords", "Your last pit"),
     QT_TRANSLATE_NOOP(
         "OptionWords",
         "With very few stones it cannot be sown. If you have no other move, they go to a store.")},
});

/// By `option=value`. Numbers need none.
constexpr auto valueWordings = std::to_array<std::pair<std::string_view, const char*>>({
    {"capture=standard", QT_TRANSLATE_NOOP("OptionWords", "Standard")},
    {"capture=empty", QT_TRANSLATE_NOOP("OptionWords", "Empty too")},
    {"capture=none", QT_TRANSLATE_NOOP("OptionWords", "None")},
    {"leftovers=owner", QT_TRANSLATE_NOOP("OptionWords", "To their owner")},
    {"leftovers=emptier", QT_TRANSLATE_NOOP("OptionWords", "To the empty row")},
    {"grand-slam=no-capture", QT_TRANSLATE_NOOP("OptionWords", "Captures nothing")},
    {"grand-slam=forbidden", QT_TRANSLATE_NOOP("OptionWords", "Forbidden")},
    {"pie=off", QT_TRANSLATE_NOOP("OptionWords", "Off")},
    {"pie=on", QT_TRANSLATE_NOOP("OptionWords", "On")},
    {"young-mandarin=capturable", QT_TRANSLATE_NOOP("OptionWords", "Can be captured")},
    {"young-mandarin=protected", QT_TRANSLATE_NOOP("OptionWords", "Protected")},
    {"empty-square=gap", QT_TRANSLATE_NOOP("OptionWords", "Is a gap")},
    {"empty-square=stop", QT_TRANSLATE_NOOP("OptionWords", "Stops the move")},
    {"pasu=owner", QT_TRANSLATE_NOOP("OptionWords", "The pit's owner")},
    {"pasu=sower", QT_TRANSLATE_NOOP("OptionWords", "The sower")},
    {"after-capture=stop", QT_TRANSLATE_NOOP("OptionWords", "Stop")},
    {"after-capture=sow-on", QT_TRANSLATE_NOOP("OptionWords", "Sow on")},
    {"opening=turns", QT_TRANSLATE_NOOP("OptionWords", "In turns")},
    {"opening=together", QT_TRANSLATE_NOOP("OptionWords", "Together")},
    {"lap=off", QT_TRANSLATE_NOOP("OptionWords", "Off")},
    {"lap=on", QT_TRANSLATE_NOOP("OptionWords", "On")},
    {"opener=loser", QT_TRANSLATE_NOOP("OptionWords", "The loser")},
    {"opener=winner", QT_TRANSLATE_NOOP("OptionWords", "The winner")},
    {"opener=both", QT_TRANSLATE_NOOP("OptionWords", "Both")},
    {"feed=most", QT_TRANSLATE_NOOP("OptionWords", "As much as you can")},
    {"feed=fullest", QT_TRANSLATE_NOOP("OptionWords", "From the fullest pit")},
    {"feed=any", QT_TRANSLATE_NOOP("OptionWords", "Any that reaches")},
    {"first-pit=protected", QT_TRANSLATE_NOOP("OptionWords", "Protected")},
    {"first-pit=open", QT_TRANSLATE_NOOP("OptionWords", "Can be captured")},
    {"last-pit=forfeit", QT_TRANSLATE_NOOP("OptionWords", "Given up")},
    {"last-pit=capture", QT_TRANSLATE_NOOP("OptionWords", "May capture")},
    {"last-pit=keep", QT_TRANSLATE_NOOP("OptionWords", "Kept")},
});

const OptionWording* wordingOf(const HouseRule& option)
{
    const auto* found = std::ranges::find(optionWordings, option.name, &OptionWording::option);
    return found == optionWordings.end() ? nullptr : found;
}

} // namespace

QString OptionWords::name(const HouseRule& option)
{
    const OptionWording* wording = wordingOf(option);
    return wording != nullptr ? tr(wording->name) : toQString(option.name);
}

QString OptionWords::value(const HouseRule& option, std::string_view value)
{
    const std::string key = std::string(option.name) + '=' + std::string(value);
    const auto* found = std::ranges::find(valueWordings, key, [](const auto& entry) { return entry.first; });
    return found != valueWordings.end() ? tr(found->second) : toQString(value);
}

QString OptionWords::explanation(const HouseRule& option)
{
    const OptionWording* wording = wordingOf(option);
    return wording != nullptr ? tr(wording->explanation) : QString();
}

} // namespace sowstone
