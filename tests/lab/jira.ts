import { z } from 'zod';
import { rateLimit, startReceiver, type Answer } from './receivers';

export const JIRA_ACCOUNT = {
  email: 'robot@work.example',
  api_token: 'hush-jira-token',
  project_key: 'SEC',
};

const mark = z.union([
  z.strictObject({ type: z.literal('strong') }),
  z.strictObject({ type: z.literal('link'), attrs: z.strictObject({ href: z.url() }) }),
]);
const content = z.array(
  z.strictObject({
    type: z.literal('text'),
    text: z.string().min(1),
    marks: z.array(mark).optional(),
  }),
);
const block = z.union([
  z.strictObject({ type: z.literal('paragraph'), content }),
  z.strictObject({
    type: z.literal('heading'),
    attrs: z.object({ level: z.int().min(1).max(6) }),
    content,
  }),
]);
const document = z
  .strictObject({ type: z.literal('doc'), version: z.literal(1), content: z.array(block) })
  .refine((whole) => JSON.stringify(whole).length <= 32_767, 'CONTENT_LIMIT_EXCEEDED');
const newIssue = z.strictObject({
  project: z.strictObject({ key: z.literal('SEC', 'valid project is required') }),
  issuetype: z.strictObject({ name: z.enum(['Task', 'Bug'], 'Specify a valid issue type') }),
  summary: z
    .string()
    .min(1)
    .max(255)
    .regex(/^[^\r\n]*$/),
  description: document,
  labels: z.array(z.string().regex(/^\S{1,255}$/)),
});

function refusal({ issues }: z.ZodError): Answer {
  const errors = Object.fromEntries(issues.map(({ path, message }) => [path[0], message]));
  return [400, { errorMessages: [], errors }];
}

/** The part of Jira Cloud's REST API that an integration calls, with one project. */
export async function startJira() {
  const issues = [];
  const isOverLimit = rateLimit(10, 10);
  const login = `Basic ${btoa(`${JIRA_ACCOUNT.email}:${JIRA_ACCOUNT.api_token}`)}`;
  const existing = () => issues.filter(({ isDeleted }) => !isDeleted);
  const receiver = await startReceiver(({ method, path, headers, body }) => {
    if (headers.authorization !== login)
      return [401, 'Client must be authenticated to access this resource.'];
    if (isOverLimit()) return [429, '', { 'retry-after': '1' }];
    const call = `${method} ${path.replace('/rest/api/3/', '')}`;
    if (call === 'GET project/SEC')
      return [200, { key: 'SEC', issueTypes: [{ name: 'Task' }, { name: 'Bug' }] }];
    if (call === 'POST search/jql') {
      const [, label] = /^project = "\w+" AND labels = "([\w-]+)"$/.exec(body.jql) ?? [];
      if (!label) return [400, { errorMessages: ['Error in the JQL Query'] }];
      const matches = existing().filter(({ labels }) => labels.includes(label));
      return [200, { issues: matches.map(({ id, key }) => ({ id, key })), isLast: true }];
    }
    if (call === 'POST issue') {
      const { data, error } = newIssue.safeParse(body.fields);
      if (error) return refusal(error);
      const names = { id: String(10_001 + issues.length), key: `SEC-${issues.length + 1}` };
      issues.push({ ...names, ...data, category: 'new', comments: [] });
      return [201, names];
    }
    if (call === 'POST issue/bulkfetch') {
      if (body.issueIdsOrKeys.length > 100) return [400, { errorMessages: ['Too many issues'] }];
      const asked = existing().filter(({ id }) => body.issueIdsOrKeys.includes(id));
      const shown = asked.map(({ id, key, category }) => ({
        id,
        key,
        fields: { status: { statusCategory: { key: category } } },
      }));
      return [200, { issues: shown, issueErrors: [] }];
    }
    const issue = existing().find(({ id }) => call === `POST issue/${id}/comment`);
    if (!issue) return [404, { errorMessages: ['It does not exist, or you may not see it.'] }];
    const { data, error } = document.safeParse(body.body);
    if (error) return refusal(error);
    issue.comments.push(data);
    return [201, { id: String(issue.comments.length) }];
  });
  return { ...receiver, issues };
}
