#pragma once

#include "engine/game/game.h"
#include "engine/game/time_control.h"
#include "engine/rules/house_rules.h"
#include "engine/rules/notation.h"

#include <QCoreApplication>
#include <QString>

namespace sowstone {

/// The engine's errors, each as a sentence that names the cause.
class ErrorWords {
    Q_DECLARE_TR_FUNCTIONS(ErrorWords)

public:
    [[nodiscard]] static QString describe(const RulesError& error);
    [[nodiscard]] static QString describe(const PositionError& error);
    [[nodiscard]] static QString describe(const MoveTextError& error, const Rules& rules);
    /// `pit` is the pit's name as the player knows it: a letter or a number.
    [[nodiscard]] static QString describe(Refusal refusal, const QString& pit, const Rules& rules);
    /// The same without advice on what to play instead, for a move that was made elsewhere.
    [[nodiscard]] static QString cause(Refusal refusal, const QString& pit, const Rules& rules);

    /// Input as an error shows it: cut short, and without control characters.
    [[nodiscard]] static QString excerpt(std::string_view input);

private:
    [[nodiscard]] static QString describeFields(const PositionError& error);
    [[nodiscard]] static QString describeFile(const RulesError& error);
    [[nodiscard]] static QString advice(Refusal refusal);
    [[nodiscard]] static QString causeOnFourRows(Refusal refusal, const QString& pit);
};

/// The engine's parsers, with their errors in words.
[[nodiscard]] tl::expected<Rules, QString> readRules(const QString& text);
/// It takes PlayStrategy's form too.
[[nodiscard]] tl::expected<Position, QString> readPosition(const QString& text, const Rules& rules);
/// A game from `position`, or from the usual start if that is empty.
[[nodiscard]] tl::expected<Game, QString> readGame(const QString& rules, const QString& position);
/// One legal move, in its notation; on two rows, a number across both may stand for its letter.
[[nodiscard]] tl::expected<Move, QString> readMove(const QString& typed, const Game& game);
[[nodiscard]] tl::expected<TimeControl, QString> readTimeControl(const QString& text);

} // namespace sowstone
