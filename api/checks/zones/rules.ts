import type { Rule } from '../engine/verdicts';

export const DANGLING_CNAME: Rule = {
  key: 'dangling-cname',
  name: 'Dangling CNAME record',
  severity: 'medium',
  riskType: 'misconfiguration',
  description:
    'The name is an alias of something that no longer exists. Whoever gets hold of that target can serve pages, obtain certificates and receive cookies under your name.',
  solution:
    'Delete the CNAME record if the name is no longer used. Otherwise point it at the right target, or create the target again in your own account. In future, remove the record before you give up what it points at.',
};

export const SUBDOMAIN_TAKEOVER: Rule = {
  key: 'subdomain-takeover',
  name: 'Name can be taken over',
  severity: 'high',
  riskType: 'misconfiguration',
  description:
    'The name points at a hosting service which says that no customer has it. Anyone with an account there can claim it, and publish what they like under your name.',
  solution:
    'Delete the CNAME record now, or claim the name in your own account at the service that the evidence names. In future, remove the record before you close the site or bucket.',
};

export const ZONE_TRANSFER_OPEN: Rule = {
  key: 'zone-transfer-open',
  name: 'DNS zone transfer is open to anyone',
  severity: 'medium',
  riskType: 'information-exposure',
  description:
    'A name server hands a copy of the whole zone to whoever asks. That lists every host, including those that were never meant to be found.',
  solution:
    'On each server that the evidence names, allow transfers only to your secondary servers, best with a TSIG key. The setting is "allow-transfer" in BIND, "provide-xfr" in NSD, and the Zone Transfers tab in Windows DNS.',
  links: ['https://www.rfc-editor.org/rfc/rfc5936'],
};

export const LAME_DELEGATION: Rule = {
  key: 'lame-delegation',
  name: 'Listed name server does not serve the zone',
  severity: 'medium',
  riskType: 'misconfiguration',
  description:
    'One of the name servers listed for the zone does not exist, or does not answer for it. Lookups are slower and can fail. Someone who gets that server name, or sets the zone up at that provider, can answer in your place.',
  solution:
    'Remove the server from the NS records, both in the zone and at the registrar or in the parent zone. If it should be there, set the zone up on it again.',
};

export const DNSSEC_MISSING: Rule = {
  key: 'dnssec-missing',
  name: 'DNSSEC is not enabled',
  severity: 'informational',
  riskType: 'misconfiguration',
  description: 'Resolvers have no way to tell the real answers for this domain from forged ones.',
  solution:
    'Turn on DNSSEC signing at your DNS provider. Then give the DS record that it shows to your registrar.',
  links: ['https://www.rfc-editor.org/rfc/rfc9364'],
};

export const DNSSEC_BROKEN: Rule = {
  key: 'dnssec-broken',
  name: 'DNSSEC is broken',
  severity: 'high',
  riskType: 'misconfiguration',
  description:
    'The registry says that the domain is signed, but its keys or signatures do not bear that out. Resolvers that validate refuse every answer, so their users can reach neither your sites nor your mail.',
  solution:
    "If the signatures have expired, sign the zone again and mend the job that renews them. Otherwise replace the DS record at your registrar with the one for the zone's current key, or remove it until the zone is signed.",
  links: ['https://www.rfc-editor.org/rfc/rfc9364'],
};

export const CAA_MISSING: Rule = {
  key: 'caa-missing',
  name: 'No CAA record',
  severity: 'informational',
  riskType: 'misconfiguration',
  description:
    'Any certificate authority may issue certificates for the domain, so a mistake at any of them can be used against you.',
  solution:
    'Publish a CAA record on the domain for each authority that you use, such as 0 issue "letsencrypt.org". Include those that your CDN and your hosts use for you.',
  links: ['https://www.rfc-editor.org/rfc/rfc8659'],
};

export const DOMAIN_EXPIRED: Rule = {
  key: 'domain-expired',
  name: 'Domain registration has expired',
  severity: 'high',
  riskType: 'misconfiguration',
  description:
    'The registration has run out. Sites and mail can stop at any moment, and after a grace period anyone can register the domain and receive what was meant for you.',
  solution:
    'Renew or restore the domain at the registrar today. Then turn on automatic renewal, and check the payment details and the contact address.',
};

export const DOMAIN_EXPIRING: Rule = {
  key: 'domain-expiring',
  name: 'Domain registration expires soon',
  severity: 'medium',
  riskType: 'misconfiguration',
  description:
    'The registration runs out soon. Unless it is renewed, sites and mail stop, and someone else can later register the domain.',
  solution:
    'Renew the domain at the registrar, or make sure that automatic renewal is on and that its payment details are current.',
};
