// The structs of the C interface, under their names there. Its headers say what each member means.
import {
  bigInt,
  bool,
  count,
  double,
  input,
  int,
  intOrNull,
  ints,
  list,
  oneOf,
  struct,
  text,
  texts,
} from "./layout.js";
import * as words from "./words.js";

// ---- pw_rules.h

export const PwSettings = input({ actors: int, options: int, attended: bool, readFile: int, context: int });
export const PwChooser = input({ name: int, choose: int, context: int });
export const PwRunSettings = input({
  hasSteps: bool,
  steps: bigInt,
  agent: int,
  matcher: int,
  start: int,
  choosers: int,
});

export const PwFactDetails = struct({ spelling: text, predicate: text, arguments: texts, tags: texts, count });
export const PwReward = struct({ need: text, amount: double });
export const PwPossibleOutcome = struct({ chance: double, rewards: list(PwReward) });
export const PwPossibleMove = struct({ rule: text, arguments: texts, outcomes: list(PwPossibleOutcome) });
export const PwDecision = struct({
  actor: text,
  facts: list(PwFactDetails),
  moves: list(PwPossibleMove),
  luck: double,
});

// ---- pw_story.h and pw_reach.h

export const PwNamedCondition = input({ name: int, answer: int, context: int });
export const PwSearchBudget = input({ effort: bigInt, states: bigInt, megabytes: int, progress: int, context: int });

export const PwPerson = struct({ key: text, name: text, portrait: text });
export const PwFact = struct({ spelling: text, text, count });
export const PwMove = struct({ rule: text, spelling: text, title: text, actor: text, needsInput: bool });
export const PwEvent = struct({ rule: text, spelling: text, actor: text, text, causes: ints });
export const PwBinding = struct({ variable: text, value: text, name: text });
export const PwMatch = struct({ bindings: list(PwBinding) });
export const PwMoveDetails = struct({ move: PwMove, id: text, bindings: list(PwBinding) });
export const PwStageDetails = struct({ key: text, title: text, round: int, minute: intOrNull });
export const PwEventDetails = struct({
  event: PwEvent,
  move: text,
  bindings: list(PwBinding),
  outcome: int,
  outcomeName: text,
  tags: texts,
  consumed: list(PwFactDetails),
  made: list(PwFactDetails),
  witnesses: texts,
  stage: PwStageDetails,
  setup: bool,
});
export const PwInstanceLine = struct({ event: int, text, isCause: bool });
export const PwPatternInstance = struct({
  pattern: text,
  title: text,
  people: list(PwBinding),
  lines: list(PwInstanceLine),
  stepsLeft: int,
  awaited: text,
  completions: int,
});
export const PwProspect = struct({
  answer: oneOf(words.prospects),
  reason: text,
  moves: texts,
  shortest: bool,
  saved: text,
});

// ---- pw_play.h

export const PwPlayChoice = struct({ text, icon: text, deed: text, heading: text, needsInput: bool });
export const PwPlayLine = struct({
  kind: oneOf(words.lineKinds),
  text,
  truth: text,
  person: text,
  icon: text,
  event: int,
});
export const PwPlayCharacter = struct({
  key: text,
  name: text,
  portrait: text,
  description: text,
  isPlayer: bool,
  isGone: bool,
});
export const PwPlayNote = struct({ heading: text, icon: text, text, people: texts });
export const PwPlayFinale = struct({ rule: text, title: text, icon: text, text });

// ---- pw_game.h

export const PwSuspect = struct({ key: text, name: text, portrait: text, present: bool });
export const PwAction = struct({ kind: oneOf(words.actionKinds), person: text, label: text });
export const PwLine = struct({ speaker: text, text, statement: intOrNull, stress: double });
export const PwReply = struct({ result: oneOf(words.results), prompt: text, lines: list(PwLine) });
export const PwVerdict = struct({ right: bool, culprit: text, truth: text });

// ---- pw_case.h

export const PwDealing = input({
  seed: bigInt,
  difficulty: int,
  motive: int,
  unproved: bool,
  code: int,
  patience: int,
  threads: int,
  progress: int,
  context: int,
});

export const PwCaseSummary = struct({
  verdict: text,
  code: text,
  fair: bool,
  difficulty: oneOf(words.difficulties),
  victim: text,
});
export const PwOffer = struct({
  id: text,
  kind: oneOf(words.actionKinds),
  person: text,
  icon: text,
  label: text,
  done: bool,
  needsGrounds: bool,
});
export const PwChoice = struct({ icon: text, label: text, action: text, next: text, done: bool });
export const PwMenu = struct({ id: text, heading: text, title: text, back: text, choices: list(PwChoice) });
export const PwToken = struct({ icon: text, label: text });
export const PwUtterance = struct({
  speaker: text,
  text,
  statement: intOrNull,
  stress: double,
  tone: oneOf(words.tones),
  tokens: list(PwToken),
});
export const PwAnswer = struct({ result: oneOf(words.results), prompt: text, lines: list(PwUtterance), warning: text });
export const PwOption = struct({ id: text, icon: text, title: text });
export const PwAccusationForm = struct({
  question: text,
  suspects: list(PwOption),
  motives: list(PwOption),
  weapons: list(PwOption),
});

// ---- pw_casebook.h

export const PwCharacter = struct({
  key: text,
  name: text,
  shortName: text,
  portrait: text,
  description: text,
  room: text,
  alive: bool,
  met: bool,
  known: bool,
  present: bool,
  silenced: bool,
  falseAccusations: int,
});
export const PwRoom = struct({
  id: text,
  icon: text,
  title: text,
  label: text,
  column: int,
  row: int,
  doors: texts,
  visited: bool,
  here: bool,
});
export const PwItem = struct({
  id: text,
  icon: text,
  title: text,
  label: text,
  where: text,
  container: text,
  holder: text,
});
export const PwStatement = struct({
  key: int,
  speaker: text,
  speakerName: text,
  text,
  caption: text,
  tokens: list(PwToken),
  about: texts,
  room: text,
  firstRound: intOrNull,
  lastRound: intOrNull,
  standing: oneOf(words.statementStandings),
  standingText: text,
});
export const PwFamilyTie = struct({ kind: oneOf(words.tieKinds), first: text, second: text, text });
export const PwWhereabouts = struct({ person: text, round: int, room: text });
export const PwHint = struct({
  step: oneOf(words.hintSteps),
  heading: text,
  text,
  people: texts,
  statements: ints,
  clears: texts,
});
export const PwEnding = struct({
  right: bool,
  accused: text,
  culprit: text,
  motive: oneOf(words.namings),
  weapon: oneOf(words.namings),
  headline: text,
  particulars: texts,
});
export const PwProofStep = struct({ person: text, heading: text, text, statements: ints });
export const PwProof = struct({ steps: list(PwProofStep), conclusion: text });
export const PwCandour = struct({ kind: oneOf(words.candourKinds), text });
export const PwHappening = struct({ text, actor: text, round: intOrNull, isCrime: bool });
export const PwTruth = struct({
  culprit: text,
  motives: texts,
  weapon: text,
  summary: texts,
  deceits: ints,
  causes: list(PwHappening),
  evening: list(PwHappening),
});

// ---- pw_laws.h

export const PwQuestion = struct({ id: text, text, answers: list(PwOption) });
export const PwLaw = struct({ id: text, text, source: text });
export const PwMark = struct({ result: oneOf(words.markResults), question: text, given: text, truth: text, text });
export const PwChainStep = struct({ heading: text, text, statements: ints, laws: texts, uses: ints });
