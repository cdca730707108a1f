#pragma once

#include "app/records/stored_record.h"
#include "app/records/text_decoding.h"
#include "engine/game/record_reader.h"

#include <QCoreApplication>

#include <stop_token>

namespace sowstone {

/// One game of a file or of pasted text.
struct RecordedGame {
    /// Ready for the board, at its last move, and not yet in the library. After a bad move it holds the
    /// game up to there. It is missing if the game cannot be opened at all.
    std::optional<StoredGame> stored{};
    QString problem{}; ///< a sentence with the game's number, the line and the reason; empty if all is well
    QString event{};
    /// A sentence on why it should not be imported unasked: its problem, or that it is a fragment. Empty if it
    /// is clean.
    QString doubt{};
    QString remark{}; ///< a sentence on something that was read rightly, but maybe not as it was meant
};

/// The games in a file or in pasted text, in any dialect that `readRecord` knows.
///
/// It keeps the text and reads a game when asked for it, so that a long collection takes little memory.
class GameFile {
    Q_DECLARE_TR_FUNCTIONS(GameFile)

public:
    /// A pipe may never end. A file may have any size, since an export may.
    static constexpr qint64 maxPipedBytes = qint64{1} << 30U;

    /// OGN is Oware's format.
    [[nodiscard]] static const Rules& usualRules() { return *findGame("oware"); }

    /// These hold at least one game, or else give a sentence. `assumed` is for a game that names no rules.
    /// After a stop they hold only the games that were found by then. A file that is not Unicode is read in
    /// `encoding`, or without one in a guess.
    [[nodiscard]] static tl::expected<GameFile, QString> open(const QString& path,
                                                              const Rules& assumed = usualRules(),
                                                              const std::stop_token& stop = {},
                                                              const QByteArray& encoding = {});
    [[nodiscard]] static tl::expected<GameFile, QString>
    fromText(const QString& text, const Rules& assumed = usualRules(), const std::stop_token& stop = {});

    [[nodiscard]] int size() const { return static_cast<int>(m_places.size()); }
    /// `index` must be below `size()`.
    [[nodiscard]] RecordedGame at(int index) const;

    /// Without its folder; empty for pasted text and for a pipe.
    [[nodiscard]] QString fileName() const;

    /// The one that it was read in; empty for Unicode.
    [[nodiscard]] const QByteArray& encoding() const { return m_encoding; }
    /// Whether nobody has named that encoding. The user must then be shown it, with `namesAsRead`.
    [[nodiscard]] bool isGuessed() const { return m_guessed; }
    /// The same bytes in another encoding. Unicode stays as it is.
    [[nodiscard]] tl::expected<GameFile, QString> readAs(const QByteArray& encoding,
                                                         const std::stop_token& stop = {}) const;
    /// A few of the names that the encoding decides, or else other such words, as one line. Empty for Unicode.
    [[nodiscard]] QString namesAsRead() const { return namesAsReadIn(m_encoding); }
    /// As quick for any size of file.
    [[nodiscard]] QString namesAsReadIn(const QByteArray& encoding) const;

private:
    GameFile(QString name, const Rules& assumed) : m_name(std::move(name)), m_assumed(assumed) {}

    [[nodiscard]] static tl::expected<GameFile, QString> fromBytes(const QString& name, const QByteArray& bytes,
                                                                   const Rules& assumed,
                                                                   const std::stop_token& stop,
                                                                   const QByteArray& encoding);
    void decode(const QByteArray& bytes, const QByteArray& encoding);
    void findGames(const std::stop_token& stop);
    [[nodiscard]] std::string_view text() const;
    [[nodiscard]] static QString describe(const RecordReading& reading);

    QString m_name;
    QByteArray m_utf8;
    QByteArray m_bytes; ///< only of a file that is not Unicode
    QByteArray m_sample;
    QByteArray m_encoding;
    bool m_guessed = false;
    QList<RecordPlace> m_places;
    Rules m_assumed;
};

} // namespace sowstone
