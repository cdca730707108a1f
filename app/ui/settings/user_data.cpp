#include "app/ui/settings/user_data.h"

#include "app/backup/backup.h"
#include "app/library/rescue.h"
#include "app/settings/engine_lists.h"

#include <QDir>

namespace sowstone {

UserData* UserData::create(QQmlEngine* engine, QJSEngine* /*scripts*/)
{
    return new UserData(App::of(*engine));
}

QString UserData::suggestedName()
{
    return QString("Sowstone %1.%2").arg(QDate::currentDate().toString(Qt::ISODate), Backup::suffix);
}

void UserData::backUp(const QUrl& file)
{
    run([this, file] {
        return [this, file, written = Backup::write(file.toLocalFile())] {
            if (written) {
                emit m_app.inform(tr("Backed up to %1.").arg(file.fileName()));
            } else {
                emit m_app.notice(written.error());
            }
        };
    });
}

void UserData::restore(const QUrl& file)
{
    run([this, file] {
        return [this, aside = Backup::restore(file.toLocalFile())] {
            if (!aside) {
                emit m_app.notice(aside.error().sentence);
                return;
            }
            emit m_app.restored();
            const QString done = tr("The backup has been restored. What was here before is kept as %1.")
                                     .arg(QDir::toNativeSeparators(*aside));
            emit m_app.notice((done + ' ' + heldEnginesSentence()).trimmed());
        };
    });
}

void UserData::rescue()
{
    run([this] {
        Library own(Library::defaultFile(), nullptr, Library::Opening::Later);
        const auto rescued = own.rescue(damagedLibrariesBeside(own.file()));
        return [this, rescued, news = own.trouble()] {
            emit m_app.library()->changed();
            if (!rescued || !news.isEmpty()) {
                emit m_app.notice(rescued ? news : rescued.error());
            } else {
                emit m_app.inform(*rescued == 0
                                      ? tr("The library is sound, and there is nothing more to rescue.")
                                      : tr("%Ln game(s) rescued.", nullptr, *rescued));
            }
        };
    });
}

void UserData::run(std::function<std::function<void()>()> work)
{
    if (std::exchange(m_busy, true)) {
        return;
    }
    m_app.saver()->flush();
    emit busyChanged();
    m_task.start([this, work = std::move(work)](const auto& /*stop*/, const auto& post) {
        post([this, conclude = work()] {
            m_busy = false;
            emit busyChanged();
            conclude();
        });
    });
}

} // namespace sowstone
