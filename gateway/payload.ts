import type { Context } from './context';
import { BadInput } from './errors';
import { limitNamed } from './features/licences/kinds';
import type { UserError } from './generated/resolvers';
import type { ViewerModel } from './models';
import { UpstreamError } from './upstream-errors';

/** Faults of the client program or of the service, which the person cannot mend by retyping. */
const NOT_THE_USERS = [
  'UNAUTHENTICATED',
  'MFA_CHALLENGE_REQUIRED',
  'MFA_SETUP_REQUIRED',
  'PASSWORD_CHANGE_REQUIRED',
  'XSRF_MISMATCH',
  'ORIGIN_MISMATCH',
];

/** The API's field names, where the input's is more than a change of case. */
const INPUT_FIELDS: Record<string, string> = {
  uuid: 'id',
  uuids: 'ids',
  assigned_uuid: 'assigneeId',
  block_count: 'blocks',
  child_company_uuid: 'customerId',
  entered_rate: 'exchangeRate',
  forwards_email_notifications: 'forwardsNotifications',
  notifications_email_address: 'forwardingAddress',
  primary_brand_colour: 'primaryColour',
  secondary_brand_colour: 'secondaryColour',
  comment: 'body',
  details: 'description',
  enabled: 'isEnabled',
  granted: 'isGranted',
  latest_breach_date: 'breachedAt',
  license: 'tier',
  license_expires_at: 'expiresAt',
  mfa_required: 'isMfaRequired',
  new_password: 'password',
  password_change_required: 'isPasswordChangeRequired',
  primary_tag_uuid: 'typeId',
  profile_domain_uuid: 'domainId',
  risk_index: 'ratingIndex',
  risk_type_uuid: 'typeId',
  person_uuid: 'personUuid',
  scan_id: 'reference',
  severity_uuid: 'severity',
  source_list: 'sources',
  subject_uuid: 'assetId',
  subject_value: 'assetValue',
};

function inputField(restField: string): string {
  const camelCase = (part: string): string =>
    part
      .replace(/_uuid(s?)$/, '_id$1')
      .replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
  return restField
    .split('.')
    .map((part) => INPUT_FIELDS[part] ?? camelCase(part))
    .join('.');
}

function userErrorsOf(error: unknown): UserError[] {
  if (error instanceof BadInput)
    return [{ code: 'INVALID', field: error.field, message: error.message }];
  if (!(error instanceof UpstreamError)) throw error;
  const { code, message, fields } = error.body;
  if (error.status >= 500 || NOT_THE_USERS.includes(code)) throw error;
  const byField = Object.entries(fields).map(([field, messages]) => ({
    code,
    field: limitNamed(field) ? null : inputField(field),
    limit: limitNamed(field),
    message: messages.join(' '),
  }));
  return byField.length > 0 ? byField : [{ code, field: null, message }];
}

/** Runs a mutation. A refusal becomes `userErrors`, beside the `refused` values. */
export async function payload<Result extends object, Refused extends object>(
  context: Context,
  refused: Refused,
  write: () => Promise<Result>,
): Promise<(Result | Refused) & { userErrors: UserError[] }> {
  context.forget();
  try {
    return { ...(await write()), userErrors: [] };
  } catch (error) {
    const userErrors = userErrorsOf(error);
    context.obstacles.push(...userErrors.filter(({ limit }) => limit));
    return { ...refused, userErrors };
  }
}

/** A mutation that gives nothing but whether it was refused. */
export function bare(
  context: Context,
  write: () => Promise<unknown>,
): Promise<{ userErrors: UserError[] }> {
  return payload(context, {}, () => write().then(() => ({})));
}

/** A mutation that gives the caller as they are afterwards. */
export function withViewer(
  context: Context,
  write: () => Promise<unknown>,
): Promise<{ viewer?: ViewerModel; userErrors: UserError[] }> {
  return payload(context, {}, async () => {
    await write();
    return { viewer: await context.viewer() };
  });
}
