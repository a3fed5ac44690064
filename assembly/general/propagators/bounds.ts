// Linears of any weights and length, by their bounds. The sum must be no more than the total, and no less; the second
// side is the first with every sign turned.
//
// A term's rank is how far its value lies from the end of the values that adds least. Terms of one weight whose cells
// all differ form a team, and cannot share a rank: each takes the first free one from its lowest candidate up. A
// side's slack is what its total leaves once they all have.
//
// The plain search is also exact once two or three terms are open, if every weight is 1 or -1.
//
//   linear   0: the slack of each side if every rank were 0 (i32 each)   8: the end of its terms (u32)
//            12: the total, with values counted from 0 (i32)   16: whether every weight is 1 or -1 (i32)   20: terms
//   term     0: weight (i32)   4: cell (u16)   6: its lowest rank, while explaining (u8)
//            7: in the first of a team, the team's size (u8)   8: the address of its team's ranks (u32)

import { MAX_CELLS } from "../../board/input";
import { MAX_HOUSES, houseAt, houseCount, houseCountAt, size } from "../../board/layout";
import { listen } from "../agenda";
import { bitOf, fullMaskOf, maskOf, ownerOf } from "../cover";
import { isInHouse, mustDiffer } from "../differing";
import { allocate } from "../heap";
import { keepValues } from "../plain/changes";
import { NORMAL, definePropagator, markExhaustive, newPropagator } from "../propagator";
import { hasSeveral } from "../singles";
import { isLearning } from "../strike";
import { NO_REASON, because, eliminateAll, listMembers, maskAt } from "../trail";
import { spend } from "../work";

const BOUNDS = newPropagator();

export const TERMS: u32 = 20;
export const TERM_BYTES: u32 = 12;
/** The addresses of the open terms of the run in hand (u32 each). */
const OPEN_TERMS = memory.data((MAX_CELLS + 1) * 4, 16);
/** For each team of the run in hand, the ranks that it takes from the lowest value and from the highest (u64 each). */
const TEAM_RANKS = memory.data(MAX_CELLS * 16, 16);
/** How far along a sum a team looks for members. */
const TEAM_REACH: u32 = 81;
/** u8 a house. */
const TERMS_IN_HOUSE = memory.data(MAX_HOUSES, 16);

@inline
export function endOfTerms(linear: usize): usize {
  return load<u32>(linear, 8);
}

@inline
export function totalFromZero(linear: usize): i32 {
  return load<i32>(linear, 12);
}

@inline
export function hasUnitWeights(linear: usize): bool {
  return load<bool>(linear, 16);
}

@inline
export function weightOfTerm(term: usize): i32 {
  return load<i32>(term);
}

@inline
export function cellOfTerm(term: usize): i32 {
  return load<u16>(term, 4);
}

@inline
function lowOf(term: usize): i32 {
  return load<u8>(term, 6);
}

@inline
function endOfTeam(team: usize): usize {
  return team + <usize>load<u8>(team, 7) * TERM_BYTES;
}

/** Whether ranks run down from the highest value. */
@inline
function falls(term: usize, side: i32): bool {
  return (weightOfTerm(term) ^ -side) < 0;
}

@inline
function lowestRank(mask: u32, falling: bool): i32 {
  return select<i32>(clz(mask) - 32 + size, ctz(mask), falling);
}

@inline
function valuesBelow(rank: i32, falling: bool): u32 {
  return select<u32>(~0 << (size - rank), (1 << rank) - 1, falling);
}

@inline
function firstFree(ranks: u64, from: i32): i32 {
  return from + <i32>ctz(~ranks >> from);
}

/** The sum of the ranks that a team takes. */
@inline
function rankSum(team: usize): i32 {
  let ranks: u64 = 0;
  let sum = 0;
  for (let term = team, end = endOfTeam(team); term < end; term += TERM_BYTES) {
    const rank = firstFree(ranks, lowOf(term));
    ranks |= (<u64>1) << rank;
    sum += rank;
  }
  return sum;
}

/** From the lowest ranks that the terms hold. */
export function slackOf(linear: usize, side: i32): i32 {
  let slack = load<i32>(linear + (side << 2));
  for (let team = linear + TERMS, end = endOfTerms(linear); team < end; team = endOfTeam(team)) {
    slack -= abs(weightOfTerm(team)) * rankSum(team);
  }
  return slack;
}

function subscribe(linear: usize): void {
  for (let term = linear + TERMS; term < endOfTerms(linear); term += TERM_BYTES) listen(cellOfTerm(term));
}

/** The highest rank that a term can have, if it gives up the last of the ranks that it shares with its team. */
@inline
function highestRank(ranks: u64, lowest: i32, slack: i32): i32 {
  return min(firstFree(ranks, lowest) - 1 + slack, size - 1);
}

function propagate(linear: usize): i32 {
  const end = endOfTerms(linear);
  spend(<i32>((end - linear) >> 4));
  let rest = totalFromZero(linear);
  let open = 0;
  for (let term = linear + TERMS; term < end; term += TERM_BYTES) {
    const mask = maskOf(cellOfTerm(term));
    rest -= select(0, <i32>ctz(mask) * weightOfTerm(term), hasSeveral(mask));
    store<u32>(open << 2, term, OPEN_TERMS);
    open += <i32>hasSeveral(mask);
  }
  if (!isLearning) {
    if (!open) return rest ? because(BOUNDS, linear) : NO_REASON;
    if (<u32>(open - 2) < 2 && hasUnitWeights(linear))
      return fitTerms(open, rest) ? NO_REASON : because(BOUNDS, linear);
  }
  let rise = load<i32>(linear);
  let fall = load<i32>(linear, 4);
  let widest = 0;
  let fromLow: u64 = 0;
  let fromHigh: u64 = 0;
  for (let term = linear + TERMS; term < end; term += TERM_BYTES) {
    const mask = maskOf(cellOfTerm(term));
    const weight = weightOfTerm(term);
    const team: usize = load<u32>(term, 8);
    const staysInTeam = <i64>((<i32>load<u8>(term, 7) - 1) >> 31);
    fromLow &= staysInTeam;
    fromHigh &= staysInTeam;
    // A rank that is taken carries to the first free one.
    const withLow = fromLow + <u64>(mask & -mask);
    const withHigh = fromHigh + ((<u64>1) << lowestRank(mask, true));
    const low = <i32>ctz(withLow & ~fromLow) * weight;
    const high = <i32>ctz(withHigh & ~fromHigh) * weight;
    store<u64>(team, (fromLow |= withLow));
    store<u64>(team, (fromHigh |= withHigh), 8);
    // With a negative weight, the two trade places and signs.
    const turn = (low + high) & (weight >> 31);
    rise -= low - turn;
    fall -= high - turn;
    widest = max(widest, (31 - <i32>(clz(mask) + ctz(mask))) * abs(weight));
  }
  if ((rise | fall) < 0) return because(BOUNDS, linear | (<usize>(rise >= 0)));
  if (min(rise, fall) >= widest) return NO_REASON;
  for (let i = 0; i < open; i++) {
    const term: usize = load<u32>(i << 2, OPEN_TERMS);
    const cell = cellOfTerm(term);
    const mask = maskOf(cell);
    const weight = weightOfTerm(term);
    const team: usize = load<u32>(term, 8);
    let up = select(rise, fall, weight > 0);
    let down = select(fall, rise, weight > 0);
    if (abs(weight) > 1) {
      up /= abs(weight);
      down /= abs(weight);
    }
    const tooHigh = mask & ~valuesBelow(highestRank(load<u64>(team), lowestRank(mask, false), up) + 1, false);
    const tooLow = mask & ~valuesBelow(highestRank(load<u64>(team, 8), lowestRank(mask, true), down) + 1, true);
    if (!isLearning) keepValues(cell, ~(tooHigh | tooLow));
    else {
      if (tooHigh) eliminateAll(cell, tooHigh, because(BOUNDS, linear | (<usize>(weight < 0))));
      if (tooLow) eliminateAll(cell, tooLow, because(BOUNDS, linear | (<usize>(weight > 0))));
    }
  }
  return NO_REASON;
}

@inline
function mirrored(mask: u32): u32 {
  mask = ((mask >> 1) & 0x55555555) | ((mask & 0x55555555) << 1);
  mask = ((mask >> 2) & 0x33333333) | ((mask & 0x33333333) << 2);
  mask = ((mask >> 4) & 0x0f0f0f0f) | ((mask & 0x0f0f0f0f) << 4);
  return rotl<u32>(mask & 0xff00ff00, 8) | rotr<u32>(mask & 0x00ff00ff, 8);
}

/** False if they cannot fit. `rest` is what the open terms, two or three, must add up to, with values counted from 0. */
function fitTerms(open: i32, rest: i32): bool {
  const termB: usize = load<u32>(OPEN_TERMS),
    termC: usize = load<u32>(OPEN_TERMS, 4);
  const termA: usize = open == 3 ? <usize>load<u32>(OPEN_TERMS, 8) : termB;
  const a = cellOfTerm(termA),
    b = cellOfTerm(termB),
    c = cellOfTerm(termC);
  const signB = weightOfTerm(termB);
  const signA = weightOfTerm(termA) * signB;
  const adds = weightOfTerm(termC) == signB;
  rest *= signB;
  const maskB = maskOf(b);
  const maskC = adds ? mirrored(maskOf(c)) : maskOf(c);
  const apartB: u32 = open == 3 && mustDiffer(a, b) ? ~0 : 0;
  const apartC: u32 = open == 3 && mustDiffer(a, c) ? ~0 : 0;
  const apart = mustDiffer(b, c);
  let usedA: u32 = 0,
    usedB: u32 = 0,
    usedC: u32 = 0;
  for (let values: u32 = open == 3 ? maskOf(a) : 1; values; values &= values - 1) {
    const value = values & -values;
    const total = rest - signA * <i32>ctz(values);
    const shift = select(total - 31, total, adds);
    const others = maskC & ~(apartC & select<u32>((<u32>0x80000000) >> ctz(values), value, adds));
    const equal = select<u32>(select<u32>(0, 1 << (total >> 1), total & 1), select<u32>(0, ~0, total), adds);
    const fits =
      select<u32>(<u32>rotl<u64>(others, shift), 0, <u32>(shift + 31) < 63) &
      maskB &
      ~(apartB & value) &
      ~select<u32>(equal, 0, apart);
    usedA |= select<u32>(value, 0, fits);
    usedB |= fits;
    usedC |= <u32>rotr<u64>(fits, shift);
  }
  if (!usedA) return false;
  markExhaustive();
  if (open == 3) keepValues(a, usedA);
  keepValues(b, usedB);
  keepValues(c, adds ? mirrored(usedC) : usedC);
  return true;
}

/** Term by term, it lets back in as many lower ranks as leave the slack negative, and cites the rest. */
function explain(detail: usize, variable: i32, time: i32, out: usize): usize {
  const side = <i32>(detail & 1);
  const linear = detail - side;
  const end = endOfTerms(linear);
  const owner = variable ? ownerOf(variable) : -1;
  for (let term = linear + TERMS; term < end; term += TERM_BYTES) {
    const cell = cellOfTerm(term);
    store<u8>(term, lowestRank(cell == owner ? 1 << bitOf(variable) : maskAt(cell, time), falls(term, side)), 6);
  }
  let slack = slackOf(linear, side);
  assert(slack < 0);
  for (let team = linear + TERMS; team < end; team = endOfTeam(team)) {
    const falling = falls(team, side);
    let sum = rankSum(team);
    for (let term = team; term < endOfTeam(team); term += TERM_BYTES) {
      const cell = cellOfTerm(term);
      if (cell == owner) continue;
      for (let below: u32; (below = fullMaskOf(cell) & valuesBelow(lowOf(term), falling));) {
        const low = lowOf(term);
        store<u8>(term, size - 1 - lowestRank(below, !falling), 6);
        const lowered = rankSum(team);
        const gained = (sum - lowered) * abs(weightOfTerm(team));
        if (slack + gained >= 0) {
          store<u8>(term, low, 6);
          out = listMembers(cell, below, out);
          break;
        }
        slack += gained;
        sum = lowered;
      }
    }
  }
  spend(<i32>((end - linear) >> 1));
  return out;
}

definePropagator(BOUNDS, NORMAL, 0, subscribe, propagate, explain);

@inline
function swapTerms(a: usize, b: usize): void {
  const term = load<u64>(a);
  store<u64>(a, load<u64>(b));
  store<u64>(b, term);
}

/** The house with the most terms of the weight that the one at `team` has. */
function fullestHouse(team: usize, end: usize): i32 {
  let best = houseAt(cellOfTerm(team), 0);
  memory.fill(TERMS_IN_HOUSE, 0, houseCount);
  for (let term = team; term < end; term += TERM_BYTES) {
    if (weightOfTerm(term) != weightOfTerm(team)) continue;
    for (let i = houseCountAt(cellOfTerm(term)); i--;) {
      const house = houseAt(cellOfTerm(term), i);
      store<u8>(house, load<u8>(house, TERMS_IN_HOUSE) + 1, TERMS_IN_HOUSE);
      if (load<u8>(house, TERMS_IN_HOUSE) > load<u8>(best, TERMS_IN_HOUSE)) best = house;
    }
  }
  return best;
}

/** Brings forward a team, first from one house and then from anywhere, and returns its end. */
function gatherTeam(team: usize, end: usize): usize {
  end = min(end, team + TEAM_REACH * TERM_BYTES);
  const weight = weightOfTerm(team);
  const house = fullestHouse(team, end);
  let last = team;
  for (let pass = 0; pass < 2; pass++) {
    for (let term = last; term < end && last - team < <usize>size * TERM_BYTES; term += TERM_BYTES) {
      if (weightOfTerm(term) != weight || !(pass || isInHouse(cellOfTerm(term), house))) continue;
      let member = team;
      while (member < last && mustDiffer(cellOfTerm(member), cellOfTerm(term))) member += TERM_BYTES;
      if (member < last) continue;
      swapTerms(term, last);
      last += TERM_BYTES;
    }
  }
  store<u8>(team, (last - team) / TERM_BYTES, 7);
  return last;
}

/** The most terms in a team of the Linear that was studied last. */
export let largestTeam: i32 = 0;

/** Makes room for a Linear, which is then given its terms and finished. */
export function startLinear(length: i32): usize {
  const linear = allocate(TERMS + length * TERM_BYTES);
  store<u32>(linear, linear + TERMS, 8);
  return linear;
}

export function addTerm(linear: usize, cell: i32, weight: i32): void {
  const term = endOfTerms(linear);
  store<i32>(term, weight);
  store<u32>(term, cell, 4);
  store<u32>(linear, term + TERM_BYTES, 8);
}

/** Gives its task. */
export function finishLinear(linear: usize, total: i32): i32 {
  const end = endOfTerms(linear);
  let least = 0;
  let most = 0;
  let ones = 0;
  let areUnits = true;
  largestTeam = 0;
  for (let team = linear + TERMS, ranks = TEAM_RANKS; team < end; ranks += 16) {
    const next = gatherTeam(team, end);
    largestTeam = max(largestTeam, <i32>load<u8>(team, 7));
    for (; team < next; team += TERM_BYTES) {
      const weight = weightOfTerm(team);
      least += min(weight, weight * size);
      most += max(weight, weight * size);
      ones += weight;
      if (abs(weight) > 1) areUnits = false;
      store<u32>(team, ranks, 8);
    }
  }
  store<i32>(linear, total - least);
  store<i32>(linear, most - total, 4);
  store<i32>(linear, total - ones, 12);
  store<i32>(linear, <i32>areUnits, 16);
  return because(BOUNDS, linear);
}
