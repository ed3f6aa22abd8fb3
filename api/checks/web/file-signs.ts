import { MASK } from './exchanges';

/** Says what a body is, in words that are safe to store. Undefined if it is something else. */
export type Recogniser = (body: Buffer) => string | undefined;

const MAX_NAMES = 20;

const MAGIC_BYTES: [what: string, offset: number, hex: string][] = [
  ['A ZIP archive', 0, '504b0304'],
  ['A gzip file', 0, '1f8b08'],
  ['A tar archive', 257, '7573746172'],
  ['A PostgreSQL dump', 0, '5047444d50'],
];

const SQL_DUMP =
  /^(-- (MySQL dump|MariaDB dump|PostgreSQL database( cluster)? dump|phpMyAdmin SQL Dump)|CREATE TABLE |INSERT INTO )/m;

/** Empty for markup, which is what a page that answers every path is made of. */
function plainTextOf(body: Buffer): string {
  const text = body.toString().trimStart();
  return text.startsWith('<') ? '' : text;
}

export const gitHead: Recogniser = (body) => {
  const text = plainTextOf(body).trimEnd();
  if (/^ref: refs\/\S{1,200}$/.test(text)) return text;
  return /^[\da-f]{40}$/.test(text) ? '[The id of a commit.]' : undefined;
};

export const envFile: Recogniser = (body) => {
  const lines = plainTextOf(body)
    // A quoted value may run over several lines, and past the end of what was read.
    .replace(/=[ \t]*(["'`])(?:\\.|(?!\1).)*(?:\1|$)/gs, '=')
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '' && !line.startsWith('#'));
  const names = lines.flatMap((line) => /^(?:export )?([a-z_]\w*) ?=/i.exec(line)?.[1] ?? []);
  if (names.length * 2 <= lines.length || !names.some((name) => /^[A-Z][A-Z\d_]+$/.test(name)))
    return undefined;
  // The last line of an unquoted key in Base64 would pass for a name, but has no underscore.
  const shown = names.filter((name) => /^[A-Z]{1,20}(_[A-Z]{1,20}){1,5}$/.test(name));
  return [
    ...shown.slice(0, MAX_NAMES).map((name) => `${name}=${MASK}`),
    `[Settings read: ${names.length}. No value is kept.]`,
  ].join('\n');
};

export const backup: Recogniser = (body) => {
  const [binary] =
    MAGIC_BYTES.find(([, at, hex]) => body.toString('hex', at, at + hex.length / 2) === hex) ?? [];
  const what = binary ?? (SQL_DUMP.test(plainTextOf(body)) ? 'An SQL dump' : undefined);
  return what && `[${what}, by its first bytes. None of it is kept.]`;
};

export function pageOf(product: string, ...signs: RegExp[]): Recogniser {
  return (body) =>
    signs.every((sign) => sign.test(body.toString())) ? `[The page of ${product}.]` : undefined;
}
