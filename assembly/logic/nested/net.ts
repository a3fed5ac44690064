// The position at the start of a search, in a form that the inner chains can search a thousand times over. Its
// candidates are numbered as nodes, so that a set of them is a few words. A choice is a cell, or a digit in a house:
// one of its nodes is true.
//
//   the state of a choice   how many of its nodes are alive << 16 | the sum of their numbers
//
// So the state tells the last node of a choice, and the partner of a node in a choice of two.

import { MAX_CELLS, MAX_SIZE } from "../../board/input";
import { MAX_HOUSES, cellCount, houseCell, houseCount, size } from "../../board/layout";
import { Table } from "../arrays";
import { MAX_CANDIDATES, bit, candidateOf, cellOf, countOf, digitOf, lowest } from "../bits";
import { firstPeer, houseInTurn, peerAt } from "../geometry";
import { digitsAt, placesOf, savedDigitsAt } from "../position";
import { PAIR_RIVALS, listPairRivals } from "../rules/pairs";
import { spend } from "../work";

export const MAX_NODES: i32 = 2048;
export const MAX_NODE_WORDS: i32 = MAX_NODES / 64;
export const MAX_CHOICES: i32 = MAX_CELLS + MAX_HOUSES * MAX_SIZE;
export const ONE_NODE: i32 = 1 << 16;

const CANDIDATES = changetype<Table<u16>>(memory.data(MAX_NODES * 2, 16));
const NODES = changetype<Table<u16>>(memory.data(MAX_CANDIDATES * 2, 16));
const RIVALS = memory.data(MAX_NODES * MAX_NODE_WORDS * 8, 16);
const CHOICE_STARTS = changetype<Table<i32>>(memory.data((MAX_CHOICES + 1) * 4, 16));
const MEMBERS = changetype<Table<u16>>(memory.data(MAX_NODES * 16 * 2, 16));
/** A cell, or `house << 5 | digit`. The cells come first. */
const SUBJECTS = changetype<Table<u16>>(memory.data(MAX_CHOICES * 2, 16));
const CHOICES_OF = changetype<Table<u16>>(memory.data(MAX_NODES * 16 * 2, 16)); // a node's count of choices, then those
const FULL_STATES = memory.data(MAX_CHOICES * 4, 16);

/** The nodes that are alive in the position last entered, and the state of each choice there. */
export const ALIVE = changetype<Table<u64>>(memory.data(MAX_NODE_WORDS * 8, 16));
export const STATES = changetype<Table<i32>>(memory.data(MAX_CHOICES * 4, 16));

export let netSize: i32 = 0;
export let netWords: i32 = 0;
export let choiceCount: i32 = 0;
export let cellChoices: i32 = 0;

@inline
export function candidateAt(node: i32): i32 {
  return CANDIDATES[node];
}

@inline
export function nodeOf(candidate: i32): i32 {
  return NODES[candidate];
}

/** One set in a table of sets of nodes. */
@inline
export function rowOf(table: usize, index: i32): Table<u64> {
  return changetype<Table<u64>>(table + ((index * netWords) << 3));
}

@inline
export function hasNode(set: Table<u64>, node: i32): bool {
  return ((set[node >> 6] >> node) & 1) != 0;
}

@inline
export function addNode(set: Table<u64>, node: i32): void {
  set[node >> 6] |= (<u64>1) << node;
}

/** The nodes that cannot be true with this one. */
@inline
export function rivalsOf(node: i32): Table<u64> {
  return rowOf(RIVALS, node);
}

/** The nodes of a choice are `memberAt(i)` from `firstMember(choice)` up to that of the next. */
@inline
export function firstMember(choice: i32): i32 {
  return CHOICE_STARTS[choice];
}

@inline
export function memberAt(index: i32): i32 {
  return MEMBERS[index];
}

@inline
export function subjectOfChoice(choice: i32): i32 {
  return SUBJECTS[choice];
}

@inline
export function aliveIn(choice: i32): i32 {
  return STATES[choice] >> 16;
}

@inline
export function choiceCountAt(node: i32): i32 {
  return CHOICES_OF[node << 4];
}

@inline
export function choiceAt(node: i32, index: i32): i32 {
  return CHOICES_OF[(node << 4) + index + 1];
}

function openChoice(subject: i32): void {
  SUBJECTS[choiceCount] = <u16>subject;
  CHOICE_STARTS[choiceCount + 1] = CHOICE_STARTS[choiceCount];
  changetype<Table<i32>>(FULL_STATES)[choiceCount++] = 0;
}

function addMember(node: i32): void {
  MEMBERS[CHOICE_STARTS[choiceCount]] = <u16>node;
  CHOICE_STARTS[choiceCount] += 1;
  changetype<Table<i32>>(FULL_STATES)[choiceCount - 1] += ONE_NODE + node;
  CHOICES_OF[node << 4] += 1;
  CHOICES_OF[(node << 4) + choiceCountAt(node)] = <u16>(choiceCount - 1);
}

function listRivals(node: i32): void {
  const cell = cellOf(candidateAt(node));
  const digit = digitOf(candidateAt(node));
  const rivals = rivalsOf(node);
  for (let rest = digitsAt(cell) & ~bit(digit); rest; rest &= rest - 1)
    addNode(rivals, nodeOf(candidateOf(cell, lowest(rest))));
  for (let i = firstPeer(cell); i < firstPeer(cell + 1); i++) {
    if (digitsAt(peerAt(i)) & bit(digit)) addNode(rivals, nodeOf(candidateOf(peerAt(i), digit)));
  }
  for (let i = 0, count = listPairRivals(cell, digit); i < count; i++) addNode(rivals, nodeOf(PAIR_RIVALS[i]));
  spend(firstPeer(cell + 1) - firstPeer(cell));
}

/** Takes the position as it stands. False if it has too many candidates. */
export function buildNet(): bool {
  netSize = choiceCount = 0;
  for (let cell = 0; cell < cellCount; cell++) {
    if (netSize + countOf(digitsAt(cell)) > MAX_NODES) return false;
    if (digitsAt(cell)) openChoice(cell);
    for (let rest = digitsAt(cell); rest; rest &= rest - 1) {
      CANDIDATES[netSize] = <u16>candidateOf(cell, lowest(rest));
      NODES[candidateAt(netSize)] = <u16>netSize;
      CHOICES_OF[netSize << 4] = 0;
      addMember(netSize++);
    }
  }
  cellChoices = choiceCount;
  for (let turn = 0; turn < houseCount; turn++) {
    const house = houseInTurn(turn);
    for (let digit = 0; digit < size; digit++) {
      if (placesOf(house, digit)) openChoice((house << 5) | digit);
      for (let rest = placesOf(house, digit); rest; rest &= rest - 1) {
        addMember(nodeOf(candidateOf(houseCell(house, lowest(rest)), digit)));
      }
    }
  }
  netWords = (netSize + 63) >> 6;
  memory.fill(RIVALS, 0, (netSize * netWords) << 3);
  for (let node = 0; node < netSize; node++) listRivals(node);
  return true;
}

/** Lists in `struck` the nodes that the position has lost since it was saved. */
export function listStruck(struck: Table<u64>): void {
  for (let word = 0; word < netWords; word++) struck[word] = 0;
  for (let cell = 0; cell < cellCount; cell++) {
    for (let rest = savedDigitsAt(cell) & ~digitsAt(cell); rest; rest &= rest - 1) {
      addNode(struck, nodeOf(candidateOf(cell, lowest(rest))));
    }
  }
}

/** Sets ALIVE and STATES to the position without these nodes. */
export function enterPosition(struck: Table<u64>): void {
  memory.copy(changetype<usize>(STATES), FULL_STATES, choiceCount << 2);
  spend(netSize);
  for (let word = 0; word < netWords; word++) {
    ALIVE[word] = ~struck[word] & (~(<u64>0) >> max(0, ((word + 1) << 6) - netSize));
    for (let rest = struck[word]; rest; rest &= rest - 1) {
      const node = (word << 6) + <i32>ctz(rest);
      for (let i = 0, count = choiceCountAt(node); i < count; i++) STATES[choiceAt(node, i)] -= ONE_NODE + node;
    }
  }
}
