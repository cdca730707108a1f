#pragma once

#include "engine/search/learned.h"
#include "engine/search/match.h"

#include <chrono>
#include <stop_token>

namespace sowstone {

struct LearnOptions {
    /// For training. The match and the measuring that follow take up to three quarters as long again.
    std::chrono::milliseconds time = std::chrono::seconds(30);
    /// The most rounds of training, and pairs of any match. With ample time, they set the work on any machine.
    int rounds = std::numeric_limits<int>::max();
    int pairs = 300;
    int highestLevel = Cpu::maxLevel - 1; ///< that is measured; the top one never is
    /// Whether to train and measure what has been before. The earlier network stays unless the new one beats
    /// it.
    bool again = false;
    std::uint64_t seed = 0;
    std::stop_token stop{};                   ///< the stages that are done are kept
    std::function<void(double)> onProgress{}; ///< with the share that is done, on the calling thread
};

struct LearnReport {
    enum class Network : std::uint8_t {
        BuiltIn, ///< serves these rules, so none was trained
        Earlier, ///< one that was learned before stays
        New,
        None, ///< counting is no weaker
    };

    Network network = Network::None;
    std::int64_t positions = 0; ///< of self-play
    MatchResult match{};        ///< against counting, of the network that was trained or else of the one in use
    Ladder ladder{};
    std::error_code notSaved{}; ///< why it lasts only while this process runs
};

/// Whether `learn` has anything left to do for these rules.
[[nodiscard]] bool needsLearning(const Rules& rules);

/// Trains a network by self-play, keeps it if it beats plain counting in a match, and then measures the levels.
/// It works on the calling thread, and others may search meanwhile. See `keepLearned`.
[[nodiscard]] LearnReport learn(const Rules& rules, const LearnOptions& options = {});

} // namespace sowstone
