"""A Life of Violence around its fights."""

from standoff.rulebooks.violence.campaign import building, mending, paper
from standoff.rulebooks.violence.rules.state import Gunhand
from standoff.sdk.campaign import Beat, Campaign

ROUND = (
    Beat(
        "Roll for order",
        "Each PC and each group throws a d{initiative_die}. Higher goes earlier.",
        "V1,V2",
    ),
    Beat(
        "Do one thing",
        "Shoot, reload, move, suppress, throw something, charge, or tend a friend.",
        "V14,V15,V19",
    ),
    Beat(
        "Shoot",
        "Throw {hit_dice}d6. Add {trained_dice:die} if trained, {advantage_dice} for advantage and "
        "{rapid_fire_dice} for {rapid_fire_shots} or more shots. Any two dice alike are a hit.",
        "V4,V5,V6",
    ),
    Beat(
        "Check the injury",
        "After a hit throw {check_dice}d6, with more for each shot, heavy rounds and an earlier "
        "Injury, and fewer for armor. A match puts them Down. Otherwise they take an Injury.",
        "V8,V9,V11",
    ),
    Beat(
        "Hand to hand",
        "Both throw a d{melee_die}, with {training_bonus:+} for training, {experience_bonus:+} for "
        "experience and {reach_bonus:+} for reach. Both are Injured unless one wins by "
        "{down_margin}, which puts the other Down.",
        "V20,V21",
    ),
    Beat(
        "Down",
        "A goon is dead. Anyone else rolls a wound, and may die unless tended. Enemies test morale "
        "when their leader is shot or {morale_losses}% of them are gone.",
        "V10,V12,V31",
    ),
)

CAMPAIGN = Campaign[Gunhand](
    stat_block=paper.stat_block,
    recruit=building.recruit,
    stranger=building.stranger,
    stand_in="The game has no way of making characters. A gun, a skill and a knack are ours.",
    builder=building.builder,
    round=ROUND,
    paper=paper.paper,
    ailments=mending.ailments,
    time_passes=mending.time_passes,
)
