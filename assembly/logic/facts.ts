// Facts that follow from assumptions, each with the facts that caused it. Facts lie one after another in a pool, so
// all that follows from one assumption is a range of it.

import { Table } from "./arrays";
import { MAX_CANDIDATES } from "./bits";
import { BY_STEP, DIRECT, addLink } from "./step";
import { giveUp, spend } from "./work";

@unmanaged
export class Fact {
  literal: u16;
  /** The facts on the longest line from the assumption to here. */
  depth: u16;
  /** The facts in its whole proof, or 0 until they are counted. */
  proofSize: u16;
  causeCount: u16;
  /** For a lemma whose causes are not yet known, the negative of its address. */
  firstCause: i32;
  /** The same literal in the branch before, while branches are compared. */
  twin: Fact | null;
  visit: i32;

  @inline
  get next(): Fact {
    return changetype<Fact>(changetype<usize>(this) + offsetof<Fact>());
  }

  @inline
  cause(index: i32): Fact {
    return CAUSES[this.firstCause + index];
  }
}

const MAX_FACTS: i32 = 1 << 17;
const MAX_CAUSES: i32 = 1 << 18;
/** Nested chains have this many times the room. The rest keep to less, since their ratings depend on it. */
const NESTED_ROOM: i32 = 4;
const CAUSES_A_FACT: i32 = 1024;
/** Room past both limits for what one fact or rule can lead to, which is less than every literal. */
const SPARE: i32 = MAX_CANDIDATES * 2;

const POOL = memory.data((NESTED_ROOM * MAX_FACTS + SPARE) * offsetof<Fact>(), 16);
const CAUSES = changetype<Table<Fact>>(memory.data((NESTED_ROOM * MAX_CAUSES + SPARE) * 4, 16));
/** At the index of the first of a list of causes: the reason of its links. */
const REASONS = changetype<Table<i32>>(memory.data((NESTED_ROOM * MAX_CAUSES + SPARE) * 4, 16));
const PROOF = changetype<Table<Fact>>(memory.data(MAX_CANDIDATES * 2 * 4, 16));

/** Where the next fact will lie. */
export let nextFact: Fact = changetype<Fact>(POOL);
let causeCount: i32 = 0;
let firstPending: i32 = 0;
let pendingDepth: i32 = 0;
let visit: i32 = 0;
let maxFacts: i32 = MAX_FACTS;
let maxCauses: i32 = MAX_CAUSES;

export function clearFacts(nested: bool): void {
  maxFacts = nested ? NESTED_ROOM * MAX_FACTS : MAX_FACTS;
  maxCauses = nested ? NESTED_ROOM * MAX_CAUSES : MAX_CAUSES;
  nextFact = changetype<Fact>(POOL);
  causeCount = 0;
  visit = 0;
}

export function isPoolHalfFull(): bool {
  return changetype<usize>(nextFact) > POOL + (maxFacts >> 1) * offsetof<Fact>() || causeCount > maxCauses >> 1;
}

/** Whether there is room for what one fact can lead to. If not, the search for this step ends. */
@inline
export function hasRoom(): bool {
  const fits =
    changetype<usize>(nextFact) < POOL + (maxFacts - CAUSES_A_FACT) * offsetof<Fact>() &&
    causeCount < maxCauses - CAUSES_A_FACT;
  if (!fits) giveUp();
  return fits;
}

/** Starts the list of causes that the facts added from now on share. */
@inline
export function startCauses(reason: i32 = DIRECT): void {
  REASONS[causeCount] = reason;
  firstPending = causeCount;
  pendingDepth = 0;
}

@inline
export function addCause(cause: Fact): void {
  CAUSES[causeCount++] = cause;
  pendingDepth = max(pendingDepth, <i32>cause.depth);
}

@inline
export function hasCauses(): bool {
  return causeCount > firstPending;
}

@inline
export function addFact(literal: i32): Fact {
  const fact = nextFact;
  nextFact = fact.next;
  fact.literal = <u16>literal;
  fact.depth = <u16>(pendingDepth + 1);
  fact.proofSize = 0;
  fact.causeCount = <u16>(causeCount - firstPending);
  fact.firstCause = firstPending;
  fact.visit = 0;
  return fact;
}

/** Makes a fact that has no causes a lemma (nested/lemmas.ts), whose chain has this many facts. */
@inline
export function markLemma(fact: Fact, lemma: usize, chainSize: i32): void {
  fact.firstCause = -(<i32>lemma);
  fact.depth += <u16>chainSize;
}

/** The address of the lemma that a fact is, or 0. */
@inline
export function lemmaOf(fact: Fact): usize {
  if (!fact.causeCount) return <usize>max(0, -fact.firstCause);
  const reason = REASONS[fact.firstCause];
  return (reason & 3) == BY_STEP ? <usize>(reason - BY_STEP) : 0;
}

/** Gives a lemma's fact the causes just listed. */
export function giveCauses(fact: Fact): void {
  fact.causeCount = <u16>(causeCount - firstPending);
  fact.firstCause = firstPending;
}

@inline
export function newVisit(): i32 {
  return ++visit;
}

/** Marks a fact and all that it rests on with a new `visit`, and counts them. */
function markProof(goal: Fact): i32 {
  let count = 1;
  PROOF[0] = goal;
  goal.visit = newVisit();
  for (let i = 0; i < count; i++) {
    const fact = PROOF[i];
    spend(fact.causeCount + 1);
    for (let j = 0; j < <i32>fact.causeCount; j++) {
      const cause = fact.cause(j);
      if (cause.visit == visit) continue;
      cause.visit = visit;
      PROOF[count++] = cause;
    }
  }
  return count;
}

export function proofSize(fact: Fact): i32 {
  if (!fact.proofSize) fact.proofSize = <u16>markProof(fact);
  return fact.proofSize;
}

/** Adds the proof of `goal` to the step as links, causes first. */
export function addProof(assumption: Fact, goal: Fact, branch: i32): void {
  markProof(goal);
  for (let fact = assumption; fact != goal.next; fact = fact.next) {
    if (fact.visit != visit) continue;
    for (let j = 0; j < <i32>fact.causeCount; j++)
      addLink(fact.cause(j).literal, fact.literal, branch, REASONS[fact.firstCause]);
  }
}
