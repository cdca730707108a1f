#include "tests/packaging/installation.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace sowstone::test;

/// Holds the source to the picture in docs/development/architecture.md.
class LayersTest : public QObject {
    Q_OBJECT

    /// A folder may include its own headers and those of the rows above it.
    static int rowOf(const QString& folder)
    {
        static const QList<QStringList> rows{
            {"engine"},
            {"app/support"},
            {"app/text", "app/model", "app/qtcompat"},
            {"app/rating", "app/uci"},
            {"app/tournament", "app/records", "app/settings"},
            {"app/library", "app/painting", "app/progress"},
            {"app/session", "app/backup"},
            {"app/network"},
            {"app/cli", "app/ui/common"},
            {"app/ui/board"},
            {"app/ui/people"},

            {"app/ui/coach", "app/ui/game", "app/ui/help", "app/ui/home", "app/ui/learn", "app/ui/library",
             "app/ui/settings", "app/ui/setup", "app/ui/together", "app/ui/training", "app/ui/workshop"},
            {"app/desktop"}};
        const auto row =
            std::ranges::find_if(rows, [&](const QStringList& folders) { return folders.contains(folder); });
        return row == rows.end() ? -1 : static_cast<int>(row - rows.begin());
    }

    static QString folderOf(const QString& file)
    {
        return file.section('/', 0, file.startsWith("engine/") ? 0 : file.startsWith("app/ui/") ? 2 : 1);
    }

private slots:
    void eachFolderOfViewsHasOneOfItsNameForItsObjects()
    {
        const auto foldersIn = [](const char* path) {
            return QDir(sourcePath(path)).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
        };
        QVERIFY(foldersIn("app/ui").contains("board"));
        QStringList views = foldersIn("qml/views");
        QVERIFY(views.removeOne("home")); // it only shows what all screens may use
        QCOMPARE(foldersIn("app/ui"), views);
    }

    void dependenciesRunOneWayAndNoScreenNeedsAnother()
    {
        static const QRegularExpression include("#include \"((?:app|engine)/.*)\"");
        const QDir root(sourcePath("."));
        int checked = 0;
        for (const char* top : {"engine", "app"}) {
            for (QDirIterator files(root.filePath(top), {"*.h", "*.cpp"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QString file = root.relativeFilePath(files.next());
                const QString text = textOf(files.filePath());
                for (const QRegularExpressionMatch& match : include.globalMatch(text)) {
                    const QString used = folderOf(match.captured(1));
                    QVERIFY2(rowOf(used) >= 0 &&
                                 (used == folderOf(file) || rowOf(used) < rowOf(folderOf(file))),
                             qPrintable(file + ": " + match.captured()));
                    ++checked;
                }
            }
        }
        QVERIFY(checked > 100);
    }
};

SOWSTONE_SUITE(layers, LayersTest)
#include "layers_test.moc"
