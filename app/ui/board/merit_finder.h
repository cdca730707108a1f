#pragma once

#include "app/support/background_task.h"
#include "app/support/player.h"
#include "engine/coach/advantage.h"
#include "engine/coach/hint.h"

namespace sowstone {

/// Says why a good move is good: at once where its line shows that, and otherwise after a search.
class MeritFinder : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// `line` is the move, with any best play after it that is known. The same move is not searched twice.
    void look(const Game& game, std::span<const Move> line);
    void forget();

    [[nodiscard]] bool isSearching() const { return m_searching; }
    /// Empty until it is known.
    [[nodiscard]] QString merit(const Players& players) const;
    /// The same, with the move's direction.
    [[nodiscard]] QString idea(const Players& players) const;

signals:
    /// A search has ended.
    void found();

private:
    void search();

    Game m_game;
    std::optional<Move> m_move;
    Reason m_reason;
    std::optional<Advantage> m_advantage;
    bool m_searching = false;
    BackgroundTask m_task;
};

} // namespace sowstone
