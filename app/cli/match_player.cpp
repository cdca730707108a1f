#include "app/cli/match_player.h"

#include "app/records/stored_record.h"
#include "app/support/application.h"

#include <QEventLoop>

#include <algorithm>

namespace sowstone::cli {

void MatchPlayer::declare(Flags& flags, const char* help)
{
    flags.text(m_flag, m_player, help);
    flags.text(m_engineFlag, m_command, "The command of an outside UCI engine in that place");
    flags.exclude(m_flag, m_engineFlag);
}

Result<MoveChooser> MatchPlayer::chooser(std::optional<std::chrono::milliseconds> time)
{
    if (!m_player && !m_command) {
        return badInput(QString("%1 or %2 is required.").arg(m_flag, m_engineFlag));
    }
    const auto player = m_player ? Player::parse(QString::fromStdString(*m_player))
                                 : Player::outsideEngine(QString::fromStdString(*m_command));
    if (!player) {
        return badInput(QString("%1: %2").arg(m_player ? m_flag : m_engineFlag, player.error()));
    }
    if (player->engine) {
        m_engine.emplace(player->name, *player->engine);
        return [this, time](const Game& game, std::uint64_t /*seed*/) {
            return askEngine(game, time.value_or(UciClient::usualMoveTime));
        };
    }
    if (!player->cpu) {
        return badInput(
            QString(
                "%1: \"%2\" is not a computer player. Use cpu:1 to cpu:8, cpu:rating=N, cpu:depth=N or cpu:random.")
                .arg(m_flag, player->name));
    }
    ThinkOptions options;
    options.tablesFolder = tablesFolder();
    options.timeLimit = time;
    return [this, cpu = *player->cpu, options, time](const Game& game, std::uint64_t seed) mutable {
        options.seed = seed;
        const bool usesItAll = time && cpu == Cpu{.strength = Cpu::maxLevel};
        return *(usesItAll ? m_thinker.thinkFor(game, *time, options) : m_thinker.think(game, cpu, options))
                    .move;
    };
}

Move MatchPlayer::askEngine(const Game& game, std::chrono::milliseconds time)
{
    if (std::ranges::mismatch(m_lastMoves, game.moves()).in1 != m_lastMoves.end()) {
        m_engine->beginGame();
    }
    m_lastMoves.assign(game.moves().begin(), game.moves().end());

    QEventLoop loop;
    tl::expected<Move, QString> answer;
    const auto take = [&](const tl::expected<Move, QString>& heard) {
        answer = heard;
        loop.quit();
    };
    QObject::connect(&*m_engine, &UciClient::answered, &loop, take);
    QObject::connect(&*m_engine, &UciClient::failed, &loop,
                     [&](const QString& why) { take(tl::unexpected(why)); });
    m_engine->ask({.game = game, .moveTime = time});
    loop.exec();
    if (!answer) {
        throw EngineFailure(
            (answer.error() + " The game was:\n" + recordText({.game = game}).trimmed()).toStdString());
    }
    return *answer;
}

} // namespace sowstone::cli
