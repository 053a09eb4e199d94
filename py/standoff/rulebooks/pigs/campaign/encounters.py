"""Three encounters that are ready to play."""

from msgspec.structs import replace

from standoff.rulebooks.pigs.cast import templates
from standoff.rulebooks.pigs.rules.state import Firefight
from standoff.sdk import lineup
from standoff.sdk.campaign import Encounter
from standoff.sdk.data import Tale
from standoff.sdk.scene import LAYOUTS


def encounters() -> list[Encounter]:
    cast = {it.name: it for it in templates()}
    cantina = Firefight(
        name="A bad hand at the Perla",
        scene=LAYOUTS["Saloon"],
        tale=Tale(
            story="Rain drums on the tin roof. Don Fausto lays down a fifth king, smiles, and lets "
            "his right hand drop below the table.",
            notes="He carries a letter that names the informer in the town. He will trade it for "
            "his life, and mean the bargain for about a day.",
        ),
    )
    estate = Firefight(
        name="Rent day at Hacienda Luna",
        scene=LAYOUTS["Homestead"],
        tale=Tale(
            story="The tenants have hidden the harvest under the floor that you are standing on. "
            "Now the estate's guards are coming through the cane, in a line.",
            notes="The conscripts are the tenants' own sons. One who is called by name may lower "
            "his rifle.",
        ),
    )
    train = Firefight(
        name="The pay train to Dagupan",
        scene=LAYOUTS["Train"],
        tale=Tale(
            story="The train slows for the river bridge. One car back is a garrison's pay, and "
            "through the door you hear a bolt being worked, and then several more.",
            notes="The chest holds stones. Major Ferrer sold the silver last week, and needs a "
            "robbery to explain it, with no robbers left to ask.",
        ),
    )
    sharp = replace(cast["Card sharp"], name="Don Fausto", side="Fausto's men", place=7)
    pirate = replace(cast["River pirate"], side="Fausto's men", place=6)
    guard = replace(cast["Estate guard"], side="Estate men", place=6)
    conscript = replace(cast["Frightened conscript"], side="Estate men", place=4)
    major = replace(cast["Renegade captain"], name="Major Ferrer", side="Escort", place=5)
    constable = replace(cast["Constable"], side="Escort", place=5)
    marksman = replace(cast["Old marksman"], side="Escort", place=4)
    return [
        Encounter("easy", lineup(cantina, (sharp, 1), (pirate, 2))),
        Encounter("fair", lineup(estate, (guard, 5), (conscript, 6))),
        Encounter("deadly", lineup(train, (major, 1), (marksman, 1), (constable, 2))),
    ]
