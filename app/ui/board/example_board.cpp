#include "app/ui/board/example_board.h"

#include "app/text/error_words.h"
#include "engine/game/game.h"
#include "engine/rules/house_rules.h"
#include "engine/rules/notation.h"

namespace sowstone {

ExampleBoard::ExampleBoard(QObject* parent) : BoardModel(parent)
{
    setProperty("pace", 0);
    connect(this, &ExampleBoard::exampleChanged, this, &ExampleBoard::refresh);
}

void ExampleBoard::refresh()
{
    // The properties are set one by one, so some may not fit the others yet.
    const auto rules = parseRules(m_rules.toStdString());
    if (!rules) {
        return;
    }
    Game game(*rules, parsePosition(m_start.toStdString(), *rules).value_or(rules->start()));
    Pointers pointers;
    if (const auto move = readMove(m_move, game); move && m_played) {
        std::ignore = game.play(*move);
    } else if (move) {
        pointers.preview = previewOf(game, *move);
    }
    show(*rules, game.position());
    point(pointers);
}

} // namespace sowstone
