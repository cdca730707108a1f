#include "app/network/secure_channel.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QTest>

using namespace sowstone;
using namespace sowstone::network;

class SecureChannelTest : public QObject {
    Q_OBJECT

    static QByteArray hex(const char* digits) { return QByteArray::fromHex(digits); }

    /// As in the draft's appendix for ristretto255 and SHA-512.
    static CPace partyOfTheDraft(CPace::Role role)
    {
        const bool initiates = role == CPace::Role::Initiator;
        return {role,
                {"Password", hex("0b415f696e69746961746f720b425f726573706f6e646572"),
                 hex("7e4b4791d6a8ef019b936c79fb7f2c57"), initiates ? "ADa" : "ADb"},
                hex(initiates ? "da3d23700a9e5699258aef94dc060dfda5ebb61f02a5ea77fad53f4ff0976d08"
                              : "d2316b454718c35362d83d69df6320f38578ed5984651435e2949762d900b80d")};
    }

    struct Meeting {
        QByteArrayList lines{};
        std::optional<CloseReason> refusal{};
    };

    static Meeting meet(SecureChannel& guest, SecureChannel& host)
    {
        Meeting meeting{{guest.hello()}};
        for (bool toHost = true; !meeting.lines.back().isEmpty(); toHost = !toHost) {
            const auto step = (toHost ? host : guest).read(meeting.lines.back());
            meeting.refusal = step ? std::nullopt : std::optional(step.error());
            meeting.lines << (step ? step->reply : QByteArray());
        }
        return meeting;
    }

    static SecureChannel hostWith(const QByteArray& key = {}) { return SecureChannel({"K70M2X1D", key}); }

private slots:
    void cpaceGivesTheDraftsVectors()
    {
        const CPace a = partyOfTheDraft(CPace::Role::Initiator);
        const CPace b = partyOfTheDraft(CPace::Role::Responder);
        QCOMPARE(a.share().point, hex("d6bac480f2c386c394efc7c47adb9925dcd2630b64f240c50f8d0eec482b9157"));
        QCOMPARE(b.share().point, hex("3ea7e0b19560d7c0b0f5734f63b955286dfa8232b5ebe63324e2d9e7433f7258"));
        const QByteArray key = hex("b69effbf61b51d56401c0f65601abe428de8206feaaf0e32198896dcae7b35cd"
                                   "2b38950a39dfd5d4a79164614c2984f7daa460b588c1e80c3fa2068af7900447");
        QCOMPARE(a.finish(b.share())->key, key);
        QCOMPARE(b.finish(a.share())->key, key);
        QCOMPARE(a.finish(b.share())->ownTag, b.finish(a.share())->theirTag);
        QVERIFY(a.finish(b.share())->ownTag != a.finish(b.share())->theirTag);
    }

    void cpaceRefusesTheDraftsInvalidPointsAndOthers()
    {
        const CPace a = partyOfTheDraft(CPace::Role::Initiator);
        QByteArray point = hex("2c3c6b8c4f3800e7aef6864025b4ed79bd599117e427c41bd47d93d654b4a51c");
        QVERIFY(a.finish({point}));
        QVERIFY(!a.finish({hex("2b3c6b8c4f3800e7aef6864025b4ed79bd599117e427c41bd47d93d654b4a51c")}));
        QVERIFY(!a.finish({QByteArray(32, 0)}));
        QVERIFY(!a.finish({point.chopped(1)}) && !a.finish({point + '\0'}) && !a.finish({}));
        point.back() = static_cast<char>(point.back() | 0x80);
        QVERIFY(!a.finish({point}));
    }

    void theCodeGivesAKeyThatOpensLaterConnections()
    {
        SecureChannel guest(Credential::Code, "K70M2X1D");
        SecureChannel host = hostWith();
        QVERIFY(!meet(guest, host).refusal && guest.isSecure() && host.isSecure());
        QCOMPARE(guest.seatKey(), host.seatKey());
        QCOMPARE(host.read(guest.write(Join{"Bo"}))->message, Message(Join{"Bo"}));

        SecureChannel again(Credential::Key, guest.seatKey());
        SecureChannel hostAgain = hostWith(host.seatKey());
        QVERIFY(!meet(again, hostAgain).refusal && again.isSecure());
        QVERIFY(again.proofOf("id") == hostAgain.proofOf("id") && again.proofOf("id") != guest.proofOf("id"));
    }

    void aWrongSecretOpensNothing_data()
    {
        QTest::addColumn<bool>("isKey");
        QTest::addColumn<QByteArray>("secret");
        QTest::newRow("one letter off") << false << QByteArray("K70M2X1E");
        QTest::newRow("no code") << false << QByteArray();
        QTest::newRow("the code as a key") << true << QByteArray("K70M2X1D");
        QTest::newRow("no key, where the host has none") << true << QByteArray();
    }

    void aWrongSecretOpensNothing()
    {
        QFETCH(bool, isKey);
        QFETCH(QByteArray, secret);
        SecureChannel guest(isKey ? Credential::Key : Credential::Code, secret);
        SecureChannel host = hostWith();
        const Meeting meeting = meet(guest, host);
        QCOMPARE(meeting.refusal, isKey ? CloseReason::UnknownKey : CloseReason::WrongCode);
        QVERIFY(guest.write(Join{"Bo"}).isEmpty() && host.write(Welcome{"Ada"}).isEmpty());
        QVERIFY(!host.read(meeting.lines[2]) && !host.read(guest.hello())); // one guess for each connection
    }

    void aHostThatSendsTheGuestsWordsBackIsNotBelieved()
    {
        SecureChannel guest(Credential::Code, "K70M2X1D");
        QJsonObject share = QJsonDocument::fromJson(guest.hello()).object();
        share["type"] = "share";
        const QByteArray confirmation = guest.read(QJsonDocument(share).toJson())->reply;
        QCOMPARE(guest.read(confirmation).error(), CloseReason::WrongCode);
    }

    void aRecordedHandshakeDoesNotWorkTwice()
    {
        SecureChannel guest(Credential::Code, "K70M2X1D");
        SecureChannel host = hostWith();
        const Meeting meeting = meet(guest, host);
        SecureChannel later = hostWith();
        QVERIFY(later.read(meeting.lines[0]));
        QCOMPARE(later.read(meeting.lines[2]).error(), CloseReason::WrongCode);
    }

    void aMessageCannotBeChangedRepeatedSkippedOrForged()
    {
        SecureChannel guest(Credential::Code, "K70M2X1D");
        SecureChannel host = hostWith();
        meet(guest, host);
        const QByteArray first = guest.write(Join{"Bo"});
        const QByteArray second = guest.write(Heartbeat{});
        QByteArray changed = QByteArray::fromBase64(first);
        changed[5] = static_cast<char>(changed[5] ^ 1);
        QVERIFY(!host.read(changed.toBase64()) && !host.read(second) && !guest.read(first));
        QVERIFY(!host.read(encode(CloseReason::Left)) && !host.read("\n"));
        QVERIFY(host.read(first));
        QVERIFY(!host.read(first));
    }

    void twoReconnectionsHaveNothingInCommonButTheirForm()
    {
        const QByteArray key(32, 'k');
        const QJsonObject one = QJsonDocument::fromJson(SecureChannel(Credential::Key, key).hello()).object();
        const QJsonObject other = QJsonDocument::fromJson(SecureChannel(Credential::Key, key).hello()).object();
        QStringList alike = one.keys();
        alike.removeIf([&](const QString& field) { return one[field] != other[field]; });
        QCOMPARE(alike, QStringList({"type", "version", "with"}));
    }
};

SOWSTONE_SUITE(secure_channel, SecureChannelTest)
#include "secure_channel_test.moc"
