#include "app/uci/uci_requests.h"

#include "app/text/error_words.h"
#include "app/text/strings.h"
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

/// The legal moves from `name` up to the next word of the protocol, written apart or together.
std::vector<Move> movesAfter(const QStringList& words, const char* name, const Game& game)
{
    static const QStringList keywords{"ponder", "wtime", "btime", "winc",     "binc",    "movestogo",
                                      "depth",  "nodes", "mate",  "movetime", "infinite"};
    std::vector<Move> moves;
    for (qsizetype index = words.indexOf(name) + 1;
         index > 0 && index < words.size() && !keywords.contains(words[index]); ++index) {
        for (const auto& written :
             parseMoves(words[index].toStdString(), game.rules()).value_or(std::vector<WrittenMove>())) {
            if (Game next = game; next.playAll(std::span(&written, 1))) {
                moves.push_back(next.moves().back());
            }
        }
    }
    return moves;
}

tl::expected<Game, QString> withMoves(Game game, const QString& text)
{
    const auto moves = parseMoves(text.toStdString(), game.rules());
    if (!moves) {
        return tl::unexpected(ErrorWords::describe(moves.error(), game.rules()));
    }
    if (const auto played = game.playAll(*moves); !played && played.error() != Refusal::GameOver) {
        const QString pit = toQString(moves->at(game.ply()).in(game.position()).pit, game.rules());
        return tl::unexpected(
            QString("Move %1: %2")
                .arg(QString::number(game.ply() + 1), ErrorWords::describe(played.error(), pit, game.rules())));
    }
    return game;
}

} // namespace

tl::expected<Game, QString> readUciPosition(QStringList words, const Rules& rules)
{
    QString moves;
    if (const qsizetype index = words.indexOf("moves"); index >= 0) {
        moves = words.sliced(index + 1).join(' ');
        words.resize(index);
    }
    if (words == QStringList{"startpos"}) {
        return withMoves(Game(rules), moves);
    }
    if (words.size() != 2 || words[0] != "fen") {
        return tl::unexpected(QString("Expected: position startpos|fen FEN [moves MOVES]"));
    }
    return readPosition(words[1], rules).and_then([&](const Position& start) {
        return withMoves(Game(rules, start), moves);
    });
}

GoRequest GoRequest::read(const QStringList& words, const Game& game)
{
    GoRequest request;
    request.moves = movesAfter(words, "searchmoves", game);
    request.infinite = words.contains("infinite");
    request.ponder = words.contains("ponder");
    if (const auto depth = numberAfter(words, "depth", SearchOptions::maxDepth)) {
        request.depth = static_cast<int>(*depth);
    }
    request.nodes = numberAfter(words, "nodes", std::numeric_limits<qint64>::max());
    request.time = shareOfClock(words, game.position().toMove());
    if (const auto fixed = numberAfter(words, "movetime", longestMs)) {
        request.time = std::min(milliseconds(*fixed), request.time.value_or(milliseconds::max()));
    }
    return request;
}

Limits GoRequest::limitsIn(const Game& game) const
{
    Limits limits = fullStrength(game, waitsForStop() ? std::nullopt : time);
    if (waitsForStop()) {
        limits.search = {.forResult = limits.search.forResult};
    } else if (depth || nodes) {
        // Clients weaken an engine with these limits, which a proof would not respect.
        limits = {.search = {.time = time}};
        limits.search.depth = depth.value_or(limits.search.depth);
        limits.search.nodes = std::max<std::uint64_t>(nodes.value_or(limits.search.nodes), 1);
    }
    limits.search.moves = moves;
    limits.search.tolerance = lines > 1 ? SearchOptions::everyMove : 0;
    return limits;
}

} // namespace sowstone
