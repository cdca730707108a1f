#pragma once

#include "app/text/game_words.h"
#include "app/ui/setup/setup_entries.h"

#include <QUrl>

namespace sowstone {

/// Rules being chosen: the games on offer and the house rules that apply to the chosen one.
class RulesChoice : public QObject {
    Q_OBJECT
    QML_ELEMENT
    /// A canonical rules string. Text that is not one is ignored.
    Q_PROPERTY(QString rules READ rules WRITE setRules NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    /// The game on offer that these rules are, but for house rules.
    Q_PROPERTY(sowstone::GameEntry game READ game NOTIFY changed)
    /// The rules of the games in the library, among which are the player's own.
    Q_PROPERTY(QStringList played READ played WRITE setPlayed NOTIFY changed)
    Q_PROPERTY(QStringList regions READ regions NOTIFY changed)
    /// The index of the one whose games are listed, or -1.
    Q_PROPERTY(int region READ region WRITE setRegion NOTIFY changed)
    /// Of `GameEntry`.
    Q_PROPERTY(sowstone::TypedList* games READ games CONSTANT)
    /// Of `OptionEntry`.
    Q_PROPERTY(sowstone::TypedList* options READ options CONSTANT)

public:
    explicit RulesChoice(QObject* parent = nullptr);

    [[nodiscard]] QString rules() const;
    void setRules(const QString& rules);
    [[nodiscard]] QString title() const;
    [[nodiscard]] GameEntry game() const { return entryOf(GameWords::nearest(m_rules)); }
    [[nodiscard]] static QStringList regions() { return GameWords::regionNames(); }
    [[nodiscard]] QStringList played() const { return m_played; }
    void setPlayed(const QStringList& played);
    [[nodiscard]] int region() const { return m_region; }
    void setRegion(int region);
    [[nodiscard]] ListOf<GameEntry>* games() { return &m_games; }
    [[nodiscard]] ListOf<OptionEntry>* options() { return &m_options; }

    /// The rules with one option at the value of this index.
    [[nodiscard]] Q_INVOKABLE QString withOption(const QString& option, int value) const;

    /// Ends in `fileRead` or `fileRefused`.
    Q_INVOKABLE void readFile(const QUrl& file);

signals:
    void changed();
    void fileRead(const QString& rules);
    void fileRefused(const QString& reason);

private:
    [[nodiscard]] GameEntry entryOf(const GameWords::Named& named) const;
    [[nodiscard]] std::vector<GameWords::Named> ownGames() const;
    void refresh();

    Rules m_rules;
    QStringList m_played;
    int m_region = -1;
    ListOf<GameEntry> m_games{this};
    ListOf<OptionEntry> m_options{this};
};

} // namespace sowstone
