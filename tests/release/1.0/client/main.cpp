// A program written against release 1.0.0. Edit it only by an upgrade step that CHANGELOG.md gives: it must
// print client.txt with every later release.

#include <engine/coach/analyst.h>
#include <engine/coach/hint.h>
#include <engine/coach/move_tree.h>
#include <engine/coach/review.h>
#include <engine/game/cpu.h>
#include <engine/game/game.h>
#include <engine/game/game_result.h>
#include <engine/game/move_summary.h>
#include <engine/game/record.h>
#include <engine/game/record_reader.h>
#include <engine/learn/example.h>
#include <engine/rules/cell.h>
#include <engine/rules/event.h>
#include <engine/rules/house_rules.h>
#include <engine/rules/notation.h>
#include <engine/rules/perft.h>
#include <engine/rules/play.h>
#include <engine/rules/position.h>
#include <engine/rules/rules.h>
#include <engine/search/evaluation.h>
#include <engine/search/levels.h>
#include <engine/search/match.h>
#include <engine/search/search.h>
#include <engine/search/signature.h>
#include <engine/search/think.h>
#include <engine/solver/endgames.h>
#include <engine/solver/solver.h>

#include <iostream>
#include <sstream>

using namespace sowstone;

namespace {

struct Word {
    template<class Value>
    Word(const Value& value) : text((std::ostringstream() << value).str())
    {
    }
    std::string text;
};

/// The words are in braces, so that they are worked out in order.
void say(std::initializer_list<Word> words)
{
    for (const Word& word : words) {
        std::cout << word.text << (&word == words.end() - 1 ? '\n' : ' ');
    }
}

void useRules()
{
    for (const Rules& rules : games().first(7)) {
        say({"game", toString(rules), toString(rules.start()), perft(rules, rules.start(), 3)});
    }
    const Rules rules = parseRules("kalah:stones=3,capture=empty").value();
    say({"rules", toString(rules), toString(withOption(rules, "pits", "4").value()),
         houseRules(rules).front().name, houseRules(rules).back().value,
         parseRules("go").error().kind == RulesError::Kind::UnknownGame});

    const Position start = settled(rules, parsePosition("1-0-2-0-0-2-0-3-0-0-0-4-20-20-S", rules).value());
    const Cell pit = pitFromLetter('C').value();
    Events events;
    const Position next = play(rules, start, pit, &events);
    Position replayed = start;
    for (const Event& event : events) {
        replay(rules, event, replayed);
    }
    const MoveSummary move = summaryOf(rules, start, pit, events);
    say({"move", toNumber(pit, 6), toString(next), replayed == next, toLetter(move.landing), move.captured,
         legalMoves(rules, start).size(),
         validateMove(rules, start, Cell::pit(Side::South, 1)).error() == Refusal::EmptyPit});
    say({"example", findExample(rules, Skill::ExtraTurn).has_value(),
         findExample(rules, Skill::ClaimTuzdyk).has_value()});
}

void useRecords(Game game)
{
    Record record{.game = game, .tags = {{"Opening", "Fan"}}, .notes = {}};
    record.setTag("South", "Ada");
    record.setTag("Result", "0-1");
    std::cout << toOgn(record);
    say({"result", record.result() == GameResult::NorthWon, resultOf(25, 23) == GameResult::SouthWon});

    // A record that is played to another end takes the board's result.
    const std::optional<RecordReading> reading = readRecord(toOgn(record), RecordPlace{}, *findGame("kalah"));
    record = reading->record.value();
    say({"read", reading->error.has_value(), reading->rulesAssumed, reading->next.line, record.tag("south"),
         record.game.play(parseMoves("3", game.rules())->front().in(game.position())).has_value(),
         record.result() == GameResult::SouthWon, record.game.ending()->reason == EndReason::RowEmpty});
    std::cout << toOgn(record);

    const RecordError error = readRecord("1. F f\n2. F")->error.value();
    say({"error", error.line, error.text, std::get<Refusal>(error.cause) == Refusal::EmptyPit, maxRecordMoves,
         maxVariationDepth});
    say({"history", game.play(Cell::pit(Side::South, 0)).has_value(), game.undo(), game.canRedo(), game.redo(),
         game.goTo(1), game.ply(), toString(game.line()), game.earlier().size(), game.eventsOf(0).size()});
}

void useSearch(const Game& game)
{
    const Cpu top = parseCpu("cpu:8").value();
    Thinker thinker;
    const Thought thought = thinker.think(game, top, ThinkOptions{});
    say({"think", toString(top), namesCpu("CPU:x"), toString(*thought.move), thought.score, thought.proven,
         thinker.thinkFor(game, std::chrono::seconds(10)).score, think(Game(), top).score});

    Searcher searcher(Evaluation(), Horizon::Even, Searcher::defaultTableBytes);
    const SearchResult result = searcher.search(Game(), {.depth = 4, .tolerance = SearchOptions::everyMove});
    say({"search", result.depth, result.moves.size(), inStones(result.moves.front().score),
         Evaluation::fitted(game.rules()).isBare(), levelRating(1) < levelRating(Cpu::maxLevel),
         searchSignature() > 0});

    const MoveChooser firstPit = [](const Game& at, std::uint64_t /*seed*/) {
        return *at.legalMoves().begin();
    };
    const MatchResult match = playMatch(game.rules(), firstPit, firstPit, {.pairs = 3, .seed = 1});
    say({"match", match.games.count(), match.pairs.score(), match.margin, match.pairs.interval().low});
}

void useSolverAndCoach(Game game, const std::filesystem::path& tables)
{
    say({"tables", hasEndgames(game.rules()), endgameBytes(6), endgamesReady(tables, game.rules(), 6),
         buildEndgames(tables, game.rules(), 6, EndgameBuildOptions{}).has_value(),
         endgameBytesOnDisk(tables)});
    Solver solver(game.rules(), {.memory = SolverOptions::leastMemory, .tablesFolder = tables});
    say({"solve", solver.solve(game)->margin, solver.solveEachMove(game, SolveLimits{})->front().margin});

    Analyst analyst(game.rules(), tables);
    const MoveValue best = analyst.bestMove(game, Effort::study());
    int nodes = 0;
    walkTree(game, 3, lookAheadValuer(), [&nodes](const TreeNode&, int, bool) { ++nodes; });
    say({"coach", toString(best.move), best.score, reasonFor(game, best.line).stones, nodes,
         treeNodes(game, analyst.valueMoves(game, Effort{30'000, std::chrono::seconds(1)})).size(),
         analyst.prove(game, std::chrono::seconds(10))->margin});

    std::ignore = game.play(*game.legalMoves().begin());
    const std::vector<Judgement> judgements = review(analyst, game, ReviewOptions{});
    say({"review", judgements.front().stonesLost(), judgements.front().proven,
         costliest(judgements, 3).size()});
    say({"removed", removeEndgames(tables).has_value(), endgameBytesOnDisk(tables)});
}

} // namespace

/// The argument is a copy of the folder `tables`.
int main(int argc, char** argv)
try {
    const Rules kalah = *findGame("kalah");
    const Game ending(kalah, parsePosition("1-0-2-0-0-2-0-3-0-0-0-0-20-20-S", kalah).value());
    useRules();
    useRecords(ending);
    useSearch(ending);
    useSolverAndCoach(ending, argv[argc - 1]);
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
