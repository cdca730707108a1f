#include "app/ui/game/game_ending.h"

#include "app/library/tallies.h"
#include "app/support/follow.h"
#include "app/support/language.h"
#include "app/text/player_words.h"
#include "engine/coach/summary.h"

namespace sowstone {

GameEnding::GameEnding(QObject* parent) : QObject(parent)
{
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, &GameEnding::changed);
}

void GameEnding::setGame(GameController* controller)
{
    follow(m_controller, controller, this);
    if (m_controller) {
        connect(m_controller, &GameController::opened, this, &GameEnding::begin);
        connect(m_controller, &GameController::changed, this, &GameEnding::followOutcome);

        begin();
    }
}

QString GameEnding::ratings() const
{
    if (m_fresh && m_controller->subject().isTooShort()) {
        return tr("A game this short does not count on the leaderboard.");
    }
    QStringList lines;
    for (const Side side : {Side::South, Side::North}) {
        const Standing& before = m_before.at(static_cast<std::size_t>(side));
        const Standing& after = m_after.at(static_cast<std::size_t>(side));
        if (!m_fresh || after.ratedGames == before.ratedGames) {
            continue;
        }
        const QString name = PlayerWords::name(m_controller->players(), side);
        const int change = qRound(after.rating.value) - qRound(before.rating.value);
        // The first figure is a leap from a guess, which would read as a triumph or a disaster.
        lines << (before.ratedGames == 0
                      ? tr("%1 has played a first rated game.").arg(name)
                      //: A player, their rating and its change: "Ada: rating 1540 (+12)"
                      : tr("%1: rating %2 (%3)")
                            .arg(name, after.ratingText(),
                                 (change < 0 ? "−" : "+") + QString::number(std::abs(change))));
    }
    return lines.join('\n');
}

QString GameEnding::series() const
{
    if (!m_fresh || std::max(m_games, m_rivalry.count()) < 2) {
        return {};
    }
    const QString south = PlayerWords::name(m_controller->players(), Side::South);
    const QString north = PlayerWords::name(m_controller->players(), Side::North);
    if (m_rivalry.count() > 0) {
        //: Two people, each with their wins in all their games against each other
        return tr("Wins against each other: %1 %2, %3 %4")
            .arg(south, QString::number(m_rivalry.wins), north, QString::number(m_rivalry.losses));
    }
    //: Two players, each with their wins in the games that they have just played
    return tr("Games won: %1 %2, %3 %4")
        .arg(south, QString::number(m_wins.value(south)), north, QString::number(m_wins.value(north)));
}

int GameEnding::nextLevel() const
{
    if (!winner() || !m_controller->canRestart() || winner() != m_controller->players().onlyPerson()) {
        return 0;
    }
    const auto beaten = m_controller->players()[opponent(*winner())].cpu;
    const std::vector<int> levels = Ladder::of(m_controller->game().rules()).levels();
    const auto next = beaten && beaten->kind == Cpu::Kind::Level
                          ? std::ranges::upper_bound(levels, beaten->strength)
                          : levels.end();
    return next != levels.end() ? *next : 0;
}

bool GameEnding::hasLostToComputer() const
{
    return winner() && opponent(*winner()) == m_controller->players().onlyPerson();
}

StoredGame GameEnding::nextGame() const
{
    return m_controller->subject().again(opponent(m_controller->game().start().toMove()));
}

void GameEnding::rematch()
{
    if (!m_controller->canRestart()) {
        return;
    }
    StoredGame next = nextGame();
    if (const auto person = m_controller->players().onlyPerson(); person && m_fresh) {
        const auto seat = static_cast<std::size_t>(*person);
        if (auto& cpu = next.south.cpu ? next.south.cpu : next.north.cpu;
            cpu == m_before.at(seat).evenOpponent(next.game.rules())) {
            cpu = m_after.at(seat).evenOpponent(next.game.rules());
        }
    }
    m_controller->open(std::move(next));
}

void GameEnding::playNextLevel()
{
    if (const int level = nextLevel(); level > 0) {
        StoredGame next = nextGame();
        (next.south.cpu ? next.south.cpu : next.north.cpu) = Cpu{.strength = level};
        m_controller->open(std::move(next));
    }
}

/// The library answers in order, so what is read after a save has its result.
void GameEnding::readStandings(Standings GameEnding::* into)
{
    if (m_controller->library() == nullptr) {
        return;
    }
    const auto query = [players = m_controller->players(), rules = m_controller->rules()](Sql& sql) {
        const auto standingOf = [&](const Player& player) {
            return Leaderboard(sql).standingOf(player.isPerson() ? player.name : QString(), rules);
        };
        return Standings{standingOf(players.south), standingOf(players.north)};
    };
    m_controller->library()->read(this, query, [this, into, game = m_gamesBegun](const Standings& standings) {
        if (game == m_gamesBegun) {
            m_after = this->*into = standings;
            emit changed();
        }
    });
}

void GameEnding::readRivalry()
{
    if (m_controller->library() == nullptr || !m_controller->isHotSeat()) {
        return;
    }
    const auto query = [players = m_controller->players()](Sql& sql) {
        const QList<HeadToHead> all = Tallies(sql).headToHead(players.south.name, {});
        const auto found = std::ranges::find_if(
            all, [&](const HeadToHead& one) { return one.opponent.isSameAs(players.north); });
        return found == all.end() ? Tally() : found->tally;
    };
    m_controller->library()->read(this, query, [this, game = m_gamesBegun](const Tally& tally) {
        m_rivalry = game == m_gamesBegun ? tally : m_rivalry;
        emit changed();
    });
}

std::optional<Side> GameEnding::winner() const
{
    return m_controller ? m_controller->subject().outcome().value_or(Outcome()).winner : std::nullopt;
}

void GameEnding::begin()
{
    m_task.cancel();
    m_fresh = false;
    m_turningMove = -1;
    m_awaitsEnd = !m_controller->session().isOver();
    ++m_gamesBegun;
    m_before = m_after = {};
    m_rivalry = {};
    readStandings(&GameEnding::m_before);
    emit changed();
}

void GameEnding::followOutcome()
{
    if (m_awaitsEnd && m_controller->isOver() && m_controller->session().isOver()) {
        settle();
    } else if (m_fresh && !m_controller->session().isOver()) {
        m_task.cancel();
        m_fresh = false;
        m_turningMove = -1;
    }
    emit changed();
}

void GameEnding::settle()
{
    m_awaitsEnd = false;
    m_fresh = true;
    readStandings(&GameEnding::m_after);
    readRivalry();

    const Players players = m_controller->players();
    QStringList pairing{PlayerWords::name(players, Side::South), PlayerWords::name(players, Side::North)};
    pairing.sort();
    pairing.prepend(m_controller->rules());
    if (std::exchange(m_seriesOf, pairing) != pairing) {
        m_wins.clear();
        m_games = 0;
    }
    ++m_games;
    std::optional<Side> loser;
    if (winner()) {
        ++m_wins[PlayerWords::name(players, *winner())];
        loser = opponent(*winner());
    }

    m_task.start([this, game = m_controller->session().game(), loser](const auto& stop, const auto& post) {
        if (const auto index = turningPoint(game, loser, stop)) {
            post([this, index] {
                m_turningMove = static_cast<int>(*index);
                emit changed();
            });
        }
    });
}

} // namespace sowstone
