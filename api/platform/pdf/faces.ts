import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create } from 'fontkit';
import { unwrapWoff } from './woff';

export type Weight = 'regular' | 'bold';

export interface Face {
  name: string;
  bytes: Buffer;
  has(codePoint: number): boolean;
}

const INTER_PARTS = [
  'latin',
  'latin-ext',
  'cyrillic',
  'cyrillic-ext',
  'greek',
  'greek-ext',
  'vietnamese',
];

/** Best first. DejaVu joins Arabic and has Hebrew, and Unifont has a plain form of nearly all the rest. */
function filesOf(inter: number, dejaVu: string): string[] {
  return [
    ...INTER_PARTS.map((part) => `@fontsource/inter/files/inter-${part}-${inter}-normal.woff`),
    `dejavu-fonts-ttf/ttf/${dejaVu}.ttf`,
    '@fontsource/unifont/files/unifont-latin-400-normal.woff',
  ];
}

const FILES: Record<Weight, string[]> = {
  regular: filesOf(400, 'DejaVuSans'),
  bold: filesOf(600, 'DejaVuSans-Bold'),
};

const loaded = new Map<string, Face>();

function load(file: string): Face {
  const stored = readFileSync(createRequire(import.meta.url).resolve(file));
  const bytes = file.endsWith('.woff') ? unwrapWoff(stored) : stored;
  const font = create(bytes);
  if (!('hasGlyphForCodePoint' in font)) throw new Error(`${file} is not one font.`);
  const face = {
    name: file,
    bytes,
    has: (codePoint: number) => font.hasGlyphForCodePoint(codePoint),
  };
  loaded.set(file, face);
  return face;
}

/** The first face that has a character. A font is read only once some text needs it. */
export function faceFor(codePoint: number, weight: Weight): Face | undefined {
  for (const file of FILES[weight]) {
    const face = loaded.get(file) ?? load(file);
    if (face.has(codePoint)) return face;
  }
  return undefined;
}
