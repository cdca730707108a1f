#include "app/ui/help/rules_page.h"

#include "app/support/language.h"
#include "app/text/game_words.h"
#include "app/text/piece_words.h"
#include "app/text/play_words.h"
#include "app/text/rules_text.h"
#include "app/text/strings.h"
#include "engine/learn/example.h"

namespace sowstone {

RulesPage::RulesPage(QObject* parent) : QObject(parent)
{
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, &RulesPage::refresh);
    connect(this, &RulesPage::rulesChanged, this, &RulesPage::refresh);
}

void RulesPage::refresh()
{
    const auto rules = parseRules(m_rules.toStdString());
    if (!rules) {
        return;
    }
    QList<RuleEntry> rows;
    for (const Rewording pieces = PieceWords::of(*rules);
         const RulesText::Section& section : RulesText::sections(*rules)) {
        RuleEntry row{.title = section.title, .gist = section.gist, .body = section.text};
        const auto example = section.topic ? findExample(*rules, *section.topic) : std::nullopt;
        if (example) {
            row.start = toQString(example->position);
            row.move = toQString(example->move);
            row.caption = PlayWords::preview(summaryOf(*rules, example->position, example->move), *rules);
        }
        rows << row;
    }
    m_title = GameWords::title(*rules);
    m_sections.set(rows);
    emit refreshed();
}

} // namespace sowstone
