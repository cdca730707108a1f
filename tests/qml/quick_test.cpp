// Runs a tst_*.qml file against the real views, with empty user folders.

#include "app/storage/settings.h"
#include "app/support/language.h"
#include "qml/interface.h"
#include "tests/support/user_folders.h"

#include <QQmlEngine>
#include <QtQuickTest/quicktest.h>

class Setup : public QObject {
    Q_OBJECT

public slots:
    void qmlEngineAvailable(QQmlEngine* engine)
    {
        m_folders.emplace();
        sowstone::useLanguage("en");
        sowstone::Settings().setMuted(true);
        sowstone::prepareInterface(*engine);
    }

private:
    std::optional<sowstone::test::UserFolders> m_folders;
};

QUICK_TEST_MAIN_WITH_SETUP(views, Setup)
#include "quick_test.moc"
