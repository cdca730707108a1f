#pragma once

#include "app/cli/command.h"
#include "app/uci/uci_client.h"
#include "engine/search/match.h"
#include "engine/search/think.h"

namespace sowstone::cli {

/// One side of `match`: a computer player of ours, or an outside engine.
class MatchPlayer {
public:
    /// Thrown through the match when an engine fails, since a forfeit would pass for a result.
    struct EngineFailure : std::runtime_error {
        using std::runtime_error::runtime_error;
    };

    MatchPlayer(const char* flag, const char* engineFlag) : m_flag(flag), m_engineFlag(engineFlag) {}

    void declare(Flags& flags, const char* help);
    /// `time` is for each move. Our levels below the top one, and a set depth, take no longer but may take
    /// less.
    [[nodiscard]] Result<MoveChooser> chooser(std::optional<std::chrono::milliseconds> time);

private:
    [[nodiscard]] Move askEngine(const Game& game, std::chrono::milliseconds time);

    const char* m_flag;
    const char* m_engineFlag;
    std::optional<std::string> m_player;
    std::optional<std::string> m_command;
    Thinker m_thinker;
    std::optional<UciClient> m_engine;
    std::vector<Move> m_lastMoves;
};

} // namespace sowstone::cli
