#pragma once

// How words are compared in a search.

#include <QStringList>

namespace sowstone {

/// Text as someone without its keyboard would type it: no case, accents, strokes or vowel marks. The index
/// stores it, so a change needs a migration that has every game indexed again.
[[nodiscard]] QString folded(const QString& text);

/// What was typed as folded words, without those that have no letter or digit.
[[nodiscard]] QStringList wordsOf(const QString& typed);
/// The FTS5 query for text with a word that begins with `word`. Nothing in it is an operator.
[[nodiscard]] QString phraseOf(const QString& word);
/// The same question, of text that is not in the index.
[[nodiscard]] bool hasWord(const QString& text, const QString& word);

} // namespace sowstone
