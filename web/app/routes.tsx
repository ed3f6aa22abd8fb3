import { replace, type RouteObject } from 'react-router';
import { assetScreens } from '../features/assets/routes';
import { attackVectorScreens } from '../features/attack-vectors/routes';
import { adminAuditScreens, auditScreens } from '../features/audit/routes';
import { adminIdentityScreens, visitorScreens } from '../features/auth/routes';
import { brandScreens } from '../features/brand/routes';
import { adminCheckScreens, checkScreens } from '../features/checks/routes';
import { credentialScreens } from '../features/credentials/routes';
import { adminDocumentScreens, documentScreens } from '../features/documents/routes';
import { globalIntelScreens } from '../features/global-intel/routes';
import { integrationScreens } from '../features/integrations/routes';
import { adminLicenceScreens, licenceScreens } from '../features/licences/routes';
import { adminMarketingScreens, marketingScreens } from '../features/marketing/routes';
import { notificationScreens } from '../features/notifications/routes';
import { peopleScreens } from '../features/people/routes';
import { adminQuoteScreens, quoteScreens } from '../features/quotes/routes';
import { adminReleaseNoteScreens, releaseNoteScreens } from '../features/release-notes/routes';
import { adminReportScreens, reportScreens } from '../features/reports/routes';
import { reviewQueueScreens } from '../features/review-queue/routes';
import { adminScannerScreens, scannerScreens } from '../features/scanners/routes';
import { scopeScreens } from '../features/scope/routes';
import { adminOperationScreens } from '../features/settings/routes';
import { adminSupplierScreens, supplierScreens } from '../features/suppliers/routes';
import { adminSupportScreens, openSupportScreens } from '../features/support/routes';
import { surfaceWebScreens } from '../features/surface-web/routes';
import { takedownScreens } from '../features/takedowns/routes';
import { accountScreens } from '../features/users/routes';
import { vipScreens } from '../features/vip-profiles/routes';
import { PageSpinner } from '../ui/states';
import { CrashScreen, NotFoundScreen, ScreenError } from './error-screens';
import { Root } from './Root';
import { prefixOf, scopeOf } from './scope';
import { orCrash, screen, type Lazy } from './screen-route';

const riskRules = { resource: 'risks' };
const riskList: Lazy = () => import('../features/risks/RiskListScreen');
const companyList: Lazy = () => import('../features/companies/CompanyListScreen');

function riskScreens(base: string): RouteObject[] {
  return [
    screen(`${base}risks`, riskList, riskRules),
    screen(`${base}risks/:riskUuid`, () => import('../features/risks/RiskScreen'), riskRules),
    screen(
      `${base}risk-types`,
      () => import('../features/risk-groups/RiskGroupsScreen'),
      riskRules,
    ),
    screen(`${base}risk-types/:riskTypeUuid`, riskList, riskRules),
    screen(`${base}risk-kanban`, () => import('../features/risk-groups/KanbanScreen'), riskRules),
  ];
}

/** Every one of these also mounts under the company and organisation prefixes. */
function userScreens(): RouteObject[] {
  return [
    {
      index: true,
      lazy: orCrash(() => import('../features/dashboard/DashboardScreen')),
      ErrorBoundary: ScreenError,
    },
    ...assetScreens(),
    screen('asset-visualisation', () => import('../features/asset-graph/AssetGraphScreen'), {
      resource: 'assets',
    }),
    ...scopeScreens(),
    ...brandScreens(),
    ...checkScreens(),
    ...scannerScreens(),
    ...takedownScreens(),
    ...attackVectorScreens(),
    ...globalIntelScreens(),
    ...peopleScreens(),
    ...vipScreens(),
    ...supplierScreens(),
    ...surfaceWebScreens(),
    ...reportScreens(),
    screen('media', () => import('../features/media/FilesScreen'), { resource: 'media' }),
    ...credentialScreens(),
    ...integrationScreens(),
    ...riskScreens(''),
    ...riskScreens('people/:personUuid/'),
    screen('risk-queue', () => import('../features/risks/RiskQueueScreen'), riskRules),
    screen('vulnerabilities', riskList, { resource: 'vulnerabilities' }),
    screen('companies', companyList, { resource: 'companies' }),
    screen('companies/archived', () => import('../features/offboarding/ArchiveScreen'), {
      resource: 'companies',
    }),
    screen('access-requests/accept', () => import('../features/companies/AccessRequestScreen'), {
      permission: 'companies:updateSettings',
    }),
    screen('settings/organisation', () => import('../features/organisations/OrganisationScreen'), {
      permission: 'organisations:updateSettings',
    }),
    ...licenceScreens(),
    ...quoteScreens(),
    ...marketingScreens(),
    ...notificationScreens(),
    ...documentScreens(),
    ...releaseNoteScreens(),
    ...accountScreens(),
    ...auditScreens(),
    {
      path: 'settings',
      loader: ({ params }) => replace(`${prefixOf(scopeOf(params))}/settings/company`),
      element: null,
    },
    screen('settings/company', () => import('../features/companies/CompanySettingsScreen')),
    screen('settings/imports', () => import('../features/imports/ImportsScreen'), {
      resource: 'risks',
    }),
    screen('settings/tags', () => import('../features/tags/TagsScreen'), { resource: 'tags' }),
  ];
}

const PREFIXES = [
  '',
  'company/:companyUuid',
  'organisation/:organisationUuid',
  'organisation/:organisationUuid/company/:companyUuid',
];

export const ROUTES: RouteObject[] = [
  {
    Component: Root,
    ErrorBoundary: CrashScreen,
    HydrateFallback: PageSpinner,
    children: [
      ...visitorScreens(),
      ...openSupportScreens(),
      { path: 'setup', lazy: orCrash(() => import('../features/setup/SetupScreen')) },
      {
        path: 'domain-verification',
        lazy: orCrash(() => import('../features/scope/DomainVerificationScreen')),
      },
      { path: 'quote', lazy: orCrash(() => import('../features/quotes/OfferScreen')) },
      { path: '404', Component: NotFoundScreen },
      {
        lazy: orCrash(() => import('./shell/Shell')),
        children: [
          ...PREFIXES.map((path) => ({ path: `/${path}`, children: userScreens() })),
          screen('admin/companies', companyList, { resource: 'companies', adminOnly: true }),
          screen('admin/messages', () => import('../features/conversations/ConversationsScreen'), {
            resource: 'risks',
            adminOnly: true,
          }),
          ...reviewQueueScreens(),
          ...adminAuditScreens(),
          ...adminCheckScreens(),
          ...adminDocumentScreens(),
          ...adminIdentityScreens(),
          ...adminLicenceScreens(),
          ...adminMarketingScreens(),
          ...adminOperationScreens(),
          ...adminQuoteScreens(),
          ...adminReleaseNoteScreens(),
          ...adminReportScreens(),
          ...adminScannerScreens(),
          ...adminSupportScreens(),
          ...adminSupplierScreens(),
          screen('admin/outbox', () => import('../features/mail/OutboxScreen'), {
            permission: 'settings:update',
            adminOnly: true,
          }),
        ],
      },
      { path: '*', loader: () => replace('/404'), element: null },
    ],
  },
];
