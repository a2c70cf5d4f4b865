
// The accusation, and the truth that follows it.

/** @param {string} name @param {string} title @param {[number | "", Child[]][]} options */
function choices(name, title, options) {
  return element("fieldset", element("legend", title), options.map(([value, label]) => element("label",
    Object.assign(document.createElement("input"), {type: "radio", name, value: String(value), required: true, checked: value === ""}),
    label)));
}

function showAccusation() {
  /** @type {(name: string, things: any[], fits: (thing: any) => boolean) => Child} */
  const optional = (name, things, fits) => things.some(fits) && choices(name, words[name], [
    ["", [words.unsure]],
    ...things.flatMap((thing, at) => /** @type {[number, Child[]][]} */ (fits(thing) ? [[at, [icon(thing.icon), thing.title]]] : []))]);
  const form = /** @type {HTMLFormElement} */ (element("form",
    choices("person", words.murderer, game.suspects().map(person => [person, [face(person), game.nameOf(person)]])),
    optional("motive", mystery.motives, () => true), optional("weapon", house?.items ?? [], item => item.damage),
    element("button.primary", words.accuse)));
  form.onsubmit = event => {
    event.preventDefault();
    const chosen = [...new FormData(form)].filter(([, value]) => value !== "").map(([name, value]) => [name, Number(value)]);
    act({do: "accuse", ...Object.fromEntries(chosen)});
    showVerdict();
  };
  openSheet(words.accuse, form);
}

function eveningReplay() {
  const {evening, round: fatalRound} = mystery.solution, view = element(".replay");
  const slider = Object.assign(document.createElement("input"),
    {type: "range", min: "0", max: String(evening.length - 1), value: String(fatalRound), ariaLabel: words.evening});
  const draw = () => {
    const round = slider.valueAsNumber, {rooms, events} = evening[round];
    const marker = (/** @type {number} */ person) => element("span.chip",
      icon(person === mystery.victim && round >= fatalRound ? "💀" : people[person].portrait), people[person].name);
    view.replaceChildren(
      drawPlan(room => element(".cell", element("span", house.rooms[room].title),
        element("span", [...people.keys()].filter(person => rooms[person] === room).map(marker)))),
      element("p", element("b", house.times[round]), " ", events.join(" ")));
  };
  slider.oninput = draw;
  draw();
  return [slider, view];
}

/** @param {"lie" | "omission"} candour */
function deceits(candour) {
  return statements.filter(told => told.candour === candour).map(({speaker, text, truth, reason}) =>
    element("p.line", element("b", people[speaker].name), ` “${text}”`, element("small", reason),
      truth.length > 0 && element("small", `${words.truth}: `, truth.map((/** @type {number} */ id) => statements[id].text).join(" "))));
}

function showVerdict() {
  const {person, motive, weapon} = game.accusation, {solution} = mystery, right = person === solution.culprit;
  /** @type {(title: string, rows: Child[], open?: boolean) => Child} */
  const part = (title, rows, open = false) =>
    rows.length > 0 && Object.assign(element("details", element("summary", title), rows), {open});
  /** @type {(thing: any, correct: boolean) => Child} */
  const guess = (thing, correct) => thing && element("span.chip", correct ? "✓ " : "✗ ", thing.title);
  const paragraph = (/** @type {string} */ text) => element("p", text);
  openSheet(right ? words.right : words.wrong,
    element(`.verdict.${right ? "right" : "wrong"}`, face(person), element("",
      element("p.prompt", people[person].accusation.prompt), element("blockquote", people[person].accusation.reply),
      guess(mystery.motives[motive], solution.motives.includes(motive)), guess(house?.items[weapon], weapon === solution.weapon))),
    solution.summary.map(paragraph),
    house ? part(words.evening, eveningReplay(), true) : part(words.causes, solution.causes.map(paragraph), true),
    part(words.proof, solution.proof.map((/** @type {any} */ {text}) => paragraph(text))),
    part(words.lies, deceits("lie")), part(words.omissions, deceits("omission")),
    button("primary", restart, words.restart));
}
