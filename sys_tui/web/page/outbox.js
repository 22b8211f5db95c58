// A field whose text stays in it, through a drop or a reload, until the room says that it has it.

export function openOutbox(form, send, answered = () => {}) {
  const input = form.querySelector("input");
  const name = `sys-tui ${new URL("..", import.meta.url).pathname} ${form.id}`;
  let waiting = null; // the line that is on its way
  let next = 0; // how much of the field was entered meanwhile
  try {
    const kept = JSON.parse(sessionStorage.getItem(name));
    if (kept) [input.value, waiting] = kept;
  } catch {} // without storage it only does not outlast a reload

  function keep() {
    try {
      sessionStorage.setItem(name, JSON.stringify([input.value, waiting]));
    } catch {}
  }

  function post(text) {
    const mark = crypto.getRandomValues(new Uint32Array(2)).join("-");
    if (send("line", text, mark)) waiting = { text, mark };
  }

  input.addEventListener("input", keep);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (waiting) next ||= Math.max(0, input.value.length - waiting.text.length);
    else post(input.value);
    keep();
  });

  // A receipt answers each line, and begins each link.
  return function receive({ taken, problem }) {
    if (!waiting) return;
    const [{ text, mark }, length] = [waiting, next];
    [waiting, next] = [null, 0];
    if (taken === mark && input.value.startsWith(text)) {
      input.value = input.value.slice(text.length);
      if (length) post(input.value.slice(0, length));
    }
    keep();
    answered(problem);
  };
}
