import { bucketAccess } from './bucket-access';
import { certSpotter } from './certspotter';
import { crtsh } from './crtsh';
import { dns } from './dns';
import type { Check } from './engine/check';
import { githubRepositories } from './github-repositories';
import { ipLocation } from './ip-location';
import { NAME_CHECKS } from './lists/name-checks';
import { SERVICE_CHECKS } from './lists/service-checks';
import { portSoftware } from './port-software';
import { rangeSweep } from './range-sweep';
import { rdapDomain } from './rdap-domain';
import { rdapNetwork } from './rdap-network';
import { reverseDns } from './reverse-dns';
import { tcpPorts } from './tcp-ports';
import { tlsNames } from './tls-names';
import { webApplications } from './web-applications';
import { webPage } from './web-page';
import { wordList } from './word-list';

export const CHECKS: Check[] = [
  dns,
  crtsh,
  certSpotter,
  wordList,
  reverseDns,
  rdapDomain,
  rdapNetwork,
  ipLocation,
  tlsNames,
  webApplications,
  webPage,
  bucketAccess,
  githubRepositories,
  rangeSweep,
  tcpPorts,
  portSoftware,
  ...NAME_CHECKS,
  ...SERVICE_CHECKS,
];
