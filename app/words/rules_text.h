#pragma once

#include "engine/learn/illustration.h"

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
        std::optional<Skill> skill{};     ///< the same, beyond the first family
    };

    [[nodiscard]] static std::vector<Section> sections(const Variant& rules);

private:
    static std::vector<Section> roundSections(const Rules& rules);
    static void addMatch(const Variant& rules, std::vector<Section>& sections);
    static Section board(const Rules& rules);
    static Section sowing(const Rules& rules);
    static Section relay(const Rules& rules);
    static void addOwnPitCaptures(const Rules& rules, std::vector<Section>& sections);
    static void addOpponentPitCaptures(const Rules& rules, std::vector<Section>& sections);
    static Section ending(const Rules& rules);
};

} // namespace sowstone
