#include "app/ui/library/file_import.h"

#include "app/support/language.h"

namespace sowstone {

void FileImport::setFile(GameFile file)
{
    m_file = std::move(file);
    ++m_filesSet;
    m_running = false;
    m_report.clear();
    m_leftOut.clear();
    m_runs.clear();
    emit changed();
}

void FileImport::add(Library* library, bool withDoubtful)
{
    if (!m_file || std::exchange(m_running, true)) {
        return;
    }
    emit changed();
    const auto showProgress = [library, self = QPointer(this),
                               file = m_filesSet](const Importer::Totals& totals) {
        QMetaObject::invokeMethod(library, [=] {
            if (self && file == self->m_filesSet) {
                self->m_report = describe(totals);
                emit self->changed();
            }
            emit library->changed();
        });
    };
    const auto job = [file = *m_file, withDoubtful, showProgress](Database& database,
                                                                  const std::stop_token& stop) {
        Result done;
        const auto note = [&](int index, const RecordedGame& recorded) {
            if (!withDoubtful && Importer::isDoubtful(recorded)) {
                done.leftOut << index;
            }
        };
        Importer importer(database);
        const auto added = importer.add(file, {.addsDoubtful = withDoubtful,
                                               .trustsEncoding = true,
                                               .onRead = note,
                                               .onWritten = showProgress,
                                               .stop = stop});
        done.totals = importer.totals();
        done.run = importer.run();
        done.error = added ? QString() : added.error().sentence;
        return done;
    };
    library->run(this, job, [this, file = m_filesSet](const Result& done) {
        if (file == m_filesSet) {
            conclude(done);
        }
        if (!done.error.isEmpty()) {
            emit failed(done.error);
        }
    });
}

void FileImport::conclude(const Result& done)
{
    m_running = false;
    m_report = describe(done.totals);
    m_leftOut = done.leftOut;
    if (done.run != 0) {
        m_runs << done.run;
    }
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
    const auto change = [runs = m_runs](Sql& sql) {
        UndoneImport all;
        for (const qint64 run : runs) {
            const UndoneImport one = undoImport(sql, run);
            all = {all.removed + one.removed, all.kept + one.kept};
        }
        return Undone(all);
    };
    library->write(this, change, [this, file = m_filesSet](const Undone& undone) {
        if (!undone) {
            emit failed(undone.error());
        } else if (file == m_filesSet) {
            m_runs.clear();
            m_leftOut.clear();
            m_report = joinSentences(
                {tr("Games taken out again: %L1.").arg(undone->removed),
                 undone->kept == 0 ? QString() : tr("Kept for their notes: %L1.").arg(undone->kept)});
        }
        m_running = m_running && file != m_filesSet;
        emit changed();
    });
}

QString FileImport::describe(const Importer::Totals& totals)
{
    QStringList sentences{tr("Added %Ln game(s) to your games.", nullptr, totals.added)};
    if (totals.known > 0) {
        sentences << tr("%Ln game(s) had been added before.", nullptr, totals.known);
    }
    if (totals.mended > 0) {
        sentences << tr("Games whose names are now mended: %L1.").arg(totals.mended);
    }
    if (totals.doubtful > 0) {
        sentences << tr("Left out as doubtful: %L1.").arg(totals.doubtful);
    }
    if (totals.refused > 0) {
        sentences << tr("%Ln game(s) could not be opened.", nullptr, totals.refused);
    }
    return joinSentences(sentences);
}

} // namespace sowstone
