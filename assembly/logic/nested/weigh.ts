// The size of a proof with lemmas in it: its own facts, and those of each lemma's chain.

import { MAX_SIZE } from "../../board/input";
import { Table } from "../arrays";
import { Fact, hasRoom, lemmaOf, newVisit } from "../facts";
import { spend } from "../work";
import { Lemma, findCauses } from "./lemmas";
import { MAX_NODES } from "./net";

const WALK = changetype<Table<Fact>>(memory.data(MAX_NODES * 2 * 4, 16));

let argument: i32 = 0;

/** The lemmas of the argument so far. */
export const ARGUMENT_LEMMAS = changetype<Table<Lemma>>(memory.data(MAX_SIZE * MAX_NODES * 4, 16));
export let lemmaCount: i32 = 0;

/** Until the next call, a lemma that several proofs use counts once. */
export function startArgument(): void {
  argument++;
  lemmaCount = 0;
}

/** The size of a fact's proof, or some number above `limit` if it is larger than that. */
export function weigh(goal: Fact, limit: i32): i32 {
  const visit = newVisit();
  let count = 1;
  let inner = 0;
  WALK[0] = goal;
  goal.visit = visit;
  for (let i = 0; i < count && count + inner <= limit; i++) {
    const fact = WALK[i];
    const lemma = changetype<Lemma | null>(lemmaOf(fact));
    if (lemma) {
      if (!fact.causeCount && hasRoom()) findCauses(fact, lemma);
      if (lemma.counted != argument) {
        inner += lemma.proofSize;
        ARGUMENT_LEMMAS[lemmaCount++] = lemma;
      }
      lemma.counted = argument;
    }
    spend(fact.causeCount + 1);
    for (let j = 0; j < <i32>fact.causeCount; j++) {
      const cause = fact.cause(j);
      if (cause.visit == visit) continue;
      cause.visit = visit;
      WALK[count++] = cause;
    }
  }
  return count + inner;
}

/** `weigh` for a proof alone. A fact keeps the result in `proofSize`, or in `depth` if it is only a lower bound. */
export function weighAlone(fact: Fact, limit: i32): i32 {
  if (fact.proofSize) return fact.proofSize;
  startArgument();
  const total = min(weigh(fact, limit), 0xffff);
  fact.depth = <u16>total;
  if (total <= limit) fact.proofSize = <u16>total;
  return total;
}
