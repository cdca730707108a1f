#include "engine/coach/tutor.h"

#include "engine/coach/hint.h"
#include "engine/coach/review.h"
#include "engine/game/move_summary.h"

#include <algorithm>

namespace sowstone {
namespace {

/// Something that some of the moves of a position do, and others do not.
struct Opportunity {
    Tip::Idea idea;
    int stones = 0;
    std::vector<Move> moves{}; ///< the sound ones, the best first
    std::size_t ways = 0;      ///< with the unsound ones

    void add(const Move& move, bool isSound, bool isBest)
    {
        ++ways;
        if (isSound) {
            moves.insert(isBest ? moves.begin() : moves.end(), move);
        }
    }
};

std::optional<Opportunity> opportunityAt(const Game& game, std::size_t ply, const SoundMoves& sound)
{
    const Rules& rules = game.rules();
    const Position& position = game.positionAt(ply);
    const auto advisable = sound.find(ply);
    if (position.together || advisable == sound.end()) {
        return std::nullopt;
    }
    const Side other = opponent(position.toMove());
    Opportunity capture{Tip::Idea::Capture};
    Opportunity extraTurn{Tip::Idea::ExtraTurn};
    Opportunity defence{Tip::Idea::Defence, largestThreat(rules, position, other).stones};
    std::vector<Move> legal = legalMoves(rules, position);
    std::erase_if(legal, [](const Move& move) { return move.isSwap(); });
    for (const Move& move : legal) {
        const bool isSound = std::ranges::count(advisable->second, move) > 0;
        const MoveSummary done = summaryOf(rules, position, move);
        if (done.captured > 0) {
            capture.add(move, isSound, done.captured > capture.stones);
            capture.stones = isSound ? std::max(capture.stones, done.captured) : capture.stones;
        }
        if (done.extraTurn) {
            extraTurn.add(move, isSound, true); // the one nearest the store leaves the others as they are
        }
        if (defence.stones > 0 && !done.ended &&
            largestThreat(rules, play(rules, position, move), other).stones < defence.stones) {
            defence.add(move, isSound, false);
        }
    }
    for (const Opportunity& one : {capture, extraTurn, defence}) {
        if (!one.moves.empty()) {
            return one.ways < legal.size() ? std::optional(one) : std::nullopt;
        }
    }
    return std::nullopt;
}

class Tutor {
public:
    /// Before a move of the pupil's.
    [[nodiscard]] Tip tip(const std::optional<Opportunity>& open) const
    {
        if (m_praise.kind != Tip::Kind::None || !open) {
            return m_praise;
        }
        const Tip::Kind kind = m_ideas.at(static_cast<std::size_t>(open->idea)).next;
        return kind == Tip::Kind::None ? Tip() : Tip{kind, open->idea, open->stones, open->moves.front()};
    }

    void watch(const std::optional<Opportunity>& open, const MoveSummary& played, bool wasHinted)
    {
        const Tip said = tip(open);
        m_praise = {};
        if (!open) {
            return;
        }
        Teaching& teaching = m_ideas.at(static_cast<std::size_t>(open->idea));
        if (std::ranges::count(open->moves, played.move) > 0) {
            teaching.next = Tip::Kind::None;
            teaching.patience = 0;
            if (!wasHinted) {
                praise(teaching, open->idea, said);
            }
        } else if (played.extraTurn) {
            teaching.next = Tip::Kind::None; // it may yet be taken in this turn
        } else if (said.kind == Tip::Kind::Nudge) {
            teaching.next = Tip::Kind::Show;
        } else if (said.kind == Tip::Kind::Show) {
            teaching.next = Tip::Kind::None;
            teaching.patience = patienceAfterShowing;
        } else if (teaching.next == Tip::Kind::None && teaching.patience-- <= 0) {
            teaching.next = Tip::Kind::Nudge;
        }
    }

private:
    static constexpr int patienceAfterShowing = 2;
    static constexpr int mostPraise = 2; // of each kind for each idea; more would wear thin

    struct Teaching {
        Tip::Kind next = Tip::Kind::Nudge;
        int patience = 0; ///< misses that go by without a word
        int found = 0;
        int unaided = 0;
    };

    void praise(Teaching& teaching, Tip::Idea idea, const Tip& said)
    {
        const bool repeats = said.kind == Tip::Kind::Unaided && said.idea == idea;
        if (said.kind == Tip::Kind::Nudge && teaching.found++ < mostPraise) {
            m_praise = {Tip::Kind::Found, idea};
        } else if (said.kind != Tip::Kind::Nudge && said.kind != Tip::Kind::Show && !repeats &&
                   teaching.unaided++ < mostPraise) {
            m_praise = {Tip::Kind::Unaided, idea};
        }
    }

    std::array<Teaching, 3> m_ideas{};
    Tip m_praise;
};

} // namespace

std::vector<Move> soundMoves(const Game& game, const std::stop_token& stop)
{
    constexpr Effort effort{.searchNodes = 200'000, .proofTime = {}};
    // Of all the stones, the share that a sound move may cost: two in Kalah.
    constexpr int smallShare = 20;
    const std::vector<MoveValue> values = Analyst(game.rules()).valueMoves(game, effort, stop);
    std::vector<Move> moves;
    for (const MoveValue& value : values) {
        const MoveValue& best = values.front();
        const Judgement judged =
            weighed({value.move, best.move, best.score, value.score, best.proven && value.proven}, game.rules(),
                    game.position());
        if (!judged.isMistake() &&
            smallShare * (best.score - value.score) <= scorePerStone * game.position().totalStones()) {
            moves.push_back(value.move);
        }
    }
    return moves;
}

Tip tipFor(const Game& game, Side pupil, const SoundMoves& sound, std::span<const std::size_t> hinted)
{
    if (game.isOver()) {
        return {};
    }
    Tutor tutor;
    for (std::size_t index = 0; index < game.ply(); ++index) {
        if (game.line()[index].side() == pupil) {
            tutor.watch(opportunityAt(game, index, sound), summaryOf(game, index),
                        std::ranges::count(hinted, index) > 0);
        }
    }
    return tutor.tip(game.position().toMove() == pupil ? opportunityAt(game, game.ply(), sound) : std::nullopt);
}

} // namespace sowstone
