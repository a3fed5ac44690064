// A cage during the search. The combinations that still fit decide which values it has and which it lacks.
//
//   cage   0: an equation over its open cells   54: what it replaces   56: its combinations (u32 masks)   60: their end

import { cellCount, houseCount } from "../../board/layout";
import { asTrue, literalOf } from "../../shared/literal";
import { addTask, listen } from "../agenda";
import { copyCombinations, listCombinations, valuesOfCage } from "../combinations";
import { ABSENCE_BIT, MAX_CAGES, absenceOf, fullMaskOf, groupOf, maskOf } from "../cover";
import { ADDS_UP, LISTED, MAX_TERMS, termCountOf, termOf, traitsOf } from "../equations";
import { allocate, heapTop } from "../heap";
import { NORMAL, definePropagator, newPropagator } from "../propagator";
import { NO_REASON, assign, because, listMembers, maskAt, timeOf, truthOf } from "../trail";
import { spend } from "../work";

const CAGE = newPropagator();

const CAGES = memory.data(MAX_CAGES * 64, 64);
const DOMAINS = memory.data(MAX_TERMS * 4, 16);
const CITED = memory.data(MAX_TERMS * 4, 16);

@inline
export function cageAt(index: i32): usize {
  return CAGES + (index << 6);
}

/** 0 if it has no list. */
@inline
export function combinationsOf(cage: usize): usize {
  return load<u32>(cage, 56);
}

@inline
export function combinationsEnd(cage: usize): usize {
  return load<u32>(cage, 60);
}

/** A cage with only as many values as cells has one combination, as a house has. */
function listIfFull(cage: usize): bool {
  const values = valuesOfCage(cage);
  if (<i32>popcnt(values) != termCountOf(cage)) return false;
  store<u32>(allocate(4), values);
  return true;
}

/** `cage` is the open part of `given`. False, with both addresses 0, if it has no list or too long a one. */
export function attachCombinations(cage: usize, given: usize): bool {
  const start = heapTop;
  store<u64>(cage, 0, 56);
  if (traitsOf(given) & LISTED) copyCombinations(given, cage);
  else if (!(traitsOf(given) & ADDS_UP ? listCombinations(cage) : listIfFull(cage))) return false;
  store<u32>(cage, start, 56);
  store<u32>(cage, heapTop, 60);
  return true;
}

function subscribe(index: usize): void {
  const cage = cageAt(<i32>index);
  for (let i = 0; i < termCountOf(cage); i++) listen(termOf(cage, i));
  listen(cellCount + <i32>index);
}

function propagate(detail: usize): i32 {
  const index = <i32>detail;
  const cage = cageAt(index);
  const count = termCountOf(cage);
  let possible: u32 = 0;
  for (let i = 0; i < count; i++) possible |= maskOf(termOf(cage, i));
  let present: u32 = 0;
  for (let rest = possible; rest; rest &= rest - 1) {
    present |= (~maskOf(groupOf(houseCount + index, ctz(rest))) >> ABSENCE_BIT) << ctz(rest);
  }

  let inSome: u32 = 0;
  let inAll: u32 = ~0;
  for (let entry = combinationsOf(cage), end = combinationsEnd(cage); entry < end; entry += 4) {
    const combination = load<u32>(entry);
    if ((combination & ~possible) | (present & ~combination)) continue;
    let i = 0;
    while (i < count && maskOf(termOf(cage, i)) & combination) i++;
    if (i < count) continue;
    inSome |= combination;
    inAll &= combination;
  }
  spend((<i32>(combinationsEnd(cage) - combinationsOf(cage))) >> 4);
  const reason = because(CAGE, index);
  if (!inSome) return reason;
  for (let rest = (possible & ~inSome) | (inAll & ~present); rest; rest &= rest - 1) {
    assign(literalOf(absenceOf(index, ctz(rest)), ((inAll >> ctz(rest)) & 1) != 0), reason);
  }
  return NO_REASON;
}

/** The one of `values` whose absence was settled first. Early causes make for clauses that jump back further. */
function earliestSettled(index: i32, values: u32): u32 {
  let earliest = i32.MAX_VALUE;
  for (; values; values &= values - 1)
    earliest = min(earliest, (timeOf(absenceOf(index, ctz(values))) << 5) | ctz(values));
  return 1 << (earliest & 31);
}

/** Why, at `time`, the cage settled the absence `variable`, or failed if that is 0: each other combination is out. */
function explain(detail: usize, variable: i32, time: i32, out: usize): usize {
  const index = <i32>detail;
  const cage = cageAt(index);
  const count = termCountOf(cage);
  let absent: u32 = 0;
  let present: u32 = 0;
  let citedAbsent: u32 = 0;
  let citedPresent: u32 = 0;
  let supposed: u32 = 0;
  for (let rest = valuesOfCage(cage); rest; rest &= rest - 1) {
    const bit = rest & -rest;
    const absence = absenceOf(index, ctz(rest));
    const truth = truthOf(asTrue(absence));
    if (absence == variable) {
      supposed = bit;
      if (truth > 0) citedPresent = bit;
      else citedAbsent = bit;
    } else if (truth && timeOf(absence) < time) {
      if (truth > 0) absent |= bit;
      else present |= bit;
    }
  }
  for (let i = 0; i < count; i++) {
    const cell = termOf(cage, i);
    store<u32>(DOMAINS + i * 4, maskAt(cell, time));
    store<u32>(CITED + i * 4, 0);
  }

  for (let entry = combinationsOf(cage), end = combinationsEnd(cage); entry < end; entry += 4) {
    const combination = load<u32>(entry);
    if ((combination & citedAbsent) | (citedPresent & ~combination)) continue;
    const against = (present & ~combination) | (absent & combination);
    if (against) {
      const bit = earliestSettled(index, against);
      citedPresent |= bit & present;
      citedAbsent |= bit & absent;
    } else {
      let i = 0;
      while (load<u32>(DOMAINS + i * 4) & combination) i++;
      assert(i < count);
      store<u32>(CITED + i * 4, load<u32>(CITED + i * 4) | combination);
    }
  }

  for (let rest = (citedAbsent | citedPresent) & ~supposed; rest; rest &= rest - 1, out += 2) {
    store<u16>(out, literalOf(absenceOf(index, ctz(rest)), ((citedAbsent >> ctz(rest)) & 1) != 0));
  }
  for (let i = 0; i < count; i++) {
    const cell = termOf(cage, i);
    out = listMembers(cell, fullMaskOf(cell) & load<u32>(CITED + i * 4), out);
  }
  return out;
}

definePropagator(CAGE, NORMAL, 0, subscribe, propagate, explain);

export function addCageTask(index: i32): void {
  addTask(because(CAGE, index));
}
