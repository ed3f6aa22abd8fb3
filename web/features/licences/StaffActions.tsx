import { Button, HStack } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { graphql, useFragment, useLazyLoadQuery, useMutation } from 'react-relay';
import { useRevalidator } from 'react-router';
import type { StaffActionsMutation } from '../../__generated__/StaffActionsMutation.graphql';
import type { StaffActionsQuery } from '../../__generated__/StaffActionsQuery.graphql';
import type {
  StaffActions_company$data,
  StaffActions_company$key,
} from '../../__generated__/StaffActions_company.graphql';
import { Loading } from '../../ui/states';
import { CompanyDrawer } from '../companies/CompanyDrawer';
import { BlocksDialog } from './BlocksDialog';
import { LimitsDialog } from './LimitsDialog';

const fragment = graphql`
  fragment StaffActions_company on Company {
    id
    name
    isMaster
    licence {
      tier
      blocks
      limits {
        kind
        override
      }
    }
    ...CompanyDrawer_company
  }
`;

const query = graphql`
  query StaffActionsQuery {
    licenceTiers {
      tier
      limits {
        kind
        maximum
      }
    }
  }
`;

const mutation = graphql`
  mutation StaffActionsMutation($input: LicenceLimitsChangeInput!) {
    licenceLimitsChange(input: $input) {
      userErrors {
        field
        message
      }
    }
  }
`;

function OwnLimits({
  company,
  onClose,
}: {
  company: StaffActions_company$data;
  onClose: () => void;
}): ReactNode {
  const { licenceTiers } = useLazyLoadQuery<StaffActionsQuery>(
    query,
    {},
    { fetchPolicy: 'store-and-network' },
  );
  const ofTier = licenceTiers?.find(({ tier }) => tier === company.licence.tier)?.limits;
  const [commit, isSaving] = useMutation<StaffActionsMutation>(mutation);
  return (
    <LimitsDialog
      title={`Limits for ${company.name}`}
      hint="Leave one empty to follow the tier. Blocks and add-ons come on top."
      limits={company.licence.limits.map(({ kind, override }) => ({
        kind,
        value: override,
        fallback: ofTier?.find((limit) => limit.kind === kind)?.maximum,
      }))}
      isSaving={isSaving}
      onSave={(limits, callbacks) =>
        commit({ variables: { input: { id: company.id, limits } }, ...callbacks })
      }
      onClose={onClose}
    />
  );
}

/** How staff change one company's licence. */
export function StaffActions({ company: key }: { company: StaffActions_company$key }): ReactNode {
  const company = useFragment(fragment, key);
  const { revalidate } = useRevalidator();
  const [open, setOpen] = useState<'tier' | 'blocks' | 'limits'>();
  const close = (): void => setOpen(undefined);
  return (
    <HStack wrap="wrap">
      <Button size="sm" variant="outline" onClick={() => setOpen('tier')}>
        Tier and expiry
      </Button>
      <Button size="sm" variant="outline" onClick={() => setOpen('blocks')}>
        Blocks
      </Button>
      <Button size="sm" variant="outline" onClick={() => setOpen('limits')}>
        Limits
      </Button>
      {open === 'blocks' && <BlocksDialog company={company} onClose={close} />}
      <Loading fallback={null}>
        {open === 'limits' && <OwnLimits company={company} onClose={close} />}
      </Loading>
      {open === 'tier' && (
        <CompanyDrawer
          company={company}
          onClose={close}
          onSaved={() => {
            close();
            void revalidate();
          }}
        />
      )}
    </HStack>
  );
}
