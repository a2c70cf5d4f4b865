import { type HostCondition, type Progress, contextOf } from "./callbacks.js";
import { checkedSeed, lent, optional, pairs } from "./calls.js";
import { engine } from "./engine.js";
import { Handle } from "./handle.js";
import { indexOfWord, text, wordAt } from "./layout.js";
import type { Rules } from "./rules.js";
import * as c from "./structs.js";
import type {
  Binding,
  DestinationKind,
  EventDetails,
  Fact,
  Move,
  MoveDetails,
  PatternInstance,
  Person,
  Prospect,
  Seed,
  StageDetails,
  Status,
  StoryEvent,
} from "./types.js";
import { destinationKinds, statuses } from "./words.js";

export interface Destination {
  kind: DestinationKind;
  /** The conditions of a goal, or the name of a rule, a pattern or an ending. */
  text?: string;
  /** At most so many steps from now. */
  within?: number;
}

export interface SearchBudget {
  /** In units of about a millisecond of native code. 10,000 by default. */
  effort?: number;
  states?: number;
  /** 1,024 by default. */
  megabytes?: number;
  /** Told the effort so far. It ends the search by giving false. */
  onProgress?: Progress;
}

export interface Sieve {
  /** The name of a `#pattern`. All by default. */
  pattern?: string;
  /** Those that have begun, in place of those that are complete. */
  underWay?: boolean;
  /** Only those whose latest event has this index or a later one. */
  since?: number;
  /** The most to list of each pattern. */
  limit?: number;
}

/** One story. The rules, the seed and the game's own calls fix it. */
export class Story extends Handle {
  readonly #conditions: Map<string, HostCondition>;

  private constructor(address: number, kept: readonly unknown[], conditions: Iterable<[string, HostCondition]> = []) {
    super(address, "pw_story_free", kept);
    this.#conditions = new Map(conditions);
  }

  /** Draws the cast and plays the set-up. The conditions answer the `@host` predicates of their names. */
  static start(rules: Rules, seed: Seed, conditions: Readonly<Record<string, HostCondition>> = {}): Story {
    const named = Object.entries(conditions);
    const address = rules.call("pw_story_start_with", checkedSeed(seed), (loan) =>
      loan.list(
        c.PwNamedCondition,
        named.map(([name, answer]) => ({ name: loan.text(name), answer: engine.answer(), context: contextOf(answer) })),
      ),
    );
    return new Story(address, rules.kept, named);
  }

  /** Conditions must be bound again. Under patched rules it goes on from its facts: see `misfits`. */
  static resume(rules: Rules, saved: string): Story {
    return new Story(rules.call("pw_story_resume", lent(saved)), rules.kept);
  }

  /** The copy goes on by itself. */
  copy(): Story {
    return new Story(this.call("pw_story_copy"), this.kept, this.#conditions);
  }
  /** JSON with the story so far. The rules are not in it. */
  save(): string {
    return this.getText("pw_story_save");
  }
  /** A sentence for each thing in the save that the rules no longer had. */
  misfits(): string[] {
    return this.getList(text, "pw_story_misfits");
  }

  get status(): Status {
    return wordAt(statuses, this.call("pw_story_status"));
  }
  /** Set-up included. */
  get eventCount(): number {
    return this.call("pw_story_event_count");
  }

  stage(): StageDetails {
    return c.PwStageDetails.read(this.call("pw_story_stage"));
  }
  cast(): Person[] {
    return this.getList(c.PwPerson, "pw_story_cast");
  }
  facts(): Fact[] {
    return this.getList(c.PwFact, "pw_story_facts");
  }
  moves(): Move[] {
    return this.getList(c.PwMove, "pw_story_moves");
  }
  event(index: number): StoryEvent {
    return c.PwEvent.read(this.call("pw_story_event", index));
  }

  moveDetails(): MoveDetails[] {
    return this.getList(c.PwMoveDetails, "pw_story_move_details").map(({ move, ...rest }) => ({ ...move, ...rest }));
  }

  eventDetails(index: number): EventDetails {
    const { event, ...rest } = c.PwEventDetails.read(this.call("pw_story_event_details", index));
    return { ...event, ...rest };
  }

  /** Each way in which conditions such as `anger A B * ~dead B` hold now. `given` fixes some variables. */
  query(pattern: string, given: Readonly<Record<string, string | number>> = {}): Binding[][] {
    return this.getList(c.PwMatch, "pw_story_query", lent(pattern), pairs(given)).map((match) => match.bindings);
  }

  /** Instances of the rules' patterns, the rarest first. A call reads only the events that are new since the last. */
  sift({ pattern, underWay = false, since = 0, limit = 0 }: Sieve = {}): PatternInstance[] {
    return this.getList(c.PwPatternInstance, "pw_story_sift", optional(pattern), underWay ? 1 : 0, since, limit);
  }

  /** Whether this can still happen, by any moves and any luck. It may take seconds. */
  reach(destination: Destination, budget: SearchBudget = {}): Prospect {
    return c.PwProspect.read(
      this.call(
        "pw_story_reach",
        indexOfWord(destinationKinds, destination.kind),
        optional(destination.text),
        BigInt(destination.within ?? -1),
        (loan) =>
          loan.list(c.PwSearchBudget, [
            {
              effort: BigInt(budget.effort ?? 0),
              states: BigInt(budget.states ?? 0),
              megabytes: budget.megabytes ?? 0,
              progress: budget.onProgress ? engine.searching() : 0,
              context: contextOf(budget.onProgress),
            },
          ]),
      ),
    );
  }

  /** Asks the bound conditions, and then lets the agents make one move, unless the story waits or has ended. */
  step(): Status {
    return wordAt(statuses, this.call("pw_story_step"));
  }

  /** Makes the move with this index among `moves()`. */
  apply(move: number, input?: string): Status {
    return wordAt(statuses, this.call("pw_story_apply", move, optional(input)));
  }

  applyById(id: string, input?: string): Status {
    return wordAt(statuses, this.call("pw_story_apply_by_id", lent(id), optional(input)));
  }

  /** Tells the story what has happened in the game. Facts are spelt as in the rules, each perhaps after a count. */
  change({ removed = [], added = [] }: { removed?: readonly string[]; added?: readonly string[] }): Status {
    return wordAt(statuses, this.call("pw_story_change", lent(removed.join("\n")), lent(added.join("\n"))));
  }

  /** Lets go of the events so far, so that a long story stays small. They can't be read again. */
  forget(): void {
    this.call("pw_story_forget");
  }

  /** From now on the game answers this `@host` condition. With no function, the last answers stay as they are. */
  bind(condition: string, answer?: HostCondition): void {
    this.call("pw_story_bind", lent(condition), answer ? engine.answer() : 0, contextOf(answer));
    if (answer) this.#conditions.set(condition, answer);
    else this.#conditions.delete(condition);
  }
}
