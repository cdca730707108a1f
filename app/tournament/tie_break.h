#pragma once

#include <QCoreApplication>

#include <span>

namespace sowstone {

/// All but `Stones` are those of FIDE's regulation C.07.
enum class TieBreak : std::uint8_t {
    DirectEncounter,
    BuchholzCut,
    Buchholz,
    MedianBuchholz,
    SonnebornBerger,
    GamesWon,
    RoundsWon,
    Progressive,
    GamesAsNorth,
    Stones,
};

/// What a tie-break is called.
struct TieBreakNames {
    TieBreak tieBreak;
    const char* code;    ///< in TRF and in the library
    const char* field;   ///< in JSON for programs
    const char* heading; ///< of a column; the last two are to be translated
    const char* meaning;

    [[nodiscard]] static std::span<const TieBreakNames> all();
    [[nodiscard]] static const TieBreakNames& of(TieBreak tieBreak);
    [[nodiscard]] static std::optional<TieBreak> withCode(const QString& code);

    [[nodiscard]] QString shortName() const { return tr(heading); }
    [[nodiscard]] QString description() const { return tr(meaning); }

    Q_DECLARE_TR_FUNCTIONS(TieBreakNames)
};

} // namespace sowstone
