#pragma once
#include "engine/eval/oware_toguz_forecaster.h"
#include "engine/knowledge/oware_layers.h"
#include "engine/search/game_tree.h"

#include <utility>

namespace sowstone::detail {

/// What a search plays for.
enum class Aim : std::uint8_t {
    Margin,
    Result, ///< its scores rank the moves, but are no margins
};

/// The `GameTree` of Oware and Toguz Kumalak. Each thread has its own copy.
template<OwareToguzGame Game>
class OwareToguzTree {
public:
    using Board = OwareToguzBoard<Game>;
    using Move = Cell;

    /// `network` must outlive it. `endgames` may be null, and are only for Oware.
    OwareToguzTree(const Network& network, Aim aim, const OwareLayers* endgames = nullptr)
        : m_forecaster(network), m_selectivity(network.selectivity()), m_aim(aim), m_endgames(endgames)
    {
    }

    [[nodiscard]] Selectivity selectivity() const { return m_selectivity; }

    [[nodiscard]] static Board boardOf(const Position& position) { return Board::of(position); }
    [[nodiscard]] static Cell moveOf(const sowstone::Move& move) { return move.pit; }

    [[nodiscard]] static Starts startsOf(const Board& board)
    {
        return {Pits{board.legalPits()} << Cell::pit(board.toMove(), 0).id()};
    }
    static bool anyChild(const Board& board, int start, Board& room, const auto& visit)
    {
        room = board.after(start % maxPits);
        return visit(Cell::fromId(start), room);
    }
    [[nodiscard]] static Board play(const Board& board, Cell pit) { return board.after(pit.index()); }

    [[nodiscard]] static Board settled(const Board& board, const Board& /*parent*/) { return board; }

    [[nodiscard]] std::uint64_t keyOf(const Board& board) const
    {
        return board.hash() + static_cast<std::uint64_t>(m_aim);
    }

    [[nodiscard]] static std::uint64_t roughKeyOf(const Board& board)
    {
        return roughKeyOfRows(board.own.bytes.data(), board.other.bytes.data());
    }

    [[nodiscard]] static int secured(const Board& /*board*/) { return 0; }
    [[nodiscard]] ScoreRange rangeOf(const Board& board, bool dependsOnPath) const
    {
        MarginRange margins{board.lead() - board.stonesInPlay(), board.lead() + board.stonesInPlay()};
        if constexpr (Board::isOware) {
            margins = !dependsOnPath && hasTabled(board) ? m_endgames->marginsOf(board) : margins;
        }
        return {scoreOf(margins.least), scoreOf(margins.most)};
    }
    [[nodiscard]] int guess(const Board& board) const
    {
        if (board.isOver()) {
            return scoreOf(board.lead());
        }
        const std::uint64_t hash = board.hash();
        Recent& recent = m_recent[hash >> (64 - recentBits)];
        if (recent.hash != hash) {
            recent = {hash, guessAfresh(board)};
        }
        return recent.guess;
    }

    /// The margin, in hundredths of a stone, that a score with this line stands for.
    [[nodiscard]] int marginAfter(Board board, std::span<const sowstone::Move> line, int score,
                                  bool proven) const
    {
        if (m_aim == Aim::Margin) {
            return score;
        }
        if (proven) {
            return (score - (decided * std::clamp(score, -1, 1))) * marginShare;
        }
        const Side mover = board.toMove();
        for (const sowstone::Move& move : line) {
            board = play(board, move.pit);
        }
        const int margin = board.isOver() ? scorePerStone * board.lead() : forecastOf(board).marginOf(board);
        return board.toMove() == mover ? margin : -margin;
    }

    [[nodiscard]] static bool mayRecur(const Board& parent, const Board& board)
    {
        return parent.stonesInPlay() == board.stonesInPlay();
    }
    [[nodiscard]] std::optional<int> repetition(const Board& board, std::span<const Board> line) const
    {
        // The sides take turns, and nothing comes back in fewer than four moves.
        for (auto ply = std::ssize(line) - 4; ply >= 0 && mayRecur(line[ply], board); ply -= 2) {
            if (line[ply] == board) {
                return scoreOf(board.sweptLead());
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] static bool isFreeMove(const Board& /*parent*/, const Board& /*child*/) { return false; }
    [[nodiscard]] static int precedenceOf(Cell /*pit*/) { return 0; }

private:
    /// In playing for the result, a win is worth this much, and the margin one part in so many of its score.
    static constexpr int decided = 4000;
    static constexpr int marginShare = 4;
    static constexpr int surestOdds = 1000;

    /// Of a final margin. It rises with the margin under either aim.
    [[nodiscard]] int scoreOf(int margin) const
    {
        return m_aim == Aim::Margin
                   ? scorePerStone * margin
                   : (decided * std::clamp(margin, -1, 1)) + (scorePerStone / marginShare * margin);
    }

    [[nodiscard]] bool hasTabled(const OwareBoard& board) const
    {
        return m_endgames != nullptr && m_endgames->covers(board);
    }

    /// As a guess, a table serves whatever the history, and whether or not a majority will end the game.
    [[nodiscard]] Forecast forecastOf(const Board& board) const
    {
        if constexpr (Board::isOware) {
            if (hasTabled(board)) {
                const auto [least, most] = m_endgames->tabledMarginsOf(board);
                Forecast forecast = least == most ? Forecast{0, 0} : m_forecaster(board);
                forecast.toCome = std::clamp(forecast.toCome, scorePerStone * (least - board.lead()),
                                             scorePerStone * (most - board.lead()));
                forecast.logOdds = std::clamp(forecast.logOdds, surestOdds * std::clamp(least, -1, 1),
                                              surestOdds * std::clamp(most, -1, 1));
                return forecast;
            }
        }
        return m_forecaster(board);
    }

    [[nodiscard]] int guessAfresh(const Board& board) const
    {
        const Forecast forecast = forecastOf(board);
        const int margin = forecast.marginOf(board);
        return m_aim == Aim::Margin
                   ? margin
                   : (2 * std::clamp(forecast.logOdds, -surestOdds, surestOdds)) + (margin / marginShare);
    }

    /// A search guesses at a board to order the moves, and again when it gets there.
    struct Recent {
        std::uint64_t hash;
        int guess;
    };
    static constexpr int recentBits = 11;

    mutable OwareToguzForecaster<Game> m_forecaster;
    mutable std::array<Recent, std::size_t{1} << recentBits> m_recent{};
    Selectivity m_selectivity;
    Aim m_aim;
    const OwareLayers* m_endgames;
};

} // namespace sowstone::detail
