import { createContext, useContext } from 'react';
import { graphql } from 'react-relay';
import type { workspace_query$data } from '../__generated__/workspace_query.graphql';
import { hasPermission } from './guards';
import { prefixOf, type Scope } from './scope';

export const workspaceFragment = graphql`
  fragment workspace_query on Query {
    viewer {
      id
      userId
      uuid
      name
      email
      isAdmin
      isCustomer
      roles
      permissions
      vipPersonUuid
      isPasswordChangeRequired
      isMfaRequired
      isMfaEnabled
      isSingleSignOn
      isImpersonating
      avatarUrl
      unreadNotificationCount
      unreadReleaseNoteCount
      openSupportRequestCount
      company {
        id
        uuid
        name
        isMaster
        hasPendingTerms
        licence {
          tier
        }
        organisation {
          ...useShellBrand_organisation
        }
      }
    }
    workspace(companyUuid: $companyUuid, organisationUuid: $organisationUuid) {
      company {
        id
        uuid
        name
        isActive
        isMaster
        hasPendingTerms
        hasDataAccess
        threatScore {
          value
        }
        licence {
          tier
          expiresAt
          isExpired
        }
        needsAdmin
        accessRequestedAt
        organisation {
          name
          ...useShellBrand_organisation
        }
        ...SetupProgress_company
      }
      organisation {
        id
        uuid
        name
      }
    }
  }
`;

export const workspaceQuery = graphql`
  query workspaceQuery($companyUuid: UUID, $organisationUuid: UUID) {
    ...workspace_query
  }
`;

type Loaded = NonNullable<workspace_query$data['workspace']>;

/** Who is looking, and at whom. */
export interface Workspace extends Loaded {
  viewer: NonNullable<workspace_query$data['viewer']>;
  scope: Scope;
  /** The one company that lists show and that new things belong to, if there is just one. */
  singleCompany: Loaded['company'];
  can: (permission: string) => boolean;
  /** The address of a screen, under the current prefix or for the given company. */
  path: (screen: string, companyUuid?: string | null) => string;
}

export function createWorkspace(
  viewer: Workspace['viewer'],
  loaded: Loaded,
  scope: Scope,
): Workspace {
  const singleCompany = scope.organisationUuid && !scope.companyUuid ? null : loaded.company;
  return {
    ...loaded,
    viewer,
    scope,
    singleCompany,
    can: (permission) => hasPermission(viewer.permissions, permission),
    path(screen, companyUuid) {
      const isElsewhere = companyUuid && companyUuid !== singleCompany?.uuid;
      const organisationUuid = scope.companyUuid ? null : scope.organisationUuid;
      const prefix = prefixOf(isElsewhere ? { organisationUuid, companyUuid } : scope);
      return (screen ? `${prefix}/${screen}` : prefix) || '/';
    },
  };
}

export const WorkspaceContext = createContext<Workspace | null>(null);

export function useWorkspace(): Workspace {
  const workspace = useContext(WorkspaceContext);
  if (!workspace) throw new Error('useWorkspace works only within the shell.');
  return workspace;
}
