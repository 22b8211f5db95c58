// A WebSocket that comes back by itself, after a locked screen, a changed network or a restart.

const ASK_EVERY = 15000;
const ANSWER_WITHIN = 4000;
const LONGEST_WAIT = 5000;

export class Connection {
  #socket = null;
  #failures = 0;
  #ended = false;
  #timer;

  constructor(handlers) {
    this.handlers = handlers;
    setInterval(() => this.#check(), ASK_EVERY);
    addEventListener("online", () => this.#check());
    addEventListener("offline", () => this.#lose());
    document.addEventListener("visibilitychange", () => document.hidden || this.#check());
  }

  open() {
    this.#discard();
    this.#ended = false;
    const socket = (this.#socket = new WebSocket(this.handlers.address()));
    socket.binaryType = "arraybuffer";
    socket.onopen = () => this.handlers.opened();
    socket.onmessage = ({ data }) => this.#receive(data);
    socket.onclose = () => this.#lose();
    this.#timer = setTimeout(() => this.#lose(), ASK_EVERY);
  }

  send(...message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #receive(data) {
    clearTimeout(this.#timer);
    this.#failures = 0;
    if (typeof data !== "string") return this.handlers.bytes(new Uint8Array(data));
    const { controls, end, retry } = JSON.parse(data);
    if (controls) this.handlers.controls(controls);
    if (end !== undefined && !retry) {
      // The room meant it. Coming back unasked could take the seat from another tab.
      this.#ended = true;
      this.#discard();
      this.handlers.ended(end);
    }
  }

  // A socket can look open long after its network has gone.
  #check() {
    if (this.#ended) return;
    if (!this.#socket) return this.open();
    if (this.#socket.readyState !== WebSocket.OPEN) return;
    this.send("ping");
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lose(), ANSWER_WITHIN);
  }

  #lose() {
    if (this.#ended) return;
    this.#discard();
    this.handlers.away();
    const wait = Math.min(LONGEST_WAIT, 250 * 2 ** this.#failures++);
    this.#timer = setTimeout(() => this.open(), wait);
  }

  #discard() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }
}
