import { Button, Flex, Grid, Stack } from '@chakra-ui/react';
import { Download, SearchX, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { Link, Navigate, useLoaderData, useNavigate } from 'react-router';
import type { TakedownScreenQuery } from '../../../__generated__/TakedownScreenQuery.graphql';
import { screenLoader } from '../../../app/screen-loader';
import { useWorkspace } from '../../../app/workspace';
import { defang } from '../../../ui/defang';
import { Defanged, VisitButton } from '../../../ui/Defanged';
import { formatDateTime } from '../../../ui/format';
import { IconAction } from '../../../ui/IconAction';
import { Notice } from '../../../ui/Notice';
import { Screen } from '../../../ui/Screen';
import { Empty } from '../../../ui/states';
import { useReloadWhile } from '../../../ui/use-reload';
import { TakedownBadges } from '../badges';
import { DeleteDialog } from '../DeleteDialog';
import { ContactsPanel } from './ContactsPanel';
import { EvidencePanel } from './EvidencePanel';
import { LivenessPanel } from './LivenessPanel';
import { NotesPanel } from './NotesPanel';
import { ScreenshotsPanel } from './ScreenshotsPanel';
import { StatePanel } from './StatePanel';
import { Timeline } from './Timeline';
import { WhoisPanel } from './WhoisPanel';

const query = graphql`
  query TakedownScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $uuid: UUID!
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    takedown(uuid: $uuid) {
      id
      uuid
      url
      host
      status
      cameBackAt
      isChecking
      evidenceStatus
      archiveUrl
      company {
        uuid
      }
      notices {
        status
      }
      ...badges_takedown
      ...ContactsPanel_takedown
      ...EvidencePanel_takedown
      ...LivenessPanel_takedown
      ...NotesPanel_takedown
      ...ScreenshotsPanel_takedown
      ...StatePanel_takedown
      ...Timeline_takedown
      ...WhoisPanel_takedown
    }
  }
`;

export const loader = screenLoader<TakedownScreenQuery>(query, ({ params }) => ({
  uuid: params.takedownUuid ?? '',
}));

export function Component(): ReactNode {
  const { takedown } = usePreloadedQuery<TakedownScreenQuery>(
    query,
    useLoaderData<PreloadedQuery<TakedownScreenQuery>>(),
  );
  const { can, path, singleCompany } = useWorkspace();
  const navigate = useNavigate();
  const [isDeleting, setDeleting] = useState(false);
  const isMailing = takedown?.notices?.some(({ status }) => status === 'QUEUED') ?? false;
  useReloadWhile(
    isMailing || takedown?.isChecking === true || takedown?.evidenceStatus === 'GATHERING',
  );
  const board = { label: 'Takedowns', to: path('takedowns') };
  if (!takedown) {
    return (
      <Screen title="Takedown not found" trail={[board, { label: 'Not found' }]}>
        <Empty icon={<SearchX />} title="This takedown has been deleted, or is not yours to see.">
          <Button asChild size="sm" variant="outline">
            <Link to={board.to}>Back to takedowns</Link>
          </Button>
        </Empty>
      </Screen>
    );
  }
  if (singleCompany && takedown.company && takedown.company.uuid !== singleCompany.uuid) {
    return <Navigate to={path(`takedowns/${takedown.uuid}`, takedown.company.uuid)} replace />;
  }

  const title = defang(takedown.host);
  const summary = (
    <Flex mt="2" gap="1.5" wrap="wrap" align="center">
      <TakedownBadges takedown={takedown} />
      <Defanged value={takedown.url} ms="1" />
    </Flex>
  );
  const actions = (
    <>
      <VisitButton url={takedown.url} />
      <Button asChild size="sm" variant="outline">
        <a href={takedown.archiveUrl} download>
          <Download /> Download evidence
        </a>
      </Button>
      {takedown.status === 'OPEN' && can('takedowns:delete') && (
        <IconAction label="Delete request" variant="outline" onClick={() => setDeleting(true)}>
          <Trash2 />
        </IconAction>
      )}
    </>
  );
  return (
    <Screen title={title} description={summary} trail={[board, { label: title }]} actions={actions}>
      {takedown.cameBackAt && (
        <Notice tone="warning" title="This site has come back">
          It was offline, and was seen online again on {formatDateTime(takedown.cameBackAt)}.{' '}
          {takedown.status === 'FINISHED' &&
            'Staff can start this takedown again, at no further credit.'}
        </Notice>
      )}
      <Grid
        key={takedown.id}
        templateColumns={{ base: 'minmax(0, 1fr) 18rem', xl: 'minmax(0, 1fr) 23rem' }}
        gap="4"
        alignItems="start"
      >
        <Stack gap="4">
          <ContactsPanel takedown={takedown} />
          <ScreenshotsPanel takedown={takedown} />
          <EvidencePanel takedown={takedown} />
          <WhoisPanel takedown={takedown} />
          <NotesPanel takedown={takedown} />
        </Stack>
        <Stack gap="4">
          <StatePanel takedown={takedown} />
          <LivenessPanel takedown={takedown} />
          <Timeline takedown={takedown} />
        </Stack>
      </Grid>
      {isDeleting && (
        <DeleteDialog
          takedown={takedown}
          onDeleted={() => void navigate(board.to)}
          onClose={() => setDeleting(false)}
        />
      )}
    </Screen>
  );
}
