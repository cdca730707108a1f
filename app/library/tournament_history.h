#pragma once

#include "app/library/tournament_store.h"

namespace sowstone {

/// Changes a stored tournament, and can take the changes back. It is for the library's thread alone.
class TournamentHistory {
    Q_DECLARE_TR_FUNCTIONS(TournamentHistory)

public:
    static constexpr qsizetype mostSteps = 500;
    enum class Way : std::uint8_t { Undo, Redo };

    struct Step {
        Tournament from;
        Tournament to;
        bool canUndo = false;
        bool canRedo = false;
    };
    /// The error is a sentence.
    using Done = tl::expected<Step, QString>;

    explicit TournamentHistory(const QUuid& uid) : m_uid(uid) {}

    Done change(Sql& sql, const TournamentStore::Change& edit);
    /// It is refused once anything else has changed the tournament, such as a game that was played here.
    Done go(Sql& sql, Way way);

private:
    Done apply(Sql& sql, const TournamentStore::Change& edit);
    [[nodiscard]] Step stepFrom(Tournament from) const;

    QUuid m_uid;
    Tournament m_left; ///< as the last step left it
    QList<Tournament> m_before;
    QList<Tournament> m_after;
};

} // namespace sowstone
