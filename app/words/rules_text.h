#pragma once

#include "engine/game/example.h"

#include <QCoreApplication>
#include <QString>

#include <vector>

namespace sowstone {

/// The rules in the players' words, put together from the fields of `Rules` so that they hold for any
/// house rules.
class RulesText {
    Q_DECLARE_TR_FUNCTIONS(RulesText)

public:
    struct Section {
        QString title;
        QString text;
        std::optional<Feature> feature{}; ///< what a picture beside it should show
    };

    [[nodiscard]] static std::vector<Section> sections(const Rules& rules);

private:
    static Section board(const Rules& rules);
    static Section sowing(const Rules& rules);
    static Section relay(const Rules& rules);
    static void addOwnPitCaptures(const Rules& rules, std::vector<Section>& sections);
    static void addOpponentPitCaptures(const Rules& rules, std::vector<Section>& sections);
    static Section ending(const Rules& rules);
};

} // namespace sowstone
