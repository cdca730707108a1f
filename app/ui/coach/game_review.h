#pragma once

#include "app/support/background_task.h"
#include "app/text/notation_words.h"
#include "app/ui/board/board_presenter.h"
#include "app/ui/board/merit_finder.h"
#include "app/ui/coach/coach_entries.h"
#include "engine/coach/review.h"

namespace sowstone {

/// The review of one game: a row for each move, filled in as the verdicts come.
class GameReview : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    /// Shows the position before the selected move, with that move previewed.
    Q_PROPERTY(sowstone::BoardPresenter* game READ game CONSTANT)
    Q_PROPERTY(int selected READ selected WRITE select NOTIFY changed)
    Q_PROPERTY(int percent READ percent NOTIFY changed)
    Q_PROPERTY(bool complete READ isComplete NOTIFY changed)
    /// Whether it speaks in notation, and tells proofs from estimates.
    Q_PROPERTY(bool detailed READ isDetailed WRITE setDetailed NOTIFY changed)
    /// Whose lead points up: the person against the computer, and otherwise South.
    Q_PROPERTY(bool heroIsSouth READ heroIsSouth NOTIFY changed)
    /// Of both players, once it is complete; or why it has ended early.
    Q_PROPERTY(QString accuracy READ accuracy NOTIFY changed)
    /// On the selected move. `spoken` also names the pits, which the board marks.
    Q_PROPERTY(QString judgement READ judgement NOTIFY changed)
    Q_PROPERTY(QString spoken READ spoken NOTIFY changed)
    /// Who stands better in the position on the board.
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed)
    /// The pit that was better than the selected move, or -1.
    Q_PROPERTY(int betterCell READ betterCell NOTIFY changed)
    /// Whether the selected move has lines for `ReviewLine` to show.
    Q_PROPERTY(bool hasLines READ hasLines NOTIFY changed)
    /// A move well played, and the three most decisive mistakes; against the computer, the person's. Of
    /// `MomentEntry`.
    Q_PROPERTY(sowstone::TypedList* moments READ moments CONSTANT)

public:
    enum Role {
        LetterRole = Qt::UserRole,
        NumberRole, ///< `3` or `3…`
        OpensNumberRole,
        SouthRole,
        CostRole, ///< "−4", in detail "≈−4", or empty for a move that lost nothing or is not judged yet
    };

    explicit GameReview(QObject* parent = nullptr);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

    /// It selects `move`, or with -1 the most decisive mistake once that is known.
    Q_INVOKABLE void start(sowstone::BoardPresenter* source, int move = -1);

    [[nodiscard]] const std::vector<Judgement>& judgements() const { return m_judgements; }
    [[nodiscard]] BoardPresenter* game() { return &m_board; }
    [[nodiscard]] int selected() const { return m_selected; }
    void select(int move);
    [[nodiscard]] int percent() const { return m_percent; }
    [[nodiscard]] bool isComplete() const { return m_complete; }
    [[nodiscard]] bool isDetailed() const { return m_detailed; }
    void setDetailed(bool detailed);
    [[nodiscard]] const Players& players() const { return m_players; }
    [[nodiscard]] Side hero() const { return m_players.onlyPerson().value_or(Side::South); }
    [[nodiscard]] bool heroIsSouth() const { return hero() == Side::South; }
    [[nodiscard]] const Judgement* selectedJudgement() const;
    [[nodiscard]] QString accuracy() const;
    [[nodiscard]] QString judgement() const;
    [[nodiscard]] QString spoken() const;
    [[nodiscard]] QString verdict() const;
    [[nodiscard]] int betterCell() const;
    [[nodiscard]] bool hasLines() const;
    [[nodiscard]] ListOf<MomentEntry>* moments() { return &m_moments; }

signals:
    void changed();
    /// After the review, the costly moves have been kept as puzzles; or `sentence` says why not.
    void puzzlesKept(const QString& sentence);

private:
    [[nodiscard]] std::vector<std::size_t> worstMoves() const;
    void show(int move);
    void lookForMerit(MeritFinder& finder, std::optional<std::size_t> index);
    void explainSelected();
    [[nodiscard]] QList<MomentEntry> momentRows() const;
    void publish();

    BoardPresenter m_board{this};
    Players m_players;
    std::vector<MoveNumber> m_numbers;
    std::vector<Judgement> m_judgements;
    std::optional<std::size_t> m_finest;
    MeritFinder m_finestMerit{this};
    MeritFinder m_selectedMerit{this};
    int m_selected = 0;
    bool m_selectedByHand = false;
    int m_percent = 0;
    bool m_complete = false;
    QString m_failure;
    bool m_detailed = false;
    ListOf<MomentEntry> m_moments{this};
    QTimer m_publishSoon;
    BackgroundTask m_task;
};

} // namespace sowstone
