#include "app/protocol/uci_requests.h"

#include "app/words/error_words.h"
#include "app/words/strings.h"
#include "engine/search/time_budget.h"

#include <algorithm>

namespace sowstone {
namespace {

using std::chrono::milliseconds;

constexpr qint64 longestMs = milliseconds(std::chrono::days(365)).count();

/// The number after `name`, brought within 0 and `most`. Clocks that have run out are sent as negative.
std::optional<qint64> numberAfter(const QStringList& words, const char* name, qint64 most)
{
    const qsizetype index = words.indexOf(name);
    bool isNumber = false;
    const qint64 number = index < 0 ? 0 : words.value(index + 1).toLongLong(&isNumber);
    return isNumber ? std::optional(std::clamp<qint64>(number, 0, most)) : std::nullopt;
}

std::optional<milliseconds> shareOfClock(const QStringList& words, Side mover)
{
    const auto left = numberAfter(words, mover == Side::South ? "wtime" : "btime", longestMs);
    if (!left) {
        return std::nullopt;
    }
    const qint64 increment = numberAfter(words, mover == Side::South ? "winc" : "binc", longestMs).value_or(0);
    const qint64 toGo = numberAfter(words, "movestogo", std::numeric_limits<int>::max()).value_or(0);
    return timeForMove({.left = milliseconds(*left),
                        .increment = milliseconds(increment),
                        .movesToGo = static_cast<int>(toGo)});
}

tl::expected<Contest, QString> withMoves(Contest game, const QString& text)
{
    const auto moves = parseMoves(text.toStdString(), game.rules());
    if (!moves) {
        return tl::unexpected(ErrorWords::describe(moves.error(), game.rules()));
    }
    if (const auto played = playAll(game, *moves); !played && played.error() != Obstacle::GameOver) {
        const QString pit = toQString(moves->at(game.ply()).in(game.position()).pit, game.rules());
        return tl::unexpected(
            QString("Move %1: %2").arg(game.ply() + 1).arg(ErrorWords::describe(played.error(), pit)));
    }
    return game;
}

} // namespace

tl::expected<Contest, QString> readUciPosition(QStringList words, const Variant& rules)
{
    QString moves;
    if (const qsizetype index = words.indexOf("moves"); index >= 0) {
        moves = words.sliced(index + 1).join(' ');
        words.resize(index);
    }
    if (words == QStringList{"startpos"}) {
        return withMoves(Contest(rules), moves);
    }
    if (words.size() != 2 || words[0] != "fen") {
        return tl::unexpected(QString("Expected: position startpos|fen FEN [moves MOVES]"));
    }
    return readPosition(words[1], rules).and_then([&](const State& start) {
        return withMoves(Contest(rules, start), moves);
    });
}

GoRequest GoRequest::read(const QStringList& words, Side mover)
{
    GoRequest request;
    request.infinite = words.contains("infinite");
    request.ponder = words.contains("ponder");
    if (const auto depth = numberAfter(words, "depth", any::SearchOptions::maxDepth)) {
        request.depth = static_cast<int>(*depth);
    }
    request.nodes = numberAfter(words, "nodes", std::numeric_limits<qint64>::max());
    request.time = shareOfClock(words, mover);
    if (const auto fixed = numberAfter(words, "movetime", longestMs)) {
        request.time = std::min(milliseconds(*fixed), request.time.value_or(milliseconds::max()));
    }
    return request;
}

any::Limits GoRequest::limitsIn(const Contest& game) const
{
    if (waitsForStop()) {
        any::Limits endless = any::fullStrength(game);
        endless.search = {};
        return endless;
    }
    if (!depth && !nodes) {
        return any::fullStrength(game, time);
    }
    // Clients weaken an engine with these limits, which a proof would not respect.
    any::SearchOptions search{.time = time};
    search.depth = depth.value_or(search.depth);
    search.nodes = std::max<std::uint64_t>(nodes.value_or(search.nodes), 1);
    return {.search = search};
}

} // namespace sowstone
