#pragma once

#include "app/library/library.h"
#include "app/model/stored_game.h"

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

#include <functional>

namespace sowstone {

/// A list of games in words, fetched a page at a time as a view scrolls.
class GameRowsModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Other objects offer these")

public:
    enum Role {
        KeyRole = Qt::UserRole, ///< `key`: the id in a library, or the index in a file
        PairingRole,            ///< `pairing`: both names
        SouthRole,              ///< `south`
        NorthRole,              ///< `north`
        SouthRatingRole,        ///< `southRating`: that of the record's tags, or 0
        NorthRatingRole,        ///< `northRating`
        AnnotatedRole,          ///< `annotated`
        SouthWonRole,           ///< `southWon`
        NorthWonRole,           ///< `northWon`
        ScoreRole,              ///< `score`: the result; the stores so far for a game to resume
        StatusRole,             ///< `status`: a word or two
        DetailsRole,            ///< `details`: rules, length and date
        OccasionRole,           ///< `occasion`: the date and the event
        ProblemRole,            ///< `problem`: a sentence, or empty
        ResumableRole,          ///< `resumable`
        RemovableRole,          ///< `removable`
        CharactersRole,         ///< `characters`: both players' `Opponent::pictureOf`; none if imported
    };

    struct Row {
        GameSummary game{}; ///< without rules if the game cannot be opened
        QString problem{};
    };
    using Deliver = std::function<void(const QList<Row>&)>;
    /// Delivers a page, at once or later.
    using Source = std::function<void(int offset, int limit, const Deliver&)>;

    using QAbstractListModel::QAbstractListModel;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;
    [[nodiscard]] bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;

    /// The rows change in place, so that a view keeps its scroll position.
    void show(Source source);
    void show(Library& library, const QList<qint64>& ids);

    /// A person's name, or the computer's strength.
    [[nodiscard]] static QString nameOf(const Player& player);
    [[nodiscard]] static QString dateText(const QDateTime& time);

private:
    void fetch(int offset, int limit);
    void replace(const QList<Row>& rows);
    void append(const QList<Row>& rows);
    [[nodiscard]] static QString statusOf(const GameSummary& game);
    [[nodiscard]] static QString scoreOf(const GameSummary& game);
    [[nodiscard]] static QString dayOfPlay(const GameSummary& game);
    [[nodiscard]] static QString occasionOf(const GameSummary& game);
    [[nodiscard]] static QString detailsOf(const Row& row);

    Source m_source;
    QList<Row> m_rows;
    quint64 m_request = 0;

    bool m_fetching = false;
    bool m_more = false;
};

} // namespace sowstone
