// The package as a game would use it. What it gives is held against the command, or against the rules' own text.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as later } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { gzipSync } from "node:zlib";
import { Game, NoCaseError, PlotwrightError, Playthrough, Rules, Story } from "plotwright";
import * as engine from "./node_modules/plotwright/dist/engine.js";
import { command, examplesIn, source, textOf } from "./support.js";

const ferry = source("tests/fixtures/story/ferry.plot");
const lodge = source("tests/fixtures/release-0.1/lodge.plot");
const court = source("samples/court/main.plot");
const refused = (work, message, name = "PlotwrightError") => assert.throws(work, { name, message });
const toTheEnd = (story) => {
  while (story.step() === "running");
  return story;
};
const eventsOf = (story) => Array.from({ length: story.eventCount }, (_, index) => story.eventDetails(index));

setFlagsFromString("--expose-gc");
async function collectGarbage() {
  for (let round = 0; round < 3; ++round) {
    await later(1);
    runInNewContext("gc")();
  }
  await later(1);
}

test("the manual's examples pass tsc --strict, and run", () => {
  command(["pack", court, "-o", "court.plotpack"]);
  command(["pack", source("samples/cluegen/main.plot"), "-o", "mansion.plotpack"]);
  const files = examplesIn("web.md", "js").map((example, index) => {
    writeFileSync(`example-${index}.mts`, example);
    writeFileSync(`example-${index}.mjs`, example);
    return `example-${index}`;
  });
  const tsc = (...typed) =>
    execFileSync(
      source("build/web/package/node_modules/.bin/tsc"),
      ["--strict", "--noEmit", "--module", "nodenext", "--typeRoots", "none", ...typed],
      { encoding: "utf8" },
    );
  tsc(...files.map((file) => `${file}.mts`));
  writeFileSync("wrong.mts", 'import { Game } from "plotwright"; Game.resume("").offers()[0].kind === "dance";');
  assert.throws(
    () => tsc("wrong.mts"),
    (error) => error.stdout.includes("dance"),
  );

  const [played, dealt] = files.map((file) => execFileSync("node", [`${file}.mjs`], { encoding: "utf8" }));
  const inTheTerminal = command(["play", court, "--seed", "1"], "1\n".repeat(200)).replaceAll(/\s+/g, " ");
  const lines = played.trim().split("\n").filter(Boolean);
  assert.ok(lines.length > 10);
  for (const line of lines) assert.ok(inTheTerminal.includes(line), line);
  assert.ok(dealt.includes(JSON.parse(command(["case", "mansion.plotpack", "--seed", "7", "--json"])).code));
});

test("the runtime is under 1 MB gzipped", () => {
  const everything = execFileSync(
    "sh",
    ["-c", "cat node_modules/plotwright/dist/*.js node_modules/plotwright/dist/*.wasm"],
    { maxBuffer: 1e8 },
  );
  assert.ok(gzipSync(everything, { level: 9 }).length < 1e6);
});

test("a story is steered, asked and changed", async () => {
  const story = Story.start(await Rules.load(ferry, { attended: true, options: { purse: 4 } }), 1);
  assert.deepEqual(
    story.cast().map((person) => person.name),
    ["Ada", "Bo", "Cy"],
  );
  assert.equal(story.facts().find((fact) => fact.spelling === "coin bo").count, 4);
  assert.equal(toTheEnd(story).status, "waiting");
  assert.deepEqual(story.stage(), { key: "crossing", title: "The crossing", round: 0, minute: 23 * 60 });

  const stroll = story.moveDetails().find((move) => move.rule === "stroll");
  const copy = story.copy();
  story.applyById(stroll.id);
  copy.apply(copy.moves().findIndex((move) => move.spelling === stroll.spelling));
  assert.equal(copy.save(), story.save());
  const event = eventsOf(story).findLast((one) => one.move === stroll.id);
  assert.deepEqual([event.actor, event.made[0].arguments, event.consumed[0].count], ["ada", ["ada", "deck"], 1]);
  assert.match(event.text, /^Ada .* to the deck\.$/);
  assert.ok(story.query("at P R", { P: "ada" })[0].some((binding) => binding.name === "the deck"));

  story.change({ added: ["9 coin ada"] });
  assert.equal(story.query("9 coin ada").length, 1);
  assert.equal(story.reach({ kind: "goal", text: "at ada saloon" }).answer, "possible");
  assert.equal(story.reach({ kind: "goal", text: "ticket bo" }, { effort: 50 }).answer, "impossible");
});

test("a story is sifted", async () => {
  const story = toTheEnd(Story.start(await Rules.load(source("tests/fixtures/sifting/market.plot")), 1));
  const [revenge] = story.sift();
  assert.deepEqual([revenge.title, revenge.completions], ["Sweet revenge: Ada and Bo", 1]);
  assert.deepEqual(revenge.lines[0], { event: 0, text: "Ada had not eaten.", isCause: true });
  assert.equal(story.sift({ pattern: "theft", since: 2 })[0].people[1].name, "Cy");
  assert.equal(story.sift({ underWay: true })[0].awaited, "punch Cy, Ada");
});

test("the game's functions are called for as long as a story needs them", async () => {
  const decisions = [];
  const choosers = { first: (decision) => decisions.push(decision) * 0 };
  let story = Story.start(await Rules.load(ferry, { agent: "first", choosers }), 1, { raining: () => true });
  story = story.copy();
  delete choosers.first;
  await collectGarbage();
  assert.ok(eventsOf(toTheEnd(story)).some((event) => event.rule === "soak"));
  const stroll = decisions.flatMap((decision) => decision.moves).find((move) => move.rule === "stroll");
  assert.deepEqual(
    stroll.outcomes[0].rewards.find((reward) => reward.need === "calm"),
    { need: "calm", amount: 3 },
  );
});

test("what a callback throws reaches the caller, and the story goes on", async () => {
  const story = Story.start(await Rules.load(ferry), 1);
  story.bind("raining", () => {
    throw new URIError("No forecast.");
  });
  refused(() => story.step(), "No forecast.", "URIError");
  story.bind("raining", () => story.dispose());
  refused(() => story.step(), /own callbacks/);
  story.bind("raining");
  assert.equal(toTheEnd(story).status, "bound");
});

test("a player undoes, copies and sees through the story", async () => {
  const rules = await Rules.load(court);
  const game = Playthrough.start(rules, 2);
  assert.deepEqual([rules.hasPlayer, game.advance(), game.canUndo, game.finale()], [true, "choosing", false, null]);
  const before = game.copy();
  game.choose(3);
  game.advance();
  assert.ok(game.lines(0, { xray: true }).length >= game.lines().length && game.hiddenFacts().length > 0);
  assert.equal(game.lines().find((line) => line.kind === "choice").text, before.choices()[3].text);
  game.undo();
  assert.deepEqual(game.lines(), before.lines());
  assert.equal(game.cast().filter((one) => one.isPlayer).length, 1);
  assert.equal(game.phrase("play_gone", { name: "Ада" }), "Ада (gone)");
});

test("a case is dealt while this thread goes on, and is the same case", async () => {
  const rules = await Rules.load(source("samples/cluegen/main.plot"));
  let turns = 0;
  const counting = setInterval(() => ++turns, 1);
  const game = await Game.deal(rules, { seed: 7, difficulty: "easy" });
  clearInterval(counting);
  assert.ok(turns > 0);
  const here = Game.dealSync(rules, { seed: 7, difficulty: "easy" });
  assert.deepEqual([game.summary(), game.save()], [here.summary(), here.save()]);
  assert.deepEqual([game.summary().fair, game.summary().difficulty, game.ending()], [true, "easy", null]);

  game.notes = "Бо lies";
  assert.equal(Game.resume(game.save()).notes, "Бо lies");
  const { culprit, weapon, motives } = game.truth();
  game.bringAccusation({ person: culprit, weapon, motive: motives[0] });
  assert.deepEqual([game.isOver, game.ending().right, game.ending().weapon], [true, true, "namedRightly"]);
});

test("a case with laws is marked", async () => {
  const game = await Game.deal(await Rules.load(source("tests/fixtures/laws/theft.plot")), { seed: 1 });
  const [{ id, answers }] = game.questions();
  game.answerQuestions({ [id]: answers[0].id });
  const [mark] = game.marks();
  assert.deepEqual(
    [mark.question, mark.given, mark.result],
    [id, answers[0].id, mark.truth === mark.given ? "right" : "wrong"],
  );
  assert.deepEqual(
    game.chain().map((step) => step.text),
    game.proof().steps.map((step) => step.text),
  );
});

test("dealing is cancelled, or says why it gave no case", async () => {
  const rules = await Rules.load(lodge);
  const hopeless = { difficulty: "hard", patience: 1e9 };
  await assert.rejects(Game.deal(rules, { ...hopeless, signal: AbortSignal.timeout(50) }), { name: "TimeoutError" });
  await assert.rejects(Game.deal(rules, { ...hopeless, onProgress: () => false }), { kind: "cancelled" });
  assert.throws(() => Game.dealSync(rules, { ...hopeless, onProgress: () => false }), { kind: "cancelled" });
  await assert.rejects(
    Game.deal(await Rules.load(ferry)),
    (error) => error instanceof NoCaseError && error instanceof PlotwrightError && error.kind === "refused",
  );
  await assert.rejects(Game.deal(await Rules.load(lodge, { choosers: { first: () => 0 } })), /dealSync/);
});

test("bad input is refused with its cause", async () => {
  refused(() => Rules.fromText("a : pred.\nstage s = { r : b -o a. }"), /^main\.plot:2:17: error/);
  refused(() => Rules.fromText(Uint8Array.of(0xe9)), /not UTF-8/);
  refused(() => Rules.fromText(`${textOf("tests/fixtures/story/ferry.plot")}\0 more`), /NUL/);
  refused(() => Game.resume("{}"), /./);
  await assert.rejects(Rules.load("no such.plot"), /no such\.plot/);
  const rules = await Rules.load(ferry);
  for (const seed of [-1, 1.5, 2 ** 53, 2n ** 64n, "1", undefined])
    refused(() => Story.start(rules, seed), /seed/, "RangeError");
  const story = Story.start(rules, 1);
  refused(() => story.event(0.5), /0\.5/, "TypeError");
  refused(() => story.query(7), /not a string/, "TypeError");
  refused(() => story.reach({ kind: "dream" }), /goal, rule/, "TypeError");
  refused(() => story.event(999), /no event 999/);
  story.dispose();
  story.dispose();
  refused(() => story.step(), /disposed/);
});

test("rules that nest as deeply as is allowed run, and deeper ones are refused", () => {
  const deep = readFileSync(source("build/runtimes/paths/deep.plot"), "utf8");
  assert.equal(toTheEnd(Story.start(Rules.fromText(deep), 1)).event(0).text, "Deep.");
  refused(() => Rules.fromText(deep.replaceAll("(s ", "(s (s ").replaceAll("))", "))))")), /limit/);
});

test("what is no longer used is freed", async () => {
  const text = textOf("tests/fixtures/story/ferry.plot");
  const round = async () => {
    for (let count = 0; count < 100; ++count) {
      const story = Story.start(Rules.fromText(text), count);
      story.bind("raining", () => story.eventCount > 5);
      toTheEnd(story).save();
    }
    await collectGarbage();
    return engine.bytes.length;
  };
  await round();
  const size = await round();
  for (let count = 0; count < 6; ++count) await round();
  assert.equal(engine.bytes.length, size);
});
