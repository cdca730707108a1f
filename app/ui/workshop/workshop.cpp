#include "app/ui/workshop/workshop.h"

#include "app/records/rules_file.h"
#include "app/support/language.h"
#include "app/text/error_words.h"
#include "app/text/game_words.h"
#include "app/text/piece_words.h"
#include "app/text/strings.h"
#include "engine/rules/editing.h"
#include "engine/training/learn.h"

#include <QRegularExpression>

namespace sowstone {

Workshop::Workshop(QObject* parent) : QObject(parent)
{
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, &Workshop::refresh);
}

void Workshop::startFrom(const QString& rules)
{
    m_start = m_before = m_draft = readRules(rules).value_or(Rules());
    m_name = m_start.isBuiltIn() ? QString() : toQString(m_start.facts().name);
    m_group = houseRules(m_start).empty() ? Questions::Group::Board : Questions::Group::HouseRules;
    refresh();
    m_demo.demonstrate(m_draft, {});
}

void Workshop::answer(int question, int index)
{
    if (question < 0 || question >= std::ssize(m_questions) || index < 0 ||
        index >= std::ssize(m_questions[question].answers)) {
        return;
    }
    if (const auto [label, rules, isGiven] = m_questions[question].answers[index]; rules && !isGiven) {
        m_before =
            std::exchange(m_draft, m_group == Questions::Group::HouseRules ? withOwnLook(*rules) : *rules);
        refresh();
    }
    pointAt(question);
}

void Workshop::pointAt(int question)
{
    if (question >= 0 && question < std::ssize(m_questions)) {
        m_demo.demonstrate(m_draft, m_questions[question].skill);
    }
}

QString Workshop::saveTo(const QUrl& file) const
{
    const Rules named = m_made.isBuiltIn()
                            ? withName(m_made, GameWords::nearest(m_made).name.toStdString()).value_or(m_made)
                            : m_made;
    return errorOf(RulesFile::write(file.toLocalFile(), named));
}

void Workshop::refresh()
{
    m_made = finished();
    m_questions = Questions::of(m_draft, m_group);
    const Rewording pieces = PieceWords::of(m_draft);
    QList<QuestionEntry> rows;
    for (const Questions::Question& question : m_questions) {
        QuestionEntry row{pieces.applied(question.text),
                          pieces.applied(question.note),
                          question.applies,
                          question.isNumber,
                          {},
                          {},
                          -1};
        for (const Questions::Answer& answer : question.answers) {
            row.current = answer.isGiven ? static_cast<int>(row.answers.size()) : row.current;
            row.answers << pieces.applied(answer.label);
            row.objections << (answer.isGiven ? QString() : errorOf(answer.rules));
        }
        rows << row;
    }
    m_entries.set(rows);
    m_verdict.judge(m_draft);
    emit changed();
}

QString Workshop::rules() const
{
    return toQString(m_made);
}

QString Workshop::title() const
{
    return GameWords::title(m_made);
}

void Workshop::setName(const QString& name)
{
    if (withName(m_draft, name.simplified().toStdString())) {
        m_name = name;
        m_made = finished();
    }
    emit changed();
}

QString Workshop::knownAs() const
{
    const auto known = builtInLike(m_draft);
    const bool isNews =
        known && (!m_made.isBuiltIn() || GameWords::nearest(*known).rules != GameWords::nearest(m_start).rules);
    return isNews ? tr("These rules already have a name: %1.").arg(GameWords::title(*known)) : QString();
}

void Workshop::setGroup(int group)
{
    m_group = static_cast<Questions::Group>(std::clamp(group, 0, static_cast<int>(Questions::Group::Ending)));
    refresh();
    pointAt(0);
}

QString Workshop::effect() const
{
    const Rewording pieces = PieceWords::of(m_draft);
    return AtlasWords::differences(m_draft, m_before).join('\n');
}

bool Workshop::needsLearning() const
{
    return sowstone::needsLearning(m_made);
}

QString Workshop::fileName() const
{
    static const QRegularExpression unfit(R"([\\/:*?"<>|.])");
    return GameWords::nearest(m_made).name.replace(unfit, " ").simplified() + RulesFile::suffix;
}

Rules Workshop::finished() const
{
    const QString typed = m_name.simplified();
    if (typed == toQString(m_start.facts().name) && m_draft.mechanisms() == m_start.mechanisms()) {
        return m_start;
    }
    const bool hasOwnLook = m_draft.mechanisms().look != m_start.mechanisms().look;
    if (const auto known = typed.isEmpty() && !hasOwnLook ? builtInLike(m_draft) : std::nullopt) {
        // House rules that change nothing yet, such as who opens a second round, are kept as they were set.
        return m_draft.isBuiltIn() ? m_draft : *known;
    }
    //: The name of a player's own game, until they give it one. %1 is the game that it was made from.
    const QString name = typed.isEmpty() ? tr("My %1").arg(GameWords::nearest(m_start).name) : typed;
    return withName(m_draft, name.toStdString()).value_or(withName(m_draft, "?").value_or(m_draft));
}

/// A house rule is that of a built-in game, and would bring its look back.
Rules Workshop::withOwnLook(const Rules& rules) const
{
    std::string settings;
    for (const std::string& setting : differences(m_draft, rules)) {
        settings += setting.starts_with("look.") ? setting + '\n' : "";
    }
    return settings.empty() ? rules : withSettings(rules, settings).value_or(rules);
}

} // namespace sowstone
