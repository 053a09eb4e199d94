"""Ready-made scenes. PCs start in the first place of each, and everyone else in the last."""

from standoff.engine.state.scene import COUNTRY, ROOM, STREET, Place, Scene, Way

LAYOUTS = {
    scene.name: scene
    for scene in (
        Scene(
            (
                Place(1, "Saloon", x=1, cover=True),
                Place(2, "Saloon roof", cover=True, high=True),
                Place(3, "Water tower", x=2, cover=True, high=True, away=200),
                Place(4, "Main street", y=1, width=3),
                Place(5, "Creek road", x=2, y=2),
                Place(6, "Livery stable", y=2, width=2, cover=True),
            ),
            STREET,
            name="Street",
        ),
        Scene(
            (
                Place(1, "Swing doors", y=2),
                Place(2, "Balcony", width=2, cover=True, high=True),
                Place(3, "Back room", x=2, obscured=True),
                Place(4, "Piano", y=1, cover=True),
                Place(5, "Barroom floor", x=1, y=2, width=2),
                Place(6, "Behind the bar", x=2, y=1, cover=True),
                Place(7, "Card tables", x=1, y=1, cover=True),
            ),
            ROOM,
            (Way(1, 3, blind=True), Way(4, 3, blind=True)),
            "Saloon",
        ),
        Scene(
            (
                Place(1, "Passenger car", x=1, y=1, cover=True),
                Place(2, "Roof", width=3, high=True),
                Place(3, "Engine", y=1, cover=True, obscured=True),
                Place(4, "Trackside", y=2, width=3),
                Place(5, "Express car", x=2, y=1, cover=True),
            ),
            STREET,
            (Way(3, 5, blind=True), Way(1, 2, blind=True), Way(5, 2, blind=True)),
            "Train",
        ),
        Scene(
            (
                Place(1, "Canyon mouth", y=1),
                Place(2, "North rim", width=3, cover=True, high=True),
                Place(3, "Dry wash", x=1, y=1, obscured=True),
                Place(4, "South ledge", y=2, width=3, high=True),
                Place(5, "Boulders", x=2, y=1, cover=True),
            ),
            COUNTRY,
            name="Canyon",
        ),
        Scene(
            (
                Place(1, "Churchyard wall", y=2, width=2, cover=True),
                Place(2, "Bell tower", x=2, cover=True, high=True),
                Place(3, "Graves", y=1, width=2, cover=True, obscured=True),
                Place(4, "Gate", x=2, y=2),
                Place(5, "Steps", x=2, y=1),
                Place(6, "Chapel", width=2, cover=True),
            ),
            STREET // 2,
            name="Churchyard",
        ),
        Scene(
            (
                Place(1, "Cabin", cover=True),
                Place(2, "Hayloft", x=1, cover=True, high=True),
                Place(3, "Corral", x=2, cover=True),
                Place(4, "Yard", y=1, width=3),
                Place(5, "Well", y=2, cover=True),
                Place(6, "Cornfield", x=1, y=2, width=2, obscured=True),
            ),
            STREET,
            name="Homestead",
        ),
    )
}
