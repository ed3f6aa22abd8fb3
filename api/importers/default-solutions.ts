import type { RiskTypeKey } from '../features/risk-types/built-in';

const ADVICE: Partial<Record<RiskTypeKey, string>> = {
  'known-vulnerability':
    "Update the software to a release that fixes the flaw, or apply the vendor's workaround.",
  'exposed-service':
    'If it need not be public, put it behind a VPN or allow only the addresses that use it.',
  misconfiguration: 'Correct the setting that the evidence shows, then scan again.',
  'information-exposure':
    'Remove the content or require a login for it, and replace any secret that it revealed.',
  'weak-credentials':
    'Require a strong, unique password, and check the logs for sign-ins that you do not recognise.',
  'application-flaw':
    "Reproduce it from the evidence, then fix the application's code or update the component.",
  reconnaissance: 'Nothing needs fixing if this is meant to be visible from outside.',
  'threat-intelligence': 'Confirm the report, then investigate the system as possibly compromised.',
};

/** For a finding whose tool suggests no fix. It says so, lest it pass for the tool's own advice. */
export function defaultSolution(riskType: RiskTypeKey): string {
  return `The scanner suggests no fix, so this is general advice. ${ADVICE[riskType] ?? ADVICE['threat-intelligence']}`;
}
