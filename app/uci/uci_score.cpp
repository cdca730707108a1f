#include "app/uci/uci_score.h"

#include <algorithm>

namespace sowstone {

std::optional<int> scoreAfterInfo(const QStringList& words, std::optional<int> before)
{
    const QStringList fields = words.mid(0, words.indexOf("string")); // free text follows that
    const qsizetype rank = fields.indexOf("multipv");
    const qsizetype at = fields.indexOf("score");
    if (at < 0 || (rank >= 0 && fields.value(rank + 1).toInt() > 1)) {
        return before;
    }
    const QString unit = fields.value(at + 1);
    bool isNumber = false;
    int score = fields.value(at + 2).toInt(&isNumber);
    if (!isNumber || (unit != "cp" && unit != "mate")) {
        return before;
    }
    if (unit == "mate") {
        score = score > 0 ? uciMate : -uciMate;
    }
    if (fields.contains("lowerbound")) {
        return before ? std::optional(std::max(*before, score)) : std::nullopt;
    }
    return fields.contains("upperbound") ? std::min(before.value_or(score), score) : score;
}

} // namespace sowstone
