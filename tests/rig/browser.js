// What a test needs from inside the page.

navigator.vibrate = () => (window.buzzed = true);
window.tones = 0;
OscillatorNode.prototype.start = () => window.tones++;
OscillatorNode.prototype.stop = () => {};

// The terminal, caught as the bundle makes it.
Object.defineProperty(Object.prototype, "canvasAddon", {
  configurable: true,
  set(addon) {
    delete Object.prototype.canvasAddon;
    window.client = Object.assign(this, { canvasAddon: addon });
  },
});
window.readScreen = () => {
  const terminal = window.client?.terminal;
  if (!terminal) return { display: [], columns: 0, lines: 0 };
  const row = (_, y) => terminal.buffer.active.getLine(y).translateToString();
  const { cols: columns, rows: lines } = terminal;
  return { display: Array.from({ length: lines }, row), columns, lines };
};

// Each press comes `gap` milliseconds after the last, however busy the machine is.
window.finger = { clock: 0, gap: 1000 };
for (const kind of ["pointerdown", "keydown"]) {
  addEventListener(kind, () => (finger.clock += finger.gap), { capture: true });
}
Object.defineProperty(Event.prototype, "timeStamp", { get: () => finger.clock });

// A link that can lose what goes "up" or "down", until it drops.
window.link = { loses: "", sent: [] };
window.WebSocket = class extends WebSocket {
  constructor(...where) {
    super(...where);
    link.loses = "";
    this.addEventListener("message", (e) => link.loses === "down" && e.stopImmediatePropagation());
  }

  send(text) {
    link.sent.push(JSON.parse(text));
    if (link.loses !== "up") super.send(text);
  }
};
