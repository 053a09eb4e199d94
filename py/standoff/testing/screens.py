"""Panels and sheets can be laid out, and change nothing until they are touched."""

from standoff.common.stock import STOCK
from standoff.engine.forms.form import Form
from standoff.engine.play.session import Session
from standoff.engine.rules.past import off_duty
from standoff.library.campaign.roster import new_entry
from standoff.testing.trying import require


def check_panels(session: Session) -> None:
    fight, me = session.fight, session.fight.current()
    if me and fight.phase == "fight":
        offers = session.game.every_offer(fight, me)
        require(offers, f"{me.name} is offered nothing on their turn.")
        for offer in offers:
            offer.panel(fight, me, Form())
            offer.panel(fight, me, Form(referee=False))


def check_sheets(session: Session) -> None:
    game, fight = session.game, session.fight
    require(game.screens.settings(fight, Form()) == fight, "The settings change when shown.")
    for me in fight.combatants.values():
        game.screens.condition(me, Form())
        require(
            game.screens.sheet(me, Form(), STOCK) == me, f"{me.name}'s sheet changes when shown."
        )
        kept = new_entry(off_duty(game, me)).who
        require(
            (kept.status == "dead") == (me.status == "dead"), "The roster mistakes who is dead."
        )
        game.campaign().paper(kept, fight.house)
