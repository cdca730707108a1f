#include "app/ui/library/game_file_list.h"

#include "app/library/importer.h"
#include "app/support/language.h"
#include "app/words/strings.h"

#include <QPointer>

namespace sowstone {
namespace {

GameRowsModel::Row rowOf(const RecordedGame& recorded, int index)
{
    GameRowsModel::Row row{.game = {.id = index, .imported = true, .event = recorded.event},
                           .problem = recorded.problem};
    if (recorded.stored) {
        const Contest& game = recorded.stored->game;
        row.game.rules = toQString(game.rules());
        row.game.south = recorded.stored->south;
        row.game.north = recorded.stored->north;
        row.game.moves = movesOf(game);
        row.game.ply = static_cast<int>(game.ply());
        row.game.outcome = recorded.stored->outcome();
        row.game.playedOn = recorded.stored->playedOn;
    }
    return row;
}

QString describe(const Importer::Totals& totals)
{
    QStringList sentences{GameFileList::tr("Added %Ln game(s) to your games.", nullptr, totals.added)};
    if (totals.known > 0) {
        sentences << GameFileList::tr("%Ln game(s) had been added before.", nullptr, totals.known);
    }
    if (totals.cutShort > 0) {
        sentences << GameFileList::tr("%Ln game(s) could be read only in part.", nullptr, totals.cutShort);
    }
    if (totals.refused > 0) {
        sentences << GameFileList::tr("%Ln game(s) could not be opened.", nullptr, totals.refused);
    }
    return joinSentences(sentences);
}

} // namespace

GameFileList::GameFileList(QObject* parent) : QObject(parent)
{
    connect(LanguageWatcher::instance(), &LanguageWatcher::changed, this, &GameFileList::list);
}

QString GameFileList::name() const
{
    return m_name.isEmpty() ? tr("Pasted games") : m_name;
}

void GameFileList::open(const QUrl& url)
{
    if (!url.isLocalFile()) {
        emit troubled(tr("%1 is not a file on this computer. Save it first, and open it from there.")
                          .arg(url.toDisplayString()));
        return;
    }
    read(url.fileName(), [path = url.toLocalFile()](const std::stop_token& stop) {
        return GameFile::open(path, GameFile::usualRules(), stop);
    });
}

void GameFileList::paste(const QString& text, const QString& rules)
{
    const Variant assumed = parseVariant(rules.toStdString()).value_or(GameFile::usualRules());
    read({}, [text, assumed](const std::stop_token& stop) { return GameFile::fromText(text, assumed, stop); });
}

void GameFileList::importInto(Library* library)
{
    if (!m_file || m_importing) {
        return;
    }
    m_importing = true;
    m_imported.emplace();
    emit progressed();
    const auto finish = [this, shown = QPointer(library)](Importer::Totals totals, const QString& failure) {
        m_importing = false;
        showImported(describe(totals));
        if (shown) {
            emit shown->changed();
        }
        if (!failure.isEmpty()) {
            emit troubled(failure);
        }
    };
    m_importer.start(
        [this, finish, file = *m_file, path = library->file()](const auto& stop, const auto& post) {
            Library own(path);
            Importer importer(own);
            connect(&own, &Library::changed, &own,
                    [&] { post([this, totals = importer.totals()] { showImported(describe(totals)); }); });
            // Even after a success there may be news, such as of a damaged library that was set aside.
            const QString trouble = importer.add(file, {}, stop) ? own.trouble() : own.failure();
            post([finish, totals = importer.totals(), trouble] { finish(totals, trouble); });
        });
}

void GameFileList::read(const QString& name, std::function<Reading(const std::stop_token&)> reader)
{
    m_reading = true;
    emit progressed();
    m_reader.start([this, name, reader = std::move(reader)](const auto& stop, const auto& post) {
        post([this, name, file = reader(stop)] { take(file, name); });
    });
}

void GameFileList::take(const Reading& file, const QString& name)
{
    m_reading = false;
    if (file) {
        m_file = *file;
        m_name = name;
        m_imported.reset();
        list();
        emit opened();
    } else {
        emit troubled(file.error());
    }
    emit progressed();
}

void GameFileList::showImported(const QString& sentences)
{
    if (m_imported) {
        m_imported = sentences;
    }
    emit progressed();
}

void GameFileList::list()
{
    m_rows.show([this](int offset, int limit) {
        QList<GameRowsModel::Row> page;
        for (int index = offset; index < std::min(offset + limit, count()); ++index) {
            page.append(rowOf(at(index), index));
        }
        return page;
    });
    emit changed();
}

} // namespace sowstone
