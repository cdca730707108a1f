#include "app/painting/printed_game.h"

#include "app/painting/sheet.h"
#include "app/records/stored_record.h"
#include "app/text/game_words.h"
#include "app/text/player_words.h"
#include "app/text/strings.h"
#include "engine/records/annotation_text.h"

#include <set>

namespace sowstone {
namespace {

/// A wider gap keeps each number apart from moves that are digits too.
QString printedMoves(const AnnotatedGame& game, const AnnotatedGame::Passage& passage)
{
    QStringList labels = labelsOf(game, passage);
    for (qsizetype index = 1; index < labels.size(); ++index) {
        labels[index].prepend(game[passage.moves[index]].opensNumber ? "  " : "");
    }
    return labels.join(' ');
}

std::set<AnnotatedGame::Id> picturedMoves(const AnnotatedGame& game)
{
    const Game start = game.gameAt(AnnotatedGame::start);
    std::set<AnnotatedGame::Id> chosen;
    std::set<AnnotatedGame::Id> usual{game.end()};
    const auto consider = [&](AnnotatedGame::Id id, bool isMain) {
        const AnnotatedGame::Notes& notes = game[id].notes;
        if (wantsDiagram(notes)) {
            chosen.insert(id);
        }
        if ((isMain && !notes.mark.empty()) || !drawingsOf(notes, start.rules().shape()).empty()) {
            usual.insert(id);
        }
    };
    consider(AnnotatedGame::start, false);
    for (const AnnotatedGame::Passage& passage : game.passages()) {
        for (const AnnotatedGame::Id id : passage.moves) {
            consider(id, passage.depth == 0 && id == passage.moves.back());
        }
    }
    std::set<AnnotatedGame::Id>& pictured = chosen.empty() ? usual : chosen;
    if (!start.hasUsualStart()) {
        pictured.insert(AnnotatedGame::start);
    }
    return pictured;
}

} // namespace

QStringList labelsOf(const AnnotatedGame& game, const AnnotatedGame::Passage& passage)
{
    QStringList labels;
    for (const AnnotatedGame::Id id : passage.moves) {
        const AnnotatedGame::Node& node = game[id];
        const bool numbered = node.opensNumber || labels.isEmpty();
        const std::string signs = ogn::signsOf(node.notes);
        labels << (numbered ? QString::number(node.number) + (node.opensNumber ? u'.' : u'…') + u'\u00A0'
                            : QString()) +
                      toQString(node.label + node.notes.mark + (signs.empty() ? signs : "\u00A0" + signs));
    }
    return labels;
}

tl::expected<void, QString> printGame(const QString& path, const AnnotatedGame& game, const Players& players)
{
    const Record record = game.record();
    const Rules& rules = record.game.rules();
    const QString south = PlayerWords::name(players, Side::South);
    const QString north = PlayerWords::name(players, Side::North);
    const QString title = south + " – " + north;
    Sheet sheet(title);
    const auto show = [&](AnnotatedGame::Id id) {
        sheet.addDiagram(
            {rules, game.gameAt(id).position(), south, north, drawingsOf(game[id].notes, rules.shape())}, 0.55);
    };

    sheet.addHeading(title);
    QStringList facts{GameWords::title(rules), oneLine(record.tag("Event")), oneLine(record.tag("Site")),
                      dateOf(record)};
    facts.removeAll(QString());
    sheet.addParagraph(facts.join(" · "));
    const std::set<AnnotatedGame::Id> pictured = picturedMoves(game);
    if (pictured.contains(AnnotatedGame::start)) {
        show(AnnotatedGame::start);
    }
    for (const AnnotatedGame::Passage& passage : game.passages()) {
        const int indent = std::min(passage.depth, 8);
        AnnotatedGame::Passage part;
        for (const AnnotatedGame::Id id : passage.moves) {
            part.moves.push_back(id);
            if (pictured.contains(id) && id != passage.moves.back()) {
                sheet.addMoves(printedMoves(game, std::exchange(part, {})), {}, indent);
                show(id);
            }
        }
        sheet.addMoves(printedMoves(game, part), toQString(passage.comment), indent);
        if (!part.moves.empty() && pictured.contains(part.moves.back())) {
            show(part.moves.back());
        }
    }
    if (const auto outcome = record.outcome()) {
        sheet.addParagraph(PlayerWords::gameOver(players, *outcome));
    }
    return sheet.write(path);
}

} // namespace sowstone
