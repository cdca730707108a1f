#include "app/ui/common/endgame_tables.h"

#include "app/support/language.h"
#include "app/text/error_words.h"
#include "app/text/game_words.h"
#include "app/text/strings.h"
#include "engine/solver/endgames.h"

#include <QLocale>

namespace sowstone {
namespace {

constexpr std::uint64_t megabyte = 1'000'000;

bool areReady(const Rules& rules)
{
    return hasEndgames(rules) && endgamesReady(tablesFolder(), rules, recommendedEndgameStones(rules));
}

QString sizeText(std::uint64_t bytes)
{
    return QLocale().formattedDataSize(static_cast<qint64>(bytes), 0, QLocale::DataSizeSIFormat);
}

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

EndgameTables::EndgameTables(Settings& settings, QObject* parent) : QObject(parent), m_settings(settings)
{
    connect(&settings, &Settings::buildsTablesChanged, this, [this] {
        if (!m_settings.buildsTables()) {
            m_task.cancel();
            m_askedFor.reset();
            finish({});
        } else if (const auto asked = std::exchange(m_askedFor, std::nullopt)) {
            emit changed();
            need(toQString(*asked));
        }
    });
    connect(&settings, &Settings::tableMegabytesChanged, this, [this] { trimTo(budget()); });
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, &EndgameTables::changed);
}

QString EndgameTables::size()
{
    const std::uint64_t bytes = endgameBytesOnDisk(tablesFolder());
    return bytes == 0 ? QString() : sizeText(bytes);
}

QString EndgameTables::question() const
{
    if (!m_askedFor) {
        return {};
    }
    const QString room = sizeText(endgameBytes(*m_askedFor, stonesFor(*m_askedFor)));
    if (endgamesTakeLong(*m_askedFor)) {
        //: %1 is a game, and %2 a size such as "274 MB"
        return tr("Shall the computer study the endings of %1, to play and advise better? That takes up to a quarter of an hour and 800 MB of memory, once, and %2 of disk. You can play meanwhile.")
            .arg(GameWords::title(*m_askedFor), room);
    }
    if (!playsPerfectlyWithEndgames(*m_askedFor)) {
        //: %1 is a game, and %2 a size such as "274 MB"
        return tr("Shall the computer study the endings of %1, to play and advise better? That takes about a minute, once, and %2 of disk. You can play meanwhile.")
            .arg(GameWords::title(*m_askedFor), room);
    }
    //: %1 is a game, and %2 a size such as "274 MB"
    return tr("Shall the computer study the endings of %1, to play and advise perfectly? That takes about a minute, once, and %2 of disk. It then uses up to 600 MB of memory while it thinks.")
        .arg(GameWords::title(*m_askedFor), room);
}

QString EndgameTables::megabytesText(int megabytes)
{
    constexpr int gigabyte = 1000;
    return QLocale().formattedDataSize(megabytes * qint64{megabyte}, megabytes > gigabyte ? 1 : 0,
                                       QLocale::DataSizeSIFormat);
}

std::uint64_t EndgameTables::budget() const
{
    return m_settings.tableMegabytes() * megabyte;
}

int EndgameTables::stonesFor(const Rules& rules) const
{
    return endgameStonesWithin(tablesFolder(), rules, budget());
}

Effort EndgameTables::persistence(const Rules& rules)
{
    Effort effort = Effort::persistence(rules);
    if (!areReady(rules)) {
        effort.proofTime = {};
    }
    return effort;
}

void EndgameTables::answer(bool builds)
{
    m_settings.setBuildsTables(builds);
}

void EndgameTables::buildIfAgreed(const QString& rules)
{
    if (m_settings.buildsTables()) {
        need(rules);
    }
}

void EndgameTables::need(const QString& rules)
{
    const auto parsed = readRules(rules);
    const int stones = parsed && !m_troubled && rules != m_building ? stonesFor(*parsed) : 0;
    if (stones == 0 || endgamesReady(tablesFolder(), *parsed, stones)) {
        return;
    }
    if (!m_settings.buildsTables()) {
        m_askedFor = m_settings.hasAnsweredOnTables() ? std::nullopt : std::optional(*parsed);
        emit changed();
        return;
    }
    m_building = rules;
    m_percent = 0;
    emit changed();
    const auto build = [this, game = *parsed, stones, folder = tablesFolder()](const auto& stop,
                                                                               const auto& post) {
        const auto onProgress = [&](double done) {
            post([this, percent = static_cast<int>(100 * done)] {
                if (std::exchange(m_percent, percent) != percent) {
                    emit changed();
                }
            });
        };
        // One core is left for the game.
        const int threads = std::max(1, static_cast<int>(std::thread::hardware_concurrency()) - 1);
        const auto built =
            buildEndgames(folder, game, stones, {.threads = threads, .stop = stop, .onProgress = onProgress});
        post([this, built] { finish(troubleOf(built)); });
    };
    m_task.start(build, [this](const QString& cause) {
        finish(joinSentences({tr("The endgame tables could not be built."), cause}));
    });
}

void EndgameTables::trimTo(std::uint64_t bytes)
{
    finish({});
    const auto trim = [this, bytes, folder = tablesFolder()](const auto& /*stop*/, const auto& post) {
        post([this, removed = trimEndgames(folder, bytes)] { finish(troubleOf(removed)); });
    };
    m_task.start(trim, [this](const QString& cause) {
        finish(joinSentences({tr("The endgame tables could not be removed."), cause}));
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
