import { hasFailed } from '../../platform/outbound/failure';
import type { Outbound } from '../../platform/outbound/outbound';
import { Refusal, type Accepted, type Line } from './channels/exchange';
import { sendToJira, testJira, type Filing } from './channels/jira';
import { JiraClient, type Issue } from './channels/jira-client';
import { sendToSlack } from './channels/slack';
import { sendToTeams } from './channels/teams';
import { sendWebhook } from './channels/webhook';
import type { Credentials } from './credentials';
import type { Message } from './message';
import type { DeliveryStatus, StoredIntegration } from './tables';

/** All that an attempt needs, so that it touches no database. */
export interface Parcel {
  integration: StoredIntegration;
  credentials: Credentials;
  deliveryUuid: string;
  message: Message;
  filing?: Filing;
}

export interface Outcome extends Accepted {
  status: Exclude<DeliveryStatus, 'queued'>;
  isWorthRetrying?: boolean;
  notBefore?: number;
  issue?: Issue;
}

/** Rethrows what is neither the service's nor the network's doing. */
export function failedBy(error: unknown): Outcome {
  if (error instanceof Refusal) {
    const { httpStatus, message, isWorthRetrying, notBefore } = error;
    return { status: 'failed', httpStatus, note: message, isWorthRetrying, notBefore };
  }
  if (!hasFailed(error)) throw error;
  // Unlike a scan's target, a receiver that refuses connections is expected back.
  const isWorthRetrying = error.kind !== 'forbidden';
  return { status: 'failed', httpStatus: null, note: error.message, isWorthRetrying };
}

function dispatch(line: Line, parcel: Parcel): Promise<Accepted & { issue?: Issue }> {
  const { integration, message, deliveryUuid } = parcel;
  if (integration.jira) {
    const jira = new JiraClient(line, integration.jira);
    if (message.type === 'integration.test') return testJira(jira);
    return sendToJira(jira, message, deliveryUuid, parcel.filing);
  }
  if (integration.kind === 'slack') return sendToSlack(line, message);
  if (integration.kind === 'teams') return sendToTeams(line, message);
  return sendWebhook(line, message, deliveryUuid);
}

export async function send(outbound: Outbound, parcel: Parcel): Promise<Outcome> {
  const line = {
    outbound,
    integrationUuid: parcel.integration.uuid,
    credentials: parcel.credentials,
  };
  try {
    return { status: 'delivered', ...(await dispatch(line, parcel)) };
  } catch (error) {
    return failedBy(error);
  }
}
