// The real buttons and the real text field. All text goes in as textContent, never as markup.

const FITTING_ANYWHERE = 4;

const byId = (id) => document.getElementById(id);

const expand = (wanted) => byId("more").setAttribute("aria-expanded", wanted);
byId("more").onclick = () => expand(byId("more").getAttribute("aria-expanded") === "false");

// A button that stays is kept, so that a finger or a screen reader on it is not disturbed.
export function showButtons(buttons, press) {
  for (const [row, main] of [[byId("main-buttons"), true], [byId("other-buttons"), false]]) {
    const wanted = buttons.filter((each) => each.main === main);
    const old = new Map([...row.children].map((element) => [element.textContent, element]));
    for (const [label, element] of old) {
      if (!wanted.some((each) => each.label === label)) element.remove();
    }
    wanted.forEach((button, place) => {
      const element = old.get(button.label) ?? document.createElement("button");
      if (!old.has(button.label)) element.textContent = button.label;
      element.disabled = !button.enabled;
      element.classList.toggle("move", button.decision !== null);
      element.onclick = () => {
        expand(false);
        byId("buttons").scrollTop = 0;
        press(button);
      };
      if (row.children[place] !== element) row.insertBefore(element, row.children[place] ?? null);
    });
  }
  byId("more").hidden = buttons.length <= FITTING_ANYWHERE;
}

export function showField(field, atDoor, send) {
  const [form, input] = [byId("field"), byId("text")];
  const label = form.querySelector("label");
  const isNew = form.hidden || label.textContent !== field?.question;
  form.hidden = !field;
  if (!field) return input.blur();
  form.classList.toggle("door", atDoor);
  label.textContent = field.question;
  byId("problem").textContent = field.problem ?? "";
  byId("submit").textContent = field.submit;
  byId("cancel").hidden = !field.cancel;
  byId("cancel").onclick = () => send("command", field.cancel, null, null);
  form.onsubmit = (event) => {
    event.preventDefault();
    send("command", field.command, input.value, null);
  };
  if (isNew) {
    input.value = field.suggestion ?? "";
    input.focus();
  }
}

export function showStatus(words, comeBack) {
  const status = byId("status");
  status.hidden = !words;
  status.querySelector("p").textContent = words;
  Object.assign(status.querySelector("button"), { hidden: !comeBack, onclick: comeBack });
}
