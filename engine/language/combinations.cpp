#include "engine/language/combinations.h"

#include "engine/rules/move.h"
#include "engine/rules/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace sowstone::detail {
namespace {

class Combinations {
public:
    explicit Combinations(const Mechanisms& rules) : m_rules(rules), m_changed(changedSettings(rules)) {}

    std::optional<Conflict> firstConflict()
    {
        checkBoard();
        checkSowing();
        checkWholeGame();
        for (; m_capture < m_rules.captures.size(); ++m_capture) {
            checkCapture(m_rules.captures[m_capture]);
        }
        m_capture = 0;
        checkTuzdykAndPie();
        checkOpeningTogether();
        checkSongo();
        checkMandarins();
        checkOmweso();
        checkBao();
        return m_found;
    }

private:
    [[nodiscard]] Setting setting(std::string_view path) const
    {
        return settingOf(m_rules, *findKey(path), m_capture);
    }
    [[nodiscard]] bool isSet(std::string_view path) const
    {
        return std::ranges::any_of(m_changed, [path](const Setting& one) { return one.key->path() == path; });
    }

    void refuse(bool clashes, std::string_view first, std::string_view second, std::string_view wanted = {})
    {
        if (clashes && !m_found) {
            m_found = {setting(first), setting(second), std::string(wanted)};
        }
    }
    /// Each of `others` must keep its default.
    void exclude(bool applies, std::string_view first, std::string_view others)
    {
        for (const std::string_view other : splitWords(others)) {
            refuse(applies && isSet(other), first, other);
        }
    }
    /// `wanted` has paths with their values, as in `board.rows=4`.
    void require(std::string_view first, std::string_view wanted)
    {
        for (const std::string_view pair : splitWords(isSet(first) ? wanted : "")) {
            const std::vector<std::string_view> parts = split(pair, '=');
            refuse(setting(parts[0]).value != parts[1], first, parts[0], parts[1]);
        }
    }
    /// Every key but those of the picture and `allowed`, which may name whole groups, must keep its default.
    void allowOnly(std::string_view first, std::string_view allowed)
    {
        const std::string names = "board.pits board.stones board.clockwise starts look " + std::string(allowed);
        const std::vector<std::string_view> free = splitWords(names);
        for (const Setting& other : isSet(first) ? m_changed : std::vector<Setting>()) {
            if (!m_found &&
                std::ranges::count(free, other.key->group) + std::ranges::count(free, other.key->path()) == 0) {
                m_found = {setting(first), other};
            }
        }
    }

    [[nodiscard]] bool hasFourRows() const { return m_rules.board.rows == 4; }
    [[nodiscard]] bool isAlternate() const { return m_rules.opening.kind == OpeningRules::Kind::Alternate; }

    void checkBoard()
    {
        const BoardRules& board = m_rules.board;
        const auto all = static_cast<std::size_t>(board.rows) * board.pits;
        refuse(!board.layout.empty() && board.layout.size() != all && 2 * board.layout.size() != all,
               "board.pits", "board.stones", fmt::format("[… × {}], [… × {}]", all / 2, all));
        refuse(std::ranges::any_of(m_rules.claim.pits, [&](int pit) { return pit > 2 * board.pits; }),
               "board.pits", "claim.pits", fmt::format("[1…{}]", 2 * board.pits));
        exclude(hasFourRows(), "board.rows", "board.shared sow.store claim.count rounds.count");
        refuse(hasFourRows() && m_rules.sow.direction == SowDirection::Outward, "board.rows", "sow.direction");
        refuse(hasFourRows() && isAlternate(), "board.rows", "opening.kind");
    }

    void checkSowing()
    {
        const SowRules& sow = m_rules.sow;
        const bool sowsStore = sow.store != OwnStore::Skip;
        refuse(sow.first == FirstStone::Same && m_rules.lift.least < 2, "sow.first", "lift.least", "2…255");
        exclude(sowsStore, "sow.store", "sow.direction");
        refuse(sowsStore && sow.relay == Relay::LastReversed, "sow.store", "sow.relay");
        refuse(sowsStore && m_rules.rounds.carry() == Carry::Pits, "sow.store", "rounds.refill");
        exclude(m_rules.turn.resows(), "turn.after-capture", "turn.sweep");
    }

    void checkWholeGame()
    {
        const Carry carry = m_rules.rounds.carry();
        const bool hasLayout = !m_rules.board.layout.empty();
        exclude(m_rules.end.goal != EndRules::Goal::Most, "end.goal",
                "end.majority end.target end.margin claim.count rounds.count");
        refuse(hasLayout && (carry == Carry::Stones || carry == Carry::Pits), "rounds.count", "board.stones",
               "1…255");
        refuse(hasLayout && isAlternate(), "opening.kind", "board.stones", "1…255");
        refuse(isAlternate() && carry == Carry::Stones, "opening.kind", "rounds.refill", R"("territory")");
    }

    void checkCapture(const CaptureRule& rule)
    {
        const bool takesBehind = rule.also == CaptureRule::Also::Behind;
        refuse(hasFourRows() && rule.chain != CaptureRule::Chain::None, "board.rows", "capture.chain");
        refuse(hasFourRows() && rule.also == CaptureRule::Also::Facing, "board.rows", "capture.also");
        refuse(takesBehind && !hasFourRows(), "capture.also", "board.rows", "4");
        refuse(takesBehind && rule.takes != CaptureRule::Takes::Facing, "capture.also", "capture.takes",
               R"("facing")");
        refuse(rule.needs == CaptureRule::Needs::Behind && !takesBehind, "capture.needs", "capture.also",
               R"("behind")");
        refuse(rule.needs == CaptureRule::Needs::PastFirst && hasFourRows(), "capture.needs", "board.rows",
               "2");
        if (rule.needs == CaptureRule::Needs::Lap) {
            refuse(m_rules.sow.store == OwnStore::Skip, "capture.needs", "sow.store", R"("again")");
            // A lap is known by the stone that it leaves in the store.
            exclude(true, "capture.needs", "harvest.count claim.tuzdyk");
            refuse(m_rules.turn.afterCapture >= AfterCapture::SowOn, "capture.needs", "turn.after-capture");
        }
        refuse(m_rules.opening.pie && rule.needs == CaptureRule::Needs::Touched, "opening.pie",
               "capture.needs");
        refuse(m_rules.claim.tuzdyk && rule.needs == CaptureRule::Needs::Touched, "claim.tuzdyk",
               "capture.needs");
    }

    void checkTuzdykAndPie()
    {
        require("claim.tuzdyk", R"(claim.row="opponent" claim.kind="pit" claim.raid=0)");
        refuse(m_rules.claim.tuzdyk && m_rules.rounds.carry() == Carry::Pits, "claim.tuzdyk", "rounds.refill");
        // A tuzdyk is written without other marks.
        refuse(m_rules.claim.tuzdyk && m_rules.opening.kind == OpeningRules::Kind::EveryPit, "claim.tuzdyk",
               "opening.kind");
        // A swap moves stones alone, and no mark or count of moves.
        const bool pie = m_rules.opening.pie;
        exclude(pie, "opening.pie",
                "board.rows opening.kind opening.last-pits opening.quiet claim.count rounds.count");
        refuse(pie && m_rules.sow.direction == SowDirection::Outward, "opening.pie", "sow.direction");
        refuse(pie && m_rules.sow.skipsOpponentTwos, "opening.pie", "sow.skip");
        refuse(pie && m_rules.turn.afterCapture == AfterCapture::AgainOnce, "opening.pie",
               "turn.after-capture");
    }

    void checkOpeningTogether()
    {
        const bool eachRound = m_rules.rounds.opener == RoundRules::Opener::Both;
        if (!eachRound && !m_rules.opening.together) {
            return;
        }
        const std::string_view key = eachRound ? "rounds.opener" : "opening.together";
        require(key, R"(sow.store="again")");
        allowOnly(key, "opening.together sow.store sow.relay capture.takes capture.landing capture.landing-row "
                       "capture.also capture.needs end.majority end.empty-row end.stuck end.leftovers rounds");
        refuse(m_rules.sow.relay > Relay::Last, key, "sow.relay", R"("last")");
        refuse(!m_rules.board.layout.empty(), key, "board.stones", "1…255");
        for (; m_capture < m_rules.captures.size(); ++m_capture) {
            using Rule = CaptureRule;
            const Rule& rule = m_rules.captures[m_capture];
            require(key, R"(capture.takes="facing" capture.landing="empty")");
            refuse(rule.also > Rule::Also::LastAlways, key, "capture.also");
            refuse(rule.needs != Rule::Needs::Nothing && rule.needs != Rule::Needs::Lap, key, "capture.needs");
        }
        m_capture = 0;
    }

    void checkSongo()
    {
        require("lift.last-pit-rule", "sow.long=true");
        require("lift.last-pit", "sow.long=true");
        refuse(m_rules.lift.feed >= Feed::Most && !m_rules.sow.isLong, "lift.feed", "sow.long", "true");
        require("sow.long", R"(sow.skip=["origin"])");
        allowOnly("sow.long",
                  "lift opening.pie sow.skip sow.long capture turn.grand-slam turn.sweep turn.sweep-to end");
    }

    void checkMandarins()
    {
        const bool mandarins = m_rules.mandarins.worth > 0;
        refuse(!mandarins && m_rules.mandarins.reseed, "mandarins.reseed", "mandarins.worth", "1…50");
        refuse(!mandarins && m_rules.mandarins.stop, "mandarins.stop", "mandarins.worth", "1…50");
        refuse(mandarins && m_rules.board.pits == maxPits, "mandarins.worth", "board.pits", "1…15");
        refuse(mandarins && m_rules.sow.direction == SowDirection::Outward, "mandarins.worth", "sow.direction");
        refuse(mandarins && m_rules.sow.relay != Relay::None && m_rules.sow.relay != Relay::Next,
               "mandarins.worth", "sow.relay", R"("next")");
        allowOnly("mandarins.worth",
                  "mandarins sow.direction sow.relay capture.takes capture.chain capture.most end.occurrences");
    }

    void checkOmweso()
    {
        for (const std::string_view key : {"sow.reverse", "end.both-ends"}) {
            require(
                key,
                R"(board.rows=4 sow.relay="last" capture.landing="occupied" capture.takes="facing" capture.also="behind" )"
                R"(capture.needs="behind" turn.after-capture="resow-from-origin" end.goal="outlast")");
            allowOnly(
                key,
                "board.rows lift.least sow.relay sow.reverse capture.landing capture.takes capture.also capture.needs "
                "turn.after-capture end.both-ends end.occurrences end.goal");
            refuse(isSet(key) && m_rules.board.pits > Reversals::most, key, "board.pits", "1…8");
            m_capture = 1;
            refuse(isSet(key) && m_rules.captures.size() > 1, key, "capture.takes");
            m_capture = 0;
        }
    }

    void checkBao()
    {
        const int pits = m_rules.board.pits;
        require("bao.hand", "bao.kichwa=true");
        require("bao.house", "bao.kichwa=true");
        require("bao.takasia", "bao.house=true");
        require("bao.kichwa",
                R"(board.rows=4 lift.least=2 sow.direction="either" sow.relay="last" end.goal="outlast")");
        allowOnly("bao.kichwa", "bao board.rows lift.least sow.direction sow.relay end.occurrences end.goal");
        refuse(m_rules.bao.kichwa && !m_rules.captures.empty(), "bao.kichwa", "capture.takes");
        refuse(m_rules.bao.kichwa && (pits < 4 || pits > 8), "bao.kichwa", "board.pits", "4…8");
        refuse(m_rules.bao.house && pits <= Shape::houseIndex, "bao.house", "board.pits", "5…8");
    }

    const Mechanisms& m_rules;
    std::vector<Setting> m_changed;
    std::size_t m_capture = 0; // the one that its keys are about
    std::optional<Conflict> m_found;
};

} // namespace

std::optional<Conflict> findConflict(const Mechanisms& rules)
{
    return Combinations(rules).firstConflict();
}

std::pair<int, int> stonesAndLimit(const Mechanisms& rules)
{
    const BoardRules& board = rules.board;
    const int pits = board.rows * board.pits;
    const int listed = std::accumulate(board.layout.begin(), board.layout.end(), 0);
    const int inPits =
        board.layout.empty() ? pits * board.stones : listed * pits / static_cast<int>(board.layout.size());
    return {inPits + (2 * rules.bao.hand) + (2 * rules.mandarins.worth),
            rules.mandarins.worth > 0 ? maxPointsWithDebts : maxStones};
}

} // namespace sowstone::detail
