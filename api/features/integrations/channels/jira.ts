import { plainLine, type Message } from '../message';
import { Refusal, type Accepted } from './exchange';
import type { Issue, JiraClient } from './jira-client';
import { documentOf, type Sections } from './jira-document';

/** The risk that a message is about. */
export interface Filing {
  riskUuid: string;
  sections: Sections;
  /** Its ticket, if one is known. */
  issue: Issue | undefined;
}

/** Reads the project, so that a test leaves no ticket behind. */
export async function testJira(jira: JiraClient): Promise<Accepted> {
  const { project_key: key, issue_type: type } = jira.project;
  const types = await jira.issueTypes();
  if (types.includes(type))
    return { httpStatus: 200, note: `Found ${key}, with the issue type ${type}.` };
  const known = plainLine(types.join(', '), 300);
  throw new Refusal(`${key} has no issue type ${type}. It has: ${known}.`, 200, false);
}

/** False when the ticket has been deleted. */
async function commentOn(jira: JiraClient, issue: Issue, message: Message): Promise<boolean> {
  try {
    await jira.comment(issue, documentOf(message));
    return true;
  } catch (error) {
    if (error instanceof Refusal && error.httpStatus === 404) return false;
    throw error;
  }
}

/**
 * One ticket for a risk, and a comment for each later alert. Jira has no idempotency key, so a label
 * finds the ticket of an attempt whose answer was lost.
 */
export async function sendToJira(
  jira: JiraClient,
  message: Message,
  deliveryUuid: string,
  filing: Filing | undefined,
): Promise<Accepted & { issue: Issue }> {
  const label = `parapet-${filing?.riskUuid ?? deliveryUuid}`;
  const known = filing?.issue ?? (await jira.findLabelled(label));
  if (known && (!filing || message.type === 'risk.new'))
    return { issue: known, httpStatus: null, note: `It already has the ticket ${known.key}.` };
  if (known && (await commentOn(jira, known, message)))
    return { issue: known, httpStatus: 201, note: `Commented on ${known.key}.` };
  const summary = filing ? message.title : `${message.heading}. ${message.title}`;
  const issue = await jira.create(summary, documentOf(message, filing?.sections), label);
  return { issue, httpStatus: 201, note: `Created ${issue.key}.` };
}
