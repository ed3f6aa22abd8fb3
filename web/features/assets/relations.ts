import type { AssetRelation } from '../../__generated__/row_assets.graphql';

/** How one asset led to another, in a few words. */
export const RELATION_LABELS: Record<AssetRelation, string> = {
  ADDRESS: 'DNS address',
  ALIAS: 'DNS alias',
  MAIL_SERVER: 'Mail server',
  NAME_SERVER: 'Name server',
  CERTIFICATE_LOG: 'Certificate log',
  WORD_LIST: 'Word list',
  CERTIFICATE_NAME: 'TLS certificate',
  REVERSE_DNS: 'Reverse DNS',
  RANGE_MEMBER: 'IP range',
  OPEN_PORT: 'Port scan',
  SERVES: 'Web request',
  RUNS: 'Fingerprint',
  PAGE_LINK: 'Link on a page',
  REPOSITORY: 'Repository list',
};
