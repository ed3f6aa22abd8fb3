import { stripVTControlCharacters } from 'node:util';
import { withPlainLineEnds, type TextFile } from '../platform/text-files/text-file';
import { UnreadableFile } from './report';

const MAX_LINE_LENGTH = 1024 * 1024;
const MAX_LINES = 5_000_000;

/** The lines that are not blank, without the colours of a console. */
export async function* readLines(file: TextFile): AsyncGenerator<{ row: number; text: string }> {
  let row = 0;
  let rest = '';
  function* numbered(lines: string[]): Generator<{ row: number; text: string }> {
    for (const line of lines) {
      row += 1;
      if (line.trim() !== '') yield { row, text: stripVTControlCharacters(line) };
    }
  }
  for await (const chunk of withPlainLineEnds(file)) {
    const lines = (rest + chunk).split('\n');
    rest = lines.pop() ?? '';
    yield* numbered(lines);
    if (row > MAX_LINES)
      throw new UnreadableFile(
        `The file has more than ${MAX_LINES.toLocaleString('en')} lines. Split it into parts.`,
      );
    if (rest.length > MAX_LINE_LENGTH) throw new UnreadableFile(`Line ${row + 1} is over 1 MB.`);
  }
  yield* numbered([rest]);
}
