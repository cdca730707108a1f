#include "app/painting/table/tabletop.h"
#include "app/text/piece_words.h"
#include "app/text/play_words.h"
#include "app/text/player_words.h"
#include "app/text/result_words.h"
#include "app/text/rules_text.h"
#include "app/ui/board/board_model.h"
#include "tests/support/fixtures.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace sowstone;
using namespace sowstone::test;

/// What is drawn and said round a board.
class TableTest : public QObject {
    Q_OBJECT

    static double luminance(QRgb colour)
    {
        const auto linear = [](int part) {
            return part <= 10 ? part / 255.0 / 12.92 : std::pow(((part / 255.0) + 0.055) / 1.055, 2.4);
        };
        return (0.2126 * linear(qRed(colour))) + (0.7152 * linear(qGreen(colour))) +
               (0.0722 * linear(qBlue(colour)));
    }

    static Players playersOf(const char* south, const char* north)
    {
        return {playerOf(south), playerOf(north)};
    }

    static QVariant shown(const BoardModel& board, Cell cell, BoardModel::Role role)
    {
        return board.match(board.index(0), BoardModel::CellRole, cell.id(), 1, Qt::MatchExactly)
            .at(0)
            .data(role);
    }

private slots:
    void initTestCase() { useLanguage("en"); }

    /// The views' test of contrast holds every ink to these two bounds.
    void everyPixelOfEverySettingCanBearText()
    {
        for (int board = 0; board <= static_cast<int>(Look::Board::Sand); ++board) {
            for (const bool light : {false, true}) {
                const QImage picture = paintTabletop({400, 250}, 1, static_cast<Look::Board>(board), light);
                std::set<QRgb> colours;
                for (int y = 0; y < picture.height(); ++y) {
                    for (int x = tableBorder; x < picture.width() - tableBorder; ++x) {
                        colours.insert(picture.pixel(x, y));
                    }
                }
                QVERIFY(colours.size() > 20);
                QVERIFY(std::ranges::all_of(colours, [light](QRgb colour) {
                    return light ? luminance(colour) >= 0.62 : luminance(colour) <= 0.06;
                }));
            }
        }
    }

    void piecesAreCalledWhatTheBoardShowsAndNamesAreLeftAlone()
    {
        const auto told = [](const char* rules) {
            const Rewording pieces = PieceWords::of(rulesOf(rules));
            MoveSummary move;
            move.captured = 3;
            return PlayWords::turn(move, 1, rulesOf(rules), playersOf("Stones", "Bo"));
        };
        QCOMPARE(told("kalah"), "Stones captured 3 stones.");
        QCOMPARE(told("oware"), "Stones captured 3 seeds.");
        QCOMPARE(told("congkak"), "Stones captured 3 shells.");
        QCOMPARE(PieceWords::of(rulesOf("oware")).applied("Stones in Sowstone, stone."),
                 "Seeds in Sowstone, seed.");
        QVERIFY(RulesText::sections(rulesOf("oware")).front().text.contains("stones"));
    }

    void toguzKeepsItsStoresInTheMiddle()
    {
        QVERIFY(RulesText::sections(rulesOf("toguz")).front().text.contains("in the middle"));
        QVERIFY(RulesText::sections(rulesOf("kalah")).front().text.contains("on your right"));
    }

    void theWindowsRulesHaveTheTerminalsSectionsWithoutItsJargon()
    {
        for (const GameWords::Named& named : GameWords::namedRules()) {
            const auto plain = RulesText::sections(named.rules);
            const auto terse = RulesText::sections(named.rules, RulesText::Wording::Terse);
            QVERIFY(
                std::ranges::equal(plain, terse, {}, &RulesText::Section::title, &RulesText::Section::title));
            for (const RulesText::Section& section : plain) {
                QVERIFY2(
                    !section.text.contains(QRegularExpression("legal move|occurs for the second|not sown")),
                    qPrintable(section.text));
            }
        }
    }

    void aCharacterIsToldFromItsNamesake()
    {
        QCOMPARE(PlayerWords::name(playersOf("Ada", "cpu:3"), Side::North), "Kiko");
        QCOMPARE(PlayerWords::name(playersOf("kiko", "cpu:3"), Side::North), "Kiko (Computer)");
        QCOMPARE(PlayerWords::name(playersOf("cpu:3", "cpu:3"), Side::North), "Kiko (North)");
        QCOMPARE(PlayerWords::listed(playerOf("cpu:rating=1100").cpu.value()), "Echo");
    }

    void aResultSpeaksToItsPlayers()
    {
        const Outcome southWon{.winner = Side::South, .reason = Outcome::Reason::Resignation};
        QCOMPARE(ResultWords::headline(playersOf("Ada", "cpu:1"), southWon), "You win!");
        QCOMPARE(ResultWords::headline(playersOf("cpu:1", "Ada"), southWon), "Pip wins this time.");
        QCOMPARE(ResultWords::headline(playersOf("Ada", "Bo"), southWon), "Ada wins!");
        QCOMPARE(ResultWords::series(playersOf("Player 1", "Player 2"), {0, 1}),
                 "Player 2 leads by 1 game to 0.");
        const Game close = gameOf("kalah", "1-0-0-0-0-0-0-0-0-0-5-1-17-24-S", "A");
        QCOMPARE(ResultWords::consolation(close, close.outcome().value()),
                 "So close! You were only 2 stones behind. Your best move captured 6 stones.");
    }

    void aPreviewDrawsItsPath()
    {
        const Game game = gameOf("kalah");
        BoardModel board;
        board.show(game.rules(), game.position());
        board.point({.preview = previewOf(game, pitOf('E'))});
        // To F, into the store, out of it, and along the top row.
        QCOMPARE(board.arrows()->rowCount(), 4);
        int rightwards = 0;
        for (int row = 0; row < 4; ++row) {
            rightwards += std::abs(board.arrows()->at(row).angle) < 1 ? 1 : 0;
        }
        QCOMPARE(rightwards, 2);
        board.point({});
        QCOMPARE(board.arrows()->rowCount(), 0);
    }

    void aCaptureIsAGainOrALossByWhoLooks()
    {
        const Game game = gameOf("kalah", "1-0-2-0-0-0-1-0-0-0-5-0-0-0-S", "A");
        for (const auto& [viewer, mark] : {std::pair(std::optional(Side::South), BoardModel::Capture),
                                           {Side::North, BoardModel::Loss},
                                           {std::nullopt, BoardModel::Capture}}) {
            BoardModel board;
            board.show(game.rules(), game.start());
            board.point({.viewer = viewer});
            QSet<int> seen;
            connect(&board, &BoardModel::dataChanged, this,
                    [&] { seen << shown(board, pitOf('e'), BoardModel::MarkRole).toInt(); });
            // So slowly that no machine passes over the cue.
            board.setProperty("pace", 1000);
            Events capture = game.eventsOf(0);
            std::erase_if(capture, [](const Event& event) { return event.kind != Event::Kind::Captured; });
            board.animate(capture);
            QCOMPARE(seen, QSet<int>{mark});
        }
    }

    void aCapturedMandarinLiesByItsTakersStoreInPlaceOfItsWorth()
    {
        Game game = gameOf("oanquan", "0-0-1-0-0-2Q-0-0-0-0-0-3Q-43-1-S");
        QVERIFY(game.play(Move(pitOf('C'), Direction::Right)).has_value());
        const Cell square = Cell::pit(Side::South, 5);
        BoardModel played;
        played.show(game.rules(), game.start());
        played.animate(game.eventsOf(0));
        played.finishAnimation();
        BoardModel resumed;
        resumed.show(game.rules(), game.position(), Trophies::of(game, 1));
        for (BoardModel* board : {&played, &resumed}) {
            QVERIFY(shown(*board, square, BoardModel::MandarinShownRole).toBool());
            QCOMPARE(shown(*board, square, BoardModel::MandarinAreaRole).toRectF(),
                     board->layout().trophyArea(Side::South, square));
            QCOMPARE(shown(*board, Cell::store(Side::South), BoardModel::CountRole), 55);
            QCOMPARE(board->stones()->stonesIn(Cell::store(Side::South)), 45);
        }
    }
};

SOWSTONE_SUITE(table, TableTest)
#include "app/text/game_words.h"
#include "table_test.moc"
