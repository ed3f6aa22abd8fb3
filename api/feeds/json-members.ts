import { readJsonRecords, type JsonRecord } from '../importers/json-records';
import type { RecordLimit } from '../importers/json-splitter';
import { UnreadableFile } from '../importers/report';
import type { TextFile } from '../platform/text-files/text-file';

const MAX_KEY_LENGTH = 100;

/** Blanks out all of a JSON object but some of its arrays. Line ends stay, so line numbers hold. */
class MemberFilter {
  private depth = 0;
  private inString = false;
  private isEscaped = false;
  /** The last string at the top level, which is the key of whatever opens next. */
  private key = '';
  private isKeeping = false;

  constructor(private readonly wanted: string | undefined) {}

  write(chunk: string): string {
    let kept = '';
    let start = 0;
    for (let index = 0; index < chunk.length; index += 1) {
      const character = chunk.charAt(index);
      const wasKeeping = this.isKeeping;
      if (this.inString) this.readString(character);
      else this.readStructure(character);
      if (this.isKeeping && !wasKeeping) start = index;
      else if (wasKeeping && !this.isKeeping) kept += chunk.slice(start, index + 1);
      else if (!wasKeeping && (character === '\n' || character === '\r')) kept += character;
    }
    return this.isKeeping ? kept + chunk.slice(start) : kept;
  }

  end(): void {
    if (this.depth !== 0)
      throw new UnreadableFile('The file is truncated: the JSON object is not closed.');
  }

  private readString(character: string): void {
    this.inString = this.isEscaped || character !== '"';
    this.isEscaped = !this.isEscaped && character === '\\';
    if (this.inString && this.depth === 1 && this.key.length < MAX_KEY_LENGTH)
      this.key += character;
  }

  private readStructure(character: string): void {
    if (character === '"') {
      this.inString = true;
      if (this.depth === 1) this.key = '';
    } else if (character === '{' || character === '[') {
      if (this.depth === 1)
        this.isKeeping = character === '[' && this.key === (this.wanted ?? this.key);
      this.depth += 1;
    } else if (character === '}' || character === ']') {
      this.depth -= 1;
      if (this.depth === 1) this.isKeeping = false;
    }
  }
}

/** Streams the items of the array under `key` in a JSON object, or of all its arrays. */
export function readJsonMembers(
  file: TextFile,
  key?: string,
  limit?: RecordLimit,
): AsyncIterable<JsonRecord> {
  const members: TextFile = {
    head: '[]',
    async *chunks() {
      const filter = new MemberFilter(key);
      for await (const chunk of file.chunks()) yield filter.write(chunk);
      filter.end();
    },
  };
  return readJsonRecords(members, limit);
}
