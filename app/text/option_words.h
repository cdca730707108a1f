#pragma once

#include "engine/rules/house_rules.h"

#include <QCoreApplication>

namespace sowstone {

/// The house rules of the built-in games, in words.
class OptionWords {
    Q_DECLARE_TR_FUNCTIONS(OptionWords)

public:
    [[nodiscard]] static QString name(const HouseRule& option);
    [[nodiscard]] static QString value(const HouseRule& option, std::string_view value);
    [[nodiscard]] static QString explanation(const HouseRule& option);
};

} // namespace sowstone
