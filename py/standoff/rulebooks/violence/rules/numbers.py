"""Every number and table that a rule uses, each at the book's value."""

from typing import Annotated

from msgspec.structs import astuple

from standoff.rulebooks.violence.rules.tables import Grapples, MostShots, Wounds
from standoff.sdk import Data
from standoff.sdk.house import number, setting


class Numbers(Data, frozen=True, kw_only=True):
    initiative_die: Annotated[int, number("V1", "Sides of the initiative die", 2, 20)] = 6

    hit_dice: Annotated[int, number("V4", "Dice to hit", 2, 6)] = 3
    trained_dice: Annotated[int, number("V4", "Dice for a trained shooter", 0, 3)] = 1
    close_range: Annotated[int, number("V4", "Close range ends at, m", 5, 500)] = 50
    medium_range: Annotated[int, number("V4", "Medium range ends at, m", 10, 2000)] = 300
    far_range: Annotated[int, number("V4", "Far range ends at, m", 20, 3000)] = 600
    advantage_dice: Annotated[int, number("V5", "Dice for advantage", 0, 3)] = 1
    rapid_fire_shots: Annotated[int, number("V5", "Shots that make rapid fire", 2, 20)] = 3
    rapid_fire_dice: Annotated[int, number("V5", "Dice for rapid fire", 0, 3)] = 1
    cover_dice: Annotated[int, number("V5", "Dice off for cover, where it counts", 1, 3)] = 1
    fewest_dice: Annotated[int, number("V6", "Fewest dice to hit or in an Injury Check", 2, 4)] = 2
    sniping_dice: Annotated[int, number("V7", "Dice for sniping", 0, 4)] = 2

    check_dice: Annotated[int, number("V8", "Dice in an Injury Check", 2, 6)] = 3
    injured_dice: Annotated[int, number("V8", "Dice for being already Injured", 0, 3)] = 1
    rifle_dice: Annotated[int, number("V8", "Dice for hunting or military rounds", 0, 3)] = 1
    slug_dice: Annotated[int, number("V8", "Dice for slugs", 0, 3)] = 1
    buckshot_dice: Annotated[int, number("V8", "Dice for buckshot at close range", 0, 4)] = 2
    shot_dice: Annotated[int, number("V8", "Dice for each shot", 0, 2)] = 1
    armor_dice: Annotated[int, number("V9", "Dice off for each point of armor", 0, 2)] = 1
    wounds: Annotated[Wounds, setting("V10", "Wound table")] = Wounds()
    foot_in_six: Annotated[
        int, number("V10", "Chance in 6 that a run of five takes the foot", 0, 6)
    ] = 2
    shooting_penalty: Annotated[int, number("V11", "Dice off shooting for an Injury", 0, 3)] = 1
    other_penalty: Annotated[int, number("V11", "Points off anything else for an Injury", 0, 5)] = 2
    injury_days: Annotated[int, number("V11", "Days for an Injury to mend", 1, 365)] = 14
    wound_days: Annotated[
        int, number("V11", "Days for the wound that put them Down to mend", 1, 365)
    ] = 28
    untended_minutes: Annotated[
        int, number("V12", "Minutes to live with no wound roll", 1, 1440)
    ] = 240

    most_shots: Annotated[MostShots, setting("V13", "Most shots in an attack")] = MostShots()
    suppression_share: Annotated[int, number("V15", "Suppressing uses one round in", 1, 10)] = 2
    belt_share: Annotated[int, number("V15", "A big machine gun uses one round in", 1, 20)] = 10
    belt_rounds: Annotated[int, number("V15", "Rounds that a big machine gun holds", 10, 500)] = 80
    exposure_die: Annotated[int, number("V16", "Sides of the exposure die", 4, 10)] = 6
    hidden_shooters: Annotated[
        int, number("V17", "Shooters who count as one against the hidden", 1, 4)
    ] = 2

    blast_die: Annotated[int, number("V18", "Sides of the die for a blast's Injuries", 2, 10)] = 6
    shrapnel_less: Annotated[int, number("V18", "Fewer Injuries in the shrapnel zone", 0, 5)] = 2
    tertiary_dice: Annotated[int, number("V18", "Dice to hit in the tertiary zone", 2, 6)] = 4
    blast_dice: Annotated[int, number("V18", "Dice for a blast in the Injury Check", 0, 3)] = 1

    pointed_in_six: Annotated[
        int, number("V19", "Chance in 6 to shoot a charger, gun pointed", 0, 6)
    ] = 5
    handgun_in_six: Annotated[
        int, number("V19", "Chance in 6 to shoot a charger, drawing a handgun", 0, 6)
    ] = 3
    long_arm_in_six: Annotated[
        int, number("V19", "Chance in 6 to shoot a charger, drawing a long arm", 0, 6)
    ] = 1
    shots_die: Annotated[int, number("V19", "Sides of the die for shots at a charger", 2, 10)] = 6
    long_arm_shots: Annotated[
        int, number("V19", "Shots at a charger from a drawn long arm", 1, 6)
    ] = 1

    melee_die: Annotated[int, number("V20", "Sides of the melee die", 4, 12)] = 6
    training_bonus: Annotated[int, number("V20", "Melee bonus for training", 0, 3)] = 1
    experience_bonus: Annotated[int, number("V20", "Melee bonus for experience", 0, 3)] = 1
    reach_bonus: Annotated[int, number("V20", "Melee bonus for the longer reach", 0, 3)] = 1
    check_margin: Annotated[int, number("V20", "Margin that calls for an Injury Check", 1, 4)] = 2
    down_margin: Annotated[int, number("V20", "Margin that puts the loser Down", 1, 12)] = 4
    deadly_in_six: Annotated[int, number("V22", "Chance in 6 that subduing is deadly", 0, 6)] = 4
    novice_in_six: Annotated[
        int, number("V22", "Chance in 6 that subduing is deadly, with a novice", 0, 6)
    ] = 5
    grapple_die: Annotated[int, number("V23", "Sides of the grappling die", 2, 12)] = 6
    grapples: Annotated[Grapples, setting("V23", "Roll that a grappling move needs")] = Grapples()
    shove_in_six: Annotated[
        int, number("V24", "Chance in 6 to fall when shoved into an object", 0, 6)
    ] = 3
    ground_bonus: Annotated[int, number("V25", "Bonus after going to ground", 0, 6)] = 2
    slam_bonus: Annotated[int, number("V26", "Bonus after a slam", 0, 6)] = 3
    throw_in_six: Annotated[int, number("V27", "Chance in 6 to fall when thrown", 0, 6)] = 5
    in_the_way_in_six: Annotated[
        int, number("V27", "Chance in 6 to fall when in the way of a throw", 0, 6)
    ] = 3
    break_in_six: Annotated[int, number("V28", "Chance in 6 to break a locked limb", 0, 6)] = 2

    morale_dice: Annotated[int, number("V31", "Dice in a morale roll", 1, 4)] = 2
    morale_losses: Annotated[int, number("V31", "Losses that call for morale, %", 10, 90)] = 50
    skill_dice: Annotated[int, number("V32", "Dice in a skill roll", 1, 4)] = 2
    skill_target: Annotated[int, number("V32", "A skill roll succeeds on", 2, 24)] = 8

    def __post_init__(self) -> None:
        if not self.close_range < self.medium_range < self.far_range:
            raise ValueError("Close range must end before medium, and medium before far.")
        if self.fewest_dice > min(self.hit_dice, self.check_dice):
            raise ValueError("The fewest dice cannot be more than a hit roll or Injury Check has.")
        if self.check_margin > self.down_margin:
            raise ValueError("The margin for Down cannot be less than that for an Injury Check.")
        if self.check_margin >= self.melee_die:  # or two equals would fight for ever
            raise ValueError("The margin for an Injury Check must be less than the melee die.")
        if min(astuple(self.grapples)) > 1:
            raise ValueError("At least one grappling move must need only a 1.")


BOOK = Numbers()
"""For where no fight is at hand, and to tell a stand-in that nobody has changed."""
