import { addressesIn, asAddress } from '../../features/leaks/addresses';
import { UNNAMED_BREACH, type Finding, type Login } from '../../features/leaks/findings';
import { hashToken } from '../../platform/tokens';
import { Cells } from './columns';
import { readDate } from '../dates';

/** What exports write in a cell that has no value. */
const NO_VALUE = /^(null|n\/a|\\N)$/i;

export function cellsOf(value: unknown): Cells | undefined {
  const isObject = typeof value === 'object' && value !== null && !Array.isArray(value);
  return isObject ? new Cells(Object.entries(value)) : undefined;
}

function numberIn(text: string): number | null {
  return /^\d{1,15}$/.test(text) ? Number(text) : null;
}

function secretsIn(cells: Cells, column: 'password' | 'hash'): string[] {
  return cells.exact(column).filter((text) => !NO_VALUE.test(text));
}

function loginsOf(cells: Cells): Login[] {
  const [login, url] = [cells.text('email', 'login'), cells.text('url')];
  const passwords = secretsIn(cells, 'password');
  if (!login) return [];
  const application = cells.text('application');
  return (passwords.length > 0 ? passwords : ['']).map((password) => ({
    url,
    login,
    password,
    application,
  }));
}

function stealerLogOf(cells: Cells, date: string | null): Finding[] | string {
  const nested = cells.raw('logins').flatMap((value) => cellsOf(value) ?? []);
  const logins = (nested.length > 0 ? nested : [cells]).flatMap(loginsOf);
  const [first] = logins;
  if (!first) return 'It has no login.';
  const filename = cells.text('log');
  return [
    {
      type: 'stealer_log',
      // With no name for the log, the logins of one account on one day are taken to be one.
      id: filename || `${first.login.toLowerCase()} ${date?.slice(0, 10) ?? ''}`,
      term: cells.text('term') || null,
      url: null,
      sample: '',
      date,
      filename,
      description: cells.text('description'),
      size: numberIn(cells.text('size')),
      logins,
      files: cells.list('files').flatMap((paths) => paths.split(/\s*[\n;]\s*/)),
    },
  ];
}

function matchOf(cells: Cells, date: string | null): Finding[] {
  const [url, name, sample] = [cells.text('url'), cells.text('name', 'log'), cells.text('sample')];
  return [
    {
      type: 'match',
      // A row number is no identity, as the next export starts from 1 again.
      id: /\D/.test(cells.text('id'))
        ? cells.text('id')
        : hashToken([url, name, url ? '' : sample].join('\n')),
      term: cells.text('term') || null,
      url: url || null,
      sample,
      date,
      filing: {
        name,
        description: cells.text('description'),
        bucket: cells.text('bucket'),
        access_level:
          cells.list('accessLevel').find((level) => /\D/.test(level)) ?? cells.text('accessLevel'),
        xscore: numberIn(cells.text('xscore')),
      },
    },
  ];
}

function credentialsOf(cells: Cells, date: string | null): Finding[] | string {
  const given = cells.list('email');
  // Split strictly, so that `address:password` in the wrong column is refused.
  const parts = (given.length > 0 ? given : cells.list('login')).flatMap((text) =>
    text.split(/[\s,;]+/),
  );
  const emails = parts.flatMap((text) => asAddress(text) ?? []);
  if (emails.length === 0)
    return given.length > 0 ? 'Its email address is not valid.' : 'It has no email address.';
  const named = [
    ...cells.list('breach'),
    ...cells.list('breaches').flatMap((text) => text.split(/\s*[,;]\s*/)),
  ];
  const breaches = named.length > 0 ? named : [cells.text('source') || UNNAMED_BREACH];
  const plain = (column: Parameters<Cells['list']>[0]): string[] =>
    cells.list(column).filter((text) => !NO_VALUE.test(text));
  const lists = {
    passwords: secretsIn(cells, 'password'),
    hashes: secretsIn(cells, 'hash'),
    usernames: plain('login').filter((login) => addressesIn(login).length === 0),
    names: plain('name'),
    phone_numbers: plain('phone'),
    addresses: plain('address'),
    ip_addresses: plain('ip'),
    vins: plain('vin'),
  };
  const azure = /^(true|yes|y|1)$/i.test(cells.text('azure'));
  return emails.flatMap((email) =>
    breaches
      .filter(Boolean)
      .map((breach): Finding => ({ type: 'credential', email, breach, date, lists, azure })),
  );
}

/** What one record reports, or why it cannot be used. A reason quotes nothing from the record. */
export function findingsOf(cells: Cells): Finding[] | string {
  const reading = readDate(cells.text('date', 'added'));
  if ('problem' in reading) return reading.problem;
  const hasAccount = cells.text('email', 'login') !== '';
  const hasBreach = cells.text('breach', 'breaches') !== '';
  const isLog =
    hasAccount && !hasBreach && cells.text('url') !== '' && cells.text('log', 'password') !== '';
  if (isLog || cells.raw('logins').some(cellsOf)) return stealerLogOf(cells, reading.time);
  if (!hasAccount && cells.text('sample', 'bucket') !== '') return matchOf(cells, reading.time);
  return credentialsOf(cells, reading.time);
}
