// Runs a tst_*.qml file against the real views, with empty user folders.

#include "app/library/game_saver.h"
#include "app/painting/board_palette.h"
#include "app/settings/engine_lists.h"
#include "app/settings/settings.h"
#include "app/support/language.h"
#include "app/ui/common/app.h"
#include "app/ui/people/profiles.h"
#include "qml/interface.h"
#include "tests/support/cli_process.h"
#include "tests/support/fixtures.h"
#include "tests/support/stored_games.h"
#include "tests/support/user_folders.h"

#include <QQmlContext>
#include <QQmlEngine>
#include <QQuickItem>
#include <QSettings>
#include <QtQuickTest/quicktest.h>

/// What a view test cannot do from QML.
class Fixture : public QObject {
    Q_OBJECT

public:
    /// `item` and those within it, parents first. QML can do this too, but takes most of a suite's time for it.
    Q_INVOKABLE static QObjectList visibleItems(QQuickItem* item, const QString& className)
    {
        QObjectList found;
        collect(item, className.toLatin1(), found);
        return found;
    }

    /// The lightest and the darkest colour in the hollows of every board.
    Q_INVOKABLE static QVariantList hollowColours(bool light, const QColor& outline)
    {
        using sowstone::Look;
        QVariantList colours;
        for (int board = 0; board <= static_cast<int>(Look::Board::Sand); ++board) {
            const auto palette = sowstone::BoardPalette::of(static_cast<Look::Board>(board), {light, outline});
            colours << palette.pitLight << palette.pitDark;
        }
        return colours;
    }

    Q_INVOKABLE static QString faultyEngine(const QString& fault)
    {
        return sowstone::test::faultyEngine(fault);
    }
    Q_INVOKABLE static QUrl scratchFile(const QString& name)
    {
        return QUrl::fromLocalFile(sowstone::dataFolder() + '/' + name);
    }

    Q_INVOKABLE static QUrl dataFile(const QString& name)
    {
        return QUrl::fromLocalFile(sowstone::test::dataFile(name));
    }

    Q_INVOKABLE static QString textOf(const QUrl& file)
    {
        return QString::fromUtf8(sowstone::test::contentsOf(file.toLocalFile()));
    }

    Q_INVOKABLE void forgetTheAnswerOnTables() const
    {
        QSettings(sowstone::settingsFile(), QSettings::IniFormat).remove("buildEndgameTables");
        sowstone::App::of(*qobject_cast<QQmlEngine*>(qjsEngine(this))).settings()->reload();
    }

    /// Has `name` playing, with these as their last opponent and their clocks.
    Q_INVOKABLE void seat(const QString& name, const QString& computer, const QString& clock) const
    {
        auto& profiles = sowstone::Profiles::of(*qobject_cast<QQmlEngine*>(qjsEngine(this)));
        profiles.change([=](sowstone::Roster& roster) {
            roster.choose(name);
            sowstone::Person& person = roster.enrol(name);
            person = {.name = name,
                      .picture = person.picture,
                      .rules = "kalah",
                      .computer = computer,
                      .clock = clock,
                      .companion = "Bo",
                      .friendClock = clock,
                      .progress = person.progress};
        });
        profiles.choose(name);
    }

    Q_INVOKABLE static void restoreSettings(const QString& text)
    {
        sowstone::test::writeFile(sowstone::settingsFile(),
                                  sowstone::settingsToRestore(text.toUtf8()).value_or(""));
    }

    Q_INVOKABLE static bool flush(sowstone::GameSaver* saver) { return saver->flush(); }
    Q_INVOKABLE static void awaitLibrary(sowstone::Library* library) { sowstone::test::settle(*library); }

    Q_INVOKABLE static int runCli(const QString& command, const QUrl& file)
    {
        return sowstone::test::runCli({command, file.toLocalFile()}).status;
    }

    Q_INVOKABLE static void blockLibrary(bool blocked)
    {
        sowstone::test::blockWriting(sowstone::Database::defaultFile(), blocked);
    }

private:
    static void collect(QQuickItem* item, const QByteArray& className, QObjectList& found)
    {
        if (!item->isVisible()) {
            return;
        }
        if (item->inherits(className.constData())) {
            found.append(item);
        }
        for (QQuickItem* child : item->childItems()) {
            collect(child, className, found);
        }
    }
};

class Setup : public QObject {
    Q_OBJECT

public slots:
    void qmlEngineAvailable(QQmlEngine* engine)
    {
        m_folders.emplace();
        engine->rootContext()->setContextProperty("Fixture", &m_fixture);
        sowstone::useLanguage("en");
        sowstone::Settings().setMuted(true);
        sowstone::prepareInterface(*engine);
    }

private:
    std::optional<sowstone::test::UserFolders> m_folders;
    Fixture m_fixture;
};

QUICK_TEST_MAIN_WITH_SETUP(views, Setup)
#include "quick_test.moc"
