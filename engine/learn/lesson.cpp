#include "engine/learn/lesson.h"

#include "engine/learn/illustration.h"
#include "engine/variants/state_text.h"

#include <algorithm>
#include <array>

namespace sowstone {
namespace {

struct StepRow {
    std::string_view game;
    Skill skill;
    std::string_view position{}; ///< empty for the one that `illustrate` finds
};

using enum Skill;

// No move in a position sets off a rule that a later step explains.
constexpr auto stepTable = std::to_array<StepRow>({
    {"kalah", SowIntoStore, "4-2-1-4-5-3-4-4-5-4-3-4-2-3-S"},
    {"kalah", ExtraTurn, "3-1-5-3-4-2-4-4-5-4-3-4-3-3-S"},
    {"kalah", CaptureOpposite, "1-3-4-2-0-3-4-7-3-2-4-3-6-6-S"},
    {"kalah", Defend, "2-2-1-7-1-2-2-4-0-4-3-3-9-8-S"},
    {"kalah", Win, "1-0-2-0-0-2-0-3-0-0-0-0-20-20-S"},

    {"ayo", SowIntoStore, "2-1-0-0-4-0-4-0-5-0-6-3-12-11-S"},
    {"ayo", Relay, "1-0-2-0-3-0-0-0-5-4-0-6-14-13-S"},
    {"ayo", CaptureOpposite, "1-0-2-0-0-2-0-6-3-4-0-5-13-12-S"},
    {"ayo", Win, "1-0-2-0-0-2-0-3-0-0-0-0-20-20-S"},

    {"oware", SowAcross, "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S"},
    {"oware", CaptureTwoOrThree, "2-4-1-5-1-2-4-5-1-6-4-3-5-5-S"},
    {"oware", CaptureRun, "3-1-2-3-5-2-4-1-2-1-5-3-8-8-S"},
    {"oware", AvoidGrandSlam, "3-1-0-1-2-2-1-2-0-0-0-0-18-18-S"},
    {"oware", Feed, "2-1-3-0-4-0-0-0-0-0-0-0-19-19-S"},
    {"oware", Win, "1-0-0-4-0-1-0-1-0-0-0-1-23-17-S"},

    {"avalanche", SowIntoStore, "2-1-0-0-4-0-4-0-5-0-6-3-12-11-S"},
    {"avalanche", ExtraTurn, "2-0-0-3-0-3-4-0-5-3-6-2-10-10-S"},
    {"avalanche", Relay, "1-0-2-0-3-0-0-0-5-4-0-6-14-13-S"},
    {"avalanche", RelayIntoStore, "1-0-1-2-0-2-0-0-5-4-3-6-12-12-S"},
    {"avalanche", Win, "0-0-0-0-1-1-0-2-0-1-0-0-24-19-S"},

    {"congkak", SowIntoStore, "3-0-1-0-0-4-0-5-0-6-0-4-7-3-33-32-S"},
    {"congkak", ExtraTurn, "2-0-0-4-0-4-0-5-0-6-4-0-7-3-32-31-S"},
    {"congkak", Relay, "1-0-2-0-4-0-0-0-0-6-4-5-0-7-35-34-S"},
    {"congkak", CaptureOpposite, "1-0-3-0-0-0-2-0-9-4-3-5-0-6-33-32-S"},
    {"congkak", ForcePass, "2-0-0-1-0-0-2-0-0-4-0-0-0-0-45-44-S"},
    {"congkak", Win, "0-0-0-0-0-1-0-3-0-0-0-0-0-0-46-48-S"},

    {"mangala", SowIntoStore, "4-2-3-1-4-4-4-4-6-4-3-4-2-3-S"},
    {"mangala", ExtraTurn, "3-2-4-4-2-3-4-4-5-4-3-4-3-3-S"},
    {"mangala", CaptureEven, "3-2-1-2-5-3-4-5-4-2-3-4-5-5-S"},
    {"mangala", CaptureOpposite, "1-4-2-3-0-3-4-7-3-2-4-3-6-6-S"},
    {"mangala", Win, "0-0-0-0-0-1-2-0-3-1-0-3-17-21-S"},

    {"toguz", SowAcross, "3-5-2-4-9-1-2-6-4-10-8-12-6-10-4-8-12-10-24-22-S"},
    {"toguz", CaptureEven, "3-5-2-4-9-1-2-6-4-10-8-11-6-10-4-8-12-10-24-23-S"},
    {"toguz", ClaimTuzdyk, "3-5-2-4-9-1-2-6-4-10-8-12-2-10-4-8-12-10-26-24-S"},
    {"toguz", SowIntoTuzdyk, "3-5-2-4-1-1-2-8-4-10-8-12-X-10-4-8-12-10-32-26-S"},
    {"toguz", Win, "1-0-2-0-3-0-0-5-2-4-1-5-0-1-0-2-0-1-76-59-S"},

    {"bao", NamuaTakasa},
    {"bao", NamuaCapture},
    {"bao", Safari},
    {"bao", MtajiCapture},
    {"bao", Win},

    {"bao-kujifunza", Relay},
    {"bao-kujifunza", MtajiCapture},
    {"bao-kujifunza", CaptureTwice},
    {"bao-kujifunza", Win},

    {"omweso", Relay},
    {"omweso", CaptureAtEnd},
    {"omweso", Reverse},
    {"omweso", TakeBothEnds},

    {"ayoayo", Relay},
    {"ayoayo", CaptureOpposite},
    {"ayoayo", Feed},
    {"ayoayo", Win},

    {"namnam", Relay},
    {"namnam", CaptureAtEnd},
    {"namnam", MakeFourOnTheWay},
    {"namnam", Win},

    {"ouril", SowAcross},
    {"ouril", CaptureTwoOrThree},
    {"ouril", CaptureRun},
    {"ouril", SlamAndFeed},
    {"ouril", Win},

    {"songo", SowAcross},
    {"songo", CaptureAtEnd},
    {"songo", CaptureRun},
    {"songo", SowLong},
    {"songo", Win},

    {"oanquan", Relay},
    {"oanquan", CaptureAtEnd},
    {"oanquan", CaptureRun},
    {"oanquan", TakeMandarin},
    {"oanquan", Win},

    {"pallanguzhi", Relay},
    {"pallanguzhi", CaptureAtEnd},
    {"pallanguzhi", MakeFourOnTheWay},
    {"pallanguzhi", Win},

    {"bestemshe", SowAcross},
    {"bestemshe", CaptureEven},
    {"bestemshe", Win},
});

} // namespace

std::vector<LessonStep> lessonFor(const Variant& rules)
{
    std::vector<LessonStep> steps;
    for (const StepRow& row : stepTable) {
        if (row.game == rules.game()) {
            steps.push_back({row.skill, row.position.empty() ? illustrate(rules, row.skill).value().position
                                                             : parseState(row.position, rules).value()});
        }
    }
    return steps;
}

int lessonLength(const Variant& rules)
{
    return static_cast<int>(std::ranges::count(stepTable, rules.game(), &StepRow::game));
}

} // namespace sowstone
