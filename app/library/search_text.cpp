#include "app/library/search_text.h"

#include <QHash>
#include <QRegularExpression>

namespace sowstone {
namespace {

/// The letters that Unicode does not take apart into a plain letter and a mark.
const QHash<QChar, QString>& plainLetters()
{
    static const QHash<QChar, QString> letters = [] {
        const QString pairs = "đd ðd ɖd ɗd łl øo ħh ŧt ıi ßss æae œoe þth əe ɛe ɔo ƒf ʋv ŋn ƙk ɓb ƴy " // Latin
                              "әа ғг қк ңн өо ұу үу һх іи "                                            // Kazakh
                              "ٱا ىي یي کك ةه";                                                        // Arabic
        QHash<QChar, QString> all;
        for (const QString& pair : pairs.split(' ')) {
            all.insert(pair.front(), pair.sliced(1));
        }
        return all;
    }();
    return letters;
}

QString withSingleSpaces(QString text)
{
    static const QRegularExpression separators(R"([^\p{L}\p{N}\p{M}\p{Co}]+)");
    return text.replace(separators, " ").trimmed();
}

} // namespace

QString folded(const QString& text)
{
    if (std::ranges::all_of(text, [](QChar character) { return character.unicode() < 0x80; })) {
        return text.toLower();
    }
    // The vowel signs of Indian scripts are letters to their readers, and stay.
    static const QRegularExpression optional(
        R"([\x{300}-\x{36F}\x{1AB0}-\x{1AFF}\x{1DC0}-\x{1DFF}\x{640}\p{Cf}]|(?=\p{Mn})[\x{591}-\x{6FF}])");
    static const QRegularExpression unspaced(R"(([\p{Han}\p{Hiragana}\p{Katakana}]))");
    const QString bare = text.normalized(QString::NormalizationForm_KD).toCaseFolded().remove(optional);
    QString plain;
    for (const QChar character : bare) {
        const auto found = plainLetters().constFind(character);
        found == plainLetters().cend() ? plain.append(character) : plain.append(*found);
    }
    return plain.normalized(QString::NormalizationForm_C).replace(unspaced, R"( \1 )");
}

QStringList wordsOf(const QString& typed)
{
    QStringList words;
    for (const QString& word : typed.simplified().split(' ')) {
        words << withSingleSpaces(folded(word));
    }
    words.removeAll(QString());
    words.removeDuplicates();
    return words;
}

QString phraseOf(const QString& word)
{
    return '"' + word + "\"*";
}

bool hasWord(const QString& text, const QString& word)
{
    return (' ' + withSingleSpaces(folded(text))).contains(' ' + word);
}

} // namespace sowstone
