// One inner chain: a node is taken as true, and followed until some choice has no node left.

import { cageCount, otherCount } from "../../board/layout";
import { lengthOf } from "../../board/primitives";
import { cellOf as memberOf } from "../../board/primitives";
import { asFalse, asTrue } from "../../shared/literal";
import { Table } from "../arrays";
import { candidateOf, cellOf, lowest } from "../bits";
import { placedAt, savedDigitsAt } from "../position";
import { isRuleWaiting, nextRule, wakeRulesAndCageAt } from "../rules/agenda";
import { filter } from "../rules/filter";
import { KEPT, MASKS, MAX_LENGTH } from "../rules/masks";
import { spend } from "../work";
import {
  ALIVE,
  MAX_CHOICES,
  MAX_NODES,
  MAX_NODE_WORDS,
  ONE_NODE,
  STATES,
  addNode,
  candidateAt,
  choiceAt,
  choiceCount,
  choiceCountAt,
  firstMember,
  hasNode,
  memberAt,
  netWords,
  nodeOf,
  rivalsOf,
} from "./net";

/** What may be used inside a nested chain. Each takes in those before it. */
export const enum Inner {
  /** Only the strong links that the position has, until one of them is emptied: a forcing chain. */
  Chain,
  /** The same, until any choice is emptied. Read backwards, that is a cell or region forcing chain. */
  Cases,
  /** Every node that is the last of a choice is true, and every further rule has its say: a dynamic chain. */
  Dynamic,
  /** Each node of a choice is followed in that way, and they all make one node false. */
  DynamicCases,
}

const LEFT = changetype<Table<i32>>(memory.data(MAX_CHOICES * 4, 16));
/** The true nodes. */
const QUEUE = changetype<Table<u16>>(memory.data(MAX_NODES * 2, 16));
/** For a true node, the literals on its line from the assumption. */
const LENGTHS = changetype<Table<u16>>(memory.data(MAX_NODES * 2, 16));

// What the last trial found.
export const LIVE = changetype<Table<u64>>(memory.data(MAX_NODE_WORDS * 8, 16));
export const MADE_TRUE = changetype<Table<u64>>(memory.data(MAX_NODE_WORDS * 8, 16));
/**
 * For a true literal, the choice that it was the last of, or -1 for the assumption. For a false one, the true node
 * that it clashes with, or the complement of a primitive.
 */
export const REASONS = changetype<Table<i32>>(memory.data(MAX_NODES * 2 * 4, 16));
/** For each literal, its place in the order in which they were found. */
export const TIMES = changetype<Table<u16>>(memory.data(MAX_NODES * 2 * 2, 16));
export let assumed: i32 = 0;
/** The choice that was emptied, and the node that went last. */
export let emptied: i32 = 0;
export let lastNode: i32 = 0;

let inner: Inner = Inner.Chain;
let trueCount: i32 = 0;
let time: u16 = 0;
/** The fewest literals on the lines to an emptied choice, or 0. */
let best: i32 = 0;

/** The literals on the lines to each node of an emptied choice. */
function sizeOfLines(choice: i32): i32 {
  let total = 0;
  for (let at = firstMember(choice); at < firstMember(choice + 1); at++) {
    if (hasNode(ALIVE, memberAt(at))) total += <i32>LENGTHS[REASONS[asFalse(memberAt(at))]] + 1;
  }
  return total;
}

@inline
function makeTrue(node: i32, choice: i32, length: i32): void {
  addNode(MADE_TRUE, node);
  REASONS[asTrue(node)] = choice;
  TIMES[asTrue(node)] = time++;
  LENGTHS[node] = <u16>length;
  QUEUE[trueCount++] = <u16>node;
}

/** Takes a node that has left LIVE out of its choices. True if that ends the trial. */
@inline
function makeFalse(node: i32, reason: i32, length: i32): bool {
  REASONS[asFalse(node)] = reason;
  TIMES[asFalse(node)] = time++;
  for (let i = 0, count = choiceCountAt(node); i < count; i++) {
    const choice = choiceAt(node, i);
    const state = LEFT[choice] - ONE_NODE - node;
    LEFT[choice] = state;
    if (state >= 2 * ONE_NODE) continue;
    const isStrong = inner == Inner.Dynamic || STATES[choice] < 3 * ONE_NODE;
    if (state) {
      if (isStrong && !hasNode(MADE_TRUE, state - ONE_NODE)) makeTrue(state - ONE_NODE, choice, length + 1);
    } else if (isStrong || (inner == Inner.Cases && (!best || sizeOfLines(choice) < best))) {
      emptied = choice;
      lastNode = node;
      best = inner == Inner.Dynamic ? 1 : sizeOfLines(choice);
      if (isStrong) return true;
    }
  }
  return false;
}

function followTrue(cause: i32, withRules: bool): bool {
  const rivals = rivalsOf(cause);
  const length = <i32>LENGTHS[cause] + 1;
  for (let word = 0; word < netWords; word++) {
    let rest = rivals[word] & LIVE[word];
    LIVE[word] ^= rest;
    spend(1 + 4 * <i32>popcnt(rest));
    for (; rest; rest &= rest - 1) {
      const node = (word << 6) + <i32>ctz(rest);
      if (makeFalse(node, cause, length)) return true;
      if (withRules) wakeRulesAndCageAt(cellOf(candidateAt(node)));
    }
  }
  return false;
}

function liveDigits(cell: i32): u32 {
  let digits: u32 = 0;
  for (let rest = savedDigitsAt(cell); rest; rest &= rest - 1) {
    if (hasNode(LIVE, nodeOf(candidateOf(cell, lowest(rest))))) digits |= rest & -rest;
  }
  return digits;
}

function followRule(primitive: i32): bool {
  const length = lengthOf(primitive);
  if (length > MAX_LENGTH) return false;
  spend(4 * length);
  for (let i = 0; i < length; i++) MASKS[i] = liveDigits(memberOf(primitive, i)) | placedAt(memberOf(primitive, i));
  filter(primitive);
  for (let i = 0; i < length; i++) {
    const cell = memberOf(primitive, i);
    if (KEPT[i] == MASKS[i]) continue;
    for (let rest = liveDigits(cell) & ~KEPT[i]; rest; rest &= rest - 1) {
      const node = nodeOf(candidateOf(cell, lowest(rest)));
      LIVE[node >> 6] ^= (<u64>1) << node;
      if (makeFalse(node, ~primitive, 0)) return true;
    }
    wakeRulesAndCageAt(cell);
  }
  return false;
}

/**
 * Takes a node as true in the position last entered. 0 if nothing comes of it; else, for the static kinds, the size
 * of the proof that it is false.
 */
export function tryNode(node: i32, kind: Inner): i32 {
  memory.copy(changetype<usize>(LEFT), changetype<usize>(STATES), choiceCount << 2);
  for (let word = 0; word < netWords; word++) {
    LIVE[word] = ALIVE[word];
    MADE_TRUE[word] = 0;
  }
  spend(16);
  inner = kind;
  assumed = node;
  trueCount = best = time = 0;
  makeTrue(node, -1, 1);
  const withRules = otherCount + cageCount > 0 && kind == Inner.Dynamic;
  for (let next = 0; next < trueCount || isRuleWaiting();) {
    if (next == trueCount) {
      if (followRule(nextRule())) break;
      continue;
    }
    const cause = <i32>QUEUE[next++];
    // Any further choice has at least three lines, and one of them this long.
    if ((best && <i32>LENGTHS[cause] + 5 >= best) || followTrue(cause, withRules)) break;
  }
  while (isRuleWaiting()) nextRule();
  return best;
}
