#pragma once

#include "app/network/replica.h"

#include <QMap>

#include <deque>
#include <random>

namespace sowstone::test {

/// Two replicas with disks and a connection of make-believe, in a time of its own. Each side saves, tells and
/// sends heartbeats in the order that `NetworkGame` does.
class Simulation {
public:
    using Time = network::Time;

    struct Machine {
        std::optional<network::Replica> replica{}; ///< nothing while the program is not running
        QMap<int, StoredGame> library{};           ///< by the number of the game
        Time savedAt{0};
        std::deque<std::tuple<Time, int, StoredGame>> writing{};
        network::Report saved{};
        std::optional<network::Report> sent{};
        std::deque<std::pair<Time, network::Message>> inbox{};
        bool linked = false;
        Time lastHeard{0};
        Time asleepUntil{0};
        Time diskDelay{0};
        /// Stands for a changed program, which sends what it likes.
        std::function<void(network::Message&)> tamper{};

        [[nodiscard]] network::Replica* operator->() { return &*replica; }
        [[nodiscard]] std::optional<Outcome> result() const { return library.last().outcome(); }
    };

    static constexpr Time step{50};

    /// The host has South. They are connected when it returns.
    explicit Simulation(const network::Setup& setup, Time oneWayDelay = Time(300), unsigned seed = 1);

    void run(Time duration);
    /// Whether it came true within `limit`.
    bool runUntil(const std::function<bool()>& condition, Time limit);

    /// Nothing gets through, and neither side is told.
    void cut(Time duration) { m_cutUntil = now + duration; }
    /// Both sides lose the connection at once.
    void reset();
    /// What it has not saved is lost. It starts again from its library, if that has a link.
    void kill(Machine& machine, Time duration);
    void suspend(Machine& machine, Time duration) const { machine.asleepUntil = now + duration; }

    /// The first legal move.
    static void move(Machine& machine) { machine->play(machine->game().legalMoves().front()); }

    Machine host;
    Machine guest;
    Time now{1};
    Time delay;
    Time jitter{0};
    std::optional<network::CloseReason> refusal;

private:
    [[nodiscard]] Machine& other(const Machine& machine) { return &machine == &host ? guest : host; }
    void connectIfPossible();
    void work(Machine& machine);
    void restart(Machine& machine) const;
    void save(Machine& machine) const;
    void send(Machine& machine, network::Message message);
    void unlink(Machine& machine) const;

    Time m_cutUntil{0};
    std::mt19937 m_random;
};

} // namespace sowstone::test
