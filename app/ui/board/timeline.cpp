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
constexpr double betweenRoundsMs = 1400;
/// A capture in the middle of a move takes this share of the time of one at its end.
constexpr double onTheWay = 0.65;

// A long sowing starts and ends at the normal speed, so that the eye can follow both, and hurries between.
constexpr int unhurriedFirst = 7;
constexpr int unhurriedLast = 3;
constexpr double longestMiddleMs = 2200;

double sowingMs(const Step& step)
{
    switch (step.kind) {
    case Step::Kind::Placed:
    case Step::Kind::Lifted:
        return liftMs;
    case Step::Kind::Relayed:
        return relayMs;
    case Step::Kind::Sown:
    case Step::Kind::Diverted:
        return sowMs;
    default:
        return 0;
    }
}

bool isBanking(const Step& step)
{
    using enum Step::Kind;
    return std::ranges::count(
               std::array{Captured, Swept, Claimed, Pocketed, Placed, Forfeited, MandarinTaken, Cleared},
               step.kind) != 0;
}

/// Whether the eye is given a moment for it, though no stone moves.
bool isWorthNotice(const Step& step)
{
    using enum Step::Kind;
    const bool silent =
        std::ranges::count(std::array{TurnEnded, Ended, Decided, SetWon, SwapLapsed}, step.kind) != 0;
    return !silent && (step.kind != Marked || step.mark != Mark::None);
}

class Scheduler {
public:
    explicit Scheduler(double pace) : m_pace(pace) {}

    void addSowing(std::span<const Step> steps, bool instant)
    {
        const auto inMiddle = [count = std::ssize(steps)](std::ptrdiff_t i) {
            return i >= unhurriedFirst && i < count - unhurriedLast;
        };
        double middleMs = 0;
        for (std::ptrdiff_t i = 0; i < std::ssize(steps); ++i) {
            middleMs += inMiddle(i) ? sowingMs(steps[i]) : 0;
        }
        const double hurry = longestMiddleMs / std::max(middleMs, longestMiddleMs);
        for (std::ptrdiff_t i = 0; i < std::ssize(steps); ++i) {
            if (sowingMs(steps[i]) > 0) {
                addSowingStep(steps[i], instant ? 0 : sowingMs(steps[i]) * (inMiddle(i) ? hurry : 1));
            } else if (steps[i].stones > 0) {
                addBanking(steps.subspan(i, 1), onTheWay);
            } else {
                addNotice(steps[i]);
            }
        }
    }

    /// Stones that go to a store together: all of a capture, or all of the sweep.
    void addBanking(std::span<const Step> steps, double share = 1)
    {
        Step whole = steps.front();
        whole.stones = 0;
        PlaceSet pits;
        for (const Step& step : steps) {
            whole.stones += step.stones;
            if (step.kind != Step::Kind::Pocketed) {
                pits.insert(step.from);
            }
        }
        add(Beat::Kind::Cue, whole, 0, pits);
        m_nowMs += share * pauseBeforeCaptureMs;
        for (const Step& step : steps) {
            add(Beat::Kind::Depart, step, share * bankMs);
        }
        m_nowMs += share * bankMs;
        for (const Step& step : steps) {
            add(Beat::Kind::Arrive, step);
        }
    }

    void addNotice(const Step& step)
    {
        if (step.kind == Step::Kind::RoundBegan) {
            // The full stores stay on show before the pits are filled from them.
            add(Beat::Kind::Cue, step);
            m_nowMs += betweenRoundsMs;
        }
        add(Beat::Kind::Arrive, step);
        if (!isWorthNotice(step)) {
            return;
        }
        using enum Step::Kind;
        PlaceSet cells;
        if (step.kind == ExtraTurn) {
            cells.insert(Place::store(step.side));
        } else if (step.kind == Marked || step.kind == Taxed || step.kind == Safari || step.kind == Reversed) {
            cells.insert(step.from);
        }
        add(Beat::Kind::Cue, step, 0, cells);
        m_nowMs += noticeMs;
    }

    std::vector<Beat> finish()
    {
        add(Beat::Kind::Rest, {.kind = Step::Kind::TurnEnded});
        return std::move(m_beats);
    }

private:
    void addSowingStep(const Step& step, double durationMs)
    {
        if (step.kind == Step::Kind::Relayed) {
            add(Beat::Kind::Cue, step, 0, {step.from});
        }
        add(Beat::Kind::Depart, step, durationMs);
        // A lifted pit is empty at once; a sown one counts its stone when that lands.
        const bool lifts = step.kind == Step::Kind::Lifted || step.kind == Step::Kind::Relayed;
        m_nowMs += lifts ? 0 : durationMs;
        add(Beat::Kind::Arrive, step);
        m_nowMs += lifts ? durationMs : 0;
    }

    void add(Beat::Kind kind, const Step& step, double flightMs = 0, PlaceSet cells = {})
    {
        m_beats.push_back({.atMs = static_cast<int>(std::lround(m_nowMs * m_pace)),
                           .kind = kind,
                           .step = step,
                           .flightMs = static_cast<int>(std::lround(flightMs * m_pace)),
                           .cells = cells});
    }

    double m_pace;
    double m_nowMs = 0;
    std::vector<Beat> m_beats;
};

template<class Predicate>
std::span<const Step> takeWhile(std::span<const Step>& steps, Predicate belongs)
{
    const auto count = static_cast<std::size_t>(std::ranges::find_if_not(steps, belongs) - steps.begin());
    return std::exchange(steps, steps.subspan(count)).first(count);
}

} // namespace

std::vector<Beat> timeline(std::span<const Step> steps, double pace, bool instantSowing)
{
    Scheduler scheduler(pace);
    const auto lastSown = std::ranges::find_if(steps.rbegin(), steps.rend(), [](const Step& step) {
        return step.kind == Step::Kind::Sown || step.kind == Step::Kind::Diverted;
    });
    const auto sowing = static_cast<std::size_t>(steps.rend() - lastSown);
    scheduler.addSowing(steps.first(sowing), instantSowing);
    for (steps = steps.subspan(sowing); !steps.empty();) {
        const Step first = steps.front();
        const auto run = takeWhile(steps, [&first](const Step& step) { return step.kind == first.kind; });
        if (isBanking(first)) {
            scheduler.addBanking(run);
        } else {
            std::ranges::for_each(run, [&scheduler](const Step& step) { scheduler.addNotice(step); });
        }
    }
    return scheduler.finish();
}

} // namespace sowstone
