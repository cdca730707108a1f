#include "app/painting/printed_game.h"
#include "app/records/game_file.h"
#include "app/support/language.h"
#include "app/text/coach_words.h"
#include "app/text/notation_words.h"
#include "app/ui/coach/analysis.h"
#include "app/ui/coach/game_review.h"
#include "app/ui/coach/review_notes.h"
#include "app/ui/game/commentary.h"
#include "app/ui/game/hint_controller.h"
#include "app/ui/game/move_list_model.h"
#include "tests/support/fixtures.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"
#include "tests/support/user_folders.h"

#include <QRegularExpression>

using namespace sowstone;
using namespace sowstone::test;

/// A move has one spelling and one number, wherever a person meets it.
class NotationTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 120'000;

    struct Table {
        explicit Table(const Game& start)
        {
            game.board()->setProperty("pace", 0);
            words.setGame(&game);
            connect(&words, &Commentary::announced, &words, [this](const QString& text) { told << text; });
            game.open({.game = start, .south = playerOf("Ada"), .north = playerOf("Bo")});
        }

        GameController game;
        Commentary words;
        QStringList told;
    };

    static QString spaced(QString text) { return text.replace(u'\u00A0', u' '); }

    static QStringList column(const QAbstractItemModel& model, const QByteArray& role)
    {
        QStringList values;
        for (int row = 0; row < model.rowCount(); ++row) {
            values << model.index(row, 0).data(model.roleNames().key(role)).toString();
        }
        return values;
    }

    /// A letter that stands alone. Before a small word, "a" is the article.
    static QString withPitLetters(const QStringList& texts)
    {
        static const QRegularExpression letter(R"(\b([B-Ib-i]\b|[Aa]\b(?! [a-z]{2})))");
        return texts.filter(letter).join('\n');
    }

    static QStringList textsOf(Analysis& analysis)
    {
        QStringList texts{analysis.bestLine()};
        for (int row = 0; row < analysis.lines()->rowCount(); ++row) {
            texts << analysis.lines()->at(row).moves;
        }
        for (int row = 0; row < analysis.nodes()->rowCount(); ++row) {
            texts << analysis.nodes()->at(row).letter;
        }
        for (int row = 0; row < analysis.pitValues()->rowCount(); ++row) {
            texts << analysis.pitValues()->at(row).outcome;
        }
        return texts;
    }

    UserFolders m_folders;

private slots:
    void initTestCase() { useLanguage("en"); }

    void aMoveIsSpelledAsItsPlayersDo()
    {
        QCOMPARE(NotationWords::move(gameOf("kalah"), pitOf('C')), "C");
        QCOMPARE(NotationWords::move(gameOf("toguz"), pitOf('G')), "76");
        const Game bao = gameOf("bao");
        QVERIFY(NotationWords::move(bao, bao.legalMoves().front()).endsWith('*'));
        const Game toguz = gameOf("toguz", {}, "GiA");
        QCOMPARE(spaced(NotationWords::line(toguz.upTo(1), toguz.line().subspan(1))), "1… 98  2. 11");
    }

    void aNumberedPitHasItsRow()
    {
        Table table(gameOf("toguz"));
        table.game.pointAt(pitOf('A').id());
        QCOMPARE(table.words.prompt(), "19: 9 balls, the last lands in 9 (own row).");
        table.game.pointAt(pitOf('G').id());
        QCOMPARE(table.words.prompt(), "76: 9 balls, the last lands in 6 (opponent's row). Captures 10 balls.");
    }

    void noPitOfToguzIsALetterDuringAGame()
    {
        std::mt19937 random(1); // NOLINT(cert-msc32-c,cert-msc51-cpp): the same game each time
        const Game whole = randomGame(rulesOf("toguz"), random);
        Table table(whole.upTo(0));
        Analyst analyst(whole.rules());
        QStringList texts = column(*table.game.board(), "pitName");
        for (const Move& move : whole.line()) {
            const Game& game = table.game.game();
            texts << CoachWords::hint(game, analyst.bestMove(game, {2000, {}}));
            table.game.pointAt(move.pit.id());
            texts << table.words.prompt() << table.game.board()->describe("Ada", "Bo");
            table.game.play(move.pit.id());
            texts << table.words.narration();
            table.game.board()->finishAnimation();
            texts << table.words.narration();
        }
        table.game.showMove(3);
        texts << table.told;
        for (const char* kind : {"as a tuzdyk", "it stops", "to prepare", "best line", "Looking at move 2"}) {
            QVERIFY2(!texts.filter(kind).isEmpty(), kind);
        }
        QCOMPARE(withPitLetters(texts), "");
    }

    void noPitOfToguzIsALetterToTheCoach()
    {
        const Game game = gameOf("toguz", {}, "AaAa");
        Table table(game);
        table.game.play(pitOf('A').id());
        QVERIFY(table.told.back().startsWith("Pit 1 is empty."));
        HintController hint;
        hint.setGame(&table.game);
        hint.ask();
        QTRY_VERIFY_WITH_TIMEOUT(hint.spoken().startsWith("Play pit"), patience);
        QStringList texts{hint.spoken().section('.', 0, 0)};
        hint.setGame(nullptr);

        Study study;
        Analysis analysis;
        analysis.setStudy(&study);
        study.open({table.game.subject()});
        analysis.setPaused(false);
        QTRY_VERIFY_WITH_TIMEOUT(analysis.levels()->rowCount() == 3, patience);
        QVERIFY(!textsOf(analysis).contains(QString()));
        texts << textsOf(analysis);
        analysis.setPaused(true);

        GameReview review;
        review.start(&table.game);
        QTRY_VERIFY_WITH_TIMEOUT(review.isComplete(), patience);
        AnnotatedGame tree(Record{.game = game});
        addReviewNotes(tree, review.judgements(), review.players());
        for (const AnnotatedGame::Id id : tree.lineTo(tree.end())) {
            texts << toQString(tree[id].notes.comment);
        }
        QVERIFY(!texts.filter("looks better").isEmpty());
        for (int row = 0; row < review.rowCount(); ++row) {
            review.select(row);
            texts << review.spoken();
        }
        for (int row = 0; row < review.moments()->rowCount(); ++row) {
            texts << review.moments()->at(row).title;
        }
        QCOMPARE(withPitLetters(texts), "");
    }

    void numbersAgreeThroughExtraTurns()
    {
        const Game game = gameOf("kalah:pits=4,stones=2", {}, "CDcdA");
        const QStringList numbers{"1", "1…", "1…", "1…", "2"};
        const AnnotatedGame tree(Record{.game = game});
        QCOMPARE(NotationWords::line(game.upTo(0), game.line()).simplified(),
                 labelsOf(tree, tree.passages().front()).join(' ').simplified());

        Table table(game);
        MoveListModel list;
        list.setGame(&table.game);
        QCOMPARE(column(list, "number"), numbers);
        QCOMPARE(column(list, "opensNumber").join(' '), "true false false false true");
        table.game.showMove(3);
        QCOMPARE(spaced(table.told.back()), "Looking at move 1… (c) of 2.");
        table.game.showLatest();

        GameReview review;
        review.start(&table.game);
        QCOMPARE(column(review, "number"), numbers);
        QTRY_VERIFY_WITH_TIMEOUT(review.isComplete(), patience);
        QVERIFY(review.moments()->rowCount() > 1);
        for (int row = 0; row < review.moments()->rowCount(); ++row) {
            const MomentEntry moment = review.moments()->at(row);
            QCOMPARE(spaced(moment.title).section(": ", 1),
                     QString("move %1 (%2)").arg(numbers[moment.move], toQString(game.line()[moment.move])));
        }

        const QString record = R"([Variant "kalah"] 1. C A a 2. A)";
        QVERIFY(GameFile::fromText(record)->at(0).problem.contains("Move 2 (A) is illegal"));
    }
};

SOWSTONE_SUITE(notation, NotationTest)
#include "notation_test.moc"
