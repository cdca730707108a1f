#pragma once

#include "engine/rules/house_rules.h"

#include <QCoreApplication>
#include <QStringList>

#include <vector>

namespace sowstone {

/// The names of the games and of their house rules.
class GameWords {
    Q_DECLARE_TR_FUNCTIONS(GameWords)

public:
    enum class Region : std::uint8_t { Modern, WestAfrica, EastAfrica, Steppe, SouthAsia, Own };
    /// Of learning the rules.
    enum class Ease : std::uint8_t { Easy, Medium, Hard };

    /// Rules that are offered by name.
    struct Named {
        Rules rules;
        QString name;
        QString origin;
        QString difference; ///< a line on what sets it apart
        Region region = Region::Modern;
        Ease ease = Ease::Easy;
    };

    /// Every game, "Kalah, empty capture" and the whole matches.
    [[nodiscard]] static std::vector<Named> namedRules();
    /// The entry that `rules` are, but for further house rules.
    [[nodiscard]] static Named nearest(const Rules& rules);
    /// The name with any further house rules: "Oware (Pits: 4)".
    [[nodiscard]] static QString title(const Rules& rules);
    /// What sets a player's own game apart from those of its name among some rules strings. Empty if there are
    /// none.
    [[nodiscard]] static QString distinction(const Rules& rules, const QStringList& among);

    [[nodiscard]] static QString optionName(const HouseRule& option);
    [[nodiscard]] static QString valueName(const HouseRule& option, std::string_view value);
    /// By `Region`.
    [[nodiscard]] static QStringList regionNames();
    [[nodiscard]] static QString easeLine(Ease ease);
    /// "Round 2 of 3", or "Set 2 of 5 (1 – 0)"; empty in a game of one round.
    [[nodiscard]] static QString progress(const Rules& rules, const Position& position);
};

} // namespace sowstone
