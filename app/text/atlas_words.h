#pragma once

#include "engine/rules/rules.h"

#include <QCoreApplication>
#include <QStringList>

namespace sowstone {

/// Where games are from, and what can be said of any game from its file alone.
class AtlasWords {
    Q_DECLARE_TR_FUNCTIONS(AtlasWords)

public:
    enum class Region : std::uint8_t {
        Americas,
        Europe,
        NorthAfrica,
        WestAfrica,
        CentralAfrica,
        EastAfrica,
        SouthernAfrica,
        WestAsia,
        CentralAsia,
        SouthAsia,
        EastAsia,
    };

    /// By `Region`.
    [[nodiscard]] static QStringList regionNames();
    /// Those that a file of the catalogue names.
    [[nodiscard]] static std::vector<Region> regionsOf(const RulesFacts& facts);

    /// These two are of a game's people, or of what its rules leave out.
    [[nodiscard]] static bool isTranslated(std::string_view fact);
    [[nodiscard]] static QString translated(const std::string& fact);

    /// A line on its board, its sowing and how stones are won.
    [[nodiscard]] static QString brief(const Rules& rules);
    /// What someone who plays `known` must learn, a line for each section of the rules.
    [[nodiscard]] static QStringList differences(const Rules& rules, const Rules& known);
};

} // namespace sowstone
