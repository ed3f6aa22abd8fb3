import { Badge, Box, Flex, Menu } from '@chakra-ui/react';
import { ArrowLeft, PanelLeft, Settings, ShieldOff, TriangleAlert, Wrench } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import { Link, useLocation, useNavigate } from 'react-router';
import { ExpiryBadge } from '../../features/licences/ExpiryBadge';
import { NotificationBell } from '../../features/notifications/NotificationBell';
import { PaletteButton } from '../../features/palette/PaletteButton';
import { SetupProgress } from '../../features/scope/SetupProgress';
import { ColourModeToggle } from '../../ui/ColourMode';
import { titleCase } from '../../ui/format';
import { IconAction } from '../../ui/IconAction';
import { DropMenu, ItemCount, WaitingDot } from '../../ui/menus';
import { lacksSecondFactor } from '../guards';
import { useRouteRules } from '../screen-route';
import { useWorkspace, type Workspace } from '../workspace';
import { AvatarMenu } from './AvatarMenu';
import { HelpMenu } from './HelpMenu';
import { adminItems, settingsItems, type MenuItem } from './navigation';

function companyWarning(company: Workspace['company']): string | undefined {
  if (!company) return undefined;
  if (company.licence.isExpired) return 'Account expired – scans may not run.';
  if (company.hasPendingTerms) return 'Terms not accepted – scans may not run.';
  return company.isActive ? undefined : 'Company inactive – scans may not run.';
}

function LinkMenu({
  label,
  icon,
  items,
}: {
  label: string;
  icon: ReactNode;
  items: MenuItem[];
}): ReactNode {
  if (items.length === 0) return null;
  return (
    <DropMenu
      isTall
      trigger={
        <IconAction label={label}>
          {icon}
          {items.some(({ count }) => count) && <WaitingDot />}
        </IconAction>
      }
    >
      {items.map((item) => (
        <Menu.Item key={item.to} value={item.label} asChild>
          <Link to={item.to}>
            {item.label} <ItemCount count={item.count} what="waiting" />
          </Link>
        </Menu.Item>
      ))}
    </DropMenu>
  );
}

interface HeaderProps {
  onToggleSidebar: () => void;
  breadcrumbRef: Ref<HTMLDivElement>;
}

export function Header({ onToggleSidebar, breadcrumbRef }: HeaderProps): ReactNode {
  const workspace = useWorkspace();
  const { viewer, company } = workspace;
  const navigate = useNavigate();
  const isFirstScreen = useLocation().key === 'default';
  const { isBeta } = useRouteRules();
  const warning = companyWarning(company);
  const licence = viewer.roles.includes('demoUser')
    ? 'Demo'
    : company && titleCase(company.licence.tier);
  return (
    <Flex
      as="header"
      h="14"
      flexShrink="0"
      px="3"
      gap="1"
      align="center"
      bg="bg.panel"
      borderBottomWidth="1px"
    >
      <IconAction label="Toggle sidebar" onClick={onToggleSidebar}>
        <PanelLeft />
      </IconAction>
      <IconAction label="Back" disabled={isFirstScreen} onClick={() => void navigate(-1)}>
        <ArrowLeft />
      </IconAction>
      <Box ref={breadcrumbRef} flex="1" minW="0" px="2" />
      {isBeta && (
        <Badge colorPalette="notice" variant="surface" size="md">
          Beta
        </Badge>
      )}
      {warning && (
        <Badge colorPalette="high" variant="surface" size="md">
          <TriangleAlert size={13} /> {warning}
        </Badge>
      )}
      {!warning && <ExpiryBadge />}
      {company && <SetupProgress company={company} />}
      {licence && (
        <Badge variant="outline" size="md" mx="1" title="Licence">
          {licence}
        </Badge>
      )}
      {lacksSecondFactor(viewer) && (
        <IconAction asChild label="MFA Disabled - Enable in Account" color="high.fg">
          <Link to="/account/security">
            <ShieldOff />
          </Link>
        </IconAction>
      )}
      <PaletteButton />
      {workspace.can('risks:viewAny') && <NotificationBell />}
      <ColourModeToggle />
      <HelpMenu />
      <LinkMenu label="Admin" icon={<Wrench />} items={adminItems(workspace)} />
      <LinkMenu label="Settings" icon={<Settings />} items={settingsItems(workspace)} />
      <AvatarMenu />
    </Flex>
  );
}
