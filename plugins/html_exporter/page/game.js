// The rules of the game, after core/mystery/Investigation. The case document (docs/exports.md) has all the words.

/** @typedef {{icon: string, label: string, count: number}} Token */
/** @typedef {{text: string, tokens?: Token[], speaker?: number, statement?: number, stress?: number}} Line */
/** @typedef {"told" | "drawn" | "upheld" | "withdrawn"} Standing */
/**
 * @typedef {object} Action
 * @property {"walk" | "examine" | "search" | "frisk" | "ask" | "challenge" | "press" | "accuse"} do
 * @property {number} [person]
 * @property {number} [room]
 * @property {number} [container]
 * @property {number} [question] Among the person's questions.
 * @property {number} [statement]
 * @property {number} [cited]
 * @property {number} [motive]
 * @property {number} [weapon]
 */
/** @typedef {{action: Action, prompt: string, lines: Line[]}} Exchange */
/** @typedef {{known: boolean, stress: number, strikes: number, asked: Set<number>}} Witness */

class Game {
  /** @param {any} mystery */
  constructor(mystery) {
    this.mystery = mystery;
    /** @type {Witness[]} */
    this.witnesses = mystery.people.map((/** @type {any} */ person) =>
      ({known: !person.stranger, stress: person.stress, strikes: 0, asked: new Set()}));
    /** @type {number | null} */
    this.room = mystery.house?.entrance ?? null;
    this.visited = new Set([this.room]);
    /** @type {Map<number, Standing>} In the order heard. */
    this.heard = new Map();
    /** @type {Set<number>} The lies and omissions that have taken their toll. */
    this.strainedBy = new Set();
    /** @type {Exchange[]} */
    this.log = [];
    /** @type {Action | null} */
    this.accusation = null;
  }

  /** @returns {number[]} */
  suspects() {
    return [...this.witnesses.keys()].filter(person => this.mystery.people[person].alive);
  }

  /** @param {number} person @returns {string} */
  nameOf(person) {
    return this.mystery.people[person][this.witnesses[person].known ? "fullName" : "stranger"];
  }

  /** @param {number} person */
  isSilenced(person) {
    return this.witnesses[person].strikes >= this.mystery.rules.patience;
  }

  /** @param {number} statement */
  canChallenge(statement) {
    const {challenges, citations} = this.mystery.rules, standing = this.heard.get(statement);
    return challenges && standing !== "withdrawn" && (citations || standing !== "upheld");
  }

  /** @param {Action} action @returns {Exchange} */
  perform(action) {
    const exchange = {action, prompt: this.promptFor(action), lines: this.carryOut(action)};
    this.log.push(exchange);
    return exchange;
  }

  /** @param {Action} action @returns {string} */
  promptFor(action) {
    const {people, house, statements, replies, words} = this.mystery;
    const quote = (/** @type {number | undefined} */ id) => id === undefined ? "" : ` “${statements[id].text}” `;
    switch (action.do) {
      case "walk": return house.rooms[action.room].title;
      case "examine": return words.body;
      case "search": return house.containers[action.container].title;
      case "frisk": return replies.say_frisk[0];
      case "ask": return people[action.person].questions[action.question].prompt;
      case "challenge": return quote(action.statement) + words.challenge + quote(action.cited);
      case "press": return replies.say_press[0] + quote(action.cited);
      case "accuse": return people[action.person].accusation.prompt;
    }
  }

  /** @param {Action} action @returns {Line[]} */
  carryOut(action) {
    const {people, house} = this.mystery, person = action.person;
    switch (action.do) {
      case "walk":
        this.visited.add(this.room = action.room);
        return [];
      case "examine": return house.body;
      case "search": return house.containers[action.container].contents;
      case "frisk": return people[person].pockets;
      case "accuse":
        this.accusation = action;
        this.witnesses.forEach(witness => witness.known = true);
        return [{speaker: person, text: people[person].accusation.reply}];
    }
    if (this.isSilenced(person)) return [this.remark(person, "silent")];
    if (action.do === "ask") return this.ask(person, action.question);
    return action.do === "press" ? this.press(person, action.cited) : this.challenge(action.statement, action.cited);
  }

  /** @param {number} person @param {number} number @returns {Line[]} */
  ask(person, number) {
    const witness = this.witnesses[person], {openers, questions} = this.mystery.people[person];
    const turn = witness.asked.size, opens = !witness.asked.has(number) && turn % 3 === 1 && openers.length > 0;
    const preamble = opens ? [this.say(person, openers[Math.floor(turn / 3) % openers.length])] : [];
    witness.known = true;
    witness.asked.add(number);

    const answer = [];
    for (const id of questions[number].statements) {
      const {candour} = this.mystery.statements[id], standing = this.heard.get(id);
      if (!standing && (candour === "lie" || candour === "omission") && !this.strainedBy.has(id)) {
        this.strainedBy.add(id);
        this.strain(person, candour);
      }
      if (standing ? standing !== "withdrawn" : candour === "open" || candour === "lie") answer.push(this.hear(id, "told"));
    }
    return [...preamble, ...(answer.length > 0 ? answer : [this.say(person, questions[number].otherwise)])];
  }

  /** @param {number} id @param {number} [cited] @returns {Line[]} */
  challenge(id, cited) {
    const {speaker, candour, truth, conflicts} = this.mystery.statements[id], {citations} = this.mystery.rules;
    if (citations && !conflicts.includes(cited)) return this.offend(speaker, "unfounded");
    if (candour !== "lie") {
      this.heard.set(id, "upheld");
      return citations ? [this.remark(speaker, "stand_firm")] : this.offend(speaker, "deny_lie");
    }
    this.heard.set(id, "withdrawn");
    return citations ? this.giveWay(speaker, "withdraw", []) : this.giveWay(speaker, "confess_lie", truth);
  }

  /** @param {number} person @param {number} [cited] @returns {Line[]} */
  press(person, cited) {
    const {people, statements, rules} = this.mystery;
    /** @type {number[]} */
    const hidden = people[person].omissions.filter((/** @type {number} */ id) =>
      !this.heard.has(id) && (!rules.citations || statements[id].leads.includes(cited)));
    if (hidden.length > 0) return this.giveWay(person, "confess_omission", rules.citations ? hidden : hidden.slice(0, 1));
    if (!rules.citations) return this.offend(person, "deny_omission");
    const lead = statements[cited], mightWork = lead.speaker !== person && (lead.about.includes(person) || lead.tellsMotive);
    return mightWork ? [this.remark(person, "nothing_to_add")] : this.offend(person, "unfounded");
  }

  /** @param {number} person @param {string} reply @returns {Line[]} */
  offend(person, reply) {
    const left = this.mystery.rules.patience - ++this.witnesses[person].strikes;
    return [reply, ...(left > 1 ? [] : [left === 1 ? "last_warning" : "fall_silent"])].map(key => this.remark(person, key));
  }

  /** @param {number} person @param {string} reply @param {number[]} revealed @returns {Line[]} */
  giveWay(person, reply, revealed) {
    this.strain(person, "caught");
    return [this.remark(person, reply), ...revealed.map(id => this.hear(id, "drawn"))];
  }

  /** @param {number} person @param {"lie" | "omission" | "caught"} cause */
  strain(person, cause) {
    this.witnesses[person].stress = Math.min(1, this.witnesses[person].stress + this.mystery.rules.stress[cause]);
  }

  /** @param {number} id @param {Standing} standing @returns {Line} */
  hear(id, standing) {
    if (!this.heard.has(id)) this.heard.set(id, standing);
    const {speaker, text, tokens} = this.mystery.statements[id];
    return {...this.say(speaker, text), tokens, statement: id};
  }

  /** @param {number} person @param {string} reply @returns {Line} */
  remark(person, reply) {
    const wordings = this.mystery.replies[reply];
    return this.say(person, wordings[this.log.length % wordings.length]);
  }

  /** @param {number} speaker @param {string} text @returns {Line} */
  say(speaker, text) {
    return {speaker, text, stress: this.witnesses[speaker].stress};
  }
}
