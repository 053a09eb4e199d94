"""The armory as it comes. Capacities are historical; blast radii are stand-ins."""

from standoff.engine.state.armory import Armory, Blade, Explosive, Gun

STOCK = Armory(
    guns=(
        Gun("Colt Single Action Army"),
        Gun("Schofield"),
        Gun("Colt M1892"),
        Gun("Webley"),
        Gun("Remington derringer", "handgun", "pocket", 2, "break", "double"),
        Gun("Colt M1911", "handgun", "pistol", 7, "magazine"),
        Gun("Luger", "handgun", "pistol", 8, "magazine"),
        Gun("Mauser C96", "handgun", "pistol", 10, "clip"),
        Gun("Glock 17", "handgun", "pistol", 17, "magazine"),
        Gun("Sharps", "rifle", "buffalo", 1, "breech", "single", quick=True),
        Gun("Springfield Trapdoor", "rifle", "rifle", 1, "breech", "single", quick=True),
        Gun("Remington Rolling Block", "rifle", "rifle", 1, "breech", "single", quick=True),
        Gun("Mauser 1893", "rifle", "rifle", 5, "clip", "single", quick=True),
        Gun("Springfield M1903", "rifle", "rifle", 5, "clip", "single", quick=True),
        Gun("Krag-Jørgensen", "rifle", "rifle", 5, "loose", "single"),
        Gun("Lee-Enfield", "rifle", "rifle", 10, "clip", "single", quick=True),
        Gun("Spencer", "rifle", "rifle", 7, "tube"),
        Gun("Winchester 1894", "rifle", "rifle", 9, "tube"),
        Gun("Henry", "rifle", "pistol", 15, "tube"),
        Gun("Winchester 1873", "rifle", "pistol", 15, "tube"),
        Gun("Coach gun", "shotgun", "buckshot", 2, "break", "double"),
        Gun("Winchester 1887", "shotgun", "buckshot", 5, "loose"),
        Gun("Winchester 1897", "shotgun", "buckshot", 5, "loose"),
        Gun("M4", "rifle", "rifle", 30, "magazine", "automatic"),
        Gun("AK-47", "rifle", "rifle", 30, "magazine", "automatic"),
        Gun("Uzi", "rifle", "pistol", 32, "magazine", "automatic"),
        Gun("M249", "machine gun", "rifle", 200, "belt", "automatic"),
        Gun("Maxim", "machine gun", "rifle", 250, "belt", "automatic"),
    ),
    blades=(
        Blade("Knife"),
        Blade("Club", reach=2),
        Blade("Bolo", "heavy", 2),
        Blade("Axe", "heavy", 2),
        Blade("Saber", "heavy", 3),
        Blade("Fixed bayonet", "heavy", 4),
    ),
    explosives=(
        Explosive("Stick of dynamite"),
        Explosive("Hand grenade", 5, 15, 30),
        Explosive("Keg of powder", 6, 12, 40),
    ),
)

GUNS = {gun.name: gun for gun in STOCK.guns}
BLADES = {blade.name: blade for blade in STOCK.blades}

INTRODUCED = {
    "Colt M1892": 1892,
    "Webley": 1887,
    "Colt M1911": 1911,
    "Luger": 1900,
    "Mauser C96": 1896,
    "Glock 17": 1982,
    "Mauser 1893": 1893,
    "Springfield M1903": 1903,
    "Krag-Jørgensen": 1889,
    "Lee-Enfield": 1895,
    "Winchester 1894": 1894,
    "Winchester 1887": 1887,
    "Winchester 1897": 1897,
    "M4": 1994,
    "AK-47": 1947,
    "Uzi": 1954,
    "M249": 1984,
    "Maxim": 1884,
}
"""The year of each gun that 1880 did not have. Any other, the referee's own too, suits any era."""


def of_the_era(armory: Armory, year: int) -> Armory:
    guns = tuple(gun for gun in armory.guns if INTRODUCED.get(gun.name, 0) <= year)
    return Armory(guns, armory.blades, armory.explosives)


TODAY, MODERN_FROM = 2000, 1945


def modern(armory: Armory) -> Armory:
    """Without the stock guns of earlier days, unless that would leave none."""
    guns = (
        it for it in armory.guns if it.name not in GUNS or INTRODUCED.get(it.name, 0) > MODERN_FROM
    )
    return Armory(tuple(guns) or armory.guns, armory.blades, armory.explosives)
