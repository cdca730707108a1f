#include "engine/search/evaluation.h"

#include "engine/eval/model.h"
#include "engine/search/learned.h"

namespace sowstone {

Evaluation Evaluation::fitted(const Rules& rules)
{
    if (auto model = detail::Model::builtIn(rules)) {
        return Evaluation(std::move(model));
    }
    return findLearned(rules).value_or(Learned()).evaluation;
}

int Evaluation::operator()(const Position& position) const
{
    return m_model ? m_model->scoreOf(position) : scorePerStone * position.margin(position.toMove());
}

} // namespace sowstone
