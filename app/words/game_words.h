#pragma once

#include "engine/rules/house_rules.h"

#include <QCoreApplication>
#include <QString>

#include <vector>

namespace sowstone {

/// The names of the games and of their house rules.
class GameWords {
    Q_DECLARE_TR_FUNCTIONS(GameWords)

public:
    /// Rules that are offered by name.
    struct Named {
        Rules rules;
        QString name;
        QString origin;
        QString difference; ///< a line on what sets it apart
    };

    /// Every game, and "Kalah, empty capture".
    [[nodiscard]] static std::vector<Named> namedRules();
    /// The entry that `rules` are, but for further house rules.
    [[nodiscard]] static Named nearest(const Rules& rules);
    /// The name with any further house rules: "Oware (Pits: 4)".
    [[nodiscard]] static QString title(const Rules& rules);

    [[nodiscard]] static QString optionName(const HouseRule& option);
    [[nodiscard]] static QString valueName(const HouseRule& option, std::string_view value);
};

} // namespace sowstone
