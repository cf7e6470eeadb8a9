"""The HTML page, in headless Chromium."""

import os
import random
from itertools import count

import pytest
from picture_cases import AWKWARD, HIDDEN, SQUARE, VERBS, answer, example, labelled, program
from playwright.sync_api import sync_playwright

import gtlogic as gt
from gtlogic.render.pictures import draw

PHONE = {"width": 360, "height": 700}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


@pytest.fixture(scope="module")
def tab():
    path = program("chromium", "chromium-browser", "google-chrome")
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=QUIET, chromium_sandbox=not is_root)
        page = browser.new_page(viewport=PHONE)
        page.set_default_timeout(15_000)
        yield page
        browser.close()


@pytest.fixture
def show(tab, tmp_path):
    """Opens the page of a subject. It must log nothing and fetch nothing."""
    problems, numbers = [], count()
    listeners = {
        "console": lambda message: problems.append(message.text),
        "pageerror": lambda error: problems.append(error),
        "request": lambda request: request.is_navigation_request() or problems.append(request.url),
    }

    def opened(subject, blank=False):
        path = tmp_path / f"{next(numbers)}.html"
        draw(subject, path, blank)
        tab.goto(path.as_uri())
        return tab

    for event, listener in listeners.items():
        tab.on(event, listener)
    yield opened
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert problems == []


def visible(page, selector):
    script = "all => all.filter(e => getComputedStyle(e).visibility == 'visible').map(e => e.textContent)"
    return page.eval_on_selector_all(f".node {selector}", script)


def message(page):
    return page.locator("#message p").all_text_contents()


def fill(page, **values):
    for name, value in values.items():
        page.get_by_label(f"Value of {name}", exact=True).fill(value)


def cut(page, *names):
    for name in names:
        page.get_by_label(f"Cut {name}", exact=True).press("Space")


def check(page):
    page.locator("#check").press("Enter")
    return message(page)


@pytest.mark.parametrize("verb", VERBS)
def test_every_verb_has_a_page_that_fits_a_phone(verb, show):
    page = show(answer(verb), blank=True)
    assert visible(page, ":is(.answer, .verdict, .window, .note, .cross)") == []
    if page.is_visible("#check"):
        assert check(page)[0].startswith("Not yet")
        page.locator("#mode").press("Enter")
    page.keyboard.press("End")
    assert bool(message(page)) == (verb != "tree")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_the_steps_are_the_trace_forwards_and_backwards(show):
    result = gt.prune(example("alpha_beta"), trace=True)
    page = show(result)
    pictures = []
    for step in result.trace:
        pictures.append(page.inner_html("#stage svg"))
        page.keyboard.press("ArrowRight")
        assert message(page) == [step.text]
        if step.event == "cut":
            assert visible(page, ".answer") == ["3"]
            assert visible(page, ".window") == ["α=3β=∞", "α=−∞β=∞", "α=3β=2"]
    for picture in reversed(pictures):
        page.keyboard.press("ArrowLeft")
        assert page.inner_html("#stage svg") == picture
    page.click("#last")
    assert visible(page, ".answer") == ["3", "3", "≤2", "2"] and len(visible(page, ".cross")) == 2
    assert message(page)[0] == "Value 3, move 1 (Left). Read 7 of 9 leaves."


def test_values_are_replayed_from_the_leaves_up(show):
    page = show(gt.value("max(min(3, 12), chance(2, 5))"))
    page.click("#next")
    assert message(page) == ["min1 is worth 3, the smallest of its children."]
    page.click("#next")
    assert visible(page, ".answer") == ["3", "7/2"]


def test_a_leaf_shows_its_witness_or_why_it_has_none(show):
    result = answer("prunable")
    page = show(result)
    for entry in result.leaves:
        page.get_by_label(f"Leaf {entry.name}", exact=True).press("Enter")
        if entry.witness is None:
            assert message(page) == [f"{entry.name} is never pruned, as {entry.reason}."]
        else:
            assert visible(page, ".inside") == list(map(str, result.witnesses[entry.witness]))
            assert entry.name in page.locator(".leaf.pruned .name").all_text_contents()
            assert message(page)[0].startswith("Cut ")
    page.click("#overview")
    assert visible(page, ".verdict").count("yes") == 8


def test_practice_checks_values_and_cuts(show):
    page = show(answer("prune"), blank=True)
    fill(page, max1="3", min1="4", min2=">=2", min3="<=2")
    cut(page, "#5", "#8")
    assert check(page) == [
        "Not yet: 5 to put right.",
        "min1: not that value.",
        "min2: the number is right, but not its sign.",
        "#6: you missed a cut here.",
        "min3: the number is right, but it is exact, not a bound.",
        "#8: the search visits it, so it is not cut.",
    ]
    page.click("#mode")
    page.click("#mode")
    fill(page, min1="6/2", min2="≤2", min3="2.0")
    cut(page, "#6", "#8")
    assert check(page) == ["All correct."]
    page.click("#clear")
    assert check(page)[0] == "Not yet: 6 to put right."


def test_a_subtree_may_be_cut_at_its_top_or_leaf_by_leaf(show):
    for names in (["max2"], ["#3", "#4"]):
        page = show(gt.prune("max(5, min(1, max(7, 8)))"), blank=True)
        fill(page, max1="5", min1="1")
        cut(page, *names)
        assert check(page) == ["All correct."]
    cut(page, "#4")
    assert check(page)[1:] == ["max2: you missed a cut here."]


@pytest.mark.parametrize(
    ("key", "right", "wrong"),
    [
        (
            "7/2",
            ["3.5", " 7 / 2 ", "14/4", "+3.50", "35e-1", "=3.5", "３.５"],
            ["3,5", "3.4", "", "7/0", "x", "-3.5"],
        ),
        ("≤2", ["≤2", "<=2", "<= 2", "2"], ["≥2", "<2", "=2", "≤3"]),
        ("−1/3", ["-1/3", "−2/6"], ["-0.3333333333333333333", "1/3", "-"]),
        ("−∞", ["-inf", "−∞", "-Infinity"], ["inf", "-1/0", "0"]),
        ("(0, −4)", ["(0, -4)", "0,-4", "[0; -4.0]"], ["0", "(-4, 0)", "(0, -4, 1)"]),
        ("?", ["?", ""], ["0"]),
        (str(10**30), ["1e30"], [str(10**30 + 1)]),
    ],
)
def test_equivalent_numbers_are_accepted(key, right, wrong, show):
    page = show(answer("one leaf"))
    accepted = page.evaluate("([key, all]) => all.filter(typed => !fault(typed, key))", [key, right + wrong])
    assert accepted == right


def test_practice_checks_verdicts(show):
    page = show(gt.prunable(SQUARE), blank=True)
    for name in "abcd":
        page.get_by_label(f"Can {name} be pruned?").select_option("no")
    assert check(page) == ["Not yet: 1 to put right.", "d: the answer is not “no”."]
    page.get_by_label("Can d be pruned?").select_option("yes")
    assert check(page) == ["All correct."]


def test_one_page_holds_all_situations(show):
    found = gt.find(SQUARE, count=3, seed=1, values="1..9")
    page = show(found)
    for index, situation in enumerate(found.situations):
        page.select_option("#situation", index=index)
        assert visible(page, ".inside") == list(map(str, situation.leaves))


def test_labels_stay_text_on_a_page(show):
    page = show(gt.prune(labelled([*AWKWARD, *HIDDEN])))
    assert visible(page, ".label") == [*AWKWARD, *HIDDEN.values()]
    page.keyboard.press("End")
    assert "move 1 (</script>)" in message(page)[0]


@pytest.mark.parametrize("direction", ["ltr", "rtl"])
def test_a_tree_that_is_cut_short_says_so_and_replays_what_it_shows(direction, show):
    leaves = " ".join(map(str, random.Random(1).choices(range(100), k=900)))
    result = gt.prune(leaves, shape="3,15,20", direction=direction)
    page = show(result)
    assert page.inner_text("#notice").startswith("Cut short at depth 2 and after 12 children")
    page.keyboard.press("End")
    page.keyboard.press("ArrowLeft")
    assert message(page) == [f"max1 returns {result.value}."]
    page.click("#fit")
    assert page.locator("#stage").bounding_box()["width"] <= PHONE["width"]


def test_practice_under_rules_takes_what_is_learnt_of_each_field(show):
    page = show(answer("rules"), blank=True)
    fill(page, pacman1="2, 6", ghost1="(2, 6)", pacman2="4,6", ghost2="4, 6", ghost3="<=1, >=1", ghost4="(≤1, ≥1)")
    cut(page, "#5", "pacman3")
    assert check(page) == ["All correct."]
    fill(page, ghost3="1, 7")
    assert "ghost3" in " ".join(check(page))
