#pragma once

#include "app/words/rules_text.h"

namespace sowstone {

/// The rules of the games beyond the first family, in their players' own terms.
class WorldRulesText {
    Q_DECLARE_TR_FUNCTIONS(WorldRulesText)

public:
    using Sections = std::vector<RulesText::Section>;

    /// None for a game that its `base` describes.
    [[nodiscard]] static Sections sections(const Variant& rules);
    /// When a game of rounds ends, and who wins it.
    [[nodiscard]] static QString lastRound(const Variant& rules);

private:
    static Sections bao(const Variant& rules);
    static Sections omweso(const Variant& rules);
    static Sections ayoayo(const Variant& rules);
    static Sections namnam(const Variant& rules);
    static Sections ouril(const Variant& rules);
    static Sections songo(const Variant& rules);
    static Sections oanquan(const Variant& rules);
    static Sections pallanguzhi(const Variant& rules);

    static RulesText::Section aim(const Variant& rules);
    static RulesText::Section feeding();
    static RulesText::Section endPastHalf();
    static RulesText::Section endOfRounds(const Variant& rules, const QString& endOfOne);
    static QString noEndlessMove();
};

} // namespace sowstone
