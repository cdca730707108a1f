#include "app/library/position_index.h"

#include "app/library/game_rows.h"
#include "engine/game/record_reader.h"
#include "engine/knowledge/checksum.h"
#include "engine/rules/house_rules.h"

#include <QtEndian>

#include <bitset>

namespace sowstone {
namespace {

constexpr qint64 bucketsPerSegment = 256;
constexpr qsizetype postingBytes = sizeof(quint64);
constexpr quint16 noMove = 0xFFFF;

// The fields of a posting, from its lowest bit: the game within its segment, the result, the move, the ply,
// whether it repeats the position of the posting before it, and the tag.
constexpr unsigned resultShift = 10;
constexpr unsigned moveShift = 12;
constexpr unsigned plyShift = 28;
constexpr quint64 plyLimit = 1U << 17U;
constexpr quint64 sameAsBefore = quint64{1} << 45U;
constexpr unsigned tagShift = 46;
static_assert(maxRecordMoves < plyLimit);
static_assert(gamesPerSegment == 1U << resultShift);

quint64 rulesKeyOf(const Rules& rules)
{
    const std::string text = toString(rules);
    return detail::Checksum::of(std::vector<std::uint8_t>(text.begin(), text.end()));
}

quint64 keyWithin(quint64 rulesKey, const Position& position)
{
    // The finaliser of SplitMix64, since the bucket takes the low bits and the tag the high ones.
    quint64 key = position.hash() ^ rulesKey;
    key = (key ^ (key >> 30U)) * 0xBF58476D1CE4E5B9;
    key = (key ^ (key >> 27U)) * 0x94D049BB133111EB;
    return key ^ (key >> 31U);
}

quint64 postingAt(const QByteArray& postings, qsizetype offset)
{
    return qFromLittleEndian<quint64>(postings.constData() + offset);
}

void appendPosting(QByteArray& postings, quint64 packed)
{
    std::array<char, postingBytes> bytes{};
    qToLittleEndian(packed, bytes.data());
    postings.append(bytes.data(), postingBytes);
}

struct Posting {
    quint64 packed;
    const Rules* rules;
    const Position* position;
};

/// What a batch brings to one segment.
struct SegmentChange {
    std::bitset<gamesPerSegment> replaced;
    std::array<std::vector<Posting>, bucketsPerSegment> added;
};

void addGame(SegmentChange& change, qint64 game, const Game& moves, GameResult result)
{
    const quint64 rulesKey = rulesKeyOf(moves.rules());
    const auto code = static_cast<quint64>(std::ranges::find(resultsByCode, result) - resultsByCode.begin());
    const quint64 ofGame = static_cast<quint64>(game % gamesPerSegment) | code << resultShift;
    for (std::size_t ply = 0; ply <= moves.ply() && ply < plyLimit; ++ply) {
        const Position& position = moves.positionAt(ply);
        const quint64 key = keyWithin(rulesKey, position);
        const quint64 move = ply < moves.ply() ? codeOf(moves.rules(), position, moves.line()[ply]) : noMove;
        change.added.at(static_cast<quint8>(key))
            .push_back({key >> tagShift << tagShift | ply << plyShift | move << moveShift | ofGame,
                        &moves.rules(), &position});
    }
}

/// Those of one position are put together and marked, so that one replay proves them all.
void appendAdded(QByteArray& postings, std::vector<Posting> added)
{
    std::ranges::stable_sort(added, {}, [](const Posting& posting) { return posting.packed >> tagShift; });
    for (const Posting* before = nullptr; const Posting& posting : added) {
        const bool isSame =
            before != nullptr && *before->position == *posting.position && *before->rules == *posting.rules;
        appendPosting(postings, posting.packed | (isSame ? sameAsBefore : 0));
        before = &posting;
    }
}

QByteArray withoutGames(const QByteArray& postings, const std::bitset<gamesPerSegment>& games)
{
    QByteArray kept;
    bool keptOfPosition = false;
    for (qsizetype offset = 0; offset + postingBytes <= postings.size(); offset += postingBytes) {
        const quint64 packed = postingAt(postings, offset);
        keptOfPosition = keptOfPosition && (packed & sameAsBefore) != 0;
        if (!games[packed % gamesPerSegment]) {
            appendPosting(kept, std::exchange(keptOfPosition, true) ? packed : packed & ~sameAsBefore);
        }
    }
    return kept;
}

void writeSegment(Sql& sql, qint64 segment, const SegmentChange& change)
{
    const qint64 first = segment * bucketsPerSegment;
    std::array<QByteArray, bucketsPerSegment> held;
    for (Rows rows = sql.run("SELECT id, postings FROM positions WHERE id >= ? AND id < ?",
                             {first, first + bucketsPerSegment});
         rows.next();) {
        held.at(rows.integer(0) - first) = rows.bytes(1);
    }
    for (qint64 bucket = 0; bucket < bucketsPerSegment; ++bucket) {
        const QByteArray& before = held.at(bucket);
        QByteArray postings = withoutGames(before, change.replaced);
        appendAdded(postings, change.added.at(bucket));
        if (postings != before) {
            sql.run("INSERT OR REPLACE INTO positions VALUES (?, ?)", {first + bucket, postings});
        }
    }
}

} // namespace

quint64 positionKey(const Rules& rules, const Position& position)
{
    return keyWithin(rulesKeyOf(rules), position);
}

quint16 codeOf(const Rules& rules, const Position& position, const Move& move)
{
    constexpr unsigned mostCourses = 126;
    unsigned course = move.safari ? 1 : 0;
    if (move.reversals.size() > 0) {
        std::vector<Move> ofPit = legalMoves(rules, position);
        std::erase_if(ofPit, [&move](const Move& other) { return other.pit != move.pit; });
        course =
            std::min(1 + static_cast<unsigned>(std::ranges::find(ofPit, move) - ofPit.begin()), mostCourses);
    }
    return static_cast<quint16>(static_cast<unsigned>(move.pit.id()) |
                                static_cast<unsigned>(move.direction) << 7U | course << 9U);
}

void PositionBatch::add(qint64 game, const Game* moves, GameResult result)
{
    m_games.insert_or_assign(game, Entry{moves != nullptr ? std::optional(*moves) : std::nullopt, result});
}

void PositionBatch::write(Sql& sql, const std::set<qint64>& except) const
{
    std::map<qint64, SegmentChange> changes;
    for (const auto& [game, entry] : m_games) {
        if (except.contains(game)) {
            continue;
        }
        SegmentChange& change = changes[game / gamesPerSegment];
        change.replaced.set(game % gamesPerSegment);
        if (entry.moves) {
            addGame(change, game, *entry.moves, entry.result);
        }
    }
    for (const auto& [segment, change] : changes) {
        writeSegment(sql, segment, change);
    }
}

std::vector<Visit> visitsOf(Sql& sql, const Rules& rules, const Position& position)
{
    const quint64 key = positionKey(rules, position);
    const QList<qint64> outdated = sql.integers("SELECT game FROM unindexed ORDER BY game");
    const auto isThere = [&](qint64 game, quint64 packed) {
        const auto opening = selectOpening(sql, game, static_cast<int>((packed >> plyShift) % plyLimit));
        return opening && opening->rules() == rules && opening->position() == position;
    };
    std::vector<Visit> visits;
    const qint64 last = sql.integer("SELECT max(id) FROM positions");
    for (qint64 row = static_cast<quint8>(key); row <= last; row += bucketsPerSegment) {
        Rows found = sql.run("SELECT postings FROM positions WHERE id = ?", {row});
        const QByteArray postings = found.next() ? found.bytes(0) : QByteArray();
        bool isProved = false;
        for (qsizetype offset = 0; offset + postingBytes <= postings.size(); offset += postingBytes) {
            const quint64 packed = postingAt(postings, offset);
            const qint64 game =
                (row / bucketsPerSegment * gamesPerSegment) + static_cast<qint64>(packed % gamesPerSegment);
            isProved = isProved && (packed & sameAsBefore) != 0;
            if (packed >> tagShift != key >> tagShift || std::ranges::binary_search(outdated, game)) {
                continue;
            }
            isProved = isProved || isThere(game, packed);
            // A game's postings of one tag lie together, in the order of its moves.
            if (isProved && (visits.empty() || visits.back().game != game)) {
                visits.push_back({game, resultsByCode.at(packed >> resultShift & 3U),
                                  static_cast<quint16>(packed >> moveShift)});
            }
        }
    }
    return visits;
}

} // namespace sowstone
