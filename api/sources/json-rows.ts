import { StringDecoder } from 'node:string_decoder';
import { setImmediate } from 'node:timers/promises';
import type { z } from 'zod';
import { JsonSplitter } from '../importers/json-splitter';
import { UnreadableFile } from '../importers/report';
import type { HttpReply } from '../platform/outbound/http';
import { parseJson, requireSuccess, tooLarge, unreadable } from './asking';

const SLICE_BYTES = 64 * 1024;

/** The items of a JSON array, one at a time. A cut reply gives those it has before it fails. */
export async function* rowsOf<Row>(reply: HttpReply, schema: z.ZodType<Row>): AsyncGenerator<Row> {
  const { body } = reply;
  requireSuccess(reply);
  if (!/^\s*\[/.test(body.toString('utf8', 0, 100))) throw unreadable(reply);
  const splitter = new JsonSplitter('spread');
  const decoder = new StringDecoder();
  try {
    for (let start = 0; start < body.length; start += SLICE_BYTES) {
      for (const piece of splitter.write(
        decoder.write(body.subarray(start, start + SLICE_BYTES)),
      )) {
        const row = parseJson(piece.text ?? '', schema);
        if (row === undefined) throw unreadable(reply);
        yield row;
      }
      await setImmediate();
    }
    if (reply.isCut) throw tooLarge(reply);
    // This refuses an array that is not closed.
    splitter.end().next();
  } catch (error) {
    throw error instanceof UnreadableFile ? unreadable(reply) : error;
  }
}
