import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';

/** Counted from 0, ends included. */
interface Merge {
  column: number;
  from: number;
  to: number;
}

const SHEET = /<(?:\w+:)?sheet\s[^<>]*(?:\/>|><\/(?:\w+:)?sheet>)/g;
const RELATIONSHIP = /<(?:\w+:)?Relationship\s[^<>]*>/g;
const MERGE = /<(?:\w+:)?mergeCell ref="([A-Z]{1,3})(\d+):[A-Z]+(\d+)"/g;
const ERROR_CELL = /(<(?:\w+:)?c\s[^<>]*?\bt=)"e"(?=[^<>]*(?<!\/)>(?!<\/))/g;
/** As programs write a formula, leaving it to the spreadsheet to work out. */
const UNCALCULATED_CELL =
  /<c (r="\w+")(?: s="\d+")?(?: t="n")?><f(?: [^<>]*)?(?:\/>|>[^<]*<\/f>)(?:<v ?\/>|<v><\/v>)?<\/c>/g;

function attributeOf(tag: string, name: string): string {
  return new RegExp(`\\s${name}=["']([^"']*)`).exec(tag)?.[1] ?? '';
}

function mergesIn(xml: string): Merge[] {
  return Array.from(xml.matchAll(MERGE), ([, letters = '', from, to]) => ({
    column: Array.from(letters).reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0) - 1,
    from: Number(from) - 1,
    to: Number(to) - 1,
  }));
}

/**
 * The library fails on a sheet that is a chart, reads hidden sheets, and takes a failed formula for
 * an empty cell. This drops those sheets and spells the failures out. `merges` are by worksheet.
 */
export function prepareWorkbook(archive: Uint8Array): { prepared: ArrayBuffer; merges: Merge[][] } {
  const parts = unzipSync(archive, { filter: ({ name }) => /\.(xml|rels)$/.test(name) });
  const textOf = (path: string): string => strFromU8(parts[path] ?? new Uint8Array());
  const relationships = textOf('xl/_rels/workbook.xml.rels').match(RELATIONSHIP) ?? [];
  const merges: Merge[][] = [];
  const workbook = textOf('xl/workbook.xml').replace(SHEET, (sheet) => {
    const id = attributeOf(sheet, '\\w+:id');
    const link = relationships.find((one) => attributeOf(one, 'Id') === id) ?? '';
    const isOther = /(chart|dialog|macro)sheet$/i.test(attributeOf(link, 'Type'));
    if (isOther || /hidden/i.test(attributeOf(sheet, 'state'))) return '';
    const path = attributeOf(link, 'Target').replace(/^(\/xl\/)?/, 'xl/');
    const xml = textOf(path);
    merges.push(mergesIn(xml));
    const spelled = xml
      .replace(ERROR_CELL, '$1"str"')
      .replace(UNCALCULATED_CELL, '<c $1 t="str"><v>#CALC!</v></c>');
    if (spelled !== xml) parts[path] = strToU8(spelled);
    return sheet;
  });
  parts['xl/workbook.xml'] = strToU8(workbook);
  return { prepared: new Uint8Array(zipSync(parts, { level: 0 })).buffer, merges };
}
