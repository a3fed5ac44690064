// The graph that simple chains walk. A hop goes from a true candidate, over a weak link to one that is then false,
// and over a strong link to one that is then true. A strong link joins the only two digits of a cell (Y), or the
// only two places of a digit in a house (X).
//
//   hop   the false candidate << 16 | the true candidate

import { MAX_CELLS } from "../board/input";
import { cellCount, houseCell, houseCountAt } from "../board/layout";
import { Table } from "./arrays";
import { MAX_CANDIDATES, bit, candidateOf, cellOf, countOf, digitOf, lowest } from "./bits";
import { firstPeer, houseOf, membershipAt, peerAt, placeOf } from "./geometry";
import { digitsAt, placesOf } from "./position";
import { PAIR_RIVALS, listPairRivals } from "./rules/pairs";
import { isPlain } from "./touches";
import { giveUp, spend } from "./work";

export const X_LINKS: i32 = 1;
export const Y_LINKS: i32 = 2;
/** The weak links between candidates that a Pair forbids together. */
export const RULE_LINKS: i32 = 4;

const MAX_HOPS: i32 = 1 << 18;
const HOPS_A_CANDIDATE: i32 = 1024;
const MAX_PARTNERS: i32 = 7;

/** A candidate's count of strong links, then its partners. */
const PARTNERS = changetype<Table<u16>>(memory.data(MAX_CANDIDATES * 8 * 2, 16));
const LINKED_DIGITS = changetype<Table<u32>>(memory.data(MAX_CELLS * 4, 16));
const RIVALS = changetype<Table<u16>>(memory.data(MAX_CANDIDATES * 2, 16));
const HOP_RANGES = changetype<Table<i32>>(memory.data(MAX_CANDIDATES * 2 * 4, 16));
// These two have room past MAX_HOPS for the hops of one more candidate.
const HOPS = changetype<Table<u32>>(memory.data((MAX_HOPS + MAX_CANDIDATES * MAX_PARTNERS) * 4, 16));
const HOP_SOURCES = changetype<Table<u16>>(memory.data((MAX_HOPS + MAX_CANDIDATES * MAX_PARTNERS) * 2, 16));
const NODES = changetype<Table<u16>>(memory.data(MAX_CANDIDATES * 2, 16));

export let hopCount: i32 = 0;
/** The nodes are the candidates that take part, in order. With Y links alone, those are in cells of two digits. */
export let nodeCount: i32 = 0;

@inline
export function nodeAt(index: i32): i32 {
  return NODES[index];
}

@inline
export function partnerCount(candidate: i32): i32 {
  return PARTNERS[candidate << 3];
}

@inline
export function partnerAt(candidate: i32, index: i32): i32 {
  return PARTNERS[(candidate << 3) + index + 1];
}

@inline
export function firstHop(candidate: i32): i32 {
  return HOP_RANGES[candidate * 2];
}

@inline
export function hopsEnd(candidate: i32): i32 {
  return HOP_RANGES[candidate * 2 + 1];
}

@inline
export function hopFrom(hop: i32): i32 {
  return HOP_SOURCES[hop];
}

@inline
export function hopVia(hop: i32): i32 {
  return HOPS[hop] >> 16;
}

@inline
export function hopTo(hop: i32): i32 {
  return HOPS[hop] & 0xffff;
}

function findPartners(cell: i32, digit: i32, links: i32): i32 {
  const at = candidateOf(cell, digit) << 3;
  let count = 0;
  if (links & Y_LINKS && countOf(digitsAt(cell)) == 2) {
    PARTNERS[at + ++count] = <u16>candidateOf(cell, lowest(digitsAt(cell) ^ bit(digit)));
  }
  for (let i = 0; links & X_LINKS && i < houseCountAt(cell) && count < MAX_PARTNERS; i++) {
    const membership = membershipAt(cell, i);
    const places = placesOf(houseOf(membership), digit);
    if (countOf(places) != 2) continue;
    const partner = <u16>candidateOf(houseCell(houseOf(membership), lowest(places ^ bit(placeOf(membership)))), digit);
    if (!count || PARTNERS[at + 1] != partner) PARTNERS[at + ++count] = partner;
  }
  PARTNERS[at] = <u16>count;
  return count;
}

/** Adds the hops from a candidate over each of its RIVALS. */
@inline
function addHops(from: i32, rivals: i32): void {
  let end = hopCount;
  for (let rival = 0; rival < rivals; rival++) {
    const via = <i32>RIVALS[rival];
    for (let i = 0, count = partnerCount(via); i < count; i++) {
      const to = partnerAt(via, i);
      HOPS[end] = (via << 16) | to;
      HOP_SOURCES[end] = <u16>from;
      end += i32(to != from);
    }
  }
  hopCount = end;
}

function findHops(cell: i32, digit: i32, links: i32): void {
  const from = candidateOf(cell, digit);
  NODES[nodeCount++] = <u16>from;
  HOP_RANGES[from * 2] = hopCount;
  let rivals = 0;
  for (let rest = links & Y_LINKS ? LINKED_DIGITS[cell] & ~bit(digit) : 0; rest; rest &= rest - 1) {
    RIVALS[rivals++] = <u16>candidateOf(cell, lowest(rest));
  }
  for (let i = firstPeer(cell), end = firstPeer(cell + 1); i < end; i++) {
    RIVALS[rivals] = <u16>candidateOf(peerAt(i), digit);
    rivals += (LINKED_DIGITS[peerAt(i)] >> digit) & 1;
  }
  if (links & RULE_LINKS && !isPlain(cell)) {
    for (let i = 0, count = listPairRivals(cell, digit); i < count; i++) {
      RIVALS[rivals] = PAIR_RIVALS[i];
      rivals += (LINKED_DIGITS[cellOf(PAIR_RIVALS[i])] >> digitOf(PAIR_RIVALS[i])) & 1;
    }
  }
  addHops(from, rivals);
  HOP_RANGES[from * 2 + 1] = hopCount;
  spend(firstPeer(cell + 1) - firstPeer(cell));
}

/** Only `digits` take part. False if the graph is too large to hold. */
export function buildGraph(links: i32, digits: u32): bool {
  for (let cell = 0; cell < cellCount; cell++) {
    let linked: u32 = 0;
    for (
      let rest = links & X_LINKS || countOf(digitsAt(cell)) == 2 ? digitsAt(cell) & digits : 0;
      rest;
      rest &= rest - 1
    )
      if (findPartners(cell, lowest(rest), links)) linked |= rest & -rest;
    LINKED_DIGITS[cell] = linked;
  }
  hopCount = 0;
  nodeCount = 0;
  for (let cell = 0; cell < cellCount; cell++) {
    for (let rest = links & X_LINKS ? digitsAt(cell) & digits : LINKED_DIGITS[cell]; rest; rest &= rest - 1) {
      if (hopCount > MAX_HOPS - HOPS_A_CANDIDATE) {
        giveUp();
        return false;
      }
      findHops(cell, lowest(rest), links);
    }
  }
  return true;
}
