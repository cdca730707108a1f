#include "app/tournament/entrant_list.h"
#include "tests/support/fixtures.h"
#include "tests/support/stored_games.h"
#include "tests/support/suite.h"
#include "tests/support/tournaments.h"

using namespace sowstone;
using namespace sowstone::test;

class EntrantListTest : public QObject {
    Q_OBJECT

private slots:
    void isReadAsItWasMeant_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("players");
        const QString both = "Abenova, Aida/1850/North School|Nur Bek/0/Hill";
        QTest::addRow("pasted")
            << QString(contentsOf(dataFile("faults/players-columns.txt")))
            << "Abenova, Aida/1850/North School|Bekov, Nur/1790/South School|Kaya, Ali/1500/North School";
        QTest::addRow("typed") << "Ada; Bo;cpu:2" << "Ada/0/|Bo/0/|cpu:2/0/";
        QTest::addRow("typed on lines") << "Ann; Ben\r\n\r\nCy; Di\n" << "Ann/0/|Ben/0/|Cy/0/|Di/0/";
        QTest::addRow("surnames first") << "Kaya, Ali\nBek, Nur" << "Kaya, Ali/0/|Bek, Nur/0/";
        QTest::addRow("numbered") << "1. Ada\n2) Bo" << "Ada/0/|Bo/0/";
        QTest::addRow("one column") << "Name\n\"Kaya, Ali\"\nBo \"B\"" << "Kaya, Ali/0/|Bo \"B\"/0/";
        QTest::addRow("typed columns") << "Ada, 1500, Hill" << "Ada/1500/Hill";
        QTest::addRow("CSV")
            << "Name,Rating,School\r\n\"Abenova, Aida\",\"1,850\",North School\r\nNur Bek,,Hill\r\n,,\r\n"
            << both;
        QTest::addRow("no quotes") << "Abenova, Aida,1850.0,North School\nNur Bek,-,Hill" << both;
        QTest::addRow("semicolons")
            << "\ufeffsep=;\nNr;Имя;Рейтинг;Школа\n1;Abenova, Aida;1850;North School\n2;Nur Bek;0;Hill" << both;
        QTest::addRow("a title")
            << "Club list,,,\n,,,\nSchool,Born,Name,Elo\nNorth School,2014,\"Abenova, Aida\",1850\nHill,2015,Nur Bek,new"
            << both;
        QTest::addRow("two name columns")
            << "First name\tSurname\tClass\nAda\tKaya\t5\nBo\tBek\t6" << "Ada Kaya/0/5|Bo Bek/0/6";
        QTest::addRow("the same, bare")
            << "Ada\tKaya\tF\t1500\tHill\nBo\tBek\tM\t1400\tLake" << "Ada Kaya/1500/Hill|Bo Bek/1400/Lake";
        QTest::addRow("no ratings") << "Ada,Hill\nBo,Hill\nCy,Lake\nDi,Lake"
                                    << "Ada/0/Hill|Bo/0/Hill|Cy/0/Lake|Di/0/Lake";
        QTest::addRow("a broken cell") << "\"Ada\nKaya\"\t1500\nBo\t1400" << "Ada Kaya/1500/|Bo/1400/";
        QTest::addRow("an unrated first") << "Ada\t\tHill\nBo\t1400\tLake" << "Ada/0/Hill|Bo/1400/Lake";
        QTest::addRow("a new first") << "Ada\tunrated\tHill\nBo\t1400\tLake\nCy\t1300\tLake"
                                     << "Ada/0/Hill|Bo/1400/Lake|Cy/1300/Lake";
        QTest::addRow("years of birth")
            << "№;Фамилия;Имя;Год;Школа;Балл\n1;Бек;Нур;2010;Hill;1500\n2;Ким;Ян;2011;Hill;\n3;Ли;Ада;2010;Lake;900"
            << "Бек Нур/1500/Hill|Ким Ян/0/Hill|Ли Ада/900/Lake";
        QTest::addRow("German") << "Name;Vorname;Verein\nKaya;Ali;SV Hill\nBek;Nur;SC Lake"
                                << "Kaya Ali/0/SV Hill|Bek Nur/0/SC Lake";
        QTest::addRow("nothing") << " \n;;\n" << "";
    }

    void isReadAsItWasMeant()
    {
        QFETCH(QString, text);
        QFETCH(QString, players);
        QStringList read;
        for (const EntrantList::Row& row : EntrantList::read(text).rows()) {
            const Entrant entrant = Entrant::parse(row.name, row.rating, row.group).value();
            read << QString("%1/%2/%3")
                        .arg(entrant.player.toString(), QString::number(entrant.rating), entrant.group);
        }
        QCOMPARE(read.join('|'), players);
    }

    void aNamesakeIsToldApartByGroupOrByNumber()
    {
        QList<Entrant> listed{{.player = {.name = "Ali Kaya"}, .group = "Hill"}};
        QCOMPARE(distinctName({.player = {.name = "Ali Kaya"}, .group = "Lake"}, listed), "Ali Kaya (Lake)");
        QCOMPARE(distinctName(listed[0], listed), "Ali Kaya (2)");
        listed.append({{.name = "Ali Kaya (2)"}});
        QCOMPARE(distinctName(listed[0], listed), "Ali Kaya (3)");
        QVERIFY(Player::person(distinctName({{.name = QString(Player::maxNameLength, 'a')}}, listed)));
    }

    void whatIsTypedHasLimits()
    {
        QVERIFY(Entrant::parse(" ").error().contains("empty"));
        QVERIFY(Entrant::parse("Ada", "12345").error().contains("9999"));
        QVERIFY(Entrant::parse("Ada", "", QString(65, 'x')).error().contains("64"));
        QCOMPARE(Entrant::ratingFrom("١٨٥٠"), 1850);
    }
};

SOWSTONE_SUITE(entrant_list, EntrantListTest)
#include "entrant_list_test.moc"
