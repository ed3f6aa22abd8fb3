import { ApiError } from '../errors';
import type { Settings } from '../settings/settings';

/**
 * What a mailed link starts with. A caller chooses the Host header, and could have a token sent to
 * a site of their own, so without PUBLIC_URL it is trusted only when it names this machine.
 */
export function linkOrigin(
  { publicUrl }: Pick<Settings, 'publicUrl'>,
  requestHost: string,
): string | undefined {
  const isThisMachine = /^(localhost|127(\.\d{1,3}){3}|\[::1\])(:\d{1,5})?$/.test(requestHost);
  return publicUrl ?? (isThisMachine ? `http://${requestHost}` : undefined);
}

export function requireLinkOrigin(
  settings: Pick<Settings, 'publicUrl'>,
  requestHost: string,
): string {
  const origin = linkOrigin(settings, requestHost);
  if (origin) return origin;
  const message = 'No link can be made until the operator sets PUBLIC_URL.';
  throw new ApiError(409, 'PUBLIC_URL_MISSING', message);
}
