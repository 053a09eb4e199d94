"""The rules of the scene, which all the games share, in our own words."""

from standoff.engine.saying.reference import rule

TITLE = "The scene"
CREDIT = "None of the games has a map, so these rules are ours. A fight needs no places."

REFERENCE = (
    rule(
        "S1",
        "Places",
        ruling="A scene has up to 12 places on a small grid. One can give cover, be high, or be "
        "obscured by dark, smoke or brush. Everyone is in one of them, and the referee "
        "can put anyone anywhere for nothing.",
    ),
    rule(
        "S2",
        "Distance",
        ruling="The scale is the distance from a tile to the next. Two places can be given a "
        "distance of their own, and one place a distance from all others. Places adjoin "
        "if their tiles touch and their distance was not raised. With no places, the "
        "range between each two people is remembered.",
    ),
    rule(
        "S3",
        "Sight",
        ruling="Two places can be out of sight of each other. A ranged attack between them must "
        "be forced.",
    ),
    rule(
        "S4",
        "Cover and height",
        ruling="A place's cover counts against attacks from other places, and can be switched "
        "for one person until they move. Under V4 it does nothing, under P12 those "
        "without it are exposed, and under R9 it Impairs ranged Attacks. Height is an "
        "advantage (V5). An obscured place hides people from suppression (V17), and it or"
        " cover is something to hide behind (R19).",
        setting="Under V4, cover changes nothing, or takes dice off the hit roll (V5).",
    ),
    rule(
        "S5",
        "Moving",
        ruling="A move names a place and ends remembered ranges. With V16 it takes the turn, and"
        " with P13 it is free; both reach an adjoining place. With R6 it goes by the "
        "distance, at 90 feet a turn to somewhere Distant. Melee needs the same place. A "
        "charge (V19) can start next door at close range. Under R5 the same place is "
        "Nearby, and closing to Close is the free move, or the end of a free move into it. "
        "The free move can follow the Action, until someone else goes.",
    ),
    rule(
        "S6",
        "Areas",
        ruling="Suppression (V15) can name a place, and so everyone in it. A blast (V18) names a"
        " place: those in it start in the kill zone, and others by the explosive's radii."
        " The referee can change any zone. It catches bystanders and the dying too.",
    ),
    rule(
        "S7",
        "Sides",
        ruling="Sides are hostile until the referee allies them, and allies share an ambush. The"
        " fight is decided when no two who are standing or yet to arrive are foes.",
    ),
    rule(
        "S8",
        "Bystanders",
        ruling="They have no initiative, pool or turn unless the referee lets them act, and no "
        "tactic aims at them. They can still be shot, held or blown up. One who is Raised"
        " at rolls a pool then.",
    ),
    rule(
        "S9",
        "Arrivals",
        ruling="Anyone can be set to arrive in a later round. Until then they are not in the "
        "order, the morale count or the players' view. They come in unasked, and "
        "forecasts count them.",
    ),
    rule(
        "S10",
        "Keeping down",
        ruling="Where there is cover, or the place is obscured, someone can get out of sight of "
        "all other places. Blasts, suppression and people in the same place still reach them. "
        "Attacking or moving brings them back into sight. It can be how they start. With V16 "
        "it is the turn, or the free end of a move. With P13 it closes a turn in which they "
        "have neither Raised nor suppressed. With R19, Hide does this job.",
    ),
    rule(
        "S11",
        "Shut in",
        ruling="Nothing sees into a shut-in place, such as a vault, or out of it.",
    ),
    rule(
        "S12",
        "The standoff",
        ruling="Play can start before initiative, with the scene on the players' screens. Anyone "
        "can talk, roll a test, change place or keep down. Rounds and clocks wait. The referee "
        "then starts the shooting, or ends it in peace.",
    ),
    rule(
        "S13",
        "Ways out",
        ruling="From a place that is a way out, one more move leaves the fight. Whatever would "
        "hinder a move hinders this one. Those who get away are safe, and morale does not "
        "count them as lost.",
    ),
    rule(
        "S14",
        "Things",
        ruling="A thing is in a place or in someone's hands. To pick it up or pass it on is an "
        "action: the turn, a Raise or the Action, by the game. Letting go is free, and anyone "
        "who falls or gives up lets go. One bystander, or one person who is Down, can be taken "
        "along for the same cost.",
    ),
    rule(
        "S15",
        "Clocks",
        ruling="A clock has up to 12 segments. One fills as each round ends, or for each action "
        "spent working at it in its place, which may need a test. It can wait for the first "
        "attack or for another clock. A full clock can bring people in, unlock a thing, or "
        "take a group out of the fight. The referee can set it, and can keep it secret.",
    ),
    rule(
        "S16",
        "Goals",
        ruling="A side and its allies can have one goal in place of S7's: to get away, to fill a "
        "clock, to last until one is full, to bring someone down, or to keep someone standing. "
        "The first that is met decides the fight, and a side with none wins once its foes' is "
        "out of reach. The referee can play on, or name other winners. A forecast goes badly "
        "if the PCs do not win, or if one dies or is left dying with no friend standing.",
    ),
    rule(
        "S17",
        "Rides",
        stand_in="A mount or a vehicle has seats, and no turn. Getting on or off is free. One "
        "move by its driver takes all aboard two places on, once a round, and never up high or "
        "into a shut-in place. Under R6 it goes one band further than on foot. A mount can be "
        "shot like any goon. A vehicle gives cover, and stops only at the referee's word.",
    ),
)
