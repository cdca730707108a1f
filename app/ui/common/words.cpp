#include "app/ui/common/words.h"

#include "app/text/error_words.h"
#include "app/text/piece_words.h"

namespace sowstone {

QString Words::fill(const QString& sentence, const QStringList& values)
{
    QString filled;
    for (qsizetype at = 0; at < sentence.size(); ++at) {
        const bool mayBeMarker = sentence[at] == u'%' && at + 1 < sentence.size();
        const int number = mayBeMarker ? sentence[at + 1].digitValue() : 0;
        if (number >= 1 && number <= values.size()) {
            filled += values[number - 1];
            ++at;
        } else {
            filled += sentence[at];
        }
    }
    return filled;
}

QString Words::forPieces(const QString& rules, const QString& sentence)
{
    return PieceWords::of(readRules(rules).value_or(Rules())).applied(sentence);
}

} // namespace sowstone
