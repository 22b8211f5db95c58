// The real buttons. A press means what was shown when the finger came down.

const FITTING_ANYWHERE = 4;
const DOUBLE_TAP = 500;

const byId = (id) => document.getElementById(id);
const expand = (wanted) => byId("more").setAttribute("aria-expanded", wanted);
const elements = () => [...byId("buttons").querySelectorAll("button")];

export function openButtons(press) {
  let shown = { buttons: [] };
  let down = null; // what was shown as the press began, and when that was
  let lastClick = -Infinity;
  let focusedLabel = null; // of a button that went while it had the focus, and may return
  let standIn = null;

  const listen = (kind, handler) => addEventListener(kind, handler, { capture: true });
  const begin = (event) => (down = { ...shown, at: event.timeStamp });
  listen("pointerdown", begin);
  listen("pointercancel", () => (down = null));
  addEventListener("click", () => (down = null));
  listen("keydown", (event) => {
    const presses = event.key === "Enter" || (event.key === " " && event.target.matches("button"));
    if (!presses || event.target.closest("#terminal")) return;
    if (event.repeat) event.preventDefault();
    else if (event.target.matches("button")) begin(event);
  });

  // A button may uncover the terminal, which must not get the second half of a double tap.
  listen("click", (event) => event.target.matches("button") && (lastClick = event.timeStamp));
  listen("mousedown", (event) => {
    if (!event.target.closest("#terminal") || event.timeStamp - lastClick >= DOUBLE_TAP) return;
    event.preventDefault();
    event.stopPropagation();
  });

  byId("more").onclick = () => expand(byId("more").getAttribute("aria-expanded") === "false");
  byId("buttons").onclick = ({ target, timeStamp }) => {
    const { buttons, offer, at = timeStamp } = down ?? shown; // a screen reader only clicks
    const button = buttons.find((each) => each.label === target.textContent);
    if (!target.matches("button") || !button?.enabled) return;
    expand(false);
    byId("buttons").scrollTop = 0;
    focusedLabel = standIn = null;
    press(button, offer, at / 1000);
  };

  return function show(buttons, offer) {
    const focused = elements().find((element) => element === document.activeElement);
    if (focused && focused !== standIn) focusedLabel = focused.textContent;
    shown = { buttons, offer };
    fill(byId("main-buttons"), buttons.filter((each) => each.main));
    fill(byId("other-buttons"), buttons.filter((each) => !each.main));
    byId("more").hidden = buttons.length <= FITTING_ANYWHERE;
    if (focused || (focusedLabel && document.activeElement === document.body)) {
      const same = elements().find((element) => element.textContent === focusedLabel);
      standIn = same ? null : elements()[0];
      (same ?? standIn)?.focus({ preventScroll: true });
    }
  };
}

// A button that stays is kept, so that a finger or a screen reader on it is not disturbed.
function fill(row, buttons) {
  const old = new Map([...row.children].map((element) => [element.textContent, element]));
  for (const [label, element] of old) {
    if (!buttons.some((each) => each.label === label)) element.remove();
  }
  buttons.forEach((button, place) => {
    const element = old.get(button.label) ?? document.createElement("button");
    if (!old.has(button.label)) element.textContent = button.label;
    element.setAttribute("aria-disabled", !button.enabled); // `disabled` would drop the focus
    element.classList.toggle("move", button.decision !== null);
    if (row.children[place] !== element) row.insertBefore(element, row.children[place] ?? null);
  });
}
