import bidiFactory from 'bidi-js';
import { faceFor, type Face, type Weight } from './faces';

/** A stretch of one line in one face and one direction. */
export interface Run {
  text: string;
  face: Face;
  /** Odd for right to left. */
  level: number;
}

const bidi = bidiFactory();
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;
const MISSING = '\ufffd';

/** Text as it may be set: nothing invisible that could reorder or hide its neighbours. */
export function printable(text: string): string {
  return text
    .toWellFormed()
    .normalize()
    .replace(/\r\n?/g, '\n')
    .replace(/\t/g, ' ')
    .replace(/[^\P{Cc}\n]|\p{Cf}|\p{Variation_Selector}/gu, '');
}

/** Reverses each stretch at or above a level, from the deepest up, as Unicode's rule L2 has it. */
function inVisualOrder(runs: Run[], level = 1): Run[] {
  const ordered: Run[] = [];
  let stretch: Run[] = [];
  for (const run of [...runs, undefined]) {
    if (run && run.level >= level) {
      stretch.push(run);
      continue;
    }
    if (stretch.length > 0) ordered.push(...inVisualOrder(stretch, level + 1).reverse());
    stretch = [];
    if (run) ordered.push(run);
  }
  return ordered;
}

/** The font reverses a run by its script, which one of only spaces and signs does not have. */
function oriented(run: Run): Run {
  const isReversed = run.level % 2 === 1;
  return isReversed === RIGHT_TO_LEFT.test(run.text)
    ? run
    : { ...run, text: [...run.text].reverse().join('') };
}

/** One line of printable text, from left to right. */
export function runsOf(line: string, weight: Weight): Run[] {
  const levels = RIGHT_TO_LEFT.test(line) ? bidi.getEmbeddingLevels(line).levels : undefined;
  const runs: Run[] = [];
  let index = 0;
  for (const written of line) {
    const level = levels?.[index] ?? 0;
    index += written.length;
    const wanted = (level % 2 === 1 && bidi.getMirroredCharacter(written)) || written;
    const codePoint = wanted.codePointAt(0) ?? 0;
    const last = runs.at(-1);
    const staysWithLast = last && /[\p{M} ]/u.test(wanted) && last.face.has(codePoint);
    const own = staysWithLast ? last.face : faceFor(codePoint, weight);
    const face = own ?? faceFor(MISSING.charCodeAt(0), weight);
    if (!face) continue;
    const text = own ? wanted : MISSING;
    if (last?.face === face && last.level === level) last.text += text;
    else runs.push({ text, face, level });
  }
  return levels ? inVisualOrder(runs).map(oriented) : runs;
}
