#include "app/ui/board/timeline.h"

#include <algorithm>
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

// A long sowing starts and ends at the normal speed, so that the eye can follow both, and hurries between.
constexpr int unhurriedFirst = 7;
constexpr int unhurriedLast = 3;
constexpr double longestMiddleMs = 2200;

double sowingMs(const Event& event)
{
    switch (event.kind) {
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
            addSowingStep(events[i], instant ? 0 : sowingMs(events[i]) * (inMiddle(i) ? hurry : 1));
        }
    }

    /// Stones that go to a store together: all of a capture, or all of the sweep.
    void addBanking(std::span<const Event> events)
    {
        Event whole = events.front();
        whole.stones = 0;
        CellSet pits;
        for (const Event& event : events) {
            whole.stones += event.stones;
            pits = pits.with(event.from);
        }
        add(Beat::Kind::Cue, whole, 0, pits);
        m_nowMs += pauseBeforeCaptureMs;
        for (const Event& event : events) {
            add(Beat::Kind::Depart, event, bankMs);
        }
        m_nowMs += bankMs;
        for (const Event& event : events) {
            add(Beat::Kind::Arrive, event);
        }
    }

    void addNotice(const Event& event)
    {
        add(Beat::Kind::Arrive, event);
        if (event.kind == Event::Kind::TurnEnded || event.kind == Event::Kind::Ended) {
            return;
        }
        CellSet cells;
        if (event.kind == Event::Kind::ExtraTurn) {
            cells = cells.with(Cell::store(event.side));
        } else if (event.kind == Event::Kind::TuzdykClaimed) {
            cells = cells.with(event.from);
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
    void addSowingStep(const Event& event, double durationMs)
    {
        if (event.kind == Event::Kind::Relayed) {
            add(Beat::Kind::Cue, event, 0, CellSet().with(event.from));
        }
        add(Beat::Kind::Depart, event, durationMs);
        // A lifted pit is empty at once; a sown one counts its stone when that lands.
        const bool lifts = event.kind == Event::Kind::Lifted || event.kind == Event::Kind::Relayed;
        m_nowMs += lifts ? 0 : durationMs;
        add(Beat::Kind::Arrive, event);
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
    scheduler.addSowing(takeWhile(events, [](const Event& event) { return sowingMs(event) > 0; }),
                        instantSowing);
    while (!events.empty()) {
        const Event::Kind kind = events.front().kind;
        const auto run = takeWhile(events, [kind](const Event& event) { return event.kind == kind; });
        if (kind == Event::Kind::Captured || kind == Event::Kind::Swept) {
            scheduler.addBanking(run);
        } else {
            scheduler.addNotice(run.front());
        }
    }
    return scheduler.finish();
}

} // namespace sowstone
