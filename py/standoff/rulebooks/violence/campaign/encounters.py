"""Three encounters that are ready to play."""

from msgspec.structs import replace

from standoff.rulebooks.violence.cast import templates
from standoff.rulebooks.violence.rules.state import Gunfight
from standoff.sdk import lineup
from standoff.sdk.campaign import Encounter
from standoff.sdk.data import Tale
from standoff.sdk.scene import LAYOUTS


def encounters() -> list[Encounter]:
    cast = {it.name: it for it in templates()}
    saloon = Gunfight(
        name="Last call at the Alhambra",
        scene=LAYOUTS["Saloon"],
        tale=Tale(
            story="The piano stops as you come through the doors. A trail hand who has just lost "
            "his wages looks up from the cards, and decides that it was your doing.",
            notes="The dealer was cheating, and is leaving by the back room with the pot. The "
            "cowhands will fold at the first excuse.",
        ),
    )
    homestead = Gunfight(
        name="Night riders at the Pruitt place",
        scene=LAYOUTS["Homestead"],
        tale=Tale(
            story="The dog has stopped barking. Past the well, something is moving in the corn "
            "against the wind, and you can smell lamp oil.",
            notes="The cattle company wants the well. The riders were paid to frighten a "
            "widow, and nobody told them that she had guests.",
        ),
    )
    canyon = Gunfight(
        name="The toll at Buzzard Gap",
        scene=LAYOUTS["Canyon"],
        tale=Tale(
            story="A board nailed to a post says TOLL, and under that, ALL YOU GOT. High on "
            "the rim, the sun catches a long barrel.",
            notes="The hunter on the rim is owed three months' pay, and would change sides for it. "
            "Pistols are of little use at this range.",
        ),
    )
    cowhand = replace(cast["Drunk cowhand"], side="Trail crew", place=7)
    bruiser = replace(cast["Saloon bruiser"], side="Trail crew", place=6)
    rider = replace(cast["Bandit"], name="Night rider", side="Night riders", place=6)
    tollman = replace(cast["Bandit"], side="Toll gang", place=5)
    hunter = replace(cast["Hide hunter"], name="Long Tom Greer", side="Toll gang", place=2)
    boss = replace(cast["Gang boss"], name="Ma Tolliver", side="Toll gang", place=5)
    return [
        Encounter("easy", lineup(saloon, (cowhand, 2), (bruiser, 1))),
        Encounter("hard", lineup(homestead, (rider, 4))),
        Encounter("deadly", lineup(canyon, (boss, 1), (hunter, 1), (tollman, 3))),
    ]
