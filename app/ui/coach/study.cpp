#include "app/ui/coach/study.h"

#include "app/library/game_store.h"
#include "app/library/importer.h"
#include "app/painting/printed_game.h"
#include "app/records/stored_record.h"
#include "app/support/language.h"
#include "app/text/error_words.h"
#include "app/text/notation_words.h"
#include "app/text/player_words.h"
#include "app/text/strings.h"

namespace sowstone {

Study::Study(QObject* parent) : QObject(parent)
{
    connect(&m_store, &StudyStore::message, this, &Study::message);
    connect(&m_store, &StudyStore::outdated, this,
            [this](const StoredGame& saved) { open({saved, m_board.game().ply()}); });
    connect(&m_board, &BoardPresenter::moved, this, &Study::takeMove);
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, [this] {
        if (m_board.isStarted()) {
            look(m_board.game());
        }
    });
}

void Study::findStored(qint64 id)
{
    const auto take = [this, id](const std::optional<StoredGame>& stored) {
        if (!stored || (!stored->imported && !stored->outcome())) {
            emit storedUnfinished(id);
            return;
        }
        const std::span<const Position> earlier = stored->game.earlier();
        const auto here = std::ranges::find(earlier, m_board.game().position());
        emit storedFound({*stored, static_cast<std::size_t>(here - earlier.begin())});
    };
    m_library->read(this, [id](Sql& sql) { return GameStore(sql).load(id); }, take);
}

void Study::open(const GameSnapshot& subject)
{
    const StoredGame& given = subject.stored;
    const bool isBare = given.id == 0 && !given.imported && given.game.ply() == 0;
    m_formerPlayers = isBare ? given.players() : Players();
    m_store.open(isBare ? StoredGame{.game = given.game} : given);
    const StoredGame& stored = m_store.stored();
    m_tree = AnnotatedGame(recordOf(stored));
    if (isBare) {
        m_tree.setTag("Event", QCoreApplication::translate("StudyView", "Analysis").toStdString());
        m_tree.setTag("Date", QDate::currentDate().toString("yyyy.MM.dd").toStdString());
    }
    m_board.setSubject(stored);
    m_trail = Game();
    m_past.clear();
    m_future.clear();
    list();
    showPly(static_cast<int>(subject.ply));
    emit mainLineChanged();
    if (m_library && given.id == 0 && given.imported) {
        lookInLibrary();
    }
}

/// Notes on a file's game would otherwise make a twin of the one that has been imported.
void Study::lookInLibrary()
{
    const auto take = [this, record = m_store.stored().record](const std::optional<StoredGame>& known) {
        if (known && m_store.stored().id == 0 && m_store.stored().record == record && !canUndo() &&
            !canRedo()) {
            const Game here = m_board.game();
            open({*known});
            look(here);
        }
    };
    m_library->read(this, [given = m_store.stored()](Sql& sql) { return importedBefore(sql, given); }, take);
}

bool Study::playFromHere(GameController* target)
{
    const Game& here = m_board.game();
    const bool isSameGame =
        isPlayed() && target->gameId() == m_store.stored().id && target->subject().policy().allowsTakeBack;
    if (isSameGame && m_beyond == 0 && m_tree.isOnMainLine(m_node)) {
        target->showMove(static_cast<int>(here.ply()));
        if (target->isOver() && target->canPlayOn()) {
            target->playOn();
        }
        return true;
    }
    target->open(playedOnFrom(here, m_store.stored().record, players()));
    return false;
}

Players Study::players() const
{
    const Players named = m_store.stored().players();
    return named.south == Player() && named.north == Player() ? m_formerPlayers : named;
}

void Study::showNode(int id)
{
    if (id == 0 || m_passageOfNode.contains(id)) {
        show(id);
    }
}

void Study::showPly(int ply)
{
    const std::vector<Id> line = m_tree.lineTo(m_tree.end());
    show(ply <= 0 || line.empty() ? AnnotatedGame::start : line[std::min<std::size_t>(ply, line.size()) - 1]);
}

void Study::back()
{
    if (const Game& here = m_board.game(); here.ply() > 0) {
        look(here.upTo(here.ply() - 1));
    }
}

bool Study::followsTrail() const
{
    const std::span<const Move> moves = m_board.game().moves();
    return (m_beyond > 0 || m_tree[m_node].next.empty()) && moves.size() < m_trail.ply() &&
           std::ranges::equal(moves, m_trail.moves().first(moves.size()));
}

void Study::toEnd()
{
    if (followsTrail()) {
        look(m_trail);
    } else if (m_beyond == 0) {
        show(m_tree.lastAfter(m_node));
    }
}

void Study::forward()
{
    if (followsTrail()) {
        look(m_trail.upTo(m_board.game().ply() + 1));
    } else if (m_beyond == 0 && !m_tree[m_node].next.empty()) {
        show(m_tree[m_node].next.front());
    }
}

void Study::switchLine(int step)
{
    if (m_beyond == 0 && m_node != AnnotatedGame::start) {
        const std::vector<Id>& lines = m_tree[m_tree[m_node].parent].next;
        const std::ptrdiff_t index = std::ranges::find(lines, m_node) - lines.begin();
        show(lines[(index + step + std::ssize(lines)) % std::ssize(lines)]);
    }
}

void Study::lookAt(const QString& move)
{
    Game game = m_board.game();
    if (const auto read = readMove(move, game); read && game.play(*read)) {
        look(game);
    }
}

void Study::show(Id id)
{
    look(m_tree.gameAt(id));
}

void Study::look(const Game& game)
{
    locate(game);
    m_topic.clear();
    m_board.show(game.upTo(game.ply()), players());
    emit changed();
}

void Study::locate(const Game& game)
{
    m_node = AnnotatedGame::start;
    m_beyond = game.ply();
    for (const Move& move : game.moves()) {
        const std::vector<Id>& next = m_tree[m_node].next;
        const auto known = std::ranges::find(next, move, [this](Id id) { return m_tree[id].move; });
        if (known == next.end()) {
            const std::span<const Move> trail = m_trail.moves();
            if (!std::ranges::equal(game.moves(), trail.first(std::min(game.ply(), trail.size())))) {
                m_trail = game.upTo(game.ply());
            }
            return;
        }
        m_node = *known;
        --m_beyond;
    }
}

/// Adds the moves of `game` that the tree lacks. They go on with the main line only where that has no end yet.
Study::Id Study::adopt(AnnotatedGame& tree, Game game) const
{
    const bool isOpen = !isPlayed() && !m_store.stored().outcome();
    Id id = AnnotatedGame::start;
    for (std::size_t ply = 1, last = game.ply(); ply <= last; ++ply) {
        game.goTo(ply);
        const bool extends = isOpen && id == tree.end() && tree[id].next.empty();
        id = tree.add(id, game);
        if (extends) {
            tree.extendTo(id);
        }
    }
    return id;
}

void Study::takeMove()
{
    locate(m_board.game());
    m_topic.clear();
    if (m_keepsMoves && m_beyond > 0) {
        keep();
    }
    emit changed();
}

void Study::keep()
{
    edit([](AnnotatedGame& /*tree*/, Id id) { return id; });
}

void Study::addLine(std::span<const Move> moves)
{
    Game game = m_board.game();
    const std::size_t from = game.ply();
    std::ignore = game.playAll(moves);
    if (game.ply() > from) {
        edit([&](AnnotatedGame& tree, Id /*id*/) { return tree.lineTo(adopt(tree, game))[from]; });
        m_board.replayMove();
    }
}

void Study::edit(const Edit& change, const QString& topic)
{
    constexpr std::size_t mostUndone = 500;
    AnnotatedGame next = m_tree;
    const Id id = change(next, adopt(next, m_board.game()));
    if (!next.fitsInRecord()) {
        emit message(tr("A game cannot hold more moves or deeper variations than this."));
        return;
    }
    if (next.hasSameMovesAndNotes(m_tree) && next.tags() == m_tree.tags() && next.end() == m_tree.end()) {
        if (id != m_node) {
            show(id);
        }
        return;
    }
    if (topic.isEmpty() || topic != m_topic) {
        m_past.push_back({m_tree, m_node});
    }
    if (m_past.size() > mostUndone) {
        m_past.pop_front();
    }
    m_future.clear();
    take({std::move(next), id});
    m_topic = topic;
}

void Study::editNotes(const std::function<void(AnnotatedGame::Notes&)>& change, const QString& topic)
{
    edit(
        [&change](AnnotatedGame& tree, Id id) {
            change(tree.notesOf(id));
            return id;
        },
        topic);
}

AnnotatedGame::Notes Study::notes() const
{
    return m_beyond == 0 ? m_tree[m_node].notes : AnnotatedGame::Notes();
}

std::vector<Drawing> Study::drawings() const
{
    return drawingsOf(notes(), m_board.game().rules().shape());
}

GameSnapshot Study::mainLine() const
{
    const StoredGame& whole = m_store.stored();
    const std::span<const Move> moves = whole.game.moves();
    return {whole,
            static_cast<std::size_t>(std::ranges::mismatch(moves, m_board.game().moves()).in1 - moves.begin())};
}

void Study::travel(std::deque<Version>& from, std::deque<Version>& to)
{
    if (!from.empty()) {
        to.push_back({m_tree, m_node});
        Version version = std::move(from.back());
        from.pop_back();
        m_topic.clear();
        take(std::move(version));
    }
}

void Study::take(Version version)
{
    const StoredGame before = m_store.stored();
    m_tree = std::move(version.tree);
    m_trail = Game();
    m_store.keep(m_tree);
    const StoredGame& after = m_store.stored();
    m_board.setSubject(after);
    // A move that is being sown on the board is left to finish.
    const Game game = m_tree.gameAt(version.node);
    const bool stays = std::ranges::equal(game.moves(), m_board.game().moves()) &&
                       before.south == after.south && before.north == after.north;
    list();
    if (stays) {
        locate(game);
        emit changed();
    } else {
        look(game);
    }
    if (!std::ranges::equal(before.game.moves(), after.game.moves())) {
        emit mainLineChanged();
    }
}

void Study::list()
{
    QList<PassageEntry> rows;
    m_passageOfNode.clear();
    for (const AnnotatedGame::Passage& passage : m_tree.passages()) {
        PassageEntry row{.depth = passage.depth,
                         .opensVariation = passage.opensVariation,
                         .labels = labelsOf(m_tree, passage),
                         .comment = toQString(passage.comment),
                         .unread = passage.isUnread};
        for (const Id id : passage.moves) {
            row.nodes << static_cast<int>(id);
            row.pictured << wantsDiagram(m_tree[id].notes);
            m_passageOfNode.insert(id, static_cast<int>(rows.size()));
        }
        rows << row;
    }
    m_passages.set(rows);
}

QString Study::spoken() const
{
    if (m_beyond > 0) {
        return {};
    }
    const AnnotatedGame::Node& node = m_tree[m_node];
    QStringList others;
    for (const Id other : m_node == AnnotatedGame::start ? std::vector<Id>() : m_tree[node.parent].next) {
        if (other != m_node) {
            others << toQString(m_tree[other].label);
        }
    }
    QStringList drawn;
    for (const Drawing& drawing : drawings()) {
        const auto name = [this](Cell cell) {
            return cell.isStore() ? tr("the store of %1").arg(PlayerWords::name(players(), cell.side()))
                                  : NotationWords::pitSeenBy(m_board.game().position().toMove(), cell,
                                                             m_board.game().rules());
        };
        drawn << (drawing.isMark() ? tr("Marked: %1.").arg(name(drawing.from))
                                   : tr("An arrow from %1 to %2.").arg(name(drawing.from), name(drawing.to)));
    }
    return joinSentences(
        {labelsOf(m_tree, {.moves = std::vector(node.label.empty() ? 0 : 1, m_node)}).join(' '),
         toQString(node.notes.comment), joinSentences(drawn),
         others.isEmpty() ? QString() : tr("Other moves here: %1.").arg(others.join(", "))});
}

QString Study::lookedAt() const
{
    const Game& here = m_board.game();
    constexpr std::size_t mostShown = 12;
    const std::size_t shown = std::min(m_beyond, mostShown);
    return (shown < m_beyond ? "… " : "") +
           NotationWords::line(here.upTo(here.ply() - shown), here.moves().last(shown));
}

QString Study::ending() const
{
    const auto outcome = shown() == m_tree.end() ? m_store.stored().outcome() : m_board.outcome();
    return outcome ? PlayerWords::gameOver(players(), *outcome) : QString();
}

} // namespace sowstone
