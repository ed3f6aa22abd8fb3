/** What can pass for a letter or digit, and is typed on any keyboard. */
const PLAIN_TWINS: Record<string, string[]> = {
  b: ['d', 'lb'],
  c: ['e'],
  d: ['b', 'cl', 'dl'],
  e: ['c'],
  g: ['q'],
  h: ['lh'],
  i: ['l', '1'],
  k: ['lc', 'lk', 'ik'],
  l: ['i', '1'],
  m: ['n', 'rn', 'nn', 'rr'],
  n: ['m', 'r'],
  o: ['0'],
  q: ['g'],
  u: ['v'],
  v: ['u'],
  w: ['vv'],
  0: ['o'],
  1: ['l', 'i'],
  3: ['8'],
  6: ['9'],
  8: ['3'],
  9: ['6'],
  cl: ['d'],
  rn: ['m'],
  vv: ['w'],
};

/** Latin letters with a hook or stroke, turned ones and small capitals. Unicode does not take these apart. */
const RESHAPED: Record<string, string> = {
  a: 'ɑə',
  b: 'ɓƅʙ',
  c: 'ƈᴄ',
  d: 'đɖɗ',
  e: 'ɇ',
  f: 'ƒ',
  g: 'ɡɢǥ',
  h: 'ħɦⱨ',
  i: 'ıɨɩɪ',
  j: 'ɉʝ',
  k: 'ᴋⱪ',
  l: 'łɫ',
  m: 'ɱᴍ',
  n: 'ꞑ',
  o: 'øᴏ',
  p: 'ƥƿ',
  q: 'ʠ',
  r: 'ɍɼɽɾʀ',
  s: 'ʂꜱ',
  t: 'ŧƫ',
  u: 'ʉᴜ',
  v: 'ᴠᶌⱱⱴ',
  w: 'ᴡⱳ',
  y: 'ƴɏʏỿ',
  z: 'ƶʐᴢⱬ',
  2: 'ƻ',
  5: 'ƽ',
};

/** Cyrillic letters that pass for Latin ones. */
export const CYRILLIC: Record<string, string> = {
  a: 'а',
  b: 'ь',
  c: 'с',
  d: 'ԁ',
  e: 'е',
  h: 'һ',
  i: 'і',
  j: 'ј',
  k: 'к',
  l: 'ӏ',
  m: 'м',
  o: 'о',
  p: 'р',
  q: 'ԛ',
  s: 'ѕ',
  t: 'т',
  v: 'ѵ',
  w: 'ԝ',
  x: 'х',
  y: 'у',
};

const LATIN_BLOCKS = [
  [0xe0, 0x24f],
  [0x1e00, 0x1eff],
] as const;

function allTwins(): Map<string, string[]> {
  const twins = new Map(Object.entries(PLAIN_TWINS));
  const add = (from: string, to: string): void =>
    void twins.set(from, [...(twins.get(from) ?? []), to]);
  for (const [letter, glyphs] of Object.entries(RESHAPED))
    for (const glyph of glyphs) add(letter, glyph);
  for (const [first, last] of LATIN_BLOCKS) {
    for (let point = first; point <= last; point += 1) {
      const glyph = String.fromCodePoint(point);
      const [, letter] = /^([a-z])\p{M}$/u.exec(glyph.normalize('NFD')) ?? [];
      if (letter) add(letter, glyph);
    }
  }
  return twins;
}

const TWINS = allTwins();

/** The label with one twin put in: for one letter, or for several in a row of that letter's places. */
export function* withOneTwin(label: string): Generator<string> {
  for (const [letters, twins] of TWINS) {
    const parts = label.split(letters);
    for (let from = 1; from < parts.length; from += 1) {
      for (let to = from; to < parts.length; to += 1) {
        const before = parts.slice(0, from).join(letters);
        const after = parts.slice(to).join(letters);
        for (const twin of twins) yield [before, ...parts.slice(from, to), after].join(twin);
      }
    }
  }
}

/** `müller` as `muller`. */
export function withoutAccents(label: string): string {
  return label.normalize('NFD').replace(/\p{M}/gu, '');
}
