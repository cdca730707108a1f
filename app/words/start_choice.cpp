#include "app/words/start_choice.h"

#include "app/words/error_words.h"
#include "engine/variants/starts.h"

namespace sowstone {

tl::expected<Contest, QString> readStart(const Variant& rules, const StartChoice& choice)
{
    if (choice.randomSeed && !hasRandomStart(rules)) {
        return tl::unexpected(ErrorWords::tr("Only Kalah and Avalanche have a random start."));
    }
    if (std::abs(choice.headStart) > largestHeadStart(rules)) {
        return tl::unexpected(ErrorWords::tr("In this game a head start can be at most %n stone(s).", nullptr,
                                             largestHeadStart(rules)));
    }
    const State laidOut = choice.randomSeed ? randomStart(rules, *choice.randomSeed) : rules.start();
    return (choice.position.isEmpty() ? rules.openedBy(laidOut, choice.first)
                                      : readPosition(choice.position, rules))
        .map([&](const State& start) {
            const Side helped = choice.headStart > 0 ? Side::South : Side::North;
            return Contest(rules, withHeadStart(start, helped, std::abs(choice.headStart)));
        });
}

} // namespace sowstone
