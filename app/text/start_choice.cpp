#include "app/text/start_choice.h"

#include "app/text/error_words.h"
#include "engine/game/starts.h"

namespace sowstone {

tl::expected<Game, QString> readStart(const Rules& rules, const StartChoice& choice)
{
    if (choice.randomSeed && !rules.mechanisms().starts.random) {
        return tl::unexpected(ErrorWords::tr("This game has no random start."));
    }
    if (std::abs(choice.headStart) > largestHeadStart(rules)) {
        return tl::unexpected(ErrorWords::tr("In this game a head start can be at most %n stone(s).", nullptr,
                                             largestHeadStart(rules)));
    }
    const Position laidOut = choice.randomSeed ? randomStart(rules, *choice.randomSeed) : rules.start();
    return (choice.position.isEmpty() ? rules.openedBy(laidOut, choice.first)
                                      : readPosition(choice.position, rules))
        .map([&](const Position& start) {
            const Side helped = choice.headStart > 0 ? Side::South : Side::North;
            return Game(rules, withHeadStart(start, helped, std::abs(choice.headStart)));
        });
}

} // namespace sowstone
