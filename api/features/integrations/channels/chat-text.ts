import { defangWithin } from '../../takedowns/defang';
import { plainLine, type Message } from '../message';

/** Escaping can make a line five times as long, which still fits Slack's 3,000 characters. */
const LINE_LENGTH = 500;

/** A message's title and lines. A chat client would make a link of a look-alike's address. */
export function chatLines({ title, lines, assets }: Message): string[] {
  return [title, ...lines].map((line) =>
    plainLine(
      assets.reduce((text, asset) => defangWithin(text, asset), defangWithin(line, '')),
      LINE_LENGTH,
    ),
  );
}
