#pragma once

#include "app/ui/setup/rules_choice.h"

namespace sowstone {

/// The games on offer, with `rules` marked among them.
class Gallery : public sowstone::RulesChoice {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(Shelf shelf MEMBER m_shelf NOTIFY shelfChanged)
    /// On the atlas: an index of `regions`.
    Q_PROPERTY(int region MEMBER m_region NOTIFY shelfChanged)
    /// While there is any, it takes the place of the shelf.
    Q_PROPERTY(QString typed MEMBER m_typed NOTIFY shelfChanged)
    /// Rules strings, among which are the player's own games.
    Q_PROPERTY(QStringList known MEMBER m_known NOTIFY shelfChanged)
    /// Those to leave out.
    Q_PROPERTY(QStringList removed MEMBER m_removed NOTIFY shelfChanged)
    Q_PROPERTY(QStringList regions READ regions NOTIFY listed)
    /// How many games each of those has.
    Q_PROPERTY(QList<int> regionSizes READ regionSizes CONSTANT)
    /// Of `GameEntry`.
    Q_PROPERTY(sowstone::TypedList* games READ games CONSTANT)
    /// The rules of the first of those; empty if there are none.
    Q_PROPERTY(QString first READ first NOTIFY listed)

public:
    enum Shelf { Great, Atlas, Own };
    Q_ENUM(Shelf)

    explicit Gallery(QObject* parent = nullptr);

    [[nodiscard]] static QStringList regions() { return AtlasWords::regionNames(); }
    [[nodiscard]] static QList<int> regionSizes();
    [[nodiscard]] ListOf<GameEntry>* games() { return &m_games; }
    [[nodiscard]] QString first() const { return m_games.rowCount() > 0 ? m_games.at(0).rules : QString(); }

    /// Turns to where `rules` are.
    Q_INVOKABLE void showChosen();

signals:
    void shelfChanged();
    void listed();

private:
    [[nodiscard]] std::vector<GameWords::Named> ownGames() const;
    [[nodiscard]] QList<GameEntry> greatGames() const;
    [[nodiscard]] QList<GameEntry> foundGames() const;
    void list();

    Shelf m_shelf = Great;
    int m_region = static_cast<int>(AtlasWords::Region::WestAfrica);
    QString m_typed;
    QStringList m_known;
    QStringList m_removed;
    ListOf<GameEntry> m_games{this};
};

} // namespace sowstone
