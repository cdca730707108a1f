#include "app/ui/coach/study_editor.h"

#include "app/support/follow.h"
#include "app/text/player_words.h"
#include "app/text/strings.h"
#include "app/ui/coach/review_notes.h"

#include <QRegularExpression>

namespace sowstone {
namespace {

/// Whether a record gives this tag back as it was written, and does not take it for something else.
bool survivesInRecord(const Rules& rules, const QString& name, const QString& value)
{
    Record record{.game = Game(rules)};
    record.setTag(name.toStdString(), value.toStdString());
    const auto read = readRecord(toOgn(record));
    return read && read->record && toQString(read->record->tag(name.toStdString())) == value;
}

} // namespace

void StudyEditor::setStudy(Study* study)
{
    follow(m_study, study, this);
    if (study != nullptr) {
        connect(study, &Study::changed, this, &StudyEditor::changed);
    }
    emit changed();
}

QString StudyEditor::comment() const
{
    return toQString(notes().comment);
}

QString StudyEditor::mark() const
{
    return toQString(notes().mark);
}

bool StudyEditor::isInVariation() const
{
    return m_study && (!m_study->shown() || !m_study->tree().isOnMainLine(*m_study->shown()));
}

void StudyEditor::setComment(const QString& text)
{
    m_study->editNotes([&text](AnnotatedGame::Notes& notes) { notes.comment = text.toStdString(); }, "comment");
}

void StudyEditor::toggleMark(const QString& mark)
{
    const std::string wanted = mark.toStdString();
    if (m_study->game()->ply() > 0 && std::ranges::count(AnnotatedGame::marks, wanted) > 0) {
        m_study->editNotes(
            [&wanted](AnnotatedGame::Notes& notes) { notes.mark = notes.mark == wanted ? "" : wanted; });
    }
}

void StudyEditor::togglePictured()
{
    m_study->editNotes([](AnnotatedGame::Notes& notes) { setWantsDiagram(notes, !wantsDiagram(notes)); });
}

void StudyEditor::promote()
{
    if (isInVariation()) {
        m_study->edit([](AnnotatedGame& tree, Study::Id id) {
            tree.promote(id);
            return id;
        });
    }
}

void StudyEditor::remove()
{
    if (!m_study->shown()) {
        m_study->back();
    } else if (m_study->game()->ply() > 0) {
        m_study->edit([](AnnotatedGame& tree, Study::Id id) {
            tree.remove(id);
            return tree[id].parent;
        });
    }
}

void StudyEditor::removeUnread()
{
    m_study->editNotes([](AnnotatedGame::Notes& notes) { notes.unread.clear(); });
}

bool StudyEditor::isEditable(const QString& tag) const
{
    static const QStringList facts{"South",  "North",       "SouthType",  "NorthType",
                                   "Result", "Termination", "TimeControl"};
    return tag.compare("Comment", Qt::CaseInsensitive) != 0 &&
           !(m_study->isPlayed() && facts.contains(tag, Qt::CaseInsensitive));
}

void StudyEditor::listTags()
{
    const std::vector<Tag>& held = m_study->tree().tags();
    QList<TagEntry> rows{{"South", PlayerWords::sideName(Side::South)},
                         {"North", PlayerWords::sideName(Side::North)},
                         {"Result", tr("Result")},
                         //: The tournament or occasion at which a game was played
                         {"Event", tr("Event")},
                         {"Site", tr("Place")},
                         {"Date", tr("Date")},
                         //: Of a tournament
                         {"Round", tr("Round")}};
    for (const Tag& tag : held) {
        const QString name = toQString(tag.name);
        if (std::ranges::none_of(rows, [&name](const TagEntry& row) {
                return row.name.compare(name, Qt::CaseInsensitive) == 0;
            })) {
            rows.append({name, name});
        }
    }
    rows.removeIf([this](const TagEntry& row) { return !isEditable(row.name); });
    for (TagEntry& row : rows) {
        row.value = toQString(Record::valueOf(held, row.name.toStdString()));
    }
    m_tags.set({}); // fields that were typed in are made anew
    m_tags.set(rows);
}

QString StudyEditor::faultOf(const QString& name, const QString& value) const
{
    static const QRegularExpression word(R"(^[A-Za-z]\w{0,63}$)");
    if (name.compare("South", Qt::CaseInsensitive) == 0 || name.compare("North", Qt::CaseInsensitive) == 0) {
        if (const auto player = Player::parse(value); !player) {
            return player.error();
        }
    }
    const Rules& rules = m_study->game()->game().rules();
    if (value.isEmpty() || value == "?" ||
        (word.match(name).hasMatch() && isEditable(name) && survivesInRecord(rules, name, value))) {
        return {};
    }
    return name == "Result"
               ? tr("Write a result as 1-0, 0-1, 1/2-1/2 or the two scores, such as 26-22.")
               : tr("\"%1\" cannot be the name of a tag. Choose another word, in Latin letters.").arg(name);
}

QString StudyEditor::setTags(const QStringList& names, const QStringList& values)
{
    std::vector<Tag> changes;
    for (qsizetype index = 0; index < std::min(names.size(), values.size()); ++index) {
        const QString name = names[index].trimmed();
        const QString value = values[index].simplified();
        if (value == toQString(Record::valueOf(m_study->tree().tags(), name.toStdString())).simplified()) {
            continue;
        }
        if (QString fault = faultOf(name, value); !fault.isEmpty()) {
            return fault;
        }
        changes.push_back({name.toStdString(), value.toStdString()});
    }
    if (!changes.empty()) {
        m_study->edit([&changes](AnnotatedGame& tree, Study::Id id) {
            for (const Tag& tag : changes) {
                tree.setTag(tag.name, tag.value);
            }
            return id;
        });
    }
    return {};
}

void StudyEditor::writeReview(GameReview* review)
{
    if (review->isComplete()) {
        m_study->edit([review](AnnotatedGame& tree, Study::Id id) {
            addReviewNotes(tree, review->judgements(), review->players());
            return id;
        });
    }
}

} // namespace sowstone
