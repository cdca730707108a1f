#pragma once

#include "app/text/atlas_words.h"
#include "engine/rules/house_rules.h"

#include <QCoreApplication>
#include <QStringList>

#include <vector>

namespace sowstone {

/// The names of the games.
class GameWords {
    Q_DECLARE_TR_FUNCTIONS(GameWords)

public:
    /// Of learning the rules.
    enum class Ease : std::uint8_t { Easy, Medium, Hard };

    /// Rules that are offered by name.
    struct Named {
        Rules rules;
        QString name;
        QString origin;
        QString difference; ///< a line on what sets it apart
        std::vector<AtlasWords::Region> regions;
        Ease ease = Ease::Easy;
    };

    /// The principal games, and those of their variants that have a name.
    [[nodiscard]] static std::vector<Named> namedRules();
    /// Those, and then the catalogue.
    [[nodiscard]] static std::vector<Named> allGames();
    /// The entry that `rules` are, but for further house rules.
    [[nodiscard]] static Named nearest(const Rules& rules);
    /// The name with any further house rules: "Oware (Pits: 4)".
    [[nodiscard]] static QString title(const Rules& rules);
    /// What sets a player's own game apart from those of its name among some rules strings. Empty if there are
    /// none.
    [[nodiscard]] static QString distinction(const Rules& rules, const QStringList& among);

    [[nodiscard]] static QString easeLine(Ease ease);
    /// "Round 2 of 3", or "Set 2 of 5"; empty in a game of one round.
    [[nodiscard]] static QString round(const Rules& rules, const Position& position);
    /// The same with the sets won, "Set 2 of 5 (1 – 0)", for where no name plates show them.
    [[nodiscard]] static QString progress(const Rules& rules, const Position& position);
};

} // namespace sowstone
