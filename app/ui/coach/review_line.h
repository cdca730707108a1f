#pragma once

#include "app/ui/coach/game_review.h"

namespace sowstone {

/// Plays out what follows a reviewed move, or the better one, on a board of its own.
class ReviewLine : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sowstone::BoardPresenter* game READ game CONSTANT)
    Q_PROPERTY(bool shown READ isShown NOTIFY changed)
    Q_PROPERTY(bool showsBetter READ showsBetter NOTIFY changed)
    /// How many of the line's moves have been made, and how many it has.
    Q_PROPERTY(int made READ made NOTIFY changed)
    Q_PROPERTY(int length READ length NOTIFY changed)

public:
    explicit ReviewLine(QObject* parent = nullptr);

    [[nodiscard]] BoardPresenter* game() { return &m_board; }
    [[nodiscard]] bool isShown() const { return m_shown; }
    [[nodiscard]] bool showsBetter() const { return m_showsBetter; }
    [[nodiscard]] int made() const { return m_board.ply() - static_cast<int>(m_before.ply()); }
    [[nodiscard]] int length() const { return static_cast<int>(moves().size()); }

    /// The line that shows the reason for the selected move's loss, if it has one.
    Q_INVOKABLE void begin(sowstone::GameReview* review);
    /// From its start, and on by itself.
    Q_INVOKABLE void play(bool better);
    /// By 1 or -1. The line then waits.
    Q_INVOKABLE void step(int by);
    Q_INVOKABLE void close();

signals:
    void changed();

private:
    [[nodiscard]] const std::vector<Move>& moves() const
    {
        return m_showsBetter ? m_why.betterLine : m_why.worseLine;
    }
    void advance();

    BoardPresenter m_board{this};
    Game m_before;
    Players m_players;
    Explanation m_why;
    bool m_shown = false;
    bool m_showsBetter = false;
    QTimer m_pause;
};

} // namespace sowstone
