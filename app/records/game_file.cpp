#include "app/records/game_file.h"

#include "app/records/fingerprint.h"
#include "app/text/error_words.h"
#include "app/text/notation_words.h"
#include "app/text/strings.h"
#include "engine/records/playstrategy.h"

#include <QDir>
#include <QFile>
#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace sowstone {
namespace {

bool isBinary(QByteArrayView utf8)
{
    // Any picture or archive has a few bytes that spell a move. Zeros at the end are only padding.
    const qsizetype zero = utf8.indexOf('\0');
    return zero >= 0 && utf8.sliced(zero).count('\0') < utf8.size() - zero;
}

std::optional<QByteArray> readToEnd(QFile& file, const QByteArray& encoding)
{
    constexpr qint64 chunkBytes = 1 << 20;
    QByteArray bytes = file.read(chunkBytes);
    if (isBinary(unicodeText(bytes).value_or(bytes)) &&
        (encoding.isEmpty() || isBinary(fromCodePage(bytes, encoding).toUtf8()))) {
        return bytes; // enough has been seen of a film
    }
    const qint64 most = std::max(file.size(), GameFile::maxPipedBytes);
    bytes.reserve(file.size());
    while (bytes.size() <= most) {
        const QByteArray chunk = file.read(chunkBytes);
        if (chunk.isEmpty() || chunk.count('\0') == chunkBytes) {
            return bytes;
        }
        bytes += chunk;
    }
    return std::nullopt;
}

bool isFragment(const RecordReading& reading)
{
    constexpr std::size_t fewMoves = 12;
    return reading.record && !reading.hasTags && reading.record->game.ply() <= fewMoves &&
           !reading.record->game.isOver();
}

QString tooLarge(const QString& name)
{
    qInfo("Out of memory for a record");
    return GameFile::tr("%1 is too large for this computer's memory. Split it into smaller files.").arg(name);
}

/// The first few different texts that `pattern` captures and that are not all ASCII.
QStringList firstFew(const QRegularExpression& pattern, const QString& text)
{
    constexpr qsizetype few = 4;
    constexpr qsizetype longest = 40;
    QStringList found;
    for (auto matches = pattern.globalMatch(text); matches.hasNext() && found.size() < few;) {
        const QString words = oneLine(matches.next().captured(1).left(longest).toStdString());
        if (std::ranges::any_of(words, [](QChar c) { return c.unicode() >= 0x80; }) && !found.contains(words)) {
            found << words;
        }
    }
    return found;
}

} // namespace

tl::expected<GameFile, QString> GameFile::open(const QString& path, const Rules& assumed,
                                               const std::stop_token& stop, const QByteArray& encoding)
{
    const QString name = QDir::toNativeSeparators(path);
    QFile file(path);
    if (QFileInfo(path).isDir()) {
        return tl::unexpected(tr("%1 is a folder, not a game record.").arg(name));
    }
    try {
        const auto bytes = file.open(QIODevice::ReadOnly) ? readToEnd(file, encoding) : std::nullopt;
        if (file.error() != QFile::NoError) {
            return tl::unexpected(tr("Could not read %1: %2.").arg(name, file.errorString()));
        }
        return bytes ? fromBytes(name, *bytes, assumed, stop, encoding) : tl::unexpected(tooLarge(name));
    } catch (const std::bad_alloc&) {
        return tl::unexpected(tooLarge(name));
    }
}

tl::expected<GameFile, QString> GameFile::readAs(const QByteArray& encoding, const std::stop_token& stop) const
{
    try {
        return m_encoding.isEmpty() ? *this : fromBytes(m_name, m_bytes, m_assumed, stop, encoding);
    } catch (const std::bad_alloc&) {
        return tl::unexpected(tooLarge(m_name));
    }
}

tl::expected<GameFile, QString> GameFile::fromBytes(const QString& name, const QByteArray& bytes,
                                                    const Rules& assumed, const std::stop_token& stop,
                                                    const QByteArray& encoding)
{
    if (!encoding.isEmpty() && !isKnownEncoding(encoding)) {
        return tl::unexpected(tr("\"%1\" is not a known encoding.").arg(QString::fromUtf8(encoding)));
    }
    GameFile games(name, assumed);
    games.decode(bytes, encoding);
    if (isBinary(games.m_utf8)) {
        return tl::unexpected(
            tr("%1 is not a text file, or is UTF-16 without a byte-order mark. If it holds a game record, save it as UTF-8.")
                .arg(name));
    }
    games.findGames(stop);
    if (games.size() == 0) {
        return tl::unexpected(tr("%1 holds no game record.").arg(name));
    }
    return games;
}

tl::expected<GameFile, QString> GameFile::fromText(const QString& text, const Rules& assumed,
                                                   const std::stop_token& stop)
{
    GameFile games({}, assumed);
    games.m_utf8 = text.toUtf8();
    games.findGames(stop);
    if (games.size() == 0) {
        return tl::unexpected(tr("The text holds no game record."));
    }
    return games;
}

void GameFile::decode(const QByteArray& bytes, const QByteArray& encoding)
{
    if (auto unicode = unicodeText(bytes); unicode && !isBinary(*unicode)) {
        m_utf8 = std::move(*unicode);
        return;
    }
    m_bytes = bytes;
    m_sample = sampleOf(bytes);
    m_guessed = encoding.isEmpty();
    m_encoding = m_guessed ? guessEncoding(m_sample) : encoding;
    m_utf8 = fromCodePage(bytes, m_encoding).toUtf8();
}

void GameFile::findGames(const std::stop_token& stop)
{
    RecordPlace place;
    while (const auto reading = readRecord(text(), place, m_assumed)) {
        m_places.append(std::exchange(place, reading->next));
        if (stop.stop_requested()) {
            break;
        }
    }
}

QString GameFile::fileName() const
{
    const QFileInfo file(m_name);
    return m_name.isEmpty() || (file.exists() && !file.isFile()) ? QString() : file.fileName();
}

QString GameFile::namesAsReadIn(const QByteArray& encoding) const
{
    static const QRegularExpression name(
        R"re(\b(?:South|North|White|Black|P1|P2)[ \t]*["':=][ \t"]*([^"\]\n]+))re",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression word(R"re(([^ \t\n"{}()\[\],;]+))re");
    const QString sample = fromCodePage(m_sample, encoding);
    const QStringList names = firstFew(name, sample);
    return (names.isEmpty() ? firstFew(word, sample) : names).join(", ");
}

std::string_view GameFile::text() const
{
    return {m_utf8.constData(), static_cast<std::size_t>(m_utf8.size())};
}

RecordedGame GameFile::at(int index) const
{
    RecordReading reading = readRecord(text(), m_places.at(index), m_assumed).value();
    RecordedGame recorded;
    const QString number = QString::number(index + 1);
    const QString firstLine = QString::number(m_places.at(index).line);
    if (reading.error) {
        recorded.problem =
            tr("Game %1, line %2: %3").arg(number, QString::number(reading.error->line), describe(reading));
    }
    if (reading.hiddenMovesLine) {
        recorded.remark =
            tr("Game %1, line %2: %3")
                .arg(
                    number, QString::number(*reading.hiddenMovesLine),
                    tr("What follows \";\" looks like moves, but was taken as a comment, as PGN has it. If they are moves, remove the \";\"."));
    }
    if (size() > 1 && isFragment(reading)) {
        recorded.doubt =
            tr("Game %1, from line %2: %3")
                .arg(
                    number, firstLine,
                    tr("It has no names, no tags and only a few moves, so it may be a line quoted in a text and not a game."));
    }
    if (reading.record) {
        recorded.event = oneLine(reading.record->tag("Event"));
        const qint64 fingerprint = fingerprintOf(*reading.record);
        if (auto stored = importedGame(std::move(*reading.record))) {
            stored->fingerprint = fingerprint;
            recorded.stored = std::move(*stored);
        } else {
            recorded.problem = tr("Game %1, from line %2: %3").arg(number, firstLine, stored.error());
        }
    }
    if (!recorded.problem.isEmpty()) {
        recorded.doubt = recorded.problem;
    }
    return recorded;
}

QString GameFile::describe(const RecordReading& reading)
{
    const RecordError& error = *reading.error;
    const QString word = ErrorWords::excerpt(error.text);
    const auto number = [&reading] {
        return MoveNumber::of(reading.record->game, reading.record->game.ply()).text();
    };
    if (const auto* rules = std::get_if<RulesError>(&error.cause)) {
        return ErrorWords::describe(*rules);
    }
    if (const auto* position = std::get_if<PositionError>(&error.cause)) {
        return ErrorWords::describe(*position);
    }
    if (const auto* refusal = std::get_if<Refusal>(&error.cause)) {
        const Game& game = reading.record->game;
        const QString sentence =
            reading.rulesAssumed
                ? tr("Move %1 (%2) is illegal in %4, which was assumed for want of a Variant tag. %3")
                : tr("Move %1 (%2) is illegal in %4. %3");
        const auto written = parseMoves(game.rules().hasLongMoves() ? error.text : "", game.rules())
                                 .value_or(std::vector<WrittenMove>());
        const QString pit = written.empty() ? word.left(ogn::squareMoveLength(error.text) == 0 ? 1 : 2)
                                            : toQString(written.front().in(game.position()).pit, game.rules());
        return sentence.arg(number(), word, ErrorWords::cause(*refusal, pit, game.rules()),
                            labelOf(game.rules()));
    }
    switch (std::get<RecordError::Kind>(error.cause)) {
    case RecordError::Kind::NotAMove:
        if (reading.record && reading.record->game.rules().hasLongMoves()) {
            return ErrorWords::describe(MoveTextError{MoveTextError::Kind::NotAMove, error.text},
                                        reading.record->game.rules());
        }
        return tr("\"%1\" is not a move. A record has a letter for each, capital for South and small for North.")
            .arg(word);
    case RecordError::Kind::UnclosedComment:
        return tr("A comment begins with \"{\" and is never closed.");
    case RecordError::Kind::UnclosedVariation:
        return tr("A variation begins with \"(\" and is never closed.");
    case RecordError::Kind::TooManyMoves:
        return tr("A game can have at most %L1 moves.").arg(maxRecordMoves);
    case RecordError::Kind::WrongLanding:
        //: %3 is a pit's number, %4 the rules
        return tr("Move %1 (%2) does not fit the board: in %4 its last stone lands in pit %3 of its row. This move or an earlier one is written wrongly.")
            .arg(number(), word, QString::number(error.landing.index() + 1),
                 labelOf(reading.record->game.rules()));
    case RecordError::Kind::UnknownNotation:
        return tr("The record does not say which game it is, and \"%1\" is a first move of neither Toguz Kumalak nor Oware. Add a Variant tag, or correct the move.")
            .arg(word);
    case RecordError::Kind::MissingStart:
        return tr("The moves begin at \"%1\", so the start of the game is missing or could not be read.")
            .arg(word);
    case RecordError::Kind::VariationsTooDeep:
        break;
    }
    return tr("Variations can be nested at most %1 deep.").arg(maxVariationDepth);
}

} // namespace sowstone
