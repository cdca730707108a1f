#include "engine/knowledge/opening_book.h"
#include "engine/solver/solver.h"
#include "tests/engine/solver/scattered.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

using namespace sowstone;
using namespace sowstone::detail;
using namespace sowstone::test;

class OpeningBookTest : public QObject {
    Q_OBJECT

    static std::string smallBook()
    {
        OpeningBook book(PackedGame::Kalah);
        book.add(gameOf("kalah").position(), {.margin = 8, .move = pitOf('C')});
        book.add(gameOf("kalah", {}, "F").position(), {.margin = -4, .move = pitOf('b')});
        return book.toText();
    }

private slots:
    void theBuiltInBooksAreSoundAndSmall()
    {
        std::size_t bytes = 0;
        for (const char* name : packedRules) {
            const PackedGame game = *packedGameOf(rulesOf(name));
            QVERIFY2(OpeningBook::fromText(game, builtInBookText(game)), name);
            bytes += builtInBookText(game).size();
        }
        QVERIFY(bytes < 2000000);
    }

    void theBookAgreesWithTheKnownOpeningValues()
    {
        for (const QStringList& row : readTable(dataFile("openings.tsv")).last(2)) {
            const Game game = gameOf(row[0]);
            Solver solver(game.rules());
            const SolveLimits noSearch{.nodes = 0};
            const Solution start = solver.solve(game, noSearch).value();
            QVERIFY(start.fromBook);
            QCOMPARE(start.move, pitOf('C'));
            QCOMPARE(start.margin, row[3].toInt());
            int inBook = 0;
            for (const Move& move : game.legalMoves()) {
                const Game next = gameOf(row[0], {}, toQString(move));
                if (const auto reply = solver.solve(next, noSearch)) {
                    const int sign = next.position().toMove() == Side::South ? 1 : -1;
                    QCOMPARE(sign * reply->margin, row[1 + move.pit.index()].toInt());
                    ++inBook;
                }
            }
            QVERIFY(inBook >= 3);
            QVERIFY(!Solver(game.rules(), {.useBook = false}).solve(game, noSearch));
        }
    }

    void mangalaIsADraw()
    {
        const Game game = gameOf("mangala");
        QCOMPARE(Solver(game.rules()).solve(game, {.nodes = 0}).value().margin, 0);
    }

    void neighbouringEntriesAgreeWithEachOther()
    {
        int compared = 0;
        for (const char* name : packedRules) {
            const Rules rules = rulesOf(name);
            const PackedGame game = *packedGameOf(rules);
            const OpeningBook& book = OpeningBook::builtIn(game);
            for (const QString& line : toQString(builtInBookText(game)).split('\n').filter("-S ")) {
                const Position position = gameOf(name, line.section(' ', 0, 0)).position();
                const BookMove best = *book.find(position);
                for (const Move& move : legalMoves(rules, position)) {
                    const Position next = play(rules, position, move);
                    if (const auto reply = book.find(next)) {
                        const int margin = next.toMove() == position.toMove() ? reply->margin : -reply->margin;
                        QVERIFY2(move == best.move ? margin == best.margin : margin <= best.margin,
                                 qPrintable(line));
                        ++compared;
                    }
                }
            }
        }
        QVERIFY(compared > 10);
    }

    void anEntryServesEitherSideWithAnyStores()
    {
        const OpeningBook book = OpeningBook::fromText(PackedGame::Kalah, smallBook()).value();
        const auto found = book.find(gameOf("kalah", "4-4-4-4-4-4-4-4-4-4-4-4-5-2-N").position());
        QCOMPARE(found->margin, 5);
        QCOMPARE(found->move, pitOf('c'));
        QCOMPARE(book.find(gameOf("kalah", {}, "F").position())->margin, -4);
        QVERIFY(!book.find(gameOf("kalah", {}, "A").position()));
    }

    void windowsLineEndingsDoNoHarm()
    {
        const std::string text = toQString(smallBook()).replace("\n", "\r\n").toStdString();
        QCOMPARE(OpeningBook::fromText(PackedGame::Kalah, text).value().size(), 2U);
    }

    void aDamagedBookIsRefusedWhole()
    {
        const std::string text = smallBook();
        QVERIFY(!OpeningBook::fromText(PackedGame::Ayo, text));
        for (std::size_t index = 0; index + 1 < text.size(); ++index) {
            std::string flipped = text;
            flipped[index] ^= 1;
            QVERIFY2(!OpeningBook::fromText(PackedGame::Kalah, flipped), flipped.c_str());
            QVERIFY(!OpeningBook::fromText(PackedGame::Kalah, text.substr(0, index)));
        }
    }

    void anImpossibleEntryIsRefusedDespiteItsChecksum()
    {
        const auto isRead = [](const char* position, int margin) {
            OpeningBook book(PackedGame::Kalah);
            book.add(gameOf("kalah", position).start(), {.margin = margin, .move = pitOf('A')});
            return OpeningBook::fromText(PackedGame::Kalah, book.toText()).has_value();
        };
        constexpr const char* fourStones = "2-0-0-0-0-0-2-0-0-0-0-0-0-0-S";
        QVERIFY(isRead(fourStones, 4) && isRead(fourStones, -4));
        QVERIFY(!isRead(fourStones, 6) && !isRead(fourStones, -6));
        QVERIFY(!isRead(fourStones, 1));
        QVERIFY(!isRead("4-0-0-0-0-0-0-0-0-0-0-0-0-0-S", 4));
    }
};

SOWSTONE_SUITE(opening_book, OpeningBookTest)
#include "opening_book_test.moc"
