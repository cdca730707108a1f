#include "app/cli/commands/commands.h"
#include "app/cli/console.h"
#include "app/common/language.h"
#include "app/storage/settings.h"
#include "app/words/error_words.h"
#include "app/words/game_words.h"
#include "app/words/rules_text.h"
#include "app/words/strings.h"

#include <QJsonArray>
#include <QJsonObject>

namespace sowstone::cli {
namespace {

QString wrapped(const QString& text)
{
    constexpr qsizetype width = 78;
    QStringList lines{" "};
    for (const QString& word : text.split(' ')) {
        if (lines.last().size() + word.size() >= width && lines.last().size() > 1) {
            lines << " ";
        }
        lines.last() += ' ' + word;
    }
    return lines.join('\n');
}

QJsonObject summaryOf(const Rules& rules)
{
    const GameWords::Named named = GameWords::nearest(rules);
    QJsonObject options;
    for (const HouseRule& option : houseRules()) {
        if (option.appliesTo(rules)) {
            options[toQString(option.name)] = toQString(option.valueIn(rules));
        }
    }
    return {{"rules", toQString(rules)}, {"name", GameWords::title(rules)},
            {"origin", named.origin},    {"difference", named.difference},
            {"options", options},        {"start", toQString(rules.start())}};
}

class ExplainRules final : public Command {
public:
    void declare(Flags& flags) override
    {
        flags.flag("--json", m_json, "Print JSON");
        flags.text("RULES", m_rules, "The rules to explain; without them, the games are listed");
    }

    Outcome run() override
    {
        if (!m_json) {
            useLanguage(Settings().language());
        }
        if (!m_rules) {
            list();
            return {};
        }
        const auto rules = readRules(QString::fromStdString(*m_rules));
        if (!rules) {
            return badInput(rules.error());
        }
        explain(*rules);
        return {};
    }

private:
    void list() const
    {
        QJsonArray all;
        for (const GameWords::Named& named : GameWords::namedRules()) {
            all << summaryOf(named.rules);
            if (!m_json) {
                printLine(QString("%1 %2 (%3)").arg(toQString(named.rules), -20).arg(named.name, named.origin));
                printLine(wrapped(named.difference));
            }
        }
        if (m_json) {
            printJson(all);
        }
    }

    void explain(const Rules& rules) const
    {
        QJsonArray sections;
        QString text = GameWords::title(rules) + '\n';
        for (const RulesText::Section& section : RulesText::sections(rules)) {
            sections << QJsonObject{{"title", section.title}, {"text", section.text}};
            text += '\n' + section.title + '\n' + wrapped(section.text) + '\n';
        }
        if (m_json) {
            QJsonObject summary = summaryOf(rules);
            summary["sections"] = sections;
            printJson(summary);
        } else {
            print(text);
        }
    }

    std::optional<std::string> m_rules;
    bool m_json = false;
};

} // namespace

CommandEntry rulesCommand()
{
    return {"rules", "List the games, or explain one", std::make_unique<ExplainRules>()};
}

} // namespace sowstone::cli
