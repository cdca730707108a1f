#include "app/cli/inputs.h"

#include "app/cli/console.h"
#include "app/records/rules_file.h"
#include "app/text/error_words.h"
#include "app/text/strings.h"

namespace sowstone::cli {

void RulesInput::declare(Flags& flags)
{
    flags.text("--rules", m_text, rulesHelp);
}

Result<Rules> RulesInput::rules() const
{
    const auto parsed = RulesFile::readArgument(QString::fromStdString(m_text.value_or("")));
    if (!parsed) {
        return badInput(parsed.error());
    }
    return *parsed;
}

void PositionInput::declare(Flags& flags)
{
    RulesInput::declare(flags);
    flags.text("--position", m_position,
               "Such as 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S, or - for one a line from standard input; "
               "the start by default");
}

Completion PositionInput::forEach(const std::function<Completion(Game)>& answer) const
{
    const auto chosen = rules();
    if (!chosen) {
        return tl::unexpected(chosen.error());
    }
    const auto answerText = [&](const QString& text) -> Completion {
        const auto position = readPosition(text, *chosen);
        return position ? answer(Game(*chosen, *position)) : badInput(position.error());
    };
    if (!m_position) {
        return answer(Game(*chosen));
    }
    if (*m_position != "-") {
        return answerText(QString::fromStdString(*m_position));
    }
    for (int number = 1; const auto line = readTrimmedLine(); ++number) {
        const QString& text = *line;
        if (auto done = text.isEmpty() ? Completion() : answerText(text); !done) {
            done.error().message.prepend(QString("Line %1: ").arg(number));
            return done;
        }
    }
    return {};
}

} // namespace sowstone::cli
