#include "app/network/invitation.h"
#include "tests/support/suite.h"

#include <QTest>

using sowstone::network::Invitation;

class InvitationTest : public QObject {
    Q_OBJECT

private slots:
    void isReadAsPeoplePassItOn_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("place");
        const auto row = [](const char* typed, const char* place) { QTest::newRow(typed) << typed << place; };
        for (const char* typed : {"10.0.0.7:4000/K70M-2X1D", " 10.0.0.7 : 4000 / k7om 2xld\n",
                                  "Join me: \"10.0.0.7:4000/K70M–2XID\".", "\u200E10.0.0.7：4000/K70M2X1D",
                                  "sowstone://10.0.0.7:4000/K70M-2X1D", "http://10.0.0.7:4000/K70M-2X1D",
                                  "加入我的游戏10.0.0.7:4000/K70M-2X1D。", "Here:10.0.0.7:4000/K70M-2X1D"}) {
            row(typed, "10.0.0.7:4000");
        }
        row("my_pc/K70M-2X1D", "my_pc:47653");
        row("Come to (my_pc.lan:4000/K70M-2X1D)", "my_pc.lan:4000");
        row("büro.local:4000/K70M-2X1D", "büro.local:4000");
        row("bu\u0308ro.local/K70M-2X1D", "büro.local:47653");
        row("[fe80::1%eth0]/K70M-2X1D", "[fe80::1%eth0]:47653");
        row("[2001:db8::1]:4000/K70M-2X1D", "[2001:db8::1]:4000");
        row("2001:db8::7/K70M-2X1D", "[2001:db8::7]:47653");
        row("2001:db8::a:7/K70M-2X1D", "[2001:db8::a:7]:47653");
        row("at ::1/K70M-2X1D", "[::1]:47653");
        row("2001:db8::7:47654/K70M-2X1D", "[2001:db8::7]:47654");
    }

    void isReadAsPeoplePassItOn()
    {
        QFETCH(QString, typed);
        QFETCH(QString, place);
        QCOMPARE(Invitation::parse(typed).value_or(Invitation()).toString(), place + "/K70M-2X1D");
    }

    void aMistakeIsNamed_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* typed, const char* words) { QTest::newRow(typed) << typed << words; };
        for (const char* typed : {" ", "nonsense", "K70M-2X1D", "10.0.0.7:70000/K70M-2X1D", "my$pc/K70M-2X1D",
                                  "10.0.0.777/K70M-2X1D", "[pc]/K70M-2X1D", "fe80::1%eth0]:4000/K70M-2X1D",
                                  "2001:db8::g/K70M-2X1D"}) {
            row(typed, "not an invitation");
        }
        for (const char* typed : {"10.0.0.7:4000", "10.0.0.7:4000/", "10.0.0.7/K70M-2X1", "10.0.0.7/K70M-2X1DD",
                                  "10.0.0.7/pc/K70M-2X1D"}) {
            row(typed, "needs its code");
        }
        row("2001:db8::7:4000/K70M-2X1D", "square brackets");
    }

    void aMistakeIsNamed()
    {
        QFETCH(QString, typed);
        QFETCH(QString, words);
        const auto read = Invitation::parse(typed);
        QVERIFY2(!read && read.error().contains(words), qPrintable(read ? read->toString() : read.error()));
    }

    void aCodeIsFoundAloneToo()
    {
        QCOMPARE(Invitation::codeIn(" k7om-2xld "), "K70M2X1D");
        QCOMPARE(Invitation::codeIn("10.0.0.7:4000/"), "");
    }
};

SOWSTONE_SUITE(invitation, InvitationTest)
#include "invitation_test.moc"
