import { ALERT_KINDS, MAX_SINGLE_ALERTS, type Alert, type AlertKind } from '../alerts/alert';
import { levelOf, SEVERITIES } from '../severities/severity';

const WORDS: Record<AlertKind, { label: string; type: string }> = {
  new: { label: 'New risk', type: 'risk.new' },
  reopened: { label: 'Risk reopened', type: 'risk.reopened' },
  escalated: { label: 'Risk escalated', type: 'risk.escalated' },
  overdue: { label: 'Risk overdue', type: 'risk.overdue' },
  assigned: { label: 'Risk assigned', type: 'risk.assigned' },
  commented: { label: 'New comment', type: 'risk.commented' },
  takedown_moved: { label: 'Takedown moved', type: 'takedown.moved' },
  supplier_downgraded: { label: 'Supplier downgraded', type: 'supplier.downgraded' },
};

/** What is sent, before a channel gives it its shape. */
export interface Message {
  type: string;
  timestamp: string;
  /** For programs. */
  data: object;
  /** In the product's own words alone. */
  heading: string;
  /** These hold users' text. */
  title: string;
  lines: string[];
  /** The assets that are named in them. */
  assets: string[];
  /** Null without PUBLIC_URL. */
  link: string | null;
}

/** On one line, without control or direction characters, and never cut within a character. */
export function plainLine(text: string, maxLength: number): string {
  const line = text.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\s]+/gu, ' ').trim();
  if (line.length <= maxLength) return line;
  return `${line.slice(0, maxLength - 1).replace(/\p{Cs}$/u, '')}…`;
}

function linkTo(publicUrl: string | undefined, path: string): string | null {
  return publicUrl ? publicUrl + path : null;
}

function dataOf(alert: Alert, publicUrl: string | undefined): object {
  return {
    uuid: alert.uuid,
    kind: alert.kind,
    subject: { ...alert.subject, name: plainLine(alert.subject.name, 255) },
    asset: alert.asset && plainLine(alert.asset, 255),
    severity: alert.severity,
    url: linkTo(publicUrl, alert.path),
  };
}

function headingOf({ kind, severity }: Alert): string {
  return severity ? `${WORDS[kind].label} (${severity})` : WORDS[kind].label;
}

function titleOf({ subject, asset }: Alert): string {
  return asset ? `${subject.name} on ${asset}` : subject.name;
}

export function alertMessage(alert: Alert, publicUrl: string | undefined): Message {
  const description = plainLine(alert.description, 500);
  return {
    type: WORDS[alert.kind].type,
    timestamp: alert.created_at,
    data: { ...dataOf(alert, publicUrl), company: alert.company, description },
    heading: headingOf(alert),
    title: titleOf(alert),
    lines: [`${alert.company.name}: ${description}`],
    assets: alert.asset ? [alert.asset] : [],
    link: linkTo(publicUrl, alert.path),
  };
}

function countBy<Key extends string>(
  keys: readonly Key[],
  values: (Key | null)[],
): [Key, number][] {
  return keys
    .map((key): [Key, number] => [key, values.filter((value) => value === key).length])
    .filter(([, count]) => count > 0);
}

export function summaryMessage(
  alerts: [Alert, ...Alert[]],
  publicUrl: string | undefined,
): Message {
  const [{ company, created_at: timestamp }] = alerts;
  const rank = ({ severity }: Alert): number => levelOf(severity ?? 'informational');
  const worst = [...alerts]
    .sort((one, other) => rank(one) - rank(other))
    .slice(0, MAX_SINGLE_ALERTS / 2);
  const kinds = countBy(
    ALERT_KINDS,
    alerts.map(({ kind }) => kind),
  );
  const severities = countBy(
    SEVERITIES,
    alerts.map(({ severity }) => severity),
  );
  const link = linkTo(publicUrl, `/company/${company.uuid}/risks`);
  return {
    type: 'alerts.summary',
    timestamp,
    data: {
      company,
      count: alerts.length,
      kinds: Object.fromEntries(kinds),
      severities: Object.fromEntries(severities),
      worst: worst.map((alert) => dataOf(alert, publicUrl)),
      url: link,
    },
    heading: alerts.length === 1 ? '1 alert' : `${alerts.length} alerts`,
    title: `${company.name}: ${kinds.map(([kind, count]) => `${WORDS[kind].label} × ${count}`).join(', ')}`,
    lines: [
      severities.map(([severity, count]) => `${count} ${severity}`).join(', '),
      ...worst.map((alert) => `${headingOf(alert)}: ${titleOf(alert)}`),
    ].filter(Boolean),
    assets: worst.flatMap(({ asset }) => asset ?? []),
    link,
  };
}

export function testMessage(name: string, timestamp: string): Message {
  return {
    type: 'integration.test',
    timestamp,
    data: { name },
    heading: 'Test message',
    title: name,
    lines: ['This integration works. Alerts that match its rules will arrive here.'],
    assets: [],
    link: null,
  };
}
