#include "app/cli/inputs.h"

#include "app/cli/console.h"
#include "app/words/error_words.h"
#include "app/words/strings.h"

namespace sowstone::cli {

void RulesInput::declare(Flags& flags)
{
    flags.text("--rules", m_text, "A game and its house rules, such as kalah:capture=empty,stones=6");
}

Result<Variant> RulesInput::rules() const
{
    const auto parsed = readRules(QString::fromStdString(m_text.value_or("")));
    if (!parsed) {
        return badInput(parsed.error());
    }
    return *parsed;
}

Result<Rules> RulesInput::solvableRules() const
{
    return rules().and_then([](const Variant& variant) -> Result<Rules> {
        if (const auto plain = variant.plain()) {
            return *plain;
        }
        return badInput(
            QString(
                "The solver does not know %1. \"sowstone-cli best\" gives an estimate, or a proof near the end of a game.")
                .arg(toQString(variant)));
    });
}

void PositionInput::declare(Flags& flags)
{
    RulesInput::declare(flags);
    flags.text("--position", m_position,
               "Such as 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S, or - for one a line from standard input; "
               "the start by default");
}

Completion PositionInput::forEach(const std::function<Completion(Contest)>& answer) const
{
    const auto chosen = rules();
    if (!chosen) {
        return tl::unexpected(chosen.error());
    }
    const auto answerText = [&](const QString& text) -> Completion {
        const auto position = readPosition(text, *chosen);
        return position ? answer(Contest(*chosen, *position)) : badInput(position.error());
    };
    if (!m_position) {
        return answer(Contest(*chosen));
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
