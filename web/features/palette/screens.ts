import { installationItems, settingsItems, sidebarItems } from '../../app/shell/navigation';
import type { Workspace } from '../../app/workspace';
import type { Destination } from '../../ui/Destinations';
import { ASSET_TYPES, KINDS } from '../assets/kinds';
import { INTEL } from '../global-intel/addresses';
import { STEPS } from '../scope/steps';

/** The screens that are tabs of a menu's item, by that item's address. */
const WITHIN: Record<string, [name: string, screen: string, permission?: string][]> = {
  risks: [
    ['Grouped Risks', 'risk-types'],
    ['Kanban', 'risk-kanban'],
  ],
  assets: [
    ['Inventory', 'assets/all'],
    ['Review', 'assets/review'],
    ['Changes', 'assets/domains/changes'],
    ['Locations', 'assets/locations'],
    ['Dependencies', 'assets/dependencies'],
    ['Discovery Scans', 'assets/discovery-scans'],
    ...ASSET_TYPES.map((type): [string, string] => [
      KINDS[type].many,
      `assets/${KINDS[type].slug}`,
    ]),
  ],
  [INTEL.dashboard]: [
    ['CVEs', INTEL.cves],
    ['Malware Activity', INTEL.malware],
    ['Breaches', INTEL.breaches],
    ['Leak Sites', INTEL.leakPosts],
    ['Threat Groups', INTEL.groups],
    ['Security Feeds', INTEL.securityFeeds],
  ],
  'people/dashboard': [['Visualisation', 'people/visualisation']],
  intelligence: [
    ['Surface Web', 'intelligence/surface-web-intelligence'],
    ['Typo Squatting', 'intelligence/typo-squatting'],
    ['Logo Search', 'intelligence/logo-search'],
  ],
  reports: [
    ['Weekly Reports', 'reports/weeks'],
    ['Schedules', 'reports/schedules', 'reports:viewSchedule'],
  ],
  'settings/scope': (
    [
      ['DOMAINS', 'domains'],
      ['IP_ADDRESS_RANGES', 'ipAddresses'],
      ['OUT_OF_SCOPE', 'assets'],
      ['SEARCH_TERMS', 'assets'],
      ['TECHNOLOGIES', 'assets'],
      ['INDUSTRIES', 'assets'],
    ] as const
  ).map(([step, resource]) => [STEPS[step].label, STEPS[step].screen, `${resource}:viewAny`]),
  'activity-log': [
    ['Login Audit', 'login-audit'],
    ['API Requests', 'api-request-logs'],
  ],
  'admin/users': [
    ['Roles', 'admin/user-roles', 'aclRoles:viewAny'],
    ['Registration Requests', 'admin/registration-requests', 'companies:viewAny'],
  ],
  'admin/settings': [
    ['Tests', 'tests'],
    ['Jobs', 'tests/jobs'],
    ['Demo Accounts', 'demo-accounts'],
  ],
};

/** What people come to a screen to do, by its name. */
const TASKS: Partial<Record<string, string>> = {
  'API Tokens': 'key sync',
  Domains: 'add verify',
  Integrations: 'slack teams jira webhook',
  Intelligence: 'leaked credentials stealer dark web',
  Licence: 'upgrade limits plan',
  Licences: 'upgrade limits',
  Organisation: 'brand logo colours',
  Reports: 'board pdf',
  Suppliers: 'dispute vendor',
  'Typo Squatting': 'look-alike lookalike phishing',
  Users: 'invite colleague',
};

const EVERYONES: Destination[] = [
  { name: 'Account', to: '/account' },
  { name: 'Password and MFA', to: '/account/security', context: 'Account' },
  { name: 'Documents', to: '/documents' },
  { name: 'Release Notes', to: '/release-notes' },
  { name: 'Support', to: '/support-requests' },
];

/** Every screen that this user's menus lead to, those of the sidebar first. */
export function screensFor(workspace: Workspace): (Destination & { keywords?: string })[] {
  const { can, path } = workspace;
  const menus = [
    [undefined, sidebarItems(workspace)],
    ['Settings', settingsItems(workspace)],
    ['Admin', installationItems(workspace)],
  ] as const;
  const items = menus.flatMap(([context, menu]) =>
    menu.map(({ label, to }) => ({ name: label, to, context })),
  );
  const tabs = Object.entries(WITHIN).flatMap(([parent, screens]) => {
    const context = items.find(({ to }) => to === path(parent))?.name;
    return screens
      .filter(([, , permission]) => context && (!permission || can(permission)))
      .map(([name, screen]) => ({ name, to: path(screen), context }));
  });
  return [...items, ...tabs, ...EVERYONES].map((screen) => ({
    ...screen,
    keywords: TASKS[screen.name],
  }));
}
