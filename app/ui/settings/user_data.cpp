#include "app/ui/settings/user_data.h"

#include "app/backup/backup.h"
#include "app/library/library_files.h"
#include "app/settings/engine_lists.h"
#include "app/support/language.h"

#include <QDir>

namespace sowstone {

UserData* UserData::create(QQmlEngine* engine, QJSEngine* /*scripts*/)
{
    return new UserData(App::of(*engine));
}

QUrl UserData::setAside()
{
    return QUrl::fromLocalFile(Backup::lastSetAside());
}

QString UserData::suggestedName()
{
    return QString("Sowstone %1.%2").arg(QDate::currentDate().toString(Qt::ISODate), Backup::suffix);
}

void UserData::backUp(const QUrl& file)
{
    run([this, file](Database& library) {
        return [this, file, written = Backup::write(library, file.toLocalFile())] {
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
    run([this, file](Database& library) {
        return [this, aside = Backup::restore(library, file.toLocalFile())] {
            if (!aside) {
                emit m_app.notice(aside.error().sentence);
                return;
            }
            emit m_app.notice(
                joinSentences({tr("The backup has been restored. What was here before is kept as %1.")
                                   .arg(QDir::toNativeSeparators(*aside)),
                               heldEnginesSentence()}));
        };
    });
}

void UserData::rescue()
{
    run([this](Database& library) {
        return [this, rescued = library.rescue(damagedLibrariesBeside(library.file()))] {
            emit m_app.library()->changed();
            if (!rescued) {
                emit m_app.notice(rescued.error().sentence);
            } else if (rescued->games + rescued->tournaments == 0 && !rescued->wasDamaged) {
                emit m_app.inform(tr("The library is sound, and there is nothing more to rescue."));
            } else if (!rescued->wasDamaged) { // of which the library tells by itself
                emit m_app.inform(joinSentences(
                    {tr("%Ln game(s) rescued.", nullptr, rescued->games),
                     rescued->tournaments == 0 ? QString()
                                               : tr("Tournaments rescued: %L1.").arg(rescued->tournaments)}));
            }
        };
    });
}

void UserData::run(const std::function<std::function<void()>(Database&)>& work)
{
    if (std::exchange(m_busy, true)) {
        return;
    }
    emit busyChanged();
    using Conclusion = tl::expected<std::function<void()>, QString>;
    const auto job = [work](Database& library, const std::stop_token& /*stop*/) {
        return Conclusion(work(library));
    };
    m_app.library()->run(this, job, [this](const Conclusion& conclude) {
        m_busy = false;
        emit busyChanged();
        conclude ? (*conclude)() : emit m_app.notice(conclude.error());
    });
}

} // namespace sowstone
