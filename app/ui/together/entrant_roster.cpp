#include "app/ui/together/entrant_roster.h"

#include "app/library/leaderboard.h"
#include "app/library/tournament_store.h"
#include "app/records/text_decoding.h"
#include "app/records/text_file.h"
#include "app/support/language.h"
#include "app/text/strings.h"
#include "app/ui/common/encoding_choices.h"
#include "app/ui/together/tournament_rows.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QRandomGenerator>

namespace sowstone {
namespace {

/// `ratingsHere` are by a player's key, and on another scale than those given, so they only come second. Equals
/// keep their order.
QList<Entrant> strongestFirst(const QList<Entrant>& entrants, const QHash<QString, double>& ratingsHere)
{
    QMap<std::tuple<int, double, qsizetype>, Entrant> sorted;
    for (const Entrant& entrant : entrants) {
        sorted.insert({-entrant.rating, -ratingsHere.value(entrant.player.key()), sorted.size()}, entrant);
    }
    return sorted.values();
}

/// The same list may be given twice. A bare name says too little to be sure of that.
bool isRepeated(const Entrant& listed, const QList<Entrant>& before)
{
    return (listed.rating > 0 || !listed.group.isEmpty()) &&
           std::ranges::any_of(before, [&listed](const Entrant& one) {
               return one.rating == listed.rating && one.group == listed.group && one.isCalled(listed.player);
           });
}

} // namespace

EntrantRoster::EntrantRoster(QObject* parent) : QObject(parent)
{
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, &EntrantRoster::show);
}

QString EntrantRoster::add(const QString& text)
{
    if (text.size() > EntrantList::mostBytes) {
        return errorOf(Tournament::checkSize(text.size()));
    }
    const EntrantList list = EntrantList::read(text);
    // A slip in one typed name is mended where it was typed, and a level of the computer has no namesake.
    if (const QList<EntrantList::Row> rows = list.rows(); rows.size() == 1) {
        const auto entrant = Entrant::parse(rows[0].name, rows[0].rating, rows[0].group);
        if (!entrant || (entrant->player.cpu && !newEntrant(rows[0]))) {
            return errorOf(newEntrant(rows[0]));
        }
    }
    return list.cells.isEmpty() ? QString() : take({m_entrants, list});
}

QString EntrantRoster::paste()
{
    const QString text = QGuiApplication::clipboard()->text();
    return text.trimmed().isEmpty() ? tr("There are no names in that list.") : add(text);
}

QString EntrantRoster::open(const QUrl& file)
{
    return takeFile(m_entrants, file.toLocalFile(), {});
}

QString EntrantRoster::readAs(const QString& encoding)
{
    return m_added ? takeFile(m_added->before, m_added->path, encoding.toLatin1()) : QString();
}

QString EntrantRoster::takeFile(const QList<Entrant>& before, const QString& path, const QByteArray& encoding)
{
    const auto file = TextFile::read(path, EntrantList::mostBytes, encoding);
    if (!file) {
        return file.error();
    }
    const EntrantList list = EntrantList::read(file->text);
    return list.cells.isEmpty() ? tr("There are no names in that list.")
                                : take({before, list, path, file->encoding});
}

QString EntrantRoster::setColumn(int column, int kind)
{
    using Column = EntrantList::Column;
    if (!m_added || column < 0 || column >= m_added->list.columns.size()) {
        return {};
    }
    Addition next = *m_added;
    const auto chosen = static_cast<Column>(std::clamp(kind, 0, static_cast<int>(Column::Unused)));
    if (chosen == Column::Rating) {
        std::ranges::replace(next.list.columns, chosen, Column::Unused);
    }
    next.list.columns[column] = chosen;
    return take(next);
}

QString EntrantRoster::take(Addition addition)
{
    const QList<EntrantList::Row> rows = addition.list.rows();
    if (const qsizetype count = addition.before.size() + rows.size(); count > Tournament::mostEntrants) {
        return errorOf(Tournament::checkSize(count));
    }
    m_entrants = addition.before;
    m_doubtful.clear();
    for (EntrantList::Row row : rows) {
        const auto listed = Entrant::parse(row.name, row.rating, row.group);
        if (listed && isRepeated(*listed, addition.before)) {
            continue;
        }
        const QStringList candidates = candidatesFor(row);
        const bool isCertain = candidates.size() == 1 && namesFor(*listed, m_namesakes).size() == 1;
        row.name = isCertain ? candidates.first() : row.name;
        const auto entrant = newEntrant(row);
        entrant && (isCertain || candidates.isEmpty()) ? m_entrants.append(*entrant) : m_doubtful.append(row);
    }
    followRatings();
    m_added = std::move(addition);
    show();
    return {};
}

tl::expected<Entrant, QString> EntrantRoster::newEntrant(const EntrantList::Row& row, int ownSeed) const
{
    auto entrant = Entrant::parse(row.name, row.rating, row.group);
    if (const qsizetype same = entrant ? indexOf(m_entrants, entrant->player) : -1;
        same >= 0 && same != ownSeed) {
        return tl::unexpected(tr("%1 is in the tournament already.").arg(m_entrants[same].name()));
    }
    return entrant;
}

QStringList EntrantRoster::candidatesFor(const EntrantList::Row& row) const
{
    const auto listed = Entrant::parse(row.name, row.rating, row.group);
    QStringList names = listed ? namesFor(*listed, m_namesakes) : QStringList();
    names.removeIf([this](const QString& name) { return indexOf(m_entrants, {.name = name}) >= 0; });
    return names;
}

void EntrantRoster::followRatings()
{
    if (!m_ordered) {
        m_entrants = strongestFirst(m_entrants, {});
    }
}

QString EntrantRoster::question() const
{
    if (m_doubtful.isEmpty()) {
        return {};
    }
    const EntrantList::Row& row = m_doubtful.first();
    if (const QStringList candidates = candidatesFor(row); !candidates.isEmpty()) {
        return tr("Several players called %1 have played here: %2. Give the name of this one.")
            .arg(row.name, namesFor({{.name = row.name}}, m_namesakes).join(" · "));
    }
    const auto entrant = Entrant::parse(row.name, row.rating, row.group);
    return entrant
               ? tr("There are two players called %1. If this is another person, give a name that tells them apart.")
                     .arg(entrant->name())
               : entrant.error();
}

EntrantEntry EntrantRoster::questioned() const
{
    const EntrantList::Row row = m_doubtful.value(0);
    const auto entrant = Entrant::parse(row.name, row.rating, row.group);
    const bool isTaken = entrant && indexOf(m_entrants, entrant->player) >= 0;
    return {candidatesFor(row).value(0, isTaken ? distinctName(*entrant, m_entrants) : row.name), row.rating,
            row.group};
}

QString EntrantRoster::answer(const QString& name, const QString& rating, const QString& group)
{
    return errorOf(newEntrant({name, rating, group}).map([this](const Entrant& entrant) {
        m_entrants << entrant;
        followRatings();
        leaveOut();
    }));
}

void EntrantRoster::leaveOut(int count)
{
    m_doubtful = m_doubtful.mid(count);
    show();
}

void EntrantRoster::recall(Library* library)
{
    library->read(
        this, [](Sql& sql) { return TournamentStore(sql).namesakes(); },
        [this](const QList<Entrant>& namesakes) { m_namesakes = namesakes; });
}

void EntrantRoster::addFormer(const QList<Entrant>& former)
{
    for (const Entrant& entrant : former) {
        if (entrant.player != Player() && indexOf(m_entrants, entrant.player) < 0 &&
            m_entrants.size() < Tournament::mostEntrants) {
            m_entrants.append({entrant.player, entrant.rating, entrant.group});
        }
    }
    showEdited();
}

QString EntrantRoster::correct(int seed, const QString& name, const QString& rating, const QString& group)
{
    if (seed < 0 || seed >= m_entrants.size()) {
        return {};
    }
    const Player& former = m_entrants[seed].player;
    return errorOf(newEntrant({former.cpu ? former.toString() : name, rating, group}, seed)
                       .map([&](const Entrant& entrant) {
                           m_entrants[seed] = entrant;
                           showEdited();
                       }));
}

void EntrantRoster::move(int seed, int to)
{
    if (seed >= 0 && seed < m_entrants.size() && seed != to) {
        const Entrant moved = m_entrants.takeAt(seed);
        m_entrants.insert(std::clamp<qsizetype>(to, 0, m_entrants.size()), moved);
        m_ordered = true;
        showEdited();
    }
}

void EntrantRoster::remove(int seed)
{
    if (seed >= 0 && seed < m_entrants.size()) {
        m_entrants.removeAt(seed);
        showEdited();
    }
}

void EntrantRoster::shuffle()
{
    std::shuffle(m_entrants.begin(), m_entrants.end(), *QRandomGenerator::global());
    m_ordered = true;
    showEdited();
}

void EntrantRoster::sortByRating(Library* library, const QString& rules)
{
    const auto ratingsHere = [rules](Sql& sql) {
        QHash<QString, double> ratings;
        for (const Standing& standing : Leaderboard(sql).standings(rules)) {
            ratings[Player{.name = standing.name}.key()] = standing.ratedGames > 0 ? standing.rating.value : 0;
        }
        return ratings;
    };
    library->read(this, ratingsHere, [this](const QHash<QString, double>& ratings) {
        m_entrants = strongestFirst(m_entrants, ratings);
        m_ordered = true;
        showEdited();
    });
}

void EntrantRoster::clear()
{
    m_entrants.clear();
    m_doubtful.clear();
    m_ordered = false;
    showEdited();
}

void EntrantRoster::showEdited()
{
    m_added.reset();
    show();
}

void EntrantRoster::show()
{
    QList<EntrantEntry> rows;
    std::ranges::transform(m_entrants, std::back_inserter(rows), entrantRow);
    m_rows.set(rows);
    m_encodings.set(encodingChoices());
    emit changed();
}

QStringList EntrantRoster::columnSamples() const
{
    const EntrantList list = m_added ? m_added->list : EntrantList();
    QStringList samples;
    for (qsizetype column = 0; column < list.columns.size(); ++column) {
        const auto filled = std::ranges::find_if(
            list.cells, [column](const QStringList& row) { return !row[column].isEmpty(); });
        const QString heading = list.headings[column].left(Player::maxNameLength);
        samples << (heading.isEmpty() ? heading : heading + ": ") +
                       (*filled)[column].left(Player::maxNameLength);
    }
    return samples;
}

QList<int> EntrantRoster::columns() const
{
    QList<int> kinds;
    for (const EntrantList::Column column : m_added ? m_added->list.columns : QList<EntrantList::Column>()) {
        kinds << static_cast<int>(column);
    }
    return kinds;
}

QString EntrantRoster::encoding() const
{
    return m_added && !m_added->encoding.isEmpty() ? titleOfEncoding(m_added->encoding) : QString();
}

} // namespace sowstone
