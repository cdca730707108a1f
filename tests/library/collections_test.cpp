#include "app/backup/backup.h"
#include "app/library/collections.h"
#include "app/library/game_bin.h"
#include "app/library/game_search.h"
#include "tests/support/fixtures.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"
#include "tests/support/user_folders.h"

using namespace sowstone;
using namespace sowstone::test;

class CollectionsTest : public QObject {
    Q_OBJECT

    /// A game for each letter, which is South's name.
    void import(const QString& name, const QByteArray& letters)
    {
        QByteArray text;
        for (const char letter : letters) {
            text += "[South \"" + QByteArray(1, letter) + "\"] F f *\n";
        }
        writeFile(m_home->path(name), text);
        m_library->import(GameFile::open(m_home->path(name)).value());
    }

    /// Each collection with those letters of its games.
    QString outline()
    {
        QStringList all;
        for (const QString& name : collections().names()) {
            all << name + ':';
            for (const qint64 id :
                 GameSearch(*m_library).find({.collection = name, .order = GameQuery::Order::South})) {
                all.last() += m_library->load(id)->south.name;
            }
        }
        return all.join(' ');
    }

    Collections collections() { return Collections(*m_library); }
    UndoneImport undo() { return undoImport(*m_library, lastImport(*m_library)); }

    std::optional<UserFolders> m_home;
    std::optional<TestLibrary> m_library;

private slots:
    void init()
    {
        m_library.reset();
        m_home.emplace();
        m_library.emplace();
    }

    void aFileHasOneCollectionWithAllItsGames()
    {
        import("club.ogn", "ab");
        import("Cup 2.0.pgn", "bc");
        m_library->import("[South \"pasted\"] F f *");
        QCOMPARE(outline(), "club:ab Cup 2.0:bc");
        QVERIFY(collections().rename("CLUB", "Almaty"));
        import("club.ogn", "abd");
        QCOMPARE(outline(), "Almaty:abd Cup 2.0:bc");
        import(QString(100, 'x') + ".ogn", "a");
        QCOMPARE(collections().names().last(), QString(Collections::maxNameLength, 'x'));
    }

    void undoingAnImportLeavesThemAsTheyWere()
    {
        import("club.ogn", "ab");
        import("club.ogn", "abc");
        import("cup.ogn", "bd");
        import("known.ogn", "a");
        QCOMPARE(undo().uncollected, 1);
        QCOMPARE(outline(), "club:abc cup:bd");
        QVERIFY(collections().add("mine", {4}) && collections().add("empty", {}));
        undo();
        QCOMPARE(outline(), "club:abc empty:");
        undo();
        QCOMPARE(outline(), "club:ab empty:");

        StoredGame annotated = *m_library->load(1);
        QVERIFY(m_library->saveNotes(annotated));
        undo();
        QCOMPARE(outline(), "club:a empty:");
        QCOMPARE(lastImport(*m_library), 0);
    }

    void thePlayerFillsRenamesAndRemovesThem()
    {
        import("club.ogn", "abc");
        QCOMPARE(collections().add(" <b>My\n best ", {1, 2, 99}).value(), "<b>My best");
        QCOMPARE(collections().add("<B>MY BEST", {2, 3}).value(), "<b>My best");
        QVERIFY(collections().takeOut("club", {2}));
        QCOMPARE(outline(), "<b>My best:abc club:ac");
        QVERIFY(!collections().add(" ", {1}) && !collections().add(QString(65, 'x'), {1}));
        QVERIFY(!collections().rename("<b>My best", "Club") && !collections().rename("none", "x"));
        QVERIFY(collections().rename("club", "Club") && collections().remove("<b>My best"));
        QCOMPARE(outline(), "Club:ac");
        QCOMPARE(m_library->games().size(), 3);
    }

    void deletedGamesComeBackIntoThoseThatAreLeft()
    {
        import("club.ogn", "ab");
        import("cup.ogn", "b");
        GameBin bin;
        QCOMPARE(bin.take(*m_library, {1, 2}), 2);
        QCOMPARE(outline(), "club: cup:");
        QVERIFY(collections().remove("cup"));
        QCOMPARE(bin.putBack(*m_library), 2);
        QCOMPARE(outline(), "club:ab");
    }

    void theySurviveARestoreAndDamage()
    {
        import("club.ogn", "ab");
        QVERIFY(collections().rename("club", "Almaty") && collections().add("mine", {2}));
        QVERIFY(Backup::write(m_library->database, m_home->path("all.sowstone")));
        QVERIFY(collections().remove("mine"));
        m_library.emplace();
        QVERIFY(Backup::restore(m_library->database, m_home->path("all.sowstone")));
        QCOMPARE(outline(), "Almaty:ab mine:b");

        const QString file = m_library->file();
        m_library.reset();
        writeFile(file, contentsOf(file).replace(0, 60, QByteArray(60, 'x')));
        m_library.emplace();
        QVERIFY(!m_library->news.isEmpty());
        import("club.ogn", "c");
        QCOMPARE(outline(), "Almaty:abc mine:b");
    }

    void aRescueJoinsThemWithThoseThatAreHere()
    {
        StoredGame going{.game = gameOf("kalah", {}, "C"), .south = playerOf("g")};
        QVERIFY(m_library->save(going));
        import("club.ogn", "a");
        const QString earlier = m_home->path("earlier.sqlite");
        const QString later = m_library->file();
        writeFile(earlier, contentsOf(later));
        import("cup.ogn", "ab");
        runSql(later, "UPDATE games SET updated_at = updated_at + 1");

        m_library.emplace(earlier);
        import("mine.ogn", "z");
        QVERIFY(collections().add("mine", {going.id}) && collections().rename("club", "Almaty"));
        QVERIFY(m_library->database.rescue({later}));
        QCOMPARE(outline(), "Almaty:a cup:ab mine:gz");
    }
};

SOWSTONE_SUITE(collections, CollectionsTest)
#include "collections_test.moc"
