#include "app/ui/common/words.h"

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

} // namespace sowstone
