import { hasFailed } from '../../../platform/outbound/failure';

/** How to mend a failure to reach the service whose address is in `variable`. */
export function connectionRemedy(error: unknown, variable: string): string {
  if (hasFailed(error, 'forbidden'))
    return `Unset OFFLINE and restart, or point ${variable} at a service that this installation may reach.`;
  if (hasFailed(error, 'unresolved'))
    return `Correct the host name in ${variable}, and restart. If it is right, see the test of DNS.`;
  if (hasFailed(error, 'refused'))
    return `Nothing listens there. Start the service, or correct the host and port in ${variable} and restart.`;
  if (hasFailed(error, 'throttled')) return 'Wait a while and try again.';
  if (hasFailed(error, 'malformed'))
    return `Check the scheme, port and path in ${variable}. For a private certificate authority, set EXTRA_ROOTS_PATH.`;
  return `Check that the service is up, and that the firewall lets this machine reach the address in ${variable}.`;
}
