"""Pigs in the Graveyard around its fights."""

from standoff.rulebooks.pigs.campaign import building, mending
from standoff.rulebooks.pigs.campaign.paper import paper, stat_block
from standoff.rulebooks.pigs.rules.state import Desperado
from standoff.sdk.campaign import Beat, Campaign

ROUND = (
    Beat(
        "Roll your pool",
        "Throw Acuity + Will and any Traits that apply, and leave the dice lying. Your two "
        "highest are your Ace. The highest Ace goes first.",
        "P2,P4",
    ),
    Beat(
        "Raise",
        "On your turn, put two dice forward against someone. Raise as often as you have two "
        "dice, or keep some to defend with.",
        "P6",
    ),
    Beat(
        "Call",
        "The target must match the Raise from their own pool. With at most {safe_call:die} they "
        "are not shot. With more they are shot, and fight on. If they cannot, they are Down.",
        "P7",
    ),
    Beat(
        "Stay up",
        "Someone who was shot throws Body + Will before the next round, and needs an "
        "Ace of {stay_up} to stay up.",
        "P9",
    ),
    Beat(
        "Count the cost",
        "Each hit banks damage dice, which are thrown after the fight. On {mortal} or more you "
        "are dying or dead. Anything less needs a doctor.",
        "P10,P18,P19",
    ),
)

CAMPAIGN = Campaign[Desperado](
    stat_block=stat_block,
    recruit=building.recruit,
    stranger=building.stranger,
    stand_in="A stranger has the book's dice for stats and Traits. Sharing them by dice, and "
    "these Traits, are ours.",
    builder=building.builder,
    round=ROUND,
    paper=paper,
    ailments=mending.ailments,
    time_passes=mending.time_passes,
)
