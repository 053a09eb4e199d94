"""Three encounters that are ready to play."""

from msgspec.structs import replace

from standoff.rulebooks.revolver.cast import templates
from standoff.rulebooks.revolver.rules.state import Combat
from standoff.sdk import lineup
from standoff.sdk.campaign import Encounter
from standoff.sdk.data import Tale
from standoff.sdk.scene import LAYOUTS


def encounters() -> list[Encounter]:
    cast = {it.name: it for it in templates()}
    wolves = Combat(
        name="The hungry winter",
        scene=LAYOUTS["Homestead"],
        tale=Tale(
            story="The cabin was empty, with the table still laid. At dusk the tracks that ring it "
            "fill with shadow, and then the shadows stand up.",
            notes="The family is alive in the hayloft, and has been for three days. "
            "Something worse drove the wolves down from the hills.",
        ),
    )
    miners = Combat(
        name="The night shift at Mercy",
        scene=LAYOUTS["Churchyard"],
        tale=Tale(
            story="They buried the men from the Number Four shaft on Sunday. Tonight the mine "
            "whistle blew by itself, and the shift is getting up to go to work.",
            notes="The preacher raised them for the company, which pays him by the head. They lie "
            "down again if the chapel bell is rung.",
        ),
    )
    train = Combat(
        name="The 9:40 from Perdition",
        scene=LAYOUTS["Train"],
        tale=Tale(
            story="The brakes scream, the lamps swing, and a woman's voice outside asks "
            "everyone to keep their seats. She asks for one of you by name.",
            notes="Black Lottie wants what is sewn into that passenger's coat. The express car is "
            "only her men's wages.",
        ),
    )
    wolf = replace(cast["Starving wolf"], side="Wolves", place=4)
    miner = replace(cast["Risen miner"], side="Night shift", place=3)
    preacher = replace(cast["Tent preacher"], name="Brother Amity", side="Night shift", place=5)
    lottie = replace(cast["Outlaw queen"], name="Black Lottie", side="Lottie's gang", place=4)
    robber = replace(cast["Train robber"], side="Lottie's gang", place=5)
    return [
        Encounter("easy", lineup(wolves, (wolf, 4))),
        Encounter("fair", lineup(miners, (replace(preacher, role="named"), 1), (miner, 3))),
        Encounter("deadly", lineup(train, (lottie, 1), (robber, 4))),
    ]
