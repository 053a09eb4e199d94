"""The rules in our own words."""

from standoff.sdk import rule

CREDIT = (
    "Revolver is from Sage's Sanctum (sagesanctum.bearblog.dev). Rules marked “site” come from its "
    "Basic Rules and its Injury and Resting pages."
)

REFERENCE = (
    rule(
        "R1",
        "Stats and Checks",
        site="Everyone has Brawn, Agility, Mind and Grit. A Check passes on a d{check_die} no "
        "higher than the stat. The referee can add {hard} to the die for something hard, or "
        "{very_hard} for something very hard.",
    ),
    rule(
        "R2",
        "Opposed Checks",
        site="Both sides throw, and the one further under their stat wins.",
        ruling="If they tie or both fail, things stay as they were. The author's own rule for ties "
        "was not recovered.",
    ),
    rule(
        "R3",
        "Initiative",
        text="As combat opens, each Adventurer makes one Mind Check. Those who pass go before the "
        "enemies and the rest go after.",
        ruling="Within a band, anyone can go next. Latecomers roll when they arrive, and "
        "an Adventurer who began the fight down rolls on getting up.",
    ),
    rule(
        "R4",
        "Surprise",
        text="However they rolled, the Surprised wait for everyone who is not.",
        ruling="Among themselves they keep the bands of R3.",
        setting="This holds for round 1 only, or for the whole fight.",
    ),
    rule(
        "R5",
        "Distance",
        text="Close is up to {close_feet:foot}, Nearby up to {nearby_feet}, Far up to "
        "{far_feet}, and Distant anything more. No map is needed.",
        ruling="A boundary belongs to the nearer band. The last distance between two combatants is "
        "remembered. Whoever moves or is pushed leaves those who were Close that far behind, up "
        "to Far, and any other distance that the move could have covered is forgotten.",
        setting="Distances are given as bands, or in feet.",
    ),
    rule(
        "R6",
        "Movement",
        text="Going somewhere Nearby leaves you your Action, going Far uses it up, and somewhere "
        "Distant takes more than a turn. You can drop prone or get up in place of a move.",
        ruling="Movement never has to be recorded. Being prone has no effect of its own. "
        "Getting away is the free move, before the Action or after it. So is riding somewhere "
        "Far, and riding somewhere Distant uses up the Action.",
    ),
    rule(
        "R7",
        "Actions",
        text="You get one Action a turn: an Attack, a Spell or magic item, fetching an item, a "
        "trip, shove or push, a Gambit, or whatever else comes up. Speaking and dropping things "
        "cost nothing, even out of turn.",
        ruling="A Spell is an Action with a name, and with damage dice and a Check if it needs "
        "them.",
    ),
    rule(
        "R8",
        "Attack",
        text="An Attack within the weapon's Range does not miss: just throw its Damage Die. A "
        "pistol deals {weapons.pistol.words}. The referee can ask for a Check first, such as "
        "Agility for a shot beyond Range, and failing it deals nothing.",
        stand_in="Close: fists {weapons.fists.words}, knife {weapons.knife.words}, axe or saber "
        "{weapons.axe.words}. Derringer {weapons.derringer.words}, shotgun "
        "{weapons.shotgun.words}, rifle {weapons.rifle.words}, buffalo rifle "
        "{weapons.buffalo_rifle.words}. Change them on the weapon, or for all in the house rules.",
    ),
    rule(
        "R9",
        "Impaired",
        text="An Impaired Attack deals {impaired} less, but at least {least_damage}. Cover is "
        "the usual reason.",
    ),
    rule(
        "R10",
        "Boosted",
        text="A Boosted Attack deals {boosted} more. Attacking unseen is the usual reason.",
    ),
    rule(
        "R11",
        "Both",
        text="Impaired and Boosted together come to nothing.",
        ruling="Neither ever counts twice. Cancel them first, then apply whichever is left.",
    ),
    rule(
        "R12",
        "Nonlethal",
        text="You can make a melee Attack Nonlethal if it is not Impaired, and that Impairs it. "
        "Should it bring the target to 0 Grit, {knockout}-in-6 knocks them out rather than "
        "killing them. Ranged weapons cannot do this.",
        ruling="Boosted cancels the −{impaired} but not the knockout. An Adventurer who is "
        "not knocked out goes on to R15. It cannot also be a Gambit.",
    ),
    rule(
        "R13",
        "Gambit",
        text="Name an extra effect and what you risk for it. The referee accepts that consequence "
        "or offers another, and picks a stat. Pass the Check for normal damage and the effect; "
        "fail it for no damage and the consequence. An Impaired Attack cannot be a Gambit.",
        ruling="You can withdraw until the roll, and what comes of it can stay on a card as a "
        "condition.",
        setting="An Attack that is both Boosted and Impaired can be a Gambit or Nonlethal, or "
        "cannot.",
    ),
    rule(
        "R14",
        "Grit",
        site="Damage wears down Grit. At 0 an enemy dies, and an Adventurer must choose each turn "
        "between moving and acting.",
    ),
    rule(
        "R15",
        "Critical Damage",
        site="What an Adventurer's Grit cannot absorb comes off their Brawn, and they must pass a "
        "Brawn Check or take Critical Damage. Then they can do nothing until tended and rested, "
        "and die in {minutes_to_tend:minute} if not tended.",
        ruling="The Check uses the lowered Brawn, and is made only if Brawn was lost. At 0 Brawn "
        "the referee decides, with death suggested. Rest restores Grit, and between fights takes "
        "{hours_of_rest:hour}; the referee edits anything else.",
        setting="As above, or the referee decides at 0 Grit.",
    ),
    rule(
        "R16",
        "Grisly Injury",
        site="Critical Damage brings a d6 for the place ({injury_places[0]}, "
        "{injury_places[1]}, {injury_places[2]}, {injury_places[3]}, {injury_places[4]}, "
        "{injury_places[5]}) and a d6 for how bad ({injury_severities[0]}, "
        "{injury_severities[1]}, {injury_severities[2]}, {injury_severities[3]}, "
        "{injury_severities[4]}, {injury_severities[5]}). From light to worst, the head is: "
        "{grisly.head_light.words}; {grisly.head_serious.words}; {grisly.head_worst.words}. "
        "A limb: {grisly.limb_light.words}; {grisly.limb_serious.words}; "
        "{grisly.limb_worst.words}. The torso: {grisly.torso_light.words}; "
        "{grisly.torso_serious.words}; {grisly.torso_worst.words}. An injury you already have "
        "goes up a row, or from the worst is rolled again.",
        ruling="The same injury means the same place and row, and the new roll is among the "
        "injuries you do not have. The author's other effects were not fully recovered, so each "
        "injury has a note for your own.",
    ),
    rule(
        "R17",
        "Grapple",
        text="Win an opposed Brawn Check against someone Close to hold them. Neither of you can "
        "then move or make a ranged Attack. They can use an Action on a Check to get free.",
        ruling="That Check is opposed too. The holder can let go at any time, and the hold ends if "
        "either falls or is shoved away. Neither can hide from the other.",
    ),
    rule(
        "R18",
        "Shove",
        text="Win an opposed Brawn Check against someone Close to knock them prone or push them to "
        "Nearby. Trips and pushes work the same way.",
    ),
    rule(
        "R19",
        "Hiding",
        text="You need something to hide behind. Anyone who knew where you were remembers the "
        "spot, but must move to where they can see you before attacking you directly.",
        ruling="It is an Action with no roll, by default against all foes, and each finds you "
        "separately. Your Attack from hiding is Boosted and gives you away.",
    ),
)
