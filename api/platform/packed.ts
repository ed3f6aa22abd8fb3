import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { z } from 'zod';

/** A value as compressed JSON in base64. Scanner text repeats itself, and shrinks tenfold. */
export type Packed<Value> = string & { readonly holds?: Value };

export function pack<Value>(value: Value): Packed<Value> {
  return deflateRawSync(JSON.stringify(value), { level: 1 }).toString('base64');
}

export function unpack<Value>(packed: Packed<Value>): Value {
  const text = inflateRawSync(Buffer.from(packed, 'base64')).toString();
  return z.custom<Value>().parse(JSON.parse(text));
}

const BATCH_SIZE = 1000;
/** A batch of large items ends sooner, so that it stays one short transaction. */
const BATCH_CHARACTERS = 4_000_000;

/** A long list that keeps all but its last batch compressed. */
export class PackedList<Item> {
  length = 0;
  private readonly full: Packed<Item[]>[] = [];
  private last: Item[] = [];
  private characters = 0;

  /** `characters` is roughly the length of the item's texts. */
  push(item: Item, characters = 0): void {
    this.length += 1;
    this.characters += characters;
    if (this.last.push(item) < BATCH_SIZE && this.characters < BATCH_CHARACTERS) return;
    this.full.push(pack(this.last));
    this.last = [];
    this.characters = 0;
  }

  *batches(): Generator<Item[]> {
    for (const batch of this.full) yield unpack<Item[]>(batch);
    if (this.last.length > 0) yield this.last;
  }

  toArray(): Item[] {
    return [...this.batches()].flat();
  }
}
