import { z } from 'zod';
import { OutboundFailure } from '../../../platform/outbound/failure';
import { plainLine } from '../message';
import type { JiraProject } from '../tables';
import { call, type Line } from './exchange';

export const ISSUES_A_FETCH = 100;

const issue = z.object({
  id: z.string().regex(/^\d{1,20}$/),
  key: z.string().regex(/^\w{1,50}-\d{1,20}$/),
});
export type Issue = z.infer<typeof issue>;

const issueWithStatus = issue.extend({
  fields: z.object({ status: z.object({ statusCategory: z.object({ key: z.string() }) }) }),
});

const complaint = z.object({
  errorMessages: z.array(z.string()).default([]),
  errors: z.record(z.string(), z.string()).default({}),
});

function parsed<Value>(schema: z.ZodType<Value>, body: string): Value | undefined {
  try {
    return schema.safeParse(JSON.parse(body)).data;
  } catch {
    return undefined;
  }
}

function reasonOf(body: string): string | undefined {
  const given = parsed(complaint, body);
  return (
    given && plainLine([...given.errorMessages, ...Object.values(given.errors)].join(' '), 500)
  );
}

/** The calls of Jira Cloud's REST API, version 3, that an integration makes. */
export class JiraClient {
  constructor(
    private readonly line: Line,
    readonly project: JiraProject,
  ) {}

  async issueTypes(): Promise<string[]> {
    const reply = z.object({ issueTypes: z.array(z.object({ name: z.string() })) });
    const { issueTypes } = await this.ask(`project/${this.project.project_key}`, reply);
    return issueTypes.map(({ name }) => name);
  }

  async findLabelled(label: string): Promise<Issue | undefined> {
    const jql = `project = "${this.project.project_key}" AND labels = "${label}"`;
    const reply = z.object({ issues: z.array(issue) });
    return (await this.ask('search/jql', reply, { jql, maxResults: 1, fields: ['key'] })).issues[0];
  }

  create(summary: string, description: object, label: string): Promise<Issue> {
    const fields = {
      project: { key: this.project.project_key },
      issuetype: { name: this.project.issue_type },
      summary: plainLine(summary, 255),
      description,
      labels: [label],
    };
    return this.ask('issue', issue, { fields });
  }

  async comment({ id }: Issue, body: object): Promise<void> {
    await this.ask(`issue/${id}/comment`, z.object({}), { body });
  }

  /** Whether each is done, by id. Those that were deleted or hidden are left out. */
  async areDone(ids: string[]): Promise<Map<string, boolean>> {
    const reply = z.object({ issues: z.array(issueWithStatus) });
    const { issues } = await this.ask('issue/bulkfetch', reply, {
      issueIdsOrKeys: ids,
      fields: ['status'],
    });
    return new Map(
      issues.map(({ id, fields }) => [id, fields.status.statusCategory.key === 'done']),
    );
  }

  private async ask<Value>(path: string, reply: z.ZodType<Value>, json?: object): Promise<Value> {
    const { site, email } = this.project;
    const login = Buffer.from(`${email}:${this.line.credentials.key}`).toString('base64');
    const { body, url } = await call(this.line, {
      url: `${site}/rest/api/3/${path}`,
      json,
      headers: { authorization: `Basic ${login}`, accept: 'application/json' },
      perSecond: 5,
      reasonOf,
    });
    const value = parsed(reply, body.toString());
    if (value !== undefined) return value;
    throw new OutboundFailure('malformed', `${url.host} did not answer as Jira Cloud does.`);
  }
}
