#include "app/ui/library/game_file_list.h"

#include "app/records/record_glance.h"
#include "app/records/text_decoding.h"
#include "app/support/language.h"
#include "app/text/strings.h"
#include "app/ui/common/encoding_choices.h"

namespace sowstone {
namespace {

GameRowsModel::Row rowOf(const RecordedGame& recorded, int index)
{
    GameRowsModel::Row row{.game = {.id = index, .imported = true, .event = recorded.event},
                           .problem = recorded.doubt.isEmpty() ? recorded.remark : recorded.doubt};
    if (recorded.stored) {
        const Game& game = recorded.stored->game;
        row.game.rules = toQString(game.rules());
        row.game.south = recorded.stored->south;
        row.game.north = recorded.stored->north;
        row.game.moves = movesOf(game);
        row.game.ply = static_cast<int>(game.ply());
        row.game.outcome = recorded.stored->outcome();
        row.game.playedOn = recorded.stored->playedOn;
        const RecordGlance glance = glanceAt(recorded.stored->record.toStdString());
        row.game.southRating = glance.southRating;
        row.game.northRating = glance.northRating;
        row.game.annotated = glance.annotated && recorded.problem.isEmpty(); // bad moves become a comment
    }
    return row;
}

} // namespace

GameFileList::GameFileList(QObject* parent) : QObject(parent)
{
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, &GameFileList::list);
    connect(&m_adding, &FileImport::failed, this, &GameFileList::failed);
    connect(&m_adding, &FileImport::changed, this, [this] { setOnlyDoubtful(m_onlyDoubtful); });
}

QString GameFileList::name() const
{
    return m_name.isEmpty() ? tr("Pasted games") : m_name;
}

void GameFileList::open(const QUrl& url)
{
    if (!url.isLocalFile()) {
        emit failed(tr("%1 is not a file on this computer. Save it first, and open it from there.")
                        .arg(url.toDisplayString()));
        return;
    }
    read(url.fileName(), true, [path = url.toLocalFile()](const std::stop_token& stop) {
        return GameFile::open(path, GameFile::usualRules(), stop);
    });
}

void GameFileList::paste(const QString& text, const QString& rules)
{
    const Rules assumed = parseRules(rules.toStdString()).value_or(GameFile::usualRules());
    read({}, true,
         [text, assumed](const std::stop_token& stop) { return GameFile::fromText(text, assumed, stop); });
}

void GameFileList::readAs(const QString& encoding)
{
    if (m_file) {
        read(m_name, false, [file = *m_file, name = encoding.toLatin1()](const std::stop_token& stop) {
            return file.readAs(name, stop);
        });
    }
}

QString GameFileList::encoding() const
{
    return !m_file || m_file->encoding().isEmpty() ? QString() : titleOfEncoding(m_file->encoding());
}

void GameFileList::setOnlyDoubtful(bool only)
{
    if (const bool wanted = only && m_adding.doubtful() > 0; std::exchange(m_onlyDoubtful, wanted) != wanted) {
        list();
    }
}

void GameFileList::read(const QString& name, bool isNew, std::function<Reading(const std::stop_token&)> reader)
{
    m_reading = true;
    emit progressed();
    m_reader.start(
        [this, name, isNew, reader = std::move(reader)](const auto& stop, const auto& post) {
            post([this, name, isNew, file = reader(stop)] { take(file, name, isNew); });
        },
        [this](const QString& sentence) { take(tl::unexpected(sentence), {}, false); });
}

void GameFileList::take(const Reading& file, const QString& name, bool isNew)
{
    m_reading = false;
    if (file) {
        m_file = *file;
        m_name = name;
        isNew ? m_adding.setFile(*file) : m_adding.setReading(*file);
        list();
    } else {
        emit failed(file.error());
    }
    if (file && isNew) {
        emit opened();
    }
    emit progressed();
}

void GameFileList::list()
{
    m_rows.show([this](int offset, int limit, const GameRowsModel::Deliver& deliver) {
        QList<GameRowsModel::Row> page;
        for (int row = offset; row < std::min(offset + limit, m_onlyDoubtful ? m_adding.doubtful() : count());
             ++row) {
            const int index = m_onlyDoubtful ? m_adding.leftOut().at(row) : row;
            page.append(rowOf(m_file->at(index), index));
        }
        deliver(page);
    });
    const auto preview = [this](const QByteArray& name) { return m_file->namesAsReadIn(name); };
    m_encodings.set(encoding().isEmpty() ? QList<ChoiceEntry>() : encodingChoices(preview));
    emit changed();
}

void GameFileList::choose(int index)
{
    if (index < 0 || index >= count()) {
        return;
    }
    const RecordedGame recorded = m_file->at(index);
    if (recorded.stored) {
        emit gameChosen({*recorded.stored});
    }
    if (const QString& note = recorded.problem.isEmpty() ? recorded.remark : recorded.problem;
        !note.isEmpty()) {
        emit failed(note);
    }
}

} // namespace sowstone
