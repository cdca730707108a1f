#include "app/tournament/entrant.h"

#include "app/text/player_words.h"

#include <QRegularExpression>

namespace sowstone {

tl::expected<Entrant, QString> Entrant::parse(const QString& name, const QString& rating, const QString& group)
{
    static const QRegularExpression control(R"(\p{Cc})");
    const auto player = Player::parse(name);
    const auto figure = ratingFrom(rating);
    const QString tidy =
        QString(group).replace(control, " ").simplified().normalized(QString::NormalizationForm_C);
    if (!player || *player == Player()) {
        return tl::unexpected(player ? tr("A name cannot be empty.") : player.error());
    }
    if (!figure) {
        return tl::unexpected(tr("A rating is a whole number up to %1.").arg(mostRating));
    }
    if (tidy.toUcs4().size() > longestGroup) {
        return tl::unexpected(tr("A name can have at most %1 characters.").arg(longestGroup));
    }
    return Entrant{.player = *player, .rating = *figure, .group = tidy};
}

std::optional<int> Entrant::ratingFrom(const QString& text)
{
    static const QRegularExpression form(R"(^(?:(\d{1,4}|\d[\s,.'’٬]\d{3})(?:[.,]\d{1,2})?|[-–—]?)$)",
                                         QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match = form.match(text.trimmed());
    int rating = 0;
    for (const QChar digit : match.captured(1)) {
        rating = digit.isDigit() ? (10 * rating) + digit.digitValue() : rating;
    }
    return match.hasMatch() ? std::optional(rating) : std::nullopt;
}

QString Entrant::name() const
{
    if (player.cpu) {
        // Two entrants may differ only in their ratings.
        return player.cpu->kind == Cpu::Kind::Rating ? PlayerWords::strength(*player.cpu)
                                                     : PlayerWords::listed(*player.cpu);
    }
    return player.name.isEmpty() ? QCoreApplication::translate("sowstone::GameRowsModel", "Unnamed")
                                 : player.name;
}

QString Entrant::nameBesideGroup() const
{
    const QString mark = " (" + group + ')';
    return name().endsWith(mark) ? name().chopped(mark.size()) : name();
}

qsizetype indexOf(const QList<Entrant>& entrants, const Player& player)
{
    const auto same =
        std::ranges::find_if(entrants, [&player](const Entrant& one) { return one.player.isSameAs(player); });
    return same == entrants.end() ? -1 : same - entrants.begin();
}

QString distinctName(const Entrant& namesake, const QList<Entrant>& others)
{
    const QString plain = namesake.name();
    const qsizetype first = indexOf(others, namesake.player);
    const bool groupTells = first >= 0 && !namesake.group.isEmpty() &&
                            others[first].groupKey() != namesake.groupKey() &&
                            plain.size() + namesake.group.size() + 3 <= Player::maxNameLength;
    for (int number = groupTells ? 1 : 2;; ++number) {
        const QString mark = " (" + (number == 1 ? namesake.group : QString::number(number)) + ')';
        if (QString name = plain.left(Player::maxNameLength - mark.size()) + mark;
            indexOf(others, {.name = name}) < 0) {
            return name;
        }
    }
}

QStringList namesFor(const Entrant& listed, const QList<Entrant>& namesakes)
{
    QStringList seen;
    QStringList fitting;
    for (const Entrant& known : namesakes) {
        const QString& name = known.player.name;
        if (known.isCalled(listed.player) && !seen.contains(name)) {
            seen << name;
            if (listed.group.isEmpty() || known.groupKey() == listed.groupKey()) {
                fitting << name;
            }
        }
    }
    // In a group that is new to all of them, it may be any.
    return seen.size() < 2 ? QStringList() : fitting.isEmpty() ? seen : fitting;
}

QString namesBeyondAscii(const QList<Entrant>& entrants)
{
    constexpr qsizetype few = 4;
    QStringList names;
    for (const Entrant& entrant : entrants) {
        names << entrant.player.name << entrant.group;
    }
    names.removeDuplicates();
    names.removeIf([](const QString& name) { return name.toUtf8().size() == name.size(); });
    return names.mid(0, few).join(" · ");
}

} // namespace sowstone
