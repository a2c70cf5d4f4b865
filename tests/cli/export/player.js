// Plays an exported page for WebPageTest. It runs after the page's own script, whose names it uses.

let seen = document.title;

/** @param {string} selector @returns {any[]} */
const all = selector => [...document.querySelectorAll(selector)];
/** @param {string} text */
const named = text => all("button").findLast(control => control.textContent === text);

/** @param {HTMLElement} control */
function click(control) {
  control.click();
  voice.hurry();
  seen += all("#bar, main, dialog").map(part => part.textContent);
}

/** Each click draws the controls anew. @param {string} selector @param {() => void} [then] */
function clickEach(selector, then) {
  for (let at = 0; at < all(selector).length; ++at) {
    click(all(selector)[at]);
    then?.();
  }
}

/** Leaves nothing on the page but the outcome. @param {() => unknown} play */
function report(play) {
  let outcome;
  try {
    outcome = play();
  } catch (error) {
    outcome = error.stack;
  }
  document.body.textContent = `OUTCOME ${encodeURIComponent(JSON.stringify([outcome]))} `;
}

/** @param {Action[]} actions */
function answersTo(actions) {
  return actions.map(action => game.perform(action).lines.map(line =>
    [line.statement !== undefined || action.do !== "ask" ? line.text : "", Math.round((line.stress ?? 0) * 1000)]));
}

function tryEverything() {
  click(named("Begin"));
  clickEach("#scene .cell", () => clickEach(".furniture, .figure", () => clickEach(".questions button:not(.danger)")));
  for (const name of ["Notebook", "Who was where", "Findings", "My notes"]) click(named(name));
  Object.assign(all("textarea")[0], {value: "<b>Ken</b>"}).dispatchEvent(new Event("input"));
  return {seen, heard: game.heard.size, elements: all("main script, main img, dialog script, dialog img").length};
}

function comeBackAndAccuse() {
  click(named("Continue"));
  click(named("Accuse"));
  click(all("input[name=person]").find(choice => Number(choice.value) === mystery.solution.culprit));
  click(named("Accuse"));
  return {verdict: all("dialog h2")[0].textContent, heard: game.heard.size, notes, hacked: "hacked" in window};
}
