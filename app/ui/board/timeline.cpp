#include "app/ui/board/timeline.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace sowstone {
namespace {

constexpr double liftMs = 200;
constexpr double relayMs = 300;
constexpr double sowMs = 160;
constexpr double pauseBeforeCaptureMs = 420;
constexpr double bankMs = 440;
constexpr double noticeMs = 620;
constexpr double betweenRoundsMs = 3000;
/// A capture in the middle of a move takes this share of the time of one at its end.
constexpr double onTheWay = 0.65;

// A long sowing starts and ends at the normal speed, so that the eye can follow both, and hurries between.
constexpr int unhurriedFirst = 7;
constexpr int unhurriedLast = 3;
constexpr double longestMiddleMs = 2200;

double sowingMs(const Event& event)
{
    switch (event.kind) {
    case Event::Kind::Placed:
    case Event::Kind::Lifted:
        return liftMs;
    case Event::Kind::Relayed:
        return relayMs;
    case Event::Kind::Sown:
    case Event::Kind::Diverted:
        return sowMs;
    default:
        return 0;
    }
}

bool isBanking(const Event& event)
{
    using enum Event::Kind;
    return std::ranges::count(std::array{Captured, Swept, Harvested, Raided, Seized, Pocketed, Placed,
                                         Forfeited, MandarinTaken, Cleared},
                              event.kind) != 0;
}

/// Whether the eye is given a moment for it, though no stone moves.
bool isWorthNotice(const Event& event)
{
    using enum Event::Kind;
    const bool silent = std::ranges::count(std::array{TurnEnded, Ended, Decided, SetWon, SwapLapsed, Unmarked,
                                                      OpeningAdvanced, GameEnded, Chosen, Stopped},
                                           event.kind) != 0;
    return !silent && (event.kind != Marked || event.mark != Mark::Taboo);
}

/// Whether two hands do these at the same moment.
bool areInStep(const Event& one, const Event& next)
{
    return one.kind == next.kind && one.side != next.side &&
           (one.kind != Event::Kind::Sown || one.side == Side::South);
}

class Scheduler {
public:
    explicit Scheduler(double pace) : m_pace(pace) {}

    void addSowing(std::span<const Event> events, bool instant)
    {
        const auto inMiddle = [count = std::ssize(events)](std::ptrdiff_t i) {
            return i >= unhurriedFirst && i < count - unhurriedLast;
        };
        double middleMs = 0;
        for (std::ptrdiff_t i = 0; i < std::ssize(events); ++i) {
            middleMs += inMiddle(i) ? sowingMs(events[i]) : 0;
        }
        const double hurry = longestMiddleMs / std::max(middleMs, longestMiddleMs);
        for (std::ptrdiff_t i = 0; i < std::ssize(events); ++i) {
            if (sowingMs(events[i]) > 0) {
                const int hands = i + 1 < std::ssize(events) && areInStep(events[i], events[i + 1]) ? 2 : 1;
                const double share = inMiddle(i) ? std::min(hands * hurry, 1.0) : 1;
                addSowingStep(events.subspan(i, hands), instant ? 0 : sowingMs(events[i]) * share);
                i += hands - 1;
            } else if (events[i].stones > 0) {
                addBanking(events.subspan(i, 1), onTheWay);
            } else {
                addNotice(events[i]);
            }
        }
    }

    /// Stones that go to a store together: all of a capture, or all of the sweep.
    void addBanking(std::span<const Event> events, double share = 1)
    {
        Event whole = events.front();
        whole.stones = 0;
        CellSet pits;
        for (const Event& event : events) {
            whole.stones += event.stones;
            if (event.kind != Event::Kind::Pocketed) {
                pits.insert(event.from);
            }
        }
        add(Beat::Kind::Cue, whole, 0, pits);
        m_nowMs += share * pauseBeforeCaptureMs;
        for (const Event& event : events) {
            add(Beat::Kind::Depart, event, share * bankMs);
        }
        m_nowMs += share * bankMs;
        for (const Event& event : events) {
            add(Beat::Kind::Arrive, event);
        }
    }

    void addNotice(const Event& event)
    {
        if (event.kind == Event::Kind::RoundBegan) {
            // The full stores stay on show before the pits are filled from them.
            add(Beat::Kind::Pause, event);
            m_nowMs += betweenRoundsMs;
        }
        add(Beat::Kind::Arrive, event);
        if (!isWorthNotice(event)) {
            return;
        }
        using enum Event::Kind;
        CellSet cells;
        if (event.kind == ExtraTurn) {
            cells.insert(Cell::store(event.side));
        } else if (event.kind == Marked || event.kind == Taxed || event.kind == Safari ||
                   event.kind == Reversed) {
            cells.insert(event.from);
        }
        add(Beat::Kind::Cue, event, 0, cells);
        m_nowMs += noticeMs;
    }

    std::vector<Beat> finish()
    {
        add(Beat::Kind::Rest, {.kind = Event::Kind::TurnEnded});
        return std::move(m_beats);
    }

private:
    /// What one hand does, or both.
    void addSowingStep(std::span<const Event> step, double durationMs)
    {
        for (const Event& event : step) {
            if (event.kind == Event::Kind::Relayed) {
                add(Beat::Kind::Cue, event, 0, {event.from});
            }
            add(Beat::Kind::Depart, event, durationMs);
        }
        // A lifted pit is empty at once; a sown one counts its stone when that lands.
        const bool lifts = step[0].kind == Event::Kind::Lifted || step[0].kind == Event::Kind::Relayed;
        m_nowMs += lifts ? 0 : durationMs;
        for (const Event& event : step) {
            add(Beat::Kind::Arrive, event);
        }
        m_nowMs += lifts ? durationMs : 0;
    }

    void add(Beat::Kind kind, const Event& event, double flightMs = 0, CellSet cells = {})
    {
        m_beats.push_back({.atMs = static_cast<int>(std::lround(m_nowMs * m_pace)),
                           .kind = kind,
                           .event = event,
                           .flightMs = static_cast<int>(std::lround(flightMs * m_pace)),
                           .cells = cells});
    }

    double m_pace;
    double m_nowMs = 0;
    std::vector<Beat> m_beats;
};

template<class Predicate>
std::span<const Event> takeWhile(std::span<const Event>& events, Predicate belongs)
{
    const auto count = static_cast<std::size_t>(std::ranges::find_if_not(events, belongs) - events.begin());
    return std::exchange(events, events.subspan(count)).first(count);
}

} // namespace

std::vector<Beat> timeline(std::span<const Event> events, double pace, bool instantSowing)
{
    Scheduler scheduler(pace);
    const auto lastSown = std::ranges::find_if(events.rbegin(), events.rend(), [](const Event& event) {
        return event.kind == Event::Kind::Sown || event.kind == Event::Kind::Diverted;
    });
    const auto sowing = static_cast<std::size_t>(events.rend() - lastSown);
    scheduler.addSowing(events.first(sowing), instantSowing);
    for (events = events.subspan(sowing); !events.empty();) {
        const Event first = events.front();
        const auto run = takeWhile(events, [&first](const Event& event) { return event.kind == first.kind; });
        if (isBanking(first)) {
            scheduler.addBanking(run);
        } else {
            std::ranges::for_each(run, [&scheduler](const Event& event) { scheduler.addNotice(event); });
        }
    }
    return scheduler.finish();
}

} // namespace sowstone
