import { Button } from '@chakra-ui/react';
import { Building2, Settings2, Users, Waypoints } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { useWorkspace } from '../../app/workspace';
import { LinkTabs } from '../../ui/LinkTabs';
import { Panel } from '../../ui/Panel';
import { Screen } from '../../ui/Screen';
import { Empty } from '../../ui/states';
import { STEPS } from '../scope/steps';

const TABS = [
  { screen: 'people/dashboard', name: 'People', Icon: Users },
  { screen: 'people/visualisation', name: 'Visualisation', Icon: Waypoints },
];

export function NoPeople(): ReactNode {
  const { path } = useWorkspace();
  return (
    <Empty
      icon={<Users />}
      title="No People Configured"
      hint="Add the people whose addresses should be looked for in breaches, or let auto-scope add them as their leaks are found."
    >
      <Button asChild size="sm" colorPalette="brand">
        <Link to={path(STEPS.PEOPLE.screen)}>Scope &gt; People</Link>
      </Button>
    </Empty>
  );
}

export function ChooseCompany(): ReactNode {
  return (
    <Panel>
      <Empty
        icon={<Building2 />}
        title="Choose a company"
        hint="People are shown one company at a time. Press Ctrl+Space to pick one."
      />
    </Panel>
  );
}

export function PeopleFrame({
  actions,
  children,
}: {
  actions?: ReactNode;
  children: ReactNode;
}): ReactNode {
  const { path, singleCompany } = useWorkspace();
  const { pathname } = useLocation();
  const tabs = TABS.map(({ screen, name, Icon }) => ({
    to: path(screen),
    isCurrent: pathname.endsWith(screen),
    label: (
      <>
        <Icon /> {name}
      </>
    ),
  }));
  const buttons = (
    <>
      {actions}
      <Button asChild size="sm" variant="outline">
        <Link to={path(STEPS.PEOPLE.screen)}>
          <Settings2 /> Scope
        </Link>
      </Button>
    </>
  );
  return (
    <Screen title="People" actions={singleCompany && buttons}>
      <LinkTabs label="Views" tabs={tabs} />
      {singleCompany ? children : <ChooseCompany />}
    </Screen>
  );
}
