#include "app/records/game_copies.h"

#include "app/records/record_glance.h"
#include "app/records/stored_record.h"
#include "app/text/strings.h"
#include "engine/records/note_merging.h"

namespace sowstone {
namespace {

/// Not one of those that make the key, which two records may spell differently, nor the first comment.
bool isFurtherTag(const Tag& tag)
{
    static const QStringList apart{"south",  "north",          "southtype",      "northtype",   "date",
                                   "result", "recordedresult", "fullgameresult", "termination", "comment"};
    return !tag.value.empty() && tag.value != "?" && !apart.contains(toQString(tag.name).toLower());
}

bool mergeTags(AnnotatedGame& ours, const std::vector<Tag>& theirs)
{
    const std::vector<Tag> before = ours.tags();
    for (const Tag& tag : theirs) {
        const std::string held(Record::valueOf(ours.tags(), tag.name));
        if (held.empty() && isFurtherTag(tag)) {
            ours.setTag(tag.name, tag.value);
        }
    }
    const std::string annotators(Record::valueOf(ours.tags(), "Annotator"));
    if (const std::string other(Record::valueOf(theirs, "Annotator"));
        !other.empty() && (", " + annotators + ", ").find(", " + other + ", ") == std::string::npos) {
        ours.setTag("Annotator", annotators + ", " + other);
    }
    return ours.tags() != before;
}

} // namespace

GameIdentity::GameIdentity(const StoredGame& stored)
    : m_annotated(glanceAt(stored.record.toStdString()).annotated)
{
    static const QStringList occasions{"round", "time", "utctime"};
    const Record record = recordOf(stored);
    const Game& game = stored.game;
    const QString date = dateOf(record);
    m_key = qHashMulti(0, toQString(game.rules()), toQString(game.start()), movesOf(game), stored.south.key(),
                       stored.north.key(), static_cast<int>(record.result()), date);
    m_hasNamesAndDate = !stored.south.key().isEmpty() && !stored.north.key().isEmpty() && !date.isEmpty();
    for (const Tag& tag : record.tags) {
        if (const QString name = toQString(tag.name).toLower(); isFurtherTag(tag) && name != "annotator") {
            m_tags.push_back({.name = qHash(name),
                              .value = qHash(toQString(tag.value).simplified().toCaseFolded()),
                              .isOccasion = occasions.contains(name)});
        }
    }
}

bool GameIdentity::isCopyOf(const GameIdentity& known) const
{
    const auto tellsApart = [&](const HashedTag& tag) {
        const auto other = std::ranges::find(known.m_tags, tag.name, &HashedTag::name);
        return other != known.m_tags.end() && other->value != tag.value &&
               (tag.isOccasion || !m_annotated || !m_hasNamesAndDate);
    };
    return m_key == known.m_key && (m_annotated || known.m_annotated) &&
           std::ranges::none_of(m_tags, tellsApart);
}

std::optional<StoredGame> withNotesOfCopy(StoredGame known, const StoredGame& copy)
{
    AnnotatedGame ours(recordOf(known));
    const AnnotatedGame theirs(recordOf(copy));
    const bool hasNewNotes = mergeNotes(ours, theirs);
    if (!mergeTags(ours, theirs.tags()) && !hasNewNotes) {
        return known;
    }
    if (!ours.fitsInRecord()) {
        return std::nullopt;
    }
    if (!known.imported) {
        return withNotes(std::move(known), ours.record());
    }
    const auto merged = importedGame(ours.record());
    if (!merged) {
        return std::nullopt;
    }
    known.record = merged->record;
    return known;
}

} // namespace sowstone
