#include "app/library/game_bin.h"
#include "app/library/game_search.h"
#include "app/library/game_store.h"
#include "app/library/people.h"
#include "app/library/position_index.h"
#include "app/library/search_index.h"
#include "app/support/language.h"
#include "engine/game/starts.h"
#include "tests/support/fixtures.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"

using namespace sowstone;
using namespace sowstone::test;

class GameSearchTest : public QObject {
    Q_OBJECT

    using Ids = QList<qint64>;

    Ids find(const GameQuery& query)
    {
        return m_library->catchUp() ? GameSearch(*m_library).find(query) : Ids{-1};
    }

    QString explored(const Game& game, const QString& player = {})
    {
        GameSearch search(*m_library);
        m_library->catchUp();
        QStringList rows;
        for (const auto& [move, games, south, draws, north] : search.explore(game, player).moves) {
            rows << toQString(move) + QString(" %1 %2/%3/%4").arg(games).arg(south).arg(draws).arg(north);
        }
        return rows.join('|');
    }

    void importClub()
    {
        m_library->import(R"(
[Event "Coupe d'Été"] [Date "2024.03.09"] [South "Zoë"] [North "IŞIK"] 1. A a 2. F {a trap} f 3. B 1-0
[Event "Winter"] [Date "2023.??.??"] [South "Ada"] [North "Zoë"] 1. F f 2. A a 3. C {été 很好的一步} 1/2-1/2
[Site "x'; DROP TABLE games; --"] [South "Işık"] [North "cpu:3"] 1. F e 0-1
[Variant "kalah"] [Date "2025.01.02"] [South "Ada"] [North "Bo"] 1. F *)",
                          {.addsDoubtful = true});
    }

    std::optional<QTemporaryDir> m_folder;
    std::optional<TestLibrary> m_library;

private slots:
    void init()
    {
        m_folder.emplace();
        m_library.emplace(m_folder->filePath("library.sqlite"));
    }

    void practiceAndAnalysesAreLeftOutOfTheExplorer()
    {
        m_library->import(R"([South "Ada"] [North "Bo"] 1. A a 1-0)");
        const StoredGame known = m_library->load(1).value();
        GameStore store(*m_library);
        store.save(playedOnFrom(known.game, known.record, {{.name = "Cy"}, {.name = "Di"}}));
        store.saveNotes({.game = gameOf("oware", {}, "B"), .record = "1. B {a thought} *"});
        m_library->catchUp();
        QCOMPARE(find({}).size(), 3);
        QCOMPARE(GameSearch(*m_library).explore(gameOf("oware")).games, Ids({1}));
    }

    void aPlayersSideNarrowsTheExplorerAndTheSearch()
    {
        m_library->import(R"([South "Ada"] [North "Bo"] 1. A a 1-0
[South "Bo"] [North "Ada"] 1. B b 1-0
[South "Bo"] [North "Ada"] 1. B c 1/2-1/2
[South "Bo"] [North "Ada"] 1. B d *)",
                          {.addsDoubtful = true});
        m_library->catchUp();
        const auto seen = [this](const QString& player, std::optional<Side> side) {
            const Exploration found = GameSearch(*m_library).explore(gameOf("oware"), player, side);
            return QList<qint64>{std::ssize(found.moves), found.games.size(), found.wins, found.draws,
                                 found.losses};
        };
        QCOMPARE(seen("ada", {}), Ids({2, 4, 1, 1, 1}));
        QCOMPARE(seen("ada", Side::South), Ids({1, 1, 1, 0, 0}));
        QCOMPARE(seen("ada", Side::North), Ids({1, 3, 0, 1, 1}));
        QCOMPARE(seen("", Side::North), Ids({2, 4, 0, 0, 0}));
        QCOMPARE(find({.player = "Ada", .side = Side::North}), Ids({4, 3, 2}));
        QCOMPARE(find({.player = "Bo", .side = Side::South, .result = GameQuery::Result::Won}), Ids({2}));
        QCOMPARE(find({.player = "Bo", .side = Side::North, .result = GameQuery::Result::Won}), Ids());
    }

    void aNameIsCompletedFromAnyOfItsWords()
    {
        m_library->import(R"([South "Canan Işık"] [North "Anna"] 1. A a 1-0)", {.addsDoubtful = true});
        const People people(*m_library);
        QCOMPARE(people.completions(" AN"), QStringList({"Anna"}));
        QCOMPARE(people.completions("isi ca"), QStringList({"Canan Işık"}));
        QCOMPARE(people.completions("%") + people.completions(" "), QStringList());
    }

    void eachCriterionFindsItsGames()
    {
        using enum GameQuery::Result;
        importClub();
        QCOMPARE(find({}), Ids({4, 3, 2, 1}));
        QCOMPARE(find({.player = " ışık"}), Ids({3, 1}));
        QCOMPARE(find({.player = "cpu:3"}), Ids({3}));
        QCOMPARE(find({.player = "Nobody"}), Ids());
        QCOMPARE(find({.player = "Ada", .rules = "oware"}), Ids({2}));
        QCOMPARE(find({.result = Drawn}), Ids({2}));
        QCOMPARE(find({.result = Unfinished}), Ids({4}));
        QCOMPARE(find({.player = "Zoë", .result = Won}), Ids({1}));
        QCOMPARE(find({.player = "Işık", .result = Lost}), Ids({3, 1}));
        QCOMPARE(find({.from = QDate(2023, 6, 1), .until = QDate(2024, 3, 9)}), Ids({2, 1}));
        QCOMPARE(find({.from = QDate(2024, 3, 10)}), Ids({4}));
        QCOMPARE(find({.event = "ete"}), Ids({1}));
        QCOMPARE(find({.words = "ÉTÉ"}), Ids({2, 1}));
        QCOMPARE(find({.words = "zoe tra"}), Ids({1}));
        QCOMPARE(find({.words = "isik"}), Ids({3, 1}));
        QCOMPARE(find({.words = "一步"}), Ids({2}));
        QCOMPARE(find({.positions = {gameOf("oware", {}, "F")}}), Ids({3, 2}));
    }

    void whatIsTypedIsNeverSyntax()
    {
        importClub();
        QCOMPARE(find({.words = "x'; DROP"}), Ids({3}));
        for (const char* typed : {"\"", "winter OR trap", "NOT", "event:winter", "(", "*", "%", "a\" OR \"b"}) {
            QCOMPARE(find({.words = typed}), Ids());
            QCOMPARE(find({.player = typed}), Ids());
        }
        QCOMPARE(m_library->error, "");
    }

    void aNameIsFoundWithoutItsKeyboard_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<bool>("found");
        const QStringList pairs{"Đặng Dang",   "Łukasz lukasz",      "Пётр Петр",     "Петр ПЁТР",
                                "أحمد احمد",   "مُحَمَّد محمد",          "محـــمد محمد",  "Søren soren",
                                "Weiß WEISS",  "Ọlásùnkànmí olasun", "Қайрат кайрат", "Ɔsɛi osei",
                                "Ἀθηνᾶ αθηνα", "שָׁלוֹם שלום",          "Dang Đặng",     "O’Neil o'neil"};
        for (const QString& pair : pairs) {
            QTest::newRow(qUtf8Printable(pair)) << pair.section(' ', 0, 0) << pair.section(' ', 1) << true;
        }
        QTest::newRow("an Indian vowel is a letter") << "सुमन" << "समन" << false;
    }

    void aNameIsFoundWithoutItsKeyboard()
    {
        QFETCH(QString, name);
        QFETCH(QString, typed);
        QFETCH(bool, found);
        m_library->import(QString("[South \"%1\"] F f *\n[South \"Other\"] F f *").arg(name));
        QCOMPARE(find({.words = typed}), found ? Ids({1}) : Ids());
    }

    void theSampleOfNamesIsFound()
    {
        m_library->import(*GameFile::open(dataFile("faults/names.ogn")));
        for (const char* typed : {"Dang", "Lukasz", "Петр", "احمد"}) {
            QVERIFY2(find({.words = typed}).size() == 1, typed);
        }
    }

    void theNameOfAGameFindsItsGames()
    {
        importClub();
        saveFinished(*m_library, "Bo", "Cy", GameResult::Draw, "kalah:stones=3");
        saveFinished(*m_library, "Bo", "Cy", GameResult::SouthWon, "toguz");
        QCOMPARE(find({.words = "Kalah"}), Ids({5, 4}));
        QCOMPARE(find({.words = "ada kal"}), Ids({4}));
        QCOMPARE(find({.words = "kumalak"}), Ids({6}));
        useLanguage("ru");
        const Ids inRussian = find({.words = "калах"}) + find({.words = "kalah"});
        useLanguage("en");
        QCOMPARE(inRussian, Ids({5, 4, 5, 4}));
    }

    void aGameWhoseKeyOnlyCollidesIsNotFound()
    {
        constexpr quint64 indexedBits = 0xFFFFC000000000FF;
        const Rules kalah;
        QHash<quint64, Position> seen;
        Position wanted;
        Position colliding;
        for (std::uint64_t seed = 0; wanted == colliding; ++seed) {
            wanted = randomStart(kalah, seed);
            const quint64 key = positionKey(kalah, wanted) & indexedBits;
            colliding = seen.value(key, wanted);
            seen.insert(key, wanted);
        }
        m_library->import(QString("[Variant \"kalah\"]\n[FEN \"%1\"]\n\n1. A 1-0").arg(toQString(colliding)));
        QCOMPARE(find({.positions = {Game(kalah, wanted)}}), Ids());
        QCOMPARE(find({.positions = {Game(kalah, colliding)}}), Ids({1}));
    }

    void aPositionIsStillFoundWhenTheGameThatProvedItHasGone()
    {
        m_library->import(QString("[Event \"x\"] F f *\n").repeated(3));
        QVERIFY(m_library->discard(1));
        QCOMPARE(GameSearch(*m_library).explore(gameOf("oware", {}, "F")).games, Ids({3, 2}));
        QCOMPARE(find({.positions = {gameOf("oware", {}, "F")}}), Ids({3, 2}));
    }

    void gamesAreSorted()
    {
        using enum GameQuery::Order;
        importClub();
        QCOMPARE(find({.order = Played}), Ids({4, 1, 2, 3}));
        QCOMPARE(find({.order = South}), Ids({4, 2, 3, 1}));
        QCOMPARE(find({.order = North}), Ids({4, 1, 2, 3}));
        QCOMPARE(find({.order = Length, .reversed = true}), Ids({4, 3, 1, 2}));
    }

    void daysAreReadAsPeopleTypeThem()
    {
        QCOMPARE(*GameSearch::readDay("2024", true), QDate(2024, 12, 31));
        QCOMPARE(*GameSearch::readDay(" 2024/2", true), QDate(2024, 2, 29));
        QCOMPARE(*GameSearch::readDay("9.3.2024", false), QDate(2024, 3, 9));
        QVERIFY(GameSearch::readDay("3/9/2024", false).error().contains("not a date"));
        QVERIFY(!GameSearch::readDay("2024-13", false));
    }

    void transpositionsCountTogether()
    {
        m_library->import(
            "[South \"Ada\"] 1. A a 2. B b 3. C 1-0\n[South \"Bo\"] 1. A a 2. B b 3. C 0-1\n[South \"Bo\"] 1. A b *",
            {.addsDoubtful = true});
        QCOMPARE(explored(gameOf("oware", {}, "A")), "a 2 1/0/1|b 1 0/0/0");
        QCOMPARE(explored(gameOf("oware", {}, "A"), "ada"), "a 1 1/0/0");
        QCOMPARE(explored(gameOf("kalah", {}, "A")), "");

        const QString start = "1-0-0-1-0-0-1-0-0-1-0-0-22-22-S";
        const auto record = [&](const char* moves) { return QString("[FEN \"%1\"] %2 *\n").arg(start, moves); };
        m_library->import(record("1. A a 2. D d 3. B") + record("1. D d 2. A a 3. B"), {.addsDoubtful = true});
        QCOMPARE(explored(gameOf("oware", start, "AdDa")), "B 2 0/0/0");
    }

    void theExplorerAgreesWithReplayingEveryGame()
    {
        std::mt19937 random(5);
        for (const char* rules :
             {"kalah:pits=3,stones=2", "oware:pits=2,stones=2", "omweso", "bao", "kalah:pie=on"}) {
            std::vector<Game> games(40, gameOf(rules));
            QString text;
            for (Game& game : games) {
                while (!game.isOver() && game.ply() < 30) {
                    std::ignore = game.play(game.legalMoves()[random() % game.legalMoves().size()]);
                }
                text += recordText({.game = game}) + '\n';
            }
            m_library->import(text, {.addsDoubtful = true});
            for (std::size_t ply = 0; ply < games[0].ply(); ++ply) {
                const Game here = games[0].upTo(ply);
                QMap<QString, int> expected;
                for (const Game& game : games) {
                    const std::size_t at =
                        std::ranges::find(game.earlier(), here.position()) - game.earlier().begin();
                    if (at < game.ply()) {
                        ++expected[toQString(game.line()[at])];
                    }
                }
                QMap<QString, int> found;
                for (const ExploredMove& move : GameSearch(*m_library).explore(here).moves) {
                    found[toQString(move.move)] = move.games;
                }
                QCOMPARE(found, expected);
            }
        }
    }

    void storedKeysNeverChange()
    {
        const Game game = gameOf("bao");
        QCOMPARE(positionKey(game.rules(), game.position()), 8431193111580526693ULL);
        QCOMPARE(codeOf(game.rules(), game.position(), Move(Cell::pit(Side::South, 6), Direction::Right)),
                 6 + (2 * 128));
    }

    void indexingCanBeStoppedAndGoesOn()
    {
        fillLibrary(m_library->file(), 1100);
        GameSearch search(*m_library);
        QCOMPARE(indexSome(m_library->database).value(), gamesPerSegment - 1);
        QCOMPARE(search.explore(Game()).games.size(), 1100 - gamesPerSegment + 1);
        QCOMPARE(search.find({.rules = "kalah"}).size(), 1100);
        QVERIFY(m_library->catchUp() && countUnindexed(*m_library) == 0);
        QCOMPARE(search.explore(Game()).games.size(), 1100);
    }

    void theIndexFollowsMovesAndNames()
    {
        StoredGame going{.game = gameOf("kalah", {}, "A"), .south = playerOf("Ada"), .north = playerOf("Bo")};
        QVERIFY(m_library->save(going));
        QCOMPARE(explored(Game()), "A 1 0/0/0");
        going.game = gameOf("kalah", {}, "B");
        going.declared = {.winner = Side::North, .reason = Outcome::Reason::Resignation};
        QVERIFY(m_library->save(going));
        QCOMPARE(explored(Game()), "B 1 0/0/1");
        QVERIFY(People(*m_library).rename("Ada", "Eve") && People(*m_library).remove("Bo"));
        QCOMPARE(find({.words = "eve"}), Ids({1}));
        QCOMPARE(find({.words = "ada"}) + find({.words = "bo"}), Ids());
    }

    void notesOnAPlayedGameChangeNoFactAndAreNeverOverwritten()
    {
        StoredGame played = saveFinished(*m_library, "Ada", "Bo", GameResult::SouthWon);
        const QString before = recordText(played);
        Record record = recordOf(played);
        record.notes[1] = "{ bold }";
        StoredGame first = withNotes(played, record);
        QVERIFY(m_library->saveNotes(first));
        QCOMPARE(recordText(*m_library->load(1)).simplified().remove(" { bold }"), before.simplified());
        QCOMPARE(find({.words = "bold"}), Ids({1}));
        QVERIFY(m_library->games().front().rated);

        record.notes[1] = "{ timid }";
        StoredGame second = withNotes(played, record);
        QVERIFY(m_library->saveNotes(second));
        QCOMPARE(find({.words = "bold"}) + find({.words = "timid"}), Ids({1, 2}));
    }

    void aDeletionSparesWhatCountsAndCanBeUndone()
    {
        importClub();
        saveFinished(*m_library, "Ada", "Bo", GameResult::Draw);
        StoredGame annotated = *m_library->load(1);
        annotated.record.replace("a trap", "a snare");
        QVERIFY(m_library->saveNotes(annotated));
        const QString before = explored(gameOf("oware"));

        GameBin bin;
        QCOMPARE(bin.putBack(*m_library), 0);
        QCOMPARE(bin.take(*m_library, {1, 2, 5}), 2);
        QCOMPARE(GameSearch(*m_library).explore(gameOf("oware")).games, Ids({3}));
        QCOMPARE(find({.words = "snare"}), Ids());
        QCOMPARE(bin.putBack(*m_library), 2);
        QCOMPARE(find({.words = "snare"}), Ids({1}));
        QCOMPARE(explored(gameOf("oware")), before);
        importClub();
        QCOMPARE(find({}).size(), 5);
    }

    void notesAreRescued()
    {
        StoredGame played = saveFinished(*m_library, "Ada", "Bo", GameResult::Draw);
        Record record = recordOf(played);
        record.notes[1] = "{ bold }";
        played = withNotes(played, record);
        QVERIFY(m_library->saveNotes(played));
        const QString damaged = m_library->file();
        m_library.emplace(m_folder->filePath("new.sqlite"));
        QCOMPARE(m_library->database.rescue({damaged})->games, 1);
        QCOMPARE(find({.words = "bold"}), Ids({1}));
    }
};

SOWSTONE_SUITE(game_search, GameSearchTest)
#include "game_search_test.moc"
