// What the package offers. node.ts and browser.ts start the engine, and then pass this on.
export type { Chooser, FileReader, HostCondition, Progress } from "./callbacks.js";
export { NoCaseError, type NoCaseKind, PlotwrightError } from "./errors.js";
export { type Dealing, Game } from "./game.js";
export { Playthrough } from "./playthrough.js";
export { Rules, type Settings } from "./rules.js";
export { type Destination, type SearchBudget, type Sieve, Story } from "./story.js";
export type * from "./types.js";
