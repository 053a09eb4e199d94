"""Revolver around its fights."""

from standoff.rulebooks.revolver.campaign import building, mending, paper
from standoff.rulebooks.revolver.rules.state import Figure
from standoff.sdk.campaign import Beat, Campaign

ROUND = (
    Beat(
        "Check Mind, once",
        "A Check is a d{check_die} at or under the stat. Adventurers who pass act before the "
        "enemies, and the rest after them, for the whole fight.",
        "R1,R3",
    ),
    Beat("Move and act", "On your turn you move, and take one Action.", "R6,R7"),
    Beat(
        "Attack",
        "An Attack always hits. Throw the weapon's Damage Die, and take it off their Grit. Cover "
        "makes it Impaired, for {impaired} less. Attacking unseen makes it Boosted, for "
        "{boosted} more.",
        "R8,R9,R10",
    ),
    Beat(
        "Or try a Gambit",
        "Stake the Attack on a Check, to do something more with it than damage.",
        "R13",
    ),
    Beat(
        "Out of Grit",
        "An enemy dies at 0 Grit. An Adventurer loses the rest from Brawn, and must pass a Brawn "
        "Check or take Critical Damage: a Grisly Injury, and death in "
        "{minutes_to_tend:minute} unless tended.",
        "R14,R15,R16",
    ),
)

CAMPAIGN = Campaign[Figure](
    stat_block=paper.stat_block,
    recruit=building.recruit,
    stranger=building.stranger,
    stand_in="The combat rules have no way of making characters. 2d6+4 for each stat and 1d4+4 "
    "for Grit are ours.",
    builder=building.builder,
    round=ROUND,
    paper=paper.paper,
    ailments=mending.ailments,
    time_passes=mending.time_passes,
)
