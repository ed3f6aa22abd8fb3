import { Badge, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Severity } from '../../ui/badges';

const EVENTS: Record<string, string> = {
  domain: 'Domains',
  sub_domain: 'Sub-domains',
  seed_domain: 'Domains in scope',
  ip_address: 'IP addresses',
  ip_range: 'IP ranges',
  port: 'Ports',
  web_port: 'Web ports',
  tls_port: 'TLS ports',
  web_application: 'Web applications',
  software: 'Software',
  storage_bucket: 'Storage buckets',
  social_media_account: 'Social media accounts',
  git_repository: 'Git repositories',
  dependency_name: 'Third-party names',
  dependency_address: 'Third-party addresses',
  look_alike: 'Look-alike domains',
  logo_match: 'Logo matches',
  risk: 'Risks',
};

/** With `most`, the rest are only counted. */
export function eventsLabel(events: readonly string[], most = events.length): string {
  const shown = events
    .slice(0, most)
    .map((event) => EVENTS[event] ?? event)
    .join(', ');
  return events.length > most ? `${shown} + ${events.length - most} more` : shown;
}

export function formatDuration(ms: number): string {
  return ms < 1000 ? `${ms} ms` : `${(ms / 1000).toFixed(1)} s`;
}

export function formatPercent(value: number | null | undefined): string {
  return typeof value === 'number' ? `${value}%` : '–';
}

export function OnlineBadge({
  isOnline,
  reason,
}: {
  isOnline: boolean;
  reason: string | null | undefined;
}): ReactNode {
  return (
    <Badge colorPalette={isOnline ? 'low' : 'unset'} variant="surface" title={reason ?? undefined}>
      {isOnline ? 'Online' : 'Offline'}
    </Badge>
  );
}

export function EfficiencyBadge({
  value,
  level,
}: {
  value: number | null | undefined;
  level: Severity | null | undefined;
}): ReactNode {
  if (!level) return <Text color="fg.muted">No runs</Text>;
  return (
    <Badge colorPalette={level.toLowerCase()} variant="surface">
      {formatPercent(value)}
    </Badge>
  );
}
