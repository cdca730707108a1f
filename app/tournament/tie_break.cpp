#include "app/tournament/tie_break.h"

#include <array>

namespace sowstone {

std::span<const TieBreakNames> TieBreakNames::all()
{
    using enum TieBreak;
    static constexpr std::array names{
        TieBreakNames{DirectEncounter, "DE", "direct_encounter",
                      //: The games between players who are tied
                      QT_TRANSLATE_NOOP("TieBreakNames", "Direct"),
                      QT_TRANSLATE_NOOP("TieBreakNames", "Direct encounter: the games between those tied")},
        TieBreakNames{BuchholzCut, "BH/C1", "buchholz_cut_1", "BH−1",
                      QT_TRANSLATE_NOOP("TieBreakNames", "Buchholz without the weakest opponent")},
        TieBreakNames{Buchholz, "BH", "buchholz", "BH",
                      QT_TRANSLATE_NOOP("TieBreakNames", "Buchholz: the opponents' points")},
        TieBreakNames{MedianBuchholz, "BH/M1", "median_buchholz", "BH−M",
                      QT_TRANSLATE_NOOP("TieBreakNames", "Buchholz without the strongest and the weakest")},
        TieBreakNames{SonnebornBerger, "SB", "sonneborn_berger", "SB",
                      QT_TRANSLATE_NOOP("TieBreakNames", "Sonneborn-Berger: the points of those beaten")},
        TieBreakNames{GamesWon, "WON", "wins", QT_TRANSLATE_NOOP("TieBreakNames", "Wins"),
                      QT_TRANSLATE_NOOP("TieBreakNames", "Games won at the board")},
        TieBreakNames{RoundsWon, "WIN", "rounds_won", "WIN",
                      QT_TRANSLATE_NOOP("TieBreakNames", "Wins, forfeits and byes included")},
        TieBreakNames{Progressive, "PS", "progressive", "PS",
                      QT_TRANSLATE_NOOP("TieBreakNames", "The scores after each round, added up")},
        TieBreakNames{GamesAsNorth, "BPG", "games_as_north", QT_TRANSLATE_NOOP("TieBreakNames", "North"),
                      QT_TRANSLATE_NOOP("TieBreakNames", "Games played as North")},
        TieBreakNames{Stones, "OTHER_STONES", "stones", QT_TRANSLATE_NOOP("TieBreakNames", "Stones"),
                      QT_TRANSLATE_NOOP("TieBreakNames", "The stones of all games, added up")},
    };
    return names;
}

const TieBreakNames& TieBreakNames::of(TieBreak tieBreak)
{
    return all()[static_cast<std::size_t>(tieBreak)];
}

std::optional<TieBreak> TieBreakNames::withCode(const QString& code)
{
    // The regulation writes BH-C1, and files BH/C1.
    const QString wanted = code.toUpper().replace('-', '/');
    const auto found =
        std::ranges::find_if(all(), [&](const TieBreakNames& one) { return wanted == one.code; });
    return found == all().end() ? std::nullopt : std::optional(found->tieBreak);
}

} // namespace sowstone
