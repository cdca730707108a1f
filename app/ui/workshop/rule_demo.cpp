#include "app/ui/workshop/rule_demo.h"

#include "app/support/language.h"
#include "app/text/piece_words.h"
#include "app/text/play_words.h"

namespace sowstone {

RuleDemo::RuleDemo(QObject* parent) : BoardModel(parent)
{
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, [this] {
        Events events;
        std::ignore = play(m_shown, m_example.value().position, m_example.value().move, &events);
        point({});
        animate(events);
    });
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, &RuleDemo::demoChanged);
}

void RuleDemo::demonstrate(const Rules& rules, std::optional<Skill> skill)
{
    if (const std::pair asked(rules, skill); std::exchange(m_asked, asked) == asked) {
        return;
    }
    const auto take = [this, rules](const std::optional<Example>& example) {
        m_shown = rules;
        m_example = example;
        playAgain();
        emit demoChanged();
    };
    m_task.cancel();
    if (!skill || rules.shape() != position().shape) {
        take({});
    }
    if (skill) {
        m_task.start([take, rules, topic = *skill](const auto& /*stop*/, const auto& post) {
            post([take, example = findExample(rules, topic)] { take(example); });
        });
    }
}

void RuleDemo::playAgain()
{
    constexpr int lookMs = 900;
    m_pause.stop();
    show(m_shown, m_example ? m_example->position : m_shown.start());
    point({.preview = m_example ? std::optional(summaryOf(m_shown, m_example->position, m_example->move))
                                : std::nullopt});
    // With animations off, the preview says more than the result would.
    if (m_example && pace() > 0) {
        m_pause.start(lookMs);
    }
}

QString RuleDemo::caption() const
{
    const Rewording pieces = PieceWords::of(m_shown);
    return m_example ? PlayWords::preview(summaryOf(m_shown, m_example->position, m_example->move), m_shown)
                     : QString();
}

} // namespace sowstone
