#include "app/text/atlas_words.h"

#include "app/support/language.h"
#include "app/text/rules_text.h"
#include "app/text/strings.h"
#include "engine/rules/editing.h"

#include <array>

namespace sowstone {
namespace {

using enum AtlasWords::Region;

/// What the catalogue's files give as `region`.
constexpr auto regionsOfFiles = std::to_array<std::pair<std::string_view, AtlasWords::Region>>({
    {"Americas", Americas},
    {"Caribbean", Americas},
    {"Europe", Europe},
    {"Northern Africa", NorthAfrica},
    {"Africa", WestAfrica},
    {"Western Africa", WestAfrica},
    {"Central Africa", CentralAfrica},
    {"Eastern Africa", EastAfrica},
    {"Southern Africa", SouthernAfrica},
    {"Western Asia", WestAsia},
    {"Central Asia", CentralAsia},
    {"South Asia", SouthAsia},
    {"East Asia", EastAsia},
    {"Southeast Asia", EastAsia},
});

/// What they give as `people` and `omits`, to be translated.
constexpr auto factsOfFiles = std::to_array<const char*>({
    QT_TRANSLATE_NOOP("AtlasWords", "Akan"),
    QT_TRANSLATE_NOOP("AtlasWords", "Anuak, Ethiopia and South Sudan"),
    QT_TRANSLATE_NOOP("AtlasWords", "Assam, India"),
    QT_TRANSLATE_NOOP("AtlasWords", "Baganda"),
    QT_TRANSLATE_NOOP("AtlasWords", "Beja, Sudan"),
    QT_TRANSLATE_NOOP("AtlasWords", "Cambodia"),
    QT_TRANSLATE_NOOP("AtlasWords", "Cameroon"),
    QT_TRANSLATE_NOOP("AtlasWords", "DR Congo"),
    QT_TRANSLATE_NOOP("AtlasWords", "Dominican Republic"),
    QT_TRANSLATE_NOOP("AtlasWords", "Duala, Cameroon"),
    QT_TRANSLATE_NOOP("AtlasWords", "Efik, Nigeria"),
    QT_TRANSLATE_NOOP("AtlasWords", "Eritrea"),
    QT_TRANSLATE_NOOP("AtlasWords", "Ethiopia and Sudan"),
    QT_TRANSLATE_NOOP("AtlasWords", "Ethiopia"),
    QT_TRANSLATE_NOOP("AtlasWords", "Ewe, Ghana"),
    QT_TRANSLATE_NOOP("AtlasWords", "Ewondo, Fang"),
    QT_TRANSLATE_NOOP("AtlasWords", "Gabon"),
    QT_TRANSLATE_NOOP("AtlasWords", "Germany and the Baltic"),
    QT_TRANSLATE_NOOP("AtlasWords", "Ghana"),
    QT_TRANSLATE_NOOP("AtlasWords", "Hydra, Greece"),
    QT_TRANSLATE_NOOP("AtlasWords", "Ijaw, Nigeria"),
    QT_TRANSLATE_NOOP("AtlasWords", "Java"),
    QT_TRANSLATE_NOOP("AtlasWords", "Karnataka, India"),
    QT_TRANSLATE_NOOP("AtlasWords", "Kazakh"),
    QT_TRANSLATE_NOOP("AtlasWords", "Kazakh, Kyrgyz"),
    QT_TRANSLATE_NOOP("AtlasWords", "Kazakhs of western Mongolia"),
    QT_TRANSLATE_NOOP("AtlasWords", "Kikuyu, Kenya"),
    QT_TRANSLATE_NOOP("AtlasWords", "Kinh"),
    QT_TRANSLATE_NOOP("AtlasWords", "Konso, Ethiopia"),
    QT_TRANSLATE_NOOP("AtlasWords", "Maasai, Kenya and Tanzania"),
    QT_TRANSLATE_NOOP("AtlasWords", "Malay, Filipino"),
    QT_TRANSLATE_NOOP("AtlasWords", "Malaysia"),
    QT_TRANSLATE_NOOP("AtlasWords", "Maldives"),
    QT_TRANSLATE_NOOP("AtlasWords", "Mesopotamia"),
    QT_TRANSLATE_NOOP("AtlasWords", "Mizo, India"),
    QT_TRANSLATE_NOOP("AtlasWords", "Mozambique"),
    QT_TRANSLATE_NOOP("AtlasWords", "Namibia"),
    QT_TRANSLATE_NOOP("AtlasWords", "Palestine"),
    QT_TRANSLATE_NOOP("AtlasWords", "Penihing, Borneo"),
    QT_TRANSLATE_NOOP("AtlasWords", "Saramaka, Suriname"),
    QT_TRANSLATE_NOOP("AtlasWords", "Somali"),
    QT_TRANSLATE_NOOP("AtlasWords", "Sri Lanka"),
    QT_TRANSLATE_NOOP("AtlasWords", "Swahili"),
    QT_TRANSLATE_NOOP("AtlasWords", "Tamil"),
    QT_TRANSLATE_NOOP("AtlasWords", "Urhobo, Nigeria"),
    QT_TRANSLATE_NOOP("AtlasWords", "Western Sahara and Mauritania"),
    QT_TRANSLATE_NOOP("AtlasWords", "Yoruba, Nigeria"),
    QT_TRANSLATE_NOOP("AtlasWords", "choosing the pits between rounds"),
    QT_TRANSLATE_NOOP("AtlasWords", "drawing lots for a half-won pit"),
    QT_TRANSLATE_NOOP("AtlasWords", "drawing lots for the last four stones"),
    QT_TRANSLATE_NOOP("AtlasWords", "later rounds"),
});

QString sowingInBrief(const SowRules& sow)
{
    if (sow.relay == Relay::None) {
        return AtlasWords::tr("One sowing a move.");
    }
    return sow.relay == Relay::Next ? AtlasWords::tr("Sow on from the next pit.")
                                    : AtlasWords::tr("Sow on in relays.");
}

QString captureInBrief(const CaptureRule& rule)
{
    switch (rule.takes) {
    case CaptureRule::Takes::Facing:
        return AtlasWords::tr("Capture the pit opposite.");
    case CaptureRule::Takes::Next:
        return AtlasWords::tr("Capture the next pit.");
    case CaptureRule::Takes::Beyond:
        return AtlasWords::tr("Capture across a gap.");
    case CaptureRule::Takes::Last:
        break;
    }
    //: %1 is such as "2 or 3"
    return rule.counts != Counts() ? AtlasWords::tr("Capture by making %1.").arg(RulesText::listOf(rule.counts))
                                   : AtlasWords::tr("Capture where you land.");
}

} // namespace

QStringList AtlasWords::regionNames()
{
    return {tr("The Americas"),   tr("Europe"),      tr("North Africa"),           tr("West Africa"),
            tr("Central Africa"), tr("East Africa"), tr("Southern Africa"),        tr("West Asia"),
            tr("Central Asia"),   tr("South Asia"),  tr("East and Southeast Asia")};
}

std::vector<AtlasWords::Region> AtlasWords::regionsOf(const RulesFacts& facts)
{
    const QStringList named = toQString(facts.region).split(", ");
    std::vector<Region> regions;
    for (const auto& [name, region] : regionsOfFiles) {
        if (named.contains(toQString(name))) {
            regions.push_back(region);
        }
    }
    return regions;
}

bool AtlasWords::isTranslated(std::string_view fact)
{
    return std::ranges::count(factsOfFiles, fact) > 0;
}

QString AtlasWords::translated(const std::string& fact)
{
    return isTranslated(fact) ? tr(fact.c_str()) : toQString(fact);
}

QString AtlasWords::brief(const Rules& rules)
{
    const Mechanisms& all = rules.mechanisms();
    QStringList sentences{tr("%1 rows of %n pit(s).", nullptr, all.board.pits).arg(all.board.rows),
                          sowingInBrief(all.sow)};
    if (all.claim.count > 0) {
        sentences << tr("Claim pits for good.");
    } else if (all.harvest.count > 0) {
        sentences << tr("Take every %1 on the way.").arg(all.harvest.count);
    } else if (!all.captures.empty()) {
        sentences << captureInBrief(all.captures.front());
    }
    return joinSentences(sentences);
}

QStringList AtlasWords::differences(const Rules& rules, const Rules& known)
{
    const std::vector<RulesText::Section> own = RulesText::lessons(rules);
    const std::vector<RulesText::Section> others = RulesText::lessons(known);
    QStringList lines;
    for (const RulesText::Section& section : own) {
        QStringList news = section.sentences;
        if (const auto same = std::ranges::find(others, section.title, &RulesText::Section::title);
            same != others.end()) {
            news.removeIf([&same](const QString& sentence) { return same->sentences.contains(sentence); });
            // Where it only lacks a sentence, the whole must show that.
            news = news.isEmpty() && same->text != section.text ? section.sentences : news;
        }
        if (!news.isEmpty() && section.title == RulesText::tr("The aim")) {
            lines << joinSentences(news); // what differs there is mostly the board
        } else if (!news.isEmpty()) {
            //: The heading of a rule, and what it says
            lines << tr("%1: %2").arg(section.title, joinSentences(news));
        }
    }
    QStringList missing;
    for (const RulesText::Section& section : others) {
        if (std::ranges::count(own, section.title, &RulesText::Section::title) == 0 &&
            section.title != RulesText::tr("No captures")) {
            missing << section.title;
        }
    }
    if (!missing.isEmpty()) {
        //: %1 lists headings of another game's rules
        lines << tr("Not in this game: %1.").arg(missing.join("; "));
    }
    return lines;
}

} // namespace sowstone
