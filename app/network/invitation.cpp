#include "app/network/invitation.h"

#include <QHostAddress>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QUrl>

namespace sowstone::network {
namespace {

/// Crockford's: no letter that looks like a digit.
constexpr QStringView codeLetters = u"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr int codeLength = 8;
constexpr const char* example = "192.168.1.20:47653/K7QM-2XWD";

QString plainTyping(const QString& text)
{
    static const QRegularExpression dash(R"([\p{Pd}\x{2212}])");
    static const QRegularExpression unseen(R"(\p{Cf}|\b(sowstone|https?)://)");
    static const QRegularExpression spacedPort(R"( ?: ?(?=\d+ ?(/|$)))");
    constexpr qsizetype longest = 1000;
    return text.left(longest)
        .normalized(QString::NormalizationForm_KC)
        .remove(unseen)
        .replace(dash, "-")
        .simplified()
        .replace(spacedPort, ":");
}

/// With the word before its slash, if it has one.
QRegularExpressionMatch findCode(const QString& typed)
{
    static const QRegularExpression form(
        R"((?:(?<![^ ])(?<place>[^ /]+) ?/ ?|^(?=.{8,9}$))(?<code>[a-z0-9]{4}[- ]?[a-z0-9]{4})(?![a-z0-9]))",
        QRegularExpression::CaseInsensitiveOption);
    return form.match(typed);
}

bool isIpv6(const QString& text)
{
    // Qt would take anything after a % for the name of an interface.
    static const QRegularExpression form(R"(^[0-9A-Fa-f:.]+(%[\w.-]+)?$)");
    return form.match(text).hasMatch() && QHostAddress(text).protocol() == QAbstractSocket::IPv6Protocol;
}

/// A host and its port, if it has one. Nothing unless the whole word is a place, apart from what cannot be part
/// of one.
std::optional<std::pair<QString, QString>> splitPlace(const QString& word)
{
    static const QRegularExpression opening(R"(^[\p{Pi}\p{Pf}"'(<„`*]+)");
    static const QRegularExpression bracketed(R"(\[(?<host>[^\]]+)\](:(?<port>\d+))?$)");
    // Chinese puts no space before an address.
    static const QRegularExpression dotted(R"((?<![A-Za-z0-9._-])(?<host>\d+(\.\d+){3})(:(?<port>\d+))?$)");
    static const QRegularExpression named(R"(^(?<host>[\p{L}\p{N}_][\p{L}\p{M}\p{N}_.-]*)(:(?<port>\d+))?$)");
    const QString place = QString(word).remove(opening);
    if (isIpv6(place)) {
        return std::pair(place, QString());
    }
    if (isIpv6(place.section(':', 0, -2))) {
        return std::pair(place.section(':', 0, -2), place.section(':', -1));
    }
    for (const QRegularExpression* form : {&bracketed, &dotted, &named}) {
        if (const auto match = form->match(place); match.hasMatch()) {
            const QString host = match.captured("host");
            const bool isSound = form == &named    ? !QUrl::toAce(host).isEmpty()
                                 : form == &dotted ? !QHostAddress(host).isNull()
                                                   : isIpv6(host);
            return isSound ? std::optional(std::pair(host, match.captured("port"))) : std::nullopt;
        }
    }
    return std::nullopt;
}

/// `2001:db8::1:4000` is an address, and also `2001:db8::1` with a port.
bool mayEndInPort(const QString& word)
{
    constexpr uint firstFreePort = 1024;
    return isIpv6(word) && isIpv6(word.section(':', 0, -2)) && word.section(':', -1).toUInt() >= firstFreePort;
}

} // namespace

tl::expected<Invitation, QString> Invitation::parse(const QString& text)
{
    const QString typed = plainTyping(text);
    const QRegularExpressionMatch found = findCode(typed);
    const QString word = found.hasMatch() ? found.captured("place") : typed.section('/', 0, 0).trimmed();
    const auto place = splitPlace(word);
    const uint number = !place || place->second.isEmpty() ? usualPort : place->second.toUInt();
    if (!place || number == 0 || number > std::numeric_limits<quint16>::max() ||
        (!found.hasMatch() && !word.contains('.') && !word.contains(':'))) {
        return tl::unexpected(tr("That is not an invitation. One looks like %1.").arg(example));
    }
    if (!found.hasMatch()) {
        return tl::unexpected(
            tr("The invitation needs its code of eight letters and digits, as in %1.").arg(example));
    }
    if (mayEndInPort(word)) {
        return tl::unexpected(
            tr("Put an IPv6 address in square brackets, as in %1.").arg("[2001:db8::1]:47653/K7QM-2XWD"));
    }
    return Invitation{place->first, static_cast<quint16>(number), codeIn(text)};
}

QString Invitation::codeIn(const QString& text)
{
    QString letters = findCode(plainTyping(text)).captured("code").toUpper().remove('-').remove(' ');
    return letters.replace('O', '0').replace('I', '1').replace('L', '1');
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
    return place() + '/' + (code.isEmpty() ? code : code.left(codeLength / 2) + '-' + code.mid(codeLength / 2));
}

} // namespace sowstone::network
