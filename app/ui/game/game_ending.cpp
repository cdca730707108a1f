#include "app/ui/game/game_ending.h"

#include "app/library/tallies.h"
#include "app/support/follow.h"
#include "app/support/language.h"
#include "app/text/piece_words.h"
#include "app/text/player_words.h"
#include "app/text/result_words.h"
#include "engine/game/starts.h"

namespace sowstone {

GameEnding::GameEnding(QObject* parent) : QObject(parent)
{
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, &GameEnding::showRewards);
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
    QStringList lines{ratingOf(Side::South), ratingOf(Side::North)};
    lines.removeAll(QString());
    return lines.join('\n');
}

QString GameEnding::ratingOf(Side side) const
{
    const Standing& before = m_before.at(indexOf(side));
    const Standing& after = m_after.at(indexOf(side));
    // Until a rating has settled it leaps by hundreds, which would read as a triumph or a disaster.
    if (!m_fresh || after.ratedGames == before.ratedGames || before.ratedGames == 0) {
        return {};
    }
    const QString name = PlayerWords::name(m_controller->players(), side);
    const bool isYou = m_controller->players().onlyPerson() == side;
    if (after.isProvisional()) {
        const QString about = QString::number(10 * qRound(after.rating.value / 10));
        return winner() == opponent(side) ? QString()
               : isYou                    ? tr("Your rating is about %1.").arg(about)
                                          : tr("%1 has a rating of about %2.").arg(name, about);
    }
    const int change = qRound(after.rating.value) - qRound(before.rating.value);
    const QString step = (change < 0 ? "−" : "+") + QString::number(std::abs(change));
    if (isYou) {
        //: A rating and its change: "Your rating is 1540 (+12)."
        return tr("Your rating is %1 (%2).").arg(after.shownRating(), step);
    }
    //: A player, their rating and its change: "Ada: rating 1540 (+12)"
    return tr("%1: rating %2 (%3)").arg(name, after.shownRating(), step);
}

QString GameEnding::series() const
{
    if (!m_fresh || std::max(m_games, m_rivalry.count()) < 2) {
        return {};
    }
    const Players players = m_controller->players();
    const auto winsOf = [&](Side side) { return m_wins.value(PlayerWords::name(players, side)); };
    return ResultWords::series(players, m_rivalry.count() > 0
                                            ? std::array{m_rivalry.wins, m_rivalry.losses}
                                            : std::array{winsOf(Side::South), winsOf(Side::North)});
}

QString GameEnding::consolation() const
{
    if (!m_fresh || !winner() || opponent(*winner()) != m_controller->players().onlyPerson()) {
        return {};
    }
    const StoredGame& stored = m_controller->subject();
    if (stored.assisted && !stored.record.isEmpty()) {
        return {}; // it was played on from a record, whose moves were not theirs
    }
    const Rewording pieces = PieceWords::of(stored.game.rules());
    return ResultWords::consolation(stored.game, stored.outcome().value());
}

int GameEnding::suggestedLevel() const
{
    const Players players =
        m_fresh && winner() && m_controller->canRestart() ? m_controller->players() : Players();
    const auto cpu = players.south.cpu ? players.south.cpu : players.north.cpu;
    if (!cpu || !players.hasPerson()) {
        return 0;
    }
    const Ladder ladder = Ladder::of(m_controller->game().rules());
    // The matching computer grows with a win by itself.
    if (players[winner().value()].isPerson()) {
        return cpu->kind == Cpu::Kind::Level ? ladder.levelAbove(cpu->strength) : 0;
    }
    const int level = ladder.levelOf(*cpu);
    const int easier = cpu->kind == Cpu::Kind::Rating && level == 1 ? level : ladder.levelBelow(level);
    // One step down is no help to someone who has reached far too high.
    const int ownStep = m_careers.isEmpty()
                            ? 0
                            : ladder.levelAbove(m_careers.front().after.highestBeaten(m_controller->rules()));
    return ownStep > 0 ? std::min(easier, ownStep) : easier;
}

int GameEnding::suggestedHeadStart() const
{
    if (!m_fresh || !winner() || !m_controller->canRestart() || suggestedLevel() > 0) {
        return 0;
    }
    const Game& game = m_controller->game();
    const Players players = m_controller->players();
    if (!players.isPersonAgainstCpu() || !players[winner().value()].cpu || !game.hasUsualStart()) {
        return 0;
    }
    // Enough to be felt, and little enough to leave a game.
    return (largestHeadStart(game.rules()) + 2) / 3;
}

bool GameEnding::urgesSuggested() const
{
    if (suggestedLevel() == 0 && suggestedHeadStart() == 0) {
        return false;
    }
    const auto score = m_controller->subject().outcome().value().score;
    if (const bool hasWon = winner() == m_controller->players().onlyPerson(); hasWon || !score) {
        return hasWon;
    }
    const auto [fewer, more] = std::minmax(score->south, score->north);
    // Two sets to one is a close match.
    return m_controller->game().position().carry == Carry::Sets ? fewer == 0 : more >= 2 * fewer;
}

OpponentEntry GameEnding::suggested() const
{
    const int level = suggestedLevel();
    return level > 0 ? OpponentEntry::of({.strength = level}) : OpponentEntry();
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

void GameEnding::playSuggested()
{
    if (const int level = suggestedLevel(); level > 0) {
        const Side person = m_controller->players().onlyPerson().value();
        StoredGame next = winner() == person ? nextGame() : m_controller->subject().again(person);
        (next.south.cpu ? next.south.cpu : next.north.cpu) = Cpu{.strength = level};
        m_controller->open(std::move(next));
        emit m_controller->begun();
    } else if (const int stones = suggestedHeadStart(); stones > 0) {
        const Side person = m_controller->players().onlyPerson().value();
        StoredGame next = m_controller->subject().again(person);
        next.game = Game(next.game.rules(),
                         withHeadStart(next.game.start(), next.players().onlyPerson().value(), stones));
        next.kind = next.isFriendly() ? next.kind : GameKind::Family;
        next.assisted = true;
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

void GameEnding::readRewards()
{
    // A game that could not be saved has earned nothing yet.
    if (m_controller->library() == nullptr || m_controller->gameId() == 0) {
        return;
    }
    const auto query = [names = m_controller->players().names(), id = m_controller->gameId()](Sql& sql) {
        QList<CareerStep> careers;
        for (const QString& name : names) {
            careers.append({name, Tallies(sql).career(name, id), Tallies(sql).career(name)});
        }
        return careers;
    };
    m_controller->library()->read(this, query, [this, game = m_gamesBegun](const auto& careers) {
        if (game == m_gamesBegun && m_fresh) {
            m_careers = careers;
            showRewards();
        }
    });
}

void GameEnding::showRewards()
{
    QList<BadgeEntry> earned;
    m_stars = m_newStars = 0;
    for (const auto& [name, before, after] : std::as_const(m_careers)) {
        const QList<BadgeEntry> had = Badges::of(before, {});
        for (const BadgeEntry& badge : Badges::of(after, {})) {
            if (!had.contains(badge)) {
                const auto shared = std::ranges::find(earned, badge.picture, &BadgeEntry::picture);
                (shared != earned.end() ? *shared : earned.emplace_back(badge)).earners << name;
            }
        }
        if (const auto beaten = winner() ? m_controller->players()[opponent(*winner())].cpu : std::nullopt) {
            m_stars = after.stars(m_controller->rules(), *beaten);
            m_newStars = m_stars - before.stars(m_controller->rules(), *beaten);
        }
    }
    m_badges.set(earned);
    emit changed();
}

std::optional<Side> GameEnding::winner() const
{
    return m_controller ? m_controller->subject().outcome().value_or(Outcome()).winner : std::nullopt;
}

void GameEnding::begin()
{
    m_fresh = false;
    m_careers.clear();
    m_awaitsEnd = !m_controller->session().isOver();
    ++m_gamesBegun;
    m_before = m_after = {};
    m_rivalry = {};
    readStandings(&GameEnding::m_before);
    showRewards();
}

void GameEnding::followOutcome()
{
    if (m_awaitsEnd && m_controller->isOver() && m_controller->session().isOver()) {
        settle();
    } else if (m_fresh && !m_controller->session().isOver()) {
        m_fresh = false;
        m_awaitsEnd = true;
        m_careers.clear();
        showRewards();
    }
    emit changed();
}

void GameEnding::settle()
{
    m_awaitsEnd = false;
    m_fresh = true;
    readStandings(&GameEnding::m_after);
    readRivalry();
    readRewards();

    // A game that is taken back and ends again is one game of the series.
    if (std::exchange(m_lastCounted, m_gamesBegun) == m_gamesBegun) {
        return;
    }
    const Players players = m_controller->players();
    QStringList pairing{PlayerWords::name(players, Side::South), PlayerWords::name(players, Side::North)};
    pairing.sort();
    pairing.prepend(m_controller->rules());
    if (std::exchange(m_seriesOf, pairing) != pairing) {
        m_wins.clear();
        m_games = 0;
    }
    ++m_games;
    if (winner()) {
        ++m_wins[PlayerWords::name(players, *winner())];
    }
}

} // namespace sowstone
