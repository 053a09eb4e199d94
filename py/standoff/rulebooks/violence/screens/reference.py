"""The rules in our own words. Braces quote the numbers in force."""

from standoff.sdk import rule

CREDIT = (
    "A Life of Violence is from getting-better.xyz. It is a d6 version of Violence by Luke Gearing "
    "(lukegearing.blot.im/violence)."
)

REFERENCE = (
    rule(
        "V1",
        "Initiative",
        text="Each round opens with a d{initiative_die} for every individual or group; higher goes "
        "earlier. One side can be split into several groups.",
        setting="Enemies roll by group, or singly. PCs roll singly unless put in a group.",
        ruling="A group has the edges of its first member. No edge takes the result past what the "
        "die can show.",
    ),
    rule(
        "V2",
        "Ties",
        setting="The PCs' side goes first, or the tied sides roll off (and draw lots if they tie "
        "again).",
        ruling="A tie is settled once. Allies go in the order they joined, and the referee can "
        "move anyone.",
    ),
    rule(
        "V3",
        "Ambush",
        text="Every ambusher gets a turn before round 1 is rolled, and their victims are surprised "
        "(V5).",
    ),
    rule(
        "V4",
        "To hit",
        text="Throw {hit_dice}d6, and add {trained_dice:die} with a weapon you are trained in. The "
        "referee decides what you can see.",
        ruling="Two dice alike make a hit. More matches do no more.",
        site="Close range ends at {close_range} m, medium at {medium_range} m and far at "
        "{far_range} m.",
    ),
    rule(
        "V5",
        "Bonuses",
        text="Any advantage, such as height or surprise, is worth {advantage_dice:die} in all. "
        "Firing {rapid_fire_shots} or more shots at close or medium range adds "
        "{rapid_fire_dice:die}.",
        ruling="However many shots it takes, an attack has one hit roll and one Injury Check. The "
        "original has no rule for cover. Where S4 makes it count, it takes off {cover_dice:die}.",
    ),
    rule(
        "V6",
        "Handguns and shot",
        text="Past close range, a handgun or a load of shot throws {hit_dice}d6 and no more. Slugs "
        "have no such limit.",
        ruling="Not even training or sniping lifts it. Edges and an Injury's penalty come "
        "afterwards, and a hit roll is never under {fewest_dice}d6.",
    ),
    rule(
        "V7",
        "Sniping",
        text="Trained, and with a target who is unaware, add {sniping_dice:die} in place of those "
        "for training. Advantage adds to that.",
        ruling="The surprise is not itself that advantage, rapid fire adds nothing, and the target "
        "is aware from then on.",
    ),
    rule(
        "V8",
        "Injury Check",
        text="A hit calls for {check_dice}d6. Add {injured_dice:die} if the target is already "
        "Injured, {rifle_dice} for hunting or military rounds, {slug_dice} for slugs, and "
        "{buckshot_dice} for buckshot at close range. On a match the target is Down.",
        setting="Add {shot_dice:die} for every shot, or for each shot after the first.",
        ruling="Without a match they take an Injury. Seven dice cannot help matching, so they are "
        "not thrown.",
    ),
    rule(
        "V9",
        "Armor",
        text="Armor is rated 0 to 3. Each point removes {armor_dice:die} from the Injury Check, "
        "down to {fewest_dice}d6.",
        ruling="It comes off last. It stops bullets and blasts; against blows and falls it counts "
        "only if the referee says so.",
    ),
    rule(
        "V10",
        "Wound roll",
        site="A PC or named character who is Down throws 5d6 and takes the first that fits. Five "
        "alike: {wounds.five_alike}. Four alike: {wounds.four_alike}. Full house: "
        "{wounds.full_house}. Three alike: {wounds.three_alike}. Run of five: "
        "{wounds.run_of_five}; a survivor has a {foot_in_six}-in-6 chance of losing the foot or "
        "worse. Run of four: {wounds.run_of_four}. Anything else: {wounds.anything_else}.",
        ruling="The lucky are stable, pairs count as anything else, and after a melee the roll is "
        "optional.",
    ),
    rule(
        "V11",
        "Injuries",
        text="An Injury has a body part and a description. If it inhibits shooting, hit rolls lose "
        "{shooting_penalty:die}; if it inhibits anything else, melee and skill rolls lose "
        "{other_penalty}.",
        ruling="The details can wait, and neither penalty applies until the referee ticks it on "
        "the combatant's card.",
        setting="The penalties of several Injuries do not stack, or they do.",
        stand_in="An Injury mends in {injury_days:day}, and the wound that put someone Down in "
        "{wound_days}. A lost limb never does. Change it on the Injury.",
    ),
    rule(
        "V12",
        "Down",
        text="A goon who is Down is dead. A PC or named character will die unless treated.",
        ruling="The card shows how long they have: what V10 says, or {untended_minutes:minute} "
        "with no wound roll. Tending makes them stable. Nobody dies of a deadline until the "
        "referee says so, and a further hit leaves nobody better off.",
    ),
    rule(
        "V13",
        "Counting shots",
        text="Each shot uses a round. An automatic uses {most_shots.automatic} an attack.",
        ruling="A gun with fewer left fires those.",
        stand_in="The most shots in an attack: {most_shots.single} for single-shot and bolt "
        "actions, {most_shots.double} for double barrels, {most_shots.repeater} for other "
        "repeaters, {most_shots.automatic} for automatics. Change it on the gun.",
    ),
    rule(
        "V14",
        "Reloading",
        text="Filling a gun takes your turn. If it is quick-loading and you are trained with it, "
        "it is filled for free between rounds.",
        ruling="Not while you are in melee, disarmed or Down. Spare rounds run out only if the "
        "sheet counts them.",
    ),
    rule(
        "V15",
        "Suppressing",
        text="There is no roll, but the gun needs a magazine, cylinder, tube or belt. It uses one "
        "in {suppression_share} of the rounds loaded, or one in {belt_share} in a machine gun of "
        "{belt_rounds} rounds or more. Use twice as much to count as two shooters.",
        ruling="The {belt_rounds} is capacity and costs round up. Doubling needs two rounds and "
        "takes no more than is loaded. The referee picks who is under fire; each stays so until "
        "they have had a turn, or the shooter is Down or does something else.",
    ),
    rule(
        "V16",
        "Exposure",
        text="Someone suppressed who shows themselves throws a d{exposure_die}. If it is no more "
        "than the number of shooters, that many of the shooters hit, chosen at random.",
        ruling="A doubled shooter can be drawn twice. Each hit is an Injury Check for one shot of "
        "that shooter's ammunition and counts the Injuries before it. The hits stop at Down, and "
        "whoever is still up carries on with their action. An edge lowers the number that hits.",
    ),
    rule(
        "V17",
        "Hidden targets",
        text="Against someone hidden, shooters without an automatic count as one for every "
        "{hidden_shooters}.",
        ruling="Round down. That lowers the number to roll, but every shooter stays in the draw.",
    ),
    rule(
        "V18",
        "Blast",
        text="The kill zone deals 1d{blast_die} Injuries and the shrapnel zone "
        "1d{blast_die}−{shrapnel_less}. The tertiary zone hits on a match in {tertiary_dice}d6. A "
        "blast adds {blast_dice:die} to the Injury Check.",
        ruling="The referee gives each person's zone. Those dealt Injuries outright make one "
        "Injury Check, as already Injured, that adds no further Injury. Shrapnel that deals none "
        "counts as tertiary.",
        stand_in="The radii in the armory are ours, and only a guide.",
    ),
    rule(
        "V19",
        "Shooting a charger",
        text="Someone charged may trade their turn for a shot now. With the gun already pointed "
        "they have a {pointed_in_six}-in-6 chance of 1d{shots_die} shots; drawing a handgun, "
        "{handgun_in_six}-in-6 of 1d{shots_die}; drawing a long arm, {long_arm_in_six}-in-6 of "
        "{long_arm_shots}.",
        ruling="It is one attack, capped by the rounds loaded and by V13. The turn goes even if no "
        "shot does, and is their next if they have acted. Suppression on the charger comes first, "
        "and a charger still up reaches melee.",
    ),
    rule(
        "V20",
        "Exchange",
        text="Both throw a d{melee_die}, with {training_bonus:+} for training, "
        "{experience_bonus:+} for experience, {reach_bonus:+} for the longer reach, and whatever "
        "else the referee allows. Whoever loses by {down_margin} or more is Injured and Down. "
        "Short of that both are Injured, and whoever loses by {check_margin} or more makes an "
        "Injury Check.",
        ruling="The Injury from this exchange does not count as already Injured, and a Check "
        "without a match adds no second one.",
    ),
    rule(
        "V21",
        "Locked",
        text="A melee uses up the turns of both fighters until one is Down.",
        ruling="They exchange on contact, then once a round when the earlier of them is up. Two "
        "against one is two exchanges. The referee can break it off from either card.",
    ),
    rule(
        "V22",
        "Intent",
        text="Each fighter means to kill or to subdue. Even so there is a {deadly_in_six}-in-6 "
        "chance of a death, or {novice_in_six}-in-6 with a novice.",
        ruling="Roll once, when a subduer wins. A novice is either fighter with neither training "
        "nor experience. A death is an ordinary Down (V12); otherwise the loser is subdued and "
        "lives, even a goon.",
    ),
    rule(
        "V23",
        "Grappling",
        text="An unarmed victor can swap the Injury Check for a d{grapple_die} and a move of that "
        "number or lower: {grapples.shove} Shove, {grapples.go_to_ground} Go to Ground, "
        "{grapples.slam} Slam, {grapples.throw} Throw, {grapples.joint_lock} Joint Lock, "
        "{grapples.pin} Pin, {grapples.choke} Choke.",
    ),
    rule(
        "V24",
        "Shove",
        text="The melee ends. Someone shoved into an object falls on {shove_in_six}-in-6, and the "
        "referee may give them an Injury.",
    ),
    rule(
        "V25",
        "Go to Ground",
        text="Both fall, and the victor takes {ground_bonus:+} into their next exchange.",
    ),
    rule(
        "V26",
        "Slam",
        text="The victim makes an Injury Check, as deadly as the referee judges, and the victor "
        "takes {slam_bonus:+} into their next exchange.",
        ruling="Here and after a throw, a Check without a match leaves an Injury of its own.",
    ),
    rule(
        "V27",
        "Throw",
        text="The melee ends. The victim falls on {throw_in_six}-in-6 and anyone in the way on "
        "{in_the_way_in_six}-in-6. A fall is an Injury Check, adjusted for what they land on.",
    ),
    rule(
        "V28",
        "Joint Lock",
        text="One limb is useless, usually the weapon arm. Trying to break it works on "
        "{break_in_six}-in-6 and is an Injury.",
        ruling="The lock lasts as long as the melee, and a second lock adds to the first.",
    ),
    rule(
        "V29",
        "Pin",
        text="The victim loses their weapon and can do nothing.",
        ruling="It lasts until the holder lets go, is hit or is pulled off. A blow against someone "
        "pinned or choked wins outright, with no roll.",
    ),
    rule(
        "V30",
        "Choke",
        text="The victim can do nothing, and is Down unless someone stops it.",
        ruling="The choker completes it on their next turn, if not hit or pulled off first. V22 "
        "applies.",
    ),
    rule(
        "V31",
        "Morale",
        text="An enemy group is rated from 3 to 9. It throws {morale_dice}d6 when its leader is "
        "shot and when it has lost {morale_losses}%, and flees or surrenders on more than its "
        "rating. PCs never roll, and fold when their players like.",
        ruling="Any hit on the leader counts, in melee too. Losses are counted among all who have "
        "joined the group. Each cause is rolled once, unasked, and regrouping is never a cause. "
        "The group has its leader's rating, or else its first member's, and adds the edges of a "
        "leader who stands, or else of the first who does. The referee picks flight or surrender, "
        "and either ends their melees, holds and suppression at once. Those who join after a rout "
        "start a new count.",
    ),
    rule(
        "V32",
        "Skill roll",
        text="Add a skill to {skill_dice}d6. On {skill_target} or more it works; under that comes "
        "failure, a complication or both.",
        ruling="There is no list of skills: each is a name and a number.",
    ),
)
