#include "app/ui/training/repertoire_list.h"

#include "app/records/stored_record.h"
#include "app/support/follow.h"
#include "app/support/language.h"
#include "app/text/error_words.h"
#include "app/text/game_words.h"
#include "app/text/notation_words.h"
#include "app/text/strings.h"
#include "engine/records/annotated_game.h"

namespace sowstone {
namespace {

/// Each line of `tree` that passes through `here`, as far as a repertoire takes it.
std::vector<Game> linesThrough(const AnnotatedGame& tree, const Game& here)
{
    std::vector<Game> lines{here};
    std::vector<std::pair<AnnotatedGame::Id, std::size_t>> open{{AnnotatedGame::start, 0}};
    while (!open.empty()) {
        const auto [id, ply] = open.back();
        open.pop_back();
        if (ply > here.ply() && (tree[id].next.empty() || ply >= Repertoire::longestLine)) {
            lines.push_back(tree.gameAt(id));
            continue;
        }
        for (const AnnotatedGame::Id next : tree[id].next) {
            if (ply >= here.ply() || tree[next].move == here.line()[ply]) {
                open.emplace_back(next, ply + 1);
            }
        }
    }
    return lines;
}

} // namespace

RepertoireList::RepertoireList(QObject* parent) : QObject(parent)
{
    connect(this, &RepertoireList::chosen, this, &RepertoireList::list);
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, &RepertoireList::list);
}

void RepertoireList::setProfiles(Profiles* profiles)
{
    follow(m_profiles, profiles, this);
    if (profiles != nullptr) {
        connect(profiles, &Profiles::changed, this, &RepertoireList::list);
    }
    list();
}

Repertoire RepertoireList::present() const
{
    return m_profiles->person().progress.repertoireFor(readRules(m_rules).value_or(Rules()),
                                                       m_south ? Side::South : Side::North);
}

void RepertoireList::change(const std::function<void(Repertoire&)>& edit)
{
    const Repertoire held = present();
    m_profiles->changeCurrent([rules = held.rules(), side = held.side(), edit](Person& person) {
        person.progress.changeRepertoire(rules, side, edit);
    });
}

QString RepertoireList::add(BoardPresenter* board, bool withSequel)
{
    const Game& here = board->game();
    const std::vector<Game> lines =
        withSequel ? linesThrough(AnnotatedGame(recordOf(board->subject())), here) : std::vector{here};
    const auto addTo = [lines](Repertoire& repertoire) {
        return std::ranges::all_of(lines, [&repertoire](const Game& line) { return repertoire.add(line); });
    };
    Repertoire tried = present();
    if (Repertoire alone(tried.rules(), tried.side()); addTo(alone) && alone.isEmpty()) {
        return tr("That side has no choice in these moves. Go on to one of its moves first.");
    }
    if (!addTo(tried)) {
        return tr("A repertoire holds up to %1 lines. Remove some first.").arg(Repertoire::mostLines);
    }
    change(addTo);
    return {};
}

void RepertoireList::remove(int line)
{
    if (line >= 0 && line < std::ssize(m_lines)) {
        change([game = m_lines[line]](Repertoire& repertoire) { repertoire.remove(game); });
    }
}

GameSnapshot RepertoireList::snapshotOf(int line) const
{
    const Game& main = m_lines.at(line);
    AnnotatedGame tree(Record{.game = main});
    tree.setTag("Event", m_entry.title.toStdString());
    for (Game other : m_lines) {
        AnnotatedGame::Id id = AnnotatedGame::start;
        for (other.goTo(0); other.start() == main.start() && other.redo();) {
            id = tree.add(id, other);
        }
    }
    return {importedGame(tree.record()).value_or(StoredGame{.game = main})};
}

RepertoireEntry RepertoireList::entryOf(const Repertoire& repertoire)
{
    const bool south = repertoire.side() == Side::South;
    RepertoireEntry entry{.rules = toQString(repertoire.rules()),
                          .south = south,
                          .title = GameWords::title(repertoire.rules()) + " · " +
                                   (south ? tr("As South") : tr("As North"))};
    QDate next;
    for (const Repertoire::Question& question : repertoire.questions()) {
        const QDate due = repertoire.dueOn(question.game.position());
        ++entry.positions;
        entry.due += repertoire.isDue(question.game.position(), QDate::currentDate()) ? 1 : 0;
        next = next.isValid() ? std::min(next, due) : due;
    }
    //: Of a repertoire, whose positions are asked again after some days
    entry.detail = tr("Positions: %L1").arg(entry.positions) + " · " +
                   (entry.due > 0 || entry.positions == 0
                        ? tr("Due today: %L1").arg(entry.due)
                        : tr("Next due: %1").arg(QLocale().toString(next, "d MMM yyyy")));
    return entry;
}

void RepertoireList::list()
{
    if (!m_profiles) {
        return;
    }
    if (m_rules.isEmpty()) {
        QList<RepertoireEntry> rows;
        std::ranges::transform(m_profiles->person().progress.repertoires, std::back_inserter(rows), entryOf);
        m_all.set(rows);
    } else {
        const Repertoire repertoire = present();
        m_entry = entryOf(repertoire);
        m_lines = repertoire.lines();
        m_texts.clear();
        for (const Game& line : m_lines) {
            m_texts << NotationWords::line(line.upTo(0), line.moves());
        }
    }
    emit changed();
}

} // namespace sowstone
