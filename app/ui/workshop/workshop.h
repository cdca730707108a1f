#pragma once

#include "app/text/questions.h"
#include "app/ui/common/typed_list.h"
#include "app/ui/workshop/rule_demo.h"
#include "app/ui/workshop/rules_verdict.h"

#include <QUrl>

namespace sowstone {

struct QuestionEntry {
    Q_GADGET
    QML_VALUE_TYPE(questionEntry)

public:
    SOWSTONE_FIELD(QString, text)
    SOWSTONE_FIELD(QString, note)
    SOWSTONE_FIELD(bool, applies)
    SOWSTONE_FIELD(bool, numeric)
    SOWSTONE_FIELD(QStringList, answers)
    /// For each of those, why it cannot be given; or empty.
    SOWSTONE_FIELD(QStringList, objections)
    /// An index of `answers`, or -1 if the rules are otherwise than any.
    SOWSTONE_FIELD(int, current)

    friend bool operator==(const QuestionEntry&, const QuestionEntry&) = default;
};

/// Rules being made from those of another game. They are playable after every step.
class Workshop : public QObject {
    Q_OBJECT
    QML_ELEMENT
    /// The rules string of what has been made: a built-in game's if it is one, and has no name or look of its
    /// own.
    Q_PROPERTY(QString rules READ rules NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(bool altered READ isAltered NOTIFY changed)
    /// As it is being typed. Text that cannot be a name is ignored.
    Q_PROPERTY(QString name READ name WRITE setName NOTIFY changed)
    /// Says which built-in game these rules have come to be, if they are another than at the start.
    Q_PROPERTY(QString knownAs READ knownAs NOTIFY changed)
    Q_PROPERTY(QList<QString> groups READ groups NOTIFY changed)
    Q_PROPERTY(int group READ group WRITE setGroup NOTIFY changed)
    /// Those of `group`. Of `QuestionEntry`.
    Q_PROPERTY(sowstone::TypedList* questions READ questions CONSTANT)
    /// What the last answer has changed, in the words of the rules page.
    Q_PROPERTY(QString effect READ effect NOTIFY changed)
    Q_PROPERTY(sowstone::RuleDemo* demo READ demo CONSTANT)
    Q_PROPERTY(sowstone::RulesVerdict* verdict READ verdict CONSTANT)
    Q_PROPERTY(bool needsLearning READ needsLearning NOTIFY changed)
    Q_PROPERTY(QString fileName READ fileName NOTIFY changed)

public:
    explicit Workshop(QObject* parent = nullptr);

    Q_INVOKABLE void startFrom(const QString& rules);
    /// An answer with an objection changes nothing.
    Q_INVOKABLE void answer(int question, int index);
    /// Has the demo show that question.
    Q_INVOKABLE void pointAt(int question);
    /// Returns why not, or nothing.
    [[nodiscard]] Q_INVOKABLE QString saveTo(const QUrl& file) const;
    /// After the computer has learned.
    Q_INVOKABLE void refresh();

    [[nodiscard]] QString rules() const;
    [[nodiscard]] QString title() const;
    [[nodiscard]] bool isAltered() const { return m_made != m_start; }
    [[nodiscard]] QString name() const { return m_name; }
    void setName(const QString& name);
    [[nodiscard]] QString knownAs() const;
    [[nodiscard]] static QStringList groups() { return Questions::groupNames(); }
    [[nodiscard]] int group() const { return static_cast<int>(m_group); }
    void setGroup(int group);
    [[nodiscard]] ListOf<QuestionEntry>* questions() { return &m_entries; }
    [[nodiscard]] QString effect() const;
    [[nodiscard]] RuleDemo* demo() { return &m_demo; }
    [[nodiscard]] RulesVerdict* verdict() { return &m_verdict; }
    [[nodiscard]] bool needsLearning() const;
    [[nodiscard]] QString fileName() const;

signals:
    void changed();

private:
    [[nodiscard]] Rules finished() const;
    [[nodiscard]] Rules withOwnLook(const Rules& rules) const;

    Rules m_start;
    Rules m_before; // the last answer
    Rules m_draft;
    Rules m_made; // of the draft and the name
    QString m_name;
    Questions::Group m_group = Questions::Group::HouseRules;
    std::vector<Questions::Question> m_questions;
    ListOf<QuestionEntry> m_entries{this};
    RuleDemo m_demo{this};
    RulesVerdict m_verdict{this};
};

} // namespace sowstone
