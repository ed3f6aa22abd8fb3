import { Button } from '@chakra-ui/react';
import { Building2, Plus, SearchX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { CompanySwitcher } from '../../app/shell/CompanySwitcher';
import { useWorkspace } from '../../app/workspace';
import { Panel } from '../../ui/Panel';
import { Screen } from '../../ui/Screen';
import { Empty } from '../../ui/states';

/** In place of an asset screen, for staff or an organisation with no one company in view. */
export function NoCompany(): ReactNode {
  const [isChoosing, setChoosing] = useState(false);
  return (
    <Screen title="Assets">
      <Panel flush>
        <Empty
          icon={<Building2 />}
          title="Assets belong to one company"
          hint="Choose the company whose inventory you want to see."
        >
          <Button size="sm" colorPalette="brand" onClick={() => setChoosing(true)}>
            Choose a company
          </Button>
        </Empty>
      </Panel>
      {isChoosing && <CompanySwitcher isOpen onOpenChange={setChoosing} />}
    </Screen>
  );
}

export function AddDomainButton(): ReactNode {
  const { can, path } = useWorkspace();
  if (!can('domains:create')) return null;
  return (
    <Button asChild size="sm" colorPalette="brand">
      <Link to={path('settings/scope/profile-domains')}>
        <Plus /> Add a domain
      </Link>
    </Button>
  );
}

export function HiddenByFilters({ onReset }: { onReset: () => void }): ReactNode {
  return (
    <Empty
      icon={<SearchX />}
      title="Records Hidden By Filters - Try resetting your filters to reveal more records"
    >
      <Button size="sm" variant="outline" onClick={onReset}>
        Reset filters
      </Button>
    </Empty>
  );
}
