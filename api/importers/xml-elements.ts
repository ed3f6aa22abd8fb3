import { SaxesParser, type SaxesTagPlain } from 'saxes';
import type { TextFile } from '../platform/text-files/text-file';
import { UnreadableFile } from './report';
import { storableLine } from './storable';

export interface XmlElement {
  name: string;
  attributes: Record<string, string>;
  children: XmlElement[];
  text: string;
}

const MAX_DEPTH = 100;
const MAX_ELEMENT_MEGABYTES = 32;
/** Room for a host with every TCP and UDP port listed. */
const MAX_DESCENDANTS = 1_000_000;

export function childOf(parent: XmlElement | undefined, name: string): XmlElement | undefined {
  return parent?.children.find((child) => child.name === name);
}

export function childrenOf(parent: XmlElement | undefined, name: string): XmlElement[] {
  return parent?.children.filter((child) => child.name === name) ?? [];
}

/** The text of the child at the end of these names. Empty when there is none. */
export function textOf(parent: XmlElement | undefined, ...names: string[]): string {
  return names.reduce(childOf, parent)?.text.trim() ?? '';
}

/** The name of the root element, when the text is well-formed XML up to there. */
export function xmlRootOf(head: string): string | undefined {
  let root: string | undefined;
  const parser = new SaxesParser();
  parser.on('opentagstart', (tag) => {
    root ??= tag.name;
  });
  try {
    parser.write(head);
  } catch {
    // Damage is reported, with its line, when the file is read.
  }
  return root;
}

/** Builds trees for the wanted elements only, so that memory follows one record, not the file. */
class ElementCollector {
  private readonly parser = new SaxesParser();
  private readonly openPaths: string[] = [];
  private readonly building: XmlElement[] = [];
  private readonly finished: XmlElement[] = [];
  private descendants = 0;
  private heldSince = 0;
  private written = 0;
  private skippedLines = 0;
  private rootClosed = false;

  constructor(
    private readonly wanted: string[],
    private readonly opened: string[],
  ) {
    this.parser.on('doctype', (doctype) => this.checkDoctype(doctype));
    this.parser.on('opentag', (tag) => this.open(tag));
    this.parser.on('closetag', () => this.close());
    this.parser.on('text', (text) => this.addText(text));
    this.parser.on('cdata', (text) => this.addText(text));
    this.parser.on('error', (error) => this.refuseMalformed(error));
  }

  write(chunk: string): XmlElement[] {
    const text = this.written === 0 ? this.skipLeadingSpace(chunk) : chunk;
    this.written += text.length;
    this.parser.write(text);
    const isTooLong = this.written - this.heldSince > MAX_ELEMENT_MEGABYTES * 1024 * 1024;
    if (isTooLong || this.descendants > MAX_DESCENDANTS) {
      throw new UnreadableFile(`One XML element, around line ${this.line}, is too large to read.`);
    }
    return this.finished.splice(0);
  }

  end(): void {
    if (this.rootClosed) return;
    throw new UnreadableFile(
      `The file is truncated: the XML stops at line ${this.line}, before its closing tag. ` +
        'The scan or the copy was probably interrupted.',
    );
  }

  private get line(): number {
    return this.parser.line + this.skippedLines;
  }

  /** XML forbids space before its declaration, but pasting into an editor often leaves some. */
  private skipLeadingSpace(chunk: string): string {
    const text = chunk.trimStart();
    this.skippedLines += chunk.slice(0, chunk.length - text.length).split('\n').length - 1;
    return text;
  }

  /** The parser neither expands nor fetches anything. Refusing here gives the clearer message. */
  private checkDoctype(doctype: string): void {
    if (!doctype.includes('<!ENTITY')) return;
    throw new UnreadableFile(
      'The XML declares entities, which scanners do not write and which are never expanded.',
    );
  }

  private refuseMalformed(error: Error): never {
    const cause = this.rootClosed
      ? 'more follows the end of the report. Send one scan in each file.'
      : storableLine(error.message.replace(/^\d+:\d+: /, ''));
    throw new UnreadableFile(`The XML is malformed at line ${this.line}: ${cause}`);
  }

  private open({ name, attributes }: SaxesTagPlain): void {
    if (this.openPaths.length >= MAX_DEPTH) {
      throw new UnreadableFile(
        `The XML is nested more than ${MAX_DEPTH} levels deep at line ${this.line}.`,
      );
    }
    const path = `${this.openPaths.at(-1) ?? ''}/${name}`;
    this.openPaths.push(path);
    const parent = this.building.at(-1);
    const element: XmlElement = { name, attributes, children: [], text: '' };
    if (!parent && this.opened.includes(path)) this.finished.push(element);
    if (!parent && !this.wanted.includes(path)) return;
    parent?.children.push(element);
    this.building.push(element);
    this.descendants += 1;
  }

  private close(): void {
    this.openPaths.pop();
    this.rootClosed = this.openPaths.length === 0;
    const element = this.building.pop();
    if (this.building.length > 0) return;
    if (element) this.finished.push(element);
    this.descendants = 0;
    this.heldSince = this.written;
  }

  private addText(text: string): void {
    const element = this.building.at(-1);
    if (element) element.text += text;
  }
}

/**
 * Streams the elements at the given paths, such as `/nmaprun/host`, each with its descendants. Those
 * at the paths in `opened` come as they begin, with their attributes only.
 */
export async function* readXmlElements(
  file: TextFile,
  paths: string[],
  opened: string[] = [],
): AsyncGenerator<XmlElement, void> {
  const collector = new ElementCollector(paths, opened);
  for await (const chunk of file.chunks()) yield* collector.write(chunk);
  collector.end();
}
