#include "app/protocol/invitation.h"

#include <QNetworkInterface>
#include <QRandomGenerator>
#include <QRegularExpression>

namespace sowstone::link {
namespace {

/// Crockford's: no letter that looks like a digit.
constexpr QStringView codeLetters = u"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr int codeLength = 8;

QString plainTyping(const QString& text)
{
    static const QRegularExpression dash(R"([\p{Pd}\x{2212}])");
    static const QRegularExpression unseen(R"(\p{Cf}|^\s*sowstone://)");
    constexpr qsizetype longest = 1000;
    return text.left(longest)
        .normalized(QString::NormalizationForm_KC)
        .remove(unseen)
        .replace(dash, "-")
        .simplified();
}

} // namespace

tl::expected<Invitation, QString> Invitation::parse(const QString& text)
{
    static const QString where = R"((?<host>\[[0-9a-f:.]+(%\w+)?\]|[a-z0-9][a-z0-9.-]*)( ?: ?(?<port>\d+))?)";
    static const QRegularExpression withCode(where + R"( ?/ ?(?<code>[a-z0-9]{4}[- ]?[a-z0-9]{4})(?![a-z0-9]))",
                                             QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression bare(R"(^(?=.*[.:]))" + where + "/?$",
                                         QRegularExpression::CaseInsensitiveOption);
    const QString typed = plainTyping(text);
    QRegularExpressionMatch match = withCode.match(typed);
    match = match.hasMatch() ? match : bare.match(typed);
    const uint number = match.captured("port").isEmpty() ? usualPort : match.captured("port").toUInt();
    if (!match.hasMatch() || number == 0 || number > std::numeric_limits<quint16>::max()) {
        return tl::unexpected(
            tr("That is not an invitation. One looks like %1.").arg("192.168.1.20:47653/K7QM-2XWD"));
    }
    QString letters = match.captured("code").toUpper().remove('-').remove(' ');
    return Invitation{.host = match.captured("host").remove('[').remove(']'),
                      .port = static_cast<quint16>(number),
                      .code = letters.replace('O', '0').replace('I', '1').replace('L', '1')};
}

QString Invitation::newCode()
{
    QString letters;
    while (letters.size() < codeLength) {
        letters += codeLetters[QRandomGenerator::system()->bounded(codeLetters.size())];
    }
    return letters;
}

QString Invitation::place() const
{
    return (host.contains(':') ? '[' + host + ']' : host) + ':' + QString::number(port);
}

QString Invitation::toString() const
{
    return code.isEmpty() ? place()
                          : place() + '/' + code.left(codeLength / 2) + '-' + code.mid(codeLength / 2);
}

bool staysOnThisMachine()
{
    return !qEnvironmentVariableIsEmpty("SOWSTONE_LOOPBACK_ONLY");
}

QList<QHostAddress> ownAddresses()
{
    QList<QNetworkInterface> cards =
        staysOnThisMachine() ? QList<QNetworkInterface>() : QNetworkInterface::allInterfaces();
    std::ranges::stable_partition(cards, [](const QNetworkInterface& card) {
        return card.type() == QNetworkInterface::Wifi || card.type() == QNetworkInterface::Ethernet;
    });
    QList<QHostAddress> addresses;
    for (const QNetworkInterface& card : cards) {
        for (const QNetworkAddressEntry& entry : card.addressEntries()) {
            if (card.flags().testFlag(QNetworkInterface::IsRunning) && !entry.ip().isLoopback() &&
                entry.ip().protocol() == QAbstractSocket::IPv4Protocol) {
                addresses << entry.ip();
            }
        }
    }
    return addresses.isEmpty() ? QList{QHostAddress(QHostAddress::LocalHost)} : addresses;
}

} // namespace sowstone::link
