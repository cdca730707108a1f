#pragma once

#include "app/ui/common/choice_entry.h"

namespace sowstone {

/// The encodings that a chooser offers. `preview` gives some of a file's words as they read in one.
[[nodiscard]] QList<ChoiceEntry> encodingChoices(const std::function<QString(const QByteArray&)>& preview = {});

} // namespace sowstone
