#include "app/ui/common/game_learner.h"

#include "app/support/language.h"
#include "app/text/error_words.h"
#include "app/text/strings.h"

#include <spdlog/spdlog.h>

namespace sowstone {

GameLearner::GameLearner(Settings& settings, QObject* parent) : QObject(parent), m_settings(settings)
{
    connect(&settings, &Settings::learnsGamesChanged, this, [this] {
        if (m_settings.learnsGames()) {
            m_tried.clear();
        } else {
            stop();
        }
    });
}

void GameLearner::need(const QString& rules)
{
    if (m_settings.learnsGames() && !m_tried.contains(rules)) {
        learn(rules);
    }
}

void GameLearner::learn(const QString& rules)
{
    const auto parsed = readRules(rules);
    if (!parsed || rules == m_rules || !needsLearning(*parsed)) {
        return;
    }
    m_tried.remove(
        std::exchange(m_rules, rules)); // one that gives way is taken up again when it is next needed
    m_tried.insert(rules);
    m_percent = 0;
    emit changed();
    const auto work = [this, game = *parsed, options = m_options](const auto& stop, const auto& post) mutable {
        options.stop = stop;
        options.onProgress = [&, last = 0](double done) mutable {
            if (const int percent = static_cast<int>(100 * done); std::exchange(last, percent) != percent) {
                post([this, percent] {
                    m_percent = percent;
                    emit changed();
                });
            }
        };
        const LearnReport report = sowstone::learn(game, options);
        if (report.notSaved) {
            spdlog::warn("What was learned could not be saved: {}", report.notSaved.message());
        }
        post([this, isMeasured = report.ladder.isMeasured()] {
            finish();
            if (isMeasured) {
                emit learned();
            }
        });
    };
    m_task.start(work, [this](const QString& cause) {
        finish();
        emit failed(joinSentences({tr("The computer could not learn this game."), cause}));
    });
}

void GameLearner::stop()
{
    m_task.cancel();
    finish();
}

void GameLearner::finish()
{
    m_rules.clear();
    emit changed();
}

} // namespace sowstone
