#include "app/ui/common/endgame_tables.h"

#include "app/words/error_words.h"
#include "engine/solver/endgames.h"

#include <QLocale>

namespace sowstone {
namespace {

QString troubleOf(const tl::expected<void, EndgameError>& outcome)
{
    if (outcome || outcome.error().kind == EndgameError::Kind::Stopped) {
        return {};
    }
    if (outcome.error().kind == EndgameError::Kind::CannotWrite) {
        return EndgameTables::tr(
                   "The endgame tables in %1 could not be changed: %2. Play goes on without them.")
            .arg(QString::fromStdU16String(outcome.error().path.u16string()),
                 QString::fromLocal8Bit(outcome.error().cause.message().c_str()));
    }
    return EndgameTables::tr(
        "There is not enough memory to build the endgame tables. Play goes on without them.");
}

} // namespace

EndgameTables::EndgameTables(const Settings& settings, QObject* parent) : QObject(parent), m_settings(settings)
{
    connect(&settings, &Settings::buildsTablesChanged, this, [this] {
        if (!m_settings.buildsTables()) {
            m_task.cancel();
            finish({});
        }
    });
}

QString EndgameTables::size()
{
    const auto bytes = static_cast<qint64>(endgameBytesOnDisk(tablesFolder()));
    return bytes == 0 ? QString() : QLocale().formattedDataSize(bytes, 0, QLocale::DataSizeSIFormat);
}

void EndgameTables::need(const QString& rules)
{
    const auto parsed = readRules(rules);
    if (!parsed || !hasEndgames(*parsed) || !m_settings.buildsTables() || m_troubled || rules == m_building ||
        endgamesReady(tablesFolder(), *parsed, recommendedEndgameStones(*parsed))) {
        return;
    }
    m_building = rules;
    m_percent = 0;
    emit changed();
    m_task.start([this, game = *parsed, folder = tablesFolder()](const auto& stop, const auto& post) {
        const auto onProgress = [&](double done) {
            post([this, percent = static_cast<int>(100 * done)] {
                if (std::exchange(m_percent, percent) != percent) {
                    emit changed();
                }
            });
        };
        // One core is left for the game.
        const int threads = std::max(1, static_cast<int>(std::thread::hardware_concurrency()) - 1);
        const auto built = buildEndgames(folder, game, recommendedEndgameStones(game),
                                         {.threads = threads, .stop = stop, .onProgress = onProgress});
        post([this, built] { finish(troubleOf(built)); });
    });
}

void EndgameTables::remove()
{
    finish({});
    m_task.start([this, folder = tablesFolder()](const auto& /*stop*/, const auto& post) {
        post([this, removed = removeEndgames(folder)] { finish(troubleOf(removed)); });
    });
}

void EndgameTables::finish(const QString& trouble)
{
    m_building.clear();
    m_troubled = !trouble.isEmpty();
    emit changed();
    if (m_troubled) {
        emit failed(trouble);
    }
}

} // namespace sowstone
