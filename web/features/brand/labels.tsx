import { Badge, HStack, Progress, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type {
  LookAlikeKind,
  LookAlikeSignKind,
} from '../../__generated__/LookAlikeDrawer_lookAlike.graphql';

export const KIND_LABELS: Record<LookAlikeKind, string> = {
  TLD: 'Another ending',
  WORD: 'Added word',
  OMISSION: 'Missing letter',
  REPETITION: 'Doubled letter',
  TRANSPOSITION: 'Swapped letters',
  HYPHENATION: 'Added hyphen',
  SUBDOMAIN: 'Added dot',
  VOWEL_SWAP: 'Another vowel',
  ADDITION: 'Added letter',
  REPLACEMENT: 'Neighbouring key',
  INSERTION: 'Extra key',
  BITSQUATTING: 'Flipped bit',
  HOMOGLYPH: 'Similar letters',
  IDN: 'Foreign letters',
};

export const STATES = ['REGISTERED', 'GONE', 'OURS'] as const;
export const STATE_LABELS = { REGISTERED: 'Registered', GONE: 'No longer in DNS', OURS: 'Yours' };

export const SIGN_KINDS = [
  'COPIED_PAGE',
  'LOGO',
  'PASSWORD_FORM',
  'MAIL',
  'RECENT',
  'BRAND_NAME',
  'LIVE_SITE',
] as const;
export const SIGN_LABELS: Record<LookAlikeSignKind, [label: string, palette: string]> = {
  COPIED_PAGE: ['Copied page', 'critical'],
  LOGO: ['Your logo', 'critical'],
  PASSWORD_FORM: ['Password form', 'high'],
  MAIL: ['Mail', 'medium'],
  RECENT: ['New', 'medium'],
  BRAND_NAME: ['Your name', 'unset'],
  LIVE_SITE: ['Live site', 'unset'],
};

export function SignBadge({ kind }: { kind: LookAlikeSignKind }): ReactNode {
  const [label, palette] = SIGN_LABELS[kind];
  return (
    <Badge colorPalette={palette} variant="surface">
      {label}
    </Badge>
  );
}

const BANDS = [
  [60, 'critical'],
  [35, 'high'],
  [15, 'medium'],
] as const;

export function EvidenceScore({ score }: { score: number }): ReactNode {
  const palette = BANDS.find(([least]) => score >= least)?.[1] ?? 'unset';
  return (
    <HStack gap="2.5">
      <Text minW="7" textAlign="end" fontWeight="medium" fontVariantNumeric="tabular-nums">
        {score}
      </Text>
      <Progress.Root value={score} size="sm" w="14" colorPalette={palette} aria-hidden>
        <Progress.Track>
          <Progress.Range />
        </Progress.Track>
      </Progress.Root>
    </HStack>
  );
}
