import { groupedBy } from '../../platform/grouping';
import { hostOfSite } from './addresses';
import { MASK } from './masking';
import type { ChecklistStep } from './schemas';
import type { StoredResult } from './tables';

type Step = Omit<ChecklistStep, 'is_done'>;

const LOGINS_NAMED = 5;

function listed(values: readonly string[]): string {
  const distinct = [...new Set(values)].filter((value) => value && value !== MASK);
  const rest = distinct.length - LOGINS_NAMED;
  const named = [...distinct.slice(0, LOGINS_NAMED), ...(rest > 0 ? [`${rest} more`] : [])];
  return new Intl.ListFormat('en-GB').format(named);
}

/** What to do about a stealer log, in order. Passwords changed on the device are stolen again. */
export function checklistOf({
  stealer_log: log,
  logins,
  file_tree: files,
  done_steps: done,
}: Pick<StoredResult, 'stealer_log' | 'logins' | 'file_tree' | 'done_steps'>): ChecklistStep[] {
  if (!log) return [];
  const browsers = listed(logins.map(({ application }) => application));
  const sites = [...groupedBy(logins, ({ url }) => hostOfSite(url))];
  const hasCookies = files.some((path) => /cookie/i.test(path));
  const steps: Step[] = [
    {
      key: 'device',
      kind: 'device',
      title: 'Clean the device',
      detail: `Take it off the network and reinstall its system, or have IT do so. Use another device for the steps below.${browsers && ` The logins were saved in ${browsers}.`}`,
    },
    ...sites.map(([host, own]): Step => {
      const accounts = listed(own.map(({ login }) => login));
      return {
        key: `password:${host}`,
        kind: 'password',
        title: host ? `Change the password for ${host}` : 'Change the passwords that name no site',
        site: host || undefined,
        detail: accounts && `For ${accounts}`,
      };
    }),
    {
      key: 'password',
      kind: 'password',
      title: `Change every ${sites.length > 0 ? 'other ' : ''}password that was saved on it`,
      detail: 'Also wherever one of these passwords is used again.',
    },
    {
      key: 'sessions',
      kind: 'sessions',
      title: 'Sign out everywhere',
      detail: `End all sessions of each account. ${hasCookies ? 'This log holds cookies, which' : 'Stolen cookies'} can keep working after a password is changed.`,
    },
    {
      key: 'mfa',
      kind: 'mfa',
      title: 'Check each account, and turn on multi-factor authentication',
      detail: 'Look for recovery addresses, devices and forwarding rules that you did not add.',
    },
  ];
  return steps.map((step) => ({ ...step, is_done: done.includes(step.key) }));
}
