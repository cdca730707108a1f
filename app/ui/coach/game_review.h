#pragma once

#include "app/support/background_task.h"
#include "app/ui/board/game_controller.h"
#include "app/ui/coach/coach_entries.h"
#include "engine/coach/any_coach.h"

namespace sowstone {

/// The review of one game: a row for each move, filled in as the verdicts come.
class GameReview : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    /// Shows the position before the selected move, with that move previewed.
    Q_PROPERTY(sowstone::GameController* game READ game CONSTANT)
    Q_PROPERTY(int selected READ selected WRITE select NOTIFY changed)
    Q_PROPERTY(int percent READ percent NOTIFY changed)
    Q_PROPERTY(bool complete READ isComplete NOTIFY changed)
    /// The verdict on the selected move, and who stood better after it.
    Q_PROPERTY(QString judgement READ judgement NOTIFY changed)
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed)
    /// The pit that was better than the selected move, or -1.
    Q_PROPERTY(int betterCell READ betterCell NOTIFY changed)
    /// The three costliest moves; against the computer, the person's. Of `CostlyEntry`.
    Q_PROPERTY(sowstone::TypedList* costliest READ costliestRows CONSTANT)

public:
    enum Role {
        LetterRole = Qt::UserRole,
        SouthRole,
        CostRole, ///< "−4", "≈−4", or empty for a move that lost nothing or is not judged yet
    };

    explicit GameReview(QObject* parent = nullptr);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

    Q_INVOKABLE void start(sowstone::GameController* source);
    /// Has `target` play on from before the selected move, in a new game where a person makes that move.
    Q_INVOKABLE void tryAgain(sowstone::GameController* target) const;

    [[nodiscard]] const std::vector<any::Judgement>& judgements() const { return m_judgements; }
    [[nodiscard]] GameController* game() { return &m_controller; }
    [[nodiscard]] int selected() const { return m_selected; }
    void select(int move);
    [[nodiscard]] int percent() const { return m_percent; }
    [[nodiscard]] bool isComplete() const { return m_complete; }
    [[nodiscard]] QString judgement() const;
    [[nodiscard]] QString verdict() const;
    [[nodiscard]] int betterCell() const;
    [[nodiscard]] ListOf<CostlyEntry>* costliestRows() { return &m_costliest; }

signals:
    void changed();
    /// After the review, the costly moves have been kept as puzzles; or `sentence` says why not.
    void puzzlesKept(const QString& sentence);

private:
    [[nodiscard]] const any::Judgement* selectedJudgement() const;
    [[nodiscard]] std::vector<std::size_t> worstMoves() const;
    void show(int move);
    void publish();

    GameController m_controller{this};
    Players m_players;
    std::vector<any::Judgement> m_judgements;
    int m_selected = 0;
    bool m_selectedByHand = false;
    int m_percent = 0;
    bool m_complete = false;
    ListOf<CostlyEntry> m_costliest{this};
    QTimer m_publishSoon;
    BackgroundTask m_task;
};

} // namespace sowstone
