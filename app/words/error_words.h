#pragma once

#include "engine/game/time_control.h"
#include "engine/variants/contest.h"
#include "engine/variants/move_text.h"
#include "engine/variants/options.h"
#include "engine/variants/state_text.h"

#include <QCoreApplication>
#include <QString>

namespace sowstone {

/// The engine's errors, each as a sentence that names the cause.
class ErrorWords {
    Q_DECLARE_TR_FUNCTIONS(ErrorWords)

public:
    [[nodiscard]] static QString describe(const RulesError& error);
    [[nodiscard]] static QString describe(const StateError& error);
    [[nodiscard]] static QString describe(const MoveTextError& error, const Variant& rules);
    /// `pit` is the pit's name as the player knows it: a letter or a number.
    [[nodiscard]] static QString describe(Obstacle obstacle, const QString& pit);

    /// Input as an error shows it: cut short, and without control characters.
    [[nodiscard]] static QString excerpt(std::string_view input);

private:
    [[nodiscard]] static QString describePlain(const PositionError& error);
    [[nodiscard]] static QString describeFault(const StateFault& fault);
    [[nodiscard]] static QString describeOnFourRows(Obstacle obstacle, const QString& pit);
};

/// The engine's parsers, with their errors in words.
[[nodiscard]] tl::expected<Variant, QString> readRules(const QString& text);
/// It takes PlayStrategy's form too.
[[nodiscard]] tl::expected<State, QString> readPosition(const QString& text, const Variant& rules);
/// A game from `position`, or from the usual start if that is empty.
[[nodiscard]] tl::expected<Contest, QString> readGame(const QString& rules, const QString& position);
/// One legal move, in its notation; on two rows, a number across both may stand for its letter.
[[nodiscard]] tl::expected<Move, QString> readMove(const QString& typed, const Contest& game);
[[nodiscard]] tl::expected<TimeControl, QString> readTimeControl(const QString& text);

} // namespace sowstone
