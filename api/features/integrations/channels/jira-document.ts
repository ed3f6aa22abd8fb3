import { plainLine, type Message } from '../message';

/** Two of these, with a message's own lines, fit the 32,767 characters of a Jira field. */
const SECTION_LENGTH = 4000;
const SECTION_PARAGRAPHS = 40;

export type Sections = [heading: string, text: string][];

function paragraph(text: string, marks?: object[]): object {
  return { type: 'paragraph', content: [{ type: 'text', text, marks }] };
}

/** A text node may not be empty. */
function paragraphs(lines: string[], maxLength: number): object[] {
  return lines
    .map((line) => plainLine(line, maxLength))
    .filter(Boolean)
    .map((line) => paragraph(line));
}

function section([heading, text]: Sections[number]): object[] {
  const lines = text.slice(0, SECTION_LENGTH + 1).split(/\n+/, SECTION_PARAGRAPHS);
  const body = paragraphs(lines, SECTION_LENGTH);
  const title = {
    type: 'heading',
    attrs: { level: 3 },
    content: [{ type: 'text', text: heading }],
  };
  return body.length > 0 ? [title, ...body] : [];
}

/** In Atlassian Document Format, where a mention or a link is a node that text cannot become. */
export function documentOf(
  { heading, title, lines, link }: Message,
  sections: Sections = [],
): object {
  return {
    type: 'doc',
    version: 1,
    content: [
      paragraph(heading, [{ type: 'strong' }]),
      ...paragraphs([title, ...lines], 500),
      ...sections.flatMap(section),
      ...(link ? [paragraph('Open', [{ type: 'link', attrs: { href: link } }])] : []),
    ],
  };
}
