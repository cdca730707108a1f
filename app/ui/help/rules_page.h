#pragma once

#include "app/ui/common/typed_list.h"

namespace sowstone {

/// A section of the rules page.
struct RuleEntry {
    Q_GADGET
    QML_VALUE_TYPE(ruleEntry)

public:
    SOWSTONE_FIELD(QString, title)
    /// As `RulesText::Section::gist`.
    SOWSTONE_FIELD(QString, gist)
    SOWSTONE_FIELD(QString, body)
    /// This and the rest are empty without a picture.
    SOWSTONE_FIELD(QString, start)
    SOWSTONE_FIELD(QString, move)
    SOWSTONE_FIELD(QString, caption)

    friend bool operator==(const RuleEntry&, const RuleEntry&) = default;
};

/// The rules page for any rules string.
class RulesPage : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString rules MEMBER m_rules NOTIFY rulesChanged)
    Q_PROPERTY(QString title READ title NOTIFY refreshed)
    /// Of `RuleEntry`.
    Q_PROPERTY(sowstone::TypedList* sections READ sections CONSTANT)

public:
    explicit RulesPage(QObject* parent = nullptr);

    [[nodiscard]] QString title() const { return m_title; }
    [[nodiscard]] ListOf<RuleEntry>* sections() { return &m_sections; }

signals:
    void rulesChanged();
    void refreshed();

private:
    void refresh();

    QString m_rules;
    QString m_title;
    ListOf<RuleEntry> m_sections{this};
};

} // namespace sowstone
