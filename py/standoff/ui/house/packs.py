"""The list of packs."""

from itertools import chain, count

import htpy as h
from htpy import Node
from msgspec.structs import replace

from standoff.catalog import GAMES
from standoff.engine.house.pack import Pack
from standoff.engine.state.data import NAME_LENGTH, Refusal
from standoff.engine.words import plural
from standoff.library.format import to_text
from standoff.library.storage.packs import MOST_PACKS
from standoff.library.storage.shelves import PREFERENCES, new_uid
from standoff.library.store import PACK
from standoff.packs.opening import spec_of_house
from standoff.ui.app import App, command, screen
from standoff.ui.kit.widgets import button, hint, labelled, section, tool, top_bar


def holdings(pack: Pack) -> str:
    counts = {
        "move": len(pack.moves),
        "condition": len(pack.conditions),
        "weapon": len(pack.guns) + len(pack.blades) + len(pack.explosives),
        "template": len(pack.templates),
        "layout": len(pack.layouts),
        "encounter": len(pack.encounters),
    }
    things = [plural(many, what) for what, many in counts.items() if many]
    return ", ".join([*(["changed numbers"] if pack.house else []), *things]) or "nothing yet"


def _item(app: App, uid: str, pack: Pack, playable: bool) -> Node:
    chosen = app.shelves.preferences.packs.get(pack.game) == uid
    about: Node = [h.b[pack.name], " ", h.small[holdings(pack).capitalize()]]
    use = button(
        "New fights play by it", "use-pack", uid,
        style="chip", pressed=chosen, aria_label=f"New fights play by {pack.name}",
    )  # fmt: skip
    return h.li(id=f"pack-{uid}")[
        button(about, "ask", "house", f"{uid}//", style="item", off=not playable),
        bool(pack.game) and playable and use,
        tool("share-2", f"Share {pack.name}", "ask", "share", f"pack:{uid}"),
        tool("trash-2", f"Remove {pack.name}", "remove-pack", uid),
    ]


@screen("packs")
def packs_screen(app: App) -> Node:
    packs, titles = app.shelves.packs(), GAMES.titles()
    shelves = []
    for key in dict.fromkeys([*titles, *(it.game for it in packs.values())]):
        playable = key in titles or not key
        items = [_item(app, uid, it, playable) for uid, it in packs.items() if it.game == key]
        title = titles.get(key, f"For “{key}”, which is not here" if key else "For any game")
        new = key in titles and labelled(
            "plus", "New pack", "new-pack", key, aria_label=f"New pack: {title}"
        )
        shelves.append(section(title, items and h.ul(class_="items")[items], new))
    return [
        top_bar("House rules", labelled("link", "Paste a link", "ask", "paste")),
        h.main(class_="page narrow")[
            hint(
                "A pack holds changed numbers, moves, weapons, enemies, layouts and encounters, "
                "and goes to a friend in one link. A fight keeps the rules that it began with."
            ),
            shelves,
        ],
    ]


def store_new(app: App, pack: Pack) -> Pack:
    """New fights then play by it. It is opened in the editor."""
    packs, uid, preferences = app.shelves.packs(), new_uid(), app.shelves.preferences
    if len(packs) >= MOST_PACKS:
        raise Refusal(f"At most {MOST_PACKS} packs can be kept.")
    taken = {it.name for it in packs.values() if it.game == pack.game}
    names = chain([pack.name], (f"{pack.name[: NAME_LENGTH - 3]} {nth}" for nth in count(2)))
    pack = replace(pack, id=uid, name=next(it for it in names if it not in taken))
    chosen = replace(preferences, packs=preferences.packs | {pack.game: uid})
    app.keeper.write({PACK + uid: to_text(pack), PREFERENCES: to_text(chosen)})
    app.nav.ask("house", f"{uid}//")
    return pack


@command("new-pack")
def new_pack(app: App, key: str, value: str) -> None:
    """It starts from the rules that new fights have now, so that it takes none away."""
    game = GAMES[key]
    fight = app.shelves.ruled(game, game.fight())
    rules = Pack("House rules", key, house=spec_of_house(fight.house))
    store_new(app, replace(rules, moves=fight.custom.moves, conditions=fight.custom.conditions))


@command("use-pack")
def use_pack(app: App, uid: str, value: str) -> None:
    game, chosen = app.shelves.packs()[uid].game, app.shelves.preferences.packs
    others = {key: it for key, it in chosen.items() if key != game}
    app.keeper.prefer(packs=others if chosen.get(game) == uid else others | {game: uid})


@command("remove-pack")
def remove_pack(app: App, uid: str, value: str) -> None:
    app.keeper.delete(app.shelves.packs()[uid].name, {PACK + uid: None})
