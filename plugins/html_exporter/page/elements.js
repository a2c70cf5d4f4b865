
// The case, the game, and the parts that every view is made of. Words only ever enter the page as text nodes.

/** @typedef {Node | string | false | null | undefined} Child */

const encodedCase = document.getElementById("case").textContent;
/** @type {any} */
const mystery = JSON.parse(new TextDecoder().decode(Uint8Array.from(atob(encodedCase), byte => byte.charCodeAt(0))));
/** @type {{people: any[], statements: any[], house: any, words: Record<string, string>}} */
const {people, statements, house, words} = mystery;
const sheet = /** @type {HTMLDialogElement} */ (document.getElementById("sheet"));
let game = new Game(mystery);

/** @param {string} selector "tag.class.class" @param {...(Child | Child[])} children @returns {HTMLElement} */
function element(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const made = document.createElement(tag || "div");
  made.classList.add(...classes.filter(Boolean));
  made.append(.../** @type {(Node | string)[]} */ (children.flat().filter(Boolean)));
  return made;
}

/** @param {string} classes @param {() => void} press @param {...(Child | Child[])} children */
function button(classes, press, ...children) {
  return Object.assign(element(`button.${classes}`, ...children), {onclick: press});
}

/** @param {HTMLElement} styled @param {Record<string, number>} variables */
function withVariables(styled, variables) {
  for (const [name, value] of Object.entries(variables)) styled.style.setProperty(`--${name}`, String(value));
  return styled;
}

/** @param {string} emoji */
function icon(emoji) {
  return Object.assign(element("span.icon", emoji), {ariaHidden: "true"});
}

/** @param {number} person */
function face(person) {
  return withVariables(element("span.face", icon(people[person].portrait || "👤")), {hue: person * 137.5 % 360});
}

/** @param {Token[]} [tokens] */
function chips(tokens = []) {
  return tokens.map(token =>
    element("span.chip", token.icon && icon(token.icon), token.label, token.count > 1 && ` ×${token.count}`));
}

/** A statement as the notebook has it. @param {number} id @param {...Child} more */
function statementRow(id, ...more) {
  const {text, time, tokens, rounds} = statements[id], standing = game.heard.get(id);
  return element(`p.line.${standing}`, element("span.words", text),
    rounds.length === 0 && [time && element("span.chip", time), ...chips(tokens)],
    (standing === "withdrawn" || standing === "upheld") && element("span.stamp", words[standing]), ...more);
}

/** @param {Line} line */
function plainRow(line) {
  return element(line.speaker === undefined ? "p.line.narration" : "p.line", element("span.words", line.text), chips(line.tokens));
}

/** @param {string} title @param {...(Child | Child[])} children */
function openSheet(title, ...children) {
  sheet.ariaLabel = title;
  sheet.replaceChildren(
    element("header", element("h2", title), button("quiet", () => sheet.close(), words.close)), element(".pages", ...children));
  if (!sheet.open) sheet.showModal();
}
