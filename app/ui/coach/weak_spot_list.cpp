#include "app/ui/coach/weak_spot_list.h"

#include "app/library/game_search.h"
#include "app/library/game_store.h"
#include "app/support/application.h"
#include "app/support/language.h"
#include "app/text/coach_words.h"
#include "app/text/notation_words.h"

namespace sowstone {
namespace {

std::vector<PlayedLine> linesOfPlayer(Sql& sql, const Game& here, const QString& player,
                                      const std::vector<Side>& sides)
{
    constexpr qsizetype mostGamesOfSide = 100;
    std::vector<PlayedLine> lines;
    for (const Side side : sides) {
        const QList<qint64> ids = GameSearch(sql).explore(here, player, side).games;
        for (const StoredGame& stored : GameStore(sql).load(ids.mid(0, mostGamesOfSide))) {
            const std::span<const Position> earlier = stored.game.earlier();
            const std::span<const Move> rest =
                stored.game.moves().subspan(std::ranges::find(earlier, here.position()) - earlier.begin());
            lines.push_back({{rest.begin(), rest.end()}, side});
        }
    }
    return lines;
}

} // namespace

WeakSpotList::WeakSpotList(QObject* parent) : QObject(parent)
{
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, &WeakSpotList::publish);
}

void WeakSpotList::find(const QString& player, bool asSouth, bool asNorth)
{
    close();
    m_here = m_study->game()->game();
    m_percent = 0;
    emit changed();
    std::vector sides{Side::South, Side::North};
    std::erase_if(sides, [=](Side side) { return !(side == Side::South ? asSouth : asNorth); });
    m_library->read(
        this, [here = *m_here, player, sides](Sql& sql) { return linesOfPlayer(sql, here, player, sides); },
        [this, request = m_request](std::vector<PlayedLine> lines) {
            if (request == m_request) {
                search(std::move(lines));
            }
        });
}

void WeakSpotList::search(std::vector<PlayedLine> lines)
{
    m_games = lines.size();
    const auto work = [this, here = m_here.value(), lines = std::move(lines),
                       folder = tablesFolder()](const auto& stop, const auto& post) {
        const auto onProgress = [&](double done) {
            post([this, percent = static_cast<int>(100 * done)] {
                if (std::exchange(m_percent, percent) != percent) {
                    emit changed();
                }
            });
        };
        Analyst analyst(here.rules(), folder);
        post([this, found = weakSpots(analyst, here, lines, {.stop = stop, .onProgress = onProgress})] {
            m_spots = found;
            m_percent = -1;
            publish();
        });
    };
    m_task.start(work, [this](const QString& cause) {
        m_failure = cause;
        m_percent = -1;
        emit changed();
    });
}

void WeakSpotList::close()
{
    m_task.cancel();
    ++m_request;
    m_here.reset();
    m_percent = -1;
    m_failure.clear();
    m_spots.clear();
    publish();
}

Game WeakSpotList::gameAt(const WeakSpot& spot) const
{
    Game game = m_here.value();
    std::ignore = game.playAll(spot.line);
    return game;
}

void WeakSpotList::show(int row)
{
    if (row >= 0 && row < std::ssize(m_spots)) {
        m_study->look(gameAt(m_spots[row]));
        m_study->game()->pointAtMove(m_spots[row].judgement.played);
    }
}

QString WeakSpotList::heading() const
{
    if (isSearching()) {
        return tr("Looking for mistakes… %1%").arg(m_percent);
    }
    if (!m_failure.isEmpty()) {
        return m_failure;
    }
    //: %L1 is a number
    return (m_spots.empty() ? tr("No mistake was found. Games looked at: %L1")
                            : tr("The costliest mistakes. Games looked at: %L1"))
        .arg(m_games);
}

void WeakSpotList::publish()
{
    QList<MomentEntry> rows;
    for (const WeakSpot& spot : m_spots) {
        const Judgement& judged = spot.judgement;
        const Game game = gameAt(spot);
        //: %1 and %3 are moves, and %2 is what the first cost, such as −5
        rows.append({static_cast<int>(rows.size()),
                     tr("%1 (%2), better: %3")
                         .arg(NotationWords::numbered(game, judged.played),
                              CoachWords::figure(judged.playedScore - judged.bestScore, judged.proven),
                              NotationWords::move(game, judged.best)),
                     tr("Games: %L1").arg(spot.games)});
    }
    m_rows.set(rows);
    emit changed();
}

} // namespace sowstone
