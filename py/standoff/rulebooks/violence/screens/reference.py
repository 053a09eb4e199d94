"""The rules in our own words."""

from standoff.sdk import rule

CREDIT = (
    "A Life of Violence is from getting-better.xyz. It is a d6 version of Violence by Luke Gearing "
    "(lukegearing.blot.im/violence)."
)

REFERENCE = (
    rule(
        "V1",
        "Initiative",
        text="Each round opens with a d6 for every individual or group; higher goes earlier. One "
        "side can be split into several groups.",
        setting="Enemies roll by group, or singly. PCs roll singly unless put in a group.",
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
        text="Throw 3d6, or 4d6 with a weapon you are trained in. The referee decides what you can "
        "see.",
        ruling="Two dice alike make a hit. More matches do no more.",
        site="Close range ends at 50 m, medium at 300 m and far at 600 m.",
    ),
    rule(
        "V5",
        "Bonuses",
        text="Any advantage, such as height or surprise, is worth one die in all. Three or more "
        "shots at close or medium range are worth another.",
        ruling="However many shots it takes, an attack has one hit roll and one Injury Check. "
        "The original has no rule for cover: see S4.",
    ),
    rule(
        "V6",
        "Handguns and shot",
        text="Past close range, a handgun or a load of shot throws 3d6 and no more. Slugs have no "
        "such limit.",
        ruling="Not even training or sniping lifts it. An Injury's penalty comes off afterwards, "
        "and a hit roll is never under 2d6.",
    ),
    rule(
        "V7",
        "Sniping",
        text="Trained, and with a target who is unaware, throw 5d6; 6d6 with advantage.",
        ruling="The surprise is not itself that advantage, rapid fire adds nothing, and the target "
        "is aware from then on.",
    ),
    rule(
        "V8",
        "Injury Check",
        text="A hit calls for 3d6, with one more die if the target is already Injured, one for "
        "hunting or military rounds or slugs, and two for buckshot at close range. On a match the "
        "target is Down.",
        setting="Add a die for every shot, or for each shot after the first.",
        ruling="Without a match they take an Injury. Seven dice cannot help matching, so they are "
        "not thrown.",
    ),
    rule(
        "V9",
        "Armor",
        text="Armor is rated 0 to 3. Each point removes a die from the Injury Check, down to 2d6.",
        ruling="It comes off last. It stops bullets and blasts; against blows and falls it counts "
        "only if the referee says so.",
    ),
    rule(
        "V10",
        "Wound roll",
        site="A PC or named character who is Down throws 5d6 and takes the first that fits. Five "
        "alike: a grazed head, and lucky. Four alike: the head, dead. Full house: an arm severed, "
        "dead within 10 minutes. Three alike: the torso, dead. Run of five: a leg, with a 2-in-6 "
        "chance of losing the foot or worse. Run of four: an arm. Anything else: the torso, "
        "missing the vitals. The last two bleed out in 4 hours untended.",
        ruling="A graze is stable, pairs count as anything else, and after a melee the roll is "
        "optional.",
    ),
    rule(
        "V11",
        "Injuries",
        text="An Injury has a body part and a description. If it inhibits shooting, hit rolls lose "
        "a die; if it inhibits anything else, melee and skill rolls are at −2.",
        ruling="The details can wait, and neither penalty applies until the referee ticks it on "
        "the combatant's card.",
        setting="The penalties of several Injuries do not stack, or they do.",
        stand_in="An Injury mends in 14 days, and the wound that put someone Down in 28. A lost "
        "limb never does. Change it on the Injury.",
    ),
    rule(
        "V12",
        "Down",
        text="A goon who is Down is dead. A PC or named character will die unless treated.",
        ruling="The card shows how long they have: 4 hours unless V10 says less. Tending makes "
        "them stable. Nobody dies of a deadline until the referee says so, "
        "and a further hit leaves nobody better off.",
    ),
    rule(
        "V13",
        "Counting shots",
        text="Each shot uses a round. An automatic uses five an attack.",
        ruling="A gun with fewer left fires those.",
        stand_in="The most shots in an attack: 1 for single-shot and bolt actions, 2 for double "
        "barrels, 3 for other repeaters, 5 for automatics. Change it on the gun.",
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
        text="There is no roll, but the gun needs a magazine, cylinder, tube or belt. It uses half "
        "of what is loaded, or a tenth in a machine gun of 80 rounds or more. Use twice as much "
        "to count as two shooters.",
        ruling="The 80 is capacity and costs round up. Doubling needs two rounds and takes no more "
        "than is loaded. The referee picks who is under fire; each stays so until they have had a "
        "turn, or the shooter is Down or does something else.",
    ),
    rule(
        "V16",
        "Exposure",
        text="Someone suppressed who shows themselves throws a d6. If it is no more than the "
        "number of shooters, that many of the shooters hit, chosen at random.",
        ruling="A doubled shooter can be drawn twice. Each hit is an Injury Check for one shot of "
        "that shooter's ammunition and counts the Injuries before it. The hits stop at Down, and "
        "whoever is still up carries on with their action.",
    ),
    rule(
        "V17",
        "Hidden targets",
        text="Against someone hidden, a shooter without an automatic is worth half.",
        ruling="Halve their total and round down. That lowers the number to roll, but every "
        "shooter stays in the draw.",
    ),
    rule(
        "V18",
        "Blast",
        text="The kill zone deals 1d6 Injuries and the shrapnel zone 1d6−2. The tertiary zone hits "
        "on a match in 4d6, with an extra die on the Injury Check.",
        ruling="The referee gives each person's zone. Those dealt Injuries outright make one 5d6 "
        "Injury Check, less armor, that adds no further Injury. Shrapnel that deals none counts as "
        "tertiary.",
        stand_in="The radii in the armory are ours, and only a guide.",
    ),
    rule(
        "V19",
        "Shooting a charger",
        text="Someone charged may trade their turn for a shot now. With the gun already pointed "
        "they have a 5-in-6 chance of 1d6 shots; drawing a handgun, 3-in-6 of 1d6; drawing a long "
        "arm, 1-in-6 of one.",
        ruling="It is one attack, capped by the rounds loaded and by V13. The turn goes even if no "
        "shot does, and is their next if they have acted. Suppression on the charger comes first, "
        "and a charger still up reaches melee.",
    ),
    rule(
        "V20",
        "Exchange",
        text="Both throw a d6, with +1 each for training, experience and the longer reach, and "
        "whatever else the referee allows. Within 1 of each other, both are Injured. By 2 or 3, "
        "both are Injured and the loser makes an Injury Check. By 4 or more, the loser is Injured "
        "and Down.",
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
        text="Each fighter means to kill or to subdue. Even so there is a 4-in-6 chance of a "
        "death, or 5-in-6 with a novice.",
        ruling="Roll once, when a subduer wins. A novice is either fighter with neither training "
        "nor experience. A death is an ordinary Down (V12); otherwise the loser is subdued and "
        "lives, even a goon.",
    ),
    rule(
        "V23",
        "Grappling",
        text="An unarmed victor can swap the Injury Check for a d6 and a move of that number or "
        "lower: 1 Shove or Go to Ground, 2 Slam, 3 Throw, 4 Joint Lock, 5 Pin, 6 Choke.",
    ),
    rule(
        "V24",
        "Shove",
        text="The melee ends. Someone shoved into an object falls on 3-in-6, and the referee may "
        "give them an Injury.",
    ),
    rule(
        "V25",
        "Go to Ground",
        text="Both fall, and the victor takes +2 into their next exchange.",
    ),
    rule(
        "V26",
        "Slam",
        text="The victim makes an Injury Check, as deadly as the referee judges, and the victor "
        "takes +3 into their next exchange.",
        ruling="Here and after a throw, a Check without a match leaves an Injury of its own.",
    ),
    rule(
        "V27",
        "Throw",
        text="The melee ends. The victim falls on 5-in-6 and anyone in the way on 3-in-6. A fall "
        "is an Injury Check, adjusted for what they land on.",
    ),
    rule(
        "V28",
        "Joint Lock",
        text="One limb is useless, usually the weapon arm. Trying to break it works on 2-in-6 and "
        "is an Injury.",
        ruling="The lock lasts as long as the melee, and a second lock adds to the first.",
    ),
    rule(
        "V29",
        "Pin",
        text="The victim loses their weapon and can do nothing.",
        ruling="It lasts until the holder lets go, is hit or is pulled off. A blow "
        "against someone pinned or choked wins outright, with no roll.",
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
        text="An enemy group is rated from 3 to 9. It throws 2d6 when its leader is shot and when "
        "it is halved, and flees or surrenders on more than its rating. PCs never roll, and fold "
        "when their players like.",
        ruling="Any hit on the leader counts, in melee too. Halved means that half or fewer of all "
        "who have joined the group stand. Each cause is rolled once, unasked, and regrouping is "
        "never a cause. The group has its leader's rating, or else its first member's. The referee "
        "picks flight or surrender, and either ends their melees, holds and suppression at once. "
        "Those who join after a rout start a new count.",
    ),
    rule(
        "V32",
        "Skill roll",
        text="Add a skill to 2d6. On 8 or more it works; under that comes failure, a complication "
        "or both.",
        ruling="There is no list of skills: each is a name and a number.",
    ),
)
