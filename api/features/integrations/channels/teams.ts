import type { Message } from '../message';
import { chatLines } from './chat-text';
import { call, type Accepted, type Line } from './exchange';

/** Unlike a TextBlock or a Fact, a TextRun has no Markdown. It does expand `{{DATE(…)}}`. */
function paragraph(text: string, style: object = {}): object {
  const run = { type: 'TextRun', text: text.replace(/\{(?=\{)/g, '{ '), ...style };
  return { type: 'RichTextBlock', inlines: [run] };
}

function payloadOf(message: Message): object {
  const { heading, link } = message;
  const content = {
    $schema: 'http://adaptivecards.io/schemas/adaptive-card.json',
    type: 'AdaptiveCard',
    version: '1.4',
    body: [
      paragraph(heading, { size: 'Medium', weight: 'Bolder' }),
      ...chatLines(message).map((line) => paragraph(line)),
    ],
    actions: link ? [{ type: 'Action.OpenUrl', title: 'Open', url: link }] : [],
  };
  return {
    type: 'message',
    attachments: [
      { contentType: 'application/vnd.microsoft.card.adaptive', contentUrl: null, content },
    ],
  };
}

export async function sendToTeams(line: Line, message: Message): Promise<Accepted> {
  const { status } = await call(line, { json: payloadOf(message), perSecond: 2 });
  return {
    httpStatus: status,
    note: "Accepted. The workflow's run history shows whether it was posted.",
  };
}
