#include "app/ui/library/file_import.h"

#include "app/records/record_glance.h"
#include "app/support/language.h"
#include "app/ui/library/collection_list.h"

namespace sowstone {

void FileImport::setFile(GameFile file)
{
    m_file = std::move(file);
    ++m_filesSet;
    m_running = false;
    m_report.clear();
    forget();
    emit changed();
}

void FileImport::setReading(GameFile file)
{
    m_file = std::move(file);
    if (m_addedTo) {
        add(m_addedTo);
    }
}

void FileImport::lookForCopy(Library* library, std::function<void()> then)
{
    const RecordedGame recorded = m_file->at(0);
    if (library == nullptr || !recorded.stored || !glanceAt(recorded.stored->record.toStdString()).annotated) {
        then();
        return;
    }
    // Not `Library::read`, which would keep the game from opening for as long as the library is locked.
    const auto isCopy = std::make_shared<bool>();
    const auto job = [isCopy, recorded](Database& database) {
        *isCopy = database.read([&](Sql& sql) { return bringsOtherNotes(sql, recorded); }).value_or(false);
    };
    library->submit(job, this, [this, isCopy, then = std::move(then), file = m_filesSet] {
        if (file != m_filesSet) {
            return;
        }
        if (*isCopy) {
            m_copies = 1;
            m_report = describeCopies(m_copies);
            emit changed();
        }
        then();
    });
}

void FileImport::forget()
{
    m_leftOut.clear();
    m_addedTo.clear();
    m_run = 0;
    m_copies = m_added = m_notesTaken = 0;
    m_canUndo = false;
}

void FileImport::add(Library* library, bool withDoubtful)
{
    start(library, withDoubtful, Importer::Copies::LeaveOut);
}

void FileImport::takeNotes(Library* library)
{
    start(library, false, Importer::Copies::TakeNotes);
}

void FileImport::addSeparately(Library* library)
{
    start(library, false, Importer::Copies::AddSeparately);
}

void FileImport::start(Library* library, bool withDoubtful, Importer::Copies choice)
{
    if (!m_file || std::exchange(m_running, true)) {
        return;
    }
    emit changed();
    const auto showProgress = [library, self = QPointer(this),
                               file = m_filesSet](const Importer::Totals& totals) {
        QMetaObject::invokeMethod(library, [=] {
            if (self && file == self->m_filesSet) {
                self->m_report = self->describe(totals);
                emit self->changed();
            }
            emit library->changed();
        });
    };
    const auto job = [file = *m_file, run = m_run, withDoubtful, choice,
                      showProgress](Database& database, const std::stop_token& stop) {
        Importer importer(database, run);
        const auto added = importer.add(file, {.addsDoubtful = withDoubtful,
                                               .copies = choice,
                                               .trustsEncoding = true,
                                               .onWritten = showProgress,
                                               .stop = stop});
        const auto hasChanged = [&](Sql& sql) { return isUndoable(sql, importer.run()); };
        const bool canUndo = importer.totals().added > 0 || database.read(hasChanged).value_or(false);
        return tl::expected<Result, QString>(
            Result{importer.totals(), importer.run(), canUndo, added ? QString() : added.error().sentence});
    };
    library->run(this, job, [this, library, file = m_filesSet](const tl::expected<Result, QString>& ended) {
        const Result done = ended ? *ended : Result{.run = m_run, .error = ended.error()};
        if (file == m_filesSet) {
            conclude(done, library);
        }
        if (!done.error.isEmpty()) {
            emit failed(done.error);
        }
    });
}

void FileImport::conclude(const Result& done, Library* library)
{
    m_running = false;
    m_report = describe(done.totals);
    m_leftOut = done.totals.doubtful;
    m_addedTo = done.error.isEmpty() ? library : nullptr;
    m_run = done.run;
    m_copies = done.totals.copies;
    m_canUndo = m_canUndo || done.canUndo;
    m_added += done.totals.added;
    m_notesTaken += done.totals.notesTaken;
    emit changed();
}

void FileImport::undo(Library* library)
{
    using Undone = tl::expected<UndoneImport, QString>;
    if (!canUndo()) {
        return;
    }
    m_running = true;
    emit changed();
    const auto change = [run = m_run](Sql& sql) { return Undone(undoImport(sql, run)); };
    library->write(this, change, [this, file = m_filesSet](const Undone& undone) {
        if (!undone) {
            emit failed(undone.error());
        } else if (file == m_filesSet) {
            forget();
            m_report = joinSentences(
                {undone->removed == 0 && undone->restored > 0
                     ? QString()
                     : tr("Games taken out again: %L1.").arg(undone->removed),
                 undone->restored == 0 ? QString()
                                       : tr("Games whose notes are as before: %L1.").arg(undone->restored),
                 undone->kept == 0 ? QString() : tr("Kept for their notes: %L1.").arg(undone->kept)});
        }
        m_running = m_running && file != m_filesSet;
        emit changed();
    });
}

QString FileImport::describeCopies(int count)
{
    //: Games of a file that the library has already, with other comments or variations
    return tr("Known, but with other notes: %L1.").arg(count);
}

QString FileImport::describe(const Importer::Totals& totals) const
{
    // A second addition finds the games of the first, but to the player the two are one import.
    const int known = totals.known - m_added - m_notesTaken;
    QStringList sentences{tr("Added %Ln game(s) to your games.", nullptr, m_added + totals.added)};
    if (known > 0) {
        sentences << tr("%Ln game(s) had been added before.", nullptr, known);
    }
    if (totals.mended > 0) {
        sentences << tr("Games whose names are now mended: %L1.").arg(totals.mended);
    }
    if (!totals.doubtful.isEmpty()) {
        sentences << tr("Left out as doubtful: %L1.").arg(totals.doubtful.size());
    }
    if (const int taken = m_notesTaken + totals.notesTaken; taken > 0) {
        sentences << tr("Games whose notes were taken: %L1.").arg(taken);
    }
    if (totals.copies > 0) {
        sentences << describeCopies(totals.copies);
    }
    if (totals.refused > 0) {
        sentences << tr("%Ln game(s) could not be opened.", nullptr, totals.refused);
    }
    if (!totals.collection.isEmpty()) {
        sentences << CollectionList::whereTheyAre(totals.collection);
    }
    return joinSentences(sentences);
}

} // namespace sowstone
