// Joins the page's parts to the room.

import { Connection } from "./connection.js";
import { showButtons, showField, showStatus } from "./controls.js";
import { openLines } from "./lines.js";
import { openTerminal } from "./terminal.js";

const TITLE = document.title;
const BLOCKED =
  "The card room answers, but its WebSocket does not get through. If it is behind a proxy, its " +
  "owner should have that pass on the Upgrade and Connection headers. Still trying…";
const ROOT = new URL("..", import.meta.url);
const isPlain = new URLSearchParams(location.search).has("plain");
const byTouch = matchMedia("(pointer: coarse)").matches;

let table = location.pathname.slice(ROOT.pathname.length + "t/".length); // only the room unescapes it
let shown = { buttons: [], turn: null, door: true };
const isWatching = () => history.state?.watching ?? false; // it outlasts a reload, but is not shared

function press({ command, decision, word }) {
  if (isPlain) send("stdin", `${word}\n`);
  else send("command", command, null, decision);
}

function show(controls) {
  const { buttons, field, door, turn } = controls;
  showButtons(isPlain ? buttons.filter((button) => button.word) : buttons, press);
  showField(door || (byTouch && !isPlain) ? field : null, door, send);
  document.title = turn ? `Your turn · ${TITLE}` : TITLE;
  if (turn && turn !== shown.turn) navigator.vibrate?.(120);
  if (shown.door && !door) face.focus();
  shown = controls;
}

// The address follows the table, so a reload returns to it and the address is an invitation.
function follow(controls) {
  if (!controls.door && (controls.table !== table || controls.watching !== isWatching())) {
    table = controls.table;
    const path = table ? `t/${table}` : "";
    history.replaceState({ watching: controls.watching }, "", new URL(path + location.search, ROOT));
  }
  show(controls);
}

function suspend(words, comeBack) {
  const buttons = shown.buttons.map((button) => ({ ...button, enabled: false }));
  show({ ...shown, buttons, turn: null });
  showStatus(words, comeBack);
}

const connection = new Connection({
  address() {
    const query = new URLSearchParams({ table, ...face.query() });
    if (isWatching()) query.set("watching", "");
    return new URL(`ws?${query}`, ROOT).href.replace(/^http/, "ws");
  },
  opened() {
    showStatus("");
    const { width, height } = face.query(); // it may have turned while the socket was opening
    if (width) send("resize", { width, height });
  },
  bytes: (bytes) => face.write(bytes),
  controls: follow,
  away: (isBlocked) => suspend(isBlocked ? BLOCKED : "The connection is lost. Reconnecting…"),
  ended: (words) => suspend(words || "You have left the card room.", () => connection.open()),
});
const send = connection.send.bind(connection);

document.getElementById("bar").hidden = !byTouch && !isPlain;
const face = isPlain ? openLines(send) : openTerminal(byTouch, send);
connection.open();
