#pragma once

#include "app/library/library.h"
#include "app/tournament/entrant.h"
#include "app/tournament/entrant_list.h"
#include "app/ui/common/choice_entry.h"
#include "app/ui/together/together_entries.h"

#include <QUrl>

namespace sowstone {

/// The players of a tournament that is being set up, by seed. Functions that return a string give why not, or
/// nothing.
class EntrantRoster : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A plan has one")
    /// Of `EntrantEntry`.
    Q_PROPERTY(sowstone::TypedList* rows READ rows CONSTANT)
    /// About a line of a list that cannot be taken as it stands, such as a namesake's; empty if there is none.
    Q_PROPERTY(QString question READ question NOTIFY changed)
    Q_PROPERTY(int questions READ questions NOTIFY changed)
    /// That line, with a name that would do.
    Q_PROPERTY(sowstone::EntrantEntry questioned READ questioned NOTIFY changed)
    /// The heading and first cell of each column of the list that was just added, and its
    /// `EntrantList::Column`.
    Q_PROPERTY(QList<QString> columnSamples READ columnSamples NOTIFY changed)
    Q_PROPERTY(QList<int> columns READ columns NOTIFY changed)
    /// The title of that list's, if it is from a file that is not Unicode; otherwise empty.
    Q_PROPERTY(QString encoding READ encoding NOTIFY changed)
    Q_PROPERTY(QString namesAsRead READ namesAsRead NOTIFY changed)
    /// Of `ChoiceEntry`.
    Q_PROPERTY(sowstone::TypedList* encodings READ encodings CONSTANT)

public:
    explicit EntrantRoster(QObject* parent);

    /// Names or computer players, with semicolons or line ends between them, or a spreadsheet's rows.
    Q_INVOKABLE QString add(const QString& text);
    Q_INVOKABLE QString paste();
    Q_INVOKABLE QString open(const QUrl& file);
    /// These read the list that was just added in another way.
    Q_INVOKABLE QString setColumn(int column, int kind);
    Q_INVOKABLE QString readAs(const QString& encoding);
    /// These settle the `question`.
    Q_INVOKABLE QString answer(const QString& name, const QString& rating, const QString& group);
    Q_INVOKABLE void leaveOut(int count = 1);

    /// Learns who has namesakes in earlier tournaments, so that a list's name goes to the right one.
    Q_INVOKABLE void recall(sowstone::Library* library);
    /// Those who are not here yet.
    void addFormer(const QList<Entrant>& former);
    Q_INVOKABLE QString correct(int seed, const QString& name, const QString& rating, const QString& group);
    Q_INVOKABLE void move(int seed, int to);
    Q_INVOKABLE void remove(int seed);
    Q_INVOKABLE void shuffle();
    /// By the ratings that were given. The others follow, by those that they have here under `rules`.
    Q_INVOKABLE void sortByRating(sowstone::Library* library, const QString& rules);
    Q_INVOKABLE void clear();

    [[nodiscard]] const QList<Entrant>& entrants() const { return m_entrants; }
    [[nodiscard]] ListOf<EntrantEntry>* rows() { return &m_rows; }
    [[nodiscard]] QString question() const;
    [[nodiscard]] int questions() const { return static_cast<int>(m_doubtful.size()); }
    [[nodiscard]] EntrantEntry questioned() const;
    [[nodiscard]] QStringList columnSamples() const;
    [[nodiscard]] QList<int> columns() const;
    [[nodiscard]] QString encoding() const;
    [[nodiscard]] QString namesAsRead() const { return namesBeyondAscii(m_entrants); }
    [[nodiscard]] ListOf<ChoiceEntry>* encodings() { return &m_encodings; }

signals:
    void changed();

private:
    struct Addition {
        QList<Entrant> before;
        EntrantList list;
        QString path{};
        QByteArray encoding{};
    };

    QString take(Addition addition);
    QString takeFile(const QList<Entrant>& before, const QString& path, const QByteArray& encoding);
    [[nodiscard]] tl::expected<Entrant, QString> newEntrant(const EntrantList::Row& row,
                                                            int ownSeed = -1) const;
    /// The names by which the person of a line may be known here, but for those who are in the list already.
    [[nodiscard]] QStringList candidatesFor(const EntrantList::Row& row) const;
    void followRatings();
    /// After an edit that reading the list again would undo.
    void showEdited();
    void show();

    QList<Entrant> m_entrants;
    QList<Entrant> m_namesakes;
    bool m_ordered = false; ///< by the organiser, so that ratings no longer decide
    std::optional<Addition> m_added;
    QList<EntrantList::Row> m_doubtful;
    ListOf<EntrantEntry> m_rows{this};
    ListOf<ChoiceEntry> m_encodings{this};
};

} // namespace sowstone
