import htpy as h

from standoff.ui.kit.parts import changes_only, frame, part


def card(who, words):
    return part(h.li(id=f"card-{who}")[words])


def place(number, *cards):
    return part(frame(h.ul, *cards, id=f"tile-{number}"))


def test_only_the_parts_that_changed_are_painted_however_deep_they_lie():
    old = place(1, card(1, "Ada"), card(10, "Ben")) + place(2, card(3, "Inez"))
    new = place(1, card(1, "Ada"), card(10, "Ben is Down")) + place(2, card(3, "Inez"))
    assert changes_only(old, new) == (
        '<ul id="tile-1"><li id="card-1" data-same></li><li id="card-10">Ben is Down</li></ul>'
        '<ul id="tile-2" data-same></ul>'
    )


def test_a_card_that_moves_is_kept_and_both_its_places_are_painted():
    old, new = place(1, card(1, "Ada")) + place(2), place(1) + place(2, card(1, "Ada"))
    assert changes_only(old, new) == (
        '<ul id="tile-1"></ul><ul id="tile-2"><li id="card-1" data-same></li></ul>'
    )


def test_a_users_text_cannot_pass_for_a_seam_or_a_tag():
    name = '<!--card-1-->"<b>'
    framed = frame(h.p, name, None, id="note", title=name)
    assert framed == str(h.p(id="note", title=name)[name])
    assert changes_only("", part(framed)) == framed
