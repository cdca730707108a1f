#include "app/ui/together/result_sheet.h"

namespace sowstone {
namespace {

std::optional<Outcome::Score> stonesFrom(const QString& south, const QString& north)
{
    const auto count = [](const QString& typed) {
        const QString digits = typed.trimmed();
        const bool isNumber =
            !digits.isEmpty() && std::ranges::all_of(digits, [](QChar one) { return one.isDigit(); });
        return isNumber ? Entrant::ratingFrom(digits).value_or(-1) : -1; // it reads the digits of any script
    };
    const Outcome::Score stones{count(south), count(north)};
    const auto [fewer, more] = std::minmax(stones.south, stones.north);
    return fewer >= 0 && more <= Pairing::mostStones ? std::optional(stones) : std::nullopt;
}

} // namespace

void ResultSheet::show(const Tournament& tournament, int round, const QSet<QUuid>& begunHere, bool isSettled)
{
    const Rules rules = parseRules(tournament.rules.toStdString()).value_or(Rules());
    m_stonesOfGame = Game(rules).start().totalStones() * rules.rounds().count;
    const PairingEntry before = current();
    const bool hadCursor = std::exchange(m_round, round) == round && m_cursor >= 0;
    m_shown = pairingRows(tournament, round, begunHere);
    const auto same = std::ranges::find_if(m_shown, [&before](const PairingEntry& row) {
        return std::minmax(row.southEntrant, row.northEntrant) ==
                   std::minmax(before.southEntrant, before.northEntrant) &&
               row.replay == before.replay;
    });
    const bool stays = hadCursor && same != m_shown.end() && (same->result == Open || before.result != Open);
    m_cursor = stays ? static_cast<int>(same - m_shown.begin()) : isSettled ? openRowFrom(0) : -1;
    m_listing = true;
    m_rows.set(m_shown);
    m_listing = false;
    emit cursorChanged();
}

void ResultSheet::setCursor(int row)
{
    if (!m_listing && row != m_cursor && row >= -1 && row < m_shown.size()) {
        m_cursor = row;
        emit cursorChanged();
    }
}

int ResultSheet::openRowFrom(int row) const
{
    const auto open = std::find_if(m_shown.begin() + row, m_shown.end(), [](const PairingEntry& game) {
        return game.board > 0 && game.result == Open;
    });
    return open == m_shown.end() ? -1 : static_cast<int>(open - m_shown.begin());
}

int ResultSheet::indexIn(const Tournament& tournament, int round, const PairingEntry& game)
{
    const Round games = tournament.rounds.value(round);
    const qsizetype index = seatOf(games, game.southEntrant) + game.replay;
    const Pairing stored = games.value(index);
    return stored.south == game.southEntrant && stored.north == game.northEntrant ? static_cast<int>(index)
                                                                                  : -1;
}

void ResultSheet::take(Pairing::Result result, std::optional<Outcome::Score> stones)
{
    const PairingEntry game = current();
    if (game.board == 0) {
        return;
    }
    if (result != Pairing::Result::Open) {
        setCursor(openRowFrom(m_cursor + 1));
    }
    // Results are typed faster than they are stored, and by then a knock-out's draw may have added a game.
    emit entered([=, round = m_round](Tournament& tournament) {
        return tournament.setResult(round, indexIn(tournament, round, game), result, stones);
    });
}

void ResultSheet::enter(int result)
{
    take(static_cast<Pairing::Result>(result), {});
}

QString ResultSheet::enterStones(int result, const QString& south, const QString& north)
{
    const auto stones = stonesFrom(south, north);
    if (!stones || !isPlayed(static_cast<Pairing::Result>(result))) {
        return tr("Give both players' stones, as whole numbers up to %1.").arg(Pairing::mostStones);
    }
    take(static_cast<Pairing::Result>(result), stones);
    return {};
}

int ResultSheet::resultByStones(const QString& south, const QString& north)
{
    const auto stones = stonesFrom(south, north);
    if (!stones) {
        return Open;
    }
    return stones->south == stones->north ? Draw : stones->south > stones->north ? SouthWon : NorthWon;
}

QString ResultSheet::doubtOfStones(const QString& south, const QString& north) const
{
    const auto stones = stonesFrom(south, north);
    return stones && stones->south + stones->north > m_stonesOfGame
               ? tr("The game has only %1. Correct them, or confirm once more.").arg(m_stonesOfGame)
               : QString();
}

} // namespace sowstone
