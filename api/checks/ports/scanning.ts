import pLimit from 'p-limit';
import { chunksOf } from '../../platform/chunks';
import type { PortState } from '../../platform/outbound/knocking';
import type { Outbound } from '../../platform/outbound/outbound';

export const PORTS_IN_A_TURN = 20;
/** One check takes at most half of the turns. */
export const TURNS_OF_A_CHECK = 25;

/** Long enough for the system to send a lost SYN again. */
const ANSWER_WITHIN_MS = 1500;
const SECOND_TRY_WITHIN_MS = 4000;

/** All the scans in this process share 50 turns, and so hold at most 1,000 sockets. */
export const inTurn = pLimit(2 * TURNS_OF_A_CHECK);

/** Maps a few at a time, and starts no more once one has failed. */
export async function mapFew<Item, Result>(
  items: readonly Item[],
  atATime: number,
  map: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const limit = pLimit(atATime);
  try {
    return await limit.map(items, (item) => map(item));
  } finally {
    limit.clearQueue();
  }
}

async function knockAll(
  outbound: Outbound,
  address: string,
  ports: readonly number[],
  timeoutMs: number,
): Promise<PortState[]> {
  const turns = [...chunksOf(ports, PORTS_IN_A_TURN)];
  const states = await mapFew(turns, TURNS_OF_A_CHECK, (turn) =>
    inTurn(() => outbound.knock(address, turn, timeoutMs)),
  );
  return states.flat();
}

export interface PortScan {
  open: number[];
  /** Some port accepted or refused, so the host can be reached. */
  hasAnswered: boolean;
}

/** A port in `expected` that stays silent gets a second, longer try. */
export async function scanPorts(
  outbound: Outbound,
  address: string,
  ports: readonly number[],
  expected: readonly number[],
): Promise<PortScan> {
  const states = await knockAll(outbound, address, ports, ANSWER_WITHIN_MS);
  const missed = expected.filter((port) => states[ports.indexOf(port)] === 'silent');
  const again = await knockAll(outbound, address, missed, SECOND_TRY_WITHIN_MS);
  return {
    open: [
      ...ports.filter((_, index) => states[index] === 'open'),
      ...missed.filter((_, index) => again[index] === 'open'),
    ].sort((left, right) => left - right),
    hasAnswered: [...states, ...again].some((state) => state !== 'silent'),
  };
}
