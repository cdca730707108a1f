#pragma once

#include "app/ui/common/library_reader.h"
#include "app/ui/library/game_criteria.h"
#include "app/ui/library/game_rows_model.h"

namespace sowstone {

/// The games of a library that meet some criteria.
class GameList : public sowstone::LibraryReader {
    Q_OBJECT
    QML_ELEMENT
    /// Without any, it has all games, the last played first.
    Q_PROPERTY(sowstone::GameCriteria* criteria READ criteria WRITE setCriteria NOTIFY criteriaChanged)
    Q_PROPERTY(sowstone::GameRowsModel* rows READ rows CONSTANT)
    Q_PROPERTY(int count READ count NOTIFY found)
    /// Why the criteria cannot be read; empty if they can.
    Q_PROPERTY(QString problem READ problem NOTIFY found)
    /// All, and each that the library has, once `listRules` has been called. Of `ChoiceEntry`.
    Q_PROPERTY(sowstone::TypedList* rulesChoices READ rulesChoices CONSTANT)

public:
    explicit GameList(QObject* parent = nullptr) : LibraryReader(parent) {}

    [[nodiscard]] GameCriteria* criteria() const { return m_criteria; }
    void setCriteria(GameCriteria* criteria);
    [[nodiscard]] GameRowsModel* rows() { return &m_rows; }
    [[nodiscard]] const QList<qint64>& ids() const { return m_ids; }
    [[nodiscard]] int count() const { return static_cast<int>(m_ids.size()); }
    [[nodiscard]] QString problem() const { return m_problem; }
    [[nodiscard]] ListOf<ChoiceEntry>* rulesChoices() { return &m_rulesChoices; }

    Q_INVOKABLE void listRules();
    /// Those of most games in the library, once `listRules` has been answered; empty if it has none.
    [[nodiscard]] Q_INVOKABLE QString commonestRules() const
    {
        return m_rulesChoices.rowCount() > 1 ? m_rulesChoices.at(1).value : QString();
    }
    /// Ends in `removalJudged`.
    Q_INVOKABLE void judgeRemoval(qint64 id);
    /// As `GameStore::discard`.
    Q_INVOKABLE void discard(qint64 id);

signals:
    void criteriaChanged();
    void found();
    /// `resigner` is the person who resigns if the game is discarded; empty if it is only removed.
    void removalJudged(qint64 id, const QString& resigner);
    void failed(const QString& sentence);

private:
    void read() override;

    QPointer<GameCriteria> m_criteria;
    QList<qint64> m_ids;
    QString m_problem;
    GameRowsModel m_rows{this};
    ListOf<ChoiceEntry> m_rulesChoices{this};
};

} // namespace sowstone
