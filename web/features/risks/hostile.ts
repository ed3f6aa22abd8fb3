import { defang } from '../../ui/defang';

/** Risks of these kinds are about somebody else's site, whose addresses are shown defanged. */
export function isHostile(kind: string | undefined): boolean {
  return kind === 'COMPANY_DOMAIN' || kind === 'LOGO_SEARCH';
}

/** What a risk is about, fit to be shown. */
export function subjectOf(risk: { kind?: string; assetName?: string | null }): string | undefined {
  const name = risk.assetName ?? undefined;
  return name && isHostile(risk.kind) ? defang(name) : name;
}
