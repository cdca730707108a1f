#pragma once

#include "app/ui/common/figure_entry.h"
#include "app/ui/setup/rules_choice.h"

namespace sowstone {

/// What is known of a game, and how it differs from the nearest that the player knows.
class GameProfile : public sowstone::RulesChoice {
    Q_OBJECT
    QML_ELEMENT
    /// The rules strings of the games that have been played. Without any, the principal games stand in.
    Q_PROPERTY(QStringList played MEMBER m_played NOTIFY changed)
    /// Its other names, people, source and the like. Of `FigureEntry`.
    Q_PROPERTY(sowstone::TypedList* facts READ facts CONSTANT)
    /// What has not been checked of those.
    Q_PROPERTY(QString caveat READ caveat NOTIFY changed)
    Q_PROPERTY(QString comparison READ comparison NOTIFY changed)
    Q_PROPERTY(QStringList differences READ differences NOTIFY changed)

public:
    explicit GameProfile(QObject* parent = nullptr);

    [[nodiscard]] ListOf<FigureEntry>* facts() { return &m_facts; }
    [[nodiscard]] QString caveat() const;
    [[nodiscard]] QString comparison() const;
    [[nodiscard]] QStringList differences() const;

private:
    [[nodiscard]] Rules nearestKnown() const;
    void listFacts();

    QStringList m_played;
    ListOf<FigureEntry> m_facts{this};
};

} // namespace sowstone
