#pragma once

#include "app/ui/common/rows_model.h"
#include "engine/rules/rules.h"

namespace sowstone {

/// Rules being chosen: the games on offer and the house rules that apply to the chosen one.
class RulesChoice : public QObject {
    Q_OBJECT
    QML_ELEMENT
    /// A canonical rules string. Text that is not one is ignored.
    Q_PROPERTY(QString rules READ rules WRITE setRules NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    /// Roles: `rules`, `name`, `origin`, `difference`, `chosen`.
    Q_PROPERTY(sowstone::RowsModel* games READ games CONSTANT)
    /// Roles: `option`, `name`, `values` (in words), `current` (an index), `numeric`.
    Q_PROPERTY(sowstone::RowsModel* options READ options CONSTANT)

public:
    explicit RulesChoice(QObject* parent = nullptr);

    [[nodiscard]] QString rules() const;
    void setRules(const QString& rules);
    [[nodiscard]] QString title() const;
    [[nodiscard]] RowsModel* games() { return &m_games; }
    [[nodiscard]] RowsModel* options() { return &m_options; }

    /// The rules with one option at the value of this index.
    [[nodiscard]] Q_INVOKABLE QString withOption(const QString& option, int value) const;

signals:
    void changed();

private:
    void refresh();

    Rules m_rules;
    RowsModel m_games{{"rules", "name", "origin", "difference", "chosen"}, this};
    RowsModel m_options{{"option", "name", "values", "current", "numeric"}, this};
};

} // namespace sowstone
