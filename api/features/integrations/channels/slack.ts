import type { Message } from '../message';
import { chatLines } from './chat-text';
import { call, type Accepted, type Line } from './exchange';

function escaped(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

function plain(text: string): object {
  return { type: 'plain_text', text: escaped(text), emoji: false };
}

/** Users' text is only ever `plain_text`. It stays out of `text`, which Slack reads for mentions. */
function payloadOf(message: Message): object {
  const { heading, link } = message;
  const footer = link && { type: 'mrkdwn', text: `<${escaped(link)}|Open>`, verbatim: true };
  return {
    text: heading,
    unfurl_links: false,
    blocks: [
      { type: 'header', text: plain(heading) },
      ...chatLines(message)
        .filter(Boolean)
        .map((line) => ({ type: 'section', text: plain(line) })),
      ...(footer ? [{ type: 'context', elements: [footer] }] : []),
    ],
  };
}

export async function sendToSlack(line: Line, message: Message): Promise<Accepted> {
  const { status } = await call(line, {
    json: payloadOf(message),
    perSecond: 1,
    reasonOf: (body) => /^[a-z_]{1,60}$/.exec(body)?.[0],
  });
  return { httpStatus: status, note: 'Posted.' };
}
