import type { NumberKey, SwitchKey } from '../../platform/settings/stored';

interface Description {
  group: string;
  label: string;
  description: string;
}

interface NumberDescription extends Description {
  unit: string;
  minimum: number;
  maximum: number;
}

function daysToFix(label: string): NumberDescription {
  return {
    group: 'Days to fix a risk',
    label,
    description: 'For new companies. Each company can then choose its own.',
    unit: 'days',
    minimum: 1,
    maximum: 3650,
  };
}

export const NUMBERS: Record<NumberKey, NumberDescription> = {
  trial_days: {
    group: 'Licences',
    label: 'Length of a trial',
    description: 'For trials that start from now on, unless an expiry is given.',
    unit: 'days',
    minimum: 1,
    maximum: 365,
  },
  archive_days: {
    group: 'Retention',
    label: 'Keep a deleted company for',
    description: 'Then it is purged. Companies that are already archived keep their date.',
    unit: 'days',
    minimum: 7,
    maximum: 3650,
  },
  mail_days: {
    group: 'Retention',
    label: 'Keep mail in the outbox for',
    description: 'Older messages are deleted each night.',
    unit: 'days',
    minimum: 1,
    maximum: 365,
  },
  log_days: {
    group: 'Retention',
    label: 'Keep technical logs for',
    description: 'API requests, deliveries to integrations, and the logs of plugins and sources.',
    unit: 'days',
    minimum: 1,
    maximum: 365,
  },
  event_days: {
    group: 'Retention',
    label: 'Keep activity for',
    description: 'The history of a takedown, or of a risk that is not resolved, stays.',
    unit: 'days',
    minimum: 90,
    maximum: 36_500,
  },
  history_days: {
    group: 'Retention',
    label: 'Keep past scans and imports for',
    description: 'Their risks and assets stay, and so do each company’s latest scans.',
    unit: 'days',
    minimum: 90,
    maximum: 36_500,
  },
  request_days: {
    group: 'Retention',
    label: 'Keep closed requests for',
    description: 'Requests for support, for an account and for an upgrade.',
    unit: 'days',
    minimum: 30,
    maximum: 36_500,
  },
  audit_days: {
    group: 'Retention',
    label: 'Keep the audit trail for',
    description: 'The activity log and the login audit. What is deleted cannot be brought back.',
    unit: 'days',
    minimum: 365,
    maximum: 36_500,
  },
  session_days: {
    group: 'Signing in',
    label: 'Length of a login',
    description: 'For logins that start from now on.',
    unit: 'days',
    minimum: 1,
    maximum: 90,
  },
  lockout_attempts: {
    group: 'Signing in',
    label: 'Lock an account after',
    description: 'Wrong passwords, or wrong authentication codes, in a row.',
    unit: 'attempts',
    minimum: 3,
    maximum: 20,
  },
  lockout_minutes: {
    group: 'Signing in',
    label: 'Length of a lockout',
    description: 'Staff can lift one sooner, under Users.',
    unit: 'minutes',
    minimum: 5,
    maximum: 1440,
  },
  due_days_exploited: daysToFix('Exploited'),
  due_days_critical: daysToFix('Critical'),
  due_days_high: daysToFix('High'),
  due_days_medium: daysToFix('Medium'),
  due_days_low: daysToFix('Low'),
};

export const SWITCHES: Record<SwitchKey, Description> = {
  registration_open: {
    group: 'Signing in',
    label: 'Visitors may ask for an account',
    description: 'When off, new requests are refused. Links that were already sent still work.',
  },
};

function keysIn<Key extends string>(described: Record<Key, Description>): Key[] {
  return Object.keys(described).filter((key): key is Key => key in described);
}

export type SettingKey = NumberKey | SwitchKey;
export const SETTING_KEYS: SettingKey[] = [...keysIn(NUMBERS), ...keysIn(SWITCHES)];

export function isNumberKey(key: SettingKey): key is NumberKey {
  return key in NUMBERS;
}
