import { Avatar, Badge, Box, Flex, Menu, Text } from '@chakra-ui/react';
import {
  ArrowLeft,
  Braces,
  LogOut,
  PanelLeft,
  Settings,
  TriangleAlert,
  UserRound,
  Wrench,
} from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import { graphql, useMutation } from 'react-relay';
import { Link, useLocation, useNavigate } from 'react-router';
import type { HeaderLogOutMutation } from '../../__generated__/HeaderLogOutMutation.graphql';
import { SetupProgress } from '../../features/scope/SetupProgress';
import { ColourModeToggle } from '../../ui/ColourMode';
import { titleCase } from '../../ui/format';
import { IconAction } from '../../ui/IconAction';
import { DropMenu } from '../../ui/menus';
import { forgetStored } from '../../ui/stored';
import { FILTERS_KEY } from '../../ui/table/filters';
import { useWorkspace, type Workspace } from '../workspace';
import { adminItems, settingsItems, type MenuItem } from './navigation';

function companyWarning(company: Workspace['company']): string | undefined {
  if (!company) return undefined;
  if (company.licence.isExpired) return 'Account expired – scans may not run.';
  if (company.hasPendingTerms) return 'Terms not accepted – scans may not run.';
  return company.isActive ? undefined : 'Company inactive – scans may not run.';
}

function AvatarMenu(): ReactNode {
  const { viewer } = useWorkspace();
  const navigate = useNavigate();
  const [commit] = useMutation<HeaderLogOutMutation>(graphql`
    mutation HeaderLogOutMutation {
      sessionDelete {
        __typename
      }
    }
  `);
  const leave = (): void => {
    forgetStored(FILTERS_KEY);
    void navigate('/login');
  };
  const trigger = (
    <IconAction label="Account menu" rounded="full">
      <Avatar.Root size="xs" colorPalette="brand" aria-hidden>
        <Avatar.Fallback name={viewer.name} />
      </Avatar.Root>
    </IconAction>
  );
  return (
    <DropMenu trigger={trigger}>
      <Box px="2" py="1.5" maxW="64">
        <Text fontWeight="medium" truncate>
          {viewer.name}
        </Text>
        <Text color="fg.muted" fontSize="xs" truncate>
          {viewer.email}
        </Text>
      </Box>
      <Menu.Separator />
      <Menu.Item value="account" asChild>
        <Link to="/general-settings">
          <UserRound size={15} /> Account
        </Link>
      </Menu.Item>
      <Menu.Item value="graphiql" asChild>
        <a href="/graphql" target="_blank" rel="noreferrer">
          <Braces size={15} /> GraphiQL
        </a>
      </Menu.Item>
      <Menu.Item
        value="log-out"
        onSelect={() => commit({ variables: {}, onCompleted: leave, onError: leave })}
      >
        <LogOut size={15} /> Log out
      </Menu.Item>
    </DropMenu>
  );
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
    <DropMenu trigger={<IconAction label={label}>{icon}</IconAction>}>
      {items.map((item) => (
        <Menu.Item key={item.to} value={item.label} asChild>
          <Link to={item.to}>{item.label}</Link>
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
      {warning && (
        <Badge colorPalette="high" variant="surface" size="md">
          <TriangleAlert size={13} /> {warning}
        </Badge>
      )}
      {company && <SetupProgress company={company} />}
      {licence && (
        <Badge variant="outline" size="md" mx="1" title="Licence">
          {licence}
        </Badge>
      )}
      <ColourModeToggle />
      <LinkMenu label="Admin" icon={<Wrench />} items={adminItems(workspace)} />
      <LinkMenu label="Settings" icon={<Settings />} items={settingsItems(workspace)} />
      <AvatarMenu />
    </Flex>
  );
}
