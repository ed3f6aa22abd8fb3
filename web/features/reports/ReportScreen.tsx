import { Button, HStack, Text } from '@chakra-ui/react';
import { Download, Pencil, Send, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, useMutation, usePreloadedQuery, type PreloadedQuery } from 'react-relay';
import { Navigate, useLoaderData, useNavigate } from 'react-router';
import type { ReportScreenDeleteMutation } from '../../__generated__/ReportScreenDeleteMutation.graphql';
import type { ReportScreenQuery } from '../../__generated__/ReportScreenQuery.graphql';
import { screenLoader } from '../../app/screen-loader';
import { useRefresh } from '../../app/use-refresh';
import { useWorkspace } from '../../app/workspace';
import { Confirm } from '../../ui/dialogs';
import { countOf, formatDateTime, formatSize } from '../../ui/format';
import { IconAction } from '../../ui/IconAction';
import { announce } from '../../ui/outcome';
import { Panel } from '../../ui/Panel';
import { Screen } from '../../ui/Screen';
import { CommentaryDialog } from './CommentaryDialog';
import { downloadReport } from './DownloadAction';
import { formatPeriod, StateBadge } from './labels';
import { SectionPanel } from './SectionPanel';
import { SendDialog } from './SendDialog';

const WHILE_PRINTING = 1500;

const query = graphql`
  query ReportScreenQuery(
    $companyUuid: UUID
    $organisationUuid: UUID
    $withWorkspace: Boolean!
    $uuid: UUID!
  ) {
    ...workspace_query @include(if: $withWorkspace) @alias
    report(uuid: $uuid) {
      id
      title
      commentary
      periodStart
      periodEnd
      status
      downloadUrl
      size
      pageCount
      createdAt
      sections {
        key
        ...SectionPanel_section
      }
    }
  }
`;

const deletion = graphql`
  mutation ReportScreenDeleteMutation($id: ID!) {
    reportDelete(input: { id: $id }) {
      userErrors {
        message
      }
    }
  }
`;

export const loader = screenLoader<ReportScreenQuery>(query, ({ params }) => ({
  uuid: params.reportUuid ?? '',
}));

export function Component(): ReactNode {
  const { can, path } = useWorkspace();
  const navigate = useNavigate();
  const queryRef = useLoaderData<PreloadedQuery<ReportScreenQuery>>();
  const { report } = usePreloadedQuery<ReportScreenQuery>(query, queryRef);
  const [commitDelete] = useMutation<ReportScreenDeleteMutation>(deletion);
  const [opened, setOpened] = useState<'edit' | 'send' | 'delete'>();
  useRefresh(query, queryRef.variables, report?.status === 'QUEUED' ? WHILE_PRINTING : null);
  if (!report) return <Navigate to="/404" replace />;
  const { id, title, status, downloadUrl, pageCount, size } = report;
  const close = (): void => setOpened(undefined);
  const remove = (): void =>
    void commitDelete({
      variables: { id },
      ...announce({
        success: 'Report deleted',
        failure: 'The report was not deleted',
        onSuccess: () => void navigate(path('reports')),
      }),
    });
  return (
    <Screen
      title={title}
      trail={[{ label: 'Reports', to: path('reports') }, { label: title }]}
      description={
        <HStack role="status" wrap="wrap">
          <StateBadge state={status} />
          {formatPeriod(report)} · Frozen {formatDateTime(report.createdAt)}
          {downloadUrl && ` · ${countOf(pageCount ?? 0, 'page')}, ${formatSize(size ?? 0)}`}
          {status === 'FAILED' && ' · Edit and save it to try again'}
        </HStack>
      }
      actions={
        <>
          {can('reports:delete') && (
            <IconAction label="Delete report" onClick={() => setOpened('delete')}>
              <Trash2 />
            </IconAction>
          )}
          {can('reports:update') && (
            <Button size="sm" variant="outline" onClick={() => setOpened('edit')}>
              <Pencil /> Edit
            </Button>
          )}
          {can('reports:schedule') && (
            <Button
              size="sm"
              variant="outline"
              disabled={!downloadUrl}
              onClick={() => setOpened('send')}
            >
              <Send /> Send
            </Button>
          )}
          <Button
            size="sm"
            colorPalette="brand"
            disabled={!downloadUrl}
            onClick={() => downloadReport(downloadUrl ?? '')}
          >
            <Download /> Download PDF
          </Button>
        </>
      }
    >
      {report.commentary && (
        <Panel title="Commentary">
          <Text whiteSpace="pre-wrap" overflowWrap="anywhere" maxW="4xl">
            {report.commentary}
          </Text>
        </Panel>
      )}
      {report.sections?.map((section) => (
        <SectionPanel key={section.key} section={section} />
      ))}
      {opened === 'edit' && <CommentaryDialog report={report} onClose={close} />}
      {opened === 'send' && <SendDialog id={id} onClose={close} />}
      {opened === 'delete' && (
        <Confirm confirmLabel="Delete" onConfirm={remove} onClose={close}>
          Delete &quot;{title}&quot;? Its figures cannot be brought back.
        </Confirm>
      )}
    </Screen>
  );
}
