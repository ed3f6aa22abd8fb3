import { Box, Flex, Progress, SkipNavLink, useMediaQuery } from '@chakra-ui/react';
import { Suspense, useEffect, useState, type ReactNode } from 'react';
import { Outlet, useLocation, useMatches, useNavigation } from 'react-router';
import { ImpersonationBanner } from '../../features/auth/ImpersonationBanner';
import { DataRestricted } from '../../features/companies/DataRestricted';
import { ImportHost } from '../../features/imports/ImportHost';
import { LimitDialogHost } from '../../features/licences/LimitDialog';
import { UpgradeButton } from '../../features/licences/UpgradeButton';
import { useShellBrand } from '../../features/organisations/use-shell-brand';
import { AcceptTermsDialog } from '../../features/terms/AcceptTermsDialog';
import { useTourDue } from '../../features/tour/conditions';
import { Tour } from '../../features/tour/Tour';
import { Branded } from '../../ui/Branded';
import { BreadcrumbSlot, type Crumb } from '../../ui/Screen';
import { ScreenSkeleton } from '../../ui/states';
import { useStored, writeStored } from '../../ui/stored';
import { UpgradeSlot } from '../../ui/Upsell';
import { useWorkspace, type Workspace } from '../workspace';
import { CompanySwitcher } from './CompanySwitcher';
import { Header } from './Header';
import { Sidebar } from './Sidebar';
import { VersionBanner } from './VersionBanner';

function isDisposable(data: unknown): data is { dispose(): void } {
  return typeof data === 'object' && data !== null && 'dispose' in data;
}

/** Cancels the query of a screen that has been left, and lets its data go. */
function useQueryDisposal(): void {
  const loaded = useMatches().at(-1)?.loaderData;
  useEffect(() => (isDisposable(loaded) ? () => loaded.dispose() : undefined), [loaded]);
}

/** Expanded unless the user closed it. On a narrow screen it starts closed. */
function useSidebar(): [isExpanded: boolean, toggle: () => void] {
  const [isWide] = useMediaQuery(['(min-width: 1280px)'], { ssr: false });
  const isKeptOpen = useStored('sidebarExpanded') !== 'false';
  const [isOpenedWhileNarrow, setOpenedWhileNarrow] = useState(false);
  return isWide
    ? [isKeptOpen, () => writeStored('sidebarExpanded', String(!isKeptOpen))]
    : [isOpenedWhileNarrow, () => setOpenedWhileNarrow(!isOpenedWhileNarrow)];
}

function rootCrumbs({ viewer, singleCompany, organisation, path }: Workspace): Crumb[] {
  if (viewer.vipPersonUuid) return [];
  return [{ label: singleCompany?.name ?? organisation?.name ?? 'All companies', to: path('') }];
}

export function Layout(): ReactNode {
  const workspace = useWorkspace();
  const { pathname } = useLocation();
  const isLoading = useNavigation().state !== 'idle';
  const [isExpanded, toggleSidebar] = useSidebar();
  const [isSwitching, setSwitching] = useState(false);
  const [breadcrumb, setBreadcrumb] = useState<HTMLElement | null>(null);
  const brand = useShellBrand(workspace);
  const isTourDue = useTourDue(workspace.viewer, pathname);
  useQueryDisposal();
  const isRestricted =
    workspace.singleCompany?.hasDataAccess === false && !pathname.endsWith('/risk-queue');

  return (
    <Branded brand={brand}>
      <Flex
        h="100vh"
        overflow="hidden"
        borderTopWidth={brand.secondary ? '3px' : undefined}
        borderColor="accent.solid"
      >
        <SkipNavLink id="screen">Skip to content</SkipNavLink>
        <Sidebar isExpanded={isExpanded} onSwitchCompany={() => setSwitching(true)} />
        <Flex direction="column" flex="1" minW="0" position="relative">
          <VersionBanner />
          <ImpersonationBanner />
          <Header onToggleSidebar={toggleSidebar} breadcrumbRef={setBreadcrumb} />
          {isLoading && (
            <Progress.Root
              value={null}
              size="xs"
              colorPalette="brand"
              position="absolute"
              insetX="0"
              top="0"
              animation="fade-in 200ms 150ms both"
            >
              <Progress.Track h="0.5" bg="transparent" aria-label="Loading">
                <Progress.Range />
              </Progress.Track>
            </Progress.Root>
          )}
          <Box
            key={pathname}
            as="main"
            id="screen"
            tabIndex={-1}
            outline="none"
            flex="1"
            overflowY="auto"
            position="relative"
          >
            <Box p="6" maxW="120rem" mx="auto">
              <BreadcrumbSlot value={{ element: breadcrumb, roots: rootCrumbs(workspace) }}>
                <ImportHost>
                  <Suspense fallback={<ScreenSkeleton />}>
                    <UpgradeSlot value={<UpgradeButton />}>
                      {isRestricted ? <DataRestricted /> : <Outlet />}
                    </UpgradeSlot>
                  </Suspense>
                </ImportHost>
              </BreadcrumbSlot>
            </Box>
          </Box>
        </Flex>
        {workspace.viewer.company?.hasPendingTerms && <AcceptTermsDialog />}
        {isTourDue && <Tour />}
        <CompanySwitcher isOpen={isSwitching} onOpenChange={setSwitching} />
        <LimitDialogHost />
      </Flex>
    </Branded>
  );
}
