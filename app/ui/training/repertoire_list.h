#pragma once

#include "app/ui/people/profiles.h"
#include "app/ui/training/repertoire_entry.h"

namespace sowstone {

/// The repertoires of whoever is playing, and the lines of the one for `rules` and `south`.
class RepertoireList : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sowstone::Profiles* profiles READ profiles WRITE setProfiles NOTIFY changed REQUIRED)
    Q_PROPERTY(QString rules MEMBER m_rules NOTIFY chosen)
    Q_PROPERTY(bool south MEMBER m_south NOTIFY chosen)
    /// Of `RepertoireEntry`.
    Q_PROPERTY(sowstone::TypedList* all READ all CONSTANT)
    Q_PROPERTY(sowstone::RepertoireEntry entry READ entry NOTIFY changed)
    Q_PROPERTY(QStringList lines READ lines NOTIFY changed)

public:
    explicit RepertoireList(QObject* parent = nullptr);

    /// Adds the moves that lead to the board's position; `withSequel`, also those that follow there in its
    /// record, with all their variations. Returns why it cannot, or nothing.
    Q_INVOKABLE QString add(sowstone::BoardPresenter* board, bool withSequel);
    /// True at the start too.
    [[nodiscard]] Q_INVOKABLE static bool southMovedLast(sowstone::BoardPresenter* board)
    {
        return board->ply() == 0 || board->game().moves().back().side() == Side::South;
    }
    Q_INVOKABLE void remove(int line);
    /// All the lines as the variations of one game, at the end of this one.
    [[nodiscard]] Q_INVOKABLE sowstone::GameSnapshot snapshotOf(int line) const;

    [[nodiscard]] Profiles* profiles() const { return m_profiles; }
    void setProfiles(Profiles* profiles);
    [[nodiscard]] ListOf<RepertoireEntry>* all() { return &m_all; }
    [[nodiscard]] RepertoireEntry entry() const { return m_entry; }
    [[nodiscard]] QStringList lines() const { return m_texts; }

signals:
    void chosen();
    void changed();

private:
    [[nodiscard]] static RepertoireEntry entryOf(const Repertoire& repertoire);
    [[nodiscard]] Repertoire present() const;
    void change(const std::function<void(Repertoire&)>& edit);
    void list();

    QPointer<Profiles> m_profiles;
    QString m_rules;
    bool m_south = true;
    RepertoireEntry m_entry;
    std::vector<Game> m_lines;
    QStringList m_texts; // of those lines: each row of a view reads the whole list
    ListOf<RepertoireEntry> m_all{this};
};

} // namespace sowstone
