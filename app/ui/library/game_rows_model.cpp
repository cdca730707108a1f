#include "app/ui/library/game_rows_model.h"

#include "app/library/game_store.h"
#include "app/text/error_words.h"
#include "app/text/notation_words.h"
#include "app/text/opponents.h"
#include "app/text/player_words.h"
#include "app/ui/common/library_reader.h"

#include <QLocale>

namespace sowstone {
namespace {

constexpr int pageSize = 100;

/// As its moves are numbered.
int lengthOf(const GameSummary& game)
{
    const auto written = parseMoves(game.moves.toStdString(), readRules(game.rules).value_or(Rules()));
    if (!written) {
        return game.ply;
    }
    std::vector<Move> moves;
    std::ranges::transform(*written, std::back_inserter(moves), &WrittenMove::move);
    return MoveNumber::countOf(moves);
}

} // namespace

int GameRowsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant GameRowsModel::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid)) {
        return {};
    }
    const Row& row = m_rows[index.row()];
    const GameSummary& game = row.game;
    const bool opens = !game.rules.isEmpty();
    switch (role) {
    case KeyRole:
        return game.id;
    case PairingRole:
        return opens ? tr("%1 against %2").arg(nameOf(game.south), nameOf(game.north)) : tr("Cannot be opened");
    case SouthRole:
        return opens ? nameOf(game.south) : tr("Cannot be opened");
    case NorthRole:
        return opens ? nameOf(game.north) : QString();
    case SouthRatingRole:
        return game.southRating;
    case NorthRatingRole:
        return game.northRating;
    case AnnotatedRole:
        return game.annotated;
    case SouthWonRole:
        return game.outcome && game.outcome->winner == Side::South;
    case NorthWonRole:
        return game.outcome && game.outcome->winner == Side::North;
    case ScoreRole:
        return opens ? scoreOf(game) : QString();
    case StatusRole:
        return opens ? statusOf(game) : QString();
    case DetailsRole:
        return opens ? detailsOf(row) : QString();
    case OccasionRole:
        return occasionOf(game);
    case ProblemRole:
        return row.problem;
    case ResumableRole:
        return !game.outcome && !game.imported;
    case RemovableRole:
        return game.updated.isValid() && (!game.outcome || game.imported);
    case CharactersRole:
        return opens && !game.imported
                   ? QStringList{Opponent::pictureOf(game.south), Opponent::pictureOf(game.north)}
                   : QStringList();
    default:
        return {};
    }
}

QHash<int, QByteArray> GameRowsModel::roleNames() const
{
    return {{KeyRole, "key"},
            {PairingRole, "pairing"},
            {SouthRole, "south"},
            {NorthRole, "north"},
            {SouthRatingRole, "southRating"},
            {NorthRatingRole, "northRating"},
            {AnnotatedRole, "annotated"},
            {SouthWonRole, "southWon"},
            {NorthWonRole, "northWon"},
            {ScoreRole, "score"},
            {StatusRole, "status"},
            {DetailsRole, "details"},
            {OccasionRole, "occasion"},
            {ProblemRole, "problem"},
            {ResumableRole, "resumable"},
            {RemovableRole, "removable"},
            {CharactersRole, "characters"}};
}

bool GameRowsModel::canFetchMore(const QModelIndex& parent) const
{
    return m_more && !m_fetching && !parent.isValid();
}

void GameRowsModel::fetchMore(const QModelIndex& parent)
{
    if (canFetchMore(parent)) {
        fetch(rowCount(), pageSize);
    }
}

void GameRowsModel::show(Source source)
{
    m_source = std::move(source);
    fetch(0, std::max(rowCount(), pageSize));
}

void GameRowsModel::show(Library& library, const QList<qint64>& ids)
{
    show([this, &library, ids](int offset, int limit, const Deliver& deliver) {
        const auto query = [page = ids.mid(offset, limit)](Sql& sql) {
            QList<Row> rows;
            for (const GameSummary& game : GameStore(sql).summaries(page)) {
                rows.append({.game = game});
            }
            return rows;
        };
        library.read(this, query, deliver);
    });
}

void GameRowsModel::fetch(int offset, int limit)
{
    m_fetching = true; // whoever hears of the new rows may ask for more before they are in

    m_source(offset, limit, [this, offset, limit, request = ++m_request](const QList<Row>& rows) {
        if (request != m_request) {
            return;
        }
        offset == 0 ? replace(rows) : append(rows);
        m_more = rows.size() == limit;
        m_fetching = false;
    });
}

void GameRowsModel::replace(const QList<Row>& rows)
{
    const int kept = std::min(rowCount(), static_cast<int>(rows.size()));
    if (kept < rowCount()) {
        beginRemoveRows({}, kept, rowCount() - 1);
        m_rows.resize(kept);
        endRemoveRows();
    }
    if (kept > 0) {
        m_rows = rows.first(kept);
        emit dataChanged(index(0), index(kept - 1));
    }
    append(rows.sliced(kept));
}

QString GameRowsModel::nameOf(const Player& player)
{
    if (player.cpu) {
        return PlayerWords::listed(*player.cpu);
    }
    if (player.remote && !player.name.isEmpty()) {
        //: A player at another machine
        return tr("%1 (remote)").arg(player.name);
    }
    //: A person who gave no name, or whose name was deleted
    return player.name.isEmpty() ? tr("Unnamed") : player.name;
}

QString GameRowsModel::dateText(const QDateTime& time)
{
    //: A date, in the format of https://doc.qt.io/qt-6/qdate.html#toString
    return QLocale().toString(time.date(), tr("d MMM yyyy"));
}

void GameRowsModel::append(const QList<Row>& rows)
{
    if (!rows.isEmpty()) {
        beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(rows.size()) - 1);
        m_rows += rows;
        endInsertRows();
    }
}

QString GameRowsModel::statusOf(const GameSummary& game)
{
    QStringList words;
    if (!game.outcome && game.imported && game.updated.isValid() && game.south == Player() &&
        game.north == Player()) {
        return {}; // an analysis, as likely as not
    }
    if (!game.outcome) {
        words << tr("Unfinished");
    } else if (game.outcome->reason == Outcome::Reason::Resignation) {
        words << tr("By resignation");
    } else if (game.outcome->reason == Outcome::Reason::Time) {
        //: The game was won because the other player's time ran out
        words << tr("On time");
    } else if (game.outcome->reason == Outcome::Reason::Agreement) {
        words << tr("By agreement");
    } else if (game.outcome->reason == Outcome::Reason::Abandoned) {
        //: The game ended because a player at another machine stayed away
        words << tr("Abandoned");
    }
    if (game.imported && game.updated.isValid()) {
        words << tr("Imported");
    } else if (game.outcome && !game.rated && !game.imported) {
        words << (game.isTooShort() ? tr("Too short to count") : tr("Unrated"));
    }
    return words.join('\n');
}

QString GameRowsModel::scoreOf(const GameSummary& game)
{
    // Stores that stand short of the end would pass for a result, and so would "0 – 1" among a family's stones.
    if (game.outcome && !game.outcome->score && !game.imported) {
        return PlayerWords::result({game.south, game.north}, *game.outcome);
    }
    if (game.outcome) {
        return PlayerWords::score(*game.outcome);
    }
    // Those of one round say nothing of a match.
    const bool isMatch = readRules(game.rules).value_or(Rules()).rounds().count > 1;
    return game.imported || isMatch ? QString() : PlayerWords::score(game.southStore, game.northStore);
}

QString GameRowsModel::dayOfPlay(const GameSummary& game)
{
    if (!game.imported) {
        return dateText(game.updated);
    }
    const QDate day = QDate::fromString(game.playedOn, Qt::ISODate);
    return day.isValid() ? dateText(day.startOfDay()) : game.playedOn;
}

QString GameRowsModel::detailsOf(const Row& row)
{
    QStringList parts{titleOfRules(row.game.rules), tr("%Ln move(s)", nullptr, lengthOf(row.game)),
                      occasionOf(row.game)};
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString GameRowsModel::occasionOf(const GameSummary& game)
{
    QStringList parts{dayOfPlay(game), game.event};
    parts.removeAll(QString());
    return parts.join(" · ");
}

} // namespace sowstone
