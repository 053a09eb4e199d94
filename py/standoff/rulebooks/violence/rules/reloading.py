"""V14: reloading."""

from standoff.rulebooks.violence.rules.exposure import Deed
from standoff.rulebooks.violence.rules.state import Gunfight
from standoff.sdk import Count, Table
from standoff.sdk.data import swapped
from standoff.sdk.gear import no_such_gun
from standoff.sdk.turns import RELOADS
from standoff.sdk.words import the

RELOADING = ("{} reloads {}.", "{} stops to load {}.", "{} puts fresh rounds in {}.")


def _reload(fight: Gunfight, who: int, gun: int) -> Gunfight:
    guns = fight[who].guns
    return fight.change(who, guns=swapped(guns, gun, guns[gun].reloaded()))


class Reload(Deed, frozen=True, kw_only=True):
    rows = {"gun": ("actor", "guns")}

    gun: Count = 0

    def wording(self, fight: Gunfight) -> tuple[str, str]:
        return "reload", f"the {fight[self.actor].guns[self.gun].gun.name}"

    def flaw(self, fight: Gunfight) -> str:
        return no_such_gun(fight[self.actor], self.gun)

    def usually_exposed(self, fight: Gunfight) -> bool:
        return False

    def own_objection(self, fight: Gunfight) -> str:
        return fight[self.actor].guns[self.gun].cannot_reload()

    def do(self, fight: Gunfight, table: Table) -> Gunfight:
        me = fight[self.actor]
        table.confide(me, "V14", RELOADING, me, the(me.guns[self.gun].name), outcome=RELOADS(me))
        return _reload(fight, self.actor, self.gun)


def quick_reloads(fight: Gunfight, table: Table) -> Gunfight:
    """Between rounds, a quick-loading gun in trained hands is filled for free."""
    for me in fight.standing():
        for at, firearm in enumerate(me.guns):
            quick = firearm.gun.quick and firearm.trained and not firearm.cannot_reload()
            if quick and not me.disarmed and not fight.in_melee(me.id):
                table.confide(me, "V14", "{} reloads the {} between rounds.", me, firearm.gun.name)
                fight = _reload(fight, me.id, at)
    return fight
