#include "app/library/schema.h"
#include "app/support/atomic_file.h"
#include "tests/support/fixtures.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

using namespace sowstone;
using namespace sowstone::test;

class LibraryTroubleTest : public QObject {
    Q_OBJECT

    QDir folder() const { return m_folder->path(); }
    QString file() const { return m_folder->filePath("library.sqlite"); }

    std::optional<QTemporaryDir> m_folder;
    StoredGame m_game;

private slots:
    void init()
    {
        m_folder.emplace();
        m_game = {.game = gameOf("kalah", {}, "C"), .south = playerOf("Ada")};
    }

    void aFolderThatCannotBeWrittenIsNamedAndTriedAgain()
    {
        // Permissions do not stop root, but a file in the folder's place does.
        writeFile(folder().filePath("data"), "in the way");
        TestLibrary library(folder().filePath("data/library.sqlite"));
        QVERIFY2(library.error.contains("read-only"), qPrintable(library.error));
        QVERIFY(!library.save(m_game));
        QCOMPARE(m_game.id, 0);
        QVERIFY(library.games().isEmpty());

        QVERIFY(folder().remove("data"));
        QVERIFY(library.save(m_game));
        QCOMPARE(library.error, "");
    }

    void movesThatFoundNoRoomAreSavedWithTheNext()
    {
        TestLibrary library(file());
        QVERIFY(library.save(m_game));
        int saved = 0;
        const bool arranged = withRoomFor(100, [&] {
            for (const char move : {'F', 'a'}) {
                m_game.game.play(pitOf(move));
                saved += library.save(m_game) ? 1 : 0;
            }
        });
        if (!arranged) {
            QSKIP("This system cannot limit the size of files");
        }
        QCOMPARE(saved, 0);
        QCOMPARE(library.games().front().moves, "C");
        QVERIFY(library.save(m_game));
        QCOMPARE(library.games().size(), 1);
        QCOMPARE(library.games().front().moves, "CFa");
    }

    void aFullDiskIsCalledThat()
    {
        const auto written = Database(file()).write([](Sql& sql) {
            QVERIFY(sql.integer("PRAGMA max_page_count = 1") > 0);
            sql.run("INSERT INTO players (name) VALUES (zeroblob(100000))");
        });
        QVERIFY2(written.error().sentence.startsWith("The disk is full"), qPrintable(written.error().sentence));
    }

    void aFileThatIsDeletedOrMovedAwayIsNotWrittenTo()
    {
#ifdef Q_OS_UNIX
        TestLibrary library(file());
        QVERIFY(library.save(m_game) && QFile::rename(file(), folder().filePath("moved")));
        QVERIFY(library.games().isEmpty() && library.save(m_game));
        QCOMPARE(TestLibrary(file()).games().size(), 1);

        fillLibrary(folder().filePath("other"), 3);
        QVERIFY(QFile::remove(file()) && QFile::rename(folder().filePath("other"), file()));
        QCOMPARE(library.games().size(), 3);
#else
        QSKIP("An open file stays where it is here");
#endif
    }

    void anOlderFileThatCannotBeUpgradedIsStillRead()
    {
        const QByteArray released = contentsOf(dataFile("library-1.sqlite"));
        writeFile(file(), released);
        blockWriting(file(), true);
        TestLibrary library(file());
        QCOMPARE(library.games().size(), 7);
        QCOMPARE(contentsOf(file()), released);

        blockWriting(file(), false);
        QVERIFY(library.save(m_game));
        QCOMPARE(library.games().size(), 8);
    }

    void aNewerFileIsLeftUntouched()
    {
        fillLibrary(file(), 3);
        runSql(file(), QString("PRAGMA user_version = %1").arg(schemaVersion() + 1));
        const QByteArray before = contentsOf(file());
        TestLibrary library(file());
        QVERIFY(library.error.contains("newer version"));
        QVERIFY(!library.save(m_game));
        QVERIFY(library.games().isEmpty());
        QCOMPARE(contentsOf(file()), before);
        QCOMPARE(folder().entryList(QDir::Files), QStringList{"library.sqlite"});
    }

    void aRowThatHoldsNoGameDoesNotHideTheOthers()
    {
        TestLibrary library(file());
        StoredGame second = m_game;
        QVERIFY(library.save(m_game) && library.save(second));
        runSql(file(), QString("UPDATE games SET line = 'CC' WHERE id = %1").arg(second.id));
        QVERIFY(!library.load(second.id));
        QCOMPARE(library.unfinished().front().id, m_game.id);
    }

    void aFileThatDoesNotFitLeavesTheOldOne()
    {
        const QString path = folder().filePath("game.ogn");
        QVERIFY(writeAtomically(path, "old"));
        tl::expected<void, QString> written;
        if (!withRoomFor(100, [&] { written = writeAtomically(path, QByteArray(200, 'n')); })) {
            QSKIP("This system cannot limit the size of files");
        }
        QVERIFY(!written);
        QVERIFY(written.error().contains("game.ogn"));
        QCOMPARE(contentsOf(path), "old");
        QCOMPARE(folder().entryList(QDir::Files), QStringList{"game.ogn"});
    }
};

SOWSTONE_SUITE(library_trouble, LibraryTroubleTest)
#include "library_trouble_test.moc"
