#include "app/text/questions.h"

#include "app/text/error_words.h"
#include "app/text/option_words.h"
#include "app/text/question_forms.h"
#include "app/text/strings.h"
#include "engine/rules/editing.h"

namespace sowstone {
namespace {

/// Whether a question sets the key of a setting such as `sow.relay = "last"`.
bool asksAbout(const QuestionForm& form, const std::string& setting)
{
    const QString key = toQString(setting).section(' ', 0, 0);
    return key == form.key || std::ranges::any_of(form.choices, [&key](const QuestionForm::Choice& choice) {
               return QString(choice.settings).contains(key + '=') || QString(choice.sign).contains(key + '=');
           });
}

QString objection(const RulesError& error, const QuestionForm& asked, const Rules& rules)
{
    if (error.kind != RulesError::Kind::Conflict) {
        return ErrorWords::describe(error);
    }
    for (const QuestionForm& other : questionForms()) {
        if (&other != &asked && other.applies(rules.mechanisms()) &&
            (asksAbout(other, error.option) || asksAbout(other, error.value))) {
            //: %1 is a group of questions, and %2 one of them
            return Questions::tr("That does not go with an answer under %1: %2")
                .arg(Questions::groupNames().at(static_cast<int>(other.group)), Questions::tr(other.text));
        }
    }
    return Questions::tr("That does not go with this game's special rules. Start from a simpler game.");
}

tl::expected<Rules, QString> ifPlayable(const Rules& rules)
{
    if (Game(rules).isOver()) {
        return tl::unexpected(Questions::tr("The game would be over before its first move."));
    }
    return rules;
}

Questions::Question questionFrom(const QuestionForm& form, const Rules& rules)
{
    Questions::Question question{.text = Questions::tr(form.text),
                                 .applies = form.applies(rules.mechanisms()),
                                 .isNumber = form.key != nullptr,
                                 .skill = form.skill};
    const auto offer = [&](const QString& label, const std::string& settings, const char* sign) {
        const auto changed = withSettings(rules, settings).map_error([&](const RulesError& error) {
            return objection(error, form, rules);
        });
        question.answers.push_back(
            {label, changed.and_then(ifPlayable), hasSettings(rules, sign != nullptr ? sign : settings)});
    };
    for (const QuestionForm::Choice& choice : form.choices) {
        offer(Questions::tr(choice.label), choice.settings, choice.sign);
    }
    for (int number = form.least; question.isNumber && number <= form.most; ++number) {
        offer(QString::number(number), std::string(form.key) + '=' + std::to_string(number), nullptr);
    }
    return question;
}

std::optional<Skill> skillOfOption(std::string_view option)
{
    using enum Skill;
    constexpr auto skills = std::to_array<std::pair<std::string_view, Skill>>({{"capture", CaptureAtEnd},
                                                                               {"after-capture", CaptureAtEnd},
                                                                               {"lap", CaptureAtEnd},
                                                                               {"first-pit", CaptureAtEnd},
                                                                               {"empty-square", CaptureAtEnd},
                                                                               {"leftovers", Win},
                                                                               {"grand-slam", GrandSlam},
                                                                               {"mandarin", TakeMandarin},
                                                                               {"young-mandarin", TakeMandarin},
                                                                               {"pasu", MakeFourOnTheWay},
                                                                               {"feed", Feed}});
    const auto* found = std::ranges::find(skills, option, [](const auto& entry) { return entry.first; });
    return found == skills.end() ? std::nullopt : std::optional(found->second);
}

std::vector<Questions::Question> houseRuleQuestions(const Rules& game)
{
    std::vector<Questions::Question> questions;
    for (const HouseRule& option : houseRules(game)) {
        Questions::Question question{.text = OptionWords::name(option),
                                     .note = OptionWords::explanation(option),
                                     .isNumber = option.values[0] == "1" && option.values[1] == "2",
                                     .skill = skillOfOption(option.name)};
        for (const std::string_view value : option.values) {
            question.answers.push_back({OptionWords::value(option, value),
                                        ifPlayable(withOption(game, option.name, value).value()),
                                        value == option.value});
        }
        questions.push_back(question);
    }
    std::ranges::stable_partition(questions, &Questions::Question::isNumber);
    return questions;
}

} // namespace

QStringList Questions::groupNames()
{
    return {tr("House rules"), tr("Board"), tr("Sowing"), tr("Capturing"), tr("The end")};
}

std::vector<Questions::Question> Questions::of(const Rules& rules, Group group)
{
    if (group == Group::HouseRules) {
        return houseRuleQuestions(builtInLike(rules).value_or(rules));
    }
    std::vector<Question> questions;
    for (const QuestionForm& form : questionForms()) {
        if (form.group == group) {
            questions.push_back(questionFrom(form, rules));
        }
    }
    return questions;
}

} // namespace sowstone
