#pragma once

#include "app/text/game_words.h"
#include "app/ui/setup/setup_entries.h"

namespace sowstone {

/// Rules that have been chosen, in words.
class RulesChoice : public QObject {
    Q_OBJECT
    QML_ELEMENT
    /// A canonical rules string. Text that is not one is ignored.
    Q_PROPERTY(QString rules READ rules WRITE setRules NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    /// The game on offer that these rules are, but for house rules.
    Q_PROPERTY(sowstone::GameEntry game READ game NOTIFY changed)

public:
    explicit RulesChoice(QObject* parent = nullptr);

    [[nodiscard]] QString rules() const;
    void setRules(const QString& rules);
    [[nodiscard]] QString title() const { return GameWords::title(m_rules); }
    [[nodiscard]] GameEntry game() const { return entryOf(GameWords::nearest(m_rules)); }

signals:
    void changed();

protected:
    [[nodiscard]] const Rules& chosen() const { return m_rules; }
    [[nodiscard]] GameEntry entryOf(const GameWords::Named& named) const;

private:
    Rules m_rules;
};

} // namespace sowstone
