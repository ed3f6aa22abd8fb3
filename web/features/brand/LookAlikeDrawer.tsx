import { Button, Flex, Grid, Heading, HStack, Stack, Text } from '@chakra-ui/react';
import { Fragment, type ReactNode } from 'react';
import { graphql, useFragment, useMutation } from 'react-relay';
import { Link, useRevalidator } from 'react-router';
import type { LookAlikeDrawer_lookAlike$key } from '../../__generated__/LookAlikeDrawer_lookAlike.graphql';
import type { LookAlikeDrawerMutation } from '../../__generated__/LookAlikeDrawerMutation.graphql';
import { useWorkspace } from '../../app/workspace';
import { AppLink } from '../../ui/AppLink';
import { SEVERITIES, SeverityBadge, StatusLabel } from '../../ui/badges';
import { defang } from '../../ui/defang';
import { VisitButton } from '../../ui/Defanged';
import { SideDrawer } from '../../ui/dialogs';
import { Notice } from '../../ui/Notice';
import { announce } from '../../ui/outcome';
import { ACTIVE_STATUSES } from '../risks/filter';
import { EvidenceScore, KIND_LABELS, SignBadge, STATE_LABELS } from './labels';
import { LookAlikeFacts } from './LookAlikeFacts';

const fragment = graphql`
  fragment LookAlikeDrawer_lookAlike on LookAlike {
    id
    unicodeDomain
    original
    kind
    state
    isClaimed
    score
    note
    signs {
      kind
      points
      detail
    }
    site {
      url
      isLive
    }
    risks {
      uuid
      name
      severity
      status
      allowsTakedown
    }
    ...LookAlikeFacts_lookAlike
  }
`;

const mutation = graphql`
  mutation LookAlikeDrawerMutation($input: LookAlikeClaimInput!) {
    lookAlikeClaim(input: $input) {
      lookAlike {
        ...LookAlikeDrawer_lookAlike
      }
      userErrors {
        message
      }
    }
  }
`;

interface LookAlikeDrawerProps {
  lookAlike: LookAlikeDrawer_lookAlike$key;
  onClose: () => void;
}

export function LookAlikeDrawer({ lookAlike: key, onClose }: LookAlikeDrawerProps): ReactNode {
  const lookAlike = useFragment(fragment, key);
  const { id, state, isClaimed, signs, site, risks, note } = lookAlike;
  const { can, path } = useWorkspace();
  const { revalidate } = useRevalidator();
  const [claim, isClaiming] = useMutation<LookAlikeDrawerMutation>(mutation);
  const toggleClaim = (): void =>
    void claim({
      variables: { input: { id, isClaimed: !isClaimed } },
      ...announce({
        success: isClaimed ? 'It is watched again' : 'Marked as yours, and its risks are resolved',
        failure: 'Failed to update records',
        onSuccess() {
          onClose();
          void revalidate();
        },
      }),
    });
  const open = (risks ?? []).filter(
    (risk) => risk.allowsTakedown && ACTIVE_STATUSES.some((status) => status === risk.status),
  );
  const [worst] = SEVERITIES.flatMap((level) => open.filter(({ severity }) => severity === level));
  const footer = (
    <>
      {can('intelligence:resolve') && (isClaimed || state === 'REGISTERED') && (
        <Button size="sm" variant="outline" me="auto" loading={isClaiming} onClick={toggleClaim}>
          {isClaimed ? 'This is not ours' : 'This is ours'}
        </Button>
      )}
      {state === 'REGISTERED' && site?.isLive && <VisitButton url={site.url} />}
      {state === 'REGISTERED' && !isClaimed && worst && can('takedowns:create') && (
        <Button asChild size="sm" colorPalette="brand">
          <Link to={`${path(`risks/${worst.uuid}`)}#takedown`}>Take it down</Link>
        </Button>
      )}
    </>
  );
  return (
    <SideDrawer title={defang(lookAlike.unicodeDomain)} onClose={onClose} footer={footer}>
      <Stack gap="6">
        <Flex justify="space-between" gap="4">
          <Text color="fg.muted">
            {KIND_LABELS[lookAlike.kind]}, like {lookAlike.original}
          </Text>
          {state === 'REGISTERED' ? <EvidenceScore score={lookAlike.score} /> : STATE_LABELS[state]}
        </Flex>
        {note && (
          <Notice tone="warning" title="Could not check">
            {note} What was seen before is kept.
          </Notice>
        )}
        {signs.length > 0 && (
          <Stack gap="3">
            <Heading size="sm">Evidence</Heading>
            <Grid
              templateColumns="auto minmax(0, 1fr) auto"
              gap="3"
              alignItems="baseline"
              justifyItems="start"
            >
              {signs.map(({ kind, detail, points }) => (
                <Fragment key={kind}>
                  <SignBadge kind={kind} />
                  <Text overflowWrap="anywhere">{detail}</Text>
                  <Text color="fg.muted" justifySelf="end" fontVariantNumeric="tabular-nums">
                    +{points}
                  </Text>
                </Fragment>
              ))}
            </Grid>
          </Stack>
        )}
        {risks && risks.length > 0 && (
          <Stack gap="3">
            <Heading size="sm">Risks</Heading>
            {risks.map(({ uuid, name, severity, status }) => (
              <Flex key={uuid} justify="space-between" gap="3">
                <HStack>
                  <SeverityBadge severity={severity} />
                  <AppLink to={path(`risks/${uuid}`)}>{name}</AppLink>
                </HStack>
                <StatusLabel status={status} />
              </Flex>
            ))}
          </Stack>
        )}
        <Stack gap="3">
          <Heading size="sm">What was seen</Heading>
          <LookAlikeFacts lookAlike={lookAlike} />
        </Stack>
      </Stack>
    </SideDrawer>
  );
}
