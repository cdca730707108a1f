#include "app/support/language.h"
#include "app/ui/board/game_controller.h"
#include "app/ui/library/game_file_list.h"
#include "app/ui/library/local_files.h"
#include "engine/rules/notation.h"
#include "qml/interface.h"
#include "tests/support/app_window.h"
#include "tests/support/fixtures.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"
#include "tests/support/user_folders.h"

#include <QClipboard>
#include <QMimeData>
#include <QQmlComponent>
#include <QQmlEngine>
#include <QQuickItem>
#include <QQuickWindow>
#include <QRegularExpression>

using namespace sowstone;
using namespace sowstone::test;

/// In C++, which unlike QML can reach the clipboard, files and drops.
class RecordActionsTest : public QObject {
    Q_OBJECT

    /// Qt's own file dialog is a part of the window in Qt 6.4, and later a window of its own.
    QQuickWindow* topWindow() const
    {
        for (QWindow* window : QGuiApplication::allWindows()) {
            if (window != m_window.get() && window->isVisible()) {
                return qobject_cast<QQuickWindow*>(window);
            }
        }
        return m_window.get();
    }

    void press(Qt::Key key, Qt::KeyboardModifiers more = {})
    {
        QTest::keyClick(topWindow(), key, Qt::ControlModifier | more);
        waitForReading();
    }

    GameFileList& fileList() const { return *m_actions->findChild<GameFileList*>(); }
    /// The board of the game, or that of the study which a record has gone to.
    BoardPresenter& shown() const { return *m_actions->property("shown").value<BoardPresenter*>(); }

    void waitForReading() { QTRY_VERIFY(!fileList().isReading()); }

    void paste(const QString& text)
    {
        QGuiApplication::clipboard()->setText(text);
        press(Qt::Key_V);
    }

    Qt::DropAction drop(const QMimeData& dropped)
    {
#if QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)
        const QPointF place(100, 100);
#else
        const QPoint place(100, 100);
#endif
        const Qt::DropActions offered = Qt::MoveAction | Qt::CopyAction;
        QDragEnterEvent enter(place, offered, &dropped, Qt::LeftButton, Qt::ShiftModifier);
        QDropEvent release(place, offered, &dropped, Qt::LeftButton, Qt::ShiftModifier);
        QCoreApplication::sendEvent(m_window.get(), &enter);
        QCoreApplication::sendEvent(m_window.get(), &release);
        waitForReading();
        return release.dropAction();
    }

    QObject* dialog() const { return m_actions->findChild<QObject*>("fileDialog"); }

    /// Into Qt's own save dialog, as a person would.
    void type(const QString& name)
    {
        const auto fields = m_window->findChildren<QQuickItem*>("fileNameTextField");
        QVERIFY(!fields.isEmpty());
        QQuickItem* field = fields.back();
        field->window()->requestActivate();
        field->forceActiveFocus();
        QTRY_VERIFY(field->hasActiveFocus());
        press(Qt::Key_A);
        for (const QChar character : name) {
            QTest::keyClick(topWindow(), character.toLatin1());
        }
    }

    void saveAs(const QString& name)
    {
        type(name);
        QMetaObject::invokeMethod(m_window->findChildren<QQuickItem*>("fileNameTextField").back(),
                                  "editingFinished");
        QMetaObject::invokeMethod(dialog(), "accept");
        waitForDialogToClose();
    }

    static QQuickItem* fileRow(QQuickItem& item, const QString& name)
    {
        for (QQuickItem* child : item.childItems()) {
            if (QQuickItem* found = child->property("fileName") == name ? child : fileRow(*child, name)) {
                return found;
            }
        }
        return nullptr;
    }

    void waitForDialogToClose()
    {
        QTRY_VERIFY(dialog() == nullptr);
        m_window->requestActivate(); // as a window manager would
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    }

    /// It outlives the dialog, since Windows removes no folder that is being watched.
    QDir freshDocuments() const
    {
        QTemporaryDir folder(m_home.path("documents-XXXXXX"));
        folder.setAutoRemove(false);
        qputenv("XDG_DOCUMENTS_DIR", QFile::encodeName(folder.path()));
        return folder.path();
    }

    QString moves() const { return QString::fromStdString(movesOf(shown().game()).toStdString()); }
    QString error() const { return m_actions->property("error").toString(); }

    UserFolders m_home;
    QQmlEngine m_engine;
    std::unique_ptr<QQuickWindow> m_window;
    QObject* m_actions = nullptr;
    GameController* m_game = nullptr;

private slots:
    void initTestCase()
    {
        useLanguage("en");
        prepareInterface(m_engine);
    }

    void init()
    {
        QTest::failOnWarning(QRegularExpression(".*"));
        QQmlComponent component(&m_engine);
        component.setData(
            "import QtQuick\nimport Sowstone\n"
            "Window { width: 800; height: 500; visible: true\n"
            "  RecordActions { id: actions; objectName: 'actions'; anchors.fill: parent; shown: game\n"
            "    readonly property Study study: Study {}\n"
            "    onRecordRead: record => { study.open(record); shown = study.game }\n"
            "    property string error; onFailed: sentence => error = sentence\n"
            "    property int choices; onChoiceNeeded: file => choices = file.count\n"
            "    game: GameController { board.pace: 0; onOpened: actions.shown = actions.game } } }",
            QUrl("qrc:/test.qml"));
        m_window.reset(qobject_cast<QQuickWindow*>(component.create()));
        QVERIFY2(m_window && QTest::qWaitForWindowActive(m_window.get()), qPrintable(component.errorString()));
        m_actions = m_window->findChild<QObject*>("actions");
        m_game = m_actions->findChild<GameController*>();
        QCOMPARE(m_game->start("kalah", "A/da", "Bo", true), "");
        m_game->playNumber(3);
        m_game->playNumber(6);
    }

    void cleanup() { m_window.reset(); }

    void aCopiedGameIsWholeAndPastesBack()
    {
        m_game->showMove(1);
        press(Qt::Key_C, Qt::ShiftModifier);
        m_game->start("oware", "Cy", "Di", true);
        press(Qt::Key_V);
        QCOMPARE(shown().rules(), "kalah");
        QCOMPARE(shown().subject().south.toString(), "A/da");
        QCOMPARE(moves(), "CF");
        QCOMPARE(m_game->rules(), "oware");
    }

    void aPositionIsPastedUnderTheRulesOnTheBoardIfItFitsThem()
    {
        press(Qt::Key_C);
        m_game->start("ayo", "Cy", "Di", true);
        press(Qt::Key_V);
        QCOMPARE(shown().position(), "4-4-0-5-5-0-5-5-5-5-4-4-2-0-N");
        QCOMPARE(shown().rules(), "ayo");
        QCOMPARE(m_game->north(), "Di");
        paste(QString("7-").repeated(14) + "0-0-S\n");
        QCOMPARE(shown().rules(), "congkak");
    }

    void playStrategysPositionsAndGamesArePasted()
    {
        paste("5S,5S,6S,6S,1S,5S/1,5S,5S,5S,1,5S 0 0 N 2\u200E");
        QCOMPARE(shown().rules() + ' ' + shown().position(), "oware 0-5-5-5-0-5-5-1-6-6-5-5-0-0-N");
        paste("1. 76 33");
        QCOMPARE(shown().rules() + ' ' + moves(), "toguz Gc");
        paste("1. d1e2 b2c1");
        QCOMPARE(shown().rules() + ' ' + moves(), "oware De");
    }

    void eachSampleOfAnotherProgramOpensAsExpected()
    {
        for (const QStringList& row : readTable(dataFile("records/expected.tsv"))) {
            QMimeData file;
            file.setUrls({QUrl::fromLocalFile(dataFile("records/" + row[0]))});
            drop(file);
            fileList().choose(row[1].toInt() - 1);
            QCOMPARE(QStringList({shown().rules(), QString::number(shown().ply()), shown().position(),
                                  shown().subject().south.toString(), error()}),
                     QStringList({row[2], row[3], row[4], row.value(5), ""}));
        }
    }

    void aMoveAfterOpeningKeepsTheRecordsTagsAndNotes()
    {
        paste(R"([Opening "Fan"] [Variant "kalah"] 1. C {best} (1. A) F!)");
        QCOMPARE(m_game->playOnFrom(&shown(), "Ada", "Bo"), "");
        m_game->playNumber(1);
        press(Qt::Key_C, Qt::ShiftModifier);
        QVERIFY(QGuiApplication::clipboard()->text().endsWith(
            "[Opening \"Fan\"]\n\n1. C+1 { best } ( 1. A ) F+1 ! a\n"));
    }

    void aNameWithADotStillGetsItsEnding()
    {
        const auto written = [](const char* name) {
            return LocalFiles::toWrite(QUrl::fromLocalFile(QString("/") + name), "x.ogn").fileName();
        };
        QCOMPARE(written("Ada vs. Bo"), "Ada vs. Bo.ogn");
        QCOMPARE(written("2024.03.09"), "2024.03.09.ogn");
        QCOMPARE(written("final.PGN"), "final.PGN");
    }

    void whatCannotBePastedIsExplainedAndLeavesTheBoard()
    {
        paste("4-4-4-0-0-S");
        QVERIFY2(error().contains("15 fields"), qPrintable(error()));
        paste("Dear Ada");
        QVERIFY(error().contains("no game record"));
        paste(" ");
        QVERIFY(error().contains("nothing to paste"));
        QCOMPARE(moves(), "CF");
    }

    void aGameWithABadMoveOpensUpToThere()
    {
        paste("C C");
        QCOMPARE(moves(), "C");
        QVERIFY(error().contains("Pit C is empty"));
    }

    void aDroppedFileOfManyGamesAsksWhich()
    {
        writeFile(m_home.path("two #2.ogn"), "F f * B e *");
        QMimeData file;
        file.setUrls({QUrl::fromLocalFile(m_home.path("two #2.ogn"))});
        QCOMPARE(drop(file), Qt::CopyAction);
        QCOMPARE(m_actions->property("choices"), 2);
        QCOMPARE(moves(), "CF");
        fileList().choose(1);
        QCOMPARE(moves(), "Be");

        QMimeData text;
        text.setText("1. A a");
        drop(text);
        QCOMPARE(moves(), "Aa");
    }

    void theFirstClickOnSaveCountsAfterAChangeOfFolder_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::newRow("the name that was offered") << "";
        QTest::newRow("a name of one's own") << "Ada vs. Bo";
    }

    void theFirstClickOnSaveCountsAfterAChangeOfFolder()
    {
        QFETCH(QString, typed);
        const QDir documents = freshDocuments();
        writeFile(documents.filePath("club/folder/older.ogn"), "F f");
        press(Qt::Key_S);
        QTRY_VERIFY(dialog() != nullptr);
        const QString offered = dialog()->property("selectedFile").toUrl().fileName();
        const auto centre = [](const QQuickItem* item) {
            return item->mapToScene(item->boundingRect().center()).toPoint();
        };
        QTRY_VERIFY(fileRow(*topWindow()->contentItem(), "club") != nullptr);
        QTest::qWait(50); // for the layout
        QTest::mouseDClick(topWindow(), Qt::LeftButton, {},
                           centre(fileRow(*topWindow()->contentItem(), "club")));
        QTRY_VERIFY(fileRow(*topWindow()->contentItem(), "folder") != nullptr);
        if (!typed.isEmpty()) {
            type(typed);
        }
        const QList<QQuickItem*> items = visibleIn(*topWindow()->contentItem());
        const auto save = std::ranges::find(items, QVariant("Save"),
                                            [](const QQuickItem* item) { return item->property("text"); });
        QTest::mouseClick(topWindow(), Qt::LeftButton, {}, centre(*save));
        waitForDialogToClose();
        QCOMPARE(QDir(documents.filePath("club")).entryList(QDir::Files),
                 QStringList{typed.isEmpty() ? offered : typed + ".ogn"});
    }

    void enterMeansTheNameOnShowAndNotTheFoldersFirstFile()
    {
        const QDir documents = freshDocuments();
        writeFile(documents.filePath("0 first.ogn"), "F f");
        QString offered;
        // The second time, the folder's list has that name too.
        for (const bool typesName : {false, true}) {
            press(Qt::Key_S);
            QTRY_VERIFY(dialog() != nullptr);
            offered = dialog()->property("selectedFile").toUrl().fileName();
            QTRY_VERIFY(fileRow(*topWindow()->contentItem(), typesName ? offered : "0 first.ogn") != nullptr);
            QTest::qWait(50); // for the list to take the keyboard, if it will
            QTRY_VERIFY(m_window->findChildren<QQuickItem*>("fileNameTextField").back()->hasFocus());
            if (typesName) {
                QTest::keyClick(topWindow(), 'z');
            }
            QTest::keyClick(topWindow(), Qt::Key_Return);
            waitForDialogToClose();
        }
        QCOMPARE(documents.entryList(QDir::Files), QStringList({"0 first.ogn", offered, "z.ogn"}));
        QCOMPARE(contentsOf(documents.filePath("0 first.ogn")), "F f");
    }

    void aGameIsSavedOpenedAndReplacedOnlyAfterAQuestion()
    {
        const QDir documents = freshDocuments();
        press(Qt::Key_S);
        QTRY_VERIFY(dialog() != nullptr);
        QVERIFY(dialog()->property("selectedFile").toUrl().fileName().endsWith(" A_da - Bo.ogn"));
        saveAs("game #1");
        const QString path = documents.filePath("game #1.ogn");
        QVERIFY2(QFile::exists(path), qPrintable(error()));
        QVERIFY(contentsOf(path).endsWith("1. C+1 F+1\n"));

        m_game->restart();
        press(Qt::Key_O);
        topWindow()->requestActivate();
        QVERIFY(QTest::qWaitForWindowActive(topWindow()));
        QTRY_VERIFY(fileRow(*topWindow()->contentItem(), "game #1.ogn") != nullptr);
        fileRow(*topWindow()->contentItem(), "game #1.ogn")->forceActiveFocus();
        QTest::keyClick(topWindow(), Qt::Key_Return);
        waitForDialogToClose();
        QTRY_COMPARE(moves(), "CF");

        writeFile(path, "precious");
        press(Qt::Key_S);
        saveAs("game #1.ogn");
        QCOMPARE(contentsOf(path), "precious");
        QTRY_VERIFY(m_window->activeFocusItem() != nullptr);
        QTRY_COMPARE(m_window->activeFocusItem()->property("text").toString(), "Replace");
        QTest::keyClick(m_window.get(), Qt::Key_Return);
        QVERIFY(contentsOf(path).startsWith("[Variant"));
    }
};

SOWSTONE_SUITE(record_actions, RecordActionsTest)
#include "record_actions_test.moc"
