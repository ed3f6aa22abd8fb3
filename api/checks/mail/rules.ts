import type { Rule } from '../engine/verdicts';

const SPF_LINKS = ['https://www.rfc-editor.org/rfc/rfc7208'];
const DMARC_LINKS = ['https://www.rfc-editor.org/rfc/rfc7489'];
const MTA_STS_LINKS = ['https://www.rfc-editor.org/rfc/rfc8461'];

export const SPF_MISSING: Rule = {
  key: 'spf-missing',
  name: 'No SPF record',
  severity: 'medium',
  riskType: 'misconfiguration',
  description:
    'The name does not say which servers may send its mail. Receivers cannot tell a forged message from a real one by where it came from, and real mail is more often taken for spam.',
  solution:
    'List every service that sends mail as this name. Publish them in one TXT record on the name, such as "v=spf1 mx include:<your provider> -all". If the name sends no mail, publish "v=spf1 -all".',
  links: SPF_LINKS,
};

export const SPF_INVALID: Rule = {
  key: 'spf-invalid',
  name: 'Invalid SPF record',
  severity: 'medium',
  riskType: 'misconfiguration',
  description:
    'Checking the SPF record ends in a permanent error. It then stops no forgery, and some receivers refuse real mail.',
  solution:
    'Mend the cause that the evidence names. Merge several records into one. Correct a mistyped term. Remove terms that point at names or records which no longer exist. If more than ten lookups are needed, drop the services that you no longer use, and replace "a" and "mx" with "ip4" and "ip6" ranges.',
  links: SPF_LINKS,
};

export const SPF_PERMISSIVE: Rule = {
  key: 'spf-permissive',
  name: 'SPF record does not keep strangers out',
  severity: 'medium',
  riskType: 'misconfiguration',
  description:
    'The SPF record approves, or does not object to, servers that have nothing to do with you. Mail forged from them does not fail SPF.',
  solution:
    'Make sure that the record lists all your real senders, then end it with "-all" or "~all". Replace very wide ranges with the addresses that really send. If the fault is in an included record, remove the include or ask its owner to mend it.',
  links: SPF_LINKS,
};

export const DMARC_MISSING: Rule = {
  key: 'dmarc-missing',
  name: 'No DMARC record',
  severity: 'medium',
  riskType: 'misconfiguration',
  description:
    'Nothing tells receivers to refuse mail that shows this name as its sender and fails SPF and DKIM. Anyone can send phishing under your name, and you get no reports of it.',
  solution:
    'Publish a TXT record at _dmarc.<name>: "v=DMARC1; p=none; rua=mailto:<your mailbox>". When the reports show that all real mail passes, change to p=quarantine and then p=reject. If the name sends no mail, start with p=reject.',
  links: DMARC_LINKS,
};

export const DMARC_INVALID: Rule = {
  key: 'dmarc-invalid',
  name: 'Invalid DMARC record',
  severity: 'medium',
  riskType: 'misconfiguration',
  description:
    'There is a DMARC record, but receivers can take no policy from it, so they deliver forged mail as if there were none.',
  solution:
    'Keep exactly one DMARC record at _dmarc.<name>. Start it with "v=DMARC1;", separate its tags with semicolons, and set p, and sp if you use it, to none, quarantine or reject.',
  links: DMARC_LINKS,
};

export const DMARC_NOT_ENFORCED: Rule = {
  key: 'dmarc-not-enforced',
  name: 'DMARC is not enforced',
  severity: 'low',
  riskType: 'misconfiguration',
  description:
    'The DMARC policy only watches, or applies to just a share of messages, so forged mail can still be delivered.',
  solution:
    'Use the DMARC reports to make every real sender pass SPF or DKIM. Then set p=quarantine or p=reject in the record that the evidence shows, and remove "sp=none" and any pct below 100.',
  links: DMARC_LINKS,
};

export const MTA_STS_MISSING: Rule = {
  key: 'mta-sts-missing',
  name: 'No MTA-STS policy',
  severity: 'informational',
  riskType: 'misconfiguration',
  description:
    'The name receives mail and does not require senders to encrypt it. Someone on the path can make them fall back to plain text.',
  solution:
    'Serve a policy that lists your mail servers at https://mta-sts.<name>/.well-known/mta-sts.txt, with "mode: testing" at first and "mode: enforce" later. Then publish a TXT record at _mta-sts.<name>: "v=STSv1; id=1".',
  links: MTA_STS_LINKS,
};

export const MTA_STS_BROKEN: Rule = {
  key: 'mta-sts-broken',
  name: 'Broken MTA-STS policy',
  severity: 'low',
  riskType: 'misconfiguration',
  description:
    'The name announces an MTA-STS policy that senders cannot use, or that leaves out one of its mail servers. Mail then travels unprotected, or is not delivered to that server.',
  solution:
    'Serve the policy at https://mta-sts.<name>/.well-known/mta-sts.txt with a trusted certificate and no redirect. It needs "version: STSv1", a mode, a max_age, and an "mx:" line for each mail server. Keep one TXT record at _mta-sts.<name>, and give it a new id after each change.',
  links: MTA_STS_LINKS,
};
