"""The rules in our own words."""

from standoff.sdk import rule

CREDIT = (
    "Pigs in the Graveyard, Rules for Violence (2022) was written for Wanton Pinoy Spaghetti. We "
    "have not been able to identify its author."
)

REFERENCE = (
    rule(
        "P1",
        "Stats",
        text="Share {stat_dice}d6 among Acuity, Body and Will, with a die at least in each.",
        ruling="The builder warns of a wrong total but allows it, and enemies can have any.",
    ),
    rule(
        "P2",
        "Traits",
        text="Share {trait_dice}d8 among as many short statements about the character as you "
        "like. When one fits what you are doing, its dice join the pool.",
        ruling="Every Trait that fits is added. They are chosen before the roll, and the choice is "
        "remembered.",
    ),
    rule(
        "P3",
        "Tests",
        text="A test uses two stats: Body and Will to resist, endure or exert; Acuity and Will to "
        "shoot, draw, browbeat or wheedle; Body and Acuity to brawl, guess or sense danger. Your "
        "two highest dice are your Ace, and it has to reach a number that the referee sets or "
        "rolls.",
        ruling="The usual number is {test_target}. A move of the table's own is tested against "
        "it, with the Traits that always count for those two stats.",
    ),
    rule(
        "P4",
        "Pools",
        text="Every round, everyone throws Acuity, Will and Traits, and keeps those dice for the "
        "round. Turns go from the highest Ace down.",
        ruling="Tied pools are compared die by die from the top, then by length, and then the PC "
        "wins. Spending dice does not change the order. A pool of real dice is known only by its "
        "Ace, and its ties go to the PC. Correcting a die corrects the Ace, and the order too if "
        "nobody has yet had a turn or spent a die.",
    ),
    rule(
        "P5",
        "Ambush",
        text="All pools are thrown, and the ambushers have a round to themselves.",
        ruling="Their victims Call as usual, but get no turn.",
    ),
    rule(
        "P6",
        "Raise",
        text="On your turn, push forward two dice at someone in range. Do it again as long as you "
        "have two left.",
        ruling="Each Raise is settled before the next and can have its own target. You may stop "
        "early to keep dice for Calls.",
    ),
    rule(
        "P7",
        "Call",
        text="The target answers with dice that add up to the Raise or more. With at most "
        "{safe_call:die}, they are not shot. With more, they are shot but fight on. If they "
        "cannot, they are shot and Down.",
        ruling="The defender picks the dice. The suggestion has the best outcome, then the lowest "
        "total, then the fewest dice, then keeps the highest. Calling with one die earns nothing "
        "more.",
    ),
    rule(
        "P8",
        "Spent dice",
        ruling="A die used for a Raise or a Call is gone until the next round.",
    ),
    rule(
        "P9",
        "Staying up",
        text="If you were shot and are not Down, throw Body and Will next round. You need "
        "{stay_up} or more to stay up.",
        ruling="That is the Ace. It is rolled once however often you were hit, before the pools, "
        "and not at all if the fight ends first. Failing puts you Down, with the dice of P10.",
    ),
    rule(
        "P10",
        "Damage",
        text="Every hit banks that ammunition's damage dice, to be rolled later. Going Down to "
        "gunfire banks {going_down} as well.",
        ruling="That is banked only once in a fight.",
        stand_in="Pocket pistol {damage.pocket}, pistol {damage.pistol}, rifle {damage.rifle}, "
        "buffalo gun {damage.buffalo}, slug {damage.slug}, buckshot {damage.buckshot}. Change it "
        "in the house rules, or on one gun.",
    ),
    rule(
        "P11",
        "Ammunition",
        text="One Raise fires one shot. Reloading costs {reload_raises:Raise}, unless the gun "
        "says differently.",
        ruling="Any dice will do, and the lowest are suggested.",
    ),
    rule(
        "P12",
        "Cover",
        text="People are taken to be in cover. Against someone who is not, the shooter has "
        "{cover_dice}d6 more.",
        setting="They are thrown the first time in a round that you aim at someone exposed, serve "
        "only for Raises at the exposed, and go at the end of your turn. Or they are thrown with "
        "your pool whenever a foe is exposed.",
    ),
    rule(
        "P13",
        "Movement",
        text="Moving on your turn is free, provided that you hold {move_dice:die} and are not "
        "Suppressed.",
        ruling="A turn's move reaches one adjoining place. Driving a ride or getting away is that "
        "move. You may flee the fight from any place, with those dice and the Call of P15 if you "
        "are Suppressed. Fleeing is not getting away: what you carry stays behind, and what you "
        "have banked goes with you.",
    ),
    rule(
        "P14",
        "Suppressing",
        text="Spend {suppress_raises:Raise}, at two dice and a shot each, on someone in cover. "
        "The best Raise stands against them.",
        setting="It lasts through the target's next turn, or until the round ends.",
        ruling="It ends if the suppressor goes Down. Suppressing the same target again keeps the "
        "higher Raise. It reaches someone who keeps down, with cover or without.",
    ),
    rule(
        "P15",
        "Breaking out",
        text="To move while Suppressed, Call the standing Raise. With at most {safe_call:die} "
        "you are free and can shoot. With more you are shot, but free. If you cannot, you are "
        "shot and Down.",
        ruling="Attacking needs the same Call first; reloading and Calling do not. Shot but free, "
        "you can move but not attack this turn. Several suppressors are Called from the highest "
        "down.",
    ),
    rule(
        "P16",
        "Melee",
        text="Raise and Call as for shooting. At most {safe_call:die}: no damage. More: "
        "{blow} banked. No Call: {beaten} banked, and out of the fight.",
        ruling="Ammunition, cover dice, the dice for going Down and staying up play no part.",
    ),
    rule(
        "P17",
        "Melee pool",
        ruling="Whoever is in melee, declares it before the roll or has no gun throws Body and "
        "Acuity instead. Someone drawn in during a round keeps the dice they have, and any die can "
        "Call anything.",
    ),
    rule(
        "P18",
        "Damage roll",
        text="When the fight is over, throw all that you banked. On {mortal} or more you are "
        "dying or dead, as the referee decides. Otherwise you are injured and need a doctor.",
        setting="Add up all the dice, or only the two highest.",
        ruling="Dice that cannot add up to less than {mortal} are not thrown. For the two "
        "highest, no more than the hundred largest dice are thrown.",
    ),
    rule(
        "P19",
        "Healing",
        text="Once treated, throw Body and Will. An Ace of {healing} or more mends quickly; "
        "anything less means a long stay in bed.",
        stand_in="The game says a few days, and two weeks or more. When time passes, they are "
        "{mending_days:day} and {bed_days:day}. As their Recovery you can write “Mends in 5 "
        "days”, with any number. Anything else lasts until you take the wounds off their sheet. "
        "A new wound needs a doctor again, and all mend at the later of the two dates.",
    ),
    rule(
        "P20",
        "Shock",
        text="A survivor who was shot throws Body and Will, and escapes shock and infection on an "
        "Ace of {shock} or more.",
        ruling="Someone who is dying throws once they are treated.",
        setting="This and P21 are the optional injury rules: off, or on.",
    ),
    rule(
        "P21",
        "Location",
        text="Roll where each bullet struck. It can be the head only if the damage roll was "
        "{mortal} or more.",
        ruling="Otherwise a head is rolled again, so the table's other faces are equally likely.",
        stand_in="On a d10: 1 {places[0]}, 2 {places[1]}, 3 {places[2]}, 4 {places[3]}, "
        "5 {places[4]}, 6 {places[5]}, 7 {places[6]}, 8 {places[7]}, 9 {places[8]}, "
        "10 {places[9]}. Change it in the house rules.",
    ),
)
