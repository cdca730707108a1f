#include "app/library/position_index.h"

#include "engine/knowledge/checksum.h"
#include "engine/variants/options.h"

#include <QtEndian>

#include <bitset>

namespace sowstone {
namespace {

constexpr qint64 bucketsPerSegment = 256;
constexpr qsizetype postingBytes = sizeof(quint64);
constexpr quint16 noMove = 0xFFFF;

// The fields of a posting, from its lowest bit: the game within its segment, the result, the move and the tag.
constexpr unsigned resultShift = 10;
constexpr unsigned moveShift = 12;
constexpr unsigned tagShift = 28;
static_assert(gamesPerSegment == 1U << resultShift);

quint64 keyWithin(quint64 rulesKey, const State& position)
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

/// What a batch brings to one segment.
struct SegmentChange {
    std::bitset<gamesPerSegment> replaced;
    std::array<QByteArray, bucketsPerSegment> added;
};

void writeSegment(Sql& sql, qint64 segment, const SegmentChange& change)
{
    const qint64 first = segment * bucketsPerSegment;
    std::array<QByteArray, bucketsPerSegment> held;
    for (Rows rows = sql.run("SELECT id, postings FROM positions WHERE id >= ? AND id < ?",
                             {first, first + bucketsPerSegment});
         rows.next();) {
        held.at(rows.integer(0) - first) = rows.value(1).toByteArray();
    }
    for (qint64 bucket = 0; bucket < bucketsPerSegment; ++bucket) {
        const QByteArray& before = held.at(bucket);
        QByteArray postings("");
        for (qsizetype offset = 0; offset + postingBytes <= before.size(); offset += postingBytes) {
            if (const quint64 packed = postingAt(before, offset); !change.replaced[packed % gamesPerSegment]) {
                appendPosting(postings, packed);
            }
        }
        postings += change.added.at(bucket);
        if (postings != before) {
            sql.run("INSERT OR REPLACE INTO positions VALUES (?, ?)", {first + bucket, postings});
        }
    }
}

} // namespace

quint64 rulesKeyOf(std::string_view rules)
{
    return detail::Checksum::of(std::vector<std::uint8_t>(rules.begin(), rules.end()));
}

quint64 positionKey(const Variant& rules, const State& position)
{
    return keyWithin(rulesKeyOf(toString(rules)), position);
}

quint16 codeOf(const Variant& rules, const State& position, const Move& move)
{
    constexpr unsigned mostCourses = 126;
    unsigned course = 0;
    if (move.reversals.size() > 0) {
        std::vector<Move> ofPit = legalMoves(rules, position);
        std::erase_if(ofPit, [&move](const Move& other) { return other.pit != move.pit; });
        course =
            std::min(1 + static_cast<unsigned>(std::ranges::find(ofPit, move) - ofPit.begin()), mostCourses);
    }
    return static_cast<quint16>(static_cast<unsigned>(move.pit.id()) | static_cast<unsigned>(move.way) << 6U |
                                (move.safari ? 1U : 0U) << 8U | course << 9U);
}

void PositionBatch::add(qint64 game, const Contest* moves, GameResult result)
{
    std::vector<Posting>& postings = m_postings[game];
    postings.clear();
    if (moves == nullptr) {
        return;
    }
    const quint64 rulesKey = rulesKeyOf(toString(moves->rules()));
    const quint64 ofGame = static_cast<quint64>(game % gamesPerSegment) | static_cast<quint64>(result)
                                                                              << resultShift;
    postings.reserve(moves->ply() + 1);
    for (std::size_t ply = 0; ply <= moves->ply(); ++ply) {
        const State& position = moves->positionAt(ply);
        const quint64 key = keyWithin(rulesKey, position);
        const quint64 move = ply < moves->ply() ? codeOf(moves->rules(), position, moves->line()[ply]) : noMove;
        postings.push_back(
            {static_cast<quint8>(key), key >> tagShift << tagShift | move << moveShift | ofGame});
    }
}

void PositionBatch::write(Sql& sql) const
{
    std::map<qint64, SegmentChange> changes;
    for (const auto& [game, postings] : m_postings) {
        SegmentChange& change = changes[game / gamesPerSegment];
        change.replaced.set(game % gamesPerSegment);
        for (const Posting& posting : postings) {
            appendPosting(change.added.at(posting.bucket), posting.packed);
        }
    }
    for (const auto& [segment, change] : changes) {
        writeSegment(sql, segment, change);
    }
}

std::vector<Visit> visitsOf(Sql& sql, const Variant& rules, const State& position)
{
    const quint64 key = positionKey(rules, position);
    QList<qint64> outdated = sql.integers("SELECT group_concat(game) FROM unindexed");
    std::ranges::sort(outdated);
    std::vector<Visit> visits;
    const qint64 last = sql.integer("SELECT max(id) FROM positions");
    for (qint64 row = static_cast<quint8>(key); row <= last; row += bucketsPerSegment) {
        Rows found = sql.run("SELECT postings FROM positions WHERE id = ?", {row});
        const QByteArray postings = found.next() ? found.value(0).toByteArray() : QByteArray();
        for (qsizetype offset = 0; offset + postingBytes <= postings.size(); offset += postingBytes) {
            const quint64 packed = postingAt(postings, offset);
            const qint64 game =
                (row / bucketsPerSegment * gamesPerSegment) + static_cast<qint64>(packed % gamesPerSegment);
            // A game's postings lie together, in the order of its moves.
            if (packed >> tagShift == key >> tagShift && (visits.empty() || visits.back().game != game) &&
                !std::ranges::binary_search(outdated, game)) {
                visits.push_back({game, static_cast<GameResult>(packed >> resultShift & 3U),
                                  static_cast<quint16>(packed >> moveShift)});
            }
        }
    }
    return visits;
}

} // namespace sowstone
