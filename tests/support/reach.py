"""Finding what is covered, clipped or too small on the table's page."""

from tests.support.browser import PHONE, SMALL_LANDSCAPE, next_frame, resized

# What lets taps through still hides what is under it, so here everything takes them.
COVERED = """() => {
  const solid = document.querySelectorAll(".seat, .boneyard, .clock");
  for (const each of solid) each.style.pointerEvents = "auto";
  const board = document.querySelector(".board").getBoundingClientRect();
  const wanted = ".held, .dock button, .corners button, .board-tools button, .end, .target, .seat";
  const found = [...document.querySelectorAll(wanted)].filter((each) => each.checkVisibility());
  const faults = found.flatMap((each) => {
    const { x, y, width, height } = each.getBoundingClientRect();
    const onCloth = each.closest(".board");
    const points = [[0.5, 0.5], [0.1, 0.5], [0.9, 0.5], [0.5, 0.1], [0.5, 0.9]]
      .map(([across, down]) => [x + across * width, y + down * height])
      .filter(([x, y]) => !onCloth || (x > board.left + 1 && x < board.right - 1
        && y > board.top + 1 && y < board.bottom - 1));
    // Marks on the cloth may overlap each other: the nearest takes the tap.
    const over = points.map((point) => document.elementFromPoint(...point))
      .filter((top) => !(onCloth ?? each).contains(top));
    return over.length ? `${each.className} under ${over[0]?.outerHTML.slice(0, 60)}` : [];
  });
  for (const each of solid) each.style.pointerEvents = "";
  return faults;
}"""
UNREADABLE = """() => [...document.querySelectorAll(".table *")].flatMap((each) => {
  const own = [...each.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
  if (!own || !each.checkVisibility() || each.closest(".visually-hidden, .avatar, svg")) return [];
  const cloth = each.closest(".board-cloth");
  const zoom = cloth ? new DOMMatrix(getComputedStyle(cloth).transform).a : 1;
  const size = parseFloat(getComputedStyle(each).fontSize) * zoom;
  if (size < 11.9) return `${each.textContent}: ${size}px`;
  const plate = each.closest(".seat, .scoreboard, .key, .prompt-heading");
  const range = document.createRange();
  range.selectNodeContents(each);
  const spills = plate && range.getBoundingClientRect().right > plate.getBoundingClientRect().right;
  const cut = plate && each.clientWidth && each.scrollWidth > each.clientWidth;
  return spills || cut ? `${each.textContent}: clipped` : [];
})"""


def faults(page):
    next_frame(page)
    return page.evaluate(COVERED) + page.evaluate(UNREADABLE)


def either_way_up(page):
    """Turn the page to each side of the smallest phone."""
    return resized(page, {"upright": PHONE, "sideways": SMALL_LANDSCAPE})
