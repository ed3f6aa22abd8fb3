export interface Provider {
  readonly key: 'GOOGLE' | 'AZURE' | 'OKTA';
  readonly label: string;
  readonly isEnabled: boolean;
}

/** Where the popup says how it went. Its opener is cut off, so that the provider's page cannot steer it. */
export const CHANNEL = 'parapet:sign-on';

/** How a login was made. */
export function methodOf(key: string | null | undefined, providers: readonly Provider[]): string {
  return providers.find((provider) => provider.key === key)?.label ?? 'Password';
}

/** The words for a callback's outcome. None is taken from the address, which anyone can write. */
export function explainOutcome(outcome: unknown, label: string): string {
  const messages = new Map<unknown, string>([
    ['CANCELLED', 'Authentication cancelled'],
    ['FLOW_EXPIRED', 'Authentication timeout'],
    [
      'NOT_LINKED',
      `That ${label} account is not linked to a user. Log in with your password and link it under Account, or use your invitation.`,
    ],
    ['IDENTITY_TAKEN', `That ${label} account is linked to another user.`],
    ['INVALID_LINK', 'This invitation link is invalid.'],
    ['LINK_EXPIRED', 'This invitation link has expired.'],
    [
      'LICENSE_EXPIRED',
      'Your licence has expired. Please contact your provider and a member of the team can discuss this.',
    ],
  ]);
  return messages.get(outcome) ?? `${label} authentication failed`;
}
