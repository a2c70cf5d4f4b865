
// The notebook keeps what was heard, and draws no conclusions.

let notes = "";

/** @param {(statement: number) => Child} drawRow Gives nothing for one to leave out. @returns {HTMLElement[]} */
function statementsBySpeaker(drawRow) {
  const heard = [...game.heard.keys()].sort((one, other) => one - other);
  return game.suspects().flatMap(person => {
    const rows = heard.filter(id => statements[id].speaker === person).map(drawRow).filter(Boolean);
    return rows.length > 0 ? [element("section", element("h3", face(person), game.nameOf(person)), rows)] : [];
  });
}

/** Puts a field above the sections, which hides the rows that lack what is typed. @param {HTMLElement[]} sections */
function searchable(sections) {
  if (sections.length === 0) return [];
  const field = Object.assign(document.createElement("input"), {type: "search", placeholder: words.search, ariaLabel: words.search});
  field.oninput = () => {
    for (const row of sections.flatMap(section => /** @type {HTMLElement[]} */ ([...section.children].slice(1))))
      row.hidden = !row.textContent.toLowerCase().includes(field.value.toLowerCase());
  };
  return [field, ...sections];
}

/** Each room that anybody has put a person in, at each time. */
function whereaboutsTable() {
  const placing = [...game.heard].filter(([id, standing]) => standing !== "withdrawn" && statements[id].placed.length > 0)
    .map(([id]) => statements[id]);
  if (placing.length === 0) return [];
  const known = [...people.keys()].filter(person => game.witnesses[person].known);
  const cell = (/** @type {number} */ person, /** @type {number} */ round) => {
    const said = placing.filter(({placed, rounds}) => placed.includes(person) && rounds[0] <= round && round <= rounds[1]);
    return element("td", [...new Set(said.map(({room}) => room))].map(room => {
      const speakers = new Set(said.filter(told => told.room === room).map(({speaker}) => people[speaker].name));
      return element("", house.rooms[room].title, element("small", [...speakers].join(", ")));
    }));
  };
  const examined = game.log.some(({action}) => action.do === "examine"), [earliest, latest] = house.timeOfDeath;
  const rows = [...house.times.keys()].filter(round => placing.some(({rounds}) => rounds[0] <= round && round <= rounds[1]))
    .map(round => element(examined && earliest <= round && round <= latest ? "tr.death" : "tr",
      element("th", house.times[round]), known.map(person => cell(person, round))));
  return [element("table", element("tr", element("td"), known.map(person => element("th", people[person].name))), rows)];
}

function findings() {
  const found = game.log.filter(({action}) => ["examine", "search", "frisk"].includes(action.do));
  return [...new Set(found.flatMap(({lines}) => lines))].map(plainRow);
}

function notepad() {
  const pad = Object.assign(document.createElement("textarea"), {value: notes, ariaLabel: words.notes});
  pad.oninput = () => {
    notes = pad.value;
    remember();
  };
  return [pad];
}

/** @param {string} [open] */
function showNotebook(open = "statements") {
  /** @type {Record<string, () => HTMLElement[]>} */
  const pages = {
    statements: () => searchable(statementsBySpeaker(id => statementRow(id))),
    ...(house && {whereabouts: whereaboutsTable, findings}),
    notes: notepad,
  };
  const tabs = Object.keys(pages).map(page =>
    Object.assign(button("", () => showNotebook(page), words[page]), {ariaPressed: String(page === open)}));
  const content = pages[open]();
  openSheet(words.notebook, element("nav", tabs), content.length > 0 ? content : element("p.aside", words.nothing_yet));
  tabs[Object.keys(pages).indexOf(open)].focus();
}
