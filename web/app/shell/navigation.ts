import {
  Boxes,
  Bug,
  Building2,
  Crown,
  Drama,
  FileChartColumn,
  FileText,
  FolderOpen,
  Gavel,
  Globe,
  LayoutDashboard,
  ListTodo,
  Megaphone,
  Route,
  ShieldAlert,
  Truck,
  UserCog,
  UserRound,
  Users,
  Waypoints,
  type LucideIcon,
} from 'lucide-react';
import { wordingFor } from '../../features/suppliers/wording';
import type { Workspace } from '../workspace';

export interface MenuItem {
  label: string;
  to: string;
  /** How many things wait there. */
  count?: number | null;
}

interface SidebarItem extends MenuItem {
  icon: LucideIcon;
  /** The addresses, without a prefix, at which it is the current item. */
  matches: RegExp;
}

export function reachesSeveralCompanies({ viewer, can }: Workspace): boolean {
  return viewer.isAdmin || (viewer.company?.isMaster === true && can('companies:viewAny'));
}

export function sidebarItems({
  viewer,
  company,
  singleCompany,
  scope,
  can,
  path,
}: Workspace): SidebarItem[] {
  // Staff belong to the operator's company, which sells as the provider.
  const sells =
    singleCompany?.licence.tier === 'PARTNER' ||
    (viewer.isAdmin && Boolean(singleCompany) && singleCompany?.uuid === viewer.company?.uuid);
  if (viewer.vipPersonUuid) {
    return [
      {
        label: 'VIP Profile',
        icon: UserRound,
        to: `/people/${viewer.vipPersonUuid}/risk-types`,
        matches: /^\/(people|vip-profiles)/,
      },
    ];
  }
  const items: (SidebarItem | false)[] = [
    { label: 'Dashboard', icon: LayoutDashboard, to: path(''), matches: /^\/$/ },
    can('companies:viewAny') &&
      (company?.isMaster ?? viewer.isAdmin) && {
        label: 'Companies',
        icon: Building2,
        to: company ? path('companies') : '/admin/companies',
        matches: /^(\/admin)?\/companies(\/|$)/,
      },
    viewer.isAdmin &&
      !scope.companyUuid &&
      !scope.organisationUuid &&
      can('users:viewAny') && {
        label: 'Users',
        icon: UserCog,
        to: '/admin/users',
        matches: /^\/admin\/(user|registration)/,
      },
    Boolean(company) &&
      can('assets:viewAny') && {
        label: 'Assets',
        icon: Boxes,
        to: path('assets'),
        matches: /^\/assets/,
      },
    Boolean(company) &&
      can('assets:viewAny') && {
        label: 'Visualisation',
        icon: Waypoints,
        to: path('asset-visualisation'),
        matches: /^\/asset-visualisation/,
      },
    can('risks:viewAny') && {
      label: 'Global Intel',
      icon: Globe,
      to: path('global-intel/dashboard'),
      matches: /^\/(global-intel|security-feeds)/,
    },
    can('risks:viewAny') && {
      label: 'Risk Queue',
      icon: ListTodo,
      to: path('risk-queue'),
      matches: /^\/risk-queue/,
    },
    can('risks:viewAny') && {
      label: 'Risks',
      icon: ShieldAlert,
      to: path('risks'),
      matches: /^\/risk(s|-types|-kanban)/,
    },
    can('vulnerabilities:viewAny') && {
      label: 'Vulnerabilities',
      icon: Bug,
      to: path('vulnerabilities'),
      matches: /^\/vulnerabilities/,
    },
    Boolean(company) &&
      can('people:viewAny') && {
        label: 'People',
        icon: Users,
        to: path('people/dashboard'),
        matches: /^\/people/,
      },
    Boolean(company) &&
      can('vipProfiles:viewAny') && {
        label: 'VIPs',
        icon: Crown,
        to: path('vip-profiles'),
        matches: /^\/vip-profiles/,
      },
    Boolean(company) &&
      can('suppliers:viewAny') && {
        label: wordingFor(company).Many,
        icon: Truck,
        to: path('suppliers'),
        matches: /^\/supplier/,
      },
    Boolean(company) &&
      can('intelligence:viewAny') && {
        label: 'Intelligence',
        icon: Drama,
        to: path('intelligence'),
        matches: /^\/intelligence/,
      },
    Boolean(company) &&
      can('attackVectors:viewAny') && {
        label: 'Attack Vectors',
        icon: Route,
        to: path('attack-vectors'),
        matches: /^\/attack-vectors/,
      },
    Boolean(company) &&
      can('takedowns:viewAny') && {
        label: 'Takedowns',
        icon: Gavel,
        to: path('takedowns'),
        matches: /^\/takedowns/,
      },
    Boolean(company) &&
      can('reports:viewAny') && {
        label: 'Reports',
        icon: FileChartColumn,
        to: path('reports'),
        matches: /^\/reports/,
      },
    Boolean(company) &&
      can('media:viewAny') && {
        label: 'Files',
        icon: FolderOpen,
        to: path('media'),
        matches: /^\/media/,
      },
    sells &&
      can('quotes:viewAny') && {
        label: 'Quotes',
        icon: FileText,
        to: path('quotes'),
        matches: /^\/quotes/,
      },
    sells &&
      can('leadCaptureForms:viewAny') && {
        label: 'Marketing',
        icon: Megaphone,
        to: path('marketing'),
        matches: /^\/marketing/,
      },
  ];
  return items.filter((item) => item !== false);
}

/** A member's licence is its organisation's business. */
export function showsLicence({ viewer, company }: Workspace): boolean {
  return (
    company !== null &&
    company !== undefined &&
    (viewer.isAdmin || company.isMaster || !company.organisation)
  );
}

export function settingsItems(workspace: Workspace): MenuItem[] {
  const { viewer, company, organisation, can, path } = workspace;
  if (viewer.vipPersonUuid) return [];
  const items: (MenuItem | false)[] = [
    Boolean(company) && { label: 'Company', to: path('settings/company') },
    Boolean(organisation) &&
      can('organisations:updateSettings') && {
        label: 'Organisation',
        to: path('settings/organisation'),
      },
    showsLicence(workspace) && { label: 'Licence', to: path('settings/license/license-overview') },
    showsLicence(workspace) && { label: 'Add-ons', to: path('settings/add-ons') },
    Boolean(company) && can('users:viewAny') && { label: 'Users', to: path('settings/users') },
    Boolean(company) && can('domains:viewAny') && { label: 'Scope', to: path('settings/scope') },
    Boolean(company) && can('assets:viewAny') && { label: 'Checks', to: path('settings/checks') },
    Boolean(company) &&
      can('takedowns:viewAny') && { label: 'Takedowns', to: path('settings/takedowns') },
    can('risks:viewAny') && { label: 'Notifications', to: path('settings/notifications') },
    can('risks:viewAny') && { label: 'Imports', to: path('settings/imports') },
    can('tags:viewAny') && { label: 'Tags', to: path('settings/tags') },
    Boolean(company) &&
      can('integrations:viewAny') && {
        label: 'Integrations',
        to: path('third-party-integrations'),
      },
    Boolean(company) &&
      can('personalAccessTokens:viewAny') && {
        label: 'API Tokens',
        to: path('settings/api-tokens'),
      },
    Boolean(company) &&
      can('oauthClients:viewAny') && { label: 'OAuth Clients', to: path('settings/oauth-clients') },
    Boolean(company) && can('audit:viewAny') && { label: 'Logs', to: path('activity-log') },
  ];
  return items.filter((item) => item !== false);
}

/** What concerns the whole installation, so it is not offered within a company. */
export function adminItems(workspace: Workspace): MenuItem[] {
  const { companyUuid, organisationUuid } = workspace.scope;
  return companyUuid || organisationUuid ? [] : installationItems(workspace);
}

export function installationItems({ viewer, can }: Workspace): MenuItem[] {
  if (!viewer.isAdmin) return [];
  const items: (MenuItem | false)[] = [
    can('settings:update') && { label: 'Outbox', to: '/admin/outbox' },
    can('audit:viewAny') && { label: 'Logs', to: '/admin/logs' },
    can('settings:update') && { label: 'Single Sign-On', to: '/admin/single-sign-on' },
    can('appDocuments:viewAny') && { label: 'Docs', to: '/admin/docs' },
    can('releaseNotes:viewAny') && { label: 'Release Notes', to: '/admin/release-notes' },
    can('users:viewAny') && {
      label: 'Support Requests',
      to: '/admin/support-requests',
      count: viewer.openSupportRequestCount,
    },
    can('checks:viewAny') && { label: 'Checks', to: '/admin/checks' },
    can('risks:viewAny') && { label: 'Messages', to: '/admin/messages' },
    can('risks:approve') && { label: 'Review Queue', to: '/admin/review-queue' },
    can('suppliers:viewAny') && { label: 'Suppliers', to: '/admin/suppliers' },
    can('companies:viewAny') && { label: 'Bulk Operations', to: '/admin/bulk' },
    can('settings:viewAny') && { label: 'Settings', to: '/admin/settings' },
    can('companies:viewAny') && { label: 'Licences', to: '/admin/licences' },
    can('reports:viewAny') && { label: 'Reports', to: '/admin/reports' },
    can('quotes:viewAny') && { label: 'Quotes', to: '/admin/quotes' },
    can('leadCaptureForms:viewAny') && {
      label: 'Marketing',
      to: '/admin/companies-marketing-overview',
    },
  ];
  return items
    .filter((item) => item !== false)
    .sort((left, right) => left.label.localeCompare(right.label));
}
