#include "app/cli/commands/commands.h"
#include "app/cli/console.h"
#include "app/records/rules_file.h"
#include "app/settings/settings.h"
#include "app/support/language.h"
#include "app/text/error_words.h"
#include "app/text/game_words.h"
#include "app/text/rules_text.h"
#include "app/text/strings.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

namespace sowstone::cli {
namespace {

/// In a terminal a Chinese character takes two columns, and an accent or a direction mark none.
qsizetype columnsOf(const QString& text)
{
    constexpr char16_t firstWide = 0x2E80;
    qsizetype columns = 0;
    for (const QChar character : text) {
        if (!character.isMark() && character.category() != QChar::Other_Format) {
            columns += character.unicode() >= firstWide ? 2 : 1;
        }
    }
    return columns;
}

QString wrapped(const QString& text)
{
    constexpr qsizetype width = 78;
    const QString indent = "  ";
    // Chinese has no spaces, and may break before any character but a punctuation mark.
    static const QRegularExpression word(R"( ?(?:[^ \x{4E00}-\x{9FFF}]+|.\p{P}*))");
    QStringList lines{indent};
    for (const QRegularExpressionMatch& match : word.globalMatch(text)) {
        if (columnsOf(lines.last() + match.captured()) > width && lines.last() != indent) {
            lines << indent + match.captured().trimmed();
        } else {
            lines.last() += match.captured();
        }
    }
    return lines.join('\n');
}

QJsonObject summaryOf(const Rules& rules)
{
    const GameWords::Named named = GameWords::nearest(rules);
    QJsonObject options;
    for (const HouseRule& option : houseRules(rules)) {
        options[toQString(option.name)] = toQString(option.value);
    }
    QJsonArray otherNames;
    std::ranges::transform(rules.facts().otherNames, std::back_inserter(otherNames),
                           [](const std::string& name) { return toQString(name); });
    return {{"rules", toQString(rules)}, {"name", GameWords::title(rules)},
            {"origin", named.origin},    {"difference", named.difference},
            {"other_names", otherNames}, {"source", toQString(rules.facts().source)},
            {"options", options},        {"start", toQString(rules.start())}};
}

class ExplainRules final : public Command {
public:
    void declare(Flags& flags) override
    {
        flags.flag("--json", m_json, "Print JSON");
        flags.text("RULES", m_rules,
                   "The rules or the rules file to explain; without them, the games are listed");
    }

    Completion run() override
    {
        if (!m_json) {
            useLanguage(Settings().language());
        }
        if (!m_rules) {
            list();
            return {};
        }
        const auto rules = RulesFile::readArgument(QString::fromStdString(*m_rules));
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
        for (const GameWords::Named& named : GameWords::allGames()) {
            all << summaryOf(named.rules);
            if (!m_json) {
                printLine(QString("%1 %2 (%3)")
                              .arg(toQString(named.rules).leftJustified(20), named.name, named.origin));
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
        for (const RulesText::Section& section : RulesText::sections(rules, RulesText::Wording::Terse)) {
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
