import type { Check } from '../engine/check';
import { exposedServices } from '../exposed-services';
import { hiddenPaths } from '../hidden-paths';
import { tlsCertificate } from '../tls-certificate';
import { tlsProtocols } from '../tls-protocols';
import { webHygiene } from '../web-hygiene';

/** The checks of what answers on a port. */
export const SERVICE_CHECKS: Check[] = [
  tlsCertificate,
  tlsProtocols,
  webHygiene,
  hiddenPaths,
  exposedServices,
];
