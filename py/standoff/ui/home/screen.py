"""The first screen: new fights, stored fights, and the way to everything else."""

from collections import Counter

import htpy as h
from htpy import Node

from standoff.catalog import GAMES
from standoff.engine.play.session import Session
from standoff.engine.play.timeline import stage
from standoff.engine.words import listed, plural
from standoff.library.fights.drawing import identified_in
from standoff.library.storage import saves
from standoff.library.storage.glimpses import parties_glimpsed
from standoff.library.storage.saves import Save
from standoff.listing import bill_of
from standoff.ui.app import App, command, screen
from standoff.ui.home.games import game_cards
from standoff.ui.home.safety import dormant_line, forgetful_browser, last_backup, unreadable_list
from standoff.ui.kit.widgets import button, hint, icon, labelled, section, tool
from standoff.ui.map.scenery import thumbnail
from standoff.ui.view import View

LISTED, MOST_PARTIES = 6, 2


def fight_words(save: Save) -> str:
    fight = save.fight
    where = "Prepared" if save.prepared else stage(fight)
    people = plural(len(fight.combatants), "combatant")
    if fight.phase == "fight":
        standing = Counter(c.side for c in fight.fighters())
        people = ", ".join(f"{side} {standing[side]}" for side in fight.sides()) + " standing"
    elif fight.tale.victors:
        people = f"Victory for {listed(fight.tale.victors)}"
    return f"{GAMES.titles().get(fight.key, fight.key)} · {where} · {people}"


def _stored(app: App, uid: str, save: Save) -> Node:
    fight, about = save.fight, f"{fight_words(save)} · {app.host.date(save.saved)}"
    run = bool(fight.tale.run) and [" ", h.span(class_="mark")[f"Run {fight.tale.run}"]]
    start = button("Start", "start", uid, style="primary", aria_label=f"Start {fight.name}")
    return h.li(id=f"stored-{uid}")[
        button([h.span[h.b[fight.name], run], " ", h.small[about]], "open", uid, style="item"),
        start if save.prepared else None,
        tool("share-2", f"Share {fight.name}", "ask", "share", f"fight:{uid}"),
        tool("trash-2", f"Delete {fight.name}", "delete-fight", uid),
    ]


def _shelf(app: App, title: str, found: dict[str, Save]) -> Node:
    whole = app.view.page.get("all") == title or len(found) <= LISTED
    shown = list(found.items())[: None if whole else LISTED]
    if not shown:
        return None
    return section(
        title,
        h.ul(class_="items")[[_stored(app, uid, save) for uid, save in shown]],
        None if whole else button(f"Show all {len(found)}", "page", "all", title),
    )


def _way_back(app: App) -> Node:
    if app.sitting is None:
        return None
    from standoff.ui.seat.guest import way_back

    return way_back(app)


def _continue(under_way: dict[str, Save]) -> Node:
    if not under_way:
        return None
    uid, save = next(iter(under_way.items()))
    words = h.span[h.b["Continue"], " ", h.span[save.fight.name], " ", h.small[fight_words(save)]]
    picture = thumbnail(save.fight.scene, bill_of(save.fight).figures)
    return button([picture, words], "open", uid, style="continue")


def _party(party: str, names: list[str]) -> Node:
    who = listed(names) if len(names) <= LISTED else plural(len(names), "member")
    words = h.span[h.b[f"Your party: {party}"], " ", h.small[who]]
    return button([icon("users"), words], "go", "roster", style="party")


@screen("home")
def home(app: App) -> Node:
    shelves: dict[str, dict[str, Save]] = {"Under way": {}, "Prepared": {}, "Finished": {}}
    for uid, save in app.shelves.heads().items():
        done = save.fight.phase == "finished"
        shelves["Prepared" if save.prepared else "Finished" if done else "Under way"][uid] = save
    parties = [_party(*it) for it in parties_glimpsed(app.store).items()][:MOST_PARTIES]
    masthead = {"masthead": True, "small": bool(parties) or any(shelves.values())}
    return [
        h.header(class_=masthead)[
            h.h1(tabindex="-1")["Standoff"], h.p["A referee's companion for tabletop gunfights"]
        ],
        h.main(class_="page")[
            _way_back(app),
            unreadable_list(app),
            h.div(class_="returning")[_continue(shelves["Under way"]), parties],
            _shelf(app, "Under way", shelves["Under way"]),
            _shelf(app, "Prepared", shelves["Prepared"]),
            game_cards({it.game for it in app.shelves.packs().values() if it.encounters}),
            dormant_line(app),
            _shelf(app, "Finished", shelves["Finished"]),
        ],
        h.footer(class_="page")[
            h.nav(class_="utilities", aria_label="Library")[
                labelled("users", "Roster", "go", "roster"),
                labelled("sliders-horizontal", "House rules", "go", "packs"),
                labelled("crosshair", "Armory", "go", "armory"),
                labelled("book-open", "Rules and help", "go", "rules"),
                labelled("dices", "Dice tray", "ask", "tray"),
                labelled("link", "Paste a link", "ask", "paste"),
                labelled("camera", "Scan a code", "scan", "import"),
                labelled("archive", "Back up and restore", "go", "data"),
                labelled("qr-code", "Share this app", "ask", "share", "app:"),
                labelled("sun-moon", "Display", "ask", "display"),
            ],
            h.p(class_="hint when-offline-ready")[icon("check"), "Ready to use offline."],
            h.p(class_="hint when-offline-unavailable")["Offline use needs an HTTPS address."],
            h.p(class_="hint when-offline-failed")[
                "It could not be stored for offline use. Open it again with a network."
            ],
            hint(last_backup(app)),
            forgetful_browser(app),
            hint("Unofficial. The games' authors are credited under Rules."),
            button("Third-party licences", "licences", style="link"),
        ],
    ]


@command("sample")
def sample(app: App, key: str, value: str) -> None:
    game = GAMES[key]
    fight = identified_in(f"sample-{key}", game.sample().having(guided=True))
    app.keeper.begin(Session(game, app.shelves.next_run(fight)))
    app.keeper.welcome_back(fight)
    app.play.act(game.start)


@command("new-fight")
def new_fight(app: App, key: str, value: str) -> None:
    game = GAMES[key]
    app.keeper.begin(Session(game, app.shelves.ruled(game, game.fight(name="New fight"))))


@command("open")
def open_fight(app: App, uid: str, value: str) -> None:
    if uid != app.view.fight or not app.open:
        app.keeper.leave_fight()
        app.keeper.load(uid)
        app.nav.view = View(fight=uid)
    app.nav.go("fight")


@command("delete-fight")
def delete_fight(app: App, uid: str, value: str) -> None:
    name = app.shelves.heads()[uid].fight.name
    app.keeper.delete(name, dict.fromkeys(saves.keys_of(app.store, uid)))
