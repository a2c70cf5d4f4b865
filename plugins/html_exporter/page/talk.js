
// The conversation: what has been said, and what can be asked.

/** @type {number | undefined} Who is being questioned. */
let listener;

/** @param {number} person */
function approach(person) {
  listener = person;
  redraw();
}

/** Under the code `secrets`, first asks for a statement to cite. @param {Action} action */
function doubt(action) {
  if (!mystery.rules.citations) return act(action);
  const cite = (/** @type {number} */ cited) => () => {
    sheet.close();
    act({...action, cited});
  };
  openSheet(words.cite, action.do === "challenge" && element("blockquote", statements[action.statement].text),
    searchable(statementsBySpeaker(id =>
      id !== action.statement && game.heard.get(id) !== "withdrawn" && button("cite", cite(id), statementRow(id)))));
}

/** @param {Line} line */
function lineRow(line) {
  const {statement, speaker: person} = line;
  if (statement === undefined) return plainRow(line);
  return statementRow(statement, game.canChallenge(statement) && !game.isSilenced(person) && !game.accusation &&
    button("doubt", () => doubt({do: "challenge", person, statement}), words.doubt));
}

/** @param {number} person */
function questionButtons(person) {
  const {known, asked} = game.witnesses[person];
  /** @type {Map<string, HTMLElement>} */
  const groups = new Map([["", element(".group")]]);
  for (const [question, {topic, subject, heading, prompt}] of people[person].questions.entries()) {
    if (known ? subject !== null && !game.witnesses[subject].known : topic !== "identity") continue;
    const group = subject === null ? "" : heading;
    if (!groups.has(group)) groups.set(group, element(".group", element("span.heading", heading)));
    const ask = button(asked.has(question) ? "asked" : "", () => act({do: "ask", person, question}),
      subject === null ? prompt : people[subject].name);
    groups.get(group).append(Object.assign(ask, {ariaLabel: prompt}));
  }
  if (known && people[person].pockets.length > 0)
    groups.get("").append(button("", () => act({do: "frisk", person}), mystery.replies.say_frisk[0]));
  if (known && mystery.rules.challenges)
    groups.get("").append(button("danger", () => doubt({do: "press", person}), mystery.replies.say_press[0]));
  return [...groups.values()];
}

/** @param {number} person */
function nameplate(person) {
  const {known, strikes} = game.witnesses[person], left = mystery.rules.patience - strikes;
  return element("header", face(person), element("", element("h2", game.nameOf(person)), known && people[person].biography),
    mystery.rules.challenges && element("span.patience", words.patience, element("b", "●".repeat(left) + "○".repeat(strikes))));
}

/** @param {Exchange} [fresh] What has just happened, and is still to be spoken. */
function drawTalk(fresh) {
  const arrived = game.log.findLastIndex(({action}) => action.do === "walk");
  const shown = game.log.filter(({action}, at) =>
    action.person === listener && action.do !== "accuse" && (listener !== undefined || at > arrived));
  const transcript = element(".transcript");
  for (const exchange of shown) {
    const rows = exchange.lines.map(lineRow);
    transcript.append(element("p.prompt", exchange.prompt), ...rows);
    if (exchange === fresh) voice.deliver(exchange.lines, rows);
  }
  if (listener === undefined && shown.length === 0)
    transcript.append(element("p.prompt", house ? words.explore : words.choose),
      ...(findings().length > 0 ? [element("h3", words.findings), ...findings()] :
        mystery.briefing.map((/** @type {string} */ text) => element("p.aside", text))));
  transcript.onclick = () => voice.hurry();
  document.getElementById("talk").replaceChildren(...(listener === undefined ? [transcript] :
    [nameplate(listener), transcript, element(".questions", !game.accusation && questionButtons(listener))]));
  transcript.scrollTop = shown.length > 0 ? transcript.scrollHeight : 0;
}
