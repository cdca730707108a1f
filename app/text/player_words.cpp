#include "app/text/player_words.h"

#include "app/support/language.h"
#include "app/text/opponents.h"

#include <array>

namespace sowstone {
namespace {

constexpr std::array<const char*, Cpu::maxLevel> levelNames{
    QT_TRANSLATE_NOOP("PlayerWords", "First steps"), QT_TRANSLATE_NOOP("PlayerWords", "Beginner"),
    QT_TRANSLATE_NOOP("PlayerWords", "Casual"),      QT_TRANSLATE_NOOP("PlayerWords", "Keen"),
    QT_TRANSLATE_NOOP("PlayerWords", "Club player"), QT_TRANSLATE_NOOP("PlayerWords", "Expert"),
    QT_TRANSLATE_NOOP("PlayerWords", "Master"),      QT_TRANSLATE_NOOP("PlayerWords", "Champion"),
};

bool& usesCharacters()
{
    static bool uses = true;
    return uses;
}

} // namespace

void PlayerWords::dropCharacters()
{
    usesCharacters() = false;
}

QString PlayerWords::listed(const Cpu& cpu)
{
    if (!usesCharacters() || cpu.kind == Cpu::Kind::Depth || cpu.kind == Cpu::Kind::Random) {
        return strength(cpu);
    }
    const QString name = Opponent::of(cpu).name;
    //: One of the computer's characters
    return cpu.kind == Cpu::Kind::Level ? tr("%1 (level %2)").arg(name, QString::number(cpu.strength)) : name;
}

QString PlayerWords::strength(const Cpu& cpu)
{
    switch (cpu.kind) {
    case Cpu::Kind::Level:
        //: A level's number and name
        return tr("Level %1 · %2").arg(QString::number(cpu.strength), tr(levelNames.at(cpu.strength - 1)));
    case Cpu::Kind::Depth:
        return tr("Looks %n move(s) ahead", nullptr, cpu.strength);
    case Cpu::Kind::Rating:
        return tr("Rating %1").arg(cpu.strength);
    case Cpu::Kind::Random:
        break;
    }
    return tr("Random moves");
}

QString PlayerWords::sideName(Side side)
{
    return side == Side::South ? tr("South") : tr("North");
}

QString PlayerWords::defaultName(Side side)
{
    // These are stored as names, so they are whole strings, without the marks that go around a placeholder.
    return side == Side::South ? tr("Player 1") : tr("Player 2");
}

QString PlayerWords::name(const Players& players, Side side)
{
    const Player& player = players[side];
    if ((player.engine && player.isSameAs(players[opponent(side)])) ||
        (player.remote && !player.name.isEmpty() && player.key() == players[opponent(side)].key())) {
        return QString("%1 (%2)").arg(player.name, sideName(side));
    }
    if (!player.cpu) {
        return player.name.isEmpty() ? sideName(side) : player.name;
    }
    const Player& other = players[opponent(side)];
    if (!usesCharacters()) {
        //: %1 is South or North
        return other.cpu ? tr("Computer (%1)").arg(sideName(side)) : tr("Computer");
    }
    const QString own = Opponent::of(*player.cpu).name;
    const bool isAlike =
        own.compare(other.cpu ? Opponent::of(*other.cpu).name : other.name, Qt::CaseInsensitive) == 0;
    return isAlike ? QString("%1 (%2)").arg(own, other.cpu ? sideName(side) : tr("Computer")) : own;
}

QString PlayerWords::score(int southStore, int northStore)
{
    //: The two stores, in the order of the players' names
    return tr("%1 – %2").arg(QString::number(southStore), QString::number(northStore));
}

tl::expected<Players, QString> PlayerWords::readPlayers(const QString& south, const QString& north)
{
    const auto read = [](const QString& text, Side side) {
        return Player::parse(text).map([side](const Player& player) {
            return player == Player{} ? Player{.name = defaultName(side)} : player;
        });
    };
    const auto first = read(south, Side::South);
    const auto second = read(north, Side::North);
    if (!first || !second) {
        return tl::unexpected(first ? second.error() : first.error());
    }
    if (first->isPerson() && first->isSameAs(*second)) {
        return tl::unexpected(tr("The two players need different names."));
    }
    return Players{*first, *second};
}

QString PlayerWords::time(std::chrono::milliseconds left)
{
    using namespace std::chrono_literals;
    // Rounded up, so that it shows nought only when the time is out.
    if (left <= 9900ms) {
        const qint64 tenths = (left.count() + 99) / 100;
        return QString("0:0%1.%2").arg(QString::number(tenths / 10), QString::number(tenths % 10));
    }
    const std::chrono::hh_mm_ss time(std::chrono::ceil<std::chrono::seconds>(left));
    const auto twoDigits = [](auto part) { return QString::number(part.count()).rightJustified(2, '0'); };
    const QString minutes = time.hours() == 0h
                                ? QString::number(time.minutes().count())
                                : QString::number(time.hours().count()) + ':' + twoDigits(time.minutes());
    return minutes + ':' + twoDigits(time.seconds());
}

QString PlayerWords::clock(const QString& control)
{
    // After an Arabic word, 15+10 would otherwise be laid out as 10+15.
    return isRightToLeft() ? QChar(0x200E) + control : control;
}

QString PlayerWords::points(const Outcome& outcome, Side side)
{
    if (outcome.score) {
        return QString::number(side == Side::South ? outcome.score->south : outcome.score->north);
    }
    return outcome.winner ? QString::number(outcome.winner == side ? 1 : 0) : "½";
}

QString PlayerWords::score(const Outcome& outcome)
{
    return tr("%1 – %2").arg(points(outcome, Side::South), points(outcome, Side::North));
}

QString PlayerWords::result(const Players& players, const Outcome& outcome)
{
    return outcome.winner ? tr("%1 wins").arg(name(players, *outcome.winner)) : tr("Draw");
}

QString PlayerWords::reason(const Players& players, const Outcome& outcome)
{
    const QString loser = name(players, opponent(outcome.winner.value_or(Side::South)));
    switch (outcome.reason) {
    case Outcome::Reason::Resignation:
        return tr("%1 resigned.").arg(loser);
    case Outcome::Reason::Time:
        return tr("%1 ran out of time.").arg(loser);
    case Outcome::Reason::Agreement:
        return tr("The players agreed to a draw.");
    case Outcome::Reason::Abandoned:
        return outcome.winner ? tr("%1 was away for too long.").arg(loser)
                              : tr("The connection was lost, and both players claimed the game.");
    case Outcome::Reason::Recorded:
        return tr("This is the result in the record.");
    case Outcome::Reason::Score:
    case Outcome::Reason::NoMove:
        break;
    }
    return {};
}

QString PlayerWords::gameOver(const Players& players, const Outcome& outcome)
{
    if (!outcome.score) {
        //: The result, such as "Ada wins"
        return joinSentences({reason(players, outcome), tr("Game over: %1.").arg(result(players, outcome))});
    }
    //: The result, such as "Ada wins", and the two stores
    return tr("Game over: %3, %1-%2.")
        .arg(QString::number(outcome.score->south), QString::number(outcome.score->north),
             result(players, outcome));
}

} // namespace sowstone
