// A lemma is a fact that an inner chain proves under an assumption. Few end up in a proof, so each only keeps the
// position in which it was found, and its causes are worked out when a proof first asks for them.

import { lengthOf } from "../../board/primitives";
import { cellOf as memberOf } from "../../board/primitives";
import { asFalse, asTrue, saysFalse, subjectOf } from "../../shared/literal";
import { Table } from "../arrays";
import { candidateOf, lowest } from "../bits";
import { Fact, addCause, giveCauses, hasCauses, nextFact, startCauses } from "../facts";
import { savedDigitsAt } from "../position";
import { BY_STEP } from "../step";
import { giveUp, spend } from "../work";
import {
  ALIVE,
  MAX_NODES,
  MAX_NODE_WORDS,
  addNode,
  enterPosition,
  firstMember,
  hasNode,
  listStruck,
  memberAt,
  netSize,
  netWords,
  nodeOf,
} from "./net";
import { PROOF, reasonFor, refute, walkProof } from "./proof";
import { Inner, lastNode, tryNode } from "./trial";
import { CASES_OF, VICTIMS_BY_SIZE, findVictims } from "./victims";

/** One search for inner chains. The set of nodes that were struck by then follows it. */
@unmanaged
export class Round {
  /** The facts of its branch so far. */
  first: Fact;
  end: Fact;
  inner: Inner;
  padding: i32;

  @inline
  get struck(): Table<u64> {
    return changetype<Table<u64>>(changetype<usize>(this) + offsetof<Round>());
  }
}

@unmanaged
export class Lemma {
  round: Round;
  node: u16;
  /** The facts in its chain. */
  proofSize: u16;
  /** For `Inner.DynamicCases`, the choice whose nodes are the cases. */
  choice: i32;
  /** The last argument that counted it. */
  counted: i32;
  /** The offset of its record, or -1. */
  record: i32;
}

const ARENA_BYTES: i32 = 1 << 23;
const ROUND_BYTES: i32 = offsetof<Round>() + MAX_NODE_WORDS * 8 + MAX_NODES * offsetof<Lemma>();
const ARENA = memory.data(ARENA_BYTES, 16);
const NEEDED = changetype<Table<u64>>(memory.data(MAX_NODE_WORDS * 8, 16));

let top: usize = ARENA;
let entered: Round | null = null;

export function clearLemmas(): void {
  top = ARENA;
  entered = null;
}

export function areLemmasHalfFull(): bool {
  return top > ARENA + ARENA_BYTES / 2;
}

/** The lemmas that `findLemmas` has just found, from the smallest. */
@inline
export function lemmaAt(index: i32): Lemma {
  return changetype<Lemma>(
    changetype<usize>(entered) + offsetof<Round>() + (netWords << 3) + index * offsetof<Lemma>(),
  );
}

/** Finds and counts all that the simplest kind of inner chain that gives anything gives, in the branch from `first`. */
export function findLemmas(first: Fact, deepest: Inner): i32 {
  if (top > ARENA + ARENA_BYTES - ROUND_BYTES) {
    giveUp();
    return 0;
  }
  const round = changetype<Round>(top);
  round.first = first;
  round.end = nextFact;
  listStruck(round.struck);
  enterPosition(round.struck);
  entered = round;
  for (let inner = Inner.Chain; inner <= deepest; inner++) {
    const count = findVictims(inner);
    if (!count) continue;
    round.inner = inner;
    for (let i = 0; i < count; i++) {
      const lemma = lemmaAt(i);
      lemma.round = round;
      lemma.node = <u16>VICTIMS_BY_SIZE[i];
      lemma.proofSize = <u16>(VICTIMS_BY_SIZE[i] >> 16);
      lemma.choice = CASES_OF[lemma.node];
      lemma.counted = 0;
      lemma.record = -1;
    }
    top = changetype<usize>(lemmaAt(count));
    return count;
  }
  return 0;
}

/** Enters a lemma's position and, unless it has several cases, follows its chain again so that trial.ts can tell it. */
export function retrace(lemma: Lemma): void {
  if (entered != lemma.round) enterPosition(lemma.round.struck);
  entered = lemma.round;
  if (lemma.round.inner != Inner.DynamicCases) lemma.proofSize = <u16>refute(lemma.node, lemma.round.inner);
}

function needChoice(choice: i32): void {
  for (let at = firstMember(choice); at < firstMember(choice + 1); at++) addNode(NEEDED, memberAt(at));
}

function needRule(primitive: i32): void {
  for (let i = 0; i < lengthOf(primitive); i++) {
    const cell = memberOf(primitive, i);
    for (let rest = savedDigitsAt(cell); rest; rest &= rest - 1)
      addNode(NEEDED, nodeOf(candidateOf(cell, lowest(rest))));
  }
}

function listNeeded(goal: i32): void {
  for (let i = 0, count = walkProof(goal); i < count; i++) {
    const reason = reasonFor(PROOF[i], i == 0);
    if (saysFalse(PROOF[i])) {
      if (reason < 0) needRule(~reason);
    } else if (reason >= 0) needChoice(reason);
  }
}

function listNeededByCases(lemma: Lemma): void {
  needChoice(lemma.choice);
  for (let at = firstMember(lemma.choice); at < firstMember(lemma.choice + 1); at++) {
    if (!hasNode(ALIVE, memberAt(at))) continue;
    tryNode(memberAt(at), Inner.Dynamic);
    listNeeded(asFalse(lemma.node));
  }
}

/** Gives a lemma's fact its causes: the struck candidates without which its chain would not hold. */
export function findCauses(fact: Fact, lemma: Lemma): void {
  retrace(lemma);
  for (let word = 0; word < netWords; word++) NEEDED[word] = 0;
  if (lemma.round.inner == Inner.DynamicCases) listNeededByCases(lemma);
  else {
    listNeeded(asTrue(lastNode));
    listNeeded(asFalse(lastNode));
  }
  startCauses((<i32>changetype<usize>(lemma)) | BY_STEP);
  const round = lemma.round;
  spend(netSize);
  for (let cause = round.first; cause != round.end; cause = cause.next) {
    if (saysFalse(cause.literal) && hasNode(NEEDED, nodeOf(subjectOf(cause.literal)))) addCause(cause);
  }
  if (!hasCauses()) addCause(round.first);
  giveCauses(fact);
}
