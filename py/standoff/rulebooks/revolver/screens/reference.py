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
        site="Everyone has Brawn, Agility, Mind and Grit. A Check passes on a d20 no higher than "
        "the stat. The referee can add 3 to the die for something hard, or 6 for something very "
        "hard.",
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
        text="Close is up to 5 feet, Nearby up to 30, Far up to 90, and Distant anything more. No "
        "map is needed.",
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
        ruling="Movement never has to be recorded. Being prone has no effect of its own.",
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
        text="An Attack within the weapon's Range does not miss: just throw its Damage Die, a d6 "
        "for a pistol. The referee can ask for a Check first, such as Agility for a shot beyond "
        "Range, and failing it deals nothing.",
        stand_in="Close: fists d4, knife d6, axe or saber d8. Nearby: derringer d4, shotgun d8. "
        "Far: rifle d8. Distant: buffalo rifle d10. Change them on the weapon.",
    ),
    rule(
        "R9",
        "Impaired",
        text="An Impaired Attack deals 3 less, but at least 1. Cover is the usual reason.",
    ),
    rule(
        "R10",
        "Boosted",
        text="A Boosted Attack deals 3 more. Attacking unseen is the usual reason.",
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
        "Should it bring the target to 0 Grit, 3-in-6 knocks them out rather than killing them. "
        "Ranged weapons cannot do this.",
        ruling="Boosted cancels the −3 but not the knockout. An Adventurer who is not knocked out "
        "goes on to R15. It cannot also be a Gambit.",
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
        "and die in an hour if not tended.",
        ruling="The Check uses the lowered Brawn, and is made only if Brawn was lost. At 0 Brawn "
        "the referee decides, with death suggested. Rest restores Grit; the referee edits anything "
        "else.",
        setting="As above, or the referee decides at 0 Grit.",
    ),
    rule(
        "R16",
        "Grisly Injury",
        site="Critical Damage brings a d6 for the place (head, left arm, right arm, left leg, "
        "right leg, torso) and a d6 for how bad. On 1–2: Concussed, Sprained or Blood loss, for "
        "1d10 days. On 3–5: a Cracked Skull for 5+2d6 days, or else Broken for 20+2d10. On 6: a "
        "limb is Mangled, anything else Crushed. The last two rows leave scars. An injury you "
        "already have goes up a row, or from the top row is rolled again. The Concussed go after "
        "the enemies.",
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
