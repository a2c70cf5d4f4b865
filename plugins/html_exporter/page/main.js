
// Starting, saving and redrawing.

const savedGameFormat = 1;
const storageKey = `plotwright-${[...encodedCase].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0) | 0, 0)}`;

function remember() {
  try {
    localStorage.setItem(storageKey, JSON.stringify(
      {format: savedGameFormat, actions: game.log.map(({action}) => action), notes, settings: voice.settings}));
  } catch {
    // A browser may refuse storage to local files. The game still plays.
  }
}

function resume() {
  try {
    const saved = JSON.parse(localStorage.getItem(storageKey));
    if (saved?.format !== savedGameFormat) return;
    notes = saved.notes;
    Object.assign(voice.settings, saved.settings);
    for (const action of saved.actions) game.perform(action);
  } catch {
    game = new Game(mystery);
  }
}

function restart() {
  game = new Game(mystery);
  listener = undefined;
  notes = "";
  remember();
  redraw();
  showBriefing();
}

/** @param {Action} action */
function act(action) {
  if (game.accusation && action.do !== "walk") return showVerdict();
  const exchange = game.perform(action);
  listener = action.person;
  remember();
  redraw(exchange);
}

function showBriefing() {
  const begin = button("primary", () => sheet.close(), game.log.length > 0 ? words.continue : words.begin);
  const confirmRestart = () => openSheet(words.restart, button("danger", restart, words.restart));
  openSheet(words.briefing, element(".cover", face(mystery.victim), element("p.aside", mystery.title), element("h1", mystery.caseTitle),
    mystery.briefing.map((/** @type {string} */ text) => element("p", text)),
    element("nav", begin, game.log.length > 0 && button("quiet", confirmRestart, words.restart))));
  begin.focus();
}

function drawBar() {
  const toggle = (/** @type {keyof typeof voice.settings} */ setting) => {
    const box = Object.assign(document.createElement("input"), {type: "checkbox", checked: voice.settings[setting]});
    box.onchange = () => {
      voice.settings[setting] = box.checked;
      remember();
    };
    return element("label", box, words[setting]);
  };
  document.getElementById("bar").replaceChildren(element("h1", mystery.caseTitle),
    toggle("sound"), toggle("instant"), toggle("fillers"),
    button("", showBriefing, words.briefing), button("", () => showNotebook(), words.notebook),
    game.accusation ? button("primary", showVerdict, words.solution) : button("primary", showAccusation, words.accuse));
}

/** Keeps the keyboard's place, though every control is made anew. @param {Exchange} [fresh] */
function redraw(fresh) {
  const pane = document.activeElement.closest("#scene, #talk"), focused = document.activeElement.textContent;
  voice.hurry();
  drawBar();
  drawScene();
  drawTalk(fresh);
  const controls = /** @type {HTMLElement[]} */ ([...pane?.querySelectorAll("button:not(.doubt)") ?? []]);
  (controls.find(control => control.textContent === focused) ?? controls[0])?.focus({preventScroll: true});
}

document.onkeydown = event => {
  /** @type {Record<string, Side>} */
  const sides = {ArrowUp: "north", ArrowDown: "south", ArrowLeft: "west", ArrowRight: "east"};
  if (event.key === "Escape") voice.hurry();
  if (!house || sheet.open || event.altKey || !Object.hasOwn(sides, event.key)) return;
  event.preventDefault();
  for (const room of doorsOn(sides[event.key]).slice(0, 1)) act({do: "walk", room});
};

document.documentElement.lang = mystery.language;
resume();
redraw();
showBriefing();
