#include "app/ui/learn/puzzle_exercise.h"

#include "app/support/language.h"
#include "app/text/error_words.h"
#include "app/text/game_words.h"
#include "app/text/notation_words.h"
#include "app/ui/learn/puzzle_sheet.h"
#include "engine/learn/puzzle_finder.h"
#include "engine/learn/refutation.h"

#include <QCoreApplication>

namespace sowstone {
namespace {

/// The eye rests on a position this long, at the normal pace, before a move that the learner did not make.
constexpr int pauseMs = 600;

} // namespace

PuzzleExercise::PuzzleExercise(QObject* parent) : Exercise(parent)
{
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this,
            [this] { m_refutation ? showRefutation() : advance(attempt().bestMove()); });
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, &PuzzleExercise::list);
}

QString PuzzleExercise::groupName() const
{
    return m_game ? GameWords::title(*m_game) : Learning::ownGroupName();
}

QString PuzzleExercise::absence() const
{
    if (!m_puzzles.empty()) {
        return {};
    }
    return m_searching ? tr("Looking for puzzles in this game…") : tr("No puzzle turned up in this game.");
}

QString PuzzleExercise::label() const
{
    if (m_daily) {
        return tr("Today's puzzle") + " · " + sectionName(puzzle());
    }
    //: A puzzle's grade and its number in the group: "Easy · 3 of 36"
    return tr("%1 · %2 of %3")
        .arg(sectionName(puzzle()), QString::number(m_index + 1), QString::number(m_puzzles.size()));
}

int PuzzleExercise::hintCell() const
{
    return m_hinted ? m_hinted->pit.id() : -1;
}

QString PuzzleExercise::title() const
{
    return m_puzzles.empty() ? groupName() : GameWords::title(puzzle().rules);
}

QString PuzzleExercise::explanation() const
{
    return PuzzleWords::explanation(puzzle(), sourceOf(puzzle()));
}

QString PuzzleExercise::print(const QUrl& file) const
{
    return errorOf(printPuzzles(file.toLocalFile(), groupName(), m_puzzles, &PuzzleWords::task));
}

void PuzzleExercise::openGroup(const QString& rules)
{
    m_costlyMoves = learning().progress().costlyMoves;
    if (!rules.isEmpty()) {
        gather(readRules(rules).value_or(Rules()), 0, [this] { open(0); });
        return;
    }
    m_game.reset();
    m_puzzles = learning().ownPuzzles();
    list();
    open(0);
}

void PuzzleExercise::gather(const Rules& rules, std::uint64_t seed, const std::function<void()>& use)
{
    const auto take = [this, use](const std::vector<Puzzle>& puzzles) {
        m_puzzles = puzzles;
        m_searching = false;
        list();
        if (!m_puzzles.empty()) {
            use();
        }
        emit changed();
    };
    m_game = rules;
    take(builtInPuzzles(rules));
    if (m_puzzles.empty()) {
        m_searching = true;
        emit changed();
        m_task.start(
            [take, rules, seed](const auto& stop, const auto& post) {
                post([take, found = findPuzzles(rules, {.seed = seed, .stop = stop})] { take(found); });
            },
            [take](const QString& /*cause*/) { take({}); });
    }
}

void PuzzleExercise::open(int index)
{
    if (index >= 0 && index < std::ssize(m_puzzles)) {
        m_index = index;
        m_daily = false;
        m_helped = false;
        m_start = Attempt(m_puzzles[index]);
        askAfter(0);
    }
}

void PuzzleExercise::openDaily(const QString& rules)
{
    const QDate today = QDate::currentDate();
    learning().changeRecord([today](PuzzleRecord& record) { record.aimOn(today); });
    gather(readRules(rules).value_or(Rules()), today.toJulianDay(), [this, today] {
        open(static_cast<int>(puzzleOfDay(today.toJulianDay(), m_puzzles, learning().record().aim)));
        m_daily = true;
    });
}

void PuzzleExercise::hint()
{
    if (m_refutation) {
        retry();
    }
    if (phase() == Asking) {
        m_helped = true;
        pointAtHint(attempt().bestMove());
        enter(Asking);
    }
}

bool PuzzleExercise::next()
{
    const int index = unsolvedFrom(m_index + 1);
    open(index);
    return index >= 0;
}

void PuzzleExercise::reveal()
{
    rate(0);
    m_helped = true;
    askAfter(0);
    m_revealed = true;
    moveAfterPause();
}

void PuzzleExercise::retry()
{
    askAfter(m_refutation ? m_movesBeforeAnswer : 0);
}

void PuzzleExercise::answer(const Move& move)
{
    m_movesBeforeAnswer = m_line.size();
    advance(move);
}

void PuzzleExercise::moveShown()
{
    if (m_refutation) {
        m_refutation->shown < m_refutation->moves.size() ? moveAfterPause() : enter(Missed);
        return;
    }
    const Attempt now = attempt();
    const Attempt::Verdict verdict = now.verdict();
    if (verdict == Attempt::Verdict::Solved) {
        if (!m_revealed) {
            learning().markSolved(puzzle());
            rate(m_helped ? 0.5 : 1);
            if (m_daily) {
                learning().changeRecord(
                    [today = QDate::currentDate()](PuzzleRecord& record) { record.solveDaily(today); });
            }
            list();
        }
        enter(Done);
    } else if (verdict == Attempt::Verdict::Failed) {
        rate(0);
        refute();
    } else if (m_revealed || !now.learnerToMove()) {
        moveAfterPause();
    } else {
        askAfter(m_line.size());
    }
}

void PuzzleExercise::refute()
{
    m_refutation = {attempt().position()};
    enter(Watching);
    const auto take = [this](const std::vector<Move>& moves) {
        m_refutation.value().moves = moves;
        moveShown();
    };
    // Only an ending or a mistake from a game takes a search.
    if (!puzzle().isAnswered()) {
        take(refutationOf(attempt()));
        return;
    }
    m_task.start(
        [take, failed = attempt()](const auto& stop, const auto& post) {
            post([take, moves = refutationOf(failed, stop)] { take(moves); });
        },
        [take](const QString& /*cause*/) { take({}); });
}

void PuzzleExercise::showRefutation()
{
    auto& [position, moves, shown] = m_refutation.value();
    const Move move = moves.at(shown++);
    Events events;
    position = sowstone::play(puzzle().rules, position, move, &events);
    showMove(move, events);
}

bool PuzzleExercise::namesPits() const
{
    return sourceOf(puzzle()) != nullptr;
}

QString PuzzleExercise::remark() const
{
    if (phase() == Missed) {
        return PuzzleWords::miss(attempt(), m_line.front(), sourceOf(puzzle()));
    }
    if (phase() == Done) {
        return conclusion(m_revealed ? tr("The numbers in the green circles show the order of the moves.")
                          : m_helped ? tr("Well done!")
                                     : tr("You found it all by yourself."));
    }
    if (m_hinted) {
        return QCoreApplication::translate("sowstone::HintController", "Play the pit with the bulb.");
    }
    if (isRefuting()) {
        return tr("Not this one. See how it goes on.");
    }
    if (phase() == Watching || m_line.empty()) {
        return {};
    }
    const int tally = attempt().tally();
    return tally > 0
               ? tr("Good: %1 of %2 so far.").arg(QString::number(tally), QString::number(puzzle().target))
               : tr("Good, keep going.");
}

QString PuzzleExercise::spokenRemark() const
{
    if (phase() == Asking && m_hinted) {
        return tr("Try pit %1, which has the bulb.").arg(NotationWords::choice(*m_hinted, puzzle().rules));
    }
    if (phase() == Asking && !m_line.empty() && m_line.back().side() != puzzle().position.toMove()) {
        return joinSentences(
            {remark(),
             tr("Your opponent played pit %1.").arg(NotationWords::choice(m_line.back(), puzzle().rules))});
    }
    if (!m_revealed || phase() != Done) {
        return remark();
    }
    const QString line = NotationWords::line(Game(puzzle().rules, puzzle().position), m_line);
    return conclusion(tr("Solution: %1.").arg(line));
}

std::vector<Cell> PuzzleExercise::numberedLine() const
{
    std::vector<Cell> pits;
    if (m_revealed) {
        std::ranges::transform(m_line, std::back_inserter(pits), &Move::pit);
    }
    return pits;
}

QString PuzzleExercise::conclusion(const QString& lead) const
{
    QStringList sentences{lead};
    if (puzzle().goal == Goal::Win) {
        sentences << tr("With best play you now win by %n.", nullptr, puzzle().target);
    }
    if (m_daily && !m_revealed && learning().streak() > 1) {
        sentences << tr("That makes %n day(s) in a row.", nullptr, learning().streak());
    }
    const Standing standing = learning().record().standing();
    if (sourceOf(puzzle()) == nullptr && !m_revealed && !standing.isProvisional()) {
        sentences << tr("Your puzzle rating is %1.").arg(qRound(standing.rating.value));
    }
    return joinSentences(sentences);
}

void PuzzleExercise::pointAtHint(const std::optional<Move>& move)
{
    m_hinted = move;
    board()->picker()->setHint(move);
    emit hintChanged();
}

void PuzzleExercise::rate(double score)
{
    if (sourceOf(puzzle()) == nullptr) {
        learning().changeRecord([tried = puzzle(), score](PuzzleRecord& record) { record.rate(tried, score); });
    }
}

const CostlyMove* PuzzleExercise::sourceOf(const Puzzle& puzzle) const
{
    const auto found = std::ranges::find(m_costlyMoves, puzzle, &CostlyMove::puzzle);
    return found == m_costlyMoves.end() ? nullptr : &*found;
}

int PuzzleExercise::unsolvedFrom(int index) const
{
    while (index < std::ssize(m_puzzles) && learning().isSolved(m_puzzles[index])) {
        ++index;
    }
    return index < std::ssize(m_puzzles) ? index : -1;
}

Attempt PuzzleExercise::attempt() const
{
    Attempt now = m_start;
    for (const Move& move : m_line) {
        now.play(move);
    }
    return now;
}

void PuzzleExercise::list()
{
    QList<GradeEntry> rows;
    for (auto one = m_puzzles.begin(); one != m_puzzles.end();) {
        const QString name = sectionName(*one);
        const int first = static_cast<int>(one - m_puzzles.begin());
        QList<bool> solved;
        for (; one != m_puzzles.end() && sectionName(*one) == name; ++one) {
            solved << learning().isSolved(*one);
        }
        rows.append({name, first, solved, static_cast<int>(solved.count(true))});
    }
    m_sections.set(rows);
}

void PuzzleExercise::advance(const Move& move)
{
    const Events steps = attempt().play(move);
    pointAtHint({});
    m_line.push_back(move);
    showMove(move, steps);
}

void PuzzleExercise::askAfter(std::size_t moves)
{
    m_pause.stop();
    m_task.cancel();
    m_refutation.reset();
    m_revealed = false;
    pointAtHint({});
    m_line.resize(moves);
    ask(puzzle().rules, attempt().position(), m_line.empty() ? CellSet() : CellSet{m_line.back().pit});
}

void PuzzleExercise::moveAfterPause()
{
    enter(Watching);
    m_pause.start(qRound(pauseMs * board()->pace()));
}

} // namespace sowstone
