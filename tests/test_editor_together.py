"""Several pages open on one deck, in Chromium: no word is lost or misplaced, and nobody moves anybody else."""

import json
import re
import signal
from contextlib import contextmanager

import pytest
from browsing import DECK, field, press, saved
from playwright.sync_api import expect
from serving import Editor

from generator import load_deck

PHONE = (375, 667)
THREE = "cards:\n  - name: Rope\n    text: Climb up.\n  - name: Raft\n  - name: Oar\n"
SAVES = re.compile(r"/cards/[^/]+$")


@pytest.fixture
def join(editor, visit):
    """Opens the deck as one more person, who gives a nickname if there is one."""

    def open_deck(nickname=None, **options):
        page = visit(editor.link, **options)
        expect(field(page, "Name")).to_have_value("Rope")
        if nickname:
            press(page, "History")
            press(page, "Choose a nickname")
            field(page, "Your nickname").fill(nickname)
            press(page, "Use it")
            expect(page.locator("#nickname-bar")).to_be_hidden()
        return page

    return open_deck


def open_tab(page, name):
    page.get_by_role("tab", name=name).click()


def open_card(page, name):
    page.locator(".tile", has_text=name).first.click()


def selection(box):
    return box.evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)")


def go_offline(page):
    page.context.set_offline(True)
    expect(page.locator("#notices")).to_contain_text("connection is lost")


def lose_next_answer(page, address):
    """The server gets the request, and the page never hears. Returns the id and body of every such request."""
    sent = []

    def pass_on(route):
        sent.append((route.request.headers["x-request"], route.request.post_data))
        response = route.fetch()
        if len(sent) == 1:
            route.abort()
        else:
            route.fulfill(response=response)

    page.route(address, pass_on)
    return sent


@contextmanager
def late_answer(page, address, button):
    """Presses the button, whose request goes on only after the block."""
    waiting = []
    page.route(address, lambda route: waiting.append(route))
    with page.expect_request(address):
        press(page, button)
    yield
    waiting[0].continue_()


def test_a_name_typed_before_its_card_comes_reaches_it(scratch, join):
    page = join()
    with late_answer(page, "**/cards", "Add card"):
        page.keyboard.type("Axe of ")
    expect(field(page, "Name")).to_be_focused()
    page.keyboard.type("doom")
    assert saved(page, scratch) == DECK + "  - name: Axe of doom\n"


def test_a_card_that_comes_late_does_not_take_the_caret(scratch, join):
    page = join()
    with late_answer(page, "**/duplicate", "Duplicate"):
        field(page, "Story line").press_sequentially("Very")
    expect(page.locator(".tile")).to_have_count(3)
    page.keyboard.type(" long.")
    expect(page.locator("#card-title")).to_have_text("Rope")
    assert "Very long." in saved(page, scratch)


def test_a_double_click_throws_away_one_text(join):
    page = join()
    press(page, "Delete")
    expect(page.locator("#deleted")).to_be_visible()
    for label in ("Text", "Story line"):
        field(page, label).fill("Mine")
    page.get_by_role("button", name="Throw it away").first.dblclick()
    expect(page.locator("#notices blockquote")).to_have_count(1)


def test_a_notice_goes_when_the_text_is_back(scratch, join):
    page = join()
    field(page, "Text").fill("Mine")
    mine = saved(page, scratch)
    scratch.write(DECK)
    expect(page.locator("#notices")).to_contain_text("replaced what you wrote")
    scratch.write(mine)
    expect(page.locator("#notices")).to_be_empty()


def test_an_empty_field_with_the_caret_in_it_shows_what_another_person_types(scratch, join):
    first, second = join(), join()
    field(second, "Story line").click()
    field(first, "Story line").fill("Old.")
    expect(field(second, "Story line")).to_have_value("Old.")
    expect(field(second, "Story line")).to_be_focused()


def test_three_people_see_the_present_text_and_the_one_overwritten_gets_theirs_back(scratch, join):
    first, second, third = join("Fox"), join("Owl"), join("Elk")
    go_offline(second)
    field(second, "Story line").fill("Second")
    field(first, "Story line").fill("First")
    saved(first, scratch)
    second.context.set_offline(False)
    expect(second.locator(".conflict blockquote")).to_have_text(["First", "Second"])
    expect(field(third, "Story line")).to_have_value("First")
    field(third, "Story line").fill("Third")
    expect(second.locator(".conflict blockquote")).to_have_text(["Third", "Second"])
    press(second, "Keep mine")
    expect(third.locator("#notices")).to_contain_text("Owl replaced what you wrote in the Story line box of “Rope”")
    expect(third.locator("#notices blockquote")).to_have_text(["Third", "Second"])
    press(third, "Put mine back")
    expect(field(second, "Story line")).to_have_value("Third")
    expect(third.locator("#notices")).to_be_empty()


def test_a_lost_answer_is_asked_for_again_before_newer_typing(scratch, join):
    page = join()
    sent = lose_next_answer(page, SAVES)
    with page.expect_event("requestfailed"):
        field(page, "Text").fill("One")
    page.keyboard.type(" two")
    assert "text: One two" in saved(page, scratch)
    assert sent[0] == sent[1] != sent[2]


def test_a_lost_answer_and_then_a_busy_server_make_no_conflict(scratch, join):
    page = join()
    sent = lose_next_answer(page, SAVES)
    with page.expect_event("requestfailed"):
        field(page, "Text").fill("One")
    page.route(SAVES, lambda route: route.fulfill(status=503), times=1)
    page.keyboard.type(" two")
    assert "text: One two" in saved(page, scratch)
    assert sent[0] == sent[1]


def test_keys_typed_straight_after_add_field_reach_the_new_box(scratch, join):
    page = join()
    field(page, "Name of a new field").fill("Cost")
    with late_answer(page, "**/new-field?*", "Add field"):
        page.keyboard.type("3 go")
    expect(field(page, "Cost")).to_be_focused()
    page.keyboard.type("ld")
    assert "cost: 3 gold" in saved(page, scratch)


def test_the_print_tab_warns_of_an_old_name(scratch, join):
    scratch.write(DECK + "    text: Needs a Rope.\n")
    page = join()
    field(page, "Name").fill("Cord")
    open_tab(page, "Print")
    page.locator("#print").get_by_role("button", name="Update them").click()
    expect(page.locator("#old-names")).to_be_empty()
    assert "Needs a Cord." in saved(page, scratch)


def test_a_near_miss_is_settled_at_its_field(scratch, join):
    scratch.write("types: {Food: {}}\n" + DECK)
    page = join()
    field(page, "Type").fill("Fod")
    page.locator("#fields").get_by_role("button", name='Change it to "Food"').click()
    expect(field(page, "Type")).to_have_value("Food")


def test_a_thumbnail_is_kept_only_under_the_look_that_it_shows(editor):
    card = editor.json("state")["state"]["piles"][0]["cards"][0]
    address = f"cards/{card['key']}/front.jpg?look={card['look']}"
    assert "immutable" in editor.request(address)[1]["Cache-Control"]
    editor.json(f"cards/{card['key']}", {"edits": {"text": {"seen": "Climb up.", "typed": "Swing."}}})
    assert editor.request(address)[1]["Cache-Control"] == "no-store"


def test_a_lost_answer_adds_one_card(scratch, join):
    page = join()
    lose_next_answer(page, "**/cards")
    press(page, "Add card")
    expect(field(page, "Name")).to_have_value("New card")
    assert saved(page, scratch).count("New card") == 1


def test_a_refusal_that_may_pass_is_tried_again(scratch, join):
    page = join()
    page.route(SAVES, lambda route: route.fulfill(status=422, json={"message": "the disk is full", "retry": True}))
    field(page, "Text").fill("Later")
    expect(field(page, "Text")).to_have_accessible_description(re.compile("The disk is full. The editor keeps trying"))
    page.unroute(SAVES)
    assert "Later" in saved(page, scratch)


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="pausing a process needs SIGSTOP")
def test_a_paused_server_is_said_plainly_on_a_phone(scratch, editor, join):
    page = join(size=PHONE)
    editor.process.send_signal(signal.SIGSTOP)
    try:
        field(page, "Text on its back").fill("Waiting")
        expect(page.get_by_text("The editor is not answering")).to_be_in_viewport(ratio=1)
        expect(page.locator("#saving")).to_have_text("Not saved yet")
    finally:
        editor.process.send_signal(signal.SIGCONT)
    assert "Waiting" in saved(page, scratch)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE[0]


def test_a_deleted_card_stays_open_and_its_typing_waits_for_it(scratch, join):
    first, second = join(), join()
    field(first, "Text").click()
    press(second, "Delete")
    expect(first.locator("#deleted")).to_be_visible()
    expect(first.locator("#delete")).to_be_disabled()
    expect(first.locator("#front")).to_be_hidden()
    first.keyboard.type(" Fast.")
    press(second, "Add card")
    expect(field(second, "Name")).to_have_value("New card")
    field(second, "Name").fill("Rope")
    expect(first.locator(".tile .caption")).to_have_text(["Raft×1", "Rope×1"])
    expect(first.locator("#notices blockquote")).to_have_text("Climb up. Fast.")
    assert "Fast" not in saved(second, scratch)
    for _ in ("the name", "the new card", "the delete"):
        second.locator("#undo").click()
    assert "Climb up. Fast." in saved(first, scratch)
    expect(first.locator("#deleted")).to_be_hidden()


def test_kept_typing_finds_its_own_card_after_a_restart(scratch, editor, join):
    first, second = join(), join()
    press(first, "Add card")
    expect(field(first, "Name")).to_have_value("New card")
    field(first, "Name").fill("Axe")
    saved(first, scratch)
    go_offline(first)
    field(first, "Text").fill("Chop")
    press(second, "Add card")
    expect(field(second, "Name")).to_have_value("New card")
    editor.process.kill()
    editor.process.wait()
    with Editor(scratch.folder, port=editor.port) as again:
        first.context.set_offline(False)
        first.goto(again.link)
        saved(first, scratch)
    texts = {card.name: card.fields.get("text") for card in load_deck(scratch.folder).piles[0].cards}
    assert (texts["Axe"], texts["New card"]) == ("Chop", None)


def test_versions_start_again_with_a_new_run_of_the_server(editor, join):
    page = join()
    state = editor.json("state")["state"] | {"run": "another", "version": 0, "title": "Restarted"}
    page.route("**/state?*", lambda route: route.fulfill(json={"state": state}))
    expect(page.locator("#title")).to_have_text("Restarted")


def test_typing_kept_by_the_first_release_is_offered_back_and_not_placed_by_name(scratch, editor, join):
    page = join()
    name = f"draft {editor.json('state')['state']['identity']} 0123abcd text"
    draft = {"owner": "0123abcd", "field": "text", "label": "Raft", "seen": "", "typed": "Float", "id": "Raft"}
    page.evaluate("([name, draft]) => localStorage.setItem(name, draft)", [name, json.dumps(draft)])
    page.reload()
    expect(page.locator("#notices blockquote")).to_have_text("Float")
    press(page, "Throw it away")
    assert saved(page, scratch) == DECK


def test_a_double_click_acts_once(scratch, join):
    scratch.write(THREE)
    page = join()
    for name, cards in (("Add card", 4), ("Duplicate", 5), ("Delete", 4), ("Undo", 5)):
        page.get_by_role("button", name=name).first.dblclick(delay=80)
        expect(page.locator(".tile")).to_have_count(cards)
        expect(page.locator("[aria-disabled]")).to_have_count(0)
    assert saved(page, scratch).count("name:") == 5


def test_anothers_save_leaves_the_selection_and_ctrl_z_alone(scratch, join):
    first, second = join(), join()
    field(first, "Text").focus()
    field(first, "Text").evaluate("box => box.setSelectionRange(6, 8)")
    field(second, "Text").fill("Now: Climb up. Then rest.")
    expect(field(first, "Text")).to_have_value("Now: Climb up. Then rest.")
    assert selection(field(first, "Text")) == "up"
    first.keyboard.insert_text("down")
    saved(first, scratch)
    field(second, "Story line").fill("Long.")
    expect(field(first, "Story line")).to_have_value("Long.")
    first.keyboard.press("ControlOrMeta+z")
    expect(field(first, "Text")).to_have_value("Now: Climb up. Then rest.")


def test_half_typed_yaml_is_held_and_the_others_go_on(scratch, join):
    first, second = join(), join()
    open_tab(first, "Files")
    expect(field(first, "The file's text")).to_have_value(DECK)
    field(first, "The file's text").fill(DECK + "  - {name: Oar")
    expect(first.locator("#file-text")).to_contain_text("Not saved yet, because")
    expect(first.locator("#saving")).to_have_text("Not saved: deck.yaml")
    field(second, "Text").fill("Swing.")
    assert "Oar" not in saved(second, scratch)
    first.keyboard.type("}\n")
    assert saved(first, scratch) == DECK.replace("Climb up.", "Swing.") + "  - {name: Oar}\n"


def test_an_unreadable_deck_moves_nobody_and_typing_waits(scratch, join):
    page = join()
    field(page, "Text").click()
    scratch.write("cards: [Rope, {oops")
    expect(page.locator("#notices")).to_contain_text("cannot be read (deck.yaml")
    page.keyboard.type(" Fast.")
    expect(page.locator("#saving")).to_have_text("Not saved: Rope")
    scratch.write(DECK)
    assert "Climb up. Fast." in saved(page, scratch)


def test_offline_the_preview_and_the_verdict_do_not_claim_to_be_true(join):
    page = join()
    expect(page.locator("#front")).to_be_visible()
    expect(page.locator("#verdict")).to_have_text("Ready to print")
    go_offline(page)
    expect(page.locator("#verdict")).to_have_accessible_name(re.compile("out of date"))
    field(page, "Text").fill("Changed")
    expect(page.locator("#old-preview")).to_be_visible()
    open_card(page, "Raft")
    expect(page.locator("#front")).to_be_hidden()
    page.context.set_offline(False)
    expect(page.locator("#front")).to_be_visible()
    expect(page.locator("#old-preview")).to_be_hidden()
    expect(page.locator("#verdict")).to_have_accessible_name("Ready to print")


def test_a_new_field_whose_name_means_something_else(scratch, visit):
    scratch.write("name,text\nRope,Climb\nRaft,Float\n", "cards.csv")
    scratch.write("cards: cards.csv\n")
    with Editor(scratch.folder) as editor:
        page = visit(editor.link)
        for label in ("Pile", "Answer"):
            field(page, "Name of a new field").fill(label)
            press(page, "Add field")
            expect(page.locator("#notices")).to_contain_text(re.compile(f'"{label}".*choose another name', re.I))
            expect(field(page, label)).to_have_count(0)
        assert saved(page, scratch, "cards.csv") == "name,text\nRope,Climb\nRaft,Float\n"


def test_history_shows_who_changed_what_and_every_save_can_be_copied(scratch, join):
    page = join("Fox")
    for text in ("A first try", "A first try, made better"):
        field(page, "Text").fill(text)
        saved(page, scratch)
    page.locator("#open-history").click()
    row = page.locator("#steps > li").first
    expect(row).to_contain_text("Fox (you)")
    expect(row.locator("del, ins")).to_have_text(["Climb up.", "A first try, made better"])
    row.get_by_role("button", name="See ").click()
    expect(row.locator("blockquote")).to_have_text(["Climb up.", "A first try", "A first try, made better"])
    row.get_by_role("button", name="Copy").nth(1).click()
    press(page, "Close")
    field(page, "Story line").press("ControlOrMeta+v")
    expect(field(page, "Story line")).to_have_value("A first try")


def test_undo_brings_back_text_that_was_typed_over(scratch, join):
    page = join()
    open_tab(page, "Rulebook")
    rules = "Each player draws five cards, and the youngest goes first. " * 4
    for text in (rules, "x"):
        field(page, "The rulebook's text").fill(text)
        saved(page, scratch)
    page.locator("#undo").click()
    expect(field(page, "The rulebook's text")).to_have_value(rules)


def test_going_back_asks_first_and_names_whose_changes_go(scratch, join):
    first, second = join("Fox"), join("Owl")
    for page, label in ((first, "Text"), (second, "Story line")):
        field(page, label).fill("Changed")
        changed = saved(page, scratch)
    first.locator("#open-history").click()
    first.get_by_role("button", name="Go back to before").nth(1).click()
    expect(first.locator(".question")).to_contain_text("Owl: Changed the story line")
    assert saved(first, scratch) == changed
    press(first, "Yes, go back")
    expect(field(second, "Story line")).to_have_value("")
    assert saved(first, scratch) == DECK
