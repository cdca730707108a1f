#include "app/ui/common/encoding_choices.h"

#include "app/records/text_decoding.h"

namespace sowstone {

QList<ChoiceEntry> encodingChoices(const std::function<QString(const QByteArray&)>& preview)
{
    constexpr qsizetype longestPreview = 32;
    QList<ChoiceEntry> choices;
    for (const Encoding& offered : offeredEncodings()) {
        choices.append({offered.name, preview
                                          ? offered.title + " · " + preview(offered.name).left(longestPreview)
                                          : offered.title});
    }
    return choices;
}

} // namespace sowstone
