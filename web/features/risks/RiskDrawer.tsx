import { SegmentGroup } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { graphql, useFragment, useMutation } from 'react-relay';
import { useNavigate, useParams } from 'react-router';
import type { RiskDrawer_risk$key } from '../../__generated__/RiskDrawer_risk.graphql';
import type { RiskDrawerDeleteMutation } from '../../__generated__/RiskDrawerDeleteMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { optionsOf } from '../../ui/options';
import { showingErrorsIn } from '../../ui/Form';
import { FormDrawer } from '../../ui/FormDrawer';
import { announce } from '../../ui/outcome';
import { Loading } from '../../ui/states';
import { toastSuccess } from '../../ui/toasts';
import { LeakFields } from '../leaks/LeakFields';
import { useRiskPaths } from './paths';
import {
  ENTRY_KINDS,
  isLeak,
  isScanned,
  valuesOf,
  type RiskKind,
  type RiskValues,
} from './risk-form';
import { RiskFields } from './RiskFields';
import { useSaveRisk } from './use-save-risk';

const fragment = graphql`
  fragment RiskDrawer_risk on Risk {
    id
    name
    kind
    status
    severity
    sources
    assetName
    company {
      uuid
    }
    asset {
      type
      host {
        type
      }
    }
    type {
      id
    }
    tags {
      id
    }
    details {
      description
      solution
      externalLinks
      uniqueName
      category
      isExploitAvailable
      source
      data
      researcherComment
    }
    leakedCredential {
      email
      domain {
        id
      }
      breach {
        title
      }
      breachedAt
      isAzure
      sources
      passwords
      hashes
      usernames
      names
      phoneNumbers
      addresses
      ipAddresses
      vins
    }
    darkWebResult {
      url
      source
      sample
      matched
      searchTerm {
        id
      }
    }
  }
`;

const PERSON_KINDS: RiskKind[] = ['INTELLIGENCE', 'LEAKED_CREDENTIAL'];

function savedMessage(kind: RiskKind, isNew: boolean): string {
  const done = isNew ? 'created' : 'updated';
  if (kind === 'LEAKED_CREDENTIAL') return `Leaked credential ${done}`;
  if (kind === 'DARK_WEB_SEARCH_RESULT') return `Dark web search result ${done}`;
  return kind === 'INTELLIGENCE' ? 'Intelligence entry saved' : 'Vulnerability saved';
}

interface RiskDrawerProps {
  /** Null for a new one. */
  risk: RiskDrawer_risk$key | null;
  initialKind: RiskKind;
  onClose: () => void;
  onSaved: () => void;
}

export default function RiskDrawer({
  risk: riskKey,
  initialKind,
  onClose,
  onSaved,
}: RiskDrawerProps): ReactNode {
  const { can, singleCompany } = useWorkspace();
  const { personUuid } = useParams();
  const paths = useRiskPaths();
  const navigate = useNavigate();
  const risk = useFragment(fragment, riskKey);
  const kinds = personUuid ? PERSON_KINDS : ENTRY_KINDS;
  const [kind, setKind] = useState(
    risk || kinds.includes(initialKind) ? initialKind : 'INTELLIGENCE',
  );
  const [initial] = useState(() => valuesOf(risk));
  const form = useForm({ defaultValues: initial });
  const [save, isSaving] = useSaveRisk(risk ? { id: risk.id, values: initial } : undefined);
  const [commitDelete] = useMutation<RiskDrawerDeleteMutation>(graphql`
    mutation RiskDrawerDeleteMutation($id: ID!) {
      riskDelete(input: { ids: [$id] }) {
        userErrors {
          message
        }
      }
    }
  `);

  const submit = (values: RiskValues): void => {
    const callbacks = showingErrorsIn(
      form,
      () => {
        toastSuccess(savedMessage(kind, !risk));
        onClose();
        onSaved();
      },
      kind === 'VULNERABILITY' && !risk ? 'Could not create Vulnerability' : undefined,
    );
    save(kind, values, callbacks);
  };
  const deletion = risk && {
    question: 'Delete this risk, with its comments?',
    onDelete: () =>
      commitDelete({
        variables: { id: risk.id },
        ...announce({
          success: `${risk.name} removed successfully!`,
          failure: 'Could not delete risk',
          onSuccess: () => void navigate(paths.screen('risks')),
        }),
      }),
  };
  const subject = {
    kind,
    companyUuid: (risk?.company ?? singleCompany)?.uuid ?? '',
    isScanned: isScanned(risk),
  };
  return (
    <FormDrawer
      title={risk ? 'Update Risk' : 'Create Risk'}
      mode={risk ? 'update' : 'create'}
      form={form}
      isSaving={isSaving}
      onSubmit={submit}
      onClose={onClose}
      deletion={deletion && can('risks:delete') ? deletion : undefined}
    >
      {!risk && (
        <SegmentGroup.Root
          size="xs"
          alignSelf="start"
          aria-label="Kind of risk"
          value={kind}
          onValueChange={({ value }) => setKind(kinds.find((one) => one === value) ?? kind)}
        >
          <SegmentGroup.Indicator />
          <SegmentGroup.Items px="2.5" whiteSpace="nowrap" items={optionsOf(kinds)} />
        </SegmentGroup.Root>
      )}
      <Loading>
        {isLeak(kind) ? (
          <LeakFields {...subject} matched={risk?.darkWebResult?.matched} />
        ) : (
          <RiskFields {...subject} isNew={!risk} />
        )}
      </Loading>
    </FormDrawer>
  );
}
