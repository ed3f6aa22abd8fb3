import { z } from 'zod';
import type { Settings } from '../platform/settings/settings';
import { askSource, jsonOf, type SourceAccess } from './asking';

const REPLY_WITHIN_MS = 120_000;

const completion = z.object({
  choices: z.tuple(
    [z.object({ message: z.object({ content: z.string().trim().min(1) }) })],
    z.unknown(),
  ),
});

export interface ModelAccess extends SourceAccess {
  settings: Pick<Settings, 'sources' | 'aiModel'>;
}

/** The reply of an endpoint that speaks OpenAI's chat completions. The caller removes secrets first. */
export async function askModel(
  access: ModelAccess,
  prompt: { instructions: string; text: string },
): Promise<string> {
  const { onRequest } = access;
  // What the model says is about one customer, and so stays out of the request log.
  const discreet: SourceAccess = {
    ...access,
    onRequest: (note) => onRequest?.(note.status === null ? note : { ...note, body: '' }),
  };
  const reply = await askSource(discreet, 'language_model', '/chat/completions', {
    timeoutMs: REPLY_WITHIN_MS,
    json: {
      model: access.settings.aiModel,
      messages: [
        { role: 'system', content: prompt.instructions },
        { role: 'user', content: prompt.text },
      ],
    },
  });
  return jsonOf(reply, completion).choices[0].message.content;
}
