"""V31: morale."""

from typing import Literal

from msgspec.structs import replace

from standoff.rulebooks.violence.rules.edges import MORALE, confided
from standoff.rulebooks.violence.rules.numbers import Numbers
from standoff.rulebooks.violence.rules.state import Gunfight, Gunhand
from standoff.rulebooks.violence.rules.words.crowds import Ways, sum_up
from standoff.sdk import Action, AtOrUnder, Cue, Ending, Roll, Table, no_target
from standoff.sdk.dice import Rolled, Stake
from standoff.sdk.turns import release_the_fallen
from standoff.sdk.words import the

LEADER_SHOT, HALVED, CALLED_FOR = "leader shot", "numbers halved", "called for"
MORALE_ROLLS = {
    LEADER_SHOT: Cue[bool]("V31", "leader", "morale of {}, leader shot"),
    HALVED: Cue[bool]("V31", "halved", "morale of {}, {}"),
    CALLED_FOR: Cue[bool]("V31", "called", "morale of {}, called for"),
}
HOW_THEY_BREAK = Cue["Rout"]("V31", "rout", "{}: morale breaks. What do they do?")

Rout = Literal["fled", "surrendered"]
ROUTS: dict[Rout, str] = {"fled": "Flee", "surrendered": "Surrender"}
GIVES_UP = {
    "fled": Ending("routed", "{} flees", quiet=True),
    "surrendered": Ending("routed", "{} surrenders", quiet=True),
}
GIVING_UP = {
    "fled": Ways(
        ("{} turns and runs.", "{} has had enough, and flees.", "{} makes a run for it."),
        ("{} turn and run.", "{} have had enough, and flee.", "{} break and scatter."),
    ),
    "surrendered": Ways(
        ("{} surrenders.", "{} gives up the fight.", "{} has had enough, and surrenders."),
        ("{} surrender.", "{} give up the fight.", "{} have had enough, and surrender."),
    ),
}
HOLDING = ("The nerve of {} holds.", "It is not enough to break {}.", "There is still fight in {}.")
HOLDS = Ending("success", "{} stands fast")


def group_of(fight: Gunfight, me: Gunhand) -> list[Gunhand]:
    """Those who were routed and those who came afterwards are two groups, under one name.

    S13: those who have left on their feet are in it still.
    """
    gone = [c for c in fight.waiting.values() if c.left and c.standing]
    return [
        c
        for c in (*fight.combatants.values(), *gone)
        if (c.side, c.group) == (me.side, me.group)
        and not c.pc
        and c.bystander == me.bystander
        and (c.id in fight.routed) == (me.id in fight.routed)
    ]


def rating(group: list[Gunhand]) -> int:
    """The leader's, or else the first member's."""
    return next((c for c in group if c.leader), group[0]).morale


def losses_words(house: Numbers) -> str:
    return HALVED if house.morale_losses == 50 else f"{house.morale_losses}% lost"


def _give_up(fight: Gunfight, people: list[Gunhand], rout: Rout, table: Table) -> Gunfight:
    """They leave every melee, hold and suppression at once."""
    for me in people:
        if table.watched:
            table.tell("V31", "{} has {}.", me, rout, outcome=GIVES_UP[rout](me))
        fight = fight.change(me.id, status=rout)
    sum_up(fight, people, "V31", GIVING_UP[rout], table)
    return release_the_fallen(fight)


def _here(fight: Gunfight, group: list[Gunhand]) -> list[Gunhand]:
    """As they are now, without those who have left."""
    return [fight[c.id] for c in group if c.id in fight.combatants]


def _written_off(fight: Gunfight, group: list[Gunhand]) -> Gunfight:
    """After a rout, whoever joins the group starts a new count."""
    key = group[0].group_key
    return replace(
        _counted(fight, _here(fight, group)),
        routed=(*fight.routed, *(c.id for c in group)),
        tested=tuple(it for it in fight.tested if it.rpartition("/")[0] != key),
        removed_fallen={other: n for other, n in fight.removed_fallen.items() if other != key},
    )


def roll_morale(fight: Gunfight, group: list[Gunhand], why: str, table: Table) -> Gunfight:
    standing = [c for c in _here(fight, group) if c.standing]
    if not standing:
        return fight
    band, dice = group[0].band, (6,) * fight.house.morale_dice
    head = next((c for c in standing if c.leader), standing[0])
    nerve = rating(group) + confided(table, "V31", head, MORALE)
    holds = AtOrUnder(nerve, yes="Holds", no="Breaks")
    about = (band, losses_words(fight.house)) if why == HALVED else (band,)
    if table.roll(Roll(MORALE_ROLLS[why], standing[0], dice, holds, about=about)):
        who = standing if head.group else the(band)  # a group's name is not on the map
        table.confide(None, "V31", HOLDING, who, outcome=HOLDS(standing[0]))
        return fight
    rout = table.choose(HOW_THEY_BREAK, ROUTS, "fled", about=(band,))
    return _written_off(_give_up(fight, standing, rout, table), group)


def _newly_lost(fight: Gunfight, people: list[Gunhand]) -> list[int]:
    return [c.id for c in people if c.status != "standing" and c.id not in fight.losses]


def _newly_shot(fight: Gunfight, people: list[Gunhand]) -> list[int]:
    shot = [c.id for c in people if c.leader and (c.was_hit or c.status == "dead")]
    return [who for who in shot if who not in fight.leaders_shot]


def _counted(fight: Gunfight, group: list[Gunhand]) -> Gunfight:
    return replace(
        fight,
        losses=(*fight.losses, *_newly_lost(fight, group)),
        leaders_shot=(*fight.leaders_shot, *_newly_shot(fight, group)),
    )


def _groups_with_news(fight: Gunfight) -> list[list[Gunhand]]:
    enemies = [
        c
        for c in fight.combatants.values()
        if (c.was_hit or c.status != "standing") and (c.leader or c.id not in fight.losses)
        if c.role != "pc" and not c.bystander
    ]
    if not enemies:
        return []
    news = sorted({*_newly_lost(fight, enemies), *_newly_shot(fight, enemies)})
    if not news:
        return []
    one_of_each = {fight[who].group_key: fight[who] for who in news if who not in fight.routed}
    groups = [group_of(fight, member) for member in one_of_each.values()]
    return sorted(groups, key=lambda group: group[0].id)


def _triggers(fight: Gunfight, group: list[Gunhand]) -> list[str]:
    """Why the group must roll now. Only a new hit or loss is a cause, never a change of group."""
    key, causes = group[0].group_key, []
    if _newly_shot(fight, group):
        causes.append(LEADER_SHOT)
    joined = len(group) + fight.removed_fallen.get(key, 0)
    lost = joined - len([c for c in group if c.standing])
    if _newly_lost(fight, group) and 100 * lost >= fight.house.morale_losses * joined:
        causes.append(HALVED)
    return [why for why in causes if f"{key}/{why}" not in fight.tested]


def take_stock(fight: Gunfight) -> Gunfight:
    """Count all that needs no roll. It comes before anyone joins a group or changes theirs."""
    if rallied := {who for who in fight.losses if who in fight.combatants and fight[who].standing}:
        fight = replace(
            fight,
            losses=tuple(who for who in fight.losses if who not in rallied),
            routed=tuple(who for who in fight.routed if who not in rallied),
        )
    for group in _groups_with_news(fight):
        present = [c for c in group if c.id in fight.turns.order]
        if any(c.status in ROUTS for c in present) and not any(c.standing for c in present):
            fight = _written_off(fight, present)
        elif not _triggers(fight, group):
            fight = _counted(fight, group)
    return fight


def raise_morale(fight: Gunfight, table: Table) -> Gunfight:
    """Roll for every trigger that has newly come true."""
    for group in _groups_with_news(fight):
        # With nobody left to roll, the trigger is kept for those who come later.
        causes = _triggers(fight, group) if any(c.standing for c in _here(fight, group)) else []
        fired = (f"{group[0].group_key}/{why}" for why in causes)
        fight = replace(_counted(fight, group), tested=(*fight.tested, *fired))
        for why in causes:
            fight = roll_morale(fight, group, why, table)
    return fight


class Morale(Action[Gunfight], frozen=True):
    """A roll that the referee calls for."""

    timing = "free"

    def label(self, fight: Gunfight) -> str:
        return f"Morale of {fight[self.actor].band}"

    def flaw(self, fight: Gunfight) -> str:
        return "PCs never roll morale." if fight[self.actor].pc else ""

    def resolve(self, fight: Gunfight, table: Table) -> Gunfight:
        return roll_morale(fight, group_of(fight, fight[self.actor]), CALLED_FOR, table)

    def stakes(self, fight: Gunfight) -> list[Stake[Gunfight]]:
        def judge(after: Gunfight, rolled: Rolled) -> str:
            return "breaks" if rolled.at(MORALE_ROLLS[CALLED_FOR]) is False else "holds"

        title = self.label(fight)
        return [Stake(title, ("holds", "breaks"), lambda t: self.resolve(fight, t), judge)]


class Fold(Action[Gunfight], frozen=True, kw_only=True):
    timing = "free"
    rout: Rout = "surrendered"

    def label(self, fight: Gunfight) -> str:
        return f"{fight[self.actor].name} folds"

    def objection(self, fight: Gunfight) -> str:
        return no_target(fight, self.actor, self.actor)

    def resolve(self, fight: Gunfight, table: Table) -> Gunfight:
        if fight[self.actor].down:
            table.tell("V31", "{} is Down, and stays so.", fight[self.actor])
            return fight
        return _give_up(fight, [fight[self.actor]], self.rout, table)
