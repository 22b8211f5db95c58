// A phone's field for messages. It is the page's own, so that it opens within the tap, which is the
// only time that an iPhone raises its keyboard.

import { openOutbox } from "./outbox.js";

export function openTalk(send) {
  const form = document.getElementById("talk");
  const [input, problem] = [form.querySelector("input"), form.querySelector("p")];

  function open() {
    form.hidden = false;
    input.focus();
  }

  function close() {
    input.value = problem.textContent = "";
    input.dispatchEvent(new Event("input"));
    input.blur();
    form.hidden = true;
  }

  const receive = openOutbox(form, send, (words) => {
    if (!input.value) return close();
    problem.textContent = words;
  });
  form.querySelector("[type=button]").onclick = close;
  form.hidden = !input.value;
  return { open, receive };
}
