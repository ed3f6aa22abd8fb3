import type { Scope } from '../../platform/access/scope';
import { ApiError } from '../../platform/errors';
import { readAlerts } from '../alerts/reading';
import { loadDetails } from '../risks/queries';
import type { Filing } from './channels/jira';
import { openCredentials } from './credentials';
import { asReader, silenceOf } from './hearing';
import { alertMessage, summaryMessage } from './message';
import type { Outcome, Parcel } from './sending';
import type { StoredDelivery, StoredIntegration } from './tables';

async function filingOf(reader: Scope, integrationUuid: string, riskUuid: string): Promise<Filing> {
  const [details] = await loadDetails(reader, [riskUuid]);
  const issue = await reader.db
    .selectFrom('risk_tickets')
    .select(['issue_id as id', 'key'])
    .where('integration_uuid', '=', integrationUuid)
    .where('risk_uuid', '=', riskUuid)
    .executeTakeFirst();
  const sections: Filing['sections'] = [
    ['What is wrong', details?.description ?? ''],
    ['How to fix it', details?.solution ?? ''],
  ];
  return { riskUuid, sections, issue };
}

export async function reasonForSilence(
  { db }: Scope,
  integrationUuid: string,
  companyUuid: string,
): Promise<string | null> {
  const { silence } = await db
    .selectFrom('integrations')
    .select(silenceOf(companyUuid).as('silence'))
    .where('uuid', '=', integrationUuid)
    .executeTakeFirstOrThrow();
  return silence;
}

/** What a delivery may say now, or its outcome when that is nothing. For a system scope. */
export async function packParcel(
  scope: Scope,
  integration: StoredIntegration,
  delivery: StoredDelivery,
  publicUrl: string | undefined,
): Promise<Parcel | Outcome> {
  const dropped = (note: string): Outcome => ({ status: 'dropped', httpStatus: null, note });
  if (!integration.enabled) return dropped('The integration is turned off.');
  const silence = await reasonForSilence(scope, integration.uuid, delivery.child_company_uuid);
  if (silence) return dropped(silence);

  const content = await asReader(scope, delivery.child_company_uuid, async (reader) => {
    const [first, ...others] = await readAlerts(reader, delivery.event_uuids);
    if (!first) return undefined;
    if (delivery.topic === 'summary')
      return { message: summaryMessage([first, ...others], publicUrl) };
    const filing = integration.jira
      ? await filingOf(reader, integration.uuid, first.subject.uuid)
      : undefined;
    return { message: alertMessage(first, publicUrl), filing };
  });
  if (!content) return dropped('What it told of has been deleted, withdrawn or guarded.');
  try {
    const credentials = openCredentials(scope, integration);
    return { ...content, integration, credentials, deliveryUuid: delivery.uuid };
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return { status: 'failed', httpStatus: null, note: error.message, isWorthRetrying: true };
  }
}
