import { useParams } from 'react-router';
import type { RiskSort } from '../../__generated__/RiskListScreenQuery.graphql';
import { useWorkspace } from '../../app/workspace';
import type { Crumb } from '../../ui/Screen';
import type { RiskFilter } from './filter';

interface RiskPaths {
  /** A risk screen, within the person's profile when one is open. */
  screen: (name: string, companyUuid?: string | null) => string;
  group: (
    group: { name: string; type: { uuid: string } | null | undefined },
    filters: string,
  ) => string;
  /** The breadcrumb's step for all of the risks. */
  root: Crumb;
}

export const ALL_OF_GROUP = 'severity=all&status=all';

export function useRiskPaths(): RiskPaths {
  const { path } = useWorkspace();
  const { personUuid } = useParams();
  const screen: RiskPaths['screen'] = (name, companyUuid) =>
    path(personUuid ? `people/${personUuid}/${name}` : name, companyUuid);
  return {
    screen,
    group: ({ name, type }, filters) =>
      `${screen(type ? `risk-types/${type.uuid}` : 'risks')}?${filters}&name=${encodeURIComponent(name)}`,
    root: personUuid
      ? { label: 'Person Profile', to: screen('risk-types') }
      : { label: 'Risks', to: screen('risks') },
  };
}

export interface ListView {
  filter?: RiskFilter | null;
  sort?: RiskSort | null;
}

// A risk that is opened with this query steps through the list that this tab showed last.
export const FROM_LIST = '?from=list';
const LIST_KEY = 'parapet.lastRiskList';

export function rememberList(view: ListView): void {
  sessionStorage.setItem(LIST_KEY, JSON.stringify(view));
}

export function recallList(url: URL): ListView | null {
  return url.search === FROM_LIST ? JSON.parse(sessionStorage.getItem(LIST_KEY) ?? 'null') : null;
}
