#pragma once

#include "app/ui/common/rows_model.h"

namespace sowstone {

/// The rules page for any rules string.
class RulesPage : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString rules MEMBER m_rules NOTIFY rulesChanged)
    Q_PROPERTY(QString title READ title NOTIFY refreshed)
    /// Roles: `title`, `body`, and for a section with a picture its `start`, `move` and `caption`.
    Q_PROPERTY(sowstone::RowsModel* sections READ sections CONSTANT)

public:
    explicit RulesPage(QObject* parent = nullptr);

    [[nodiscard]] QString title() const { return m_title; }
    [[nodiscard]] RowsModel* sections() { return &m_sections; }

signals:
    void rulesChanged();
    void refreshed();

private:
    void refresh();

    QString m_rules;
    QString m_title;
    RowsModel m_sections{{"title", "body", "start", "move", "caption"}, this};
};

} // namespace sowstone
