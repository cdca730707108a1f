#pragma once

#include "app/ui/home/home_entries.h"
#include "app/words/game_words.h"

namespace sowstone {

/// Rules being chosen: the games on offer and the house rules that apply to the chosen one.
class RulesChoice : public QObject {
    Q_OBJECT
    QML_ELEMENT
    /// A canonical rules string. Text that is not one is ignored.
    Q_PROPERTY(QString rules READ rules WRITE setRules NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QStringList shelves READ shelves NOTIFY changed)
    /// The one whose games are listed. It follows the rules when they change.
    Q_PROPERTY(int shelf READ shelf WRITE setShelf NOTIFY changed)
    /// Of `GameEntry`.
    Q_PROPERTY(sowstone::TypedList* games READ games CONSTANT)
    /// Of `OptionEntry`.
    Q_PROPERTY(sowstone::TypedList* options READ options CONSTANT)

public:
    explicit RulesChoice(QObject* parent = nullptr);

    [[nodiscard]] QString rules() const;
    void setRules(const QString& rules);
    [[nodiscard]] QString title() const;
    [[nodiscard]] static QStringList shelves() { return GameWords::shelfNames(); }
    [[nodiscard]] int shelf() const { return m_shelf; }
    void setShelf(int shelf);
    [[nodiscard]] ListOf<GameEntry>* games() { return &m_games; }
    [[nodiscard]] ListOf<OptionEntry>* options() { return &m_options; }

    /// The rules with one option at the value of this index.
    [[nodiscard]] Q_INVOKABLE QString withOption(const QString& option, int value) const;

signals:
    void changed();

private:
    void refresh();

    Variant m_rules;
    int m_shelf = 0;
    ListOf<GameEntry> m_games{this};
    ListOf<OptionEntry> m_options{this};
};

} // namespace sowstone
