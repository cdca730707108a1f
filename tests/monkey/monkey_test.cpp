// SOWSTONE_MONKEY_INPUTS and SOWSTONE_MONKEY_SEED ask for another run than the short one.

#include "app/settings/settings.h"
#include "app/support/language.h"
#include "app/text/strings.h"
#include "tests/monkey/monkey.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"
#include "tests/support/user_folders.h"

#include <QDesktopServices>
#include <QLibraryInfo>
#include <QOperatingSystemVersion>
#include <QRegularExpression>

using namespace sowstone;
using namespace sowstone::test;

class MonkeyTest : public QObject {
    Q_OBJECT

    static constexpr int shortRun = 1500;
    static constexpr int leastMovesByCpu = 10;
    static constexpr int leastInputsMeanwhile = 30;

    struct Tally {
        int inputs = 0;
        int whileThinking = 0;
        int whileAnimating = 0;
        int movesByPeople = 0;
        int movesByCpu = 0;
        int gamesFinished = 0;
        int launches = 0;
        int boardsCounted = 0;
        QSet<QString> views;
        QSet<QString> games;
    };

    static int setting(const char* variable, int usual)
    {
        return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : usual;
    }

    void launch()
    {
        m_app.reset();
        // The monkey may have turned the animations off.
        Settings settings;
        settings.setAnimationSpeed(m_tally.launches % 2 == 0 ? Settings::Fast : Settings::Normal);
        settings.setReducedMotion(false);
        settings.setWindowWidth(800); // painting the wood is most of the work
        settings.setWindowHeight(500);
        useLanguage(settings.language());
        m_app.emplace();
        const GameController& game = m_app->game();
        m_app->game().setSeed(++m_tally.launches);
        connect(&game, &GameController::moved, this, [this, &game](int cell) {
            ++(game.players()[Cell::fromId(cell).side()].cpu ? m_tally.movesByCpu : m_tally.movesByPeople);
            m_tally.games << toQString(game.game().rules().game());
            m_tally.gamesFinished += game.game().isOver() ? 1 : 0;
        });
    }

    static bool isThinking(GameController& game)
    {
        return game.isStarted() && game.session().phase() == Session::Phase::Playing && !game.isBrowsing() &&
               !game.personToMove();
    }

    static int lyingOn(BoardModel& board)
    {
        int lying = 0;
        for (const Cell place : board.position().shape.cells()) {
            lying += board.stones()->stonesIn(place);
        }
        return lying;
    }

    /// Of the captured mandarins that are drawn beside a store.
    static int worthBeside(const BoardModel& board, Cell store)
    {
        int worth = 0;
        for (int row = 0; store.isStore() && row < board.rowCount(); ++row) {
            const QModelIndex index = board.index(row);
            const QRectF beside =
                board.layout().trophyArea(store.side(), Cell::fromId(index.data(BoardModel::CellRole).toInt()));
            worth += index.data(BoardModel::MandarinAreaRole).toRectF() == beside ? board.mandarinWorth() : 0;
        }
        return worth;
    }

    /// Every stone is drawn once, and at rest lies in the cell that counts it.
    void countStones(QQuickItem& picture)
    {
        auto* board = picture.property("board").value<BoardModel*>();
        const StoneModel& stones = *board->stones();
        const auto isStone = [](const QQuickItem* item) { return typeOf(*item) == "Stone"; };
        QCOMPARE(std::ranges::count_if(visibleIn(picture), isStone), lyingOn(*board) + stones.held());
        for (const Cell cell : board->position().shape.cells()) {
            QVERIFY(board->isAnimating() ||
                    stones.stonesIn(cell) + worthBeside(*board, cell) == board->position()[cell]);
        }
        // Only Ô ăn quan takes stones off the board.
        QVERIFY(board->position().shape.hasSquares || lyingOn(*board) + stones.held() == stones.rowCount());
        QVERIFY(board->isAnimating() || stones.held() == 0);
        ++m_tally.boardsCounted;
    }

    void inspect()
    {
        for (QQuickItem* item : m_app->items()) {
            const std::string_view type = typeOf(*item);
            if (type == "Board") {
                countStones(*item);
            } else if (!type.starts_with("QQuick") && type.ends_with("View")) {
                m_tally.views << toQString(type);
            }
        }
        GameController& controller = m_app->game();
        if (controller.isStarted()) {
            const Game& game = controller.game();
            if (!game.rules().shape().hasSquares && game.position().round == game.start().round) {
                QCOMPARE(game.position().totalStones(), game.start().totalStones());
                QCOMPARE(controller.board()->stones()->rowCount(), game.start().totalStones());
            }
            QVERIFY(controller.board()->isAnimating() || controller.board()->position() == game.position());
        }
        m_tally.whileThinking += isThinking(controller) ? 1 : 0;
        m_tally.whileAnimating += controller.board()->isAnimating() ? 1 : 0;
    }

    [[nodiscard]] bool hasBeenAround() const
    {
        return m_tally.views.size() >= 10 && m_tally.movesByPeople >= 30 &&
               m_tally.movesByCpu >= leastMovesByCpu && m_tally.gamesFinished >= 1 &&
               m_tally.whileThinking >= leastInputsMeanwhile &&
               m_tally.whileAnimating >= leastInputsMeanwhile && m_tally.boardsCounted >= 300 &&
               m_tally.launches >= 2;
    }

    /// Sets up what is still missing. The monkey can lose itself among the lessons for thousands of inputs, and
    /// on a busy machine a search or a move can be over between two of them.
    void leadOn()
    {
        GameController& game = m_app->game();
        game.board()->setProperty("pace", 0.1);
        if (m_tally.launches < 2) {
            QTest::keyClick(&m_app->window(), Qt::Key_Q, Qt::ControlModifier);
        } else if (m_tally.whileThinking < leastInputsMeanwhile) {
            QCOMPARE(game.start("toguz", "cpu:depth=64", "Ada", true), "");
        } else if (m_tally.whileAnimating < leastInputsMeanwhile) {
            game.board()->setProperty("pace", 1000);
            QCOMPARE(game.start("kalah", "Ada", "Bo", true), "");
            game.playNumber(1);
        } else if (m_tally.movesByCpu < leastMovesByCpu || m_tally.gamesFinished == 0) {
            playShortGame(game);
        }
    }

    /// The monkey itself may never finish one: it is seldom on the board for long.
    static void playShortGame(GameController& game)
    {
        // A dialog that the monkey has left open may hold the game up, and a later call then tries again.
        constexpr int mostLooks = 2000;
        QCOMPARE(game.start("kalah:pits=3,stones=2", "Ada", "cpu:2", true), "");
        for (int look = 0; look < mostLooks && !game.game().isOver(); ++look) {
            if (game.personToMove()) {
                game.playNumber(game.game().legalMoves().front().pit.index() + 1);
            }
            QTest::qWait(5);
        }
    }

    void report() const
    {
        const auto listed = [](const QSet<QString>& set) {
            QStringList names = set.values();
            names.sort();
            return QString("%1 (%2)").arg(names.size()).arg(names.join(' '));
        };
        qInfo(
            "%d clicks and keys, %d as the computer thought and %d during a move. %d moves by people, %d by the "
            "computer, %d games finished, %d launches. Views: %s. Games: %s",
            m_tally.inputs, m_tally.whileThinking, m_tally.whileAnimating, m_tally.movesByPeople,
            m_tally.movesByCpu, m_tally.gamesFinished, m_tally.launches, qPrintable(listed(m_tally.views)),
            qPrintable(listed(m_tally.games)));
    }

    UserFolders m_home;
    std::optional<AppWindow> m_app;
    Tally m_tally;

public slots:
    void ignoreLink(const QUrl& /*url*/) {}

public:
    static void initMain()
    {
        AppWindow::keepOffTheDesktop();
        qputenv("QTEST_FUNCTION_TIMEOUT", "36000000"); // ten hours; ctest has its own limit for the short run
    }

private slots:
    void initTestCase()
    {
        qputenv("HOME", QFile::encodeName(m_home.path({})));
        qputenv("XDG_DOCUMENTS_DIR", QFile::encodeName(m_home.path("Documents")));
        // What it types as an engine's command must not run. Windows finds Qt's libraries by the same path.
        const bool isWindows = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;
        qputenv("PATH", QFile::encodeName(isWindows ? QLibraryInfo::path(QLibraryInfo::BinariesPath)
                                                    : m_home.path("none")));
        for (const char* scheme : {"file", "http", "https"}) {
            QDesktopServices::setUrlHandler(scheme, this, "ignoreLink");
        }
        QVERIFY(QDir().mkpath(m_home.path("Documents")));
        Settings().setBuildsTables(false);
        Settings().setLearnsGames(false);
        fillLibrary(Database::defaultFile(), 20, 4);
    }

    void cleanupTestCase()
    {
        for (const char* scheme : {"file", "http", "https"}) {
            QDesktopServices::unsetUrlHandler(scheme);
        }
    }

    void cleanup() { m_app.reset(); }

    void randomInputBreaksNothingAndLosesNoStone()
    {
        // There is no sound server, and on Windows no decoder of media. And now and then Qt stops its own
        // animation driver twice, to no effect.
        QTest::failOnWarning(QRegularExpression(
            "^(?!PulseAudioService|No QtMultimedia backends|QUnifiedTimer::stopAnimationDriver: driver is not running)"));
        const int inputs = setting("SOWSTONE_MONKEY_INPUTS", shortRun);
        Monkey monkey(setting("SOWSTONE_MONKEY_SEED", 1), m_home.path("Documents"));
        launch();
        // Timing makes the runs of one seed differ, so an unlucky one goes on for longer.
        while (m_tally.inputs < inputs || (!hasBeenAround() && m_tally.inputs < inputs + 10'000)) {
            if (m_tally.inputs >= inputs && m_tally.inputs % 100 == 0) {
                leadOn();
            }
            monkey.act(*m_app);
            ++m_tally.inputs;
            if (m_app->hasQuit()) {
                launch();
            }
            inspect();
            if (QTest::currentTestFailed()) {
                break;
            }
            if (m_tally.inputs % (inputs / 20 + 1) == 0 && inputs > shortRun) {
                report();
            }
        }
        report();
        QVERIFY(QTest::currentTestFailed() || hasBeenAround());
    }

    void everyGameThatItLeftHasAllItsStones()
    {
        TestLibrary library;
        const QList<GameSummary> games = library.games();
        QVERIFY(games.size() > 20);
        for (const GameSummary& summary : games) {
            const auto stored = library.load(summary.id);
            QVERIFY(stored);
            QCOMPARE(stored->game.position().totalStones(), stored->game.start().totalStones());
            QCOMPARE(stored->game.position().tally(Side::South), summary.southStore);
            QCOMPARE(stored->game.position().tally(Side::North), summary.northStore);
        }
        QCOMPARE(library.error, "");
    }
};

SOWSTONE_SUITE(monkey, MonkeyTest)
#include "monkey_test.moc"
